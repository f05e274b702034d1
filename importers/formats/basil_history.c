/* BASIL's allGameResults.json: one bot's decided games, without its name or any ids. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "importers/alloc.h"
#include "importers/json.h"
#include "importers/repeats.h"
#include "importers/tournament/basil.h"
#include "importers/values.h"

struct history {
    struct import *import;
    struct input *input;
    json_t *file;
    char *bot;
    struct repeats repeats;
};

static enum fit recognise(struct input *input)
{
    return json_head_has(input, "maps") && json_head_has(input, "eR") ? FIT_CERTAIN : FIT_NO;
}

/* The ladder keeps the file in stats/NAME/. */
static char *find_bot(const struct import *import, const char *path)
{
    for (const char *at = strstr(path, "stats/"); at; at = strstr(at + 1, "stats/")) {
        const char *name = at + strlen("stats/"), *slash = strchr(name, '/');
        if ((at == path || at[-1] == '/') && slash && slash > name && slash == strrchr(path, '/'))
            return need(strndup(name, (size_t)(slash - name)));
    }
    return import_self(import) ? need(strdup(import_self(import))) : NULL;
}

/* Gives what is wrong, or NULL. */
static const char *parse_game(bwkb_report *report, const struct history *history,
                              const json_t *game)
{
    const json_t *bots = json_object_get(history->file, "bots");
    const json_t *maps = json_object_get(history->file, "maps");
    struct moment end;
    report->player[0] = history->bot;
    report->player[1] = json_string_value(basil_item(bots, json_count_at(game, "e"), 1));
    report->map = json_string_value(basil_item(maps, json_count_at(game, "m"), 0));
    if (!report->player[1] || !report->map)
        return "its enemy or its map is not in the file's lists";
    if (strcmp(report->player[0], report->player[1]) == 0)
        return "the bot would be its own enemy, so this is another bot's file";
    if (!parse_race(&report->race[0], json_text_at(game, "r")) ||
        !parse_race(&report->race[1], json_text_at(game, "eR")))
        return "a race is not T, P, Z or R";
    if (!basil_hex_time(&end, json_text_at(game, "t"), 3600))
        return "its time is missing or bad";
    official_end_time(report, end, 0);
    official_winner(report, !json_flag_at(game, "w"));
    report->frames = json_count_at(game, "fc");
    report->frames_error = BASIL_FRAMES_ERROR;
    return NULL;
}

static bool read_game(struct history *history, const json_t *game, size_t number)
{
    bwkb_report report = official_report(NULL);
    const char *problem = parse_game(&report, history, game);
    if (problem)
        return input_fail(history->input, "game %zu: %s", number, problem);
    /* The enemy's file gives the game the same key. Older files lack the frames. */
    int winner = report.result == BWKB_LOSS;
    char *likeness = need_text("%" PRId64 " %s %s>%s", report.time, map_stem(report.map).text,
                               report.player[winner], report.player[!winner]);
    char *key = need_text("%s %" PRIu32, likeness, repeats_count(&history->repeats, likeness));
    report.key = key;
    bool ok = official_add(history->import, history->input, report);
    free(likeness);
    free(key);
    return ok;
}

static bool read(struct import *import, struct input *input)
{
    struct history history = {import, input, NULL, find_bot(import, input_path(input)), {0}};
    if (!history.bot)
        return input_fail(input, "the file does not say whose games these are; use --self NAME");
    history.file = json_read_bare_keys(input);
    const json_t *games = json_object_get(history.file, "results");
    bool ok = json_is_array(games) || input_fail(input, "there is no list of results");
    for (size_t i = 0; ok && i < json_array_size(games); i++)
        ok = read_game(&history, json_array_get(games, i), i + 1);
    json_decref(history.file);
    free(history.bot);
    repeats_free(&history.repeats);
    return ok;
}

const struct format basil_history_format = {
    .name = "basil-history",
    .about = "BASIL: one bot's allGameResults.json",
    .recognise = recognise,
    .read = read,
};

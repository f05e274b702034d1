/* The Tournament Manager's results.txt since 2018. Side 0 is the first to report. */
#include <stdlib.h>
#include <string.h>

#include "importers/alloc.h"
#include "importers/json.h"
#include "importers/tournament/tm_raw.h"
#include "importers/values.h"

struct client_report {
    struct tm_game game; /* side 0 is the reporter */
    int won, crashed;
    const char *end_type;
    int32_t timers[IMPORT_MAX_TIMERS];
};

static enum fit recognise(struct input *input)
{
    return json_head_has(input, "reportingBot") ? FIT_CERTAIN : FIT_NO;
}

static bool parse(struct client_report *out, struct tm_raw *reader, json_t *line)
{
    struct input *input = reader->input;
    struct tm_game *game = &out->game;
    const char *start = "";
    json_t *timers = NULL;
    *out = (struct client_report){.game.bots[1] = ""};
    if (!json_take(input, "the report", line, "{si ss ss s?s sb sb ss si si so s?s}", "gameID",
                   &game->id, "map", &game->map, "reportingBot", &game->bots[0], "opponentBot",
                   &game->bots[1], "won", &out->won, "crash", &out->crashed, "gameEndType",
                   &out->end_type, "score", &game->scores[0], "finalFrame", &game->frames, "timers",
                   &timers, "startDate", &start))
        return false;
    size_t count = json_array_size(timers);
    if (count > (size_t)tm_timer_count(reader->import))
        return tm_fail_timers(reader->import, input, (int)count);
    for (size_t i = 0; i < count; i++) {
        if (!json_take(input, "a timer", json_array_get(timers, i), "{si}", "frameCount",
                       &out->timers[i]))
            return false;
    }
    return tm_date(&game->start, reader->import, input, start);
}

static void merge(struct tm_raw_game *raw, const struct client_report *report)
{
    struct tm_game *game = &raw->game;
    int side = tm_side_named(game, report->game.bots[0]);
    if (side == NO_SIDE) {
        side = 1;
        free((char *)game->bots[side]);
        game->bots[side] = need(strdup(report->game.bots[0]));
    }
    game->scores[side] = report->game.scores[0];
    memcpy(raw->timers[side], report->timers, sizeof report->timers);
    if (report->game.frames > game->frames)
        game->frames = report->game.frames;
    if (report->won)
        game->winner = side;
    if ((report->crashed && game->crashed == NO_SIDE) ||
        is_one_of(report->end_type, "starcraftneverdetected|nostarcraft"))
        game->crashed = side;
    /* The name from before 2018-10 is left out, as the manager then counted such games. */
    raw->freezes += strcmp(report->end_type, "GAME_STATE_NOT_UPDATED_60S") == 0;
    game->start = report->game.start;
    raw->starts[side] = game->start.time;
    raw->lines++;
}

static void decide(const struct import *import, struct tm_raw_game *raw)
{
    struct tm_game *game = &raw->game;
    game->is_half_reported = raw->lines < 2;
    game->is_frozen = raw->freezes >= 2;
    if (game->crashed != NO_SIDE)
        game->winner = !game->crashed;
    for (int side = 0; side < 2; side++) {
        for (int timer = 0; timer < tm_timer_count(import); timer++) {
            if (raw->timers[side][timer] >= tm_timer_bound(import, timer)) {
                game->too_slow = side;
                game->winner = !side;
            }
        }
    }
    if (tm_is_at_frame_limit(import, game->frames))
        game->winner = game->scores[1] > game->scores[0];
}

static void read_report(struct tm_raw *reader, json_t *line)
{
    struct client_report report;
    if (json_object_get(line, "invalidBots")) {
        import_skip(reader->import, "the ladder could not play the game");
        return;
    }
    if (!parse(&report, reader, line))
        return;
    struct tm_raw_game *raw = tm_raw_find(reader, &report.game);
    bool is_second = raw && raw->lines == 1 && tm_side_named(&raw->game, report.game.bots[0]) != 0;
    /* A line that is there twice says nothing new. Other ids that repeat are another run's. */
    if (!is_second && raw && tm_raw_has_start(raw, report.game.start.time))
        return;
    merge(is_second ? raw : tm_raw_open(reader, &report.game), &report);
}

static bool read(struct import *import, struct input *input)
{
    struct tm_raw reader = {.import = import, .input = input, .decide = decide};
    for (const char *text; (text = input_line(input));) {
        json_t *line = text[strspn(text, " \t")] ? json_read_line(input, text) : NULL;
        if (line)
            read_report(&reader, line);
        json_decref(line);
    }
    return tm_raw_close(&reader);
}

const struct format tm_raw_json_format = {
    .name = "tm-raw-json",
    .about = "Tournament Manager: results.txt as JSON lines, since 2018",
    .recognise = recognise,
    .read = read,
};

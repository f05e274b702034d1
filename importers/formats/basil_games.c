/* BASIL's list of recent games: game_results.json, then games_24h.json with short and bare keys,
 * and since 2020 games_24h.json.gz. */
#include "importers/json.h"
#include "importers/tournament/basil.h"
#include "importers/values.h"

struct keys {
    const char *sides[2], *bot, *race, *won, *crashed;
    const char *invalid, *frame_limit, *ended, *map, *hash, *frames;
};

static const struct keys long_keys = {{"botA", "botB"}, "botIndex",    "race",         "winner",
                                      "crashed",        "invalidGame", "frameTimeout", "endedAt",
                                      "mapIndex",       "gameHash",    "frameCount"};
static const struct keys short_keys = {{"a", "b"}, "b", "r", "w", "c", "iv",
                                       "fo",       "e", "m", "h", "fc"};

static enum fit recognise(struct input *input)
{
    if (json_head_has(input, "botA") && json_head_has(input, "botB"))
        return FIT_CERTAIN;
    return json_head_has(input, "bots") && json_head_has(input, "results") &&
                   json_head_has(input, "a") && json_head_has(input, "h")
               ? FIT_LIKELY
               : FIT_NO;
}

/* Gives what is wrong, or NULL. */
static const char *parse_side(bwkb_report *report, int side, const json_t *file, const json_t *game,
                              const struct keys *keys)
{
    const json_t *entry = json_object_get(game, keys->sides[side]);
    const json_t *bot =
        json_object_get(entry, "name")
            ? entry
            : basil_item(json_object_get(file, "bots"), json_count_at(entry, keys->bot), 0);
    const char *race = json_text_at(entry, keys->race);
    report->player[side] = json_text_at(bot, "name");
    if (!report->player[side])
        return "a bot is missing, or is not in the list of bots";
    if (!parse_race(&report->race[side], race ? race : json_text_at(bot, "race")))
        return "a race is not T, P, Z or R";
    if (json_flag_at(entry, keys->won))
        official_winner(report, side);
    if (json_flag_at(entry, keys->crashed)) {
        report->culprit = report->ending == BWKB_ENDED_BY_CRASH ? NO_SIDE : side;
        report->ending = BWKB_ENDED_BY_CRASH;
    }
    return NULL;
}

static bool parse_end(struct moment *out, struct import *import, const json_t *game,
                      const struct keys *keys)
{
    const char *text = json_text_at(game, keys->ended);
    if (keys == &short_keys)
        return basil_hex_time(out, text, 60);
    *out = (struct moment){.time = json_count_at(game, keys->ended)};
    return text ? !parse_date(out, text, import_dates(import)) : out->time > 0;
}

static const char *parse_game(bwkb_report *report, struct import *import, const json_t *file,
                              const json_t *game, const struct keys *keys)
{
    for (int side = 0; side < 2; side++) {
        const char *problem = parse_side(report, side, file, game, keys);
        if (problem)
            return problem;
    }
    report->map = json_text_at(game, "map");
    if (!report->map)
        report->map = json_string_value(
            basil_item(json_object_get(file, "maps"), json_count_at(game, keys->map), 0));
    if (json_flag_at(game, keys->frame_limit))
        report->ending = BWKB_ENDED_BY_TIME_LIMIT;
    if (json_flag_at(game, keys->invalid) || json_is_false(json_object_get(game, "validGame")))
        official_winner(report, NO_SIDE);
    report->frames = json_count_at(game, keys->frames);
    report->frames_error = BASIL_FRAMES_ERROR;
    if (report->frames <= 0 && report->result == BWKB_NO_RESULT)
        report->ending = BWKB_NEVER_STARTED;
    struct moment end;
    if (!parse_end(&end, import, game, keys))
        return "the time of its end is missing or bad";
    official_end_time(report, end, BASIL_LONGEST_GAME);
    return json_text_at(game, keys->hash) ? NULL : "it has no hash";
}

static bool read_game(struct import *import, struct input *input, const json_t *file,
                      const json_t *game, size_t number)
{
    const struct keys *keys = json_object_get(game, "botA") ? &long_keys : &short_keys;
    bwkb_report report = official_report(NULL);
    char key[OFFICIAL_KEY_BYTES];
    const char *problem = parse_game(&report, import, file, game, keys);
    if (problem)
        return input_fail(input, "game %zu: %s", number, problem);
    basil_key(&report, key, json_text_at(game, keys->hash));
    return official_add(import, input, report);
}

static bool read(struct import *import, struct input *input)
{
    json_t *file = json_read_bare_keys(input);
    const json_t *games = json_is_array(file) ? file : json_object_get(file, "results");
    bool ok = json_is_array(games) || input_fail(input, "there is no list of results");
    for (size_t i = 0; ok && i < json_array_size(games); i++)
        ok = read_game(import, input, file, json_array_get(games, i), i + 1);
    json_decref(file);
    return ok;
}

const struct format basil_games_format = {
    .name = "basil-games",
    .about = "BASIL: games_24h.json.gz and its two forerunners",
    .recognise = recognise,
    .read = read,
};

/* Ecgberht's OPPONENT_RACE.json, with totals, and OPPONENT_RACE-History.json, with games. */
#include <stdio.h>
#include <stdlib.h>

#include "importers/alloc.h"
#include "importers/learning/json_totals.h"
#include "importers/values.h"

static enum fit recognise(struct input *input)
{
    if (!json_head_has(input, "opponent"))
        return FIT_NO;
    if (json_head_has(input, "naughty") ||
        (json_head_has(input, "history") && json_head_has(input, "outcome")))
        return FIT_CERTAIN;
    return json_head_has(input, "wins") || json_head_has(input, "history") ? FIT_POSSIBLE : FIT_NO;
}

static bool read_totals(struct learning_file *file, json_t *root)
{
    const char *opponent;
    const char *race = "";
    if (!json_take(file->input, "the file", root, "{s:s, s?s}", "opponent", &opponent, "race",
                   &race))
        return false;
    learning_set_opponent(file, opponent);

    struct json_totals totals = {.file = file};
    char key[64];
    size_t index;
    json_t *record;
    json_array_foreach (json_object_get(root, "history"), index, record) {
        snprintf(key, sizeof key, "ecgberht %.16s %d players", race,
                 json_count_at(record, "mapSize"));
        if (!json_totals_add(&totals, key, json_text_at(record, "strategyName"), record))
            return false;
    }
    snprintf(key, sizeof key, "ecgberht %.16s", race);
    return json_totals_add_rest(&totals, key, root);
}

static bool add_game(struct learning_file *file, json_t *record)
{
    char what[32];
    snprintf(what, sizeof what, "game %d", file->games + 1);
    const char *opponent;
    const char *outcome;
    if (!json_take(file->input, what, record, "{s:s, s:s}", "opponent", &opponent, "outcome",
                   &outcome))
        return false;
    if (!is_one_of(outcome, "win|lose"))
        return input_fail_at(file->input, 0, "%s: expected Win or Lose, not \"%.60s\"", what,
                             outcome);

    learning_set_opponent(file, opponent);
    bwkb_report game = learning_game(file, is_one_of(outcome, "win"));
    game.race[0] = BWKB_TERRAN;
    if (!parse_race(&game.race[1], json_text_at(record, "race")))
        game.race[1] = BWKB_UNKNOWN_RACE;
    game.map = json_text_at(record, "mapName");
    game.opening[0] = json_text_at(record, "strategy");
    char *text = need(json_dumps(record, JSON_COMPACT | JSON_SORT_KEYS));
    bool added = learning_add_next(file, &game, text);
    free(text);
    return added;
}

static bool read_games(struct learning_file *file, json_t *games)
{
    for (size_t i = 0; i < json_array_size(games); i++) {
        if (!add_game(file, json_array_get(games, i)))
            return false;
    }
    return true;
}

static bool read_file(struct import *import, struct input *input)
{
    struct learning_file file;
    learning_open(&file, import, input, "Ecgberht", "");
    json_t *root = json_read(input);
    json_t *history = json_object_get(root, "history");
    bool lists_games = json_is_array(history) && !json_object_get(root, "opponent");
    bool good = root && (lists_games ? read_games(&file, history) : read_totals(&file, root));
    json_decref(root);
    return good;
}

const struct format ecgberht_format = {
    .name = "ecgberht",
    .about = "Ecgberht's totals or games (OPPONENT_RACE.json, OPPONENT_RACE-History.json)",
    .recognise = recognise,
    .read = read_file,
};

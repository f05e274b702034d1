/* Tyr's "RACE - OPPONENT.txt": "win" or "loss" and the number of its strategy, in each line. */
#include <stdio.h>
#include <string.h>

#include "importers/learning/learning.h"
#include "importers/learning/lines.h"
#include "importers/values.h"

static bool read_game(bool *won, int32_t *strategy, char *line)
{
    const char *result = strsep(&line, " \t");
    *won = is_one_of(result, "win");
    return line && is_one_of(result, "win|loss") && parse_integer(strategy, line_trim(line));
}

static enum fit recognise(struct input *input)
{
    char line[HEAD_LINE_BYTES];
    bool won;
    int32_t strategy;
    return line_peek_first(line, input) && read_game(&won, &strategy, line) ? FIT_LIKELY : FIT_NO;
}

/* Takes the race off the opponent's name. */
static int32_t take_race(struct learning_file *file)
{
    char *dash = strstr(file->opponent, " - ");
    if (!dash)
        return BWKB_UNKNOWN_RACE;
    *dash = 0;
    int32_t race;
    bool is_race = parse_race(&race, file->opponent);
    *dash = ' ';
    if (!is_race)
        return BWKB_UNKNOWN_RACE;
    learning_set_opponent(file, dash + strlen(" - "));
    return race;
}

static bool read_file(struct import *import, struct input *input)
{
    struct learning_file file;
    learning_open(&file, import, input, "Tyr", "");
    int32_t race = take_race(&file);
    char *line;
    while ((line = line_next(input))) {
        bool won;
        int32_t strategy;
        if (!read_game(&won, &strategy, line))
            return input_fail(input, "expected \"win\" or \"loss\", and a strategy's number");
        char opening[16];
        char record[48];
        snprintf(opening, sizeof opening, "%d", strategy);
        snprintf(record, sizeof record, "%d %d %d", race, won, strategy);
        bwkb_report game = learning_game(&file, won);
        game.race[1] = race;
        game.opening[0] = opening;
        if (!learning_add_next(&file, &game, record))
            return false;
    }
    return !input_error(input);
}

const struct format tyr_format = {
    .name = "tyr",
    .about = "Tyr's games (RACE - OPPONENT.txt)",
    .recognise = recognise,
    .read = read_file,
};

/* InfestedArtosis's OPPONENT_RACE.csv, since October 2025: a header, and a game in each row. */
#include "importers/learning/learning.h"
#include "importers/table.h"
#include "importers/values.h"

enum { TIME, WON, MAP, OPPONENT, RACE, OPENER };

static const struct table_column columns[] = {
    [TIME] = {"timestamp", true},
    [WON] = {"iswinner", true},
    [MAP] = {"mapname", false},
    [OPPONENT] = {"opponentname", true},
    [RACE] = {"opponentrace", false},
    [OPENER] = {"opener", true},
    {0},
};

static enum fit recognise(struct input *input)
{
    return table_fits(input, columns) ? FIT_CERTAIN : FIT_NO;
}

static bool add_game(struct learning_file *file, struct table *table, struct repeats *alike)
{
    if (!is_one_of(table_cell(table, WON), "true|false"))
        return table_fail(table, WON, "is neither true nor false");

    learning_set_opponent(file, table_cell(table, OPPONENT));
    bwkb_report game = learning_game(file, is_one_of(table_cell(table, WON), "true"));
    game.race[0] = BWKB_ZERG;
    if (!parse_race(&game.race[1], table_cell(table, RACE)))
        return table_fail(table, RACE, "is no race");
    game.map = table_cell(table, MAP);
    game.opening[0] = table_cell(table, OPENER);
    return learning_add_timed(file, &game, table_cell(table, TIME), alike);
}

static bool read_file(struct import *import, struct input *input)
{
    struct learning_file file;
    learning_open(&file, import, input, "InfestedArtosis", "");
    struct table *table = table_open(input, columns);
    struct repeats alike = {0};
    while (table_next(table) && add_game(&file, table, &alike))
        continue;
    repeats_free(&alike);
    return table_close(table);
}

const struct format infestedartosis_format = {
    .name = "infestedartosis",
    .about = "InfestedArtosis's games (OPPONENT_RACE.csv)",
    .recognise = recognise,
    .read = read_file,
};

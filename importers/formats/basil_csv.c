/* The CSV that basil-replay-scraper makes of the ladder's web page. */
#include <inttypes.h>
#include <stdio.h>

#include "importers/table.h"
#include "importers/tournament/basil.h"
#include "importers/values.h"

enum { NAME, RACE = NAME + 2, RESULT = RACE + 2, MAP = RESULT + 2, LENGTH, TIME, LAST };

static const struct table_column columns[] = {{"bot1name", true},
                                              {"bot2name", true},
                                              {"bot1race", false},
                                              {"bot2race", false},
                                              {"bot1result", true},
                                              {"bot2result", true},
                                              {"mapname", true},
                                              {"gamelength", false},
                                              {"timestamp", true},
                                              {"downloaded", false},
                                              {0}};

static enum fit recognise(struct input *input)
{
    return table_fits(input, columns) ? FIT_CERTAIN : FIT_NO;
}

static bool parse_side(bwkb_report *report, struct table *table, int side)
{
    const char *result = table_cell(table, RESULT + side);
    report->player[side] = table_cell(table, NAME + side);
    if (!parse_race(&report->race[side], table_cell(table, RACE + side)))
        return table_fail(table, RACE + side, "is not a race");
    if (!is_one_of(result, "win"))
        return is_one_of(result, "loss|draw|unknown|na|") ||
               table_fail(table, RESULT + side, "is not Win or Loss");
    if (report->result != BWKB_NO_RESULT)
        return table_fail(table, RESULT + side, "makes both bots the winner");
    official_winner(report, side);
    return true;
}

static bool parse_frames(bwkb_report *report, bwkb *kb, struct table *table)
{
    const char *length = table_cell(table, LENGTH);
    if (is_one_of(length, "|na"))
        return true;
    if (!parse_length(&report->frames, kb, length))
        return table_fail(table, LENGTH, "is not a length such as 8m 16s");
    /* The page does not say whether a frame is a 24th of a second or 42 ms. */
    report->frames_error = BASIL_FRAMES_ERROR + report->frames / 100;
    return true;
}

static bool read_game(struct import *import, struct input *input, struct table *table)
{
    bwkb_report report = official_report(NULL);
    char key[OFFICIAL_KEY_BYTES];
    struct moment end;
    if (table_has(table, LAST) && !*input_line_ending(input) &&
        !is_one_of(table_cell(table, LAST), "true|false|yes|no|0|1"))
        return input_fail(input, "the file is cut short");
    if (!parse_side(&report, table, 0) || !parse_side(&report, table, 1) ||
        !parse_frames(&report, import_kb(import), table))
        return false;
    const char *problem = parse_date(&end, table_cell(table, TIME), import_dates(import));
    if (problem)
        return table_fail(table, TIME, problem);
    official_end_time(&report, end, BASIL_LONGEST_GAME);
    report.map = table_cell(table, MAP);
    /* Not the hash in the replay's link, which some rows lack. */
    snprintf(key, sizeof key, "%" PRId64 " %s", end.written, map_stem(report.map).text);
    report.key = key;
    return official_add(import, input, report);
}

static bool read(struct import *import, struct input *input)
{
    struct table *table = table_open(input, columns);
    while (table_next(table) && read_game(import, input, table))
        continue;
    return table_close(table);
}

const struct format basil_csv_format = {
    .name = "basil-csv",
    .about = "BASIL: the CSV of basil-replay-scraper",
    .recognise = recognise,
    .read = read,
};

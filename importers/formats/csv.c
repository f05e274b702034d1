/* A plain CSV of games, as `bwkb export` writes it or as people keep it. */
#include <inttypes.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

#include "importers/alloc.h"
#include "importers/games_csv.h"
#include "importers/repeats.h"
#include "importers/row_history.h"
#include "importers/table.h"
#include "importers/tournament/official.h"
#include "importers/values.h"

static const char *const titles[GAMES_COLUMNS] = {
    [GAMES_TIME] = "time|timestamp|datetime|start|started|starttime|playedat",
    [GAMES_PLAYER] = "player|playername|player1|playera|bot|botname|bot1|bota|self|host|home",
    [GAMES_PLAYER + 1] =
        "opponent|opponentname|player2|playerb|bot2|botb|enemy|enemyname|vs|guest|away",
    [GAMES_RESULT] = "result|outcome|won|win|iswinner|winloss|wl",
    [GAMES_MAP] = "map|mapname",
    [GAMES_FRAMES] = "frames|framecount|finalframe",
    [GAMES_RACE] = "playerrace|myrace|ourrace|selfrace|botrace|race1|player1race|hostrace",
    [GAMES_RACE + 1] = "opponentrace|enemyrace|race2|player2race|guestrace",
    [GAMES_OPENING] = "playeropening|opening|strategy|build",
    [GAMES_OPENING + 1] = "opponentopening|enemyopening",
    [GAMES_VERSION] = "playerversion|version",
    [GAMES_VERSION + 1] = "opponentversion|enemyversion",
    [GAMES_SCORE] = "playerscore",
    [GAMES_SCORE + 1] = "opponentscore|enemyscore",
    [GAMES_ENDING] = "ending",
    [GAMES_CULPRIT] = "culprit",
    [GAMES_PLAYED_RACE] = "playerplayedrace",
    [GAMES_PLAYED_RACE + 1] = "opponentplayedrace|enemyplayedrace",
    [GAMES_TIME_ERROR] = "timeerror",
    [GAMES_FRAMES_ERROR] = "frameserror",
    [GAMES_SEQUENCE] = "sequence",
    [GAMES_ORIGIN] = "origin",
    [GAMES_FORMAT] = "format",
    [GAMES_KEY] = "key",
    [GAMES_WINNER] = "winner",
    [GAMES_LOSER] = "loser",
    [GAMES_DATE] = "date|day",
    [GAMES_LENGTH] = "length|duration|gamelength",
    [GAMES_ID] = "id|gameid",
    [GAMES_BARE_RACE] = "race",
};

/* The columns that make a table one of games, and that then name its two sides. */
static const struct shape {
    int sides[2], verdict;
    enum fit fit;
} shapes[] = {
    {{GAMES_PLAYER, GAMES_PLAYER + 1}, GAMES_WINNER, FIT_LIKELY},
    {{GAMES_PLAYER, GAMES_PLAYER + 1}, GAMES_RESULT, FIT_LIKELY},
    {{GAMES_WINNER, GAMES_LOSER}, GAMES_WINNER, FIT_LIKELY},
    {{GAMES_PLAYER, GAMES_PLAYER + 1}, GAMES_RESULT, FIT_POSSIBLE}, /* --self is the player */
};

enum { UNLIKELY_MINUTES = 120 };
enum { USUAL_SHAPE = 1, SHAPES = sizeof shapes / sizeof *shapes };

struct sheet {
    struct import *import;
    struct input *input;
    struct table *table;
    const struct shape *shape;
    int races[2]; /* columns */
    bool is_export;
    int32_t rows;
    struct repeats repeats;
    struct row_history history;
};

static const struct table_column *columns_of(struct table_column *columns,
                                             const struct shape *shape)
{
    for (int i = 0; i < GAMES_COLUMNS; i++)
        columns[i] = (struct table_column){titles[i], i == shape->sides[1] || i == shape->verdict};
    columns[shape->sides[0]].required = shape->fit != FIT_POSSIBLE;
    if (shape->sides[0] == GAMES_WINNER) {
        columns[GAMES_RACE].titles = "winnerrace";
        columns[GAMES_RACE + 1].titles = "loserrace";
        columns[GAMES_OPENING].titles = "winneropening";
        columns[GAMES_OPENING + 1].titles = "loseropening";
        columns[GAMES_SCORE].titles = "winnerscore";
        columns[GAMES_SCORE + 1].titles = "loserscore";
    }
    columns[GAMES_COLUMNS] = (struct table_column){0};
    return columns;
}

static const struct shape *find_shape(struct input *input)
{
    struct table_column columns[GAMES_COLUMNS + 1];
    for (const struct shape *shape = shapes; shape < shapes + SHAPES; shape++) {
        if (table_fits(input, columns_of(columns, shape)))
            return shape;
    }
    return NULL;
}

static enum fit recognise(struct input *input)
{
    const struct shape *shape = find_shape(input);
    return shape ? shape->fit : FIT_NO;
}

static const char *text_in(const struct sheet *sheet, int column)
{
    const char *cell = table_cell(sheet->table, column);
    return sheet->is_export ? games_unguard(cell) : cell;
}

static bool parse_word(int32_t *out, struct table *table, enum games_column column,
                       const char *problem)
{
    for (const struct games_word *word = games_words(column); word->written; word++) {
        if (is_one_of(table_cell(table, (int)column), word->spellings)) {
            *out = word->value;
            return true;
        }
    }
    return table_fail(table, (int)column, problem);
}

/* A spreadsheet's plain "CSV" is in the system's code page, in which a name would be another name.
 * An export holds whatever bytes a bot was given. */
static bool check_encoding(const struct sheet *sheet)
{
    const int texts[] = {sheet->shape->sides[0], sheet->shape->sides[1], GAMES_MAP,
                         GAMES_OPENING,          GAMES_OPENING + 1,      GAMES_VERSION,
                         GAMES_VERSION + 1};
    for (size_t i = 0; !sheet->is_export && i < sizeof texts / sizeof *texts; i++) {
        const char *cell = table_cell(sheet->table, texts[i]);
        json_t *text = *cell ? json_string(cell) : json_null();
        if (!text)
            return table_fail(sheet->table, texts[i], "is not UTF-8; save the file as CSV UTF-8");
        json_decref(text);
    }
    return true;
}

static bool parse_sides(bwkb_report *report, const struct sheet *sheet)
{
    struct table *table = sheet->table;
    for (int side = 0; side < 2; side++) {
        int column = sheet->shape->sides[side];
        report->player[side] =
            table_has(table, column) ? text_in(sheet, column) : import_self(sheet->import);
        if (!report->player[side])
            return input_fail(sheet->input, "no column names the player; use --self NAME");
        if (!*report->player[side] && !*table_cell(table, GAMES_KEY))
            return table_fail(table, column, "is empty, and a game needs both names");
        report->opening[side] = text_in(sheet, GAMES_OPENING + side);
        report->version[side] = text_in(sheet, GAMES_VERSION + side);
        if (!parse_race(&report->race[side], table_cell(table, sheet->races[side])))
            return table_fail(table, sheet->races[side], "is not Protoss, Terran, Zerg or Random");
        if (!parse_race(&report->played_race[side], table_cell(table, GAMES_PLAYED_RACE + side)))
            return table_fail(table, GAMES_PLAYED_RACE + side, "is not Protoss, Terran or Zerg");
        if (!table_count(&report->score[side], table, GAMES_SCORE + side))
            return false;
    }
    return true;
}

static int side_named(const bwkb_report *report, const char *name)
{
    for (int side = 0; *name && side < 2; side++) {
        if (strcmp(name, report->player[side]) == 0)
            return side;
    }
    return NO_SIDE;
}

static bool parse_winner(bwkb_report *report, const struct sheet *sheet)
{
    struct table *table = sheet->table;
    const char *winner = table_cell(table, GAMES_WINNER);
    bool is_draw = is_one_of(winner, "draw|tie");
    if (is_draw && sheet->shape->sides[0] == GAMES_WINNER)
        return table_fail(table, GAMES_WINNER, "needs the columns player and opponent");
    if (side_named(report, winner) != NO_SIDE)
        official_winner(report, side_named(report, winner));
    else if (!is_draw && !is_one_of(winner, "|none|na"))
        return table_fail(table, GAMES_WINNER, "is neither of the two players");
    else if (is_draw || is_one_of(table_cell(table, GAMES_RESULT), "draw|tie"))
        report->result = BWKB_DRAW;
    return true;
}

static bool parse_result(bwkb_report *report, const struct sheet *sheet)
{
    if (sheet->shape->verdict == GAMES_WINNER)
        return parse_winner(report, sheet);
    const char *result = table_cell(sheet->table, GAMES_RESULT);
    /* Marks do not count in a word, but -1 must not pass for 1, nor + for nothing. */
    if ((strpbrk(result, "0123456789") && result[1]) || strchr(result, '+'))
        return table_fail(sheet->table, GAMES_RESULT, "is not win, loss or draw");
    return parse_word(&report->result, sheet->table, GAMES_RESULT, "is not win, loss or draw");
}

static bool parse_culprit(bwkb_report *report, const struct sheet *sheet)
{
    if (!sheet->is_export)
        report->culprit = side_named(report, table_cell(sheet->table, GAMES_CULPRIT));
    return report->culprit != NO_SIDE ||
           parse_word(&report->culprit, sheet->table, GAMES_CULPRIT,
                      "is not player, opponent or one of their names");
}

static bool parse_time(bwkb_report *report, struct moment *moment, const struct sheet *sheet)
{
    struct table *table = sheet->table;
    const char *date = table_cell(table, GAMES_DATE), *time = table_cell(table, GAMES_TIME);
    if (is_one_of(date, TABLE_NOTHING) && is_one_of(time, TABLE_NOTHING))
        return true;
    char both[128];
    snprintf(both, sizeof both, "%s%s%s", date, *date && *time ? " " : "", time);
    const struct date_style *style = import_dates(sheet->import);
    const char *problem = parse_date(moment, both, style);
    if (problem && parse_date(moment, time, style)) /* The time may repeat the date. */
        return input_fail(sheet->input, "the time \"%s\" %s", both, problem);
    int32_t error = BWKB_UNSET;
    if (!table_count(&error, table, GAMES_TIME_ERROR))
        return false;
    report->time = moment->time;
    report->time_error = error == BWKB_UNSET ? moment->error : error;
    return true;
}

static bool parse_frames(bwkb_report *report, bwkb *kb, struct table *table)
{
    int32_t error = BWKB_UNSET;
    if (!table_count(&report->frames, table, GAMES_FRAMES) ||
        !table_count(&error, table, GAMES_FRAMES_ERROR))
        return false;
    report->frames_error = error == BWKB_UNSET ? 0 : error;
    if (report->frames != BWKB_UNSET || !*table_cell(table, GAMES_LENGTH))
        return true;
    report->frames_error = BWKB_FRAMES_PER_SECOND;
    if (!parse_length(&report->frames, kb, table_cell(table, GAMES_LENGTH)))
        return table_fail(table, GAMES_LENGTH,
                          "is not like 12:30; a count belongs under \"frames\"");
    int32_t minute = bwkb_frames_per_minute(kb);
    return report->frames < UNLIKELY_MINUTES * minute || report->frames % minute != 0 ||
           table_fail(table, GAMES_LENGTH,
                      "is hours long: a spreadsheet has taken minutes for hours; give the column "
                      "the format [h]:mm and save it again");
}

/* A row is known by all that it says, from either side, and by how many like it came before. */
static void make_key(char key[OFFICIAL_KEY_BYTES], struct sheet *sheet, const bwkb_report *report,
                     int64_t written)
{
    int first = strcmp(report->player[0], report->player[1]) > 0;
    bool is_decided = report->result == BWKB_WIN || report->result == BWKB_LOSS;
    char *likeness =
        need_text("%s\n%s\n%s\n%s\n%s\n%s\n%" PRId64 " %d %d", report->player[first],
                  report->player[!first], report->opening[first], report->opening[!first],
                  report->map, table_cell(sheet->table, GAMES_ID), written, (int)report->frames,
                  is_decided ? (report->result == BWKB_LOSS) != first : report->result + 2);
    snprintf(key, OFFICIAL_KEY_BYTES, "%016" PRIx64 "-%" PRIu32,
             XXH3_64bits(likeness, strlen(likeness)), repeats_count(&sheet->repeats, likeness));
    free(likeness);
}

static bool read_game(struct sheet *sheet)
{
    struct table *table = sheet->table;
    bwkb_report report = official_report(NULL);
    struct moment moment = {0};
    report.map = text_in(sheet, GAMES_MAP);
    if (!check_encoding(sheet) || !parse_sides(&report, sheet) || !parse_result(&report, sheet) ||
        !parse_time(&report, &moment, sheet) ||
        !parse_frames(&report, import_kb(sheet->import), table) ||
        !table_count(&report.sequence, table, GAMES_SEQUENCE) ||
        !parse_word(&report.ending, table, GAMES_ENDING,
                    "is not normal, crash, slow frames, time limit or never started") ||
        !parse_culprit(&report, sheet) ||
        !parse_word(&report.origin, table, GAMES_ORIGIN,
                    "is not tournament, bot, learning file, replay or data set"))
        return false;
    if (!table_has(table, GAMES_SEQUENCE))
        report.sequence = sheet->rows++;
    /* A result is one player's own record; a winner is what an organiser writes down. */
    if (!report.origin)
        report.origin =
            sheet->shape->verdict == GAMES_RESULT ? BWKB_FROM_LEARNING_FILE : BWKB_FROM_TOURNAMENT;
    char key[OFFICIAL_KEY_BYTES];
    if (sheet->is_export && *table_cell(table, GAMES_FORMAT)) {
        report.format = text_in(sheet, GAMES_FORMAT);
        report.key = text_in(sheet, GAMES_KEY);
        if (!*report.key && !*input_line_ending(sheet->input))
            return input_fail(sheet->input, "the file is cut short");
    } else {
        make_key(key, sheet, &report, moment.written);
        report.key = key;
        row_history_note(&sheet->history, &report, *table_cell(table, GAMES_ID) != 0);
    }
    return import_report(sheet->import, sheet->input, &report);
}

/* A log of one's own games may well list the opponent's race under the bare word. */
static void find_races(struct sheet *sheet)
{
    bool is_bare = table_has(sheet->table, GAMES_BARE_RACE);
    for (int side = 0; side < 2; side++) {
        bool is_missing = !table_has(sheet->table, GAMES_RACE + side);
        sheet->races[side] = is_bare && is_missing ? GAMES_BARE_RACE : GAMES_RACE + side;
    }
    if (is_bare && sheet->races[0] == sheet->races[1])
        input_fail(
            sheet->input,
            "the column \"race\" may be either side's; call it player_race or opponent_race");
}

static bool read(struct import *import, struct input *input)
{
    struct table_column columns[GAMES_COLUMNS + 1];
    const struct shape *shape = find_shape(input);
    struct sheet sheet = {.import = import, .input = input};
    sheet.shape = shape ? shape : &shapes[USUAL_SHAPE];
    sheet.table = table_open(input, columns_of(columns, sheet.shape));
    sheet.is_export = table_has(sheet.table, GAMES_FORMAT) && table_has(sheet.table, GAMES_KEY);
    find_races(&sheet);
    while (table_next(sheet.table) && read_game(&sheet))
        continue;
    repeats_free(&sheet.repeats);
    bool done = table_close(sheet.table) && row_history_check(&sheet.history, import, input);
    row_history_free(&sheet.history);
    return done;
}

const struct format csv_format = {
    .name = "csv",
    .about = "a plain table of games, or what bwkb export wrote",
    .recognise = recognise,
    .read = read,
    .for_any_game = true,
};

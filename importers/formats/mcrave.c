/* McRave's two files for each matchup, opponent and version. "ZvP_Name_BASIL_2026_1 Info.txt" has
 * a game in each line, and "... Learning.txt" has totals. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "importers/alloc.h"
#include "importers/learning/learning.h"
#include "importers/learning/lines.h"
#include "importers/values.h"

/* Where a line keeps each value. The build is followed by its opener and its transition. */
static const struct layout {
    int result, map, length, build;
} layouts[] = {
    {.result = 0, .map = 1, .length = 2, .build = 6}, /* since 2020 */
    {.result = 6, .map = 0, .length = 7, .build = 3},
};

static const double frames_per_second = 23.81; /* of McRave's clock */

struct mcrave_file {
    struct learning_file file;
    int32_t races[2];
    char version[32];
};

static const struct layout *find_layout(const struct fields *fields)
{
    for (size_t i = 0; i < sizeof layouts / sizeof *layouts; i++) {
        if (is_one_of(fields->at[layouts[i].result], "won|lost"))
            return &layouts[i];
    }
    return NULL;
}

/* The length of the "ZvP_" that starts a name, or 0. */
static size_t read_prefix(int32_t races[2], const char *name)
{
    size_t length = parse_matchup(races, name);
    return length && (name[length] == '_' || name[length] == ' ') ? length + 1 : 0;
}

enum content { UNRELATED, GAMES, TOTALS, TOTALS_WITHOUT_SUM };

static enum content find_content(struct input *input)
{
    char line[HEAD_LINE_BYTES];
    struct fields fields;
    line_peek_record(line, input);
    line_split(&fields, line);
    if (find_layout(&fields) || strcasestr(input_name(input), " Info.txt"))
        return GAMES;
    line_peek_first(line, input);
    int32_t wins;
    int32_t losses;
    if (strncasecmp(line, "Total", 5) == 0)
        return TOTALS;
    return line_total(&wins, &losses, line) ? TOTALS_WITHOUT_SUM : UNRELATED;
}

static enum fit recognise(struct input *input)
{
    int32_t races[2];
    return read_prefix(races, input_name(input)) && find_content(input) != UNRELATED ? FIT_CERTAIN
                                                                                     : FIT_NO;
}

static void cut_ending(char *name, const char *ending)
{
    size_t length = strlen(name);
    if (length > strlen(ending) && strcasecmp(name + length - strlen(ending), ending) == 0)
        name[length - strlen(ending)] = 0;
}

/* A version is an event and its year, such as "AIIDE2024" or "BASIL_2026_1". */
static bool is_version(const char *text)
{
    static const char *const events[] = {"AIIDE", "BASIL", "CoG", "Offseason", "SSCAIT"};
    for (size_t i = 0; i < sizeof events / sizeof *events; i++) {
        size_t length = strlen(events[i]);
        if (strncasecmp(text, events[i], length) == 0 && text[length] &&
            !text[length + strspn(text + length, "0123456789_")])
            return true;
    }
    return false;
}

static void read_name(struct mcrave_file *mcrave)
{
    char *name = mcrave->file.opponent;
    learning_set_opponent(&mcrave->file, name + read_prefix(mcrave->races, name));
    cut_ending(name, " Info");
    cut_ending(name, " Learning");
    for (char *gap = name; (gap = strpbrk(gap, " _")); gap++) {
        if (is_version(gap + 1)) {
            snprintf(mcrave->version, sizeof mcrave->version, "%s", gap + 1);
            *gap = 0;
            return;
        }
    }
}

static bool add_game(struct mcrave_file *mcrave, const struct fields *fields)
{
    const struct layout *layout = find_layout(fields);
    int32_t frames;
    if (!layout ||
        !parse_length(&frames, import_kb(mcrave->file.import), fields->at[layout->length]) ||
        fields->count < layout->build + 3)
        return input_fail(mcrave->file.input, "expected Won or Lost, the map, the length as m:ss, "
                                              "and three names for each side's build");
    if (fields->count == layout->build + 3 && !fields->is_closed &&
        !*input_line_ending(mcrave->file.input))
        return input_fail(mcrave->file.input, "the file may be cut within this game's opening; if "
                                              "it is whole, end it with a line break");
    bwkb_report game = learning_game(&mcrave->file, is_one_of(fields->at[layout->result], "won"));
    memcpy(game.race, mcrave->races, sizeof game.race);
    game.version[0] = *mcrave->version ? mcrave->version : NULL;
    game.map = fields->at[layout->map];
    game.frames = (int32_t)(frames * frames_per_second / BWKB_FRAMES_PER_SECOND);
    game.frames_error = BWKB_FRAMES_PER_SECOND;

    const char *const *build = fields->at + layout->build;
    char *opening = need_text("%s/%s/%s", build[0], build[1], build[2]);
    char *record =
        need_text("%s %d %s %d %s", mcrave->version, game.result, game.map, frames, opening);
    game.opening[0] = opening;
    bool added = learning_add_next(&mcrave->file, &game, record);
    free(record);
    free(opening);
    return added;
}

/* The lines below the sum mix builds, openers and transitions without marking which is which, and
 * each game is in three of them. */
static bool add_total(struct mcrave_file *mcrave, char *line)
{
    struct input *input = mcrave->file.input;
    int32_t wins;
    int32_t losses;
    if (!line_total(&wins, &losses, line))
        return input_fail(input, "expected a name, its wins and its losses");
    char key[64];
    snprintf(key, sizeof key, "mcrave %d %d %s", mcrave->races[0], mcrave->races[1],
             mcrave->version);
    return strcasecmp(line, "Total") != 0 ||
           learning_add_total(&mcrave->file, key, NULL, wins, losses);
}

static bool read_file(struct import *import, struct input *input)
{
    struct mcrave_file mcrave = {.races = {BWKB_UNKNOWN_RACE, BWKB_UNKNOWN_RACE}};
    learning_open(&mcrave.file, import, input, "McRave", "");
    read_name(&mcrave);
    enum content content = find_content(input);
    if (content == TOTALS_WITHOUT_SUM) {
        import_skip(import, "McRave's totals from before 2021, which count a game several times");
        return true;
    }
    if (content == GAMES)
        line_skip_titles(input);
    char *line;
    while ((line = line_next(input))) {
        struct fields fields;
        if (content != TOTALS)
            line_split(&fields, line);
        if (!(content == TOTALS ? add_total(&mcrave, line) : add_game(&mcrave, &fields)))
            return false;
    }
    return !input_error(input);
}

const struct format mcrave_format = {
    .name = "mcrave",
    .about = "McRave's games or totals (ZvP_OPPONENT_VERSION Info.txt, ... Learning.txt)",
    .recognise = recognise,
    .read = read_file,
};

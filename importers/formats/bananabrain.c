/* BananaBrain's Results_OPPONENT.txt: one game a line, with the time of its end in UTC. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "importers/dates.h"
#include "importers/learning/learning.h"
#include "importers/learning/lines.h"
#include "importers/values.h"

enum {
    TIME,
    START_LOCATIONS,
    OWN_CLOCK_POSITION,
    THEIR_CLOCK_POSITION,
    MAP,
    OPENING,
    LATE_GAME,
    THEIR_STRATEGY,
    FRAMES,
    DARK_TEMPLAR_FRAME,
    MUTALISK_FRAME,
    LURKER_FRAME,
    WON,
    FIELD_COUNT
};

/* Until 2021 a line had six values. Such a file is refused, as its writer is not public. */
enum { OLD_OPENING = 2 };

static const char prefix[] = "Results_";

static enum fit recognise(struct input *input)
{
    char line[HEAD_LINE_BYTES];
    struct fields fields;
    line_peek_record(line, input);
    line_split(&fields, line);
    int32_t races[2];
    bool has_time = strchr(fields.at[TIME], ':') ||
                    !parse_date(&(struct moment){0}, fields.at[TIME], &(struct date_style){0});
    bool has_opening = parse_matchup(races, fields.at[OPENING]) != 0;
    if (has_time && has_opening && fields.count == FIELD_COUNT)
        return FIT_CERTAIN;
    has_opening |= parse_matchup(races, fields.at[OLD_OPENING]) != 0;
    int32_t number;
    return strncasecmp(input_name(input), prefix, strlen(prefix)) == 0 &&
                   (has_opening || (has_time && parse_integer(&number, fields.at[START_LOCATIONS])))
               ? FIT_POSSIBLE
               : FIT_NO;
}

static bool add_game(struct learning_file *file, const struct fields *fields)
{
    struct input *input = file->input;
    if (fields->count != FIELD_COUNT)
        return input_fail(input, "expected %d values, found %d", FIELD_COUNT, fields->count);
    struct date_style utc = {.order = import_dates(file->import)->order, .has_zone = true};
    struct moment end;
    const char *problem = parse_date(&end, fields->at[TIME], &utc);
    if (problem)
        return input_fail(input, "the time \"%.60s\" %s", fields->at[TIME], problem);
    int32_t won;
    if (!parse_count(&won, fields->at[WON]) || won > 1)
        return input_fail(input, "expected 1 for a win or 0 for a loss, not \"%.60s\"",
                          fields->at[WON]);

    bwkb_report game = learning_game(file, won);
    if (!parse_count(&game.frames, fields->at[FRAMES]))
        return input_fail(input, "expected a length in frames, not \"%.60s\"", fields->at[FRAMES]);
    game.map = fields->at[MAP];
    game.opening[0] = fields->at[OPENING];
    parse_matchup(game.race, fields->at[OPENING]); /* Its openings are named like PvT_12nexus. */
    learning_ended_at(&game, end.time);
    game.time_error += end.error;
    char key[48];
    snprintf(key, sizeof key, "%" PRId64 " %d", end.time, game.frames);
    return learning_add(file, &game, key);
}

static bool read_file(struct import *import, struct input *input)
{
    struct learning_file file;
    learning_open(&file, import, input, "BananaBrain", prefix);
    line_skip_titles(input);
    char *line;
    while ((line = line_next(input))) {
        struct fields fields;
        line_split(&fields, line);
        if (!add_game(&file, &fields))
            return false;
    }
    return !input_error(input);
}

const struct format bananabrain_format = {
    .name = "bananabrain",
    .about = "BananaBrain's games (Results_OPPONENT.txt)",
    .recognise = recognise,
    .read = read_file,
};

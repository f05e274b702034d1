/* PurpleWave's _v4_history_OPPONENT.csv and its versions 1 to 3, with the newest game first:
 *   milliseconds, start locations (not in 1), map, opponent, race, their race, won, tags... */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "importers/learning/learning.h"
#include "importers/learning/lines.h"
#include "importers/values.h"

enum { TIME_DIGITS = 13 };
enum { MAP, OPPONENT, RACE, THEIR_RACE, WON, TAGS }; /* from the map on */

/* Until 2021 three commas stood between the fields. No field is empty. */
static void split(struct fields *fields, char *line)
{
    char *to = line;
    for (const char *from = line; *from; from++) {
        if (*from != ',' || to == line || to[-1] != ',')
            *to++ = *from;
    }
    *to = 0;
    line_split(fields, line);
}

static bool starts_with_time(const struct fields *fields)
{
    return strlen(fields->at[0]) == TIME_DIGITS &&
           strspn(fields->at[0], "0123456789") == TIME_DIGITS;
}

/* The fields from the map on, or NULL if this is no game. */
static const char *const *find_game(int32_t races[2], const struct fields *fields)
{
    for (int map = 1; map <= 2 && starts_with_time(fields); map++) {
        const char *const *at = fields->at + map;
        if (is_one_of(at[WON], "true|false") && parse_race(&races[0], at[RACE]) &&
            parse_race(&races[1], at[THEIR_RACE]))
            return at;
    }
    return NULL;
}

static enum fit recognise(struct input *input)
{
    char line[HEAD_LINE_BYTES];
    struct fields fields;
    int32_t races[2];
    if (!line_peek_first(line, input))
        return FIT_NO;
    split(&fields, line);
    if (find_game(races, &fields))
        return FIT_CERTAIN;
    return isdigit((unsigned char)*line) && strstr(input_name(input), "_history_") &&
                   *input_name(input) == '_'
               ? FIT_POSSIBLE
               : FIT_NO;
}

/* The tags are the length (since 2021), the strategies that were used, those that were not (in
 * brackets), and what was recognised of the enemy's. The first strategy is the opening. */
static void read_tags(bwkb_report *game, const char *const *tags)
{
    int32_t frames;
    if (strchr(*tags, ':') && parse_length(&frames, *tags)) {
        game->frames = frames;
        game->frames_error = BWKB_FRAMES_PER_SECOND;
        tags++;
    }
    if (!strchr("[&", **tags) && strncmp(*tags, "Finger", 6) != 0)
        game->opening[0] = *tags;
}

static bool read_file(struct import *import, struct input *input)
{
    struct learning_file file;
    learning_open(&file, import, input, "PurpleWave", "");
    char *line;
    while ((line = line_next(input))) {
        struct fields fields;
        int32_t races[2];
        split(&fields, line);
        const char *const *at = find_game(races, &fields);
        if (!at)
            return input_fail(input, "expected a time in milliseconds, the start locations, the "
                                     "map, the opponent, two races, and true or false");
        learning_set_opponent(&file, at[OPPONENT]);
        bwkb_report game = learning_game(&file, is_one_of(at[WON], "true"));
        game.sequence = BWKB_UNSET;
        game.map = at[MAP];
        memcpy(game.race, races, sizeof races);
        read_tags(&game, at + TAGS);
        learning_ended_at(&game, strtoll(fields.at[0], NULL, 10) / 1000);
        if (!learning_add(&file, &game, fields.at[0]))
            return false;
    }
    return !input_error(input);
}

const struct format purplewave_format = {
    .name = "purplewave",
    .about = "PurpleWave's games (_v4_history_OPPONENT.csv)",
    .recognise = recognise,
    .read = read_file,
};

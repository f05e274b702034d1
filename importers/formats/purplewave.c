/* PurpleWave's _v4_history_OPPONENT.csv and its versions 1 to 3, with the newest game first:
 *   milliseconds, start locations (not in 1), map, opponent, race, their race, won, tags... */
#include <stdlib.h>
#include <string.h>

#include "importers/alloc.h"
#include "importers/learning/learning.h"
#include "importers/learning/lines.h"
#include "importers/values.h"

enum { TIME_DIGITS = 13 };
enum { MAP, OPPONENT, RACE, THEIR_RACE, WON, TAGS }; /* from the map on */

/* Until 2021 three commas stood between the fields. */
static void split(struct fields *fields, char *line)
{
    char *to = line;
    for (const char *from = line; *from; from += strncmp(from, ",,,", 3) == 0 ? 3 : 1)
        *to++ = *from;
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
    line_peek_record(line, input);
    split(&fields, line);
    if (find_game(races, &fields))
        return FIT_CERTAIN;
    const char *name = input_name(input);
    return fields.count && strncmp(name, "_v", 2) == 0 && strstr(name, "_history_") ? FIT_POSSIBLE
                                                                                    : FIT_NO;
}

static bool is_of_enemy(const char *tag)
{
    return *tag == '&' || strncmp(tag, "Finger", 6) == 0;
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

/* The bot lists its strategies in the order of a hash set, so only all of them, sorted, name the
 * same opening in every game. Gives text that the caller frees. */
static char *name_opening(const char *const *tags, const char *const *end)
{
    const char *used[LINE_MAX_FIELDS];
    size_t count = 0;
    for (; tags < end; tags++) {
        if (**tags && **tags != '[' && !is_of_enemy(*tags))
            used[count++] = *tags;
    }
    qsort(used, count, sizeof *used, compare_names);
    char *opening = need(strdup(count ? used[0] : ""));
    for (size_t i = 1; i < count; i++) {
        char *longer = need_text("%s+%s", opening, used[i]);
        free(opening);
        opening = longer;
    }
    return opening;
}

/* The tags are the length (since 2021), the strategies that were used, those that were not (in
 * brackets), and what was recognised of the enemy's. */
static bool add_game(struct learning_file *file, const struct fields *fields)
{
    int32_t races[2];
    const char *const *at = find_game(races, fields);
    if (!at)
        return input_fail(file->input, "expected a time in milliseconds, the start locations, the "
                                       "map, the opponent, two races, and true or false");
    learning_set_opponent(file, at[OPPONENT]);
    bwkb_report game = learning_game(file, is_one_of(at[WON], "true"));
    game.sequence = BWKB_UNSET;
    game.map = at[MAP];
    memcpy(game.race, races, sizeof races);

    const char *const *tags = at + TAGS;
    if (**tags && !(*tags)[strspn(*tags, "0123456789:")]) {
        if (!parse_length(&game.frames, *tags))
            return input_fail(file->input, "expected a length as m:ss, not \"%.60s\"", *tags);
        game.frames_error = BWKB_FRAMES_PER_SECOND;
        tags++;
    }
    if (**tags && !is_of_enemy(fields->at[fields->count - 1]) && !line_check_end(file->input))
        return false;
    learning_ended_at(&game, strtoll(fields->at[0], NULL, 10) / 1000);
    char *opening = name_opening(tags, fields->at + fields->count);
    game.opening[0] = opening;
    bool added = learning_add(file, &game, fields->at[0]);
    free(opening);
    return added;
}

static bool read_file(struct import *import, struct input *input)
{
    struct learning_file file;
    learning_open(&file, import, input, "PurpleWave", "");
    line_skip_titles(input);
    char *line;
    while ((line = line_next(input))) {
        struct fields fields;
        split(&fields, line);
        if (!add_game(&file, &fields))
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

/* PurpleWave's _v4_history_OPPONENT.csv and its versions 1 to 3, with the newest game first:
 *   milliseconds, start locations (not in 1), map, opponent, race, their race, won, tags... */
#include <stdlib.h>
#include <string.h>

#include "importers/alloc.h"
#include "importers/learning/learning.h"
#include "importers/learning/lines.h"
#include "importers/values.h"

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

struct history {
    struct learning_file file;
    struct repeats alike;
    bool closes_lines; /* The last game had a comma after its last tag. */
};

static bool starts_with_time(const struct fields *fields)
{
    const char *time = fields->at[0];
    return (strlen(time) >= strlen("1500000000000") || strpbrk(time, "Ee")) && !strchr(time, ':') &&
           !parse_date(&(struct moment){0}, time, &(struct date_style){0});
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

static bool is_length(const char *tag)
{
    return *tag && !tag[strspn(tag, "0123456789:")];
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

/* The bot may be stopped while it writes, and passes over such a line itself. Any other line that
 * is no game fails the file. */
static bool skip_cut_last_line(struct learning_file *file, int field_count)
{
    int64_t line = input_line_number(file->input);
    if (file->games == 0 || field_count > 2 + TAGS || line_next(file->input))
        return input_fail_at(file->input, line,
                             "expected a time in milliseconds, the start locations, the map, the "
                             "opponent, two races, and true or false");
    import_skip(file->import, "a last line that is cut short");
    return true;
}

/* The tags are the length (since 2021), the strategies that were used, those that were not (in
 * brackets), and what was recognised of the enemy's. */
static bool add_game(struct history *history, const struct fields *fields)
{
    struct learning_file *file = &history->file;
    int32_t races[2];
    const char *const *at = find_game(races, fields);
    if (!at)
        return skip_cut_last_line(file, fields->count);
    learning_set_opponent(file, at[OPPONENT]);
    bwkb_report game = learning_game(file, is_one_of(at[WON], "true"));
    game.sequence = BWKB_UNSET;
    game.map = at[MAP];
    memcpy(game.race, races, sizeof races);

    const char *const *tags = at + TAGS;
    const char *const *end = fields->at + fields->count;
    if (history->closes_lines && !fields->is_closed && !*input_line_ending(file->input) &&
        tags < end && !is_of_enemy(end[-1])) {
        import_skip(file->import,
                    "the opening in a last line that is cut short; its game was read");
        end = tags + (tags + 1 < end && is_length(*tags));
    }
    history->closes_lines = fields->is_closed;
    if (tags < end && is_length(*tags)) {
        if (!parse_length(&game.frames, import_kb(file->import), *tags))
            return input_fail(file->input, "expected a length as m:ss, not \"%.60s\"", *tags);
        game.frames_error = BWKB_FRAMES_PER_SECOND;
        tags++;
    }
    char *opening = name_opening(tags, end);
    game.opening[0] = opening;
    bool added = learning_add_timed(file, &game, fields->at[0], &history->alike);
    free(opening);
    return added;
}

static bool read_file(struct import *import, struct input *input)
{
    struct history history = {0};
    learning_open(&history.file, import, input, "PurpleWave", "");
    line_skip_titles(input);
    for (char *line; (line = line_next(input));) {
        struct fields fields;
        split(&fields, line);
        add_game(&history, &fields);
    }
    repeats_free(&history.alike);
    return !input_error(input);
}

const struct format purplewave_format = {
    .name = "purplewave",
    .about = "PurpleWave's games (_v4_history_OPPONENT.csv)",
    .recognise = recognise,
    .read = read_file,
};

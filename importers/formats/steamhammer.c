/* The opponent model of Steamhammer, Locutus and their forks: om_OPPONENT.txt. A record has one
 * value a line and ends with "END GAME". The bot drops the oldest records, and rewrites the others
 * in its newest layout. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include <xxhash.h>

#include "importers/learning/learning.h"
#include "importers/learning/lines.h"
#include "importers/repeats.h"
#include "importers/values.h"

/* The lines after the matchup, a letter each:
 *   m map    o opening    w 1 for a win    f length in frames
 *   e a frame at which something of the enemy's was noticed, which every layout has
 *   n another number    t other text
 * Whatever follows them, such as snapshots and the skill kit's data, is passed over. */
static const struct layout {
    const char *version, *bot, *lines;
} layouts[] = {
    {"", "Steamhammer", "moweeeeeeeef"}, /* 1.3 states no version */
    {"1.4", "Steamhammer", "mottwnneeeeeeeef"},
    {"3.0", "Steamhammer", "mnnottwnneeneeeeeef"},
    {"4.2.2", "Steamhammer", "mnnotttwnneeneeeeeef"},
    {"2018-07-02", "Locutus", "mottwnneeeeeeeef"},
};

static const char end_mark[] = "END GAME";

struct record {
    char map[BWKB_MAX_NAME + 1], opening[BWKB_MAX_NAME + 1];
    int32_t races[2];
    int32_t won, frames;
    uint64_t hash; /* of what every layout has */
};

static bool read_matchup(int32_t races[2], const char *line)
{
    return *line && parse_matchup(races, line) == strlen(line);
}

static const struct layout *find_layout(const char *first_line)
{
    int32_t races[2];
    const char *version = read_matchup(races, first_line) ? "" : first_line;
    for (size_t i = 0; i < sizeof layouts / sizeof *layouts; i++) {
        if (strcmp(layouts[i].version, version) == 0)
            return &layouts[i];
    }
    return NULL;
}

static enum fit recognise(struct input *input)
{
    const char *head = input_head(input, NULL);
    bool has_mark = strcasestr(head, end_mark) != NULL;
    bool has_name = strncasecmp(input_name(input), "om_", 3) == 0;
    char line[HEAD_LINE_BYTES];
    int32_t races[2];
    if (!line_peek(line, &head))
        return FIT_NO;
    bool has_layout = find_layout(line) != NULL;
    bool has_matchup =
        read_matchup(races, line) || (line_peek(line, &head) && read_matchup(races, line));
    if (has_matchup && has_mark)
        return FIT_CERTAIN;
    return has_name && (has_layout || has_matchup) ? FIT_LIKELY : FIT_NO;
}

static const char *next_value(struct input *input)
{
    char *line = input_line(input);
    if (line)
        return line_trim(line);
    input_fail(input, "the file ends within a game's record, before \"%s\"", end_mark);
    return NULL;
}

static bool take_value(struct record *record, struct input *input, char letter, const char *value)
{
    if (strcasecmp(value, end_mark) == 0)
        return input_fail(input, "the game's record ends too early");
    int32_t number = 0;
    if (strchr("wfen", letter) && !parse_integer(&number, value))
        return input_fail(input, "expected a number, not \"%.60s\"", value);
    if (strlen(value) > BWKB_MAX_NAME)
        return input_fail(input, "a name is longer than the limit of %d bytes", BWKB_MAX_NAME);
    if (letter == 'w' && number != 0 && number != 1)
        return input_fail(input, "expected 1 for a win or 0 for a loss, not %d", number);

    if (letter == 'm' || letter == 'o')
        snprintf(letter == 'm' ? record->map : record->opening, BWKB_MAX_NAME + 1, "%s", value);
    else if (letter == 'w')
        record->won = number;
    else if (letter == 'f')
        record->frames = number > 0 ? number : BWKB_UNSET;
    if (letter != 'n' && letter != 't')
        record->hash = XXH3_64bits_withSeed(value, strlen(value), record->hash);
    return true;
}

static bool read_record(struct record *record, struct input *input, const char *line)
{
    const struct layout *layout = find_layout(line);
    if (!layout)
        return input_fail(input,
                          "\"%.60s\" is no record version that is known (1.4, 3.0, 4.2.2, "
                          "2018-07-02)",
                          line);
    if (*layout->version && !(line = next_value(input)))
        return false;
    if (!read_matchup(record->races, line))
        return input_fail(input, "expected a matchup such as ZvP, not \"%.60s\"", line);

    for (const char *letter = layout->lines; *letter; letter++) {
        line = next_value(input);
        if (!line || !take_value(record, input, *letter, line))
            return false;
    }
    do
        line = next_value(input);
    while (line && strcasecmp(line, end_mark) != 0);
    return line != NULL;
}

/* A game is known by its content, since its place changes. Bots can play the very same game
 * twice, so `seen` counts the records that are alike. */
static bool add_record(struct learning_file *file, struct repeats *seen,
                       const struct record *record)
{
    char key[48];
    int length = snprintf(key, sizeof key, "%016" PRIx64, record->hash);
    uint32_t alike = repeats_count(seen, key);
    snprintf(key + length, sizeof key - (size_t)length, " %u", alike);

    bwkb_report game = learning_game(file, record->won);
    memcpy(game.race, record->races, sizeof game.race);
    game.map = record->map;
    game.opening[0] = record->opening;
    game.frames = record->frames;
    return learning_add(file, &game, key);
}

static bool read_file(struct import *import, struct input *input)
{
    const char *line = line_next(input);
    const struct layout *layout = line ? find_layout(line) : NULL;
    struct learning_file file;
    learning_open(&file, import, input, layout ? layout->bot : "", "om_");
    struct repeats seen = {0};
    for (; line; line = line_next(input)) {
        struct record record = {0};
        if (!read_record(&record, input, line) || !add_record(&file, &seen, &record))
            break;
    }
    repeats_free(&seen);
    return !input_error(input);
}

const struct format steamhammer_format = {
    .name = "steamhammer",
    .about = "the games of Steamhammer, Locutus or a fork (om_OPPONENT.txt)",
    .recognise = recognise,
    .read = read_file,
};

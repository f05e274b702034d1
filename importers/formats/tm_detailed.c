/* The Tournament Manager's detailed_results.txt. Since 2018 an end type follows the frames, and
 * the map may hold spaces. Side 0 is the winner. */
#include <string.h>

#include "importers/tournament/tm.h"

enum { ID, ROUND, WINNER, LOSER, CRASHED, TOO_SLOW, MAP, AFTER_MAP };

/* Two scores, any timers, two addresses and two dates. A client that never reported leaves the
 * addresses blank in some versions. */
enum { LEAST_AFTER_FRAMES = 4 };

static bool is_end_type(const char *text)
{
    return strspn(text, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") >= 2 &&
           !text[strspn(text, "ABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789")];
}

/* The field with the end type, or 0 in the older layout. */
static int find_end_type(const struct tm_line *line)
{
    if (tm_is_number(line, AFTER_MAP) && tm_is_number(line, AFTER_MAP + 1) &&
        tm_is_number(line, AFTER_MAP + 2))
        return 0;
    for (int field = line->count - 1; field > AFTER_MAP; field--) {
        if (is_end_type(line->fields[field]) && tm_is_number(line, field - 1))
            return field;
    }
    return 0;
}

static bool is_blame(const struct tm_line *line, int field)
{
    const char *name = line->fields[field];
    return strcmp(name, "-") == 0 || strcmp(name, line->fields[WINNER]) == 0 ||
           strcmp(name, line->fields[LOSER]) == 0;
}

static bool fits(const struct tm_line *line)
{
    return line->count > MAP && is_blame(line, CRASHED) && is_blame(line, TOO_SLOW) &&
           !tm_is_number(line, MAP);
}

static enum fit recognise(struct input *input)
{
    return tm_first_line_fits(input, fits) ? FIT_CERTAIN : FIT_NO;
}

/* Puts back the spaces between the fields from MAP up to `end`. */
static const char *join_map(struct tm_line *line, int end)
{
    for (int field = end - 1; field > MAP; field--)
        *strchr(line->fields[field - 1], '\0') = ' ';
    return line->fields[MAP];
}

static bool read_game(struct import *import, struct input *input, struct tm_line *line)
{
    int end_type = find_end_type(line);
    int frames = end_type ? end_type - 1 : AFTER_MAP, scores = frames + 1 + (end_type > 0);
    if (line->count < scores + LEAST_AFTER_FRAMES)
        return input_fail(input, "the line is cut short after %d fields", line->count);
    const char *start = line->fields[line->count - 2], *finish = line->fields[line->count - 1];
    struct tm_game game = {.bots = {line->fields[WINNER], line->fields[LOSER]}, .winner = 0};
    if (!tm_number(&game.id, input, line, ID) || !tm_number(&game.frames, input, line, frames) ||
        !tm_number(&game.scores[0], input, line, scores) ||
        !tm_number(&game.scores[1], input, line, scores + 1))
        return false;
    /* For a game that never started, the manager can write zeroes in place of the dates. */
    if ((!tm_is_whole_date(start) || !tm_is_whole_date(finish)) &&
        (game.frames > 0 || !*input_line_ending(input)))
        return input_fail(input, "the line is cut short or damaged: it must end with two dates");
    if (!is_blame(line, CRASHED) || !is_blame(line, TOO_SLOW))
        return input_fail(input, "the bot that crashed or timed out is not one of the two");
    game.crashed = tm_side_named(&game, line->fields[CRASHED]);
    game.too_slow = tm_side_named(&game, line->fields[TOO_SLOW]);
    if (end_type)
        tm_set_end_type(&game, line->fields[end_type]);
    else
        game.is_one_sided = strcmp(finish, "unknown") == 0;
    game.map = join_map(line, frames);
    return tm_date(&game.start, import, input, start) && tm_add(import, input, &game);
}

static bool read(struct import *import, struct input *input)
{
    struct tm_line line = {0};
    while (tm_next_line(&line, input) && read_game(import, input, &line))
        continue;
    return !input_error(input);
}

const struct format tm_detailed_format = {
    .name = "tm-detailed",
    .about = "Tournament Manager: detailed_results.txt, in both layouts",
    .recognise = recognise,
    .read = read,
};

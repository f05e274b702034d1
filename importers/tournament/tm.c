#include "importers/tournament/tm.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "importers/values.h"

enum {
    FRAME_LIMIT = 86400,
    OLD_FRAME_LIMIT = 85714,
    STATE_FILE_FRAMES = 360,
    MAX_TITLE_LINES = 20
};

static const int32_t usual_bounds[] = {320, 10, 1};

bool tm_is_at_frame_limit(const struct import *import, int32_t frames)
{
    int32_t limit = import_options(import)->frame_limit;
    if (limit > 0)
        return frames >= limit;
    /* Both defaults are in use, and a game stops within a few frames of its limit. */
    return frames >= FRAME_LIMIT ||
           (frames >= OLD_FRAME_LIMIT && frames < OLD_FRAME_LIMIT + BWKB_FRAMES_PER_SECOND);
}

int tm_timer_count(const struct import *import)
{
    int count = import_options(import)->timer_count;
    return count > 0 ? count : (int)(sizeof usual_bounds / sizeof *usual_bounds);
}

int32_t tm_timer_bound(const struct import *import, int timer)
{
    const struct import_options *options = import_options(import);
    return options->timer_count > 0 ? options->timer_bounds[timer] : usual_bounds[timer];
}

bool tm_fail_timers(const struct import *import, struct input *input, int found)
{
    return input_fail(input,
                      "a bot has %d timers, not %d: the line is cut short, or the server had other "
                      "limits, which --slow-frames can give",
                      found, tm_timer_count(import));
}

void tm_set_end_type(struct tm_game *game, const char *end_type)
{
    /* Only the script says NO_REPORT. In the text a silent client shows by its score of -1. */
    bool lacks_score = game->scores[0] == -1 || game->scores[1] == -1;
    bool failed_to_start = is_one_of(
        end_type, "starcraftneverdetected|gamestateneverdetected|nostarcraft|nogamestart");
    game->is_half_reported =
        is_one_of(end_type, "noreport") || (lacks_score && !failed_to_start && game->frames > 0);
    game->is_frozen = is_one_of(end_type, "gamestatenotupdated60sbothbots");
}

int tm_side_named(const struct tm_game *game, const char *name)
{
    return strcmp(name, game->bots[0]) == 0 ? 0 : strcmp(name, game->bots[1]) == 0 ? 1 : NO_SIDE;
}

bool tm_is_whole_date(const char *text)
{
    size_t length = strlen(text);
    return (length == sizeof "20160622_125846" - 1 && text[8] == '_') ||
           (length == sizeof "2019-05-01T12:58:46Z" - 1 && text[length - 1] == 'Z') ||
           strcmp(text, "unknown") == 0;
}

bool tm_date(struct moment *out, struct import *import, struct input *input, const char *text)
{
    *out = (struct moment){0};
    if (strlen(text) < 8 && is_one_of(text, "|0|unknown|null"))
        return true;
    const char *problem = parse_date(out, text, import_dates(import));
    return !problem || input_fail(input, "the start \"%.40s\" %s", text, problem);
}

static void set_outcome(bwkb_report *report, const struct import *import,
                        const struct tm_game *game)
{
    if (game->frames <= 0) {
        report->ending = BWKB_NEVER_STARTED;
        return;
    }
    report->frames = game->frames;
    /* The wider error also lets a later file with both reports overrule this one. */
    report->frames_error = game->is_one_sided ? STATE_FILE_FRAMES : game->frames_error;
    if (game->is_frozen)
        return;
    for (int side = 0; side < 2; side++)
        report->score[side] = game->scores[side] >= 0 ? game->scores[side] : BWKB_UNSET;
    official_winner(report, game->winner);
    if (tm_is_at_frame_limit(import, game->frames + game->frames_error)) {
        report->ending = BWKB_ENDED_BY_TIME_LIMIT;
    } else if (game->too_slow != NO_SIDE) {
        report->ending = BWKB_ENDED_BY_SLOW_FRAMES;
        report->culprit = game->too_slow;
    } else if (game->crashed != NO_SIDE) {
        report->ending = BWKB_ENDED_BY_CRASH;
        report->culprit = game->crashed;
    }
}

bool tm_add(struct import *import, struct input *input, const struct tm_game *game)
{
    /* The other report may yet come, and would give the game another start and so another key. */
    if (game->is_half_reported) {
        import_skip(import, "only one client reported, so the tournament does not count it");
        return true;
    }
    bwkb_report report = official_report("tournament-manager");
    char key[OFFICIAL_KEY_BYTES];
    /* Ids start again in every tournament. */
    if (game->start.time > 0) {
        report.time = game->start.time;
        report.time_error = game->start.error;
        snprintf(key, sizeof key, "%d %s %" PRId64, (int)game->id, map_stem(game->map).text,
                 game->start.written);
    } else {
        snprintf(key, sizeof key, "%d %s %ds %" PRId64, (int)game->id, map_stem(game->map).text,
                 (int)game->frames / BWKB_FRAMES_PER_SECOND,
                 (int64_t)game->scores[0] + game->scores[1]);
    }
    report.key = key;
    report.player[0] = game->bots[0];
    report.player[1] = game->bots[1];
    report.map = game->map;
    report.sequence = game->id;
    if (game->frames > BWKB_MAX_FRAME)
        return input_fail(input, "game %d is longer than %d frames", (int)game->id, BWKB_MAX_FRAME);
    set_outcome(&report, import, game);
    return official_add(import, input, report);
}

/* Gives false if there are too many fields. */
static bool split(struct tm_line *line, char *text)
{
    for (line->count = 0; line->count < TM_MAX_FIELDS; line->count++) {
        while (*text == ' ' || *text == '\t')
            text++;
        if (!*text)
            return true;
        line->fields[line->count] = text;
        while (*text && *text != ' ' && *text != '\t')
            text++;
        if (*text)
            *text++ = '\0';
    }
    return false;
}

bool tm_is_number(const struct tm_line *line, int field)
{
    int32_t number = 0;
    return field < line->count && parse_integer(&number, line->fields[field]);
}

bool tm_number(int32_t *out, struct input *input, const struct tm_line *line, int field)
{
    if (field >= line->count)
        return input_fail(input, "the line is cut short after %d fields", line->count);
    return parse_integer(out, line->fields[field]) ||
           input_fail(input, "field %d is \"%.40s\", not a number", field + 1, line->fields[field]);
}

bool tm_next_line(struct tm_line *line, struct input *input)
{
    bool has_begun = line->count > 0;
    for (char *text; (text = input_line(input));) {
        if (!split(line, text))
            return input_fail(input, "the line has more than %d fields", TM_MAX_FIELDS);
        bool is_ended = *input_line_ending(input) != '\0';
        if (tm_is_number(line, 0) && (has_begun || tm_is_number(line, 1)))
            return true;
        if (!is_ended && (line->count > 0 || !has_begun))
            return input_fail(input, "the file is cut short");
        bool is_header = line->count > 1 && is_one_of(line->fields[0], "game");
        if (line->count > 0 && !is_header &&
            (has_begun || input_line_number(input) > MAX_TITLE_LINES))
            return input_fail(input, "the line does not start with a game's number");
    }
    return !has_begun && input_fail_at(input, 0, "the file has no games");
}

bool tm_first_line_fits(struct input *input, bool (*fits)(const struct tm_line *))
{
    const char *text = input_head(input, NULL);
    for (int i = 0; *text && i <= MAX_TITLE_LINES; i++) {
        size_t length = strcspn(text, "\r\n");
        char copy[1024];
        struct tm_line line;
        snprintf(copy, sizeof copy, "%.*s", (int)length, text);
        if (split(&line, copy) && tm_is_number(&line, 0) && tm_is_number(&line, 1))
            return fits(&line);
        text += length + strspn(text + length, "\r\n");
    }
    return false;
}

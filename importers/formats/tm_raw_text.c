/* The Tournament Manager's results.txt until 2018. Side 0 is the host. */
#include <stdlib.h>
#include <string.h>

#include "importers/tournament/tm_raw.h"
#include "importers/values.h"

enum {
    ID,
    ROUND,
    BOTS,
    MAP = BOTS + 2,
    HOST_WON,
    CRASHED,
    TIME_UP = CRASHED + 2,
    SCORES,
    FRAMES = SCORES + 2,
    HOST_MS,
    AWAY_MS,
    TIMERS /* then, since late 2015, two addresses and two dates */
};

enum { TAIL_FIELDS = 4, SAME_START_SECONDS = 600 };

struct client_report {
    struct tm_game game;
    bool host_won, crashed[2], is_dated;
    int32_t host_ms, timers[2][IMPORT_MAX_TIMERS];
};

static bool has_flags(const struct tm_line *line)
{
    for (int field = HOST_WON; field <= TIME_UP; field++) {
        if (field >= line->count || !is_one_of(line->fields[field], "true|false"))
            return false;
    }
    return true;
}

static enum fit recognise(struct input *input)
{
    return tm_first_line_fits(input, has_flags) ? FIT_CERTAIN : FIT_NO;
}

static bool parse_tail(struct client_report *out, struct tm_raw *reader, const struct tm_line *line,
                       bool follows_undated)
{
    struct input *input = reader->input;
    int end = TIMERS, timers = tm_timer_count(reader->import);
    while (tm_is_number(line, end))
        end++;
    out->is_dated = line->count - end == TAIL_FIELDS;
    bool is_whole = out->is_dated ? tm_is_whole_date(line->fields[line->count - 1])
                                  : follows_undated && end == line->count;
    if ((!is_whole && !*input_line_ending(input)) || (line->count - end) % 2 != 0)
        return input_fail(input, "the line is cut short, or has stray text after the timers");
    if (end - TIMERS == 2 * timers) {
        for (int i = 0; i < 2 * timers; i++)
            parse_integer(&out->timers[i / timers][i % timers], line->fields[TIMERS + i]);
    } else if (out->game.frames > 0) { /* A game that never started may lack them. */
        return tm_fail_timers(reader->import, input, (end - TIMERS) / 2);
    }
    return !out->is_dated ||
           tm_date(&out->game.start, reader->import, input, line->fields[line->count - 2]);
}

static bool parse(struct client_report *out, struct tm_raw *reader, const struct tm_line *line,
                  bool follows_undated)
{
    struct input *input = reader->input;
    int32_t away_ms = 0;
    *out = (struct client_report){0};
    if (!tm_number(&away_ms, input, line, AWAY_MS) || !tm_number(&out->game.id, input, line, ID) ||
        !tm_number(&out->game.frames, input, line, FRAMES) ||
        !tm_number(&out->host_ms, input, line, HOST_MS))
        return false;
    if (!has_flags(line))
        return input_fail(input, "fields %d to %d must be true or false", HOST_WON + 1,
                          TIME_UP + 1);
    out->game.map = line->fields[MAP];
    out->host_won = is_one_of(line->fields[HOST_WON], "true");
    for (int side = 0; side < 2; side++) {
        out->game.bots[side] = line->fields[BOTS + side];
        out->crashed[side] = is_one_of(line->fields[CRASHED + side], "true");
        if (!tm_number(&out->game.scores[side], input, line, SCORES + side))
            return false;
    }
    return parse_tail(out, reader, line, follows_undated);
}

static void blame(struct tm_raw_game *raw, int side)
{
    raw->game.crashed = side;
    raw->game.winner = !side;
    raw->flagged[side] = true;
    raw->flagged[!side] = false;
}

static void merge(struct tm_raw_game *raw, const struct client_report *report)
{
    struct tm_game *game = &raw->game;
    if (raw->lines == 0) {
        game->winner = 1;
        raw->first_reporter = report->host_ms == 0;
    }
    if (report->host_won)
        game->winner = 0;
    if (report->game.frames > game->frames)
        game->frames = report->game.frames;
    game->start = report->game.start;
    raw->starts[raw->lines % 2] = game->start.time;
    for (int side = 0; side < 2; side++) {
        raw->flagged[side] |= report->crashed[side];
        if (report->game.scores[side] != 0)
            game->scores[side] = report->game.scores[side];
        for (int timer = 0; timer < IMPORT_MAX_TIMERS; timer++) {
            if (raw->timers[side][timer] == 0)
                raw->timers[side][timer] = report->timers[side][timer];
        }
    }
    if (game->frames > 0 && raw->flagged[0] != raw->flagged[1])
        blame(raw, raw->flagged[1]);
    if (report->game.frames == -1)
        blame(raw, raw->lines == 0 ? raw->first_reporter : !raw->first_reporter);
    raw->lines++;
}

static void decide(const struct import *import, struct tm_raw_game *raw)
{
    struct tm_game *game = &raw->game;
    game->is_one_sided = raw->lines < 2;
    for (int i = 0; i < 2 * tm_timer_count(import) && game->too_slow == NO_SIDE; i++) {
        int timer = i / 2, side = i % 2;
        if (raw->timers[side][timer] >= tm_timer_bound(import, timer)) {
            game->too_slow = side;
            game->winner = !side;
        }
    }
    if (tm_is_at_frame_limit(import, game->frames))
        game->winner = game->scores[1] > game->scores[0];
}

/* A file may join several tournaments, each of which counts its games from 0. */
static bool continues(const struct tm_raw_game *raw, const struct tm_game *line)
{
    int64_t start = line->start.time, earlier = raw->game.start.time;
    if (strcmp(raw->game.bots[0], line->bots[0]) != 0)
        return false;
    if (raw->lines >= 2)
        return tm_raw_has_start(raw, start);
    return start == 0 || earlier == 0 || llabs(start - earlier) <= SAME_START_SECONDS;
}

static bool read(struct import *import, struct input *input)
{
    struct tm_raw reader = {.import = import, .input = input, .decide = decide};
    struct tm_line line = {0};
    struct client_report report = {.is_dated = true};
    while (tm_next_line(&line, input) && parse(&report, &reader, &line, !report.is_dated)) {
        struct tm_raw_game *raw = tm_raw_find(&reader, &report.game);
        merge(raw && continues(raw, &report.game) ? raw : tm_raw_open(&reader, &report.game),
              &report);
    }
    return tm_raw_close(&reader);
}

const struct format tm_raw_text_format = {
    .name = "tm-raw-text",
    .about = "Tournament Manager: results.txt as text, until 2018",
    .recognise = recognise,
    .read = read,
};

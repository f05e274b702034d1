#include "games/known_play.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "importers/alloc.h"
#include "importers/replay/report.h"

static void insist(bool holds, const char *path)
{
    if (holds)
        return;
    fprintf(stderr, "%s cannot be played\n", path);
    abort();
}

static const char *word_in(const json_t *line, const char *key)
{
    const char *text = json_string_value(json_object_get(line, key));
    return text ? text : "";
}

static int32_t whole_in(const json_t *line, const char *key)
{
    const json_t *value = json_object_get(line, key);
    return value ? (int32_t)json_integer_value(value) : BWKB_UNSET;
}

static bool is_event(const json_t *line, const char *what)
{
    return strcmp(word_in(line, "event"), what) == 0;
}

static bwkb_event *add_line(struct trace *trace)
{
    trace->lines =
        need_room(trace->lines, &trace->capacity, trace->count + 1, sizeof *trace->lines);
    trace->lines[trace->count] = (struct trace_line){0};
    return &trace->lines[trace->count++].event;
}

/* What a line of the truth starts, or "". The second of an egg was ordered with the first. */
static const char *started_in(const json_t *line, const bwkb_item *type)
{
    const char *name = word_in(line, "type");
    if (is_event(line, "morph"))
        return *word_in(line, "into") ? word_in(line, "into") : type->building ? name : "";
    if (!is_event(line, "start") || strstr(name, "Zergling") || strstr(name, "Scourge") ||
        strstr(name, "Larva"))
        return "";
    return *name ? name : *word_in(line, "tech") ? word_in(line, "tech") : word_in(line, "upgrade");
}

static void withdraw_order(struct trace *trace, const json_t *cancel, const bwkb_item *type)
{
    for (size_t i = trace->count; type->building && i-- > 0;) {
        const bwkb_event *order = &trace->lines[i].event;
        if (order->what == BWKB_EVENT_ORDER && trace->lines[i].number == whole_in(cancel, "id")) {
            memmove(&trace->lines[i], &trace->lines[i + 1],
                    (--trace->count - i) * sizeof *trace->lines);
            return;
        }
    }
}

static void add_truth(struct trace *trace, bwkb *kb, const json_t *line, enum known_play how)
{
    bwkb_item item;
    bwkb_event event;
    bwkb_item_init(&item, sizeof item);
    bwkb_event_init(&event, sizeof event);
    bool is_unit = bwkb_item_find(&item, kb, BWKB_UNIT, word_in(line, "type")) == BWKB_OK;
    const char *started = started_in(line, &item);
    event.frame = whole_in(line, "frame");
    if (how == IN_FULL_SIGHT && is_unit && (is_event(line, "finish") || is_event(line, "death"))) {
        event.what = is_event(line, "finish") ? BWKB_EVENT_SEE : BWKB_EVENT_DESTROY;
        event.id = whole_in(line, "id");
    } else if (how == AS_ORDERS && *started && event.frame > 0) {
        insist(!bwkb_item_find(&item, kb, BWKB_UNIT | BWKB_TECH | BWKB_UPGRADE, started), started);
        event.what = BWKB_EVENT_ORDER;
        event.amount = item.kind == BWKB_UPGRADE ? whole_in(line, "level") : BWKB_UNSET;
    } else {
        if (how == AS_ORDERS && is_event(line, "cancel"))
            withdraw_order(trace, line, &item);
        return;
    }
    event.kind = item.kind;
    event.type = item.type;
    event.x = whole_in(line, "x");
    event.y = whole_in(line, "y");
    *add_line(trace) = event;
    trace->lines[trace->count - 1].number = whole_in(line, "id");
}

struct trace trace_of_truth(bwkb *kb, const struct trace *seen, const char *truth_path,
                            enum known_play how)
{
    struct trace trace = *seen;
    trace.lines = NULL;
    trace.count = trace.capacity = 0;
    trace.start.flags |= how == AS_ORDERS ? BWKB_GAME_ORDERS : 0;
    for (size_t i = 0; i < seen->count && seen->lines[i].event.frame == 0; i++) {
        int32_t what = seen->lines[i].event.what;
        if (what == BWKB_EVENT_BASE || what == BWKB_EVENT_TERRAIN)
            *add_line(&trace) = seen->lines[i].event;
    }
    struct input *input = input_open(truth_path);
    for (const char *text; (text = input_line(input));) {
        json_t *line = json_loads(text, 0, NULL);
        insist(line, truth_path);
        add_truth(&trace, kb, line, how);
        json_decref(line);
    }
    insist(!input_error(input), truth_path);
    input_close(input);
    return trace;
}

bwkb_game *play_replay_of_race(bwkb *kb, const char *path, const char *race)
{
    struct input *input = input_open(path);
    struct replay replay;
    struct replay_duel duel;
    bwkb_report report;
    bwkb_game *game = NULL;
    insist(replay_read(&replay, input) && !replay_find_duel(&duel, &replay) &&
               replay_report(&report, kb, &replay, &duel, input),
           path);
    int32_t watcher = strcmp(bwkb_race_name(kb, report.race[0]), race) == 0;
    insist(bwkb_play(&game, kb, &report, watcher, BWKB_NEVER) == BWKB_OK, path);
    replay_report_free(&report);
    replay_free(&replay);
    input_close(input);
    return game;
}

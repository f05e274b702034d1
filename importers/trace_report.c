#include "importers/trace_report.h"

#include <stdlib.h>
#include <string.h>

#include "importers/alloc.h"

static const char own_format[] = "bwkb";

static int32_t result_for(int side, int32_t result)
{
    bool turns = side == 1 && (result == BWKB_WIN || result == BWKB_LOSS);
    return turns ? BWKB_WIN + BWKB_LOSS - result : result;
}

static bwkb_start start_of(const bwkb_report *report, int side)
{
    bwkb_start start;
    bwkb_start_init(&start, sizeof start);
    start.flags = report->flags;
    start.time = report->time;
    start.self = report->player[side];
    start.enemy = report->player[!side];
    start.self_race = report->race[side];
    start.enemy_race = report->race[!side];
    start.map = report->map;
    start.version = report->version[side];
    start.width = report->width;
    start.height = report->height;
    start.id = report->key;
    return start;
}

struct trace trace_of_report(const bwkb_report *report, int side)
{
    struct trace trace = {.start = start_of(report, side),
                          .count = (size_t)report->event_count[side],
                          .last_frame = report->frames,
                          .result = result_for(side, report->result)};
    trace.lines = need(calloc(trace.count + 1, sizeof *trace.lines));
    for (size_t i = 0; i < trace.count; i++)
        trace.lines[i].event = report->events[side][i];
    return trace;
}

bwkb_report report_of_trace(const struct trace *trace)
{
    const bwkb_start *start = &trace->start;
    int side = trace->source.side;
    bwkb_report report;
    bwkb_report_init(&report, sizeof report);
    report.origin = trace->source.origin;
    report.format = trace->source.format;
    report.key = trace->source.key;
    report.flags = start->flags;
    report.time = start->time;
    report.time_error = trace->source.time_error;
    report.frames = trace->last_frame;
    report.frames_error = trace->source.frames_error;
    report.player[side] = start->self;
    report.player[!side] = start->enemy;
    report.race[side] = start->self_race;
    report.race[!side] = start->enemy_race;
    report.map = start->map;
    report.version[side] = start->version;
    report.width = start->width;
    report.height = start->height;
    report.result = trace->result == BWKB_UNSET ? BWKB_NO_RESULT : result_for(side, trace->result);
    bwkb_event *events = need(calloc(trace->count + 1, sizeof *events));
    for (size_t i = 0; i < trace->count; i++)
        events[i] = trace->lines[i].event;
    report.events[side] = events;
    report.event_count[side] = (int32_t)trace->count;
    return report;
}

static json_t *source_keys(const bwkb_report *report)
{
    return json_pack("{ss ss si}", "report_format", report->format, "report_key", report->key,
                     "report_origin", report->origin);
}

/* A failure here leaves the notes short, and the export's own selection then meets it too. */
json_t *trace_note_sources(bwkb *kb, const bwkb_selection *playable)
{
    json_t *sources = need(json_object());
    bwkb_report report;
    bwkb_report_init(&report, sizeof report);
    int32_t count = 0;
    bwkb_select(&count, kb, playable);
    for (int32_t i = 0; i < count && bwkb_selected_at(&report, kb, i) == BWKB_OK; i++) {
        /* A bot's own report is known again by the trace's id alone. */
        if (strcmp(report.format, own_format) != 0)
            json_object_set_new(sources, report.game,
                                json_pack("{so*}", "keys", source_keys(&report)));
    }
    bwkb_selection games;
    bwkb_selection_init(&games, sizeof games);
    games.game = playable->game;
    if (json_object_size(sources) == 0 || bwkb_select(&count, kb, &games) != BWKB_OK)
        return sources;
    for (int32_t i = 0; i < count && bwkb_selected_at(&report, kb, i) == BWKB_OK; i++) {
        json_t *source = json_object_get(sources, report.game);
        if (!source)
            continue;
        json_object_set_new(source, "first", json_string_nocheck(report.player[0]));
        if (strcmp(report.format, own_format) != 0)
            json_object_set_new(source, "keys", source_keys(&report));
    }
    return sources;
}

/* Where a bot plays itself, the names tell nothing, but the two sides are listed in order. */
static int side_in_game(const bwkb_report *report, json_t *source)
{
    bool is_first_trace = !json_object_get(source, "written");
    json_object_set_new(source, "written", json_true());
    const char *first = json_string_value(json_object_get(source, "first"));
    if (!first || strcmp(report->player[0], report->player[1]) == 0)
        return !is_first_trace;
    return strcmp(report->player[0], first) != 0;
}

bool trace_write(FILE *out, bwkb *kb, const bwkb_report *report, json_t *sources)
{
    bool is_own = strcmp(report->format, own_format) == 0;
    bwkb_start start = start_of(report, 0);
    start.id = is_own ? report->key : report->game;
    const char *text = NULL;
    if (bwkb_trace_format(&text, kb, &start, report->events[0], report->event_count[0],
                          report->frames, report->result) != BWKB_OK)
        return false;
    json_t *source = is_own ? NULL : json_object_get(sources, report->game);
    if (json_object_get(source, "keys")) { /* They go before the brace that ends the start. */
        int length = (int)strcspn(text, "\n") - 1;
        fprintf(out, "%.*s, ", length, text);
        json_dumpf(json_object_get(source, "keys"), out, JSON_EMBED);
        fprintf(out, ", \"report_side\": %d, \"time_error\": %d, \"frames_error\": %d",
                side_in_game(report, source), report->time_error, report->frames_error);
        text += length;
    }
    fputs(text, out);
    return true;
}

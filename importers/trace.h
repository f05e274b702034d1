/* Reads a trace, which docs/traces.md describes, and plays it into a game. */
#ifndef IMPORTERS_TRACE_H
#define IMPORTERS_TRACE_H

#include <bwkb/tool.h>
#include <jansson.h>

#include "importers/input.h"

enum { TRACE_MAX_EVENTS = 4000000 };

struct trace_line {
    bwkb_event event;
    int64_t number;
};

/* The report that a trace was exported from, if that was not a bot's own, such as a replay. */
struct trace_source {
    const char *format; /* NULL if there is none */
    const char *key;
    int32_t origin, side, time_error, frames_error;
};

struct trace {
    bwkb_start start; /* with a hash of the content for its id, if the file gives none */
    struct trace_source source;
    int64_t start_line, last_line;
    struct trace_line *lines;
    size_t count, capacity;
    int32_t last_frame;
    int32_t result; /* BWKB_UNSET if there is no end line */
    json_t *texts;  /* keeps the events' text alive */
    char content_id[33];
};

/* Gives false after input_fail(). Call trace_free() either way. */
bool trace_read(struct trace *trace, bwkb *kb, struct input *input);
void trace_free(struct trace *trace);

/* Plays a trace into an unsaved game up to `frame`, or with BWKB_NEVER to its end. `flags` are more
 * BWKB_GAME_ flags. Gives NULL after input_fail(). */
bwkb_game *trace_feed(bwkb *kb, const struct trace *trace, struct input *input, int32_t frame,
                      uint32_t flags);
/* Reads a trace, and then does the same. */
bwkb_game *trace_play(bwkb *kb, struct input *input, int32_t frame, uint32_t flags);

#endif

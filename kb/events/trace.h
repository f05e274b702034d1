/* Writes events as JSON Lines. */
#ifndef KB_EVENTS_TRACE_H
#define KB_EVENTS_TRACE_H

#include "base/handles.h"

/* As bwkb_trace_format(), for a start of the library's own size. */
INTERNAL int32_t format_trace(const char **out, bwkb *kb, const bwkb_start *start,
                              const bwkb_event *events, int32_t count, int32_t last_frame,
                              int32_t result);

INTERNAL bwkb_start start_defaults(void);

#endif

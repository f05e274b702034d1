/* A viewpoint is one side of a report that has events: what that player saw and chose. */
#ifndef KB_STORE_VIEWPOINT_H
#define KB_STORE_VIEWPOINT_H

#include "store/report.h"

/* How much of a viewpoint is left. The column `thinned` holds it. */
enum detail {
    KEEP_ALL = 0,
    KEEP_DERIVED = 1, /* all but its events and units */
    KEEP_HISTORY = 2, /* only what a game's start reads */
    KEEP_CHOICES = 3
};

struct found_viewpoint {
    int64_t id; /* or BWKB_UNSET */
    enum detail detail;
};

/* Events that were read. Their text lies in an arena. */
struct event_list {
    ARRAY(bwkb_event) events;
};

/* Adds `side` of the report that went to `added`, and gives its number. */
INTERNAL int32_t viewpoint_add(int64_t *out, struct store *store, const struct added_report *added,
                               const bwkb_report *report, int32_t side);
INTERNAL int32_t viewpoint_add_events(struct store *store, int64_t viewpoint,
                                      const bwkb_event *events, int32_t count);

/* `side` is that of the report's pair. */
INTERNAL int32_t viewpoint_find(struct found_viewpoint *out, struct store *store, int64_t report,
                                int32_t side);
INTERNAL int32_t viewpoint_read_events(struct event_list *out, struct store *store,
                                       int64_t viewpoint, struct arena *arena);

#endif

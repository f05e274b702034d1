/* The one table of what each event holds, and of the names of events and flags. */
#ifndef KB_EVENTS_FORMAT_H
#define KB_EVENTS_FORMAT_H

#include "base/document.h"
#include "bwkb/tool.h"

/* Every flag of this version. They are not public, as their values grow with each new flag. */
enum {
    ALL_SIGHTING_FLAGS = 2 * BWKB_MAYBE_HALLUCINATION - 1,
    ALL_BASE_FLAGS = 2 * BWKB_BASE_OURS - 1
};

enum { TREE_KINDS = BWKB_UNIT | BWKB_TECH | BWKB_UPGRADE };

INTERNAL bwkb_event event_defaults(int32_t what, int32_t frame);

static inline bool event_is_about_a_unit(const bwkb_event *event)
{
    return event->what <= BWKB_EVENT_CAPTURE || event->what == BWKB_EVENT_VACATE ||
           event->what == BWKB_EVENT_CREW;
}

/* Each gives NULL past the end of its table. */
INTERNAL const bwkb_event_format *event_format(int32_t what);
INTERNAL const bwkb_flag_format *flag_format(int32_t index);

/* The name of a sighting's flag, such as "unfinished". */
INTERNAL const char *name_of_state(uint32_t flag);
/* Adds the flags of one such name or a list of them. */
INTERNAL int32_t node_states(uint32_t *flags, const struct node *node, struct error *error);

#endif

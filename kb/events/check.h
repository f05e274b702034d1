/* Whether an event is valid by itself, whatever its game has been told. */
#ifndef KB_EVENTS_CHECK_H
#define KB_EVENTS_CHECK_H

#include "events/format.h"
#include "facts/api.h"
#include "facts/distance.h"

enum { MAX_AMOUNT = 1000000 };

/* Checks an event's fields, clears those that it does not use, and looks up its item: for an
 * upgrade event that level, and NONE if it names nothing. */
INTERNAL int32_t event_check(int32_t *item, bwkb *kb, bwkb_event *event);

static inline bool is_unset_or_within(int32_t value, int32_t high)
{
    return (uint32_t)value + 1 <= (uint32_t)high + 1;
}

/* Nearly every event of a game is a good sighting with a place and nothing to clear, which this
 * accepts in a few instructions. Whatever it does not accept goes to event_check(). */
static inline bool event_is_plain_sighting(const bwkb_event *event)
{
    return event->what == BWKB_EVENT_SEE && event->kind == BWKB_UNIT && event->id >= 0 &&
           (uint32_t)event->x < MAP_MAX_PIXELS && (uint32_t)event->y < MAP_MAX_PIXELS &&
           is_unset_or_within(event->hp, MAX_AMOUNT) &&
           is_unset_or_within(event->shields, MAX_AMOUNT) &&
           is_unset_or_within(event->energy, MAX_AMOUNT) &&
           is_unset_or_within(event->cooldown, MAX_AMOUNT) &&
           is_unset_or_within(event->amount, BWKB_MAX_FRAME) &&
           event->flags <= ALL_SIGHTING_FLAGS && event->extra == BWKB_UNSET &&
           event->value == BWKB_UNSET && !event->reserved && !event->name && !event->option &&
           !event->options && !event->tiles;
}

#endif

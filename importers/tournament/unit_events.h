/* sc-docker's unit_events.csv: what BWAPI told one player about its own and the enemy's units. */
#ifndef IMPORTERS_TOURNAMENT_UNIT_EVENTS_H
#define IMPORTERS_TOURNAMENT_UNIT_EVENTS_H

#include <bwkb/bwkb.h>

#include "importers/input.h"

/* Starts as zeroes; the caller frees `at`. */
struct unit_events {
    bwkb_event *at;
    size_t count, capacity;
};

bool unit_events_fit(struct input *input);
/* Gives false after input_fail(). */
bool unit_events_read(struct unit_events *out, bwkb *kb, struct input *input);

#endif

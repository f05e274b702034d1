/* How long the enemy's units need to reach our bases, at their base speed. */
#ifndef KB_RULES_EVAL_TRAVEL_H
#define KB_RULES_EVAL_TRAVEL_H

#include "rules/eval/sighting_log.h"

/* Frames from a point to the depot of a base, or BWKB_NEVER if there is no way. */
INTERNAL int32_t travel_from(const struct bases *bases, const struct item *type, int32_t x,
                             int32_t y, int32_t base);

/* The least frames that a new one of these types needs from where it can be made to `goal`. */
INTERNAL int32_t travel_frames(const struct sighting_log *sightings, const struct things *types,
                               enum place goal);

#endif

/* The places that rules name, worked out from the bases and the terrain. */
#ifndef KB_RULES_EVAL_PLACES_H
#define KB_RULES_EVAL_PLACES_H

#include "facts/distance.h"
#include "map/bases.h"
#include "rules/rule.h"

/* Each gives bits of enum place. */
INTERNAL uint32_t places_of_base(const struct bases *bases, int32_t index);
INTERNAL uint32_t places_at(const struct bases *bases, int32_t x, int32_t y);

/* The first base in that place, or NONE. */
INTERNAL int32_t places_base(const struct bases *bases, enum place place);
INTERNAL bool places_may_be_their_main(const struct bases *bases, int32_t base);

/* Pixels from the depot of a base, or BWKB_NEVER if there is no way. Without terrain a walk is a
 * straight line. */
INTERNAL int32_t places_distance(const struct bases *bases, int32_t base, int32_t x, int32_t y,
                                 bool on_foot);

/* Whether the point is at most `distance` on foot from the depot of a base in one of `places`. */
INTERNAL bool places_within(const struct bases *bases, uint32_t places, int32_t distance, int32_t x,
                            int32_t y);

#endif

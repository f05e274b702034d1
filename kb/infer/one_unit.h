/* What inference knows of a single unit, which rules need to count units by place. */
#ifndef KB_INFER_ONE_UNIT_H
#define KB_INFER_ONE_UNIT_H

#include "infer/infer.h"

/* The type that a unit of this type still counts as, as a lair does as a hatchery; or NONE. */
INTERNAL int32_t infer_counts_as(const struct inference *inference, int32_t item);

/* The latest frames at which the unit in `slot` was started and finished as `item`. A try
 * that was cancelled does not count, as in infer_nth_uncancelled(). */
INTERNAL struct frame_bounds infer_unit_times(struct inference *inference, int32_t slot,
                                              int32_t item);

/* A frame at which that building had not been started, as it was still unfinished a build time
 * later; or NONE. */
INTERNAL int32_t infer_unit_not_started(struct inference *inference, int32_t slot, int32_t item);

#endif

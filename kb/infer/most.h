/* The most that the enemy can have, whatever is hidden. */
#ifndef KB_INFER_MOST_H
#define KB_INFER_MOST_H

#include "infer/infer.h"

/* The most finished units of a type that takes supply that they can have at `frame`. */
INTERNAL int32_t infer_at_most(struct inference *inference, int32_t item, int32_t frame);

#endif

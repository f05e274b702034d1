/* Whole numbers from the library's seeded generator. */
#ifndef TESTS_SUPPORT_RANDOM_H
#define TESTS_SUPPORT_RANDOM_H

#include "base/random.h"

/* From 0 up to, but without, `bound`. */
static inline int32_t random_below(struct random *random, int32_t bound)
{
    return (int32_t)(((random_next(random) >> 32) * (uint64_t)bound) >> 32);
}

#endif

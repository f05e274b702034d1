/* A seeded generator (SplitMix64) that gives the same numbers on every platform. */
#ifndef KB_BASE_RANDOM_H
#define KB_BASE_RANDOM_H

#include "base/internal.h"

struct random {
    uint64_t state; /* the seed, at first */
};

static inline uint64_t random_next(struct random *random)
{
    uint64_t bits = random->state += 0x9e3779b97f4a7c15U;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

/* From 0 up to, but without, 1. */
static inline double random_real(struct random *random)
{
    return (double)(random_next(random) >> 11) / 9007199254740992.0;
}

#endif

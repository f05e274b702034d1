/* Every way in which a StarCraft II player comes by a thing. The tables give figures, makers and
 * requirements. All else is written here, apart from the facts' exceptions, which it checks. */
#ifndef TESTS_GENERATOR_SC2_WAYS_H
#define TESTS_GENERATOR_SC2_WAYS_H

#include "facts/facts.h"

enum how {
    BY_BUILDING, /* it rises in plain sight, as an add-on or a creep tumor does too */
    BY_TRAINING,
    BY_WARPING,
    BY_HATCHING,
    BY_SUMMONING,
    BY_MERGING,
    BY_RESEARCH,
    BY_USE, /* of an ability */
    /* In the rest, the maker keeps its id. */
    BY_MORPHING,
    BY_SWITCHING, /* to another mode, at once */
    BY_ATTACHING  /* an add-on, by landing the building that it needs beside it */
};

enum { WAY_NEEDS = 4, MOST_WAYS = 512 };

/* Fields that name another thing hold its item index, or NONE. */
struct way {
    enum how how;
    int32_t product, maker;
    int32_t needs[WAY_NEEDS], need_count;
    int32_t minerals, gas;
    int32_t frames; /* without chrono boost */
    bool boostable;
    int32_t shell;    /* the egg or cocoon that the maker is meanwhile */
    uint32_t state;   /* the flag that the user of an ability shows */
    int32_t lifetime; /* of what is summoned, or 0 */
};

struct sc2_ways {
    const struct facts *facts;
    struct way at[MOST_WAYS];
    int32_t count;
    int32_t base[FACTS_MAX_ITEMS];     /* the type that a unit of this type counts as too */
    bool copyable[FACTS_MAX_ITEMS];    /* by a sentry */
    int32_t at_start[FACTS_MAX_ITEMS]; /* how many its race starts with */
    int32_t refinery[BWKB_PROTOSS + 1];
    int32_t pylon, phasing_prism, reactor, bunker, nydus_worm, broodling, sentry, infestor;
    int32_t neural_parasite, neural_research;
};

/* `facts` must be StarCraft II's, and outlive the result, which free() frees. */
struct sc2_ways *sc2_ways_new(const struct facts *facts);

static inline bool way_keeps_id(const struct way *way)
{
    return way->how >= BY_MORPHING;
}

/* Chrono boost makes a building work half as fast again. */
static inline int32_t way_least_frames(const struct way *way)
{
    return way->boostable ? way->frames * 2 / 3 : way->frames;
}

#endif

/* The base locations that the bot gave, and when each was last looked at. */
#ifndef KB_MEMORY_BASES_H
#define KB_MEMORY_BASES_H

#include "bwkb/map.h"
#include "memory/memory.h"

struct base {
    bool given;
    int32_t x, y, radius;
    int32_t ground_distance; /* from our main, or BWKB_UNSET */
    uint32_t roles;          /* BWKB_BASE_ flags, given or deduced */
    uint32_t given_roles;
    int32_t depot_scouted; /* the last frame at which its depot's place was seen, or NONE */
    int32_t first_scouted; /* the first such frame, or NONE */
    int32_t whole_scouted; /* the last frame at which all of it had just been seen, or NONE */
};

struct bases {
    struct base at[BWKB_MAX_BASES]; /* by the bot's id */
    int32_t count;                  /* one past the highest id */
    int32_t changes;                /* counts changes of any base's place or roles */
};

/* Applies a base or scout event, and gives whether it changed anything. */
INTERNAL bool bases_apply(struct bases *bases, const bwkb_event *event);

/* The nearest base whose radius holds the point, or NONE. */
INTERNAL int32_t bases_holding(const struct bases *bases, int32_t x, int32_t y);

/* The first base with this role, or NONE. */
INTERNAL int32_t bases_with_role(const struct bases *bases, uint32_t role);

#endif

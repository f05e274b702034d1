/* What a remembered unit is likely to be like by now. */
#ifndef KB_MEMORY_AGING_H
#define KB_MEMORY_AGING_H

#include "memory/memory.h"

struct type_aging {
    double best_speed;
    int32_t lifetime;    /* 0 for none */
    int32_t takes_along; /* the item whose units die with it, or NONE */
    int32_t cloak_drain;
    int32_t finish_delay;  /* of a building: how long after its build time it reads as finished */
    int32_t minerals, gas; /* of one unit, with what it was made from */
    bool morphs_in_place;
    bool was_worker; /* of a building: a cancel turns it back into one, under the same id */
};

/* The `memory` section of the facts. Rates are in 1/256 of a point a frame. */
struct aging {
    struct type_aging *types; /* by item; lives in the facts' arena */
    int32_t hp_rate, shield_rate, energy_rate;
    int32_t burning_race, burning_percent, burning_rate;
    int32_t hallucination_lifetime;
    int32_t starting_minerals, depot_clearance;
};

INTERNAL int32_t aging_load(struct aging *aging, struct facts *facts, struct error *error);

/* Whether it stays put until something changes: a building, a sieged tank, a burrowed unit. */
INTERNAL bool unit_is_rooted(const struct memory *memory, const struct unit *unit);

/* The frame by which its life has run out, or BWKB_NEVER. */
INTERNAL int32_t unit_expires_at(const struct memory *memory, const struct unit *unit);

/* Whether it is real, and of a type that others die with, as interceptors do with a carrier. */
INTERNAL bool unit_has_dependants(const struct memory *memory, const struct unit *unit);

/* Sightings do not tell whose they are, so they stop counting when the last owner that we know of
 * has died at `frame`. */
INTERNAL void aging_drop_dependants(struct memory *memory, int32_t frame);

/* The frame from which it no longer counts at its last place: BWKB_NEVER while it is in sight or
 * rooted, and a past frame once it has moved or gone. */
INTERNAL int32_t unit_fades_at(const struct memory *memory, const struct unit *unit);

/* From 1 down to 0, which it reaches at unit_fades_at(). */
INTERNAL double unit_confidence(const struct memory *memory, const struct unit *unit,
                                int32_t frame);

/* How far from its last place it can be at `frame`, which may lie ahead of `now`. */
INTERNAL int32_t unit_reach(const struct memory *memory, const struct unit *unit, int32_t now,
                            int32_t frame);

/* The fewest frames of work that give a new building so many hit points. Its type must have hit
 * points and a build time. */
INTERNAL int32_t building_least_work(const struct item *type, int32_t hp);

/* A guess from its hit points, or BWKB_UNSET unless it was last seen unfinished. */
INTERNAL int32_t unit_finish_frame(const struct memory *memory, const struct unit *unit);

struct vitals {
    int32_t hp, shields;
    int32_t energy; /* BWKB_UNSET if it was never read */
};

INTERNAL struct vitals unit_vitals(const struct memory *memory, const struct unit *unit,
                                   int32_t frame);

#endif

/* One of our units, and what a hit does to it. */
#ifndef KB_THREAT_DAMAGE_H
#define KB_THREAT_DAMAGE_H

#include "threat/foe.h"

/* In FINE parts. */
struct health {
    int32_t hp, shields, matrix;
};

struct victim {
    const struct facts *facts;
    int32_t x, y, margin;
    struct box extent;
    struct health health;
    enum altitude altitude;
    int32_t size; /* enum unit_size */
    int32_t armor, shield_armor, acid_spores;
    int32_t speed;        /* in FINE parts */
    bool cloaked;         /* Only a detector shows it. */
    bool revealed;        /* It would be cloaked, but a spell shows it. */
    bool may_share_sight; /* with the enemy, through a parasite */
    bool burrowed, hallucinated, crowded, building, trips_traps;
};

/* `item` is the target's type, and `upgrades` are its owner's. */
INTERNAL struct victim victim_of(const struct combat *combat, const struct upgrades *upgrades,
                                 int32_t item, const bwkb_target *target);

/* Whether a foe can pick the victim as its target, if it is in range. */
static inline bool victim_is_open_to(const struct victim *victim, const struct foe *foe,
                                     bool detected)
{
    if (foe->kind == FOE_UNIT)
        return !victim->cloaked || detected;
    return foe->kind == FOE_TRAP ? victim->trips_traps : !victim->building;
}

/* How far a victim at `distance` is from being in range; 0 if it is. */
static inline int32_t pixels_out_of_range(const struct attack *attack, int32_t margin,
                                          int32_t distance)
{
    return max32(0, max32(distance - attack->range, attack->min_range - distance) - margin);
}

/* The ring of splash that reaches the victim at `distance` from an impact, or NONE. */
INTERNAL int32_t splash_ring(const struct attack *attack, const struct victim *victim,
                             int32_t distance);

/* Deals the hits of one of the crew in this ring of splash, where a direct hit is ring 0. Gives
 * their damage in FINE parts, also that beyond the last hit point. */
INTERNAL int64_t deal_hits(struct health *health, const struct victim *victim,
                           const struct attack *attack, int32_t ring);

#endif

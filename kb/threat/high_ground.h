/* What high ground does to an enemy's shots and sight. */
#ifndef KB_THREAT_HIGH_GROUND_H
#define KB_THREAT_HIGH_GROUND_H

#include "threat/damage.h"

enum { UPHILL_HITS = 136 }; /* of FINE shots */

static inline int32_t height_at(const struct foe_sources *sources, int32_t x, int32_t y)
{
    const struct ground *ground = sources->bases->ground;
    return ground->terrain.tiles[ground_tile(ground, x, y)].height;
}

/* Whether the shots of `unit` can miss the victim, if that is at (x, y). `unit` is NULL for a
 * spell. */
static inline bool shoots_uphill(const struct foe_sources *sources, const struct unit *unit,
                                 const struct victim *victim, int32_t x, int32_t y)
{
    return sources->bases->ground && unit && victim->altitude == ALTITUDE_GROUND &&
           !sources->combat->types[unit->type].never_misses &&
           height_at(sources, x, y) > height_at(sources, unit->x, unit->y);
}

/* The ring of splash in which a shot that misses leaves its target, or NONE. */
INTERNAL int32_t ring_of_miss(const struct attack *attack, const struct victim *victim);

/* Whether the victim is on high ground that no enemy we know of can see. Needs terrain. */
INTERNAL bool is_above_enemy_sight(const struct foe_sources *sources, const struct victim *victim,
                                   int32_t frame);

#endif

/* The base locations, given or found, and when each was last looked at. */
#ifndef KB_MAP_BASES_H
#define KB_MAP_BASES_H

#include "bwkb/map.h"
#include "bwkb/terrain.h"
#include "map/ground.h"
#include "memory/memory.h"

enum {
    /* A main's plateau reaches about twice as far from the depot as an expansion's mining area. */
    MAIN_RADIUS = 24 * TILE_PIXELS,
    EXPANSION_RADIUS = 12 * TILE_PIXELS,
    MAIN_ROLES = BWKB_BASE_START | BWKB_BASE_OUR_MAIN | BWKB_BASE_ENEMY_MAIN
};

struct base {
    bool given; /* whether there is a base with this id */
    bool found; /* from its resources, and the bot has not named it since */
    int32_t x, y, radius;
    int32_t ground_distance; /* from our main as the bot gave it, or BWKB_UNSET */
    uint32_t roles;          /* BWKB_BASE_ flags, given or deduced */
    uint32_t given_roles;
    int32_t depot_scouted; /* the last frame at which its depot's place was seen, or NONE */
    int32_t first_scouted; /* the first such frame, or NONE */
    int32_t whole_scouted; /* the last frame at which all of it had just been seen, or NONE */

    /* These need the terrain. */
    uint16_t *distances; /* a distance map from its depot */
    int32_t natural;     /* of a start location, or NONE */
    struct box area;     /* the tiles around its area; empty unless it is a main or a natural */
    bwkb_entrance entrances[BWKB_MAX_ENTRANCES];
    int32_t entrance_count;
};

/* All zeroes is a map without bases or terrain. */
struct bases {
    struct base at[BWKB_MAX_BASES]; /* by id */
    int32_t count;                  /* one past the highest id */
    int32_t changes;                /* counts changes of any base's place or roles, and of ways */
    struct ground *ground;          /* NULL without terrain, and so are the next two */
    uint8_t *areas;                 /* by tile: 1 + the main or natural whose area holds it, or 0 */
    uint8_t *entrances;             /* by tile: 1 + which entrance of that base it is, or 0 */
};

/* Whether a base event adds or moves a base, or changes whether it is a start or a natural. */
INTERNAL bool bases_changed_by(const struct bases *bases, const bwkb_event *event);

/* Whether it puts another base under that id, to which what we saw of the old does not apply. */
INTERNAL bool bases_replaced_by(const struct bases *bases, const bwkb_event *event);

/* Applies a base or scout event, and gives whether it changed anything. */
INTERNAL bool bases_apply(struct bases *bases, const bwkb_event *event);

/* The base that a point lies in, or NONE. With terrain, a main is its area and a natural its area
 * and radius, and radii are measured on foot. A radius that the bot chose is always a circle. */
INTERNAL int32_t bases_holding(const struct bases *bases, int32_t x, int32_t y);

/* How far a point is from a base's depot: on foot with terrain, and then BWKB_NEVER if there is no
 * way; without terrain by air, which is the least that a walk can be. */
INTERNAL int32_t bases_distance(const struct bases *bases, int32_t base, int32_t x, int32_t y);

/* The first base with this role, or NONE. */
INTERNAL int32_t bases_with_role(const struct bases *bases, uint32_t role);

#endif

/* Bases, vision and resources. */
#ifndef BWKB_MAP_H
#define BWKB_MAP_H

#include "bwkb/game.h"

#ifdef __cplusplus
extern "C" {
#endif

/** The most bases on a map. */
#define BWKB_MAX_BASES 64

/** Roles of a base. */
enum {
    BWKB_BASE_START = 1 << 0, /**< A start location. */
    BWKB_BASE_OUR_MAIN = 1 << 1,
    BWKB_BASE_OUR_NATURAL = 1 << 2,
    BWKB_BASE_ENEMY_MAIN = 1 << 3,
    BWKB_BASE_ENEMY_NATURAL = 1 << 4,
    BWKB_BASE_ISLAND = 1 << 5,
    BWKB_BASE_OURS = 1 << 6, /**< We have a depot there. */
    BWKB_BASE_FLAGS = (1 << 7) - 1
};

/** A flag of BWKB_EVENT_SCOUT. */
enum { BWKB_SCOUT_WHOLE = 1 };

#ifdef __cplusplus
}
#endif
#endif

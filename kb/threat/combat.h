/* The `combat` section of the facts, joined with the tables of units and weapons. */
#ifndef KB_THREAT_COMBAT_H
#define KB_THREAT_COMBAT_H

#include "facts/facts.h"
#include "threat/kernels.h"

enum {
    FINE = 256, /* the game keeps points and speeds in parts of this many */
    COMBAT_MAX_RANGE = 1024,
    COMBAT_MAX_SPELL_KINDS = 16
};

/* Equal to BWKB_LAYER_GROUND and BWKB_LAYER_AIR. */
enum altitude { ALTITUDE_GROUND, ALTITUDE_AIR, ALTITUDE_COUNT };

enum stance { STANCE_UNBURROWED, STANCE_BURROWED, STANCE_ALWAYS, STANCE_NEVER };

/* What an upgrade adds to a figure. */
struct boost {
    int32_t upgrade; /* an item, or NONE */
    int32_t amount;
};

struct arms {
    int32_t weapon; /* an item, or NONE */
    int32_t hits, range, cooldown;
    struct boost range_boost;
    bool spares_inner_ring; /* its splash does at most half the damage */
};

/* Fields that name another thing hold its item index, or NONE. */
struct combat_type {
    struct arms arms[ALTITUDE_COUNT];
    int32_t fires;   /* enum stance */
    int32_t crew;    /* how many fire the weapon */
    int32_t trigger; /* half the side of the square in which it strikes, or 0 if it has a range */
    int32_t setup;   /* frames to take up the stance that it fires in, and as many to leave it */
    int32_t becomes; /* its other mode */
    int32_t speed, fast_speed; /* in FINE parts */
    int32_t speed_upgrade, cooldown_upgrade;
    struct boost crew_boost, sight_boost, armor_boost;
    bool once, guessed, hovers;
    bool never_misses; /* not even a target on higher ground */
};

/* A bullet that stays and hurts all but buildings within its weapon's splash. */
struct spell_kind {
    int32_t bullet, weapon, frames, cooldown;
    int32_t lingers; /* frames for which the bullet can still be seen after those */
};

struct combat {
    const struct facts *facts;
    const struct kernels *kernels;
    struct combat_type *types; /* by item; lives in the facts' arena */
    struct spell_kind spells[COMBAT_MAX_SPELL_KINDS];
    int32_t spell_count;
    int32_t building_detection; /* 0 for a building's sight */
    int32_t shield_upgrade;
    int32_t stim_lasts, ensnare_lasts, disable_lasts;
    struct bit_lists bit_lists;
};

INTERNAL int32_t combat_load(struct combat *combat, struct facts *facts, struct error *error);

#endif

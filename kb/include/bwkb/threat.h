/* Damage and detection by place and along a path. Places and distances are in pixels, and times in
 * frames.
 *
 * An enemy counts at its last place while it is in sight, and afterwards until its memory fades.
 * Unfinished, unpowered, disabled and hallucinated units neither shoot nor detect, and blinded
 * ones do not detect. Ranges run from edge to edge in the game's own distance, with the upgrades
 * that the enemy has certainly finished, seen or inferred. A `margin`, from 0 to BWKB_MAX_MARGIN
 * pixels, is added to every range and taken off every minimum range.
 *
 * Nothing is computed until it is asked for. The calls do no I/O and allocate only while their
 * tables grow. They return BWKB_OK, BWKB_EINVAL for a value out of range, or BWKB_ENOMEM. */
#ifndef BWKB_THREAT_H
#define BWKB_THREAT_H

#include "bwkb/game.h"

#ifdef __cplusplus
extern "C" {
#endif

/** The side of a grid's cell, in pixels. */
#define BWKB_CELL_PIXELS 8
#define BWKB_MAX_MARGIN 512
/** The most units in a run-by, and the most frames that it may take. */
#define BWKB_MAX_GROUP 200
#define BWKB_MAX_RUN_FRAMES 28800

/** What is measured at a place. Damage is that of one attack by every enemy in range, before size,
 *  armour and shields, and at most 1023 for each. */
enum {
    BWKB_LAYER_GROUND = 0,
    BWKB_LAYER_AIR = 1,
    BWKB_LAYER_DETECTION = 2,     /**< The number of detectors in range. */
    BWKB_LAYER_GROUND_SPLASH = 3, /**< Ground damage, with the splash of shots at other targets. */
    BWKB_LAYER_AIR_SPLASH = 4,
    /** Ground damage from static defence alone, which is what cannot move while it can fire:
     *  buildings, sieged tanks and burrowed lurkers. */
    BWKB_LAYER_STATIC_GROUND = 5,
    BWKB_LAYER_STATIC_AIR = 6
};

/** Gives a layer's value at a pixel, or 0 off the map. Takes tens of nanoseconds, after a first
 *  call that catches up with the frame's events. */
BWKB_API int32_t bwkb_threat_at(int32_t *out, bwkb_game *game, int32_t layer, int32_t margin,
                                int32_t x, int32_t y);

/** The same for `count` points, and faster. `xy` holds x and y of each point in turn, as an array
 *  of BWAPI::Position does. `out` has room for `count` values, and does not overlap `xy`. */
BWKB_API int32_t bwkb_threat_at_many(int32_t *out, bwkb_game *game, int32_t layer, int32_t margin,
                                     const int32_t *xy, int32_t count);

/** A layer for the whole map. The cell of pixel (x, y) is `cells[(y / 8) * stride + x / 8]`. It
 *  holds the value at the cell's centre (4, 4), at most 65535. */
typedef struct bwkb_grid {
    uint32_t size;
    int32_t columns, rows; /**< Of the map. */
    int32_t stride;        /**< Cells from one row to the next. */
    const uint16_t *cells; /**< Lives as long as the game, and changes only when its layer's grid
                                is asked for again. */
} bwkb_grid;

/** Brings a layer's grid up to date for the cells that touch the pixels from (`left`, `top`) to
 *  (`right`, `bottom`), both included and cut to the map. Other cells may be out of date. The cost
 *  grows with the enemies near the rectangle that changed since it was last read, so keep to one
 *  margin for each layer. A layer's first call allocates 32 bytes for each tile of the map. */
BWKB_API int32_t bwkb_threat_grid(bwkb_grid *out, bwkb_game *game, int32_t layer, int32_t margin,
                                  int32_t left, int32_t top, int32_t right, int32_t bottom);

/** One of our units, real or imagined. Its armour, shield and speed upgrades are those given to
 *  bwkb_set_own(). */
typedef struct bwkb_target {
    uint32_t size;
    int32_t type;        /**< BWAPI's UnitType id; required. */
    int32_t x, y;        /**< The centre; required. */
    int32_t hp, shields; /**< Default BWKB_UNSET, for full. */
    int32_t matrix;      /**< Points left in a defensive matrix; default 0. */
    int32_t acid_spores; /**< Default 0. */
    int32_t margin;      /**< Default 0. */
    int32_t crowded;     /**< 1 if shots at its neighbours can splash on it; default 0. */
    uint32_t flags;      /**< Of a sighting's flags these count: BWKB_CLOAKED, BWKB_BURROWED,
                              BWKB_LIFTED, BWKB_HALLUCINATION, BWKB_STIMMED, BWKB_ENSNARED and
                              BWKB_DISABLED. A type that is always cloaked needs no flag.
                              Default 0. */
    int32_t revealed;    /**< 1 under irradiate, plague or the enemy's parasite; default 0. A cloak
                              is then of no use, as it is with a matrix, acid spores,
                              BWKB_ENSNARED or BWKB_DISABLED. */
} bwkb_target;

/** What threatens a target. Damage is in hit points and shields together. */
typedef struct bwkb_danger {
    uint32_t size;
    int32_t attacker_count;   /**< The bound for bwkb_attacker_at(). */
    double damage;            /**< Of one attack by each, on the target as it is now. */
    double damage_per_second; /**< On average, and without those that strike once, such as mines. */
    int32_t first_shot;       /**< The earliest `next_shot`, or BWKB_NEVER. */
    int32_t detected;         /**< 1 if a detector is, or can be, in range, or if a spell shows
                                   a cloaked or burrowed target. */
    /** 1 if it is on high ground that no enemy we know of can see now. Attackers count all the
     *  same: an enemy that we do not know of may see it, and a shot gives its place away. Only
     *  bwkb_danger_now() sets it. */
    int32_t above_sight;
    uint32_t reserved; /**< Always 0. */
} bwkb_danger;

/** Flags of bwkb_attacker. */
enum {
    BWKB_ATTACKER_HIDDEN = 1,  /**< It is remembered, not in sight. */
    BWKB_ATTACKER_GUESSED = 2, /**< Its damage rests on a guess, such as an uncounted crew. */
    BWKB_ATTACKER_ONCE = 4,    /**< It dies as it strikes. */
    BWKB_ATTACKER_SPLASH = 8,  /**< Only the splash of its shots at others reaches the target. */
    BWKB_ATTACKER_UPHILL = 16  /**< It shoots from lower ground, and misses 120 shots of 256. */
};

typedef struct bwkb_attacker {
    uint32_t size;
    int32_t id, type;      /**< Both BWKB_UNSET for a spell such as a storm. */
    int32_t weapon;        /**< BWAPI's WeaponType id. */
    double damage;         /**< Of one attack, with all its hits, on the target as it is now. */
    int32_t x, y;          /**< Where it was last seen. */
    int32_t distance;      /**< From there to the target, edge to edge. */
    int32_t range;         /**< Without the margin. */
    int32_t cooldown;      /**< Frames between two attacks. */
    int32_t next_shot;     /**< The first frame, from now on, at which it can fire at the target. */
    uint32_t flags;        /**< BWKB_ATTACKER_ flags. */
    uint32_t reserved;     /**< Always 0. */
    double average_damage; /**< `damage`, allowing for the shots that miss uphill. */
} bwkb_attacker;

/** How a run past the enemy ends. */
typedef struct bwkb_run {
    uint32_t size;
    int32_t arrivals;    /**< How many reach the end alive. */
    double damage;       /**< The hit points and shields that the group loses. */
    int32_t frames;      /**< Until the last one has arrived or died. */
    int32_t attacks;     /**< The number of attacks on the group. */
    int32_t first_death; /**< Frames until the first one dies, or BWKB_NEVER. */
    int32_t hp, shields; /**< Of the arrival that has most left, rounded up; 0 if none arrives. */
    int32_t detected;    /**< 1 if a detector or a spell shows a cloaked or burrowed unit. */
    int32_t blocked;     /**< 1 if there is no way on foot. Nobody runs then, and none arrives. */
    uint32_t reserved;   /**< Always 0. */
} bwkb_run;

/** A unit type's figures with one player's upgrades, and without spells such as stim. A bunker
 *  and a carrier count as full. Where a type has no weapon, that weapon's figures are 0. */
typedef struct bwkb_stats {
    uint32_t size;
    int32_t armor;
    double speed; /**< Pixels a frame. 0 for a building, which is taken to have landed. */
    int32_t shield_armor;
    int32_t sight;
    int32_t detection;     /**< The range at which it detects, or 0. */
    int32_t min_range;     /**< It cannot hit a ground unit that is closer. */
    int32_t ground_weapon; /**< BWAPI's WeaponType id, or BWKB_UNSET. */
    int32_t ground_range;
    int32_t ground_damage;   /**< Of one attack with all its hits, before armour and size. */
    int32_t ground_hits;     /**< In one attack. Armour is taken off each. */
    int32_t ground_cooldown; /**< Frames between two attacks. */
    int32_t air_weapon, air_range, air_damage, air_hits, air_cooldown; /**< As for the ground. */
} bwkb_stats;

/** Each fills the first `size` bytes with defaults. Pass `sizeof *out`. */
BWKB_API void bwkb_grid_init(bwkb_grid *out, uint32_t size);
BWKB_API void bwkb_target_init(bwkb_target *out, uint32_t size);
BWKB_API void bwkb_danger_init(bwkb_danger *out, uint32_t size);
BWKB_API void bwkb_attacker_init(bwkb_attacker *out, uint32_t size);
BWKB_API void bwkb_run_init(bwkb_run *out, uint32_t size);
BWKB_API void bwkb_stats_init(bwkb_stats *out, uint32_t size);

/** Gives the figures of a unit type as `player` (BWKB_SELF or BWKB_ENEMY) has it. Our upgrades are
 *  those given to bwkb_set_own(). */
BWKB_API int32_t bwkb_stats_get(bwkb_stats *out, bwkb_game *game, int32_t player, int32_t type);

/** Gives the hit points that one attack by the unit type `attacker` of `player` takes from the
 *  other player's unit type `target`, once its shields are gone. It counts both players' upgrades
 *  and the target's size, and is 0 if the attacker cannot hit the target. */
BWKB_API int32_t bwkb_attack_damage(double *out, bwkb_game *game, int32_t player, int32_t attacker,
                                    int32_t target);

/** Finds the enemies that have the target in range now. A cloaked or burrowed target that is not
 *  detected is threatened only by splash and by what needs no detector, such as a storm. The cost
 *  is linear in the enemy's armed units: about a microsecond for 200. */
BWKB_API int32_t bwkb_danger_now(bwkb_danger *out, bwkb_game *game, const bwkb_target *target);

/** Finds the enemies that can have the target in range by `frame`, which is not in the past, if
 *  each has come at it at top speed since it was last seen: ground units by the shortest way on
 *  foot, or without terrain in a straight line. Units whose memory has faded count too, and a tank
 *  that has the time counts in the mode that hurts more. The cost is that of bwkb_danger_now(), and
 *  a search of the ground between the target and the enemies that have an obstacle in their way. */
BWKB_API int32_t bwkb_danger_by(bwkb_danger *out, bwkb_game *game, const bwkb_target *target,
                                int32_t frame);

/** Gives one of the attackers that the last bwkb_danger_now() or bwkb_danger_by() found, in the
 *  order in which they were first seen and with spells first, or BWKB_ENOTFOUND. Constant time. */
BWKB_API int32_t bwkb_attacker_at(bwkb_attacker *out, bwkb_game *game, int32_t index);

/** Plays out a run by `group` copies of the target, from its place through the `count` points of
 *  `xy`, at its top speed and in single file, `spacing` pixels apart. With terrain, a ground unit
 * goes around what it cannot walk on. Enemies stay where they are and fire at the foremost unit in
 *  range. Splash follows from the spacing, so `crowded` is not used. Returns BWKB_ELIMIT past
 *  BWKB_MAX_GROUP or BWKB_MAX_RUN_FRAMES, and BWKB_EINVAL for a type that cannot move. The cost
 *  grows with the frames spent near enemies, and with the length of the detours. */
BWKB_API int32_t bwkb_run_by(bwkb_run *out, bwkb_game *game, const bwkb_target *target,
                             const int32_t *xy, int32_t count, int32_t group, int32_t spacing);

#ifdef __cplusplus
}
#endif
#endif

/* Starting a game, telling it what happens, and ending it.
 *
 * The calls between start and end do no I/O, and allocate only while their tables grow. They
 * return BWKB_OK; BWKB_EINVAL for an unknown type or a value out of range; BWKB_ESTATE after the
 * end; BWKB_ELIMIT or BWKB_ENOMEM. The order of events within one frame does not matter, except
 * that a base comes before a look at it, and of two that contradict each other the later holds. */
#ifndef BWKB_GAME_H
#define BWKB_GAME_H

#include "bwkb/base.h"

#ifdef __cplusplus
extern "C" {
#endif

/** The most enemy units that one game can meet, and the most events that it can keep. */
#define BWKB_MAX_UNITS 50000
#define BWKB_MAX_EVENTS 1000000
/** The most bytes in the name of a player, map, decision, option, tactic or value. */
#define BWKB_MAX_NAME 1024

/** Flags of bwkb_start. */
enum {
    BWKB_GAME_UNSAVED = 1,    /**< bwkb_game_end() stores nothing. */
    BWKB_GAME_NO_HISTORY = 2, /**< Load no earlier games: every opponent is new. */
    BWKB_GAME_ORDERS = 4,     /**< The events are the enemy's whole build order, as a replay or a
                                   timing table gives it, and not what a scout saw. */
    BWKB_GAME_MOVES = 8, /**< A written trace also has each enemy in sight once a second. That takes
                             about 100 bytes of memory each time; none of it is stored. */
    BWKB_GAME_NO_PRIORS = 16 /**< Forecast plans and timings from the stored games alone. */
};

typedef struct bwkb_start {
    uint32_t size;
    uint32_t flags;                /**< BWKB_GAME_ flags; default 0. */
    int64_t time;                  /**< Unix seconds. Default 0, for now; BWKB_UNSET if unknown. */
    uint64_t seed;                 /**< Makes choices repeatable. Default 0, for a fresh seed. */
    const char *self, *enemy;      /**< The players' names, any bytes; default "". */
    const char *map;               /**< Default NULL. */
    const char *version;           /**< The bot's own version; default NULL. */
    const char *id;                /**< Two games of the same players with one id are the same
                                        game. It is stored as the report's `key`. Default NULL, for
                                        a fresh one. */
    int32_t self_race, enemy_race; /**< Default BWKB_UNKNOWN_RACE. */
    int32_t width, height;         /**< In tiles, at most 256. Default BWKB_UNSET, taken as 256. */
} bwkb_start;

/** Flags of a sighting. With none, the unit is finished, detected, real and at work. */
enum {
    BWKB_UNFINISHED = 1 << 0,
    BWKB_UNDETECTED = 1 << 1, /**< Its hit points and shields are then ignored. */
    BWKB_CLOAKED = 1 << 2,
    BWKB_BURROWED = 1 << 3,
    BWKB_STIMMED = 1 << 4,
    BWKB_HALLUCINATION = 1 << 5, /**< Also takes back what its earlier sightings proved. */
    BWKB_LIFTED = 1 << 6,
    BWKB_UNPOWERED = 1 << 7,
    BWKB_DISABLED = 1 << 8, /**< In lockdown, stasis or maelstrom. */
    BWKB_BLIND = 1 << 9,
    BWKB_BUSY = 1 << 10, /**< A building that is seen to train or research. */
    BWKB_ENSNARED = 1 << 11,
    BWKB_NEUTRAL = 1 << 12, /**< Nobody's building or egg. It only blocks the way until it dies. */
    BWKB_MAYBE_HALLUCINATION = 1 << 13 /**< No detector of ours is near it. This matters only in a
                                            game whose hallucinations need no original. */
};

/** An enemy unit, mineral field or geyser in sight. Numbers default to BWKB_UNSET. */
typedef struct bwkb_sighting {
    uint32_t size;
    int32_t id, type;            /**< BWAPI's unit id and UnitType id; both required. */
    int32_t x, y;                /**< The centre, in pixels: both or neither. */
    int32_t hp, shields, energy; /**< Whole points, as BWAPI gives them. */
    int32_t cooldown;            /**< Frames until its weapon can fire. */
    int32_t resources;           /**< What a mineral field, geyser or refinery holds. */
    uint32_t flags;              /**< Default 0. */
} bwkb_sighting;

/** Results, from our side. */
enum { BWKB_NO_RESULT = 0, BWKB_WIN = 1, BWKB_LOSS = 2, BWKB_DRAW = 3 };

/** What an event says, and the fields of bwkb_event that it uses. */
enum {
    BWKB_EVENT_SEE = 1,      /**< The fields of a sighting, with `amount` for its resources. */
    BWKB_EVENT_HIDE = 2,     /**< `id` left our sight. */
    BWKB_EVENT_DESTROY = 3,  /**< `id` died. */
    BWKB_EVENT_CAPTURE = 4,  /**< `id`, now of `type`, was taken by the player `amount`. */
    BWKB_EVENT_TECH = 5,     /**< The enemy used the tech `type`. */
    BWKB_EVENT_BULLET = 6,   /**< The enemy fired a bullet of `type`, perhaps at `x`, `y`. */
    BWKB_EVENT_UPGRADE = 7,  /**< The enemy has the upgrade `type` at level `amount`. */
    BWKB_EVENT_ORDER = 8,    /**< The enemy ordered `kind`, `type` (for an upgrade, level `amount`),
                                  perhaps at `x`, `y`. */
    BWKB_EVENT_BASE = 9,     /**< Base `id` has its depot's centre at `x`, `y`, the roles `flags`,
                                  the radius `amount`, and is `extra` by ground from our main. */
    BWKB_EVENT_SCOUT = 10,   /**< We have looked over base `id`: its depot's place, or with
                                  BWKB_SCOUT_WHOLE in `flags` all of it, perhaps bit by bit
                                  since the frame `amount`. */
    BWKB_EVENT_VACATE = 11,  /**< The place where `id` was last seen is empty. */
    BWKB_EVENT_OWN = 12,     /**< We have `amount` of `kind`, `type` (for an upgrade, that level)
                                  and `extra` more under way. */
    BWKB_EVENT_VALUE = 13,   /**< The bot set `name` to `value`. */
    BWKB_EVENT_CHOICE = 14,  /**< For the decision `name` we took `option`, perhaps out of
                                  `options` and with the chance `value`. */
    BWKB_EVENT_USE = 15,     /**< We started the tactic `name`. */
    BWKB_EVENT_EFFECT = 16,  /**< The tactic `name`, started at frame `amount`, gained `value`. */
    BWKB_EVENT_LABEL = 17,   /**< A data set says that the enemy played the plan `name`. */
    BWKB_EVENT_TERRAIN = 18, /**< Row `id` of the map, from the top, has the `amount` `tiles`. */
    BWKB_EVENT_CREW = 19     /**< `id`, such as a bunker, has a crew of `amount`. */
};

/** The terrain of 32 by 32 pixels. It has no `size`, and will not grow. */
typedef struct bwkb_tile {
    uint16_t walkable; /**< Bit `4 * y + x` is set if the 8-pixel cell at x, y is walkable. */
    uint8_t height;    /**< 0 low, 1 high, 2 very high: BWAPI's getGroundHeight() / 2. */
    uint8_t buildable; /**< 1 or 0, whatever stands there. */
} bwkb_tile;

/** One thing that a game is told. Numbers default to BWKB_UNSET, flags to 0, text to NULL. */
typedef struct bwkb_event {
    uint32_t size;
    int32_t what;  /**< A BWKB_EVENT_ value. */
    int32_t frame; /**< Default: the current frame. */
    int32_t id;
    int32_t kind, type; /**< `kind` is needed only where `what` leaves it open. */
    int32_t x, y;
    int32_t hp, shields, energy, cooldown;
    int32_t amount, extra;
    uint32_t flags;
    uint32_t reserved; /**< Padding; leave it 0. */
    double value;
    const char *name, *option;
    const char *options; /**< One a line. */
    const bwkb_tile *tiles;
} bwkb_event;

/** Each fills the first `size` bytes with defaults. Pass `sizeof *out`. */
BWKB_API void bwkb_start_init(bwkb_start *out, uint32_t size);
BWKB_API void bwkb_sighting_init(bwkb_sighting *out, uint32_t size);
BWKB_API void bwkb_event_init(bwkb_event *out, uint32_t size);

/** Starts a game at frame 0 and reads this opponent's history from the disk. On failure `*out` is
 *  NULL. Free the game with bwkb_game_free(). */
BWKB_API int32_t bwkb_game_start(bwkb_game **out, bwkb *kb, const bwkb_start *start);

/** Moves on to `frame`, which may skip frames but not go back. */
BWKB_API int32_t bwkb_frame_begin(bwkb_game *game, int32_t frame);

/** Records a unit in sight. A known id with a new type is a morph. Call it for every visible
 *  enemy unit in every frame, or only on changes: a unit stays in sight until bwkb_hide(). */
BWKB_API int32_t bwkb_see(bwkb_game *game, const bwkb_sighting *sighting);

/** Records `count` sightings in one call, which is much faster from another language. If one is
 *  refused, the others are still recorded, and the call gives the last failure. */
BWKB_API int32_t bwkb_see_many(bwkb_game *game, const bwkb_sighting *sightings, int32_t count);

/** Records that a unit left our sight. An id that was never seen is ignored. */
BWKB_API int32_t bwkb_hide(bwkb_game *game, int32_t id);

/** Records that a unit died or a mineral field ran out. An id that was never seen is ignored. */
BWKB_API int32_t bwkb_destroy(bwkb_game *game, int32_t id);

/** Records mind control or infestation `by` BWKB_ENEMY or BWKB_SELF. `type` is the unit's type
 *  afterwards; an infested command center may also go by its old one. Report every capture: a
 *  unit that is just seen may be taken for one that the enemy built. */
BWKB_API int32_t bwkb_capture(bwkb_game *game, int32_t id, int32_t type, int32_t by);

/** Records that the enemy used a tech, such as a spell that is seen on one of our units. */
BWKB_API int32_t bwkb_see_tech(bwkb_game *game, int32_t tech);

/** Records an enemy bullet. `x` and `y` may be BWKB_UNSET. */
BWKB_API int32_t bwkb_see_bullet(bwkb_game *game, int32_t bullet, int32_t x, int32_t y);

/** Records the level of an enemy upgrade. The highest level is kept, so 0 says nothing. */
BWKB_API int32_t bwkb_see_upgrade(bwkb_game *game, int32_t upgrade, int32_t level);

/** Records how many marines you have counted in a bunker, or interceptors with a carrier. Threats
 *  use that number until you give another; with BWKB_UNSET they take it to be full again. Returns
 *  BWKB_EINVAL for more than the unit can hold. An id that was never seen is ignored. */
BWKB_API int32_t bwkb_set_crew(bwkb_game *game, int32_t id, int32_t count);

/** Records how many of a unit type we have, finished and under way. For a tech `done` is 0 or 1,
 *  for an upgrade its level. Repeating the same numbers costs next to nothing. */
BWKB_API int32_t bwkb_set_own(bwkb_game *game, int32_t kind, int32_t type, int32_t done,
                              int32_t under_way);

/** Sets a number that rules can test by name. */
BWKB_API int32_t bwkb_set_value(bwkb_game *game, const char *name, double value);

/** Tells the game any event, after moving on to its frame. Traces and stored games are played
 *  through this call, and the ones above are short forms of it. */
BWKB_API int32_t bwkb_feed(bwkb_game *game, const bwkb_event *event);

/** Ends the game at the current frame and saves it in one transaction. Writes to the disk. Every
 *  question can still be asked afterwards. If saving fails, the call can be repeated.
 *  When a tournament stops a game, BWAPI reports a loss to both bots. So a loss at the frame limit,
 *  or after five minutes without a death, is saved without a result unless bwkb_set_own() left no
 *  building. */
BWKB_API int32_t bwkb_game_end(bwkb_game *game, int32_t result);

/** Frees the game without saving it. Accepts NULL. */
BWKB_API void bwkb_game_free(bwkb_game *game);

/** The current frame. */
BWKB_API int32_t bwkb_game_frame(const bwkb_game *game);

/** The result given to bwkb_game_end(), or BWKB_NO_RESULT. */
BWKB_API int32_t bwkb_game_result(const bwkb_game *game);

/** Gives what the game was started with, defaults filled in. Its text lives as long as the game. */
BWKB_API int32_t bwkb_game_info(bwkb_start *out, bwkb_game *game);

/** Gathers the events worth keeping, in order of frames: those that changed a conclusion, and each
 *  unit's last state. Played into a new game they give the same answers. Allocates; `*out_count`
 *  is the bound for bwkb_game_event_at() until the next event. */
BWKB_API int32_t bwkb_game_events(int32_t *out_count, bwkb_game *game);

/** Gives one of the events that bwkb_game_events() gathered, or BWKB_ENOTFOUND. Its text lives as
 *  long as the game. */
BWKB_API int32_t bwkb_game_event_at(bwkb_event *out, bwkb_game *game, int32_t index);

#ifdef __cplusplus
}
#endif
#endif

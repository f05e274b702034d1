/* What the enemy must have, by when, and why.
 *
 * Everything here but the hidden money is certain, given that captures are reported and that the
 * enemy owns each type that it shows. Counts leave out units that may be hallucinations. "Not
 * known" never means "absent". No call allocates or does I/O. The first question after new evidence
 * works out what follows from it, in a few microseconds. A conclusion is withdrawn only if its unit
 * turns out to be a hallucination; then all are drawn again. */
#ifndef BWKB_INFER_H
#define BWKB_INFER_H

#include "bwkb/game.h"

#ifdef __cplusplus
extern "C" {
#endif

/** How a thing is known. If several apply, seen wins over ordered, and ordered over inferred. */
enum {
    BWKB_NOT_KNOWN = 0,
    BWKB_INFERRED = 1,
    BWKB_ORDERED = 2, /**< A replay or a timing table holds the order, which may have failed. */
    BWKB_SEEN = 3
};

/** Why a thing is known. "The other" is the item in bwkb_known's `because_` fields. Later versions
 *  may add links, so go by its `depth` to tell whether a chain of reasons leads on. */
enum {
    BWKB_LINK_NONE = 0,
    BWKB_LINK_START = 1,    /**< The race starts with it. */
    BWKB_LINK_SIGHTING = 2, /**< It was seen, or seen in use. */
    BWKB_LINK_ORDER = 3,    /**< It was ordered. */
    BWKB_LINK_CAPTURED = 4, /**< It was captured, or seen and perhaps captured. */
    BWKB_LINK_MAKES = 5,    /**< It builds, trains or researches the other. */
    BWKB_LINK_BECOMES = 6,  /**< It morphs into the other. */
    BWKB_LINK_REQUIRED = 7, /**< The other requires it. */
    BWKB_LINK_GAS = 8,      /**< The other costs gas. */
    BWKB_LINK_POWER = 9,    /**< The other needs power. */
    BWKB_LINK_LEVEL = 10,   /**< It is the level below the other. */
    BWKB_LINK_CASTS = 11,   /**< It alone can use the other, a tech. */
    BWKB_LINK_SHOWN = 12,   /**< A sighting of the other, such as a bullet, shows it. */
    BWKB_LINK_STATE = 13,   /**< The other was seen in a state that takes it, such as cloaked. */
    BWKB_LINK_COPIED = 14,  /**< A hallucination of the other was seen. */
    BWKB_LINK_TOOK = 15     /**< The other cannot be theirs without it: it was captured. */
};

/** What is known of one unit type, tech or level of an upgrade. Frames that nothing bounds are
 *  BWKB_NEVER. */
typedef struct bwkb_known {
    uint32_t size;
    int32_t kind, type, level;
    int32_t status;         /**< BWKB_SEEN and the like. */
    int32_t first_seen;     /**< The frame of its first sighting. */
    int32_t known_at;       /**< The frame at which we came to know of it. */
    int32_t started_by;     /**< The latest frame at which the first can have been started. */
    int32_t done_by;        /**< The same for being finished. For an order, by the tables' time. */
    int32_t earliest_start; /**< Whatever is hidden, time and money allow no start before, */
    int32_t earliest_ready; /**< and no finish before this. Also given if it is not known. */
    int32_t had;            /**< They have started at least so many. A lair was a hatchery. */
    int32_t now, now_done;  /**< They have at least so many, and so many finished, unless some were
                                 lost or morphed out of our sight. A lair counts as a hatchery. */
    int32_t link;           /**< A BWKB_LINK_ value: the tightest reason for it. */
    int32_t because_kind, because_type, because_level; /**< BWKB_UNSET if the link names none. */
    int32_t depth;          /**< The links still to come: above 0, ask about the `because_` item
                                 for the next. At 0 this link ends the chain at an event. */
    int32_t evidence_frame; /**< The frame of the event at the end of the chain of reasons, */
    int32_t evidence_id;    /**< and its unit, or BWKB_UNSET. */
} bwkb_known;

/** One step towards a goal. Times are frames from now, with money, supply and builders to spare. */
typedef struct bwkb_step {
    uint32_t size;
    int32_t kind, type, level;
    int32_t count;         /**< How many are lacking: 2 templar for an archon. */
    int32_t under_way;     /**< 1 if it has been started, and so costs nothing more. */
    int32_t minerals, gas; /**< For all `count`. */
    int32_t start_in;      /**< When it can be started. */
    int32_t ready_in;      /**< When it is then finished. */
    int32_t lead;          /**< How long before the goal is due it has to be started. */
} bwkb_step;

/** What the enemy has earned and spent. Mined and spent are certain lower bounds. */
typedef struct bwkb_economy {
    uint32_t size;
    /** Seen missing from bases that only they have held, or needed for what they spent. */
    int32_t minerals_mined, gas_mined;
    /** On everything seen or inferred, less the refund for what they may have cancelled. */
    int32_t minerals_spent, gas_spent;
    /** An estimate of what they have banked, or spent out of our sight. It comes from the usual
     *  income of their race at this frame, with the bases and the spending that we know of. */
    int32_t minerals_hidden, gas_hidden;
} bwkb_economy;

/** Each fills the first `size` bytes with defaults. Pass `sizeof *out`. */
BWKB_API void bwkb_known_init(bwkb_known *out, uint32_t size);
BWKB_API void bwkb_economy_init(bwkb_economy *out, uint32_t size);
BWKB_API void bwkb_step_init(bwkb_step *out, uint32_t size);

/** The enemy's race: as given at the start, or as the first evidence settled it. Otherwise
 *  BWKB_UNKNOWN_RACE, also for BWKB_RANDOM. Constant time. */
BWKB_API int32_t bwkb_enemy_race(bwkb_game *game);

/** 1 if the enemy has certainly had or started this at some time (an upgrade at any level), else
 *  0, also for an id that is none. Constant time. */
BWKB_API int32_t bwkb_ever_had(bwkb_game *game, int32_t kind, int32_t type);

/** Like bwkb_ever_had(), but only if it was itself seen. */
BWKB_API int32_t bwkb_ever_seen(bwkb_game *game, int32_t kind, int32_t type);

/** How many the enemy has now, at least: bwkb_known's `now`, or an upgrade's level. 0 for an id
 *  that is none. Linear in the units of that type that were seen. */
BWKB_API int32_t bwkb_has_now(bwkb_game *game, int32_t kind, int32_t type);

/** Gives what is known of an item, which may be nothing but its earliest frames. `level` is 1
 *  except for upgrades. Returns BWKB_EINVAL for an id that is none. Costs as bwkb_has_now(). */
BWKB_API int32_t bwkb_known_get(bwkb_known *out, bwkb_game *game, int32_t kind, int32_t type,
                                int32_t level);

/** The number of items that are known. Each level of an upgrade is one. Linear in the tech tree. */
BWKB_API int32_t bwkb_known_count(bwkb_game *game);

/** Gives a known item, in order of kind, id and level, or BWKB_ENOTFOUND. Linear in the tech
 *  tree. */
BWKB_API int32_t bwkb_known_at(bwkb_known *out, bwkb_game *game, int32_t index);

/** Gives the latest frames at which the `n`th unit of a type, from 1, can have been started and
 *  finished, or BWKB_NEVER. Starting units count. Either output may be NULL. Returns BWKB_EINVAL
 *  for a bad `n` or type. Costs as bwkb_has_now(). */
BWKB_API int32_t bwkb_known_nth(int32_t *out_started_by, int32_t *out_done_by, bwkb_game *game,
                                int32_t type, int32_t n);

/** Gives an item's whole chain of reasons in English, such as "required by Protoss_Dragoon; seen
 *  at 4:10", or "not known". The words are for people and may change. They live until the next
 *  call on the handle. Fails as bwkb_known_get(). At worst linear in the events kept. */
BWKB_API int32_t bwkb_known_reason(const char **out, bwkb_game *game, int32_t kind, int32_t type,
                                   int32_t level);

/** A number that changes whenever an answer of this header about the enemy may have changed, but
 *  for the times of bwkb_missing(), which move with the frame. Constant time. */
BWKB_API int32_t bwkb_known_changes(bwkb_game *game);

/** Gives the enemy's economy. One pass over the map's resources, the tech tree and the units seen.
 */
BWKB_API int32_t bwkb_economy_get(bwkb_economy *out, bwkb_game *game);

/** A link as one word, such as "gas", or NULL for another value. Lives for ever. */
BWKB_API const char *bwkb_link_name(int32_t link);

/** "seen", "ordered", "inferred" or "unknown"; NULL for another value. Lives for ever. */
BWKB_API const char *bwkb_known_status_name(int32_t status);

/** Works out what `player` (BWKB_SELF or BWKB_ENEMY) lacks for an item, and gives the number of
 *  steps. The last step is the item itself; there are none if the player has it. For the enemy,
 *  what is not known counts as lacking. For us it goes by bwkb_set_own(). Returns BWKB_ENOTFOUND
 *  if the player cannot make it, and BWKB_EINVAL for a bad player or id. The steps last until the
 *  next call of this function. Linear in the tech tree. */
BWKB_API int32_t bwkb_missing(int32_t *out_count, bwkb_game *game, int32_t player, int32_t kind,
                              int32_t type, int32_t level);

/** Gives a step that the last bwkb_missing() found, in order of starts, or BWKB_ENOTFOUND.
 *  Constant time. */
BWKB_API int32_t bwkb_missing_at(bwkb_step *out, bwkb_game *game, int32_t index);

#ifdef __cplusplus
}
#endif
#endif

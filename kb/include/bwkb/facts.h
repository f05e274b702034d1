/* Names, ids and prices of the game's units, techs, upgrades, bullets and weapons. */
#ifndef BWKB_FACTS_H
#define BWKB_FACTS_H

#include "bwkb/base.h"

#ifdef __cplusplus
extern "C" {
#endif

/** A unit type, a tech, one level of an upgrade, a bullet type or a weapon. Prices and times are
 *  those of BWAPI's tables: one price buys two zerglings, and a larva's is a placeholder. */
typedef struct bwkb_item {
    uint32_t size;
    int32_t kind, type; /**< BWKB_UNIT and the like, and BWAPI's id. */
    int32_t level;      /**< 1, except for an upgrade's later levels. */
    int32_t max_level;  /**< 1, except for an upgrade with several levels. */
    int32_t race;       /**< BWKB_NO_RACE if it belongs to none. */
    int32_t minerals, gas;
    int32_t frames;                  /**< Time to build or research it. */
    int32_t supply;                  /**< Doubled, as in BWAPI: a marine takes 2. */
    int32_t building;                /**< 1 for a building. */
    int32_t tile_width, tile_height; /**< A unit type's footprint in tiles; otherwise 0. */
    const char *name;                /**< BWAPI's enum name; lives until bwkb_close(). */
} bwkb_item;

/** Fills the first `size` bytes with defaults. Pass `sizeof *out`. */
BWKB_API void bwkb_item_init(bwkb_item *out, uint32_t size);

/** Finds a name as BWAPI or players spell it: "Protoss_Cybernetics_Core", "cybernetics core",
 *  "core". `kinds` is one kind or several joined by `|`; units win over techs, then upgrades.
 *  A number after an upgrade gives its level. Returns BWKB_ENOTFOUND with a suggestion in the
 *  message. It searches, so look names up once and not every frame. */
BWKB_API int32_t bwkb_item_find(bwkb_item *out, bwkb *kb, int32_t kinds, const char *name);

/** Gives the item with this id and level (1 except for upgrades), or BWKB_ENOTFOUND.
 *  Constant time. */
BWKB_API int32_t bwkb_item_get(bwkb_item *out, bwkb *kb, int32_t kind, int32_t type, int32_t level);

/** The number of items, for bwkb_item_at(). */
BWKB_API int32_t bwkb_item_count(const bwkb *kb);

/** Gives the item at `index`, ordered by kind, id and level, or BWKB_ENOTFOUND. */
BWKB_API int32_t bwkb_item_at(bwkb_item *out, bwkb *kb, int32_t index);

/** BWAPI's enum name for an id, or NULL if there is none. Constant time. */
BWKB_API const char *bwkb_name(const bwkb *kb, int32_t kind, int32_t type);

/** "unit", "tech", "upgrade", "bullet" or "weapon"; NULL for another value. Lives for ever. */
BWKB_API const char *bwkb_kind_name(int32_t kind);

/** Finds a race by name or first letter, in any letter case; also "Random" and "Unknown".
 *  Returns BWKB_ENOTFOUND for anything else. */
BWKB_API int32_t bwkb_race_find(int32_t *out, bwkb *kb, const char *name);

/** The name of a race; "Unknown" for an id that is none. */
BWKB_API const char *bwkb_race_name(const bwkb *kb, int32_t race);

/** The game whose facts are loaded, such as "bw" or "sc2". A mod of Brood War is "bw". Lives until
 *  bwkb_close(). */
BWKB_API const char *bwkb_facts_name(const bwkb *kb);

/** The frames in a minute of that game's clock: 1440 in Brood War, and 1344 in StarCraft II. */
BWKB_API int32_t bwkb_frames_per_minute(const bwkb *kb);

/** Reads a time written as frames ("7920"), "m:ss" or "h:mm:ss". Returns BWKB_EINVAL for
 *  other text. */
BWKB_API int32_t bwkb_time_parse(int32_t *out_frame, bwkb *kb, const char *text);

#ifdef __cplusplus
}
#endif
#endif

/* The game as data. Engine code names no unit: it works on indexes into `items`. */
#ifndef KB_FACTS_FACTS_H
#define KB_FACTS_FACTS_H

#include "base/array.h"
#include "base/document.h"

enum { FACTS_MAX_ID = 4095, FACTS_MAX_LEVEL = 15, FACTS_MAX_ITEMS = 2048, FACTS_RACES = 6 };

enum { FACTS_NAME_SIZE = 32 };

/* BWAPI's flags of a unit type, as bits of unit_facts.traits. */
enum trait {
    TRAIT_BUILDING,
    TRAIT_ADDON,
    TRAIT_FLYING_BUILDING,
    TRAIT_FLYER,
    TRAIT_WORKER,
    TRAIT_RESOURCE_DEPOT,
    TRAIT_REFINERY,
    TRAIT_RESOURCE_CONTAINER,
    TRAIT_MINERAL_FIELD,
    TRAIT_DETECTOR,
    TRAIT_SPELLCASTER,
    TRAIT_ORGANIC,
    TRAIT_MECHANICAL,
    TRAIT_ROBOTIC,
    TRAIT_BURROWABLE,
    TRAIT_CLOAKABLE,
    TRAIT_PERMANENT_CLOAK,
    TRAIT_INVINCIBLE,
    TRAIT_TWO_IN_ONE_EGG,
    TRAIT_REGENERATES_HP,
    TRAIT_REQUIRES_PSI,
    TRAIT_REQUIRES_CREEP,
    TRAIT_PRODUCES_LARVA,
    TRAIT_CAN_PRODUCE,
    TRAIT_CAN_ATTACK,
    TRAIT_CAN_MOVE,
    TRAIT_SPELL,
    TRAIT_NEUTRAL,
    TRAIT_CRITTER,
    TRAIT_CAMPAIGN /* heroes, beacons, power-ups and special buildings: no melee game has them */
};

enum unit_size { UNIT_SIZE_INDEPENDENT, UNIT_SIZE_SMALL, UNIT_SIZE_MEDIUM, UNIT_SIZE_LARGE };
enum damage_type {
    DAMAGE_INDEPENDENT,
    DAMAGE_EXPLOSIVE,
    DAMAGE_CONCUSSIVE,
    DAMAGE_NORMAL,
    DAMAGE_IGNORE_ARMOR
};

struct item_list {
    const int32_t *at;
    int32_t count;
};

/* Fields that name another thing hold its item index, or NONE. */
struct unit_facts {
    uint32_t traits;
    int32_t supply, supply_provided; /* doubled */
    int32_t hp, shields, energy, armor, armor_upgrade;
    int32_t size; /* enum unit_size */
    int32_t left, up, right, down, tile_width, tile_height;
    double speed; /* pixels a frame */
    int32_t sight, seek;
    int32_t ground_weapon, ground_hits, air_weapon, air_hits;
    int32_t cloaking_tech;
    int32_t space, space_provided;
};

struct weapon_facts {
    int32_t damage, bonus, factor, cooldown, upgrade, tech;
    int32_t damage_type; /* enum damage_type */
    const char *explosion;
    int32_t min_range, max_range;
    int32_t splash[3]; /* inner, middle and outer radius */
    bool hits_air, hits_ground;
};

/* A unit type, a tech, one level of an upgrade, a bullet type or a weapon. The figures are
 * BWAPI's, placeholders included. An upgrade's levels follow each other in `items`. */
struct item {
    const char *name;
    int32_t kind, id, level, max_level, race;
    int32_t minerals, gas, frames, energy_cost;
    int32_t maker, maker_count; /* what builds or researches it; NONE for a tech that is free */
    struct item_list needs; /* required units and research besides the maker and the level below */
    struct item_list users; /* of a tech, an upgrade or a weapon */
    struct unit_facts unit; /* of a unit type; otherwise it has no traits */
    struct weapon_facts weapon; /* of a weapon */
};

struct race_facts {
    const char *name; /* NULL for an id that is no race */
    int32_t worker, depot, refinery, supply;
    struct item_list start; /* its starting units, one entry for each */
};

struct item_spelling {
    const char *key;
    int32_t item;
    int32_t rank; /* the lowest wins where spellings are alike */
};

struct facts {
    const char *name, *title;  /* of the game, such as "bw" and "Brood War" */
    bool is_brood_war;         /* or a mod of it: the facts have no section `game` */
    int32_t frames_per_minute; /* of the game's clock */
    char shipped_in[32];       /* the embedded folder with its rules, or "" for a user's file */
    struct item *items;        /* ordered by kind, id and level */
    int32_t count;
    int32_t unit_count; /* unit types come first, */
    int32_t tree_count; /* and with techs and upgrades they make up the tech tree */
    struct race_facts races[FACTS_RACES];
    uint64_t hash; /* of the files' text */
    int16_t by_id[5][FACTS_MAX_ID + 1];
    ARRAY(struct item_spelling) spellings;
    ARRAY(const struct node *) files;
    struct arena arena;
};

#define BROOD_WAR_NAME "bw"

/* Whether a game of this name comes with bwkb. */
INTERNAL bool facts_are_shipped(const char *name);

/* Loads a shipped game's facts by its name, Brood War's for NULL, or else a file. Call facts_free()
 * even on failure. */
INTERNAL int32_t facts_load(struct facts *facts, const char *path, struct error *error);
INTERNAL void facts_free(struct facts *facts);

/* Fails with BWKB_ENOTFOUND in another game. `what` is a thing such as "threats". */
INTERNAL int32_t facts_require_brood_war(const struct facts *facts, const char *what,
                                         struct error *error);

/* A top-level section, or NULL. Each part of the engine reads its own exceptions from one. */
INTERNAL const struct node *facts_section(const struct facts *facts, const char *name);

/* The item with this kind and BWAPI id (an upgrade's first level), or NONE. */
static inline int32_t facts_item(const struct facts *facts, int32_t kind, int32_t id)
{
    static const int8_t rows[] = {NONE, 0,    1,    NONE, 2,    NONE, NONE, NONE, 3,
                                  NONE, NONE, NONE, NONE, NONE, NONE, NONE, 4};
    if (kind < 0 || kind > BWKB_WEAPON || rows[kind] == NONE || id < 0 || id > FACTS_MAX_ID)
        return NONE;
    return facts->by_id[rows[kind]][id];
}

/* That level of `item`, which is a first level, or NONE. */
static inline int32_t facts_level(const struct facts *facts, int32_t item, int32_t level)
{
    bool exists = item != NONE && level >= 1 && level <= facts->items[item].max_level;
    return exists ? item + level - 1 : NONE;
}

static inline bool item_is(const struct item *item, enum trait trait)
{
    return (item->unit.traits >> trait) & 1U;
}

static inline bool item_list_has(struct item_list list, int32_t item)
{
    for (int32_t i = 0; i < list.count; i++) {
        if (list.at[i] == item)
            return true;
    }
    return false;
}

/* Finds a name of one of `kinds`, or fails with BWKB_ENOTFOUND and a suggestion. A number after an
 * upgrade's name gives that level: "Zerg Carapace 2". */
INTERNAL int32_t facts_find(int32_t *item, const struct facts *facts, int32_t kinds,
                            const char *name, struct error *error);
/* The same for a node, blaming its place; NULL leaves the default. */
INTERNAL int32_t facts_node_item(int32_t *item, const struct facts *facts, int32_t kinds,
                                 const struct node *node, struct error *error);
/* The same for one name or a list of them, which lives in `arena`. */
INTERNAL int32_t facts_node_items(struct item_list *list, struct arena *arena,
                                  const struct facts *facts, int32_t kinds, const struct node *node,
                                  struct error *error);

/* Reads frames, or m:ss by the game's clock. NULL leaves the default. */
INTERNAL int32_t facts_node_frame(int32_t *out, const struct facts *facts, const struct node *node,
                                  struct error *error);

INTERNAL int32_t facts_find_race(int32_t *race, const struct facts *facts, const char *name,
                                 struct error *error);
/* The same for a node, blaming its place, and only for a race that can be played. */
INTERNAL int32_t facts_node_race(int32_t *race, const struct facts *facts, const struct node *node,
                                 struct error *error);
INTERNAL const char *facts_race_name(const struct facts *facts, int32_t race);

/* Whether `race` is one that can be played, unlike Random, None and Unknown. */
static inline bool facts_is_race(const struct facts *facts, int32_t race)
{
    return race >= 0 && race < FACTS_RACES && facts->races[race].name;
}

#endif

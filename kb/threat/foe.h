/* What one enemy unit or spell can do at a given frame. */
#ifndef KB_THREAT_FOE_H
#define KB_THREAT_FOE_H

#include "bwkb/threat.h"
#include "facts/distance.h"
#include "map/bases.h"
#include "threat/upgrades.h"

enum { SPLASH_RINGS = 3, FOE_MAX_SPELLS = 32, LAYER_COUNT = BWKB_LAYER_STATIC_AIR + 1 };

struct attack {
    int32_t weapon; /* an item, or NONE */
    int32_t damage; /* of one hit */
    int32_t hits;   /* by one of the crew */
    int32_t range, min_range, cooldown;
    int32_t splash[SPLASH_RINGS]; /* radii of full, half and quarter damage; NONE for no ring */
};

enum foe_kind {
    FOE_ABSENT, /* it is gone, unarmed, or its place is not known */
    FOE_UNIT,
    FOE_TRAP, /* it strikes walkers within its box, cloaked or not */
    FOE_SPELL
};

struct foe {
    int32_t x, y;
    int32_t valid_until; /* the frame at which time alone changes one of the other fields */
    enum foe_kind kind;
    bool in_sight;
    bool in_stance;     /* it is burrowed or not, as its weapon needs */
    bool is_static;     /* it cannot move while it can fire */
    bool counts;        /* it is thought to be at its place, and at work */
    struct box extent;  /* around its centre */
    int32_t works_from; /* the first frame at which it can be at work */
    int32_t ends_at;
    int32_t crew;
    int32_t detection; /* a range, or NONE */
    struct attack attacks[ALTITUDE_COUNT];
};

struct cast_spell {
    int32_t kind, x, y, ends_at;
};

/* All that foes follow from. A foe's index is that of a spell, or FOE_MAX_SPELLS plus a slot. */
struct foe_sources {
    const struct combat *combat;
    const struct memory *memory;
    const struct bases *bases; /* for their ground */
    struct upgrades upgrades;  /* the enemy's */
    struct cast_spell spells[FOE_MAX_SPELLS];
};

static inline int32_t foe_count(const struct foe_sources *sources)
{
    return FOE_MAX_SPELLS + sources->memory->units.count;
}

/* NULL for a spell. */
static inline const struct unit *foe_unit(const struct foe_sources *sources, int32_t index)
{
    return index < FOE_MAX_SPELLS ? NULL : &sources->memory->units.at[index - FOE_MAX_SPELLS];
}

static inline struct box box_moved(struct box box, int32_t x, int32_t y)
{
    return (struct box){box.left + x, box.top + y, box.right + x, box.bottom + y};
}

static inline struct box foe_box(const struct foe *foe)
{
    return box_moved(foe->extent, foe->x, foe->y);
}

/* No distance between the boxes is less; below 0 if they overlap. */
static inline int32_t widest_gap(struct box a, struct box b)
{
    return max32(max32(a.left - b.right, b.left - a.right),
                 max32(a.top - b.bottom, b.top - a.bottom));
}

static inline bool attack_splashes(const struct attack *attack)
{
    return attack->splash[SPLASH_RINGS - 1] != NONE;
}

/* `haste` is above 0 for stim and the like, and below for ensnare alone. */
INTERNAL struct attack attack_with(const struct upgrades *upgrades, const struct arms *arms,
                                   int32_t haste);

/* NONE for a type that is no detector. */
INTERNAL int32_t detection_range(const struct combat *combat, const struct upgrades *upgrades,
                                 int32_t item);

INTERNAL void foe_describe(struct foe *foe, const struct foe_sources *sources, int32_t index,
                           int32_t frame);

/* The same for a unit as if it had the type `item`. */
INTERNAL void foe_describe_as(struct foe *foe, const struct foe_sources *sources,
                              const struct unit *unit, int32_t item, int32_t frame);

/* The first frame from `now` on at which its weapon has cooled down. */
INTERNAL int32_t foe_loaded_at(const struct foe_sources *sources, int32_t index, int32_t now);

#endif

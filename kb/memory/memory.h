/* Every enemy unit and resource that was ever seen, as it was last seen. */
#ifndef KB_MEMORY_MEMORY_H
#define KB_MEMORY_MEMORY_H

#include "bwkb/game.h"
#include "facts/facts.h"

enum presence {
    PRESENCE_VISIBLE,
    PRESENCE_HIDDEN,
    PRESENCE_MOVED, /* alive for all we know, but its last place was seen empty */
    PRESENCE_DESTROYED,
    PRESENCE_TAKEN,   /* we captured it */
    PRESENCE_VANISHED /* it expired, or cannot move and its place was seen empty */
};

/* Numbers that were never given are BWKB_UNSET. */
struct unit {
    int32_t id;
    int32_t type; /* an item */
    int32_t x, y, hp, shields, energy, cooldown, resources, crew;
    uint32_t flags; /* of the last sighting */
    int32_t first_seen, last_seen;
    int32_t type_since;    /* when it was first seen as this type */
    int32_t vitals_at;     /* when hit points and shields were last read, or BWKB_UNSET */
    uint32_t vitals_flags; /* of that sighting */
    int32_t kept_at;       /* the frame of its last sighting that the journal kept */
    int32_t told_at;       /* and of the last that the modules were told of */
    int32_t changed_at;    /* when `presence` last changed */
    int32_t left_at;       /* when it was last reported as anything but visible, or NONE */
    int32_t next_living, previous_living; /* slot + 1, or 0 at the list's end */
    enum presence presence, left_as;
    bool captured;   /* the enemy took it from us */
    bool lost_owner; /* since it was last seen, as an interceptor may have lost its carrier */
};

/* A unit keeps its slot in `units` for the whole game. An id that returns in a later frame than
 * its death gets a new slot. */
struct memory {
    const struct facts *facts;
    const struct aging *aging;
    ARRAY(struct unit) units;
    ARRAY(int32_t) slots_by_id;        /* a hash table of slot + 1 */
    int32_t first_living, last_living; /* slot + 1 of the units that exist, in order of slots */
    int32_t expected_units; /* to make room for at once; other tables follow `units.capacity` */
    int32_t changes;        /* counts changes of type, flags or existence */
};

/* For a loop over the units that exist, which may make the present one vanish. */
#define EACH_LIVING(memory, slot)                                                                  \
    int32_t slot = (memory)->first_living - 1;                                                     \
    (slot) != NONE;                                                                                \
    (slot) = (memory)->units.at[slot].next_living - 1

static inline bool unit_exists(const struct unit *unit)
{
    return unit->presence <= PRESENCE_MOVED;
}

/* Whether it exists and is no mineral field or bare geyser. */
static inline bool unit_is_enemy(const struct memory *memory, const struct unit *unit)
{
    const struct item *type = &memory->facts->items[unit->type];
    bool is_resource = item_is(type, TRAIT_RESOURCE_CONTAINER) && !item_is(type, TRAIT_REFINERY);
    return unit_exists(unit) && !is_resource;
}

/* Whether it is the enemy's and still counts as its type. A building that cannot fly and has left
 * its place does not: it is an add-on that stands alone, or has turned back into its builder.
 * Nor does a unit that has probably died with its owner. */
static inline bool unit_counts(const struct memory *memory, const struct unit *unit)
{
    const struct item *type = &memory->facts->items[unit->type];
    bool can_move = !item_is(type, TRAIT_BUILDING) || item_is(type, TRAIT_FLYING_BUILDING);
    return unit_is_enemy(memory, unit) &&
           (unit->presence != PRESENCE_MOVED || (can_move && !unit->lost_owner));
}

/* Whether it is finished and real, takes supply and is no worker. */
static inline bool unit_is_army(const struct memory *memory, const struct unit *unit)
{
    const struct item *type = &memory->facts->items[unit->type];
    return type->unit.supply && !item_is(type, TRAIT_WORKER) &&
           !(unit->flags & (BWKB_UNFINISHED | BWKB_HALLUCINATION));
}

/* Takes all of a sighting but its id and type. */
static ALWAYS_INLINED void unit_note_sighting(struct unit *unit, const bwkb_event *sighting)
{
    unit->flags = sighting->flags;
    unit->last_seen = sighting->frame;
    unit->cooldown = sighting->cooldown;
    if (sighting->x != BWKB_UNSET) {
        unit->x = sighting->x;
        unit->y = sighting->y;
    }
    if (sighting->amount != BWKB_UNSET)
        unit->resources = sighting->amount;
    bool has_vitals = sighting->hp != BWKB_UNSET || sighting->shields != BWKB_UNSET ||
                      sighting->energy != BWKB_UNSET;
    if (!has_vitals || (sighting->flags & BWKB_UNDETECTED))
        return;
    unit->hp = sighting->hp == BWKB_UNSET ? unit->hp : sighting->hp;
    unit->shields = sighting->shields == BWKB_UNSET ? unit->shields : sighting->shields;
    unit->energy = sighting->energy == BWKB_UNSET ? unit->energy : sighting->energy;
    unit->vitals_at = sighting->frame;
    unit->vitals_flags = sighting->flags;
}

/* The newest slot with this id, or NONE. */
INTERNAL int32_t memory_find(const struct memory *memory, int32_t id);

/* Makes room for one more unit, so that memory_apply() cannot fail. */
INTERNAL int32_t memory_reserve(struct memory *memory, struct error *error);

/* The slot that an event about a unit will go to: `units.count` for a new unit, or NONE if the
 * event is about an unknown id and is to be ignored. */
static inline int32_t memory_slot_for(const struct memory *memory, const bwkb_event *event)
{
    int32_t slot = memory_find(memory, event->id);
    const struct unit *unit = slot == NONE ? NULL : &memory->units.at[slot];
    if (unit && (unit->presence != PRESENCE_DESTROYED || unit->changed_at == event->frame))
        return slot;
    bool shows_a_unit = event->what == BWKB_EVENT_SEE || event->what == BWKB_EVENT_CAPTURE;
    return shows_a_unit ? memory->units.count : NONE;
}

/* Applies a see, hide, destroy, capture or vacate event, whose type is `item`. Gives whether it
 * changed the unit's type, flags or existence. */
INTERNAL bool memory_apply(struct memory *memory, int32_t slot, const bwkb_event *event,
                           int32_t item);

/* Marks a unit as gone although no event says so. */
INTERNAL void memory_vanish(struct memory *memory, int32_t slot, int32_t frame);

/* Marks a unit whose owner may have died. It stops counting, but is not known to be gone. */
INTERNAL void memory_lose_owner(struct memory *memory, int32_t slot, int32_t frame);

INTERNAL void memory_free(struct memory *memory);

#endif

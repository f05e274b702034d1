#include "memory/memory.h"

#include <stdlib.h>
#include <string.h>

#include "memory/aging.h"

/* The table's size is a power of two, and it is never more than half full. */
static int32_t *cell_for_id(const struct memory *memory, int32_t id)
{
    uint32_t mask = (uint32_t)memory->slots_by_id.capacity - 1;
    uint64_t hash = (uint32_t)id * 2654435761U; /* Its top bits spread a run of ids most evenly. */
    for (uint32_t at = (uint32_t)(hash * (mask + 1) >> 32);; at++) {
        int32_t *cell = &memory->slots_by_id.at[at & mask];
        if (!*cell || memory->units.at[*cell - 1].id == id)
            return cell;
    }
}

int32_t memory_find(const struct memory *memory, int32_t id)
{
    return memory->units.count ? *cell_for_id(memory, id) - 1 : NONE;
}

int32_t memory_reserve(struct memory *memory, struct error *error)
{
    enum { USUAL_UNITS = 1024 };
    if (memory->units.count >= BWKB_MAX_UNITS)
        return FAIL(error, BWKB_ELIMIT, "more than the limit of %d units", BWKB_MAX_UNITS);
    int32_t old_cells = memory->slots_by_id.capacity;
    if (!ARRAY_RESERVE(memory->units, max32(memory->units.count + 1,
                                            max32(memory->expected_units, USUAL_UNITS))) ||
        !ARRAY_RESERVE(memory->slots_by_id, 2 * memory->units.capacity))
        return FAIL_MEMORY(error);
    if (memory->slots_by_id.capacity != old_cells) {
        memset(memory->slots_by_id.at, 0, (size_t)old_cells * sizeof *memory->slots_by_id.at);
        for (int32_t slot = 0; slot < memory->units.count; slot++)
            *cell_for_id(memory, memory->units.at[slot].id) = slot + 1;
    }
    return BWKB_OK;
}

/* Adds a unit to the list of the living or takes it out, if that has changed. */
static void update_living(struct memory *memory, int32_t slot, bool existed)
{
    struct unit *units = memory->units.at;
    struct unit *unit = &units[slot];
    bool exists = unit_exists(unit);
    if (exists == existed)
        return;
    if (exists) {
        unit->next_living = 0;
        unit->previous_living = memory->last_living;
        while (unit->previous_living > slot) {
            unit->next_living = unit->previous_living;
            unit->previous_living = units[unit->previous_living - 1].previous_living;
        }
    }
    int32_t previous = unit->previous_living;
    int32_t next = unit->next_living;
    *(previous ? &units[previous - 1].next_living : &memory->first_living) =
        exists ? slot + 1 : next;
    *(next ? &units[next - 1].previous_living : &memory->last_living) =
        exists ? slot + 1 : previous;
}

static void add_unit(struct memory *memory, const bwkb_event *event, int32_t item)
{
    memory->units.at[memory->units.count] = (struct unit){
        .id = event->id,
        .type = item,
        .x = BWKB_UNSET,
        .y = BWKB_UNSET,
        .hp = BWKB_UNSET,
        .shields = BWKB_UNSET,
        .energy = BWKB_UNSET,
        .cooldown = BWKB_UNSET,
        .resources = BWKB_UNSET,
        .crew = BWKB_UNSET,
        .first_seen = event->frame,
        .last_seen = event->frame,
        .type_since = event->frame,
        .vitals_at = BWKB_UNSET,
        .changed_at = event->frame,
        .left_at = NONE,
    };
    *cell_for_id(memory, event->id) = ++memory->units.count;
}

/* Within one frame the stronger presence stands, so that the order of events does not matter. */
static void set_presence(struct unit *unit, enum presence presence, int32_t frame)
{
    static const int8_t strength[] = {
        [PRESENCE_VISIBLE] = 0,  [PRESENCE_HIDDEN] = 1, [PRESENCE_MOVED] = 2,
        [PRESENCE_VANISHED] = 3, [PRESENCE_TAKEN] = 4,  [PRESENCE_DESTROYED] = 5};
    if (presence != PRESENCE_VISIBLE &&
        (unit->left_at < frame || strength[presence] > strength[unit->left_as])) {
        unit->left_at = frame;
        unit->left_as = presence;
    }
    bool seen_again = presence == PRESENCE_VISIBLE && unit->changed_at < frame;
    if (seen_again && unit->left_at == frame) { /* It has come and gone again. */
        unit->presence = unit->left_as;
        unit->changed_at = frame;
    } else if (presence != unit->presence &&
               (seen_again || strength[presence] > strength[unit->presence])) {
        unit->presence = presence;
        unit->changed_at = frame;
    }
}

static void change_type(struct unit *unit, int32_t item, int32_t frame)
{
    if (unit->type == item)
        return;
    unit->type = item;
    unit->type_since = frame;
    unit->hp = unit->shields = unit->energy = unit->crew = unit->vitals_at = BWKB_UNSET;
}

static void apply_sighting(struct unit *unit, const bwkb_event *event, int32_t item)
{
    change_type(unit, item, event->frame);
    set_presence(unit, PRESENCE_VISIBLE, event->frame);
    unit->lost_owner = false;
    unit_note_sighting(unit, event);
}

static void apply_capture(struct unit *unit, const bwkb_event *event, int32_t item)
{
    if (event->amount == BWKB_SELF) {
        set_presence(unit, PRESENCE_TAKEN, event->frame);
        return;
    }
    change_type(unit, item, event->frame);
    set_presence(unit, PRESENCE_VISIBLE, event->frame);
    unit->last_seen = event->frame;
    unit->captured = true;
}

/* An add-on is nobody's while it stands alone, and theirs again once a building lands beside it. */
static bool may_live_on(const struct memory *memory, const struct unit *unit)
{
    const struct item *type = &memory->facts->items[unit->type];
    if (item_is(type, TRAIT_RESOURCE_CONTAINER) || item_is(type, TRAIT_SPELL))
        return false;
    if (!item_is(type, TRAIT_BUILDING) || item_is(type, TRAIT_FLYING_BUILDING) ||
        item_is(type, TRAIT_ADDON))
        return true;
    return (unit->flags & BWKB_UNFINISHED) && memory->aging->types[unit->type].was_worker;
}

bool memory_apply(struct memory *memory, int32_t slot, const bwkb_event *event, int32_t item)
{
    bool is_new = slot == memory->units.count;
    if (is_new)
        add_unit(memory, event, item);
    struct unit *unit = &memory->units.at[slot];
    int32_t old_type = unit->type;
    uint32_t old_flags = unit->flags;
    enum presence old_presence = unit->presence;
    if (event->what == BWKB_EVENT_SEE)
        apply_sighting(unit, event, item);
    else if (event->what == BWKB_EVENT_CAPTURE)
        apply_capture(unit, event, item);
    else if (event->what == BWKB_EVENT_HIDE)
        set_presence(unit, PRESENCE_HIDDEN, event->frame);
    else if (event->what == BWKB_EVENT_DESTROY)
        set_presence(unit, PRESENCE_DESTROYED, event->frame);
    else if (may_live_on(memory, unit))
        set_presence(unit, PRESENCE_MOVED, event->frame);
    else
        set_presence(unit, PRESENCE_VANISHED, event->frame);
    update_living(memory, slot, !is_new && old_presence <= PRESENCE_MOVED);
    bool only_sight_changed = old_presence <= PRESENCE_HIDDEN && unit->presence <= PRESENCE_HIDDEN;
    bool changed = is_new || event->what == BWKB_EVENT_CAPTURE || old_type != unit->type ||
                   old_flags != unit->flags ||
                   (old_presence != unit->presence && !only_sight_changed);
    memory->changes += changed;
    return changed;
}

void memory_vanish(struct memory *memory, int32_t slot, int32_t frame)
{
    bool existed = unit_exists(&memory->units.at[slot]);
    set_presence(&memory->units.at[slot], PRESENCE_VANISHED, frame);
    update_living(memory, slot, existed);
    memory->changes++;
}

void memory_lose_owner(struct memory *memory, int32_t slot, int32_t frame)
{
    set_presence(&memory->units.at[slot], PRESENCE_MOVED, frame);
    memory->units.at[slot].lost_owner = true;
    memory->changes++;
}

void memory_free(struct memory *memory)
{
    free(memory->units.at);
    free(memory->slots_by_id.at);
}

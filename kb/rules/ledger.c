#include "rules/ledger.h"

#include <stdlib.h>
#include <string.h>

#include "rules/travel.h"

/* The most types that one unit counts as at a time. */
enum { LEDGER_MOST_KINDRED = 8 };

bool ledger_init(struct ledger *ledger, const struct memory *memory, const struct bases *bases,
                 struct inference *inference)
{
    *ledger =
        (struct ledger){.memory = memory, .bases = bases, .inference = inference, .our_main = NONE};
    for (int32_t i = 0; i < BWKB_MAX_BASES; i++)
        ledger->whole_looks[i] = ledger->depot_looks[i] = (struct looks){NONE, NONE};
    ledger->first_of_item = calloc((size_t)memory->facts->count, sizeof *ledger->first_of_item);
    ledger->last_of_item = calloc((size_t)memory->facts->count, sizeof *ledger->last_of_item);
    ledger->cell_places = calloc(LEDGER_CELLS, sizeof *ledger->cell_places);
    return ledger->first_of_item && ledger->last_of_item && ledger->cell_places;
}

bool ledger_reserve(struct ledger *ledger, const bwkb_event *event)
{
    /* The sighting after a capture can be routine, and then nothing is reserved for it. */
    bool shows_a_unit = event->what == BWKB_EVENT_SEE || event->what == BWKB_EVENT_CAPTURE;
    if (!shows_a_unit && event->what != BWKB_EVENT_ORDER)
        return true;
    int32_t least = shows_a_unit ? ledger->memory->units.capacity : 0;
    return ARRAY_RESERVE(ledger->first_of_slot, ledger->memory->units.capacity) &&
           ARRAY_RESERVE(ledger->is_fake, ledger->memory->units.capacity) &&
           ARRAY_RESERVE(ledger->entries,
                         max32(ledger->entries.count + LEDGER_MOST_KINDRED, least));
}

void ledger_free(struct ledger *ledger)
{
    free(ledger->entries.at);
    free(ledger->first_of_slot.at);
    free(ledger->is_fake.at);
    free(ledger->first_of_item);
    free(ledger->last_of_item);
    free((void *)ledger->cell_places);
}

static const struct item *entry_type(const struct ledger *ledger, const struct entry *entry)
{
    return &ledger->memory->facts->items[entry->item];
}

/* Units that move are placed by the cell that they are in, which costs one look-up a sighting. */
static uint32_t entry_places_at(struct ledger *ledger, const struct entry *entry, int32_t x,
                                int32_t y)
{
    if (item_is(entry_type(ledger, entry), TRAIT_BUILDING))
        return places_at(ledger->bases, x, y);
    uint16_t *cell = &ledger->cell_places[y / LEDGER_CELL][x / LEDGER_CELL];
    if (!*cell)
        *cell = (uint16_t)(1 + places_at(ledger->bases, x - x % LEDGER_CELL + LEDGER_CELL / 2,
                                         y - y % LEDGER_CELL + LEDGER_CELL / 2));
    return *cell - 1U;
}

static void enter_places(struct entry *entry, uint32_t places)
{
    entry->places = places;
    for (int32_t place = 0; places; place++, places >>= 1) {
        if (places & 1U)
            entry->entered[place] = min32(entry->entered[place], entry->placed_at);
    }
}

static int32_t last_look_before(const struct looks *looks, int32_t frame)
{
    return looks->last < frame ? looks->last : looks->previous;
}

static bool place_entry(struct ledger *ledger, struct entry *entry, const bwkb_event *event)
{
    const struct item *type = entry_type(ledger, entry);
    bool is_building = item_is(type, TRAIT_BUILDING);
    bool placed = entry->x != BWKB_UNSET;
    /* A depot that lands takes that base, as if it had been started there. */
    entry->flew_in |=
        !placed && (event->flags & BWKB_LIFTED) && !item_is(type, TRAIT_RESOURCE_DEPOT);
    if (event->x == BWKB_UNSET || (is_building && (placed || (event->flags & BWKB_LIFTED))))
        return false;
    uint32_t places = entry_places_at(ledger, entry, event->x, event->y);
    if (placed && places == entry->places)
        return false;
    entry->x = event->x;
    entry->y = event->y;
    entry->placed_at = event->frame;
    enter_places(entry, places);
    int32_t base = is_building ? bases_holding(ledger->bases, event->x, event->y) : NONE;
    if (base != NONE) {
        bool is_depot = item_is(type, TRAIT_RESOURCE_DEPOT) && !(places >> PLACE_ENEMY_MAIN & 1U);
        const struct looks *looks = is_depot ? ledger->depot_looks : ledger->whole_looks;
        entry->started_after = last_look_before(&looks[base], entry->met_at);
    }
    return true;
}

/* Rounded up to a second, so that a unit's every step is not an event worth keeping. */
static bool hasten_arrival(const struct ledger *ledger, struct entry *entry,
                           const bwkb_event *event)
{
    const struct item *type = entry_type(ledger, entry);
    if (event->frame >= entry->arrives_by || type->unit.speed <= 0 ||
        item_is(type, TRAIT_BUILDING) || (event->flags & BWKB_UNFINISHED))
        return false;
    int32_t arrival = event->frame + LEDGER_CROSSING;
    if (ledger->our_main != NONE && entry->x != BWKB_UNSET) {
        if (event->x == BWKB_UNSET)
            return false;
        int32_t travel = travel_from(ledger->bases, type, event->x, event->y, ledger->our_main);
        if (travel == BWKB_NEVER)
            return false;
        arrival = event->frame + travel;
        arrival +=
            (BWKB_FRAMES_PER_SECOND - arrival % BWKB_FRAMES_PER_SECOND) % BWKB_FRAMES_PER_SECOND;
    }
    if (arrival >= entry->arrives_by)
        return false;
    entry->arrives_by = arrival;
    return true;
}

static bool is_morph(const struct ledger *ledger, int32_t item)
{
    const struct item *items = ledger->memory->facts->items;
    return items[item].maker != NONE && item_is(&items[items[item].maker], TRAIT_BUILDING) &&
           !item_is(&items[item], TRAIT_ADDON);
}

static bool note_progress(const struct ledger *ledger, struct entry *entry, const bwkb_event *event)
{
    entry->rising = event->flags & BWKB_UNFINISHED;
    /* A morph keeps the hit points of what it comes from, so they do not tell its progress. */
    bool is_news = entry->rising && !entry->shows_age && event->hp != BWKB_UNSET &&
                   !is_morph(ledger, entry->item);
    entry->shows_age |= is_news;
    return is_news;
}

static struct entry *add_entry(struct ledger *ledger, int32_t item, int32_t slot, int32_t frame)
{
    struct entry *entry = &ledger->entries.at[ledger->entries.count++];
    *entry = (struct entry){.item = item,
                            .slot = slot,
                            .met_at = frame,
                            .x = BWKB_UNSET,
                            .y = BWKB_UNSET,
                            .started_after = NONE,
                            .arrives_by = BWKB_NEVER};
    for (int32_t place = 0; place < PLACE_COUNT; place++)
        entry->entered[place] = BWKB_NEVER;
    struct entry *last = ledger_entry(ledger, ledger->last_of_item[item]);
    *(last ? &last->next_of_item : &ledger->first_of_item[item]) = ledger->entries.count;
    ledger->last_of_item[item] = ledger->entries.count;
    return entry;
}

static bool has_been_a_building(const struct ledger *ledger, int32_t slot)
{
    const struct entry *entry = ledger_entry(ledger, ledger->first_of_slot.at[slot]);
    while (entry && !item_is(entry_type(ledger, entry), TRAIT_BUILDING))
        entry = ledger_entry(ledger, entry->next_of_slot);
    return entry != NULL;
}

/* Moves the unit's entry for `item` to the front of its chain, adding one if there is none. */
static void raise_entry(struct ledger *ledger, int32_t slot, int32_t item, int32_t frame)
{
    int32_t *first = &ledger->first_of_slot.at[slot];
    int32_t *link = first;
    while (*link && ledger_entry(ledger, *link)->item != item)
        link = &ledger_entry(ledger, *link)->next_of_slot;
    struct entry *entry = ledger_entry(ledger, *link);
    if (entry) {
        *link = entry->next_of_slot;
    } else {
        entry = add_entry(ledger, item, slot, frame);
        if (item_is(entry_type(ledger, entry), TRAIT_BUILDING) &&
            !has_been_a_building(ledger, slot)) {
            entry->next_building = ledger->first_building;
            ledger->first_building = ledger->entries.count;
        }
    }
    entry->next_of_slot = *first;
    *first = (int32_t)(entry - ledger->entries.at) + 1;
}

static void raise_kindred(struct ledger *ledger, int32_t slot, int32_t item, int32_t frame)
{
    int32_t kindred[LEDGER_MOST_KINDRED];
    int32_t count = 0;
    for (; item != NONE && count < LEDGER_MOST_KINDRED; count++) {
        kindred[count] = item;
        item = infer_counts_as(ledger->inference, item);
    }
    while (count > 0)
        raise_entry(ledger, slot, kindred[--count], frame);
}

static void unlink_from_item(struct ledger *ledger, const struct entry *entry)
{
    int32_t previous = 0;
    int32_t *link = &ledger->first_of_item[entry->item];
    while (ledger_entry(ledger, *link) != entry) {
        previous = *link;
        link = &ledger->entries.at[previous - 1].next_of_item;
    }
    *link = entry->next_of_item;
    if (!*link)
        ledger->last_of_item[entry->item] = previous;
}

int32_t ledger_refute(struct ledger *ledger, int32_t slot)
{
    int32_t met_at = BWKB_NEVER;
    const struct entry *entry = ledger_entry(ledger, ledger->first_of_slot.at[slot]);
    for (; entry; entry = ledger_entry(ledger, entry->next_of_slot)) {
        met_at = min32(met_at, entry->met_at);
        unlink_from_item(ledger, entry);
    }
    ledger->first_of_slot.at[slot] = 0;
    ledger->is_fake.at[slot] = true;
    return met_at;
}

const struct entry *ledger_cancelled(struct ledger *ledger, int32_t slot)
{
    struct entry *entry = ledger_entry(ledger, ledger->first_of_slot.at[slot]);
    const struct unit *unit = &ledger->memory->units.at[slot];
    if (!entry || !entry->rising ||
        (unit->type == entry->item && unit_counts(ledger->memory, unit)))
        return NULL;
    entry->rising = false;
    bool counts = infer_unit_times(ledger->inference, slot, entry->item).started != BWKB_NEVER;
    return counts ? NULL : entry;
}

static bool note_sighting(struct ledger *ledger, const bwkb_event *event, int32_t item,
                          int32_t slot, bool routine)
{
    const struct unit *unit = &ledger->memory->units.at[slot];
    if (ledger->is_fake.at[slot] || unit->captured || !unit_is_enemy(ledger->memory, unit))
        return false;
    if (!routine)
        raise_kindred(ledger, slot, item, event->frame);
    bool changed = !routine;
    struct entry *entry = ledger_entry(ledger, ledger->first_of_slot.at[slot]);
    if (entry && item_is(entry_type(ledger, entry), TRAIT_BUILDING))
        changed |= note_progress(ledger, entry, event);
    for (; entry && entry->item == item; entry = ledger_entry(ledger, entry->next_of_slot)) {
        changed |= place_entry(ledger, entry, event);
        changed |= hasten_arrival(ledger, entry, event);
        if (entry->next_of_slot)
            item = infer_counts_as(ledger->inference, item);
    }
    return changed;
}

static void note_order(struct ledger *ledger, const bwkb_event *event, int32_t item)
{
    int32_t count = item_is(&ledger->memory->facts->items[item], TRAIT_TWO_IN_ONE_EGG) ? 2 : 1;
    for (int32_t i = 0; i < count; i++)
        place_entry(ledger, add_entry(ledger, item, NONE, event->frame), event);
}

static void note_look(struct looks *looks, int32_t frame)
{
    if (looks->last != frame)
        *looks = (struct looks){frame, looks->last};
}

/* The enemy's main is often found only after the first buildings in it were seen. */
bool ledger_follow_bases(struct ledger *ledger)
{
    if (ledger->base_changes == ledger->bases->changes)
        return false;
    ledger->base_changes = ledger->bases->changes;
    ledger->our_main = bases_with_role(ledger->bases, BWKB_BASE_OUR_MAIN);
    memset((void *)ledger->cell_places, 0, LEDGER_CELLS * sizeof *ledger->cell_places);
    for (int32_t i = 0; i < ledger->entries.count; i++) {
        struct entry *entry = &ledger->entries.at[i];
        if (entry->x != BWKB_UNSET)
            enter_places(entry, entry_places_at(ledger, entry, entry->x, entry->y));
    }
    return true;
}

bool ledger_observe(struct ledger *ledger, const bwkb_event *event, int32_t item, int32_t slot,
                    bool routine)
{
    bool changed = ledger_follow_bases(ledger);
    switch (event->what) {
    case BWKB_EVENT_SEE:
        return note_sighting(ledger, event, item, slot, routine) || changed;
    case BWKB_EVENT_ORDER:
        note_order(ledger, event, item);
        return true;
    case BWKB_EVENT_SCOUT:
        note_look(&ledger->depot_looks[event->id], event->frame);
        if (event->flags & BWKB_SCOUT_WHOLE)
            note_look(&ledger->whole_looks[event->id],
                      event->amount == BWKB_UNSET ? event->frame : event->amount);
        return true;
    default:
        return changed;
    }
}

int32_t ledger_last_look(const struct ledger *ledger, const struct subject *subject)
{
    uint32_t unmatched = subject->places;
    int32_t oldest = BWKB_NEVER;
    if ((unmatched >> PLACE_EXPANSION & 1U) &&
        bases_with_role(ledger->bases, BWKB_BASE_ENEMY_MAIN) == NONE)
        return NONE; /* Some start locations are expansions too, and we cannot tell which. */
    for (int32_t i = 0; i < ledger->bases->count; i++) {
        const struct base *base = &ledger->bases->at[i];
        uint32_t places = places_of_base(ledger->bases, i) & subject->places;
        if (!places)
            continue;
        /* A main has room for more depots; elsewhere one is looked for in the depot's place. */
        bool by_depot =
            subject->things.depots && subject->count == 1 && !(base->roles & BWKB_BASE_ENEMY_MAIN);
        int32_t last = by_depot ? ledger->depot_looks[i].last : ledger->whole_looks[i].last;
        oldest = min32(oldest, subject->within > base->radius ? NONE : last);
        unmatched &= ~places;
    }
    return unmatched || !subject->places ? NONE : oldest;
}

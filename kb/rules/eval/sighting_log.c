#include "rules/eval/sighting_log.h"

#include <stdlib.h>
#include <string.h>

#include "rules/eval/travel.h"

/* The most types that one unit counts as at a time. */
enum { SIGHTING_LOG_MOST_KINDRED = 8 };
/* The most that a building takes after its build time to show as finished. */
enum { MOST_FINISHING_FRAMES = 4 * BWKB_FRAMES_PER_SECOND };

bool sighting_log_init(struct sighting_log *sightings, const struct memory *memory,
                       const struct bases *bases, struct inference *inference)
{
    *sightings = (struct sighting_log){
        .memory = memory, .bases = bases, .inference = inference, .our_main = NONE};
    for (int32_t i = 0; i < BWKB_MAX_BASES; i++)
        sightings->whole_looks[i] = sightings->depot_looks[i] = (struct looks){NONE, NONE};
    sightings->first_of_item =
        calloc((size_t)memory->facts->count, sizeof *sightings->first_of_item);
    sightings->last_of_item = calloc((size_t)memory->facts->count, sizeof *sightings->last_of_item);
    sightings->cell_places = calloc(SIGHTING_LOG_CELLS, sizeof *sightings->cell_places);
    return sightings->first_of_item && sightings->last_of_item && sightings->cell_places;
}

bool sighting_log_reserve(struct sighting_log *sightings, const bwkb_event *event)
{
    /* The sighting after a capture can be routine, and then nothing is reserved for it. */
    bool shows_a_unit = event->what == BWKB_EVENT_SEE || event->what == BWKB_EVENT_CAPTURE;
    if (!shows_a_unit && event->what != BWKB_EVENT_ORDER)
        return true;
    int32_t least = shows_a_unit ? sightings->memory->units.capacity : 0;
    return ARRAY_RESERVE(sightings->first_of_slot, sightings->memory->units.capacity) &&
           ARRAY_RESERVE(sightings->is_fake, sightings->memory->units.capacity) &&
           ARRAY_RESERVE(sightings->entries,
                         max32(sightings->entries.count + SIGHTING_LOG_MOST_KINDRED, least));
}

void sighting_log_free(struct sighting_log *sightings)
{
    free(sightings->entries.at);
    free(sightings->first_of_slot.at);
    free(sightings->is_fake.at);
    free(sightings->first_of_item);
    free(sightings->last_of_item);
    free((void *)sightings->cell_places);
}

static const struct item *entry_type(const struct sighting_log *sightings,
                                     const struct entry *entry)
{
    return &sightings->memory->facts->items[entry->item];
}

/* Units that move are placed by the cell that they are in, which costs one look-up a sighting. */
static uint32_t entry_places_at(struct sighting_log *sightings, const struct entry *entry,
                                int32_t x, int32_t y)
{
    if (item_is(entry_type(sightings, entry), TRAIT_BUILDING))
        return places_at(sightings->bases, x, y);
    uint16_t *cell = &sightings->cell_places[y / SIGHTING_LOG_CELL][x / SIGHTING_LOG_CELL];
    if (!*cell)
        *cell = (uint16_t)(1 + places_at(sightings->bases,
                                         x - x % SIGHTING_LOG_CELL + SIGHTING_LOG_CELL / 2,
                                         y - y % SIGHTING_LOG_CELL + SIGHTING_LOG_CELL / 2));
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

static bool place_entry(struct sighting_log *sightings, struct entry *entry,
                        const bwkb_event *event)
{
    const struct item *type = entry_type(sightings, entry);
    bool is_building = item_is(type, TRAIT_BUILDING);
    bool placed = entry->x != BWKB_UNSET;
    /* A depot that lands takes that base, as if it had been started there. */
    entry->flew_in |=
        !placed && (event->flags & BWKB_LIFTED) && !item_is(type, TRAIT_RESOURCE_DEPOT);
    if (event->x == BWKB_UNSET || (is_building && (placed || (event->flags & BWKB_LIFTED))))
        return false;
    uint32_t places = entry_places_at(sightings, entry, event->x, event->y);
    if (placed && places == entry->places)
        return false;
    entry->x = event->x;
    entry->y = event->y;
    entry->placed_at = event->frame;
    enter_places(entry, places);
    int32_t base = is_building ? bases_holding(sightings->bases, event->x, event->y) : NONE;
    if (base != NONE) {
        bool is_depot = item_is(type, TRAIT_RESOURCE_DEPOT) && !(places >> PLACE_ENEMY_MAIN & 1U);
        const struct looks *looks = is_depot ? sightings->depot_looks : sightings->whole_looks;
        entry->started_after = last_look_before(&looks[base], entry->met_at);
    }
    return true;
}

/* Rounded up to a second, so that a unit's every step is not an event worth keeping. */
static bool hasten_arrival(const struct sighting_log *sightings, struct entry *entry,
                           const bwkb_event *event)
{
    const struct item *type = entry_type(sightings, entry);
    if (event->frame >= entry->arrives_by || type->unit.speed <= 0 ||
        item_is(type, TRAIT_BUILDING) || (event->flags & BWKB_UNFINISHED))
        return false;
    int32_t arrival = event->frame + SIGHTING_LOG_CROSSING;
    if (sightings->our_main != NONE && entry->x != BWKB_UNSET) {
        if (event->x == BWKB_UNSET)
            return false;
        int32_t travel =
            travel_from(sightings->bases, type, event->x, event->y, sightings->our_main);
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

static bool is_morph(const struct sighting_log *sightings, int32_t item)
{
    const struct item *items = sightings->memory->facts->items;
    return items[item].maker != NONE && item_is(&items[items[item].maker], TRAIT_BUILDING) &&
           !item_is(&items[item], TRAIT_ADDON);
}

static bool note_progress(const struct sighting_log *sightings, struct entry *entry,
                          const bwkb_event *event)
{
    /* Unfinished when we met it, and finished a build time later: we saw it start. */
    int32_t late = event->frame - entry->met_at - entry_type(sightings, entry)->frames;
    entry->shows_age |= entry->rising && !(event->flags & BWKB_UNFINISHED) && late >= 0 &&
                        late <= MOST_FINISHING_FRAMES;
    entry->rising = event->flags & BWKB_UNFINISHED;
    /* A morph keeps the hit points of what it comes from, so they do not tell its progress. */
    bool is_news = entry->rising && !entry->shows_age && event->hp != BWKB_UNSET &&
                   !is_morph(sightings, entry->item);
    entry->shows_age |= is_news;
    return is_news;
}

static struct entry *add_entry(struct sighting_log *sightings, int32_t item, int32_t slot,
                               int32_t frame)
{
    struct entry *entry = &sightings->entries.at[sightings->entries.count++];
    *entry = (struct entry){.item = item,
                            .slot = slot,
                            .met_at = frame,
                            .x = BWKB_UNSET,
                            .y = BWKB_UNSET,
                            .started_after = NONE,
                            .arrives_by = BWKB_NEVER};
    for (int32_t place = 0; place < PLACE_COUNT; place++)
        entry->entered[place] = BWKB_NEVER;
    struct entry *last = sighting_log_entry(sightings, sightings->last_of_item[item]);
    *(last ? &last->next_of_item : &sightings->first_of_item[item]) = sightings->entries.count;
    sightings->last_of_item[item] = sightings->entries.count;
    return entry;
}

static bool has_been_a_building(const struct sighting_log *sightings, int32_t slot)
{
    const struct entry *entry = sighting_log_entry(sightings, sightings->first_of_slot.at[slot]);
    while (entry && !item_is(entry_type(sightings, entry), TRAIT_BUILDING))
        entry = sighting_log_entry(sightings, entry->next_of_slot);
    return entry != NULL;
}

/* Moves the unit's entry for `item` to the front of its chain, adding one if there is none. */
static void raise_entry(struct sighting_log *sightings, int32_t slot, int32_t item, int32_t frame)
{
    int32_t *first = &sightings->first_of_slot.at[slot];
    int32_t *link = first;
    while (*link && sighting_log_entry(sightings, *link)->item != item)
        link = &sighting_log_entry(sightings, *link)->next_of_slot;
    struct entry *entry = sighting_log_entry(sightings, *link);
    if (entry) {
        *link = entry->next_of_slot;
    } else {
        entry = add_entry(sightings, item, slot, frame);
        if (item_is(entry_type(sightings, entry), TRAIT_BUILDING) &&
            !has_been_a_building(sightings, slot)) {
            entry->next_building = sightings->first_building;
            sightings->first_building = sightings->entries.count;
        }
    }
    entry->next_of_slot = *first;
    *first = (int32_t)(entry - sightings->entries.at) + 1;
}

static void raise_kindred(struct sighting_log *sightings, int32_t slot, int32_t item, int32_t frame)
{
    int32_t kindred[SIGHTING_LOG_MOST_KINDRED];
    int32_t count = 0;
    for (; item != NONE && count < SIGHTING_LOG_MOST_KINDRED; count++) {
        kindred[count] = item;
        item = infer_counts_as(sightings->inference, item);
    }
    while (count > 0)
        raise_entry(sightings, slot, kindred[--count], frame);
}

static void unlink_from_item(struct sighting_log *sightings, const struct entry *entry)
{
    int32_t previous = 0;
    int32_t *link = &sightings->first_of_item[entry->item];
    while (sighting_log_entry(sightings, *link) != entry) {
        previous = *link;
        link = &sightings->entries.at[previous - 1].next_of_item;
    }
    *link = entry->next_of_item;
    if (!*link)
        sightings->last_of_item[entry->item] = previous;
}

int32_t sighting_log_refute(struct sighting_log *sightings, int32_t slot)
{
    int32_t met_at = BWKB_NEVER;
    const struct entry *entry = sighting_log_entry(sightings, sightings->first_of_slot.at[slot]);
    for (; entry; entry = sighting_log_entry(sightings, entry->next_of_slot)) {
        met_at = min32(met_at, entry->met_at);
        unlink_from_item(sightings, entry);
    }
    sightings->first_of_slot.at[slot] = 0;
    sightings->is_fake.at[slot] = true;
    return met_at;
}

const struct entry *sighting_log_cancelled(struct sighting_log *sightings, int32_t slot)
{
    struct entry *entry = sighting_log_entry(sightings, sightings->first_of_slot.at[slot]);
    const struct unit *unit = &sightings->memory->units.at[slot];
    if (!entry || !entry->rising ||
        (unit->type == entry->item && unit_counts(sightings->memory, unit)))
        return NULL;
    entry->rising = false;
    bool counts = infer_unit_times(sightings->inference, slot, entry->item).started != BWKB_NEVER;
    return counts ? NULL : entry;
}

static bool note_sighting(struct sighting_log *sightings, const bwkb_event *event, int32_t item,
                          int32_t slot, bool routine)
{
    const struct unit *unit = &sightings->memory->units.at[slot];
    if (sightings->is_fake.at[slot] || unit->captured || !unit_is_enemy(sightings->memory, unit))
        return false;
    if (!routine)
        raise_kindred(sightings, slot, item, event->frame);
    bool changed = !routine;
    struct entry *entry = sighting_log_entry(sightings, sightings->first_of_slot.at[slot]);
    if (entry && item_is(entry_type(sightings, entry), TRAIT_BUILDING))
        changed |= note_progress(sightings, entry, event);
    for (; entry && entry->item == item;
         entry = sighting_log_entry(sightings, entry->next_of_slot)) {
        changed |= place_entry(sightings, entry, event);
        changed |= hasten_arrival(sightings, entry, event);
        if (entry->next_of_slot)
            item = infer_counts_as(sightings->inference, item);
    }
    return changed;
}

static void note_order(struct sighting_log *sightings, const bwkb_event *event, int32_t item)
{
    int32_t count = item_is(&sightings->memory->facts->items[item], TRAIT_TWO_IN_ONE_EGG) ? 2 : 1;
    for (int32_t i = 0; i < count; i++)
        place_entry(sightings, add_entry(sightings, item, NONE, event->frame), event);
}

static void note_look(struct looks *looks, int32_t frame)
{
    if (looks->last != frame)
        *looks = (struct looks){frame, looks->last};
}

/* The enemy's main is often found only after the first buildings in it were seen. */
bool sighting_log_follow_bases(struct sighting_log *sightings)
{
    if (sightings->base_changes == sightings->bases->changes)
        return false;
    sightings->base_changes = sightings->bases->changes;
    sightings->our_main = bases_with_role(sightings->bases, BWKB_BASE_OUR_MAIN);
    memset((void *)sightings->cell_places, 0, SIGHTING_LOG_CELLS * sizeof *sightings->cell_places);
    for (int32_t i = 0; i < sightings->entries.count; i++) {
        struct entry *entry = &sightings->entries.at[i];
        if (entry->x != BWKB_UNSET)
            enter_places(entry, entry_places_at(sightings, entry, entry->x, entry->y));
    }
    return true;
}

bool sighting_log_observe(struct sighting_log *sightings, const bwkb_event *event, int32_t item,
                          int32_t slot, bool routine)
{
    bool changed = sighting_log_follow_bases(sightings);
    switch (event->what) {
    case BWKB_EVENT_SEE:
        return note_sighting(sightings, event, item, slot, routine) || changed;
    case BWKB_EVENT_ORDER:
        note_order(sightings, event, item);
        return true;
    case BWKB_EVENT_SCOUT:
        note_look(&sightings->depot_looks[event->id], event->frame);
        if (event->flags & BWKB_SCOUT_WHOLE)
            note_look(&sightings->whole_looks[event->id],
                      event->amount == BWKB_UNSET ? event->frame : event->amount);
        return true;
    default:
        return changed;
    }
}

int32_t sighting_log_last_look(const struct sighting_log *sightings, const struct subject *subject)
{
    uint32_t unmatched = subject->places;
    int32_t oldest = BWKB_NEVER;
    if ((unmatched >> PLACE_EXPANSION & 1U) &&
        bases_with_role(sightings->bases, BWKB_BASE_ENEMY_MAIN) == NONE)
        return NONE; /* Some start locations are expansions too, and we cannot tell which. */
    for (int32_t i = 0; i < sightings->bases->count; i++) {
        const struct base *base = &sightings->bases->at[i];
        uint32_t places = places_of_base(sightings->bases, i) & subject->places;
        if (!places)
            continue;
        /* A main has room for more depots; elsewhere one is looked for in the depot's place. */
        bool by_depot =
            subject->things.depots && subject->count == 1 && !(base->roles & BWKB_BASE_ENEMY_MAIN);
        int32_t last = by_depot ? sightings->depot_looks[i].last : sightings->whole_looks[i].last;
        oldest = min32(oldest, subject->within > base->radius ? NONE : last);
        unmatched &= ~places;
    }
    return unmatched || !subject->places ? NONE : oldest;
}

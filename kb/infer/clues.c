/* Sorts events into clues and noise, and has the clues worked through. */
#include <stdlib.h>
#include <string.h>

#include "infer/state.h"
#include "memory/aging.h"

/* How often the sighting of an unfinished building is a clue, for showing it to be still so. */
enum { UNFINISHED_CLUE_FRAMES = 120 };

static void forget_conclusions(struct inference *inference)
{
    const struct bound unbounded = {BWKB_NEVER, BWKB_NEVER, {BWKB_LINK_NONE, NONE, NONE, NONE}};
    const struct conclusion nothing = {
        .had = unbounded, .made = unbounded, .first_seen = BWKB_NEVER, .known_at = BWKB_NEVER};
    for (int32_t i = 0; i < inference->tree->facts->tree_count; i++)
        inference->items[i] = nothing;
    for (int32_t i = 0; i < inference->last_clues.count; i++)
        inference->suspects.at[i] = (struct suspect){0};
    memset(inference->we_took, 0, sizeof inference->we_took);
    inference->settled = inference->instances.count = 0;
    inference->refuted = inference->captures_unreported = inference->any_stale = false;
    inference->race = inference->given_race;
    inference->budget.stale = true;
    if (inference->race != NONE)
        bounds_starting_units(inference, 0);
}

struct inference *inference_new(const struct tech_tree *tree, const struct memory *memory,
                                const struct own *own, int32_t self_race, int32_t enemy_race)
{
    struct inference *inference = malloc(sizeof *inference);
    if (!inference)
        return NULL;
    *inference = (struct inference){.tree = tree,
                                    .memory = memory,
                                    .own = own,
                                    .self_race = self_race,
                                    .given_race =
                                        facts_is_race(tree->facts, enemy_race) ? enemy_race : NONE};
    struct arena *arena = &inference->arena;
    size_t in_tree = (size_t)tree->facts->tree_count + 1;
    inference->notes = arena_alloc(arena, (size_t)tree->facts->count + 1, sizeof *inference->notes);
    inference->items = arena_alloc(arena, in_tree, sizeof *inference->items);
    inference->steps = arena_alloc(arena, 2 * in_tree, sizeof *inference->steps);
    inference->step_of_item = arena_alloc(arena, in_tree, sizeof *inference->step_of_item);
    struct budget *budget = &inference->budget;
    budget->items = arena_alloc(arena, in_tree, sizeof *budget->items);
    budget->charging = arena_alloc(arena, in_tree, sizeof *budget->charging);
    budget->version = 1;
    if (!inference->notes || !inference->items || !inference->steps || !inference->step_of_item ||
        !budget->items || !budget->charging) {
        inference_free(inference);
        return NULL;
    }
    inference->kept_steps = inference->steps + in_tree;
    for (int32_t i = 0; i < tree->facts->count; i++)
        inference->notes[i].merged_at = inference->notes[i].we_started = NONE;
    forget_conclusions(inference);
    inference->copies_from = copies_possible_from(inference, false);
    return inference;
}

void inference_free(struct inference *inference)
{
    if (!inference)
        return;
    free(inference->clues.at);
    free(inference->last_clues.at);
    free(inference->suspects.at);
    free(inference->instances.at);
    free(inference->frames.at);
    arena_free(&inference->arena);
    free(inference);
}

/* Routine sightings cannot make room, so there is always some to spare for them. */
bool inference_reserve(struct inference *inference)
{
    enum { USUAL_COUNT = 1024 };
    int32_t units = max32(inference->memory->units.capacity, USUAL_COUNT);
    int32_t instances = inference->instance_room + inference->tree->longest_morph + 2;
    int32_t expected_instances =
        2 * inference->tree->longest_morph * inference->memory->expected_units;
    return ARRAY_RESERVE(inference->clues, max32(inference->clues.count, units) + USUAL_COUNT) &&
           ARRAY_RESERVE(inference->last_clues, units) &&
           ARRAY_RESERVE(inference->suspects, units) &&
           ARRAY_RESERVE(inference->instances,
                         max32(instances, max32(expected_instances, USUAL_COUNT))) &&
           ARRAY_RESERVE(inference->frames, inference->instances.capacity);
}

/* Damage and pauses only make the true start earlier. */
static int32_t least_frames_of_work(const struct tech_tree *tree, int32_t item,
                                    const bwkb_event *event)
{
    const struct item *type = &tree->facts->items[item];
    const struct tree_node *node = &tree->nodes[item];
    if (!(event->flags & BWKB_UNFINISHED))
        return node->least_frames;
    if (!tree->hit_point_clock || !item_is(type, TRAIT_BUILDING) || node->morphed ||
        node->starts_at_full_hp || node->frames == 0 || type->unit.hp == 0 ||
        event->hp > type->unit.hp || (event->flags & BWKB_UNDETECTED))
        return 0;
    bool starts_ahead = item_is(type, TRAIT_REFINERY) || item_is(type, TRAIT_ADDON);
    return max32(building_least_work(type, event->hp) - (starts_ahead ? tree->head_start : 0), 0);
}

static bool has_extra_energy(const struct tech_tree *tree, int32_t item, const bwkb_event *event)
{
    return event->energy > 0 && event->energy > tree->facts->items[item].unit.energy &&
           tree->nodes[item].energy_upgrade != NONE;
}

static bool routine_sighting_is_news(const struct inference *inference, const bwkb_event *event,
                                     int32_t item, int32_t slot)
{
    const struct last_clue *last = &inference->last_clues.at[slot];
    int32_t merged_at = inference->notes[item].merged_at;
    if (merged_at != NONE && last->frame <= merged_at && event->frame > merged_at)
        return true; /* It was not the one that the merge used up. */
    if (unit_may_be_copy(inference, item, slot, last->frame, inference->copies_from) &&
        !unit_may_be_copy(inference, item, slot, event->frame, inference->copies_from))
        return true; /* It has outlived any hallucination. */
    if (sighting_is_in_doubt(inference, item, slot, event->flags, last->frame) &&
        !sighting_is_in_doubt(inference, item, slot, event->flags, event->frame))
        return true;
    if (has_extra_energy(inference->tree, item, event) && !last->extra_energy)
        return true;
    if (!(event->flags & BWKB_UNFINISHED) ||
        !item_is(&inference->tree->facts->items[item], TRAIT_BUILDING))
        return false;
    return event->frame >= last->frame + UNFINISHED_CLUE_FRAMES ||
           event->frame - least_frames_of_work(inference->tree, item, event) < last->started_by;
}

static void note_unit_clue(struct inference *inference, const bwkb_event *event, int32_t item,
                           int32_t slot)
{
    const struct tech_tree *tree = inference->tree;
    struct evidence clue = {.kind = CLUE_UNIT,
                            .frame = event->frame,
                            .item = item,
                            .slot = slot,
                            .id = event->id,
                            .started_by = event->frame - least_frames_of_work(tree, item, event),
                            .flags = event->flags,
                            .extra_energy = has_extra_energy(tree, item, event)};
    struct last_clue *last = &inference->last_clues.at[slot];
    bool met = slot < inference->last_clues.count;
    bool we_held_it = met && last->we_held_it;
    /* A unit that goes back to them when our capture ends is no capture of theirs. */
    if (event->what == BWKB_EVENT_CAPTURE && event->amount == BWKB_SELF)
        clue.kind = CLUE_TAKEN_BY_US;
    else if (event->what == BWKB_EVENT_CAPTURE && !(tree->capture_ends && we_held_it))
        clue.kind = CLUE_TAKEN_BY_THEM;
    inference->clues.at[inference->clues.count++] = clue;

    bool new_type = !met || last->item != item;
    bool was_fake = met && last->fake;
    inference->last_clues.count = max32(inference->last_clues.count, slot + 1);
    bool unfinished = event->flags & BWKB_UNFINISHED;
    if (new_type || clue.kind != CLUE_UNIT || unfinished != last->unfinished)
        inference->instance_room += 2 * tree->longest_morph;
    if (new_type) {
        *last = (struct last_clue){.item = item, .started_by = BWKB_NEVER};
        if (tree->nodes[item].morphed && tree->nodes[tree->nodes[item].source].merges_into == item)
            inference->notes[tree->nodes[item].source].merged_at = event->frame;
    }
    last->fake = was_fake || (event->flags & BWKB_HALLUCINATION);
    last->we_held_it = we_held_it || clue.kind == CLUE_TAKEN_BY_US;
    inference->refuted |= met && last->fake && !was_fake;
    last->frame = event->frame;
    last->unfinished = unfinished;
    last->started_by = min32(last->started_by, clue.started_by);
    last->extra_energy |= clue.extra_energy;
}

static bool note_item_clue(struct inference *inference, enum clue_kind kind, int32_t frame,
                           int32_t item)
{
    if (item == NONE || (kind == CLUE_USE && inference->notes[item].used))
        return false;
    inference->notes[item].used |= kind == CLUE_USE;
    inference->instance_room += kind == CLUE_ORDER ? 2 : 0;
    inference->clues.at[inference->clues.count++] =
        (struct evidence){.kind = kind, .frame = frame, .item = item, .slot = NONE, .id = NONE};
    return true;
}

static void note_own_work(struct inference *inference, int32_t frame, int32_t item)
{
    for (int32_t i = item; i < item + inference->tree->facts->items[item].max_level; i++) {
        struct item_notes *notes = &inference->notes[i];
        struct own_count count = inference->own->counts[i];
        notes->we_reported |= count.done || count.under_way;
        if (!count.under_way)
            notes->we_started = NONE;
        else if (notes->we_started == NONE)
            notes->we_started = frame;
    }
}

bool inference_observe(struct inference *inference, const bwkb_event *event, int32_t item,
                       int32_t slot, bool routine)
{
    if (routine && (!routine_sighting_is_news(inference, event, item, slot) ||
                    !ARRAY_RESERVE(inference->clues, inference->clues.count + 1)))
        return false;
    switch (event->what) {
    case BWKB_EVENT_SEE:
    case BWKB_EVENT_CAPTURE:
        note_unit_clue(inference, event, item, slot);
        return true;
    case BWKB_EVENT_TECH:
    case BWKB_EVENT_BULLET:
    case BWKB_EVENT_UPGRADE:
        return note_item_clue(inference, CLUE_USE, event->frame, item);
    case BWKB_EVENT_ORDER:
        return note_item_clue(inference, CLUE_ORDER, event->frame, item);
    case BWKB_EVENT_OWN:
        note_own_work(inference, event->frame, item);
        return false;
    default:
        return false;
    }
}

/* Whether one of these clues changes if an item's start is taken from its order. */
static bool overrules_inference(const struct inference *inference, int32_t first, int32_t end)
{
    for (int32_t i = first; i < end; i++) {
        const struct evidence *clue = &inference->clues.at[i];
        if (clue->item >= inference->tree->facts->tree_count)
            continue;
        const struct conclusion *known = &inference->items[clue->item];
        if (clue->kind == CLUE_ORDER ? !known->orders.count && known->known_at != BWKB_NEVER
                                     : is_only_ordered(known))
            return true;
    }
    return false;
}

void inference_conclude(struct inference *inference)
{
    const struct evidence *clues = inference->clues.at;
    if (inference->refuted)
        forget_conclusions(inference);
    while (inference->settled < inference->clues.count) {
        int32_t first = inference->settled;
        int32_t frame = clues[first].frame;
        int32_t end = first;
        while (end < inference->clues.count && clues[end].frame == frame)
            end++;
        bool frame_was_begun = first > 0 && clues[first - 1].frame == frame;
        bool owners_changed = ownership_update(inference, &clues[first], end - first);
        if (frame_was_begun && (owners_changed || overrules_inference(inference, first, end))) {
            /* A question came between two clues of one frame, such as a sighting and its capture.
             */
            forget_conclusions(inference);
            continue;
        }
        for (int32_t i = first; i < end; i++)
            proofs_apply(inference, &clues[i]);
        bounds_spread(inference, frame);
        inference->settled = end;
        inference->budget.stale = true;
    }
}

/* Keeps, for each type, the list of units that have been of it. */
#include "infer/state.h"
#include "memory/aging.h"

static struct stint *append_stint(struct inference *inference, struct stint_list *list,
                                  struct stint stint)
{
    inference->stints.at[inference->stints.count++] = stint;
    if (list->last)
        inference->stints.at[list->last - 1].next_of_item = inference->stints.count;
    else
        list->first = inference->stints.count;
    list->last = inference->stints.count;
    list->count++;
    return &inference->stints.at[list->last - 1];
}

void stints_add_order(struct inference *inference, const struct evidence *clue)
{
    const struct item *type = &inference->tree->facts->items[clue->item];
    const struct stint order = {.item = clue->item,
                                .slot = NONE,
                                .first_seen = clue->frame,
                                .started_by = clue->frame,
                                .done_by = clue->frame + inference->tree->nodes[clue->item].frames};
    for (int32_t i = 0; i <= (int32_t)item_is(type, TRAIT_TWO_IN_ONE_EGG); i++)
        append_stint(inference, &inference->items[clue->item].orders, order);
}

bool stint_is_cancelled(const struct inference *inference, const struct stint *stint)
{
    const struct memory *memory = inference->memory;
    return stint->done_by == BWKB_NEVER &&
           item_is(&memory->facts->items[stint->item], TRAIT_BUILDING) &&
           (stint->left_by != BWKB_NEVER || !unit_counts(memory, &memory->units.at[stint->slot]));
}

/* The unit's latest time as `item`, or NULL. */
static struct stint *stint_of_unit(struct inference *inference, const struct suspect *suspect,
                                   int32_t item)
{
    int32_t at = suspect->stints;
    while (at && inference->stints.at[at - 1].item != item)
        at = inference->stints.at[at - 1].next_of_unit;
    return at ? &inference->stints.at[at - 1] : NULL;
}

/* A unit that returns to a type is the same one, after a cancelled morph or a change of mode. A
 * building that returns, such as a refinery on its geyser, has been started anew. */
static struct stint *find_stint(struct inference *inference, const struct suspect *suspect,
                                int32_t item)
{
    struct stint *stint = stint_of_unit(inference, suspect, item);
    if (!stint || stint->left_by == BWKB_NEVER ||
        !item_is(&inference->tree->facts->items[item], TRAIT_BUILDING))
        return stint;
    /* A finished creep colony is back when its sunken colony is cancelled. */
    return inference->tree->nodes[item].used_up && stint->done_by != BWKB_NEVER ? stint : NULL;
}

static void count_work(struct inference *inference, const struct stint *stint)
{
    enum { MOST_WORK = INT32_MAX / 2 };
    const struct item *items = inference->tree->facts->items;
    const struct tree_node *node = &inference->tree->nodes[stint->item];
    int32_t producer = production_producer(inference->tree, stint->item);
    if (producer != NONE)
        inference->items[producer].made_units = true;
    if (node->source == NONE || node->morphed || node->least_frames == 0 ||
        unit_may_be_copy(inference, stint->item, stint->slot, stint->first_seen,
                         inference->copies_from) ||
        !item_is(&items[node->source], TRAIT_BUILDING) ||
        item_is(&items[stint->item], TRAIT_BUILDING) ||
        item_is(&items[stint->item], TRAIT_TWO_IN_ONE_EGG) ||
        inference_start_count(inference, stint->item))
        return;
    struct conclusion *maker = &inference->items[node->source];
    maker->work = min32(maker->work + node->least_frames, MOST_WORK);
    maker->worked_by = max32(maker->worked_by, stint->started_by);
}

/* A frame after which a unit that is first seen as `item` was started, or NONE: it was still in its
 * egg at an earlier sighting, or it does not live long. */
static int32_t started_after(const struct inference *inference, const struct evidence *clue,
                             int32_t item)
{
    const struct tech_tree *tree = inference->tree;
    const struct suspect *suspect = &inference->suspects.at[clue->slot];
    const struct tree_node *node = &tree->nodes[item];
    int32_t lifetime = inference->memory->aging->types[item].lifetime;
    if (node->is_free && lifetime)
        return clue->frame - lifetime;
    if (!suspect->met || suspect->item == NONE || node->source == NONE || node->race == NONE ||
        !tree->never_paused[node->race])
        return NONE;
    const struct tree_node *egg = &tree->nodes[suspect->item];
    bool hatched = egg->is_free && !egg->stands_in && egg->source == node->source;
    return hatched ? suspect->frame - node->frames - tree->slack : NONE;
}

static struct stint *begin_stint(struct inference *inference, const struct evidence *clue,
                                 int32_t item, struct frame_bounds by, bool made)
{
    struct suspect *suspect = &inference->suspects.at[clue->slot];
    const struct tech_tree *tree = inference->tree;
    const struct tree_node *node = &tree->nodes[item];
    struct stint *stint = append_stint(inference, &inference->items[item].units,
                                       (struct stint){.item = item,
                                                      .slot = clue->slot,
                                                      .first_seen = clue->frame,
                                                      .started_by = by.started,
                                                      .done_by = by.done,
                                                      .last_started_by = by.started,
                                                      .shown_at = NONE,
                                                      .left_by = BWKB_NEVER,
                                                      .next_of_unit = suspect->stints,
                                                      .made = made});
    suspect->stints = inference->stints.count;
    if (made && by.done != BWKB_NEVER)
        count_work(inference, stint);
    int32_t after = made ? started_after(inference, clue, item) : NONE;
    if (after > 0)
        bounds_buildings_between(inference, item, after, by.started);
    /* It was seen as what it is made from, and so was started since. */
    const struct stint *source = stint_of_unit(inference, suspect, node->source);
    if (made && source && source->shown_at != NONE && node->least_frames > 0) {
        int32_t slack = tree->nodes[node->source].worker ? tree->slack : 0;
        stint->done_after = source->shown_at;
        bounds_buildings_between(inference, item, source->shown_at - slack, by.started);
    }
    return stint;
}

static void note_unfinished(struct inference *inference, struct stint *stint, int32_t frame)
{
    const struct tech_tree *tree = inference->tree;
    const struct tree_node *node = &tree->nodes[stint->item];
    if (frame > stint->done_by || !item_is(&tree->facts->items[stint->item], TRAIT_BUILDING))
        return;
    stint->done_after = frame;
    if (stint->made && !node->free_twin && node->race != NONE && tree->never_paused[node->race])
        bounds_buildings_between(inference, stint->item, frame - node->frames - tree->slack,
                                 stint->started_by);
}

/* Whether an unfinished building is another try than the one that was last seen under its id. */
static bool was_started_again(const struct tech_tree *tree, const struct stint *stint,
                              const struct evidence *clue)
{
    const struct tree_node *node = &tree->nodes[stint->item];
    if (item_is(&tree->facts->items[stint->item], TRAIT_REFINERY) &&
        clue->started_by > stint->shown_at)
        return true;
    return stint->done_by == BWKB_NEVER && node->race != NONE && tree->never_paused[node->race] &&
           clue->frame > stint->last_started_by + node->frames + tree->slack;
}

static bool counts_as(const struct tech_tree *tree, int32_t type, int32_t wanted)
{
    while (type != NONE && type != wanted)
        type = tree->nodes[type].stands_in ? tree->nodes[type].source : NONE;
    return type == wanted;
}

void stints_add_sighting(struct inference *inference, const struct evidence *clue, int32_t item,
                         bool made)
{
    const struct tech_tree *tree = inference->tree;
    struct suspect *suspect = &inference->suspects.at[clue->slot];
    bool unfinished = clue->flags & BWKB_UNFINISHED;
    struct frame_bounds by = {clue->started_by, unfinished ? BWKB_NEVER : clue->frame};
    /* It has also been each type that it morphed from. */
    for (int32_t type = item; type != NONE;) {
        struct stint *stint = find_stint(inference, suspect, type);
        bool may_be_new = unfinished && item_is(&tree->facts->items[type], TRAIT_REFINERY);
        /* Its geyser keeps the id while one refinery is lost and the next is begun. */
        if (stint && may_be_new && stint->done_by < clue->frame) {
            stint->left_by = clue->frame;
            stint = NULL;
        }
        if (!stint)
            stint = begin_stint(inference, clue, type, by, made);
        if (by.started < stint->last_started_by ||
            (type == item && unfinished && was_started_again(tree, stint, clue)))
            stint->last_started_by = by.started;
        stint->started_by = min32(stint->started_by, by.started);
        stint->done_by = min32(stint->done_by, by.done);
        if (type == item)
            stint->shown_at = clue->frame;
        if (type == item && unfinished)
            note_unfinished(inference, stint, clue->frame);
        if (counts_as(tree, item, type))
            stint->left_by = BWKB_NEVER;
        type = made && tree->nodes[type].morphed ? tree->nodes[type].source : NONE;
        made = type != NONE && ownership_made(inference, suspect, type);
        by.done = made ? by.started : clue->frame;
        by.started = made ? by.done - tree->nodes[type].least_frames : by.done;
    }
    bool new_type = !suspect->met || suspect->item != item;
    for (int32_t at = suspect->stints; new_type && at;) {
        struct stint *stint = &inference->stints.at[at - 1];
        if (!counts_as(tree, item, stint->item) && stint->left_by == BWKB_NEVER) {
            stint->left_by = clue->frame;
            stint->went_back = tree->nodes[stint->item].source == item;
        }
        at = stint->next_of_unit;
    }
    suspect->met = true;
    suspect->item = item;
    suspect->frame = clue->frame;
}

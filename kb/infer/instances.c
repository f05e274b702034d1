/* Keeps, for each type, the list of units that have been of it. */
#include "infer/state.h"
#include "memory/aging.h"

static struct instance *append_instance(struct inference *inference, struct instance_list *list,
                                        struct instance instance)
{
    inference->instances.at[inference->instances.count++] = instance;
    if (list->last)
        inference->instances.at[list->last - 1].next_of_item = inference->instances.count;
    else
        list->first = inference->instances.count;
    list->last = inference->instances.count;
    list->count++;
    return &inference->instances.at[list->last - 1];
}

void instances_add_order(struct inference *inference, const struct evidence *clue)
{
    const struct item *type = &inference->tree->facts->items[clue->item];
    const struct instance order = {.item = clue->item,
                                   .slot = NONE,
                                   .first_seen = clue->frame,
                                   .started_by = clue->frame,
                                   .done_by =
                                       clue->frame + inference->tree->nodes[clue->item].frames};
    for (int32_t i = 0; i <= (int32_t)item_is(type, TRAIT_TWO_IN_ONE_EGG); i++)
        append_instance(inference, &inference->items[clue->item].orders, order);
}

bool instance_is_cancelled(const struct inference *inference, const struct instance *instance)
{
    const struct memory *memory = inference->memory;
    return instance->done_by == BWKB_NEVER &&
           item_is(&memory->facts->items[instance->item], TRAIT_BUILDING) &&
           (instance->left_by != BWKB_NEVER ||
            !unit_counts(memory, &memory->units.at[instance->slot]));
}

/* The unit's latest time as `item`, or NULL. */
static struct instance *instance_of_unit(struct inference *inference, const struct suspect *suspect,
                                         int32_t item)
{
    int32_t at = suspect->instances;
    while (at && inference->instances.at[at - 1].item != item)
        at = inference->instances.at[at - 1].next_of_unit;
    return at ? &inference->instances.at[at - 1] : NULL;
}

/* A unit that returns to a type is the same one, after a cancelled morph or a change of mode. A
 * building that returns, such as a refinery on its geyser, has been started anew. */
static struct instance *find_instance(struct inference *inference, const struct suspect *suspect,
                                      int32_t item)
{
    struct instance *instance = instance_of_unit(inference, suspect, item);
    if (!instance || instance->left_by == BWKB_NEVER ||
        tree_is_form(&inference->tree->nodes[item]) ||
        !item_is(&inference->tree->facts->items[item], TRAIT_BUILDING))
        return instance;
    /* A finished creep colony is back when its sunken colony is cancelled. */
    return inference->tree->nodes[item].used_up && instance->done_by != BWKB_NEVER ? instance
                                                                                   : NULL;
}

static void count_work(struct inference *inference, const struct instance *instance)
{
    enum { MOST_WORK = INT32_MAX / 2 };
    const struct item *items = inference->tree->facts->items;
    const struct tree_node *node = &inference->tree->nodes[instance->item];
    int32_t producer = production_producer(inference->tree, instance->item);
    if (producer != NONE)
        inference->items[producer].made_units = true;
    if (node->source == NONE || node->morphed || node->least_frames == 0 ||
        unit_may_be_copy(inference, instance->item, instance->slot, instance->first_seen,
                         inference->copies_from) ||
        !item_is(&items[node->source], TRAIT_BUILDING) ||
        item_is(&items[instance->item], TRAIT_BUILDING) ||
        item_is(&items[instance->item], TRAIT_TWO_IN_ONE_EGG) ||
        inference_start_count(inference, instance->item))
        return;
    struct conclusion *maker = &inference->items[node->source];
    maker->work = min32(
        maker->work + node->least_frames / inference->tree->nodes[node->source].at_once, MOST_WORK);
    maker->worked_by = max32(maker->worked_by, instance->started_by);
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

static struct instance *begin_instance(struct inference *inference, const struct evidence *clue,
                                       int32_t item, struct frame_bounds by, bool made)
{
    struct suspect *suspect = &inference->suspects.at[clue->slot];
    const struct tech_tree *tree = inference->tree;
    const struct tree_node *node = &tree->nodes[item];
    struct instance *instance =
        append_instance(inference, &inference->items[item].units,
                        (struct instance){.item = item,
                                          .slot = clue->slot,
                                          .first_seen = clue->frame,
                                          .started_by = by.started,
                                          .done_by = by.done,
                                          .last_started_by = by.started,
                                          .shown_at = NONE,
                                          .left_by = BWKB_NEVER,
                                          .next_of_unit = suspect->instances,
                                          .made = made});
    suspect->instances = inference->instances.count;
    if (made && by.done != BWKB_NEVER)
        count_work(inference, instance);
    int32_t after = made ? started_after(inference, clue, item) : NONE;
    if (after > 0)
        bounds_buildings_between(inference, item, after, by.started);
    /* It was seen as what it is made from, and so was started since. */
    const struct instance *source = instance_of_unit(inference, suspect, node->source);
    if (made && source && source->shown_at != NONE && node->least_frames > 0) {
        int32_t slack = tree->nodes[node->source].worker ? tree->slack : 0;
        instance->done_after = source->shown_at;
        if (!node->shows_when_done)
            bounds_buildings_between(inference, item, source->shown_at - slack, by.started);
    }
    return instance;
}

static void note_unfinished(struct inference *inference, struct instance *instance, int32_t frame)
{
    const struct tech_tree *tree = inference->tree;
    const struct tree_node *node = &tree->nodes[instance->item];
    if (frame > instance->done_by || !item_is(&tree->facts->items[instance->item], TRAIT_BUILDING))
        return;
    instance->done_after = frame;
    if (instance->made && !node->free_twin && node->race != NONE && tree->never_paused[node->race])
        bounds_buildings_between(inference, instance->item, frame - node->frames - tree->slack,
                                 instance->started_by);
}

/* Whether an unfinished building is another try than the one that was last seen under its id. */
static bool was_started_again(const struct tech_tree *tree, const struct instance *instance,
                              const struct evidence *clue)
{
    const struct tree_node *node = &tree->nodes[instance->item];
    if (item_is(&tree->facts->items[instance->item], TRAIT_REFINERY) &&
        clue->started_by > instance->shown_at)
        return true;
    return instance->done_by == BWKB_NEVER && node->race != NONE &&
           tree->never_paused[node->race] &&
           clue->frame > instance->last_started_by + node->frames + tree->slack;
}

static bool counts_as(const struct tech_tree *tree, int32_t type, int32_t wanted)
{
    while (type != NONE && type != wanted)
        type = tree->nodes[type].stands_in ? tree->nodes[type].source : NONE;
    return type == wanted;
}

void instances_add_sighting(struct inference *inference, const struct evidence *clue, int32_t item,
                            bool made)
{
    const struct tech_tree *tree = inference->tree;
    struct suspect *suspect = &inference->suspects.at[clue->slot];
    bool unfinished = clue->flags & BWKB_UNFINISHED;
    struct frame_bounds by = {clue->started_by, unfinished ? BWKB_NEVER : clue->frame};
    /* It has also been each type that it morphed from. */
    for (int32_t type = item; type != NONE;) {
        struct instance *instance = find_instance(inference, suspect, type);
        bool may_be_new = unfinished && item_is(&tree->facts->items[type], TRAIT_REFINERY);
        /* Its geyser keeps the id while one refinery is lost and the next is begun. */
        if (instance && may_be_new && instance->done_by < clue->frame) {
            instance->left_by = clue->frame;
            instance = NULL;
        }
        if (!instance)
            instance = begin_instance(inference, clue, type, by, made);
        if (by.started < instance->last_started_by ||
            (type == item && unfinished && was_started_again(tree, instance, clue)))
            instance->last_started_by = by.started;
        instance->started_by = min32(instance->started_by, by.started);
        instance->done_by = min32(instance->done_by, by.done);
        int32_t *dated_back = &inference->items[type].dated_back;
        *dated_back = max32(*dated_back, instance->first_seen - instance->started_by);
        if (type == item)
            instance->shown_at = clue->frame;
        if (type == item && unfinished)
            note_unfinished(inference, instance, clue->frame);
        if (counts_as(tree, item, type))
            instance->left_by = BWKB_NEVER;
        bool rises_as_form =
            tree->nodes[type].only_made_directly || (unfinished && tree->nodes[type].made_directly);
        type = made && tree->nodes[type].morphed ? tree->nodes[type].source : NONE;
        made = type != NONE && ownership_made(inference, suspect, type);
        if (rises_as_form)
            continue;
        by.done = made ? by.started : clue->frame;
        by.started = made ? by.done - tree->nodes[type].least_frames : by.done;
    }
    bool new_type = !suspect->met || suspect->item != item;
    for (int32_t at = suspect->instances; new_type && at;) {
        struct instance *instance = &inference->instances.at[at - 1];
        if (!counts_as(tree, item, instance->item) && instance->left_by == BWKB_NEVER) {
            instance->left_by = clue->frame;
            const struct tree_node *left = &tree->nodes[instance->item];
            instance->went_back = left->source == item && !tree_is_form(left);
        }
        at = instance->next_of_unit;
    }
    suspect->met = true;
    suspect->item = item;
    suspect->frame = clue->frame;
}

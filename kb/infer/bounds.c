/* The latest frame at which each thing can have been started, and the reason for it. */
#include "infer/state.h"

/* Earlier than any bound that evidence gives, so that nothing is concluded from starting units. */
enum { BEFORE_THE_GAME = INT32_MIN / 2 };

/* A total order among equally tight proofs, so that the order of events does not pick one. */
static bool proof_comes_first(struct proof a, struct proof b)
{
    if (a.frame != b.frame)
        return a.frame < b.frame;
    if (a.link != b.link)
        return a.link < b.link;
    return a.because != b.because ? a.because < b.because : a.id < b.id;
}

static bool tighten_bound(struct bound *bound, struct frame_bounds by, struct proof proof)
{
    bool earlier = by.started < bound->started_by;
    if (earlier || (by.started == bound->started_by && proof_comes_first(proof, bound->proof))) {
        bound->started_by = by.started;
        bound->proof = proof;
    }
    bound->done_by = min32(bound->done_by, by.done);
    return earlier;
}

void bounds_had(struct inference *inference, int32_t item, struct frame_bounds by,
                struct proof proof)
{
    struct conclusion *known = &inference->items[item];
    known->known_at = min32(known->known_at, proof.frame);
    tighten_bound(&known->had, by, proof);
}

void bounds_made(struct inference *inference, int32_t item, struct frame_bounds by,
                 struct proof proof)
{
    struct conclusion *known = &inference->items[item];
    const struct tree_node *node = &inference->tree->nodes[item];
    bool end_tells = node->made_directly || node->quick_maker != NONE;
    bool ends_earlier = by.done < known->made.done_by;
    bounds_had(inference, item, by, proof);
    if (tighten_bound(&known->made, by, proof) || (end_tells && ends_earlier))
        known->stale = inference->any_stale = true;
}

/* What comes with a capture may have come just now, and a second tree's first worker did. */
static bool may_be_unmade(const struct inference *inference, int32_t item)
{
    return inference->items[item].may_be_taken ||
           (inference->tree->nodes[item].worker && ownership_is_foreign(inference, item));
}

/* A unit of ours may have done its work, and left them nothing. */
static bool may_be_borrowed(const struct inference *inference, int32_t item)
{
    return inference->tree->capture_ends && may_be_unmade(inference, item);
}

void bounds_needed(struct inference *inference, int32_t item, int32_t done_by, struct proof proof)
{
    int32_t started_by = done_by - inference->tree->nodes[item].least_frames;
    if (may_be_borrowed(inference, item))
        return;
    if (may_be_unmade(inference, item))
        bounds_had(inference, item, (struct frame_bounds){proof.frame, proof.frame}, proof);
    else if (link_leads_on(proof.link) && is_only_ordered(&inference->items[item]))
        bounds_made(inference, item, (struct frame_bounds){BWKB_NEVER, proof.frame}, proof);
    else
        bounds_made(inference, item, (struct frame_bounds){started_by, done_by}, proof);
}

/* Sets each item's `lead` to how long before `goal` it must be finished, or NONE if it need not.
 * The last step that has a quick maker is taken `quickly` or as usual. Gives whether one has. */
static bool find_leads_of(struct inference *inference, int32_t goal, bool quickly)
{
    const struct tech_tree *tree = inference->tree;
    struct conclusion *items = inference->items;
    bool forked = false;
    for (int32_t i = 0; i < tree->facts->tree_count; i++)
        items[i].lead = i == goal ? 0 : NONE;
    for (int32_t rank = tree->facts->tree_count - 1; rank >= 0; rank--) {
        int32_t item = tree->order[rank];
        const struct tree_node *node = &tree->nodes[item];
        if (items[item].lead == NONE || may_be_unmade(inference, item))
            continue;
        bool forks = !forked && node->quick_maker != NONE;
        int32_t lead =
            items[item].lead + (forks && !quickly ? node->usual_frames : node->least_frames);
        if (forks && quickly)
            items[node->quick_maker].lead = max32(items[node->quick_maker].lead, lead);
        forked |= forks;
        for (int32_t i = 0; i < node->requirement_count; i++) {
            int32_t required = tree_required_item(tree, node->requirements[i], inference->race);
            items[required].lead = max32(items[required].lead, lead);
        }
    }
    return forked;
}

static void keep_what_leads_share(struct inference *inference, int32_t done_by)
{
    for (int32_t i = 0; i < inference->tree->facts->tree_count; i++) {
        struct conclusion *known = &inference->items[i];
        known->by_any_way =
            max32(known->by_any_way, known->lead == NONE ? BWKB_NEVER : done_by - known->lead);
    }
}

/* Adds the ways in which something may have come about: `goal` was finished by `done_by`. */
static void add_ways(struct inference *inference, int32_t goal, int32_t done_by)
{
    const struct tree_node *node = &inference->tree->nodes[goal];
    if (node->sources.count && !may_be_unmade(inference, goal)) {
        for (int32_t i = 0; i < node->sources.count; i++)
            add_ways(inference, node->sources.at[i], done_by - node->least_frames);
        return;
    }
    if (find_leads_of(inference, goal, false)) {
        keep_what_leads_share(inference, done_by);
        find_leads_of(inference, goal, true);
    }
    keep_what_leads_share(inference, done_by);
}

void bounds_any_of(struct inference *inference, struct item_list items, int32_t done_by,
                   struct proof proof)
{
    int32_t tree_count = inference->tree->facts->tree_count;
    for (int32_t item = 0; item < tree_count; item++)
        inference->items[item].by_any_way = BEFORE_THE_GAME;
    for (int32_t i = 0; i < items.count; i++)
        add_ways(inference, items.at[i], done_by);
    for (int32_t item = 0; item < tree_count; item++) {
        if (inference->items[item].by_any_way != BWKB_NEVER && item != proof.because)
            bounds_needed(inference, item, inference->items[item].by_any_way, proof);
    }
}

struct frame_bounds bounds_earliest(const struct inference *inference, int32_t item,
                                    struct frame_bounds earliest)
{
    const struct tech_tree *tree = inference->tree;
    const struct tree_node *node = &tree->nodes[item];
    bool foreign = ownership_is_foreign(inference, item);
    if (foreign)
        earliest = (struct frame_bounds){BWKB_NEVER, BWKB_NEVER};
    bool maybe_foreign = foreign || inference->race == NONE;
    if (ownership_can_capture(inference) &&
        (maybe_foreign || ownership_may_be_ours(inference, node->race))) {
        int32_t first_capture = tree->nodes[tree->capture].earliest_ready;
        earliest.started = min32(earliest.started, first_capture);
        earliest.done = min32(earliest.done, first_capture);
    }
    return earliest;
}

void bounds_buildings_between(struct inference *inference, int32_t item, int32_t after, int32_t by)
{
    const struct tree_node *node = &inference->tree->nodes[item];
    for (int32_t i = 0; after <= by && i < node->requirement_count; i++) {
        struct requirement requirement = node->requirements[i];
        struct conclusion *required = &inference->items[requirement.item];
        /* Gas may have been mined long before, and what morphs is the item itself. */
        if (requirement.link == BWKB_LINK_GAS || requirement.link == BWKB_LINK_BECOMES ||
            may_be_borrowed(inference, requirement.item) ||
            !item_is(&inference->tree->facts->items[requirement.item], TRAIT_BUILDING))
            continue;
        if (after > required->needed_after ||
            (after == required->needed_after && by < required->needed_by)) {
            required->needed_after = after;
            required->needed_by = by;
        }
    }
}

void bounds_starting_units(struct inference *inference, int32_t frame)
{
    struct item_list start = inference->tree->facts->races[inference->race].start;
    const struct bound bound = {BEFORE_THE_GAME, 0, {BWKB_LINK_START, NONE, frame, NONE}};
    for (int32_t i = 0; i < start.count; i++) {
        struct conclusion *known = &inference->items[start.at[i]];
        known->had = known->made = bound;
        known->known_at = min32(known->known_at, frame);
    }
}

/* A form that is made directly may have been unfinished, and then so was its source. */
static void spread_to_source_of_form(struct inference *inference, int32_t item, struct proof proof)
{
    struct bound made = inference->items[item].made;
    int32_t source = inference->tree->nodes[item].source;
    if (!may_be_unmade(inference, source))
        bounds_made(inference, source, (struct frame_bounds){made.started_by, BWKB_NEVER}, proof);
    if (made.done_by != BWKB_NEVER)
        bounds_needed(inference, source, made.done_by, proof);
}

static void spread_item(struct inference *inference, int32_t item, int32_t frame)
{
    const struct tech_tree *tree = inference->tree;
    const struct tree_node *node = &tree->nodes[item];
    struct bound made = inference->items[item].made;
    int32_t earliest = bounds_earliest(inference, item, tree_earliest(node)).started;
    bounds_buildings_between(inference, item, earliest, made.started_by);
    for (int32_t i = 0; i < node->requirement_count; i++) {
        struct requirement requirement = node->requirements[i];
        struct proof proof = {requirement.link, item, frame, NONE};
        if (node->made_directly && requirement.link == BWKB_LINK_BECOMES)
            spread_to_source_of_form(inference, item, proof);
        else
            bounds_needed(inference, tree_required_item(tree, requirement, inference->race),
                          made.started_by, proof);
    }
    struct proof either_way = {BWKB_LINK_REQUIRED, item, frame, NONE};
    if (node->sources.count)
        bounds_any_of(inference, node->sources, made.started_by, either_way);
    if (node->quick_maker != NONE && made.done_by != BWKB_NEVER)
        bounds_any_of(inference, (struct item_list){&item, 1}, made.done_by, either_way);
}

void bounds_spread(struct inference *inference, int32_t frame)
{
    /* One pass from the top of the tree reaches everything, but for a second tree's gas. */
    enum { PASSES = 2 };
    const struct tech_tree *tree = inference->tree;
    for (int32_t pass = 0; pass < PASSES && inference->any_stale; pass++) {
        inference->any_stale = false;
        for (int32_t rank = tree->facts->tree_count - 1; rank >= 0; rank--) {
            int32_t item = tree->order[rank];
            struct conclusion *known = &inference->items[item];
            if (!known->stale)
                continue;
            known->stale = false;
            spread_item(inference, item, frame);
        }
    }
}

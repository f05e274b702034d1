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
    bounds_had(inference, item, by, proof);
    if (tighten_bound(&known->made, by, proof))
        known->stale = inference->any_stale = true;
}

void bounds_needed(struct inference *inference, int32_t item, int32_t done_by, struct proof proof)
{
    const struct tree_node *node = &inference->tree->nodes[item];
    /* What comes with a capture may have come just now, and a second tree's first worker did. */
    if (inference->items[item].may_be_taken ||
        (node->worker && ownership_is_foreign(inference, item)))
        bounds_had(inference, item, (struct frame_bounds){proof.frame, proof.frame}, proof);
    else
        bounds_made(inference, item, (struct frame_bounds){done_by - node->least_frames, done_by},
                    proof);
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
            const struct tree_node *node = &tree->nodes[item];
            for (int32_t i = 0; i < node->requirement_count; i++) {
                struct requirement requirement = node->requirements[i];
                bounds_needed(inference, tree_required_item(tree, requirement, inference->race),
                              known->made.started_by,
                              (struct proof){requirement.link, item, frame, NONE});
            }
        }
    }
}

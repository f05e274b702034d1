#include "infer/one_unit.h"

#include "infer/state.h"

/* A building can read as unfinished for a few seconds after its build time. */
enum { FINISHING_FRAMES = 5 * BWKB_FRAMES_PER_SECOND };

int32_t infer_counts_as(const struct inference *inference, int32_t item)
{
    const struct tree_node *node = &inference->tree->nodes[item];
    return node->stands_in ? node->source : NONE;
}

struct frame_bounds infer_unit_times(struct inference *inference, int32_t slot, int32_t item)
{
    inference_settle(inference);
    struct frame_bounds by = {BWKB_NEVER, BWKB_NEVER};
    for (int32_t link = inference->suspects.at[slot].instances; link;) {
        const struct instance *instance = &inference->instances.at[link - 1];
        if (instance->item == item && !instance_is_cancelled(inference, instance)) {
            by.started = min32(by.started, max32(instance->last_started_by, 0));
            by.done = min32(by.done, max32(instance->done_by, 0));
        }
        link = instance->next_of_unit;
    }
    return by;
}

int32_t infer_unit_not_started(struct inference *inference, int32_t slot, int32_t item)
{
    inference_settle(inference);
    const struct tech_tree *tree = inference->tree;
    const struct tree_node *node = &tree->nodes[item];
    int32_t unfinished_at = BWKB_NEVER;
    for (int32_t link = inference->suspects.at[slot].instances; link;) {
        const struct instance *instance = &inference->instances.at[link - 1];
        if (instance->item == item)
            unfinished_at = min32(unfinished_at, instance->done_after);
        link = instance->next_of_unit;
    }
    if (unfinished_at == BWKB_NEVER || node->race == NONE || !tree->never_paused[node->race])
        return NONE;
    return max32(unfinished_at - node->frames - FINISHING_FRAMES, NONE);
}

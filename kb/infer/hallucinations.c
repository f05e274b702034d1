/* BWAPI does not say which units are hallucinations. These counts leave out all that may be. */
#include "infer/state.h"
#include "memory/aging.h"

int32_t copies_possible_from(struct inference *inference, bool with_spending)
{
    const struct tech_tree *tree = inference->tree;
    if (tree->copy != NONE && tree->copy < tree->facts->unit_count)
        return tree->nodes[tree->copy].earliest_ready;
    return budget_earliest_cast(inference, tree->copy, with_spending);
}

static bool lived_like_a_copy(const struct inference *inference, int32_t slot, int32_t last_seen,
                              int32_t copies_from)
{
    int32_t first_seen = inference->memory->units.at[slot].first_seen;
    return first_seen >= copies_from &&
           last_seen - first_seen <= inference->memory->aging->hallucination_lifetime;
}

bool unit_may_be_copy(const struct inference *inference, int32_t item, int32_t slot,
                      int32_t last_seen, int32_t copies_from)
{
    const struct tech_tree *tree = inference->tree;
    /* Where copies need no original, a unit in doubt is not counted in the first place. */
    return !tree->copies.count && lived_like_a_copy(inference, slot, last_seen, copies_from) &&
           tree->nodes[item].capturable && tree->nodes[item].race == tree->nodes[tree->copy].race;
}

bool sighting_is_in_doubt(const struct inference *inference, int32_t item, int32_t slot,
                          uint32_t flags, int32_t frame)
{
    const struct tree_node *node = &inference->tree->nodes[item];
    return (flags & (BWKB_MAYBE_HALLUCINATION | BWKB_UNFINISHED)) == BWKB_MAYBE_HALLUCINATION &&
           lived_like_a_copy(inference, slot, frame, inference->copies_from) &&
           item_list_has(inference->tree->copies, tree_is_form(node) ? node->source : item);
}

bool instance_may_be_copy(const struct inference *inference, const struct instance *instance,
                          int32_t copies_from)
{
    return unit_may_be_copy(inference, instance->item, instance->slot,
                            inference->suspects.at[instance->slot].frame, copies_from);
}

/* BWKB_NEVER if no unit of this type is in doubt. */
static int32_t doubted_from(struct inference *inference, int32_t item)
{
    inference_settle(inference);
    const struct instance *last = instance_at(inference, inference->items[item].units.last);
    bool may_be = last && last->first_seen >= inference->copies_from &&
                  inference->tree->nodes[item].capturable &&
                  !ownership_is_foreign(inference, inference->tree->copy);
    int32_t from =
        may_be ? max32(copies_possible_from(inference, true), inference->copies_from) : BWKB_NEVER;
    for (EACH_INSTANCE(inference, inference->items[item].units)) {
        if (from == BWKB_NEVER || instance_may_be_copy(inference, instance, from))
            return from;
    }
    return BWKB_NEVER;
}

/* So many of a type are certain whatever its ids stand for. */
static int32_t count_beyond_ids(const struct inference *inference, int32_t item)
{
    if (inference->tree->nodes[item].new_id_after == NONE)
        return INT32_MAX;
    return max32(inference_start_count(inference, item) + inference->items[item].orders.count, 1);
}

static struct census census_of_distinct(struct inference *inference, int32_t item)
{
    struct census census = infer_census(inference, item);
    int32_t most = count_beyond_ids(inference, item);
    if (census.had > most)
        most = max32(most, workers_distinct(inference, item, 1, true).count);
    return (struct census){.had = min32(census.had, most),
                           .had_done = min32(census.had_done, most),
                           .now = min32(census.now, most),
                           .now_done = min32(census.now_done, most)};
}

static struct frame_bounds nth_of_distinct(struct inference *inference, int32_t item, int32_t n)
{
    struct frame_bounds by = infer_nth(inference, item, n);
    if (by.started == BWKB_NEVER || n <= count_beyond_ids(inference, item))
        return by;
    int32_t done = workers_distinct(inference, item, n, true).nth_done_by;
    bool no_time = done == BWKB_NEVER || inference->items[item].may_be_taken;
    int32_t started = done - (no_time ? 0 : inference->tree->nodes[item].least_frames);
    return (struct frame_bounds){max32(by.started, started), max32(by.done, done)};
}

struct census infer_census_without_copies(struct inference *inference, int32_t item)
{
    struct census census = census_of_distinct(inference, item);
    int32_t from = doubted_from(inference, item);
    if (from == BWKB_NEVER)
        return census;
    int32_t real = 0, doubted_alive = 0, gone = 0;
    for (EACH_INSTANCE(inference, inference->items[item].units)) {
        bool doubted = instance_may_be_copy(inference, instance, from);
        bool alive = instance->left_by == BWKB_NEVER &&
                     unit_exists(&inference->memory->units.at[instance->slot]);
        real += !doubted && instance->done_by != BWKB_NEVER;
        doubted_alive += doubted && alive;
        gone += !alive;
    }
    /* A copy needs an original. */
    census.had = min32(census.had, max32(real, 1));
    census.had_done = min32(census.had_done, census.had);
    census.now = clamp32(census.now - doubted_alive, census.now && !gone, census.had);
    census.now_done =
        clamp32(census.now_done - doubted_alive, census.now_done && !gone, census.now);
    return census;
}

struct frame_bounds infer_nth_without_copies(struct inference *inference, int32_t item, int32_t n)
{
    struct frame_bounds by = nth_of_distinct(inference, item, n);
    int32_t from = n > 1 ? doubted_from(inference, item) : BWKB_NEVER;
    if (from == BWKB_NEVER)
        return by;
    for (EACH_INSTANCE(inference, inference->items[item].units)) {
        if (instance->done_by == BWKB_NEVER || instance_may_be_copy(inference, instance, from))
            continue;
        by = (struct frame_bounds){max32(by.started, instance->started_by),
                                   max32(by.done, instance->done_by)};
        if (--n == 0)
            return by;
    }
    return (struct frame_bounds){BWKB_NEVER, BWKB_NEVER};
}

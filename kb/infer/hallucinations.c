/* BWAPI does not say which units are hallucinations. These counts leave out all that may be. */
#include "infer/state.h"
#include "memory/aging.h"

int32_t copies_possible_from(struct inference *inference, bool with_spending)
{
    int32_t cast = budget_earliest_cast(inference, inference->tree->copy, with_spending);
    return cast == BWKB_NEVER ? BWKB_NEVER : cast + inference->tree->copy_delay;
}

bool unit_may_be_copy(const struct inference *inference, int32_t item, int32_t slot,
                      int32_t last_seen, int32_t copies_from)
{
    const struct tech_tree *tree = inference->tree;
    int32_t first_seen = inference->memory->units.at[slot].first_seen;
    return first_seen >= copies_from && tree->nodes[item].capturable &&
           tree->nodes[item].race == tree->nodes[tree->copy].race &&
           last_seen - first_seen <= inference->memory->aging->hallucination_lifetime;
}

bool stint_may_be_copy(const struct inference *inference, const struct stint *stint,
                       int32_t copies_from)
{
    return unit_may_be_copy(inference, stint->item, stint->slot,
                            inference->suspects.at[stint->slot].frame, copies_from);
}

/* BWKB_NEVER if no unit of this type is in doubt. */
static int32_t doubted_from(struct inference *inference, int32_t item)
{
    inference_settle(inference);
    const struct stint *last = stint_at(inference, inference->items[item].units.last);
    bool may_be = last && last->first_seen >= inference->copies_from &&
                  inference->tree->nodes[item].capturable &&
                  !ownership_is_foreign(inference, inference->tree->copy);
    int32_t from =
        may_be ? max32(copies_possible_from(inference, true), inference->copies_from) : BWKB_NEVER;
    for (EACH_STINT(inference, inference->items[item].units)) {
        if (from == BWKB_NEVER || stint_may_be_copy(inference, stint, from))
            return from;
    }
    return BWKB_NEVER;
}

struct census infer_census_without_copies(struct inference *inference, int32_t item)
{
    struct census census = infer_census(inference, item);
    int32_t from = doubted_from(inference, item);
    if (from == BWKB_NEVER)
        return census;
    int32_t real = 0, doubted_alive = 0, gone = 0;
    for (EACH_STINT(inference, inference->items[item].units)) {
        bool doubted = stint_may_be_copy(inference, stint, from);
        bool alive =
            stint->left_by == BWKB_NEVER && unit_exists(&inference->memory->units.at[stint->slot]);
        real += !doubted && stint->done_by != BWKB_NEVER;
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
    struct frame_bounds by = infer_nth(inference, item, n);
    int32_t from = n > 1 ? doubted_from(inference, item) : BWKB_NEVER;
    if (from == BWKB_NEVER)
        return by;
    for (EACH_STINT(inference, inference->items[item].units)) {
        if (stint->done_by == BWKB_NEVER || stint_may_be_copy(inference, stint, from))
            continue;
        by = (struct frame_bounds){max32(by.started, stint->started_by),
                                   max32(by.done, stint->done_by)};
        if (--n == 0)
            return by;
    }
    return (struct frame_bounds){BWKB_NEVER, BWKB_NEVER};
}

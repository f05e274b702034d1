#include "infer/spending.h"

#include "infer/state.h"

static int32_t count_made_and_finished(const struct inference *inference, int32_t item)
{
    int32_t count = 0;
    for (EACH_INSTANCE(inference, inference->items[item].units))
        count += instance->made && instance->done_by != BWKB_NEVER;
    return max32(count, inference->items[item].made.done_by != BWKB_NEVER);
}

static int32_t count_rising_in_sight(const struct inference *inference, int32_t item)
{
    int32_t count = 0;
    for (EACH_INSTANCE(inference, inference->items[item].units))
        count += instance->done_by == BWKB_NEVER && instance->left_by == BWKB_NEVER &&
                 inference->memory->units.at[instance->slot].presence == PRESENCE_VISIBLE;
    return count;
}

/* How many were paid for in full, and how many more were started but may have been cancelled. */
struct purchases {
    int32_t full, cancelled;
};

static struct purchases count_purchases(struct inference *inference, int32_t item, bool with_copies)
{
    const struct tree_node *node = &inference->tree->nodes[item];
    const struct item *type = &inference->tree->facts->items[item];
    const struct conclusion *known = &inference->items[item];
    if (node->new_id_after != NONE) {
        int32_t workers = workers_distinct(inference, item, 1, false).count;
        return (struct purchases){max32(workers - node->start_count, known->orders.count), 0};
    }
    struct census census =
        with_copies ? infer_census(inference, item) : infer_census_without_copies(inference, item);
    int32_t finished = census.had_done;
    if (known->may_be_taken)
        finished = min32(finished, count_made_and_finished(inference, item));
    else if (node->salvageable)
        finished = 0;
    int32_t full = max32(finished + count_rising_in_sight(inference, item) - node->start_count,
                         known->orders.count);
    if (node->free_twin || item_is(type, TRAIT_TWO_IN_ONE_EGG))
        return (struct purchases){(full + 1) / 2, 0};
    bool keeps_a_part = item_is(type, TRAIT_BUILDING) && !known->may_be_taken;
    return (struct purchases){full,
                              keeps_a_part ? max32(census.had - node->start_count - full, 0) : 0};
}

static int32_t add_price(int32_t sum, struct purchases bought, int32_t price, int32_t refund)
{
    int64_t total = sum + (int64_t)bought.full * price +
                    (int64_t)bought.cancelled * (price - price * refund / 100);
    return total < MOST_SPENT ? (int32_t)total : MOST_SPENT;
}

/* A lair was a hatchery and counts as one, so each item adds only the price of its own step. */
struct spending infer_spending(struct inference *inference, bool with_copies)
{
    const struct tech_tree *tree = inference->tree;
    struct spending spent = {0, 0};
    int32_t race = infer_race(inference);
    for (int32_t item = 0; item < tree->facts->tree_count; item++) {
        const struct tree_node *node = &tree->nodes[item];
        /* Another race's things may all have been captured. */
        if (node->race != race || node->is_free || infer_status(inference, item) == BWKB_NOT_KNOWN)
            continue;
        struct purchases bought = count_purchases(inference, item, with_copies);
        spent.minerals = add_price(spent.minerals, bought, node->minerals, tree->cancel_refund);
        spent.gas = add_price(spent.gas, bought, node->gas, tree->cancel_refund);
    }
    return spent;
}

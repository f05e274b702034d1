#include "infer/spending.h"

#include "infer/state.h"

/* The frames at which workers are known to have come and gone: twice the frame, and 1 more for a
 * worker's last sighting. They are in order. */
struct worker_changes {
    int32_t at[1024];
    int32_t count;
};

static void add_worker_change(struct worker_changes *changes, int32_t change)
{
    int32_t at = changes->count++;
    for (; at > 0 && changes->at[at - 1] > change; at--)
        changes->at[at] = changes->at[at - 1];
    changes->at[at] = change;
}

/* Gives false if there is no room. To leave a worker out only makes the count lower. */
static bool add_worker(struct worker_changes *changes, int32_t first, int32_t last)
{
    if (changes->count + 2 > COUNT_OF(changes->at))
        return false;
    add_worker_change(changes, 2 * first);
    if (last != BWKB_NEVER)
        add_worker_change(changes, 2 * last + 1);
    return true;
}

static void add_workers_seen(struct worker_changes *changes, const struct inference *inference,
                             int32_t worker)
{
    /* A drone that starts an extractor is reported as destroyed. */
    int32_t false_deaths =
        inference->items[inference->tree->nodes[worker].new_id_after].units.count;
    for (EACH_INSTANCE(inference, inference->items[worker].units)) {
        const struct unit *unit = &inference->memory->units.at[instance->slot];
        int32_t last = unit->type == worker ? unit->last_seen : instance->shown_at;
        if (unit->type == worker && (unit->presence == PRESENCE_VISIBLE ||
                                     (unit->presence == PRESENCE_DESTROYED && false_deaths-- <= 0)))
            last = BWKB_NEVER;
        if (instance->made)
            add_worker(changes, instance->first_seen, last);
    }
}

static void add_workers_used_up(struct worker_changes *changes, struct inference *inference,
                                int32_t worker)
{
    enum { TIMED_BUILDINGS = 16 };
    for (int32_t item = 0; item < inference->tree->facts->unit_count; item++) {
        const struct tree_node *node = &inference->tree->nodes[item];
        if (node->source != worker || node->free_twin)
            continue;
        int32_t finished = infer_census(inference, item).had_done;
        int32_t done = BWKB_NEVER;
        for (int32_t n = node->start_count + 1; n <= finished; n++) {
            /* Each question is a pass over the units, so the later ones share the last one's frame.
             */
            if (n <= TIMED_BUILDINGS + 1)
                done = infer_nth(inference, item, n <= TIMED_BUILDINGS ? n : finished).done;
            if (done == BWKB_NEVER || !add_worker(changes, done, BWKB_NEVER))
                break;
        }
    }
}

/* Two ids may be one drone, before and after an extractor that it cancelled. So this counts the
 * most that were alive, dead or part of a building at one time. */
static int32_t count_distinct_workers(struct inference *inference, int32_t worker)
{
    struct worker_changes changes = {.count = 0};
    add_workers_seen(&changes, inference, worker);
    add_workers_used_up(&changes, inference, worker);
    int32_t count = 0;
    int32_t most = 0;
    for (int32_t i = 0; i < changes.count; i++) {
        count += changes.at[i] % 2 ? -1 : 1;
        most = max32(most, count);
    }
    return most;
}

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
    struct census census =
        with_copies ? infer_census(inference, item) : infer_census_without_copies(inference, item);
    int32_t finished = census.had_done;
    if (node->new_id_after != NONE)
        finished = count_distinct_workers(inference, item);
    else if (known->may_be_taken)
        finished = min32(finished, count_made_and_finished(inference, item));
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

#include "infer/economy.h"

#include "infer/state.h"
#include "memory/aging.h"

enum { MOST_SPENT = INT32_MAX / 2 };

static int32_t count_captured(const struct memory *memory, int32_t item)
{
    int32_t count = 0;
    for (int32_t slot = 0; slot < memory->units.count; slot++)
        count += memory->units.at[slot].captured && memory->units.at[slot].type == item;
    return count;
}

/* A lair was a hatchery and counts as one, so each item adds only the price of its own step. */
static int32_t count_paid_for(struct inference *inference, int32_t item)
{
    const struct tech_tree *tree = inference->tree;
    int32_t count = infer_census(inference, item).had - tree->nodes[item].start_count;
    if (tree->capture != NONE && infer_status(inference, tree->capture) != BWKB_NOT_KNOWN)
        count -= count_captured(inference->memory, item);
    if (item_is(&tree->facts->items[item], TRAIT_TWO_IN_ONE_EGG))
        count = (count + 1) / 2;
    return max32(count, 0);
}

static int32_t add_price(int32_t sum, int32_t count, int32_t price)
{
    int64_t total = sum + (int64_t)count * price;
    return total < MOST_SPENT ? (int32_t)total : MOST_SPENT;
}

static struct resources count_missing_resources(const struct survey *survey)
{
    struct resources mined = {0, 0};
    for (int32_t i = 0; i < survey->deposits.count; i++) {
        const struct deposit *deposit = &survey->deposits.at[i];
        if (deposit->base == NONE || survey->holdings[deposit->base].ever_ours)
            continue;
        bool theirs = survey->holdings[deposit->base].taken_by != NONE ||
                      (survey->bases->at[deposit->base].roles & BWKB_BASE_ENEMY_MAIN);
        int32_t *sum = deposit->is_gas ? &mined.gas : &mined.minerals;
        if (theirs)
            *sum = min32(*sum + deposit->most - deposit->noted, INT32_MAX / 2);
    }
    return mined;
}

bwkb_economy infer_economy(struct inference *inference, const struct survey *survey)
{
    const struct tech_tree *tree = inference->tree;
    struct resources mined = count_missing_resources(survey);
    bwkb_economy economy = {.minerals_mined = mined.minerals, .gas_mined = mined.gas};
    int32_t race = infer_race(inference);
    for (int32_t item = 0; item < tree->facts->tree_count; item++) {
        const struct tree_node *node = &tree->nodes[item];
        /* Another race's things may all have been captured. */
        if (node->race != race || node->is_free || infer_status(inference, item) == BWKB_NOT_KNOWN)
            continue;
        int32_t count = count_paid_for(inference, item);
        economy.minerals_spent = add_price(economy.minerals_spent, count, node->minerals);
        economy.gas_spent = add_price(economy.gas_spent, count, node->gas);
    }
    int32_t earned = mined.minerals + survey->memory->aging->starting_minerals;
    economy.minerals_hidden = max32(earned - economy.minerals_spent, 0);
    economy.gas_hidden = max32(mined.gas - economy.gas_spent, 0);
    return economy;
}

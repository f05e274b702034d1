#include "infer/economy.h"

#include "infer/spending.h"
#include "infer/state.h"
#include "memory/aging.h"

/* What is seen to be missing from the bases that only they have held. */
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

void infer_income_terms(double terms[INCOME_TERMS], struct inference *inference, int32_t frame)
{
    enum { MOST_DEPOTS = 16 };
    const struct tech_tree *tree = inference->tree;
    int32_t race = infer_race(inference);
    int32_t depot = facts_is_race(tree->facts, race) ? tree->facts->races[race].depot : NONE;
    terms[INCOME_FRAMES] = frame;
    terms[INCOME_LATE_FRAMES] = max32(frame - tree->income_grows_at, 0);
    terms[INCOME_EXPANSION_FRAMES] = 0;
    for (int32_t n = 2; depot != NONE && n <= MOST_DEPOTS; n++) {
        int32_t started = infer_nth_uncancelled(inference, depot, n).started;
        if (started == BWKB_NEVER)
            break;
        terms[INCOME_EXPANSION_FRAMES] += max32(frame - started - tree->nodes[depot].frames, 0);
    }
}

static int32_t estimate_income(struct inference *inference, enum resource resource,
                               double terms[INCOME_TERMS], int32_t spent)
{
    int32_t race = infer_race(inference);
    double income = 0;
    terms[INCOME_SPENT] = spent;
    for (int32_t i = 0; facts_is_race(inference->tree->facts, race) && i < INCOME_TERMS; i++)
        income += inference->tree->income_weights[race][resource][i] * terms[i];
    return income < MOST_SPENT ? (int32_t)income : MOST_SPENT;
}

bwkb_economy infer_economy(struct inference *inference, const struct survey *survey, int32_t frame)
{
    struct resources missing = count_missing_resources(survey);
    struct spending spent = infer_spending(inference, false);
    struct spending seen = infer_spending(inference, true);
    int32_t at_start = inference->memory->aging->starting_minerals;
    bwkb_economy economy = {.minerals_mined = max32(missing.minerals, spent.minerals - at_start),
                            .gas_mined = max32(missing.gas, spent.gas),
                            .minerals_spent = spent.minerals,
                            .gas_spent = spent.gas};
    double terms[INCOME_TERMS];
    infer_income_terms(terms, inference, frame);
    int32_t minerals = estimate_income(inference, RESOURCE_MINERALS, terms, seen.minerals);
    int32_t gas = estimate_income(inference, RESOURCE_GAS, terms, seen.gas);
    economy.minerals_hidden =
        max32(max32(minerals, missing.minerals) + at_start - seen.minerals, 0);
    economy.gas_hidden = max32(max32(gas, missing.gas) - seen.gas, 0);
    return economy;
}

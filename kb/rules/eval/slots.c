/* A plan's weight is its share of games, times how well the starts that we found and missed fit
 * it, times what its rule says. The weights of a slot's plans and of other play add up to 1. */
#include "rules/eval/slots.h"

#include <math.h>

#include "forecast/forecaster.h"
#include "rules/eval/slot_clues.h"

/* Of the games, at least this share has none of a slot's plans. Many end before any tech. */
static const double least_other_play[SLOT_COUNT] = {
    [BWKB_SLOT_OPENER] = 0.02, [BWKB_SLOT_TECH] = 0.12, [BWKB_SLOT_CURRENT] = 0.02};
/* A rule that holds without proof multiplies the odds of its plan by this. */
#define GUESS_ODDS 5.0
#define ORDERED_GUESS_ODDS 100.0
/* A standard plan holds for want of signs of the rarer ones that outrank it, and a scout easily
 * misses those. So they get a part of its odds. */
#define OUTRANKING_ODDS 2.0
/* These are the odds of a rule that holds, where nothing else speaks for or against it. */
#define BARE_GUESS_ODDS 9.0
/* A current plan usually shows, so one that has not is less likely than its share says. */
#define UNSHOWN_CURRENT_PLAN 0.6
#define LEAST_BEST_ANSWER 0.05
#define LEAST_RUNNER_UP 0.01

/* What is usual changes only when a random enemy's race is revealed. */
static void look_up_usual_shares(const struct evaluation *evaluation)
{
    const bwkb_game *game = evaluation->game;
    struct slot_cache *cache = evaluation->slots;
    if (cache->has_shares && cache->race == evaluation->race)
        return;
    for (int32_t slot = 0; slot < SLOT_COUNT; slot++) {
        struct item_list plans = evaluation->rules->slots[slot];
        for (int32_t i = 0; i < plans.count; i++) {
            struct slot_plan *plan = &cache->plans[plans.at[i]];
            const char *name = evaluation->rules->at[plans.at[i]].about.name;
            plan->prior = priors_of_rule(game->forecaster->past.priors, name);
            plan->usual =
                prior_for_races(plan->prior, game->facts, game->start.self_race, evaluation->race);
            plan->opponents_share = 0;
            forecast_rate(&plan->opponents_share, game->forecaster, name);
        }
    }
    cache->has_shares = true;
    cache->race = evaluation->race;
}

/* Gives the share of other play. Scouts miss plans, so the opponent's past tells only which of the
 * plans it prefers, and not how often it plays none of them. */
static double weigh_by_shares(const struct evaluation *evaluation, int32_t slot, bool with_history)
{
    struct item_list plans = evaluation->rules->slots[slot];
    double usual = 0, total = 0;
    for (int32_t i = 0; i < plans.count; i++) {
        struct slot_plan *plan = &evaluation->slots->plans[plans.at[i]];
        plan->weight = with_history ? plan->opponents_share : plan->usual.share;
        if (slot == BWKB_SLOT_CURRENT && plan->usual.share > 0)
            plan->weight *= UNSHOWN_CURRENT_PLAN * prior_by(&plan->usual, evaluation->frame) /
                            plan->usual.share;
        usual += plan->usual.share;
        total += plan->weight;
    }
    bool is_scaled = slot != BWKB_SLOT_CURRENT && usual > 0;
    double named = fmin(is_scaled ? usual : total, 1 - least_other_play[slot]);
    for (int32_t i = 0; total > 0 && i < plans.count; i++)
        evaluation->slots->plans[plans.at[i]].weight *= named / total;
    return 1 - named;
}

static enum certainty truth_in_slot(struct judge *judge, int32_t rule)
{
    const struct clause *until = judge->evaluation->rules->at[rule].until;
    enum certainty truth = judge->evaluation->states[rule].truth;
    judge->evidence_count = 0;
    bool is_over = until && truth != PROVED_NO && judge_clause(judge, until).truth > 0;
    return is_over ? PROVED_NO : truth;
}

/* The plans come in the order in which they outrank each other. Gives the first that holds. */
static int32_t weigh_by_evidence(double *other_play, const struct evaluation *evaluation,
                                 int32_t slot)
{
    struct item_list plans = evaluation->rules->slots[slot];
    struct slot_clues clues;
    struct judge judge;
    judge_init(&judge, evaluation);
    slot_clues_init(&clues, &judge);
    bool all_is_known = judge_has_orders(&judge) && evaluation->ended;
    bool is_taken = false;
    int32_t first = NONE;
    for (int32_t i = 0; i < plans.count; i++) {
        struct slot_plan *plan = &evaluation->slots->plans[plans.at[i]];
        enum certainty truth = is_taken ? PROVED_NO : truth_in_slot(&judge, plans.at[i]);
        if (truth == PROVED_NO || (all_is_known && truth <= 0)) {
            plan->weight = 0;
            continue;
        }
        is_taken = truth == PROVED_YES || all_is_known;
        if (plan->weight > 0 && plan->prior && plan->prior->clues && !all_is_known)
            plan->weight *= slot_clues_fit(&clues, plan->prior);
        plan->holds = truth > 0;
        if (plan->holds)
            plan->weight *= judge_has_orders(&judge) ? ORDERED_GUESS_ODDS : GUESS_ODDS;
        first = first == NONE && plan->holds ? plans.at[i] : first;
    }
    bool is_scouted_guess = first != NONE && !judge_has_orders(&judge);
    for (int32_t i = 0; is_scouted_guess && plans.at[i] != first; i++)
        evaluation->slots->plans[plans.at[i]].weight *= OUTRANKING_ODDS;
    for (int32_t i = 0; is_taken && i < plans.count; i++) {
        struct slot_plan *plan = &evaluation->slots->plans[plans.at[i]];
        plan->weight = plan->holds ? 1 : 0;
    }
    *other_play = is_taken ? 0 : *other_play;
    return first;
}

/* Leaves each plan's probability in its `weight`. */
static void weigh_slot(const struct evaluation *evaluation, int32_t slot, bool with_history)
{
    struct item_list plans = evaluation->rules->slots[slot];
    struct slot_cache *cache = evaluation->slots;
    struct slot_weighing now = {evaluation->passes, evaluation->frame, with_history};
    struct slot_weighing *last = &cache->weighed[slot];
    if (last->passes == now.passes && last->frame == now.frame &&
        last->with_history == with_history)
        return;
    *last = now;
    look_up_usual_shares(evaluation);
    for (int32_t i = 0; i < plans.count; i++)
        cache->plans[plans.at[i]].holds = false;
    double total = weigh_by_shares(evaluation, slot, with_history);
    int32_t first = weigh_by_evidence(&total, evaluation, slot), holding = 0;
    for (int32_t i = 0; i < plans.count; i++) {
        total += plans.at[i] == first ? 0 : cache->plans[plans.at[i]].weight;
        holding += cache->plans[plans.at[i]].holds;
    }
    if (first != NONE) {
        struct slot_plan *plan = &cache->plans[first];
        if (!plan->prior || !plan->prior->clues || holding > 1)
            plan->weight = fmax(plan->weight, total > 0 ? BARE_GUESS_ODDS * total : 1);
        total += plan->weight;
    }
    for (int32_t i = 0; i < plans.count; i++)
        cache->plans[plans.at[i]].weight /= total;
}

struct slot_answers slot_rank(const struct evaluation *evaluation, int32_t slot, bool with_history)
{
    struct item_list plans = evaluation->rules->slots[slot];
    struct slot_answers answers = {0};
    weigh_slot(evaluation, slot, with_history);
    for (int32_t i = 0; i < plans.count; i++) {
        struct slot_answer answer = {plans.at[i], evaluation->slots->plans[plans.at[i]].weight};
        if (answer.probability < LEAST_RUNNER_UP)
            continue;
        int32_t at = answers.count;
        answers.count = min32(answers.count + 1, SLOT_ANSWERS);
        for (; at > 0 && answers.at[at - 1].probability < answer.probability; at--) {
            if (at < SLOT_ANSWERS)
                answers.at[at] = answers.at[at - 1];
        }
        if (at < SLOT_ANSWERS)
            answers.at[at] = answer;
    }
    if (answers.at[0].probability < LEAST_BEST_ANSWER)
        answers.count = 0;
    return answers;
}

double slot_probability(const struct evaluation *evaluation, int32_t rule)
{
    weigh_slot(evaluation, evaluation->rules->at[rule].slot, true);
    return evaluation->slots->plans[rule].weight;
}

bool slot_forecasts(const struct evaluation *evaluation, int32_t rule)
{
    if (rule == NONE || evaluation->rules->at[rule].slot == NONE)
        return false;
    look_up_usual_shares(evaluation);
    const struct prior *prior = evaluation->slots->plans[rule].prior;
    return prior && prior->clues;
}

int32_t slots_list(bwkb_build builds[BWKB_MAX_BUILDS], const struct evaluation *evaluation,
                   bool with_history)
{
    int32_t count = 0;
    for (int32_t slot = 0; slot < SLOT_COUNT; slot++) {
        struct slot_answers answers = slot_rank(evaluation, slot, with_history);
        for (int32_t rank = 0; rank < answers.count; rank++) {
            struct slot_answer answer = answers.at[rank];
            builds[count++] = (bwkb_build){.slot = slot,
                                           .rank = rank,
                                           .rule = answer.rule,
                                           .probability = answer.probability,
                                           .name = evaluation->rules->at[answer.rule].about.name};
        }
    }
    return count;
}

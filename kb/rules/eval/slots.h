/* Which plan fills each slot, and how probably. */
#ifndef KB_RULES_EVAL_SLOTS_H
#define KB_RULES_EVAL_SLOTS_H

#include "rules/eval/evaluation.h"

enum { SLOT_ANSWERS = BWKB_MAX_BUILDS / SLOT_COUNT };

struct slot_answer {
    int32_t rule;
    double probability;
};

/* The likeliest plans, best first. */
struct slot_answers {
    struct slot_answer at[SLOT_ANSWERS];
    int32_t count;
};

/* These read the plans' states as they are, so bring those up to date first. A stored game is
 * played without history, so what is stored must be ranked without it too. */
INTERNAL struct slot_answers slot_rank(const struct evaluation *evaluation, int32_t slot,
                                       bool with_history);

/* Every slot's answers, as bwkb_builds() gives them. Gives their number. */
INTERNAL int32_t slots_list(bwkb_build builds[BWKB_MAX_BUILDS], const struct evaluation *evaluation,
                            bool with_history);

/* Of a plan that has a slot. */
INTERNAL double slot_probability(const struct evaluation *evaluation, int32_t rule);

/* Whether its slot gives a better forecast of a plan than past games alone do. */
INTERNAL bool slot_forecasts(const struct evaluation *evaluation, int32_t rule);

#endif

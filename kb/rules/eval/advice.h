/* Whether a tactic is advised, and what it then takes. */
#ifndef KB_RULES_EVAL_ADVICE_H
#define KB_RULES_EVAL_ADVICE_H

#include "rules/eval/judge.h"

/* Gives the tactic's truth after `state`, given that of its condition. */
INTERNAL enum certainty advice_judge(struct judge *judge, const struct rule *rule,
                                     struct rule_state *state, enum certainty condition);

/* What keeps a tactic from being advised although its condition holds, or NULL. */
INTERNAL const char *advice_obstacle(struct judge *judge, const struct rule *rule,
                                     struct rule_state *state);

INTERNAL bwkb_advice advice_defaults(void);

/* Each needs a refreshed evaluation. The first fills `advised`. */
INTERNAL void advice_rank(struct evaluation *evaluation);
INTERNAL bwkb_advice advice_for(const struct evaluation *evaluation, int32_t rule);

#endif

/* Says in words why a rule holds or not, and what would settle it. Each call needs a refreshed
 * evaluation. */
#ifndef KB_RULES_EVAL_EXPLAIN_H
#define KB_RULES_EVAL_EXPLAIN_H

#include "rules/eval/evaluation.h"

static inline const char *state_word(int32_t state)
{
    return state == BWKB_YES ? "yes" : state == BWKB_NO ? "no" : "unknown";
}

/* What decided the rule, in `evidence_text`. */
INTERNAL const char *explain_evidence(struct evaluation *evaluation, int32_t rule);

/* Fills `clauses`, or gives false if memory ran out. */
INTERNAL bool explain_rule(struct evaluation *evaluation, int32_t rule);

/* Fills `questions` for one plan, or for all if `rule` is NONE. */
INTERNAL void explain_questions(struct evaluation *evaluation, int32_t rule);

#endif

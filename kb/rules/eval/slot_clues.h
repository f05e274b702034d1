/* How well the starts that we have found and missed fit a plan's usual timings. */
#ifndef KB_RULES_EVAL_SLOT_CLUES_H
#define KB_RULES_EVAL_SLOT_CLUES_H

#include "rules/eval/judge.h"

struct slot_clue {
    int32_t earliest, latest; /* of its start; `latest` is BWKB_NEVER if it was not found */
    int32_t looked_at;        /* the last look at its usual place, or NONE */
    bool is_building;
    double overall_fit; /* with the games of all plans */
};

struct slot_clues {
    struct judge *judge;
    int32_t met_unit_at, met_building_at; /* the last time that we met a new one, or NONE */
    const struct prior_clues *gathered;   /* what `at` is for */
    struct slot_clue at[PRIOR_MAX_CLUES];
};

INTERNAL void slot_clues_init(struct slot_clues *clues, struct judge *judge);

/* How many times likelier the evidence is with this plan than with any plan of its slot. */
INTERNAL double slot_clues_fit(struct slot_clues *clues, const struct prior *plan);

#endif

/* Fits the estimate of the enemy's income on every other real game, and scores it on the rest. */
#ifndef TESTS_BENCH_INCOME_H
#define TESTS_BENCH_INCOME_H

#include "games/sides.h"
#include "infer/tree.h"

struct income_sample {
    bool for_fitting;
    int32_t race, frame;
    enum resource resource;
    double terms[INCOME_TERMS];
    int32_t mined, spent, hidden;    /* what bwkb says */
    int32_t at_start, gathered, net; /* the truth; `gathered` includes `at_start` */
};

struct income_samples {
    ARRAY(struct income_sample) all;
};

void income_sample(struct income_samples *samples, const struct side *side);

/* Also prints the weights, as the rows of `income` in the facts. */
void income_report(const struct income_samples *samples, const bwkb *kb);

#endif

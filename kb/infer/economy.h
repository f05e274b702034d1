/* What the enemy must have mined and spent, and an estimate of the rest of its income. */
#ifndef KB_INFER_ECONOMY_H
#define KB_INFER_ECONOMY_H

#include "infer/tree.h"
#include "map/survey.h"

INTERNAL bwkb_economy infer_economy(struct inference *inference, const struct survey *survey,
                                    int32_t frame);

/* Gives the terms of the estimate at `frame`, but for INCOME_SPENT, which differs by resource. */
INTERNAL void infer_income_terms(double terms[INCOME_TERMS], struct inference *inference,
                                 int32_t frame);

#endif

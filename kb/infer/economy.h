/* What the enemy must have spent, beside what it must have mined. */
#ifndef KB_INFER_ECONOMY_H
#define KB_INFER_ECONOMY_H

#include "infer/infer.h"
#include "map/survey.h"

INTERNAL bwkb_economy infer_economy(struct inference *inference, const struct survey *survey);

#endif

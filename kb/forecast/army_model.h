/* Turns the evidence of a game into an estimate of the enemy's army. */
#ifndef KB_FORECAST_ARMY_MODEL_H
#define KB_FORECAST_ARMY_MODEL_H

#include "forecast/army_priors.h"

struct army_estimate {
    bwkb_army totals;
    bwkb_army_type types[BWKB_MAX_ARMY_TYPES]; /* in the order of the evidence's */
};

INTERNAL void army_estimate_from(struct army_estimate *out, const struct army_priors *priors,
                                 const struct army_evidence *evidence);

#endif

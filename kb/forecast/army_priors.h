/* The weights of the army's estimate, which scripts/fit_army.py fits on real games. */
#ifndef KB_FORECAST_ARMY_PRIORS_H
#define KB_FORECAST_ARMY_PRIORS_H

#include "forecast/army_evidence.h"

/* What the inputs are weighed for. The growths are for one minute. */
enum army_output {
    ARMY_HIDDEN_SUPPLY,
    ARMY_SUPPLY_GROWTH,
    ARMY_ALL_WORKERS,
    ARMY_WORKER_GROWTH,
    ARMY_OUTPUTS
};

/* An end of an interval is a weighted sum of 1, the estimate for now, its square root, the
 * estimated growth and its square root. */
enum { ARMY_INTERVAL_TERMS = 5 };
enum army_interval {
    ARMY_SUPPLY_INTERVAL,
    ARMY_WORKER_INTERVAL,
    ARMY_TYPE_INTERVAL,
    ARMY_INTERVALS
};

struct army_interval_weights {
    double low[ARMY_INTERVAL_TERMS], high[ARMY_INTERVAL_TERMS];
};

struct army_race_weights {
    double constant[ARMY_OUTPUTS];
    double inputs[ARMY_INPUTS][ARMY_OUTPUTS];
};

/* How common a type is: a constant, a weight for the time, and one for each race of ours by id. */
enum { ARMY_TYPE_CONSTANT, ARMY_TYPE_TIME, ARMY_TYPE_AGAINST };

struct army_type_weights {
    double at[ARMY_TYPE_AGAINST + FACTS_RACES];
};

struct army_priors {
    const struct facts *facts;
    struct army_race_weights races[FACTS_RACES];
    double type_inputs[ARMY_TYPE_INPUTS];
    struct army_interval_weights intervals[ARMY_INTERVALS];
    struct army_type_weights types[]; /* by item */
};

/* Reads a table, or the shipped one if `text` is NULL. Call free() on `*out` even on failure. */
INTERNAL int32_t army_priors_load(struct army_priors **out, const struct facts *facts,
                                  const char *text, struct error *error);

#endif

/* What rules can ask about a game. */
#ifndef KB_RULES_WORLD_H
#define KB_RULES_WORLD_H

#include "learn/forecast.h"
#include "learn/timing.h"
#include "rules/ledger.h"

/* The parts of the engine that rules do not depend on. Those that give bool give false, and leave
 * `*out` alone, if they cannot tell. */
struct oracle {
    void *context;
    bool (*quantile)(int32_t *out, void *context, struct forecast_topic topic, double quantile);
    bool (*chance_by)(double *out, void *context, struct forecast_topic topic, int32_t frame);
    bool (*chance_before)(double *out, void *context, struct forecast_topic first,
                          struct forecast_topic second);
    /* Of QUANTITY_ENEMY, QUANTITY_THREAT, QUANTITY_BASE and QUANTITY_LIKELY. */
    bool (*measure)(double *out, void *context, const struct quantity *quantity, int32_t frame);
    /* Whether their buildings close the entrance of a base to a unit type. */
    bool (*walled)(bool *out, void *context, int32_t base, int32_t item);
    struct timing (*timing)(void *context, const char *tactic, struct timing_request request);
};

struct world {
    const struct facts *facts;
    const struct memory *memory;
    const struct bases *bases;
    const struct own *own;
    struct inference *inference;
    const bwkb_start *start;
    struct oracle oracle;
};

#endif

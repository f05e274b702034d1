/* What rules ask of the other modules. A rule's example may make up the answers. Each gives false,
 * and leaves `*out` alone, if it cannot tell. */
#ifndef KB_RULES_EVAL_MEASURES_H
#define KB_RULES_EVAL_MEASURES_H

#include "rules/eval/evaluation.h"

/* As in forecast/forecast.h. */
INTERNAL bool ask_quantile(int32_t *out, const struct evaluation *evaluation,
                           struct forecast_topic topic, double quantile);
INTERNAL bool ask_chance_by(double *out, const struct evaluation *evaluation,
                            struct forecast_topic topic, int32_t frame);
INTERNAL bool ask_chance_before(double *out, const struct evaluation *evaluation,
                                struct forecast_topic first, struct forecast_topic second);

/* Of the kinds from QUANTITY_KILLED to QUANTITY_LIKELY. */
INTERNAL bool ask_measure(double *out, const struct evaluation *evaluation,
                          const struct quantity *quantity, int32_t frame);

/* Whether their buildings close the entrance of a base to a unit type. */
INTERNAL bool ask_walled(bool *out, const struct evaluation *evaluation, int32_t base,
                         int32_t item);

#endif

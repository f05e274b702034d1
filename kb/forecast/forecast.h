/* What past games say of the enemy's plans and timings. No question allocates, and answers are
 * kept, so that rules may ask in every frame. */
#ifndef KB_FORECAST_FORECAST_H
#define KB_FORECAST_FORECAST_H

#include "base/internal.h"

struct forecaster;

/* The Nth unit of a type (starting units included), a tech or an upgrade's level; or a rule. */
struct forecast_topic {
    int32_t item, nth; /* `nth` is 1 for the first, and for what is no unit */
    const char *rule;  /* a plan or named condition, in place of the item; or NULL */
};

/* Each gives false, and leaves `*out` alone, if neither past games nor the priors tell: a rule then
 * takes its default. Within a game the first four change only when a random enemy's race is
 * revealed. */

/* The frame by which the topic is started in this share of the games in which it comes. */
INTERNAL bool forecast_quantile(int32_t *out, struct forecaster *forecaster,
                                struct forecast_topic topic, double quantile);

/* The probability that it is started by `frame`; with BWKB_NEVER, that it comes at all. */
INTERNAL bool forecast_by(double *out, struct forecaster *forecaster, struct forecast_topic topic,
                          int32_t frame);

/* The probability that `first` comes, and `second` only later or never. */
INTERNAL bool forecast_before(double *out, struct forecaster *forecaster,
                              struct forecast_topic first, struct forecast_topic second);

/* The probability of a plan before anything but the enemy's race is seen. */
INTERNAL bool forecast_rate(double *out, struct forecaster *forecaster, const char *plan);

enum { FORECAST_STEP = 120 };

/* The probability of a plan at `frame`, from the history and the enemy's units and tech. It reads
 * no rule's state, so a rule may ask. It changes only with inference and at multiples of
 * FORECAST_STEP frames. */
INTERNAL bool forecast_plan(double *out, struct forecaster *forecaster, const char *plan,
                            int32_t frame);

#endif

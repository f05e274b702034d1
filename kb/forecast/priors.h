/* What players usually do in each matchup, as rules/priors/plans.yaml gives it. */
#ifndef KB_FORECAST_PRIORS_H
#define KB_FORECAST_PRIORS_H

#include <string.h>

#include "facts/facts.h"

enum { PRIOR_MAX_CLUES = 24 };

/* The share of games in which something comes, and the quantiles 0.1, 0.5 and 0.9 of its start. */
struct prior_timing {
    double share;
    int32_t low, median, high;
};

struct prior_matchup {
    int32_t enemy_race, self_race;
    struct prior_timing timing;
};

/* The Nth of an item, starting units included. */
struct prior_start {
    int32_t item, nth;
};

/* The starts that tell the plans of one race and slot apart, and their timings over all those. */
struct prior_clues {
    int32_t count;
    struct prior_start starts[PRIOR_MAX_CLUES];
    struct prior_timing overall[PRIOR_MAX_CLUES];
};

/* A start, or else a rule. */
struct prior {
    struct prior_start start;
    const char *rule;
    struct prior_matchup *matchups;
    int32_t matchup_count;
    const struct prior_clues *clues;   /* of an opener or a tech choice; otherwise NULL */
    struct prior_timing *clue_timings; /* in the games that had this plan */
};

struct priors {
    const struct facts *facts;
    struct prior *at; /* starts, then rules */
    int32_t first_rule, count;
    struct arena arena;
};

/* Reads the shipped table, which suits only the shipped facts. Free `*out` even on failure. */
INTERNAL int32_t priors_load(struct priors **out, const struct facts *facts, struct error *error);
INTERNAL void priors_free(struct priors *priors);

/* Bots ask for plans by name in every frame, and the first letter spares most calls of strcmp. */
static inline bool is_same_rule_name(const char *a, const char *b)
{
    return *a == *b && strcmp(a, b) == 0;
}

/* Each gives NULL if there is none, or if `priors` is NULL. */
INTERNAL const struct prior *priors_of_start(const struct priors *priors, struct prior_start start);
INTERNAL const struct prior *priors_of_rule(const struct priors *priors, const char *rule);

/* The timing for these races, averaged over all where one is unknown. */
INTERNAL struct prior_timing prior_for_races(const struct prior *prior, const struct facts *facts,
                                             int32_t self_race, int32_t enemy_race);

/* The probability that it is started by `frame`. */
INTERNAL double prior_by(const struct prior_timing *timing, int32_t frame);

/* Among the games in which it comes. */
INTERNAL int32_t prior_quantile(const struct prior_timing *timing, double quantile);

#endif

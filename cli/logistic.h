/* Fits strengths to results: the log-odds of a win are a sum of terms, each with a normal prior
 * around 0. The prior keeps the strength of an unbeaten player finite. */
#ifndef CLI_LOGISTIC_H
#define CLI_LOGISTIC_H

#include <stddef.h>

/* Log-odds times this are Elo. */
#define ELO_PER_LOGIT 173.7177927613
#define DEVIATIONS_OF_95_PERCENT 1.959964

enum { RECORD_TERMS = 5 };

/* The games that have the same terms. */
struct record {
    double games, score; /* a draw scores a half */
    int count;
    int terms[RECORD_TERMS]; /* The first is subtracted, as it is the opponent's. */
};

struct regression {
    const struct record *records;
    size_t record_count;
    int term_count;
    double *values, *prior_variances; /* by term, in log-odds */
};

/* Its values are 0, and its priors have this deviation in Elo. */
struct regression regression_new(const struct record *records, size_t record_count, int term_count,
                                 double prior_elo);
void regression_free(struct regression *model);

/* Moves the values to the likeliest ones. */
void regression_fit(struct regression *model);

/* How uncertain a fitted term is. */
double regression_variance(const struct regression *model, int term);

/* The same for each term's distance from the mean of all, if each record has two terms and all have
 * one prior. The caller frees
 * the array. */
double *regression_variances_around_mean(const struct regression *model);

#endif

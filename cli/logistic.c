/* Newton's method. Each step is solved by conjugate gradients, as few players meet all others. */
#include "cli/logistic.h"

#include <math.h>
#include <stdlib.h>

#include "importers/alloc.h"

enum {
    MOST_STEPS = 100,
    /* The exact variances cost the cube of this. A larger field leaves out how unsure the
     * opponents' ratings are, which matters less the more of them a player has met. */
    MOST_EXACT_TERMS = 1500
};

/* The second derivatives of the log-likelihood at the model's values, and the first. */
struct curvature {
    double *weights;          /* by record */
    double *diagonal, *slope; /* by term */
};

static double *new_numbers(size_t count)
{
    return need(calloc(count + 1, sizeof(double)));
}

struct regression regression_new(const struct record *records, size_t record_count, int term_count,
                                 double prior_elo)
{
    struct regression model = {records, record_count, term_count, new_numbers((size_t)term_count),
                               new_numbers((size_t)term_count)};
    for (int term = 0; term < term_count; term++)
        model.prior_variances[term] = pow(prior_elo / ELO_PER_LOGIT, 2);
    return model;
}

void regression_free(struct regression *model)
{
    free(model->values);
    free(model->prior_variances);
}

static double sum_of_terms(const struct record *record, const double *values)
{
    double sum = -values[record->terms[0]];
    for (int i = 1; i < record->count; i++)
        sum += values[record->terms[i]];
    return sum;
}

static void add_to_terms(double *values, const struct record *record, double amount)
{
    for (int i = 0; i < record->count; i++)
        values[record->terms[i]] += i ? amount : -amount;
}

static struct curvature curvature_of(const struct regression *model)
{
    struct curvature at = {new_numbers(model->record_count), new_numbers((size_t)model->term_count),
                           new_numbers((size_t)model->term_count)};
    for (int term = 0; term < model->term_count; term++) {
        at.diagonal[term] = 1 / model->prior_variances[term];
        at.slope[term] = -model->values[term] * at.diagonal[term];
    }
    for (size_t i = 0; i < model->record_count; i++) {
        const struct record *record = &model->records[i];
        double chance = 1 / (1 + exp(-sum_of_terms(record, model->values)));
        at.weights[i] = record->games * chance * (1 - chance);
        add_to_terms(at.slope, record, record->score - record->games * chance);
        for (int term = 0; term < record->count; term++)
            at.diagonal[record->terms[term]] += at.weights[i];
    }
    return at;
}

static void curvature_free(struct curvature *at)
{
    free(at->weights);
    free(at->diagonal);
    free(at->slope);
}

/* Gives the step whose change of slope is `at->slope`, which it uses up. The caller frees it. */
static double *solve_step(const struct regression *model, struct curvature *at)
{
    int count = model->term_count;
    double *step = new_numbers((size_t)count);
    double *direction = new_numbers((size_t)count);
    double *change = new_numbers((size_t)count);
    double first = 0;
    double last = 1;
    for (int round = 0; round < 10 * count + MOST_STEPS; round++) {
        double left = 0;
        for (int term = 0; term < count; term++)
            left += at->slope[term] * at->slope[term] / at->diagonal[term];
        first = round ? first : left;
        if (left <= first * 1e-12)
            break;
        double bend = 0;
        for (int term = 0; term < count; term++) {
            direction[term] = at->slope[term] / at->diagonal[term] + direction[term] * left / last;
            change[term] = direction[term] / model->prior_variances[term];
        }
        for (size_t i = 0; i < model->record_count; i++)
            add_to_terms(change, &model->records[i],
                         at->weights[i] * sum_of_terms(&model->records[i], direction));
        for (int term = 0; term < count; term++)
            bend += direction[term] * change[term];
        for (int term = 0; term < count; term++) {
            step[term] += direction[term] * left / bend;
            at->slope[term] -= change[term] * left / bend;
        }
        last = left;
    }
    free(direction);
    free(change);
    return step;
}

void regression_fit(struct regression *model)
{
    double longest = 1;
    for (int round = 0; round < MOST_STEPS && longest > 1e-5; round++) {
        struct curvature at = curvature_of(model);
        double *step = solve_step(model, &at);
        longest = 0;
        for (size_t i = 0; i < model->record_count; i++)
            longest = fmax(longest, fabs(sum_of_terms(&model->records[i], step)));
        /* A long step can overshoot, as the curvature changes on the way. */
        for (int term = 0; term < model->term_count; term++)
            model->values[term] += step[term] / fmax(longest / 2, 1);
        free(step);
        curvature_free(&at);
    }
}

double regression_variance(const struct regression *model, int term)
{
    struct curvature at = curvature_of(model);
    for (int other = 0; other < model->term_count; other++)
        at.slope[other] = other == term;
    double *column = solve_step(model, &at);
    double variance = column[term];
    free(column);
    curvature_free(&at);
    return variance;
}

static double dot_product(const double *a, const double *b, size_t from, size_t to)
{
    double sum = 0;
    for (size_t i = from; i < to; i++)
        sum += a[i] * b[i];
    return sum;
}

/* The diagonal of a symmetric matrix's inverse, through its Cholesky factor. */
static void invert_diagonal(double *out, double *matrix, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        double *row = matrix + i * count;
        for (size_t j = 0; j <= i; j++) {
            double rest = row[j] - dot_product(row, matrix + j * count, 0, j);
            row[j] = j == i ? sqrt(rest) : rest / matrix[j * count + j];
        }
    }
    double *column = new_numbers(count);
    for (size_t term = 0; term < count; term++) {
        for (size_t i = term; i < count; i++)
            column[i] = ((i == term) - dot_product(matrix + i * count, column, term, i)) /
                        matrix[i * count + i];
        out[term] = dot_product(column, column, term, count);
    }
    free(column);
}

double *regression_variances_around_mean(const struct regression *model)
{
    size_t count = (size_t)model->term_count;
    double *variances = new_numbers(count);
    struct curvature at = curvature_of(model);
    if (count > MOST_EXACT_TERMS) {
        for (size_t term = 0; term < count; term++)
            variances[term] = 1 / at.diagonal[term];
        curvature_free(&at);
        return variances;
    }
    double *matrix = new_numbers(count * count);
    for (size_t i = 0; i < model->record_count; i++) {
        size_t first = (size_t)model->records[i].terms[0];
        size_t second = (size_t)model->records[i].terms[1];
        matrix[first * count + second] -= at.weights[i];
        matrix[second * count + first] -= at.weights[i];
    }
    for (size_t term = 0; term < count; term++)
        matrix[term * count + term] = at.diagonal[term];
    invert_diagonal(variances, matrix, count);
    /* No game tells of the mean, so its variance is the prior's and can be taken out. */
    for (size_t term = 0; term < count; term++)
        variances[term] = fmax(variances[term] - model->prior_variances[0] / (double)count, 0);
    free(matrix);
    curvature_free(&at);
    return variances;
}

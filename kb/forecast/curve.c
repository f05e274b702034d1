/* A weighted Kaplan-Meier estimate on a grid, extended in two ways for a scout's view of a game.
 * A start that is known only within an interval is shared out over it, leaning to where other games
 * had theirs (Turnbull's self-consistency step). And a game that never showed the thing stays at
 * risk only as far as we would have noticed it. */
#include "forecast/curve.h"

#include <math.h>
#include <string.h>

enum {
    /* While the enemy is in sight, what they have started comes to light after about this long. */
    NOTICE_FRAMES = 120 * BWKB_FRAMES_PER_SECOND,
    /* But what is caught under construction is dated closely. */
    PROMPT_FRAMES = 12 * BWKB_FRAMES_PER_SECOND,
    /* More rounds would crowd the starts onto the frames of the sightings. */
    SHARING_ROUNDS = 4
};

/* The share of the bounds that are so close. */
#define PROMPT_SHARE 0.3

/* How far a forecast reaches beyond the games that it rests on: even if those all agree, and more
 * for their spread. A start is seldom as far ahead of the usual time as it can be behind. */
#define LEAST_STRETCH 0.2
#define SPREAD_STRETCH 0.35
#define EARLY_STRETCH 0.75
enum { WIDENED_CELLS = 100 };

struct curve_grid {
    int32_t origin, width;
    double decay;             /* of the chance to stay unnoticed, over one cell */
    double lags[CURVE_CELLS]; /* how likely a start lies so many cells before its upper bound */
    double starts[CURVE_CELLS];
    double at_risk[CURVE_CELLS]; /* among the games that did not find it */
};

double sample_would_notice(const struct curve_sample *sample, int32_t frame)
{
    if (frame < sample->onset.earliest)
        return 1;
    return frame < sample->watched ? 1 - exp((double)(frame - sample->watched) / NOTICE_FRAMES) : 0;
}

int32_t onset_likely_frame(struct onset onset)
{
    return onset.latest -
           min32((onset.latest - onset.earliest) / 2, NOTICE_FRAMES / SHARING_ROUNDS);
}

static bool sample_found(const struct curve_sample *sample)
{
    return sample->weight > 0 && sample->onset.latest != BWKB_NEVER;
}

static int32_t grid_cell(const struct curve_grid *grid, int32_t frame)
{
    return (frame - grid->origin) / grid->width;
}

/* Each cell's frames shrink to those that some game allows, so that exact times stay exact. */
static void lay_out_cells(struct curve *curve, struct curve_grid *grid,
                          const struct curve_sample *samples, int32_t count)
{
    int32_t end = 0;
    grid->origin = BWKB_NEVER;
    for (int32_t i = 0; i < count; i++) {
        if (!sample_found(&samples[i]))
            continue;
        grid->origin = min32(grid->origin, samples[i].onset.earliest);
        end = max32(end, samples[i].onset.latest);
    }
    grid->width = (end - grid->origin) / CURVE_CELLS + 1;
    grid->decay = exp(-(double)grid->width / NOTICE_FRAMES);
    double prompt_decay = exp(-(double)grid->width / PROMPT_FRAMES);
    double prompt = PROMPT_SHARE * (1 - prompt_decay),
           late = (1 - PROMPT_SHARE) * (1 - grid->decay);
    for (int32_t k = 0; k < CURVE_CELLS; k++) {
        curve->cells[k] = (struct curve_cell){BWKB_NEVER, 0, 0};
        grid->lags[k] = prompt + late;
        prompt *= prompt_decay;
        late *= grid->decay;
    }
    for (int32_t i = 0; i < count; i++) {
        if (!sample_found(&samples[i]))
            continue;
        struct onset onset = samples[i].onset;
        int32_t last = grid_cell(grid, onset.latest);
        for (int32_t k = grid_cell(grid, onset.earliest); k <= last; k++) {
            struct curve_cell *cell = &curve->cells[k];
            int32_t from = grid->origin + k * grid->width;
            cell->first = min32(cell->first, max32(from, onset.earliest));
            cell->last = max32(cell->last, min32(from + grid->width - 1, onset.latest));
        }
    }
}

static void share_out_start(struct curve_grid *grid, const double *belief,
                            const struct curve_sample *sample)
{
    int32_t first = grid_cell(grid, sample->onset.earliest);
    int32_t last = grid_cell(grid, sample->onset.latest);
    double total = 0;
    for (int32_t k = first; k <= last; k++)
        total += grid->lags[last - k] * belief[k];
    double share = sample->weight / total;
    for (int32_t k = first; k <= last; k++)
        grid->starts[k] += share * grid->lags[last - k] * belief[k];
}

static void keep_at_risk(struct curve_grid *grid, const struct curve *curve,
                         const struct curve_sample *sample)
{
    int32_t end = max32(sample->onset.earliest, sample->watched);
    if (end <= grid->origin)
        return;
    double unnoticed = -1;
    for (int32_t k = min32(grid_cell(grid, end), CURVE_CELLS - 1); k >= 0; k--) {
        int32_t from = grid->origin + k * grid->width;
        if (unnoticed >= 0)
            unnoticed *= grid->decay;
        else if (from < sample->watched)
            unnoticed = exp((double)(from - sample->watched) / NOTICE_FRAMES);
        if (curve->cells[k].first < sample->onset.earliest)
            grid->at_risk[k] += sample->weight;
        else if (unnoticed >= 0)
            grid->at_risk[k] += sample->weight * (1 - unnoticed);
    }
}

/* Leaves only the cells in which something starts. */
static void accumulate_hazard(struct curve *curve, struct curve_grid *grid)
{
    double later = 0, waiting = 1;
    for (int32_t k = CURVE_CELLS - 1; k >= 0; k--) {
        later += grid->starts[k];
        grid->at_risk[k] += later;
    }
    for (int32_t k = 0; k < CURVE_CELLS; k++) {
        if (grid->starts[k] <= 0)
            continue;
        waiting *= 1 - grid->starts[k] / grid->at_risk[k];
        curve->cells[curve->count] = curve->cells[k];
        curve->cells[curve->count++].reached = 1 - waiting;
    }
    curve->comes = 1 - waiting;
}

static void count_samples(struct curve *curve, const struct curve_sample *samples, int32_t count,
                          int32_t from)
{
    curve->games = curve->seen = 0;
    for (int32_t i = 0; i < count; i++) {
        const struct curve_sample *sample = &samples[i];
        if (sample->is_prior)
            continue;
        bool looked = max32(sample->onset.earliest, sample->watched) > from;
        curve->seen += sample_found(sample);
        curve->games += sample_found(sample) || (sample->weight > 0 && looked);
    }
}

void curve_fit(struct curve *curve, const struct curve_sample *samples, int32_t count)
{
    curve->comes = 0;
    curve->count = 0;
    count_samples(curve, samples, count, 0);
    bool any_found = false;
    for (int32_t i = 0; i < count; i++)
        any_found |= sample_found(&samples[i]);
    if (!any_found)
        return;
    struct curve_grid grid = {0};
    double belief[CURVE_CELLS];
    lay_out_cells(curve, &grid, samples, count);
    for (int32_t round = 0; round < SHARING_ROUNDS; round++) {
        for (int32_t k = 0; k < CURVE_CELLS; k++)
            belief[k] = round == 0 ? 1 : grid.starts[k];
        memset(grid.starts, 0, sizeof grid.starts);
        for (int32_t i = 0; i < count; i++) {
            if (sample_found(&samples[i]))
                share_out_start(&grid, belief, &samples[i]);
        }
    }
    for (int32_t i = 0; i < count; i++) {
        if (samples[i].weight > 0 && !sample_found(&samples[i]))
            keep_at_risk(&grid, curve, &samples[i]);
    }
    accumulate_hazard(curve, &grid);
    count_samples(curve, samples, count, grid.origin);
}

/* The factor grows with the quantile's log-odds, as the tails of a logistic distribution do. */
static int32_t widened_quantile(const struct curve *curve, double quantile, double stretch,
                                int32_t earliest)
{
    int32_t frame = curve_quantile(curve, quantile);
    double inner = fmin(fmax(quantile, 0.5 / WIDENED_CELLS), 1 - 0.5 / WIDENED_CELLS);
    double power = stretch * (quantile < 0.5 ? EARLY_STRETCH : 1);
    double moved = fmin(frame * pow(inner / (1 - inner), power), BWKB_MAX_FRAME);
    return max32((int32_t)lround(moved), min32(earliest, frame));
}

void curve_widen(struct curve *curve, double doubt, int32_t earliest)
{
    if (curve->count == 0 || doubt <= 0)
        return;
    double spread = log((curve_quantile(curve, 0.9) + 1.0) / (curve_quantile(curve, 0.1) + 1.0));
    double stretch = doubt * (LEAST_STRETCH + SPREAD_STRETCH * fmin(spread, 1));
    int32_t frames[WIDENED_CELLS + 1];
    for (int32_t k = 0; k <= WIDENED_CELLS; k++)
        frames[k] = widened_quantile(curve, (double)k / WIDENED_CELLS, stretch, earliest);
    curve->count = WIDENED_CELLS;
    for (int32_t k = 0; k < WIDENED_CELLS; k++)
        curve->cells[k] =
            (struct curve_cell){frames[k], frames[k + 1], curve->comes * (k + 1) / WIDENED_CELLS};
}

void curve_limit(struct curve *curve, const struct curve *need)
{
    if (curve->count == 0 || need->count == 0)
        return;
    double scale = fmin(need->comes / curve->comes, 1), before = 0;
    int32_t count = 0;
    for (int32_t k = 0; k < curve->count; k++) {
        struct curve_cell cell = curve->cells[k];
        cell.reached = fmin(cell.reached * scale, curve_by(need, cell.last));
        if (curve_by(need, cell.first) < cell.reached) /* It could overtake inside the cell. */
            cell.first = cell.last;
        if (cell.reached > before)
            curve->cells[count++] = cell;
        before = fmax(before, cell.reached);
    }
    curve->comes *= scale;
    if (before < curve->comes - 1e-9) { /* The rest comes as soon as its need allows. */
        int32_t frame = max32(curve_quantile(need, curve->comes / need->comes),
                              count ? curve->cells[count - 1].last + 1 : 0);
        count = min32(count, CURVE_CELLS - 1);
        curve->cells[count++] = (struct curve_cell){frame, frame, curve->comes};
    }
    curve->count = count;
}

int32_t curve_quantile(const struct curve *curve, double quantile)
{
    const double rounding = 1e-9;
    double wanted = quantile * curve->comes, before = 0;
    for (int32_t k = 0; k < curve->count; k++) {
        const struct curve_cell *cell = &curve->cells[k];
        bool is_last = k == curve->count - 1;
        if (!is_last && (quantile >= 1 || cell->reached < wanted - rounding)) {
            before = cell->reached;
            continue;
        }
        /* Between two games, as with the median of an even number. */
        if (!is_last && quantile > 0 && cell->reached < wanted + rounding)
            return cell->last + (cell[1].first - cell->last) / 2;
        double part = cell->reached > before ? (wanted - before) / (cell->reached - before) : 1;
        return cell->first + (int32_t)(fmin(fmax(part, 0), 1) * (cell->last - cell->first) + 0.5);
    }
    return BWKB_UNSET;
}

double curve_by(const struct curve *curve, int32_t frame)
{
    double before = 0;
    for (int32_t k = 0; k < curve->count && frame >= curve->cells[k].first; k++) {
        const struct curve_cell *cell = &curve->cells[k];
        if (frame < cell->last) {
            double part = (frame - cell->first + 1.0) / (cell->last - cell->first + 1);
            return before + part * (cell->reached - before);
        }
        before = cell->reached;
    }
    return before;
}

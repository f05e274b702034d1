/* When something comes, estimated from games that show it only in part. */
#ifndef KB_FORECAST_CURVE_H
#define KB_FORECAST_CURVE_H

#include "base/internal.h"

/* Something was started in these frames. `latest` is BWKB_NEVER if it was not found, and `earliest`
 * too if it was ruled out. */
struct onset {
    int32_t earliest, latest;
};

/* What one game shows. */
struct curve_sample {
    struct onset onset;
    int32_t watched; /* the last frame at which the enemy was in sight */
    double weight;
    bool is_prior; /* it stands for what is usual, and is no game */
};

enum { CURVE_CELLS = 256 };

struct curve {
    int32_t games, seen;
    double comes; /* the probability that it ever does */
    int32_t count;
    struct curve_cell {
        int32_t first, last; /* frames */
        double reached;      /* the probability that it has come by `last` */
    } cells[CURVE_CELLS];
};

/* For a game that did not find it: the chance that a start at `frame` would have been found. */
INTERNAL double sample_would_notice(const struct curve_sample *sample, int32_t frame);

/* The one frame that stands best for an onset that was found. */
INTERNAL int32_t onset_likely_frame(struct onset onset);

INTERNAL void curve_fit(struct curve *curve, const struct curve_sample *samples, int32_t count);

/* Turns what some games showed into a forecast of the next one, which can be earlier or later than
 * any of them, though not before `earliest`. The median stays. `doubt` is 1 / the number of games.
 */
INTERNAL void curve_widen(struct curve *curve, double doubt, int32_t earliest);

/* Lowers the curve wherever it would be likelier or earlier than something that it needs. */
INTERNAL void curve_limit(struct curve *curve, const struct curve *need);

/* Among the games in which it comes; BWKB_UNSET if it came in none. */
INTERNAL int32_t curve_quantile(const struct curve *curve, double quantile);

/* The probability that it has come by `frame`. */
INTERNAL double curve_by(const struct curve *curve, int32_t frame);

#endif

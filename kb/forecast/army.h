/* The estimate of the enemy's army in one game. */
#ifndef KB_FORECAST_ARMY_H
#define KB_FORECAST_ARMY_H

#include "forecast/army_model.h"

/* The last answer is kept, so that several questions about one frame cost as much as one. */
struct army_forecast {
    const struct army_priors *priors; /* NULL with facts that are not the shipped ones */
    struct army_sources sources;
    struct army_question {
        int32_t now, frame, changes, base_changes, last_scouted;
    } answered;
    bool has_answer;
    struct army_evidence evidence;
    struct army_estimate estimate;
};

/* Estimates, from what is known at `now`, the army and the workers at `frame`, which is no earlier.
 * Gives NULL if there are no priors. The answer lives until the next call. It drifts with `now`, so
 * a caller that asks in every frame should round that down to whole seconds. */
INTERNAL const bwkb_army *army_totals(struct army_forecast *army, int32_t now, int32_t frame);

/* The same for one type. It also gives NULL for a type that is no part of an army. */
INTERNAL const bwkb_army_type *army_count(struct army_forecast *army, int32_t item, int32_t now,
                                          int32_t frame);

/* For a public call: checks `frame`, and leaves the answer in the game's `army`. */
INTERNAL int32_t ask_for_army(bwkb_game *game, int32_t frame);

#endif

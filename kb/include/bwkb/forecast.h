/* What the opponent is likely to do, and when.
 *
 * Forecasts rest on the past games that bwkb_game_start() read: this opponent's, with old ones
 * fading, and behind them everybody's in the same matchup. Behind those stand the shipped priors,
 * so that even the first game has a forecast. No call on a game allocates or touches
 * the disk. An answer is worked out when it is first asked for, in about a millisecond or less, and
 * is kept until its evidence changes. */
#ifndef BWKB_FORECAST_H
#define BWKB_FORECAST_H

#include "bwkb/game.h"

#ifdef __cplusplus
extern "C" {
#endif

/** How likely the enemy is to play a plan in this game. */
typedef struct bwkb_chance {
    uint32_t size;
    int32_t games;          /**< Past games that say something of the plan. With none and no
                                 priors, both probabilities are 0 until its rule says yes. */
    double probability;     /**< Given what has been seen so far; 1 while its rule says yes, and
                                 0 once that is a settled no. */
    double prior;           /**< Before anything but the enemy's race was seen. */
    int32_t opponent_games; /**< How many of `games` were against this opponent. */
    int32_t seen;           /**< How many of `games` are known to have had it. */
    int32_t has_priors;     /**< 1 if the shipped priors say something of the plan. */
    int32_t reserved;
} bwkb_chance;

/** Something that the enemy starts at some time: a unit, tech or upgrade, or else a rule. */
typedef struct bwkb_subject {
    uint32_t size;
    int32_t kind, type; /**< Default BWKB_UNSET. */
    int32_t nth;        /**< The Nth unit, starting units included, or the level; default 1. */
    const char *rule;   /**< A plan or named condition, in place of the above; default NULL. */
} bwkb_subject;

/** How often and when something comes. The frames hold for the games in which it comes, and are
 *  BWKB_UNSET if it came in none and the priors do not list it. With few games, a forecast's `low`
 *  and `high` lie beyond all that those games showed. */
typedef struct bwkb_timing {
    uint32_t size;
    int32_t games;             /**< Past games that say something of it. */
    double probability;        /**< That it comes, in a game that lasts long enough. */
    int32_t seen;              /**< How many of `games` are known to have had it. */
    int32_t low, median, high; /**< The quantiles 0.1, 0.5 and 0.9 of its start. */
} bwkb_timing;

/** Each fills the first `size` bytes with defaults. Pass `sizeof *out`. */
BWKB_API void bwkb_chance_init(bwkb_chance *out, uint32_t size);
BWKB_API void bwkb_subject_init(bwkb_subject *out, uint32_t size);
BWKB_API void bwkb_timing_init(bwkb_timing *out, uint32_t size);

/** Gives the probability of a plan, a named condition or a data set's label. Most plans do not
 *  exclude each other; bwkb_builds() ranks those that do. Labels' probabilities add up to 1.
 * Returns BWKB_ENOTFOUND, with a suggestion, for a name that neither rules nor past games know. */
BWKB_API int32_t bwkb_forecast_plan(bwkb_chance *out, bwkb_game *game, const char *plan);

/** Gives how often and when `subject` came in past games. Games that ended first or were not
 *  scouted count only for what they do show. This and the next three calls do not depend on what
 *  is seen in this game, except for the enemy's race. They return BWKB_EINVAL for an unknown type
 *  and BWKB_ENOTFOUND for an unknown rule. */
BWKB_API int32_t bwkb_forecast_timing(bwkb_timing *out, bwkb_game *game,
                                      const bwkb_subject *subject);

/** Gives the frame by which `subject` is started in the share `quantile` (0 to 1) of the games in
 *  which it comes, or BWKB_UNSET if it came in none. */
BWKB_API int32_t bwkb_forecast_quantile(int32_t *out_frame, bwkb_game *game,
                                        const bwkb_subject *subject, double quantile);

/** Gives the probability that `subject` is started by `frame`, or BWKB_UNSET if no game tells. */
BWKB_API int32_t bwkb_forecast_by(double *out_probability, bwkb_game *game,
                                  const bwkb_subject *subject, int32_t frame);

/** Gives the probability that `first` comes, and `second` only later or never; BWKB_UNSET if no
 *  game tells. */
BWKB_API int32_t bwkb_forecast_before(double *out_probability, bwkb_game *game,
                                      const bwkb_subject *first, const bwkb_subject *second);

/** Like bwkb_forecast_timing(), for `count` games of your own choosing that all weigh the same. In
 *  game i the thing was started no earlier than `earliest[i]` and no later than `latest[i]`, which
 *  is BWKB_NEVER if it was not found; the enemy was last in sight at `watched[i]`. The quantiles
 *  describe these games, and are not widened for a next one. Allocates. */
BWKB_API int32_t bwkb_timing_estimate(bwkb_timing *out, bwkb *kb, const int32_t *earliest,
                                      const int32_t *latest, const int32_t *watched, int32_t count);

#ifdef __cplusplus
}
#endif
#endif

/* Decisions that are learned between games: openings, any other choice among named options, and
 * whether and when a tactic pays. None of these calls touches the disk.
 *
 * A game's result is credited to the LAST option that was chosen or recorded for a decision. To
 * change your mind, as when a random opponent's race is revealed, choose again under the same
 * name. To learn both the first choice and the second, give them two names. */
#ifndef BWKB_LEARN_H
#define BWKB_LEARN_H

#include "bwkb/game.h"

#ifdef __cplusplus
extern "C" {
#endif

/** The most options of one decision. Their names may take 64 KiB in all. */
#define BWKB_MAX_OPTIONS 1000

/** Flags of bwkb_decision. */
enum {
    BWKB_CHOOSE_GREEDY = 1,    /**< Neither explore nor mix: take the best estimate. */
    BWKB_CHOOSE_UNRECORDED = 2 /**< Only ask. The game does not note the choice. */
};

typedef struct bwkb_decision {
    uint32_t size;
    uint32_t flags;             /**< BWKB_CHOOSE_ flags; default 0. */
    int32_t option_count;       /**< From 1 to BWKB_MAX_OPTIONS. */
    int32_t games_left;         /**< Against this opponent, after this one: the fewer, the less is
                                     explored. Default BWKB_UNSET, taken as 30. */
    const char *name;           /**< Default "opening". */
    const char *const *options; /**< Distinct names without line breaks, compared exactly. */
    const double *priors;       /**< For each option the win rate that you expect of it against a
                                     new opponent, from 0 to 1, or BWKB_UNSET. Default NULL. */
} bwkb_decision;

/** What is believed of one option, for this game. */
typedef struct bwkb_estimate {
    uint32_t size;
    int32_t games, wins; /**< With it against this opponent, among the games that were loaded. */
    int32_t crashes;     /**< Of those games, the ones that ended by a crash or by slow frames.
                              They count a tenth. */
    double win_rate;     /**< From 0 to 1. It also draws on other opponents, and old games fade. */
    double low, high;    /**< The 90% credible interval of `win_rate`. */
    double chance;       /**< That it is chosen, over all seeds. */
} bwkb_estimate;

/** Each fills the first `size` bytes with defaults. Pass `sizeof *out`. */
BWKB_API void bwkb_decision_init(bwkb_decision *out, uint32_t size);
BWKB_API void bwkb_estimate_init(bwkb_estimate *out, uint32_t size);

/** Picks one of `count` options for a decision such as "opening", and records it in the game. Of
 *  options that look equally good, as all do without history and priors, the first is taken.
 *  Against an opponent that reacts to our choices it may draw among the best; the same history,
 *  seed and options give the same choice. Allocates, and takes about half a millisecond per 1,000
 *  earlier games. Returns BWKB_EINVAL for an empty or repeated name, BWKB_ELIMIT, BWKB_ENOMEM, or
 *  BWKB_ESTATE after the end. */
BWKB_API int32_t bwkb_choose(int32_t *out_index, bwkb_game *game, const char *decision,
                             const char *const *options, int32_t count);

/** Like bwkb_choose(), with priors, a horizon and flags. */
BWKB_API int32_t bwkb_choose_with(int32_t *out_index, bwkb_game *game,
                                  const bwkb_decision *decision);

/** Gives the estimate of option `index` of the game's latest successful bwkb_choose() or
 *  bwkb_choose_with(), or BWKB_ENOTFOUND. */
BWKB_API int32_t bwkb_estimate_at(bwkb_estimate *out, bwkb_game *game, int32_t index);

/** Records a choice that the bot made by itself, so that it is learned from. Fails as bwkb_feed()
 *  does. */
BWKB_API int32_t bwkb_record_choice(bwkb_game *game, const char *decision, const char *option);

/** Records that we start a tactic now, by ordering what its advice says to get. Fails as
 *  bwkb_feed() does. */
BWKB_API int32_t bwkb_record_use(bwkb_game *game, const char *tactic);

/** Records what a tactic gained, from 0 for nothing to 1; under 0.15 it did not pay. `used_at` is
 *  the frame at which it was started, or BWKB_UNSET for that of its latest bwkb_record_use(). Of
 *  several reports in a game the best counts, and a use without one teaches nothing. Fails as
 *  bwkb_feed() does, or with BWKB_ESTATE if there is no use to refer to. */
BWKB_API int32_t bwkb_record_effect(bwkb_game *game, const char *tactic, int32_t used_at,
                                    double value);

#ifdef __cplusplus
}
#endif
#endif

/* Loading the past games that the learner and the forecaster read. */
#ifndef KB_STORE_HISTORY_H
#define KB_STORE_HISTORY_H

#include "store/history_details.h"

struct histories {
    /* This bot's games against everybody, with choices, uses, tallies, and the plans and labels
     * that were BWKB_YES; without timings or bases. */
    struct loaded_history own;
    /* Games with events, whoever played them: this opponent's in any race, and the matchup's (every
     * race's if the enemy's is not known). With rules, timings and bases; without choices or uses.
     */
    struct loaded_history enemy;
};

struct history_source {
    struct store *store;
    const struct name_set *own_names; /* the bot's names in it; NULL for just its name of today */
};

/* The first source has the aliases and the tallies, and its copy of a game goes before the others'.
 * `out` must be all zeroes, and is so again after a failure. */
INTERNAL int32_t histories_load(struct histories *out, const struct history_source *sources,
                                int32_t source_count, const bwkb_start *start);
INTERNAL void histories_free(struct histories *histories);

#endif

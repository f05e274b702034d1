/* What one game knows of our earlier decisions. */
#ifndef KB_LEARN_LEARNER_H
#define KB_LEARN_LEARNER_H

#include "base/handles.h"
#include "learn/decision.h"

struct learner {
    struct history history; /* the game's own history, with the plans' priorities */
    int32_t *priorities;
    bwkb_estimate *estimates; /* of the latest choice */
    int32_t estimate_count;
};

/* Gives NULL if memory ran out. Every priority starts as 0. */
INTERNAL struct learner *learner_new(const struct history *history);
INTERNAL void learner_free(struct learner *learner);

/* The races as far as the game has shown them. */
INTERNAL struct sides known_sides(const bwkb_game *game);

INTERNAL bwkb_decision decision_defaults(void);
/* Also gives the size of the options as one text. */
INTERNAL int32_t check_decision(size_t *list_size, struct error *error,
                                const bwkb_decision *decision);

#endif

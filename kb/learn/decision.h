/* From a bot's past games to an estimate for each option, and a choice. */
#ifndef KB_LEARN_DECISION_H
#define KB_LEARN_DECISION_H

#include "bwkb/learn.h"
#include "learn/decision_past.h"

enum { USUAL_GAMES_LEFT = 30 };

struct occasion {
    const bwkb_decision *decision; /* checked */
    struct sides sides;
    const char *plan; /* the enemy's opening plan, if it has been recognised already; else NULL */
    uint64_t seed;
};

/* Fills an estimate for each option and gives the index of the choice, or NONE if memory ran out.
 */
INTERNAL int32_t decide(bwkb_estimate *estimates, const struct history *history,
                        const struct occasion *occasion);

#endif

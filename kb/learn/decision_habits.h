/* Which plan an opponent plays next, as far as it depends on the series so far and on our own
 * choices. Several habits each guess, and count as much as they have been right. */
#ifndef KB_LEARN_DECISION_HABITS_H
#define KB_LEARN_DECISION_HABITS_H

#include "learn/decision_model.h"

enum habit {
    HABIT_MIX,     /* it draws from its usual plans */
    HABIT_REPEAT,  /* it keeps its last plan */
    HABIT_SWITCH,  /* it takes any other */
    HABIT_MAP,     /* it has a plan for each map */
    HABIT_COUNTER, /* it plays what beats our last win */
    HABIT_COUNT
};

enum { HABIT_PLANS = 24, HABIT_CUES = 32 };

/* The plans that followed one map, or one winning option. */
struct cue {
    int32_t id;
    float times[HABIT_PLANS];
};

struct cues {
    struct cue at[HABIT_CUES]; /* the oldest makes room */
    int32_t added;
};

/* All zeroes is an opponent that was never met. */
struct habits {
    int32_t plans[HABIT_PLANS]; /* ids; everything else is by index into this */
    int32_t plan_count;
    double elsewhere[HABIT_PLANS], here[HABIT_PLANS];
    struct cues maps, wins;
    int32_t games, last;
    bool lost_last;                /* it did */
    double record[2][HABIT_COUNT]; /* by `lost_last`: each habit's weight, or zeroes at first */
};

/* Notes that another opponent of the same race played a plan. */
INTERNAL void habits_lend(struct habits *habits, int32_t plan);
/* Call it before model_learn() for the same game. */
INTERNAL void habits_learn(struct habits *habits, const struct model *model,
                           const struct setting *setting, const struct lesson *lesson);
INTERNAL struct outlook habits_outlook(const struct habits *habits, const struct model *model,
                                       const struct setting *setting);

#endif

/* Which plan an opponent plays next, as far as it depends on the series so far and on our own
 * choices. Several habits each guess, and count as much as they have been right. */
#ifndef KB_LEARN_DECISION_HABITS_H
#define KB_LEARN_DECISION_HABITS_H

#include "learn/decision_guesses.h"
#include "learn/decision_model.h"

enum habit {
    HABIT_MIX,     /* it draws from its usual plans */
    HABIT_REPEAT,  /* it keeps its last plan */
    HABIT_SWITCH,  /* it takes any other */
    HABIT_MAP,     /* it has a plan for each map */
    HABIT_COUNTER, /* it plays what beats our last win */
    HABIT_ANSWER,  /* it answers what it expects of us; one for each way to guess that */
    HABIT_COUNT = HABIT_ANSWER + GUESS_COUNT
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
    float answers[GUESS_COUNT][GUESS_OPTIONS][HABIT_PLANS]; /* the plans that followed a guess */
    int32_t games, last;
    bool lost_last;                /* it did */
    double record[2][HABIT_COUNT]; /* by `lost_last`: each habit's weight, or zeroes at first */
};

/* Notes that another opponent of the same race played a plan. */
INTERNAL void habits_lend(struct habits *habits, int32_t plan);
/* Call it before model_learn() and guesses_learn() for the same game. Gives the plans that were
 * expected of that game. */
INTERNAL struct next_plans habits_learn(struct habits *habits, const struct guesses *guesses,
                                        const struct model *model, const struct setting *setting,
                                        const struct lesson *lesson);
INTERNAL struct next_plans habits_next_plans(const struct habits *habits,
                                             const struct guesses *guesses,
                                             const struct model *model,
                                             const struct setting *setting);

#endif

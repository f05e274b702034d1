/* The learner behind every decision; docs/learning.md explains it. An option's strength in a game
 * is a sum of terms, each with a normal belief, and the chance to win is the probit of the sum.
 * Games are learned one by one, oldest first, each in constant time. */
#ifndef KB_LEARN_DECISION_MODEL_H
#define KB_LEARN_DECISION_MODEL_H

#include "base/internal.h"

/* Those from TERM_OPPONENT on belong to one opponent, and fade when it changes. */
enum term {
    TERM_RACE,
    TERM_OPTION,
    TERM_RACE_OPTION,
    TERM_MAP_OPTION,
    TERM_PLAN_OPTION,
    TERM_REPEAT, /* of playing the option that won last */
    TERM_OPPONENT,
    TERM_OPPONENT_OPTION,
    TERM_OPPONENT_MAP_OPTION,
    TERM_OPPONENT_PLAN_OPTION,
    TERM_OPPONENT_REPEAT,
    TERM_COUNT
};

struct model_constants {
    double variance[TERM_COUNT]; /* of each term before any game */
    double fade;                 /* the share of an opponent's terms that each game erases */
    double hazard;               /* the chance that an opponent changes between two games */
    double explore;              /* standard deviations of optimism per log of the horizon */
    double horizon;              /* the number of games left that makes exploring worth while */
};

/* What games have taught about one term. */
struct belief {
    uint64_t key; /* 0 in a free slot */
    float mean;
    float certainty; /* the share of the first variance that is gone */
    double scale;    /* of its owner when it was written */
};

/* What is kept per opponent besides beliefs. Start with model_opponent_new(). */
struct model_opponent {
    int32_t id;
    int32_t last_win;  /* our option in the latest game that we won, or NONE */
    int32_t last_plan; /* its latest known plan, or NONE */
    double loyalty;    /* how often it has kept its plan of late */
    double scale;      /* falls from 1 as its beliefs fade */
};

struct model {
    const struct model_constants *constants;
    struct belief *beliefs;
    uint32_t slots, used; /* slots are a power of two, and never all used */
    double scale;         /* like an opponent's, for the shared terms */
};

/* Ids are small numbers from 0, or NONE where a map or plan is not known. */
struct setting {
    struct model_opponent *opponent;
    int32_t race, map;
};

struct candidate {
    int32_t id;
    double head_start; /* the bot's prior, in units of strength */
};

struct lesson {
    struct candidate option;
    int32_t plan;
    double score;  /* from 0 for a loss to 1 for a win */
    double weight; /* 1 for an ordinary game */
    bool undated;  /* part of a tally: it has no place in the sequence of games */
};

/* A win that the opponent has reason to answer, which one by a crash is not. */
static inline bool lesson_is_win(const struct lesson *lesson)
{
    return lesson->score > 0.5 && lesson->weight >= 0.5;
}

enum { NEXT_PLANS = 6 };

/* The plans that the opponent is likely to play next. The chances may sum to less than 1. */
struct next_plans {
    int32_t count;
    int32_t plan[NEXT_PLANS];
    double chance[NEXT_PLANS];
};

struct strength {
    double mean;
    double doubt;  /* the variance of the terms that playing this option would teach */
    double common; /* the variance of the terms that all options share */
    double noise;  /* the variance that remains in one game, from luck and from its plan */
};

INTERNAL const struct model_constants *model_defaults(void);

/* A model without slots. Either give it zeroed ones that are enough for all its lessons, or call
 * model_reserve() before it is first asked and before each lesson, and free `beliefs` when done. */
INTERNAL struct model model_new(const struct model_constants *constants);
/* Gives false if memory ran out. */
INTERNAL bool model_reserve(struct model *model);
INTERNAL struct model_opponent model_opponent_new(int32_t id);

INTERNAL void model_learn(struct model *model, const struct setting *setting,
                          const struct lesson *lesson);
/* Notes a game in which the decision was not made: time passes, and a plan may have been seen. */
INTERNAL void model_pass(struct model *model, struct model_opponent *opponent, int32_t plan);

/* Fills `out` with a strength for each of `count` options. */
INTERNAL void model_rate(struct strength *out, const struct model *model,
                         const struct setting *setting, const struct next_plans *next,
                         const struct candidate *options, int32_t count);
/* How well an option has done against a plan, whoever played it. 0 is as well as usual. */
INTERNAL double model_edge(const struct model *model, int32_t option, int32_t plan);

/* The standard deviations of optimism that pay with so many games left. */
INTERNAL double model_optimism(const struct model_constants *constants, int32_t games_left);
/* The win rate after adding so many standard deviations of what playing the option would teach. */
INTERNAL double strength_hoped_rate(const struct strength *strength, double optimism);
INTERNAL double strength_win_rate(const struct strength *strength);
/* The win rate if the truth lay so many standard deviations from the mean. */
INTERNAL double strength_bound(const struct strength *strength, double deviations);
/* The head start that gives an option this win rate before any game. */
INTERNAL double model_head_start(const struct model_constants *constants, double win_rate);

#endif

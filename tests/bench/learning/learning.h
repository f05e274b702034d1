/* The learning benchmark: simulated round-robin tournaments, and the methods that play them. */
#ifndef TESTS_BENCH_LEARNING_LEARNING_H
#define TESTS_BENCH_LEARNING_LEARNING_H

#include "base/random.h"

enum {
    SIM_OPTIONS = 50,
    SIM_OPPONENTS = 10,
    SIM_GAMES = 100,
    SIM_MAPS = 10,
    SIM_PLANS = 8,
    SIM_CONSTANTS = 20
};

enum scenario { FIXED, CHANGES, COUNTERS, RUNS_UCB1, BY_MAP, REAL, SCENARIO_COUNT };

/* All that a method is told about a game. */
struct turn {
    int opponent, map; /* the map may be NONE */
    int option_count, games_left;
    int option, plan; /* these three after the game; the plan is NONE unless it was scouted */
    bool won;
};

struct constant {
    const char *name;
    double value, most, least;
};

struct method {
    const char *name;
    struct constant constants[SIM_CONSTANTS]; /* end with zeroes */
    int variant;
    /* Gives its memory for one tournament. */
    void *(*start)(const struct method *method);
    void (*free)(void *memory);
    int (*choose)(void *memory, const struct turn *turn, struct random *random);
    void (*learn)(void *memory, const struct turn *turn);
};

enum { BASELINE_COUNT = 5, OUR_VARIANT_COUNT = 4 };
struct method baseline_method(int index);
/* Variant 0 is the library as it ships; the others are told less. */
struct method our_method(int variant);

enum { REAL_BOTS = 200 };

/* How often each real bot beat each other one. */
struct real_rates {
    int count;
    double rate[REAL_BOTS][REAL_BOTS];
};

/* Imports a file under the shared folder's data/results. NULL, after saying why, if it cannot. */
struct real_rates *real_rates_load(const char *name);

/* The seeds, ranges and real results of either the tuning or the report. */
struct trial {
    bool tuning;
    int series;                 /* at least, per scenario, length and number of options */
    struct real_rates *real[2]; /* for few and for many options; NULL skips the scenario */
};

struct score {
    /* Sums of chances: ours, those of each game's best opening, and those of each series' best. */
    double games, wins, best_of_game, best_of_series;
};

/* Plays one length and number of options, and adds to each scenario's score. */
void play_cell(struct score scores[SCENARIO_COUNT], const struct method *method,
               const struct trial *trial, int games, int option_count);

double random_normal(struct random *random);

#endif

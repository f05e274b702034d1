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

/* The families of opponents. Those of one kind of world play in the same tournaments. */
enum scenario {
    /* Log odds are a sum of effects, as in bwkb's model. */
    FIXED,
    CHANGES,
    COUNTERS,
    LEARNS,
    BY_MAP,
    /* Win rates of other forms. */
    FEW_WEAKNESSES,
    CIRCLE,
    DRIFTS,
    /* Win rates of real bots. */
    REAL,
    REAL_CHANGES,
    REAL_LEARNS,
    SCENARIO_COUNT
};

/* All that a method is told about a game. */
struct turn {
    int opponent, map; /* the map may be NONE */
    int option_count;
    int option, plan; /* these three after the game; the plan is NONE unless it was scouted */
    bool won;
};

struct constant {
    const char *name;
    double value; /* tuned */
    double usual; /* with which a baseline plays as an opponent */
    double most, least;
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

enum { BASELINE_COUNT = 7 };
struct method baseline_method(int index);
/* The same before tuning. */
struct method usual_method(int index);

/* The library with its defaults; then without the games against others; then without plans too. */
enum { ORDINARY, NO_BORROWING, RESULTS_ONLY, OUR_VARIANT_COUNT };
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
    double games, wins, best; /* sums of chances: ours, and those of each game's best opening */
};

/* Plays one length and number of options in the kind of world whose first family is `kind`: FIXED,
 * FEW_WEAKNESSES or REAL. Adds to its families' scores. */
void play_world(struct score scores[SCENARIO_COUNT], const struct method *method,
                const struct trial *trial, enum scenario kind, int games, int option_count);

/* Rock, paper, scissors. After these opponents come the baselines, first usual and then tuned. */
enum {
    RPS_FIXED,
    RPS_FAVOURITE_OF_5,
    RPS_LATEST_FOLLOWER,
    RPS_USUAL_FOLLOWER,
    RPS_FADING_FAVOURITE,
    RPS_FOLLOWER_OF_TWO,
    RPS_FOLLOWER_OF_THREE, /* bwkb has no way to guess that is like this one */
    RPS_PEERS,
    RPS_OPPONENTS = RPS_PEERS + 2 * BASELINE_COUNT
};

/* The mean win rate in percent over series of 60 games. */
double rps_win_rate(const struct method *method, int opponent, const struct trial *trial);

double random_normal(struct random *random);

#endif

/* Whether an opponent reacts to our choices, and what to play then. For each way to guess our next
 * option there is a theory that the opponent counters that guess. These theories compete with the
 * model and with the options' plain records, and each counts as much as it has predicted the
 * results. */
#ifndef KB_LEARN_DECISION_REACTIONS_H
#define KB_LEARN_DECISION_REACTIONS_H

#include "learn/decision_habits.h"

enum {
    THEORY_RECORD = GUESS_COUNT, /* only each option's own recent results against it matter */
    THEORY_MAP_RECORD,           /* only those on this map do */
    THEORY_MODEL,
    THEORY_COUNT
};

struct win_count {
    float games, wins;
};

/* Our results while one way to guess named an option. */
struct reaction {
    struct win_count guessed, surprised;                      /* by whether we played that option */
    struct win_count by_option[GUESS_OPTIONS][GUESS_OPTIONS]; /* its guess, then our option */
};

/* The recent games against one opponent. All zeroes is one that was never met. */
struct series {
    struct habits habits;
    struct guesses guesses;
    struct reaction reactions[GUESS_COUNT];
    struct win_count results[GUESS_OPTIONS]; /* fading */
    struct map_result {
        int32_t map, index;
        struct win_count count;
    } on_maps[GUESS_GAMES];
    int32_t on_map_count;
    double record[THEORY_COUNT]; /* each theory's weight, or zeroes at first */
};

struct prospect {
    double win_rate;
    double shift;  /* how far the reactions have moved `win_rate` from the model's */
    double appeal; /* the win rate with the optimism that makes us explore */
    double chance; /* that the option is chosen */
};

/* Call it before the first game if the model knows of earlier ones, as the other theories do not.
 */
INTERNAL void series_trust_model(struct series *series);
/* Call it before model_learn() for the same game, for at most GUESS_GAMES games. */
INTERNAL void series_learn(struct series *series, const struct model *model,
                           const struct setting *setting, const struct lesson *lesson);

/* The options on offer, with what the model makes of them. */
struct offer {
    const struct candidate *options;
    const struct strength *strengths;
    int32_t count, map;
    double optimism; /* 0 neither explores nor mixes */
};

/* Fills a prospect for each option. Of options that tie, the first is chosen. With a NULL series
 * the model alone decides. */
INTERNAL void series_rate(struct prospect *out, const struct series *series,
                          const struct offer *offer);

/* The option that a number from 0 up to 1 picks by the chances. */
INTERNAL int32_t prospects_draw(const struct prospect *prospects, int32_t count, double luck);

#endif

/* What an opponent that watches us would guess that we play next. */
#ifndef KB_LEARN_DECISION_GUESSES_H
#define KB_LEARN_DECISION_GUESSES_H

#include "base/internal.h"

enum guess {
    GUESS_LAST,
    GUESS_LAST_WIN,
    GUESS_LAST_LOSS, /* it keeps what beat us, as a bandit does */
    GUESS_FAVOURITE_OF_5,
    GUESS_FAVOURITE_OF_10,
    GUESS_FAVOURITE,
    GUESS_LATEST_FOLLOWER, /* what followed our last option the last time */
    GUESS_USUAL_FOLLOWER,  /* what has followed it most often */
    GUESS_PAIR_FOLLOWER,   /* the same, for our last two options */
    /* A bandit does not watch us, but it leans to the plans that have won for it. Each of its plans
     * is named here by the option of ours that it counters. */
    GUESS_QUICK_BANDIT,
    GUESS_SLOW_BANDIT,
    GUESS_COUNT
};

enum { GUESS_OPTIONS = 32, GUESS_GAMES = 100 };

/* All zeroes is an opponent that was never met. */
struct guesses {
    int32_t options[GUESS_OPTIONS]; /* ids; everything else is by index into this */
    int32_t option_count;
    uint8_t played[GUESS_GAMES];
    int32_t games;
    /* Each way to guess names no option, one, or several. */
    struct guessed {
        int32_t count;
        uint8_t at[GUESS_OPTIONS];
        double chance[GUESS_OPTIONS];
    } by[GUESS_COUNT];
    double plan_scores[GUESS_COUNT - GUESS_QUICK_BANDIT][GUESS_OPTIONS]; /* wins less losses */
};

/* Gives NONE for an option that was not played. */
INTERNAL int32_t guesses_index(const struct guesses *guesses, int32_t option);
/* Like guesses_index(), but adds a new option while there is room. */
INTERNAL int32_t guesses_add(struct guesses *guesses, int32_t option);
/* Notes that we played the option with this index. By then the chances in `by` should take the
 * result into account. Games after GUESS_GAMES are left out. */
INTERNAL void guesses_learn(struct guesses *guesses, int32_t index, bool won);

#endif

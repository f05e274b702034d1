/* Whether two reports may be of one game. */
#ifndef KB_STORE_FIT_H
#define KB_STORE_FIT_H

#include "store/match.h"

enum {
    SAME_SECONDS = 2,
    NEAR_SECONDS = 180,       /* a game loads for a while, and clocks differ */
    SHARP_SECONDS = 1800,     /* a wider window says too little by itself */
    ZONE_SECONDS = 15 * 3600, /* a time this far off may be in another zone */
    SAME_FRAMES = 2,
    CLOSE_FRAMES = 24,
    NEAR_FRAMES = 240,  /* the winner plays on after the loser has left */
    CRASH_FRAMES = 1800 /* and waits longer for one who has crashed */
};

/* How well two claims agree. The first three link them, if no other claim fits as well. */
enum fit_grade { FIT_EXACT, FIT_CLOSE, FIT_LOOSE, FIT_DOUBTFUL, FIT_APART };

struct claim_fit {
    int32_t a, b;
    int8_t grade, doubt;
};

static inline int64_t gap_between(int64_t a, int64_t b)
{
    return a > b ? a - b : b - a;
}

static inline bool times_meet(const struct claim *a, const struct claim *b)
{
    return a->time != BWKB_UNSET && b->time != BWKB_UNSET &&
           gap_between(a->time, b->time) <= (int64_t)a->time_error + b->time_error + NEAR_SECONDS;
}

/* How much two claims look like one game, if their times are left aside. */
enum likeness { LIKE_NOT, LIKE_FOR_ALL_WE_KNOW, LIKE_ROUGHLY, LIKE_CLOSELY };

INTERNAL enum likeness judge_likeness(const struct claim *a, const struct claim *b);
/* Whether their races, maps and lengths allow it. */
INTERNAL bool could_be_one_game(const struct claim *a, const struct claim *b);

static inline bool winners_differ(const struct claim *a, const struct claim *b)
{
    return a->winner != BWKB_UNSET && b->winner != BWKB_UNSET && a->winner != b->winner;
}

/* Gives the grade and the doubt; the caller fills in `a` and `b`. */
INTERNAL struct claim_fit judge_fit(const struct claim *a, const struct claim *b);

#endif

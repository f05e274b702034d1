/* Real games from which the past games of one opponent are drawn, each with its truth. */
#ifndef TESTS_BENCH_CALIBRATION_POOL_H
#define TESTS_BENCH_CALIBRATION_POOL_H

#include "importers/trace.h"

enum { POOL_GAMES = 120, POOL_RULES = 512, POOL_STARTS = 64 };

struct true_start {
    int32_t item, nth, frame;
};

struct pool_game {
    struct trace seen;
    uint64_t match;   /* both sides of a game share it */
    const char *kind; /* a table's opening class, or "" */
    bool is_asked;
    bool played[POOL_RULES];
    struct true_start starts[POOL_STARTS]; /* of the first two of each building */
    int32_t start_count;
};

/* The games are stored in `kb` in this order, all against one opponent. */
struct pool {
    bwkb *kb;
    struct pool_game games[POOL_GAMES];
    int32_t count;
};

struct table;

/* With `tuning`, the games to ask about are those that the priors were made from. */
struct pool *pool_of_table(const struct table *table, bool tuning);

/* The sides of the games under fog whose files match, and whose races are these. */
struct pool *pool_of_games(const char *pattern, int32_t self_race, int32_t enemy_race, bool tuning);

void pool_free(struct pool *pool);

bwkb_game *pool_start_game(const struct pool *pool, const struct trace *trace, uint32_t flags);

/* Feeds the lines from `*next` on, up to `frame`. */
void pool_play(const struct pool *pool, bwkb_game *game, const struct trace *trace, size_t *next,
               int32_t frame);

#endif

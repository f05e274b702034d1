/* 10 rounds against 20 opponents. The folder "server" is the bot's at the tournament, and "client"
 * is where a game is played. */
#ifndef TESTS_TOURNAMENT_SEASON_H
#define TESTS_TOURNAMENT_SEASON_H

#include "tournament/ground.h"

enum { ROUNDS = 10, OPPONENTS = 20 };

struct season {
    int64_t ended[ROUNDS * OPPONENTS]; /* the times of those games */
    int32_t started, ended_count;
    int32_t against[OPPONENTS];
};

int begin_season(void **state);
int end_season(void **state);
#define season_test(test) cmocka_unit_test_setup_teardown(test, begin_season, end_season)

/* Checks that the game `remembered` so many, unless that is BWKB_UNSET. Some games crash after a
 * checkpoint: gives whether this one ended. */
bool play_in_season(struct season *season, int32_t opponent, int32_t remembered);
/* Every game of a round starts from the same read/. Their uploads arrive in any order. */
void play_round_in_parallel(struct season *season, int32_t games_each, int32_t round);
/* Every game that ended is there once. */
void check_season(const struct season *season, const char *ground);

#endif

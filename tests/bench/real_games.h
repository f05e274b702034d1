/* Inference in real games under fog: what is false, how much is known, and the enemy's money. */
#ifndef TESTS_BENCH_REAL_GAMES_H
#define TESTS_BENCH_REAL_GAMES_H

#include <bwkb/bwkb.h>

void measure_real_games(bwkb *kb);

#endif

/* Inference in real games under fog: what is false, how much is known, and the enemy's money. */
#ifndef TESTS_BENCH_REAL_GAMES_H
#define TESTS_BENCH_REAL_GAMES_H

#include <bwkb/bwkb.h>

#include "facts/facts.h"

/* The baseline: BWAPI's requiredUnits(), followed to the root. */
void mark_required_units(const struct facts *facts, bool *known, int32_t index);

void measure_real_games(bwkb *kb);

#endif

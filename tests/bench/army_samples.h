/* The evidence about the enemy's army at each census of the real games, beside the truth. */
#ifndef TESTS_BENCH_ARMY_SAMPLES_H
#define TESTS_BENCH_ARMY_SAMPLES_H

#include <stdio.h>

#include "forecast/army_evidence.h"
#include "games/sides.h"

struct army_sample {
    int32_t game, frame;
    struct army_evidence evidence;
    int32_t workers, counts[BWKB_MAX_ARMY_TYPES]; /* the truth */
};

void army_sample_take(struct army_sample *out, const struct side *side);

/* Writes the line of JSON that scripts/fit_army.py reads. */
void army_sample_write(FILE *file, const struct army_sample *sample, const struct facts *facts);

#endif

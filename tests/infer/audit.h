/* Holds every answer about a generated game against what the enemy really did. */
#ifndef TESTS_INFER_AUDIT_H
#define TESTS_INFER_AUDIT_H

#include <stdio.h>

#include "generator/generator.h"

struct audit {
    int64_t games, claims, faults;
    int64_t exact_bounds;   /* of inferred things, which equal the true start */
    int64_t unseen_rebuilt; /* buildings known to stand, although all that were seen are gone */
    int64_t captures, cancels, losses;
    bool quiet; /* false answers are expected, and not printed */
};

/* The recipe by which a seed's game is audited: mostly wild, at any level of scouting. */
struct recipe audited_recipe(uint64_t seed);

/* Plays the seed's game, asks at several frames, and prints each false answer to standard error. */
void audit_game(struct audit *audit, bwkb *kb, const struct generator *generator, uint64_t seed);

/* The same for a game that is there already. `generator` is NULL unless the game is Brood War. */
void audit_generated(struct audit *audit, bwkb *kb, const struct generator *generator,
                     const struct generated *game, uint64_t seed);

void audit_print(const struct audit *audit, FILE *to);

#endif

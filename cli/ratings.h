/* Ratings in Elo, from all games at once. docs/ratings.md has the method. */
#ifndef CLI_RATINGS_H
#define CLI_RATINGS_H

#include <jansson.h>
#include <sqlite3.h>
#include <stdbool.h>

#include "cli/logistic.h"

/* The records of all pairs of players. Each player's term is its index in `players`. */
struct league {
    json_t *players; /* an object from name to index */
    struct record *records;
    size_t count, capacity;
};

/* Reads every pair that `left_out`, which may be NULL, is not part of. Gives false after printing
 * why. Call league_free() either way. */
bool league_read(struct league *league, sqlite3 *db, const char *left_out);
void league_add(struct league *league, struct record record);
void league_free(struct league *league);

/* The index of a name in an object such as `players`, to which it is added if it is new. */
int index_of_name(json_t *names, const char *name);

/* The rows of `bwkb standings`: the largest group first, and in each the best player first. NULL
 * after printing why. */
json_t *rated_standings(sqlite3 *db);

#endif

/* How much stronger one version of a bot is than another. docs/ratings.md has the method. */
#ifndef CLI_COMPARISON_H
#define CLI_COMPARISON_H

#include <jansson.h>
#include <sqlite3.h>

/* The answer of `bwkb compare`, or NULL after printing why. */
json_t *compare_versions(sqlite3 *db, const char *player, const char *before, const char *after);

#endif

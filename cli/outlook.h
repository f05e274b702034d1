/* What a game that has just started expects of its opponent, as JSON. Each gives NULL after
 * printing why. */
#ifndef CLI_OUTLOOK_H
#define CLI_OUTLOOK_H

#include <bwkb/bwkb.h>
#include <jansson.h>
#include <sqlite3.h>

struct outlook {
    bwkb *kb;
    sqlite3 *db;
    bwkb_game *game;
    const char *players[2]; /* ours, which may be NULL, and the opponent */
};

/* The plans that it has played or is likely to, the likeliest first. */
json_t *outlook_plans(const struct outlook *outlook);

/* What it usually starts, and when; the earliest first. */
json_t *outlook_timings(const struct outlook *outlook);

/* What bwkb_choose() makes of the openings that were last on offer. JSON's null if none is known.
 */
json_t *outlook_choice(const struct outlook *outlook);

json_t *outlook_advice(const struct outlook *outlook);

#endif

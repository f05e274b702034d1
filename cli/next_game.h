/* What a game that has just started expects of its opponent, as JSON. Each gives NULL after
 * printing why. */
#ifndef CLI_NEXT_GAME_H
#define CLI_NEXT_GAME_H

#include <bwkb/bwkb.h>
#include <jansson.h>
#include <sqlite3.h>

struct next_game {
    bwkb *kb;
    sqlite3 *db;
    bwkb_game *game;
    const char *players[2];        /* ours, which may be NULL, and the opponent */
    int32_t self_race, enemy_race; /* BWKB_UNSET for those of the last game */
    const char *map;               /* or NULL */
};

/* The plans that it has played or is likely to, the likeliest first. */
json_t *next_game_plans(const struct next_game *next);

/* What it usually starts, and when; the earliest first. */
json_t *next_game_timings(const struct next_game *next);

/* What bwkb_choose() makes of the openings that were last on offer. JSON's null if none is known.
 */
json_t *next_game_choice(const struct next_game *next);

json_t *next_game_advice(const struct next_game *next);

#endif

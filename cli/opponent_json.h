/* An opponent's record and the outlook for the next game against it. */
#ifndef CLI_OPPONENT_JSON_H
#define CLI_OPPONENT_JSON_H

#include "cli/outlook.h"

struct next_game {
    int32_t self_race, enemy_race; /* BWKB_UNSET for those of the last game */
    const char *map;               /* or NULL */
};

/* Starts and frees `outlook->game` itself. Gives NULL after printing why. */
json_t *json_opponent(struct outlook *outlook, const struct next_game *next);

#endif

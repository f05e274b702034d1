/* An opponent's record and what to expect in the next game against it. */
#ifndef CLI_OPPONENT_JSON_H
#define CLI_OPPONENT_JSON_H

#include "cli/next_game.h"

/* Starts and frees `next->game` itself. Gives NULL after printing why. */
json_t *json_opponent(struct next_game *next);

#endif

/* The game that a command looks at: a trace, a replay, or a stored one that --game names. */
#ifndef CLI_PLAYED_GAME_H
#define CLI_PLAYED_GAME_H

#include "cli/command.h"

/* --at, --game and --self. */
extern const struct poptOption played_game_options[];

/* Plays the trace or replay at the path `trace`, or if that is NULL the stored game, and gives it
 * to `show`. Gives the exit status. */
int with_played_game(const struct invocation *invocation, const char *trace,
                     int (*show)(const struct invocation *invocation, bwkb *kb, bwkb_game *game));

#endif

/* Players' names as the user types them. */
#ifndef CLI_PLAYERS_H
#define CLI_PLAYERS_H

#include <sqlite3.h>
#include <stdbool.h>

/* Gives the name under which the views list a player, for the caller to free; NULL stays NULL.
 * Gives false, after printing similar names, if no game or tally has that player. */
bool find_player(char **out, sqlite3 *db, const char *name);

#endif

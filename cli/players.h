/* Players' names as the user types them. */
#ifndef CLI_PLAYERS_H
#define CLI_PLAYERS_H

#include <bwkb/bwkb.h>
#include <sqlite3.h>
#include <stdbool.h>

/* Gives the name under which the views list a player, for the caller to free; NULL stays NULL.
 * Gives false, after printing similar names, if no game or tally has that player. */
bool find_player(char **out, sqlite3 *db, const char *name);

/* Prints the names that differ only in letter case, blanks and underscores, as the files of
 * several bots spell them. Each is counted as a player of its own until an alias joins them. */
void suggest_aliases(bwkb *kb);

#endif

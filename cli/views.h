/* Reads the database's public views, as any other client of them would. */
#ifndef CLI_VIEWS_H
#define CLI_VIEWS_H

#include <bwkb/tool.h>
#include <jansson.h>
#include <sqlite3.h>

/* Gives the handle's connection, which closes with it. NULL after printing why, or for NULL. */
sqlite3 *views_of(bwkb *kb);

/* Gives the rows as an array of objects, or NULL after printing why. `texts` are bound to ?1, ?2
 * and so on; there must be as many as the query has parameters. */
json_t *views_query(sqlite3 *db, const char *sql, const char *const *texts);

#endif

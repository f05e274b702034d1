/* Reads the database's public views, as any other client of them would. */
#ifndef CLI_VIEWS_H
#define CLI_VIEWS_H

#include <jansson.h>
#include <sqlite3.h>

/* Opens a database for reading, after open_kb() has checked it. NULL after printing why. */
sqlite3 *views_open(const char *path);

/* Gives the rows as an array of objects, or NULL after printing why. `texts` are bound to ?1, ?2
 * and so on; there must be as many as the query has parameters. */
json_t *views_query(sqlite3 *db, const char *sql, const char *const *texts);

#endif

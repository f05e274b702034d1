/* The author's own table of which plans were played in which games. */
#ifndef CLI_LABELS_H
#define CLI_LABELS_H

#include <bwkb/tool.h>
#include <jansson.h>
#include <sqlite3.h>
#include <stdbool.h>

/* Gives an object from game ids to their labels, or NULL after printing why. If the games are
 * filtered, a row that fits none of them is passed over. */
json_t *labels_read(const char *path, bwkb *kb, sqlite3 *db, bool is_filtered);

/* The plans that side 1 of a report is said to have played, by the table or else by the report's
 * own events, as the keys of an object. NULL if nothing is said of it. `labels` may be NULL. */
json_t *labels_of_report(const json_t *labels, const bwkb_report *report, bwkb *kb,
                         bwkb_game *game);

#endif

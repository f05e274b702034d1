/* Makes databases for the store's tests, and reads them as the sqlite3 shell would. */
#ifndef TESTS_STORE_DATABASES_H
#define TESTS_STORE_DATABASES_H

#include "support/test.h"

enum { NOON = 1700000000 };

/* Opens a new database of this name in the scratch folder, without the shipped rules. */
bwkb *open_fresh(const char *name);

/* A query's rows, as "a|b\nc|d". The text lives until the fourth call after this one. */
const char *ask(const char *name, const char *sql);
#define assert_answer(name, sql, expected) assert_string_equal(ask(name, sql), expected)

/* Every row of every view that does not tell of imports and sources. Free it. */
char *contents_of(const char *name);
void assert_same_contents(const char *name, const char *other);

/* A game of 10,000 frames on Python that `player` won. */
bwkb_report report_of(int32_t origin, const char *key, const char *player, const char *opponent,
                      int64_t time);

/* Imports the reports as one file, and keeps them. */
bwkb_changes import_reports(bwkb *kb, const char *path, const bwkb_report *reports, int count);
bwkb_changes merge_database(bwkb *kb, const char *name);

/* Starts a game of a Zerg "Us" against a Protoss `enemy` that will be saved. */
bwkb_game *start_saved_game(bwkb *kb, const char *enemy, int64_t time);
void choose_opening(bwkb_game *game, const char *opening);
/* Plays and saves a game in which a dragoon is seen at frame 6,000. */
void play_dragoon_game(bwkb *kb, const char *enemy, int64_t time, const char *opening,
                       int32_t result);

#endif

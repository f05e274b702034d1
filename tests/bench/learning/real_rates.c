/* Win rates between real bots, through `bwkb import` and the public views. */
#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "bench/learning/learning.h"
#include "support/test.h"

/* Every pair of the bots with 50 games or more: their indices, their overall win rates, and their
 * games against each other. */
static const char pairs_query[] =
    "WITH bots AS MATERIALIZED (SELECT player, row_number() OVER (ORDER BY player) - 1 AS n,"
    "  (wins + 1.0) / (games + 2) AS rate FROM standings WHERE games >= 50 LIMIT ?1),"
    " met AS MATERIALIZED (SELECT player, opponent, games, wins FROM matchups)"
    " SELECT a.n, b.n, a.rate, b.rate, met.games, met.wins FROM bots a JOIN bots b"
    " LEFT JOIN met ON met.player = a.player AND met.opponent = b.player";

static void read_pairs(struct real_rates *real, sqlite3_stmt *pairs)
{
    sqlite3_bind_int(pairs, 1, REAL_BOTS);
    while (sqlite3_step(pairs) == SQLITE_ROW) {
        int a = sqlite3_column_int(pairs, 0), b = sqlite3_column_int(pairs, 1);
        double ours = sqlite3_column_double(pairs, 2), theirs = sqlite3_column_double(pairs, 3);
        /* Many pairs met twice or never, so each gets one more game, as their standings predict. */
        double expected = ours * (1 - theirs) / (ours * (1 - theirs) + theirs * (1 - ours));
        real->rate[a][b] =
            (sqlite3_column_double(pairs, 5) + expected) / (sqlite3_column_double(pairs, 4) + 1);
        real->count = max32(real->count, a + 1);
    }
}

struct real_rates *real_rates_load(const char *name)
{
    char path[1024], command[4096];
    snprintf(path, sizeof path, "%s/data/results/%s", BWKB_SHARED, name);
    if (access(path, R_OK) != 0) {
        fprintf(stderr, "Skipping real win rates: there is no %s\n", path);
        return NULL;
    }
    const char *database = scratch_path("real.db");
    snprintf(command, sizeof command, "'%s' import --db '%s' '%s' >/dev/null", BWKB_PROGRAM,
             database, path);
    struct real_rates *real = calloc(1, sizeof *real);
    sqlite3 *db = NULL;
    sqlite3_stmt *pairs = NULL;
    if (!real || system(command) != 0 || sqlite3_open(database, &db) != SQLITE_OK ||
        sqlite3_prepare_v2(db, pairs_query, -1, &pairs, NULL) != SQLITE_OK) {
        fprintf(stderr, "Cannot read win rates from %s\n", path);
        exit(1);
    }
    read_pairs(real, pairs);
    sqlite3_finalize(pairs);
    sqlite3_close(db);
    remove(database);
    return real;
}

/* The pairs of players that a transaction writes to, and their totals. */
#include <stdlib.h>
#include <string.h>

#include "store/tables.h"

/* A pair's key is the length of its first name, as two bytes that are never 0, and both names. */
enum { PAIR_KEY_BASE = 128, PAIR_KEY_SIZE = 2 * BWKB_MAX_NAME + 3 };

static int32_t find_touched(struct touched_pair **out, struct store *store, const char *name0,
                            const char *name1)
{
    char key[PAIR_KEY_SIZE];
    size_t first = strlen(name0);
    size_t second = strlen(name1);
    if (first > BWKB_MAX_NAME || second > BWKB_MAX_NAME)
        return sql_check(&store->sql, SQLITE_CORRUPT);
    key[0] = (char)(first / (PAIR_KEY_BASE - 1) + 1);
    key[1] = (char)(first % (PAIR_KEY_BASE - 1) + 1);
    memcpy(key + 2, name0, first + 1);
    memcpy(key + 2 + first, name1, second + 1);
    int32_t index = ARRAY_RESERVE(store->pairs, store->pairs.count + 1)
                        ? name_set_add(&store->pair_keys, key)
                        : NONE;
    if (index == NONE)
        return FAIL_MEMORY(store->sql.error);
    if (index == store->pairs.count)
        store->pairs.at[store->pairs.count++] = (struct touched_pair){.settled = true};
    *out = &store->pairs.at[index];
    return BWKB_OK;
}

static int32_t find_pair_id(int64_t *id, struct sql *sql, const char *name0, const char *name1)
{
    return sql_number(id, sql, "SELECT id FROM pair WHERE name0 = ? AND name1 = ?", "tt", name0,
                      name1);
}

static int32_t insert_pair(int64_t *id, struct sql *sql, const char *name0, const char *name1)
{
    TRY(sql_run(sql, "INSERT INTO pair (name0, name1) VALUES (?, ?)", "tt", name0, name1));
    *id = sqlite3_last_insert_rowid(sql->db);
    for (int32_t side = 0; side < 2; side++) {
        TRY(sql_run(sql,
                    "INSERT INTO seat VALUES (?1, ?2, "
                    "coalesce((SELECT same_as FROM alias WHERE kind = 1 AND name = ?3), ?3), "
                    "coalesce((SELECT same_as FROM alias WHERE kind = 1 AND name = ?4), ?4))",
                    "litt", *id, side, side ? name1 : name0, side ? name0 : name1));
    }
    return BWKB_OK;
}

int32_t pair_touch(struct touched_pair **out, struct store *store, const char *name0,
                   const char *name1)
{
    TRY(find_touched(out, store, name0, name1));
    struct touched_pair *pair = *out;
    pair->serial = ++store->counts.serial;
    if (pair->id)
        return BWKB_OK;
    int64_t id = BWKB_UNSET;
    TRY(find_pair_id(&id, &store->sql, name0, name1));
    pair->simple = id == BWKB_UNSET;
    if (pair->simple)
        TRY(insert_pair(&id, &store->sql, name0, name1));
    pair->id = id;
    return BWKB_OK;
}

static int32_t mark_pairs(struct store *store, struct rows *rows, bool settled)
{
    while (rows_next(rows)) {
        const char *name0 = rows_text(rows);
        const char *name1 = rows_text(rows);
        struct touched_pair *pair = NULL;
        if (!name0 || !name1)
            continue;
        rows->status = find_touched(&pair, store, name0, name1);
        if (pair)
            *pair = (struct touched_pair){.settled = settled};
    }
    return rows_end(rows);
}

int32_t pairs_touch_all(struct store *store, struct rows *rows)
{
    return mark_pairs(store, rows, false);
}

/* The latest snapshot of each of ?1's tallies against ?2. */
#define CURRENT_TALLIES                                                                            \
    "FROM (SELECT DISTINCT pair, side, key, opening, games, wins "                                 \
    "FROM seat JOIN tally t USING (pair, side) WHERE player = ?1 AND opponent = ?2 "               \
    "AND NOT EXISTS (SELECT 1 FROM tally u WHERE (u.pair, u.side, u.key, u.opening) = "            \
    "(t.pair, t.side, t.key, t.opening) AND (u.games, u.wins) > (t.games, t.wins))) "

/* Reports are taken to be among the tallied games, so the larger count stands. */
static int32_t total_extras(struct sql *sql, const char *player, const char *opponent)
{
    TRY(sql_run(sql,
                "INSERT INTO total SELECT ?1, ?2, iif(side, opening1, opening0) AS opening, "
                "count(*), sum(winner = side), sum(winner = 2), 0 "
                "FROM seat CROSS JOIN report INDEXED BY report_telling USING (pair) "
                "WHERE player = ?1 AND opponent = ?2 AND " TELLING_REPORT " AND part_of IS NULL "
                "AND opening IS NOT NULL AND winner IS NOT NULL AND ending <> 4 GROUP BY opening",
                "tt", player, opponent));
    return sql_run(
        sql,
        "WITH latest AS (SELECT opening, games, wins " CURRENT_TALLIES
        "WHERE games > 0) INSERT INTO total SELECT * FROM ("
        "SELECT ?1, ?2, opening, sum(games), sum(wins), 0, 1 FROM latest "
        "WHERE opening <> '' GROUP BY opening UNION ALL "
        "SELECT ?1, ?2, '', sum(games), sum(wins), 0, 1 FROM latest GROUP BY 1 UNION ALL "
        "SELECT ?2, ?1, '', sum(games), sum(games - wins), 0, 1 FROM latest "
        "WHERE ?1 <> ?2 GROUP BY 1) "
        "WHERE true ON CONFLICT (player, opponent, opening) DO UPDATE "
        "SET games = excluded.games, wins = excluded.wins, draws = 0, tallied = 1 "
        "WHERE excluded.games > games",
        "tt", player, opponent);
}

static int32_t write_totals(struct sql *sql, const char *const players[2],
                            const int32_t outcomes[3], bool has_extras)
{
    /* A bot that plays itself sits on both sides of each game. */
    int32_t sides = strcmp(players[0], players[1]) == 0 ? 1 : 2;
    int32_t seats = 3 - sides;
    int32_t games = outcomes[0] + outcomes[1] + outcomes[DRAWN];
    for (int32_t side = 0; side < sides; side++) {
        const char *player = players[side];
        const char *opponent = players[1 - side];
        int32_t wins = sides == 1 ? outcomes[0] + outcomes[1] : outcomes[side];
        TRY(sql_run(sql, "DELETE FROM total WHERE player = ? AND opponent = ?", "tt", player,
                    opponent));
        if (games > 0)
            TRY(sql_run(sql, "INSERT INTO total VALUES (?, ?, '', ?, ?, ?, 0)", "ttiii", player,
                        opponent, seats * games, wins, seats * outcomes[DRAWN]));
    }
    for (int32_t side = 0; has_extras && side < sides; side++)
        TRY(total_extras(sql, players[side], players[1 - side]));
    return BWKB_OK;
}

static int32_t settle_by_linking(struct store *store, const char *const players[2])
{
    struct sql *sql = &store->sql;
    int32_t outcomes[3] = {0};
    struct rows rows = sql_query(sql,
                                 "SELECT name0, name1 FROM seat JOIN pair ON id = pair "
                                 "WHERE player = ? AND opponent = ?",
                                 "tt", players[0], players[1]);
    TRY(mark_pairs(store, &rows, true));
    TRY(relink_players(outcomes, store, players));
    TRY(write_totals(sql, players, outcomes, true));
    return sql_run(sql,
                   "DELETE FROM pair WHERE id IN "
                   "(SELECT pair FROM seat WHERE player = ? AND opponent = ?) "
                   "AND NOT EXISTS (SELECT 1 FROM report WHERE report.pair = pair.id) "
                   "AND NOT EXISTS (SELECT 1 FROM tally WHERE tally.pair = pair.id)",
                   "tt", players[0], players[1]);
}

static int32_t settle_pair(struct store *store, int32_t index, struct arena *arena)
{
    const struct touched_pair pair = store->pairs.at[index];
    const char *key = store->pair_keys.texts.at[index];
    int32_t first = (key[0] - 1) * (PAIR_KEY_BASE - 1) + key[1] - 1;
    const char *name0 = arena_text(arena, key + 2, (size_t)first);
    if (!name0)
        return FAIL_MEMORY(store->sql.error);
    struct rows rows =
        sql_query(&store->sql,
                  "SELECT player, opponent, (SELECT count(*) FROM seat t "
                  "WHERE t.player = s.player AND t.opponent = s.opponent AND t.pair <> s.pair) "
                  "FROM pair JOIN seat s ON s.pair = id AND side = 0 WHERE name0 = ? AND name1 = ?",
                  "tt", name0, key + 2 + first);
    if (!rows_next(&rows))
        return rows_end(&rows); /* A rollback has taken it away. */
    const char *players[2];
    players[0] = rows_name(&rows, arena);
    players[1] = rows_name(&rows, arena);
    bool has_aliases = rows_int(&rows) > 0;
    TRY(rows_end(&rows));
    /* Ties between the two are settled in byte order, whichever alias came first. */
    int32_t turned = strcmp(players[0], players[1]) > 0;
    const char *ordered[2] = {players[turned], players[1 - turned]};
    if (!pair.simple || has_aliases)
        return settle_by_linking(store, ordered);
    int32_t outcomes[3] = {pair.outcomes[turned], pair.outcomes[1 - turned], pair.outcomes[DRAWN]};
    store->changes.added += pair.reports;
    return write_totals(&store->sql, ordered, outcomes, pair.has_extras);
}

int32_t pairs_settle(struct store *store)
{
    struct arena arena = {0};
    int32_t status = BWKB_OK;
    for (int32_t i = 0; i < store->pairs.count && status == BWKB_OK; i++) {
        if (!store->pairs.at[i].settled)
            status = settle_pair(store, i, &arena);
        store->pairs.at[i].settled = true;
    }
    arena_free(&arena);
    return status;
}

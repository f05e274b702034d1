#include "store/pairs.h"

#include <stdlib.h>
#include <string.h>

#include "store/main_names.h"
#include "store/report_row.h"

/* A pair's key is the length of its first name, as two bytes that are never 0, and both names. */
enum { PAIR_KEY_BASE = 128, PAIR_KEY_SIZE = 2 * BWKB_MAX_NAME + 3 };

static int32_t find_touched(struct touched_pair **out, struct pairs *pairs, const char *name0,
                            const char *name1)
{
    char key[PAIR_KEY_SIZE];
    size_t first = strlen(name0);
    size_t second = strlen(name1);
    if (first > BWKB_MAX_NAME || second > BWKB_MAX_NAME)
        return sql_check(&pairs->store->sql, SQLITE_CORRUPT);
    key[0] = (char)(first / (PAIR_KEY_BASE - 1) + 1);
    key[1] = (char)(first % (PAIR_KEY_BASE - 1) + 1);
    memcpy(key + 2, name0, first + 1);
    memcpy(key + 2 + first, name1, second + 1);
    int32_t index = ARRAY_RESERVE(pairs->touched, pairs->touched.count + 1)
                        ? name_set_add(&pairs->keys, key)
                        : NONE;
    if (index == NONE)
        return FAIL_MEMORY(pairs->store->sql.error);
    if (index == pairs->touched.count)
        pairs->touched.at[pairs->touched.count++] = (struct touched_pair){.settled = true};
    *out = &pairs->touched.at[index];
    return BWKB_OK;
}

static int32_t insert_pair(int64_t *id, struct sql *sql, const char *name0, const char *name1)
{
    TRY(sql_run(sql, "pair/add", SQL_WITH(sql_text("name0", name0), sql_text("name1", name1))));
    *id = sqlite3_last_insert_rowid(sql->db);
    for (int32_t side = 0; side < 2; side++)
        TRY(sql_run(sql, "pair/add_side",
                    SQL_WITH(sql_int("pair", *id), sql_int("side", side),
                             sql_text("player", side ? name1 : name0),
                             sql_text("opponent", side ? name0 : name1))));
    return BWKB_OK;
}

int32_t pairs_touch(struct touched_pair **out, struct pairs *pairs, const char *name0,
                    const char *name1)
{
    struct sql *sql = &pairs->store->sql;
    TRY(find_touched(out, pairs, name0, name1));
    struct touched_pair *pair = *out;
    pair->serial = ++pairs->serial;
    if (pair->id)
        return BWKB_OK;
    int64_t id = BWKB_UNSET;
    TRY(sql_number(&id, sql, "pair/find",
                   SQL_WITH(sql_text("name0", name0), sql_text("name1", name1))));
    pair->simple = id == BWKB_UNSET;
    if (pair->simple)
        TRY(insert_pair(&id, sql, name0, name1));
    pair->id = id;
    return BWKB_OK;
}

static int32_t mark_pairs(struct pairs *pairs, struct rows rows, bool settled)
{
    while (rows_next(&rows)) {
        const char *name0 = rows_text(&rows);
        const char *name1 = rows_text(&rows);
        struct touched_pair *pair = NULL;
        if (!name0 || !name1)
            continue;
        rows.status = find_touched(&pair, pairs, name0, name1);
        if (pair)
            *pair = (struct touched_pair){.settled = settled};
    }
    return rows_end(&rows);
}

int32_t pairs_touch_all(struct pairs *pairs, struct rows rows)
{
    return mark_pairs(pairs, rows, false);
}

int32_t pairs_touch_doubtful(struct pairs *pairs)
{
    return pairs_touch_all(pairs, sql_query(&pairs->store->sql, "link/doubtful_pairs", NULL));
}

static int32_t touch_pairs_on_maps(struct pairs *pairs, const struct name_set *maps)
{
    struct rows rows = sql_query(&pairs->store->sql, "alias/maps_of_pairs", NULL);
    while (rows_next(&rows)) {
        const char *name0 = rows_text(&rows);
        const char *name1 = rows_text(&rows);
        const char *map = rows_text(&rows);
        struct touched_pair *pair = NULL;
        if (rows.status == BWKB_OK && name_set_has(maps, map))
            rows.status = find_touched(&pair, pairs, name0, name1);
        if (pair)
            *pair = (struct touched_pair){0};
    }
    return rows_end(&rows);
}

static int32_t rename_pairs_of(struct pairs *pairs, const struct name_set *players)
{
    struct sql *sql = &pairs->store->sql;
    for (int32_t i = 0; i < players->texts.count; i++) {
        const struct sql_value *name = SQL_WITH(sql_text("name", players->texts.at[i]));
        TRY(pairs_touch_all(pairs, sql_query(sql, "alias/renamed_pairs", name)));
        TRY(sql_run(sql, "alias/rename_pairs", name));
    }
    return BWKB_OK;
}

int32_t pairs_apply_aliases(struct pairs *pairs, int32_t kind)
{
    struct name_set changed = {0};
    int32_t status = main_names_update(&changed, &pairs->store->sql, kind);
    if (status == BWKB_OK && changed.texts.count > 0)
        status = kind == BWKB_ALIAS_MAP ? touch_pairs_on_maps(pairs, &changed)
                                        : rename_pairs_of(pairs, &changed);
    name_set_free(&changed);
    return status;
}

static int32_t write_totals(struct sql *sql, const char *const players[2],
                            const int32_t outcomes[3], bool has_extras)
{
    /* A bot that plays itself has both sides of each game. */
    int32_t sides = strcmp(players[0], players[1]) == 0 ? 1 : 2;
    int64_t times = 3 - sides;
    int32_t games = outcomes[0] + outcomes[1] + outcomes[DRAWN];
    for (int32_t side = 0; side < sides; side++) {
        int32_t wins = sides == 1 ? outcomes[0] + outcomes[1] : outcomes[side];
        TRY(sql_run(sql, "total/set_games",
                    SQL_WITH(sql_text("player", players[side]),
                             sql_text("opponent", players[1 - side]),
                             sql_int("games", times * games), sql_int("wins", wins),
                             sql_int("draws", times * outcomes[DRAWN]))));
    }
    for (int32_t side = 0; has_extras && side < sides; side++)
        TRY(sql_run(
            sql, "total/add_openings_and_tallies",
            SQL_WITH(sql_text("player", players[side]), sql_text("opponent", players[1 - side]))));
    return BWKB_OK;
}

static int32_t settle_by_linking(struct pairs *pairs, const char *const players[2])
{
    struct sql *sql = &pairs->store->sql;
    const struct sql_value *names =
        SQL_WITH(sql_text("player", players[0]), sql_text("opponent", players[1]));
    int32_t outcomes[3] = {0};
    TRY(mark_pairs(pairs, sql_query(sql, "pair/spellings", names), true));
    TRY(relink_players(outcomes, &pairs->linked, pairs->store, players));
    TRY(write_totals(sql, players, outcomes, true));
    return sql_run(sql, "pair/delete_unused", names);
}

static int32_t settle_pair(struct pairs *pairs, int32_t index, struct arena *arena)
{
    const struct touched_pair pair = pairs->touched.at[index];
    const char *key = pairs->keys.texts.at[index];
    int32_t first = (key[0] - 1) * (PAIR_KEY_BASE - 1) + key[1] - 1;
    const char *name0 = arena_text(arena, key + 2, (size_t)first);
    if (!name0)
        return FAIL_MEMORY(pairs->store->sql.error);
    struct rows rows =
        sql_query(&pairs->store->sql, "pair/main_names",
                  SQL_WITH(sql_text("name0", name0), sql_text("name1", key + 2 + first)));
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
        return settle_by_linking(pairs, ordered);
    int32_t outcomes[3] = {pair.outcomes[turned], pair.outcomes[1 - turned], pair.outcomes[DRAWN]};
    pairs->linked.added += pair.reports;
    return write_totals(&pairs->store->sql, ordered, outcomes, pair.has_extras);
}

static int32_t note_map_spellings(struct pairs *pairs)
{
    struct sql *sql = &pairs->store->sql;
    TRY(sql_run(sql, "alias/add_map_spellings",
                SQL_WITH(sql_int("after", pairs->linked.last_old_report))));
    return sqlite3_changes(sql->db) ? pairs_apply_aliases(pairs, BWKB_ALIAS_MAP) : BWKB_OK;
}

int32_t pairs_settle(struct pairs *pairs)
{
    struct arena arena = {0};
    int32_t status = note_map_spellings(pairs);
    for (int32_t i = 0; i < pairs->touched.count && status == BWKB_OK; i++) {
        if (!pairs->touched.at[i].settled)
            status = settle_pair(pairs, i, &arena);
        pairs->touched.at[i].settled = true;
    }
    arena_free(&arena);
    return status;
}

void pairs_forget_after(struct pairs *pairs, int64_t serial)
{
    for (int32_t i = 0; i < pairs->touched.count; i++) {
        if (pairs->touched.at[i].serial > serial)
            pairs->touched.at[i] = (struct touched_pair){0};
    }
}

void pairs_free(struct pairs *pairs)
{
    name_set_free(&pairs->keys);
    name_set_free(&pairs->formats);
    free(pairs->touched.at);
}

/* Adding what another database holds. */
#include <string.h>

#include "store/tables.h"
#include "store/viewpoint.h"

#define VIEWPOINT_TABLE(name, values)                                                              \
    {                                                                                              \
        "SELECT * FROM " name " WHERE viewpoint = ?", "INSERT INTO " name " VALUES (" values ")"   \
    }

static const struct {
    const char *select, *insert;
} viewpoint_tables[] = {
    VIEWPOINT_TABLE("event", "?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?"),
    VIEWPOINT_TABLE("decision", "?, ?, ?, ?, ?, ?, ?, ?, ?"),
    VIEWPOINT_TABLE("unit", "?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?"),
    VIEWPOINT_TABLE("timing", "?, ?, ?, ?, ?, ?, ?, ?, ?, ?"),
    VIEWPOINT_TABLE("verdict", "?, ?, ?, ?, ?, ?, ?, ?, ?"),
    VIEWPOINT_TABLE("counsel", "?, ?, ?, ?, ?, ?"),
    VIEWPOINT_TABLE("sketch", "?, ?, ?"),
    VIEWPOINT_TABLE("base", "?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?"),
};

/* Replaces all that our viewpoint holds. */
static int32_t copy_viewpoint(struct store *store, int64_t ours, struct store *other,
                              int64_t theirs)
{
    TRY(viewpoint_start_deriving(store, ours, (struct viewpoint_summary){0}));
    TRY(sql_run(&store->sql, "DELETE FROM decision WHERE viewpoint = ?", "l", ours));
    struct rows rows = sql_query(
        &other->sql, "SELECT id, enemy_race, watched, stamp, thinned FROM viewpoint WHERE id = ?",
        "l", theirs);
    TRY(rows_insert_all(&rows, &store->sql,
                        "UPDATE viewpoint SET enemy_race = ?2, watched = ?3, stamp = ?4, "
                        "thinned = ?5 WHERE id = ?1",
                        ours));
    for (int32_t i = 0; i < COUNT_OF(viewpoint_tables); i++) {
        rows = sql_query(&other->sql, viewpoint_tables[i].select, "l", theirs);
        TRY(rows_insert_all(&rows, &store->sql, viewpoint_tables[i].insert, ours));
    }
    return BWKB_OK;
}

static int32_t find_viewpoint(int64_t *out, struct store *store, int64_t report, int32_t side,
                              int32_t thinned)
{
    return sql_number(out, &store->sql,
                      "SELECT id FROM viewpoint WHERE report = ? AND side = ? "
                      "AND coalesce(thinned = ?, 1)",
                      "liI", report, side, thinned);
}

/* A known report gains only the events that thinning has taken from ours. */
static int32_t merge_viewpoint(struct store *store, const struct added_report *added,
                               struct store *other, int64_t row, const bwkb_report *report,
                               int32_t side)
{
    int32_t pair_side = side ^ added->turned;
    int64_t ours = BWKB_UNSET;
    int64_t theirs = BWKB_UNSET;
    TRY(find_viewpoint(&theirs, other, row, pair_side, added->is_new ? BWKB_UNSET : 0));
    if (theirs == BWKB_UNSET)
        return BWKB_OK;
    TRY(added->is_new ? viewpoint_add(&ours, store, added, report, side)
                      : find_viewpoint(&ours, store, added->row, pair_side, 1));
    if (ours == BWKB_UNSET)
        return BWKB_OK;
    store->counts.stored++;
    return copy_viewpoint(store, ours, other, theirs);
}

static int32_t merge_report_with(struct store *store, struct store *other, int64_t id,
                                 struct arena *arena)
{
    struct report_row row;
    struct added_report added;
    TRY(report_row_read(&row, other, id, false, arena));
    if (row.first_side)
        store_turn_report(&row.report);
    int32_t event_sides = turn_side_bits(row.event_sides & 3, row.first_side);
    TRY(store_add_report(&added, store, &row.report, event_sides));
    for (int32_t side = 0; side < 2; side++) {
        if (event_sides >> side & 1)
            TRY(merge_viewpoint(store, &added, other, id, &row.report, side));
    }
    return BWKB_OK;
}

/* A value that no bwkb writes means that the file is damaged. */
static int32_t blame_file(struct store *other, int32_t status)
{
    struct error *error = other->sql.error;
    if (status != BWKB_EINVAL && status != BWKB_ELIMIT && status != BWKB_ENOTFOUND)
        return status;
    return FAIL(error, BWKB_EFORMAT, "%s is damaged: %s", other->sql.name, error->message);
}

int32_t store_merge_report(struct store *store, struct store *other, int64_t row)
{
    struct arena arena = {0};
    int32_t status = merge_report_with(store, other, row, &arena);
    arena_free(&arena);
    return blame_file(other, status);
}

int32_t store_merge_tallies(struct store *store, struct store *other)
{
    struct rows rows =
        sql_query(&other->sql,
                  "SELECT DISTINCT iif(side, name1, name0), iif(side, name0, name1), key, opening, "
                  "games, wins FROM tally JOIN pair ON id = pair",
                  "");
    while (rows_next(&rows)) {
        bwkb_tally tally = {.size = sizeof tally, .player = rows_text(&rows)};
        tally.opponent = rows_text(&rows);
        tally.key = rows_text(&rows);
        tally.opening = rows_text(&rows);
        tally.games = rows_int(&rows);
        tally.wins = rows_int(&rows);
        if (rows.status == BWKB_OK)
            rows.status = blame_file(other, store_add_tally(store, &tally));
    }
    return rows_end(&rows);
}

#define DISTINCT_DECLARATIONS                                                                      \
    "SELECT count(*) FROM (SELECT DISTINCT name, same_as FROM declaration WHERE kind = ?)"

static int32_t merge_aliases_of(struct store *store, struct store *other, int32_t kind)
{
    int64_t before = 0;
    int64_t after = 0;
    TRY(sql_number(&before, &store->sql, DISTINCT_DECLARATIONS, "i", kind));
    struct rows rows = sql_query(
        &other->sql, "SELECT 0, kind, name, same_as FROM declaration WHERE kind = ?", "i", kind);
    TRY(rows_insert_all(&rows, &store->sql,
                        "INSERT OR IGNORE INTO declaration VALUES (?2, ?3, ?4, ?1)",
                        store->source.id));
    TRY(sql_number(&after, &store->sql, DISTINCT_DECLARATIONS, "i", kind));
    store->counts.stored += after - before;
    return after > before ? aliases_apply(store, kind) : BWKB_OK;
}

int32_t store_merge_aliases(struct store *store, struct store *other)
{
    TRY(merge_aliases_of(store, other, BWKB_ALIAS_PLAYER));
    return merge_aliases_of(store, other, BWKB_ALIAS_MAP);
}

/* Damage can hide rows without making any read fail. */
static int32_t check_whole(struct sql *sql)
{
    struct rows rows = sql_query(sql, "PRAGMA quick_check(1)", "");
    const char *verdict = rows_next(&rows) ? rows_text(&rows) : NULL;
    if (verdict && strcmp(verdict, "ok") != 0)
        rows.status = sql_check(sql, SQLITE_CORRUPT);
    return rows_end(&rows);
}

static int32_t merge_everything(struct store *store, struct store *other)
{
    TRY(check_whole(&other->sql));
    TRY(store_merge_aliases(store, other));
    struct rows rows =
        sql_query(&other->sql, "SELECT id FROM report WHERE +revision >= 0 ORDER BY id", "");
    while (rows_next(&rows))
        rows.status = store_merge_report(store, other, rows_long(&rows));
    TRY(rows_end(&rows));
    return store_merge_tallies(store, other);
}

int32_t store_merge(struct store *store, struct store *other)
{
    TRY(store_read_begin(other));
    return store_read_end(other, merge_everything(store, other));
}

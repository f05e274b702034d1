/* Adding what another database holds. */
#include "store/tables.h"
#include "store/viewpoint.h"

#define VIEWPOINT_ROWS(name, condition, values, from, to)                                          \
    {                                                                                              \
        "SELECT * FROM " name " WHERE viewpoint = ? " condition,                                   \
            "INSERT INTO " name " VALUES (" values ")", from, to                                   \
    }

/* The rows that are copied at each degree of thinning. */
static const struct {
    const char *select, *insert;
    enum thinning from, to;
} viewpoint_tables[] = {
    VIEWPOINT_ROWS("event", "", "?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?", THINNED_NOT,
                   THINNED_NOT),
    VIEWPOINT_ROWS("decision", "", "?, ?, ?, ?, ?, ?, ?, ?, ?", THINNED_NOT, THINNED_TO_CHOICES),
    VIEWPOINT_ROWS("unit", "", "?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?", THINNED_NOT, THINNED_NOT),
    VIEWPOINT_ROWS("timing", "", "?, ?, ?, ?, ?, ?, ?, ?, ?, ?", THINNED_NOT, THINNED_TO_DERIVED),
    VIEWPOINT_ROWS("verdict", "", "?, ?, ?, ?, ?, ?, ?, ?, ?", THINNED_NOT, THINNED_TO_DERIVED),
    VIEWPOINT_ROWS("verdict", "AND " HISTORY_VERDICT, "?, ?, ?, ?, ?, ?, ?, ?, ?",
                   THINNED_TO_HISTORY, THINNED_TO_HISTORY),
    VIEWPOINT_ROWS("counsel", "", "?, ?, ?, ?, ?, ?", THINNED_NOT, THINNED_TO_DERIVED),
    VIEWPOINT_ROWS("sketch", "", "?, ?, ?", THINNED_NOT, THINNED_TO_HISTORY),
    VIEWPOINT_ROWS("base", "", "?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?", THINNED_NOT,
                   THINNED_TO_DERIVED),
    VIEWPOINT_ROWS("base", "AND " HISTORY_BASE, "?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?",
                   THINNED_TO_HISTORY, THINNED_TO_HISTORY),
};

/* A viewpoint of another store, and the least thinning that its copy is to have. */
struct original {
    struct store *store;
    int64_t report, viewpoint;
    enum thinning thinning;
};

/* Replaces all that our viewpoint holds. */
static int32_t copy_viewpoint(struct store *store, int64_t ours, struct original theirs)
{
    struct rows rows = sql_query(
        &theirs.store->sql,
        "SELECT id, enemy_race, watched, stamp, ?, minerals_mined, gas_mined, minerals_spent, "
        "gas_spent FROM viewpoint WHERE id = ?",
        "il", (int32_t)theirs.thinning, theirs.viewpoint);
    TRY(rows_insert_all(&rows, &store->sql,
                        "UPDATE viewpoint SET enemy_race = ?2, watched = ?3, stamp = ?4, "
                        "thinned = ?5, minerals_mined = ?6, gas_mined = ?7, minerals_spent = ?8, "
                        "gas_spent = ?9 WHERE id = ?1",
                        ours));
    for (int32_t i = 0; i < COUNT_OF(viewpoint_tables); i++) {
        if (theirs.thinning < viewpoint_tables[i].from || theirs.thinning > viewpoint_tables[i].to)
            continue;
        rows = sql_query(&theirs.store->sql, viewpoint_tables[i].select, "l", theirs.viewpoint);
        TRY(rows_insert_all(&rows, &store->sql, viewpoint_tables[i].insert, ours));
    }
    return BWKB_OK;
}

static int32_t find_original(struct original *theirs, int32_t side)
{
    struct rows rows = sql_query(&theirs->store->sql,
                                 "SELECT id, thinned FROM viewpoint WHERE report = ? AND side = ?",
                                 "li", theirs->report, side);
    if (rows_next(&rows)) {
        theirs->viewpoint = rows_long(&rows);
        theirs->thinning =
            (enum thinning)clamp32(rows_int(&rows), (int32_t)theirs->thinning, THINNED_TO_CHOICES);
    }
    return rows_end(&rows);
}

/* A known report gains only what thinning has taken from ours. */
static int32_t merge_viewpoint(struct store *store, const struct added_report *added,
                               struct original theirs, const bwkb_report *report, int32_t side)
{
    int32_t pair_side = side ^ added->turned;
    int64_t ours = BWKB_UNSET;
    TRY(find_original(&theirs, pair_side));
    if (theirs.viewpoint == BWKB_UNSET)
        return BWKB_OK;
    if (added->is_new) {
        TRY(viewpoint_add(&ours, store, added, report, side));
    } else {
        TRY(sql_number(&ours, &store->sql,
                       "SELECT id FROM viewpoint WHERE report = ? AND side = ? AND thinned > ?",
                       "lii", added->row, pair_side, (int32_t)theirs.thinning));
        if (ours == BWKB_UNSET)
            return BWKB_OK;
        TRY(viewpoint_start_deriving(store, ours, (struct viewpoint_summary){0}));
        TRY(sql_run(&store->sql, "DELETE FROM decision WHERE viewpoint = ?", "l", ours));
    }
    store->counts.stored++;
    return copy_viewpoint(store, ours, theirs);
}

static int32_t merge_report_with(struct store *store, struct original theirs, struct arena *arena)
{
    struct report_row row;
    struct added_report added;
    TRY(report_row_read(&row, theirs.store, theirs.report, false, arena));
    if (row.first_side)
        store_turn_report(&row.report);
    int32_t event_sides = turn_side_bits(row.event_sides & 3, row.first_side);
    TRY(store_add_report(&added, store, &row.report, event_sides));
    for (int32_t side = 0; side < 2; side++) {
        if (event_sides >> side & 1)
            TRY(merge_viewpoint(store, &added, theirs, &row.report, side));
    }
    return BWKB_OK;
}

/* A value that no bwkb writes means that the file is damaged. */
static int32_t blame_file(struct store *other, int32_t status)
{
    struct error *error = other->sql.error;
    if (status != BWKB_EINVAL && status != BWKB_ELIMIT && status != BWKB_ENOTFOUND)
        return status;
    return FAIL(error, BWKB_EFORMAT, "%s: damaged, as %s", other->sql.name, error->message);
}

int32_t store_merge_report(struct store *store, struct store *other, int64_t row,
                           enum thinning thinning)
{
    struct arena arena = {0};
    int32_t status =
        merge_report_with(store, (struct original){other, row, BWKB_UNSET, thinning}, &arena);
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

static int32_t merge_everything(struct store *store, struct store *other)
{
    TRY(store_check_whole(other));
    TRY(store_merge_aliases(store, other));
    struct rows rows =
        sql_query(&other->sql, "SELECT id FROM report WHERE +revision >= 0 ORDER BY id", "");
    while (rows_next(&rows))
        rows.status = store_merge_report(store, other, rows_long(&rows), THINNED_NOT);
    TRY(rows_end(&rows));
    return store_merge_tallies(store, other);
}

int32_t store_merge(struct store *store, struct store *other)
{
    TRY(store_read_begin(other));
    return store_read_end(other, merge_everything(store, other));
}

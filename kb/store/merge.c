/* Rows are copied through two connections. ATTACH cannot serve: SQLite refuses to detach a database
 * that an open transaction has read, and one import merges any number of files. */
#include "store/merge.h"

#include "forecast/history.h"
#include "store/derived.h"
#include "store/queue.h"
#include "store/terrain.h"

/* Each table of a viewpoint, and the least detail that still has rows of it. */
static const struct {
    const char *select, *insert;
    enum detail until;
} viewpoint_tables[] = {{"merge/viewpoint", "derived/set_viewpoint", KEEP_CHOICES},
                        {"merge/events", "viewpoint/add_event", KEEP_CHOICES},
                        {"merge/map", "terrain/link", KEEP_ALL},
                        {"merge/decisions", "viewpoint/add_decision", KEEP_CHOICES},
                        {"merge/units", "derived/add_unit", KEEP_ALL},
                        {"merge/timings", "derived/add_timing", KEEP_DERIVED},
                        {"merge/verdicts", "derived/add_verdict", KEEP_HISTORY},
                        {"merge/tactics", "derived/add_tactic", KEEP_DERIVED},
                        {"merge/slot_answers", "derived/add_slot_answer", KEEP_HISTORY},
                        {"merge/summary", "merge/add_summary", KEEP_HISTORY},
                        {"merge/bases", "derived/add_base", KEEP_HISTORY}};

/* A report of another store, and the most detail that its copy is to have. */
struct original {
    struct store *store;
    int64_t row;
    enum detail keep;
};

/* A known report gains only the detail that ours has lost. */
static int32_t merge_viewpoint(struct transaction *transaction, const struct added_report *added,
                               struct original original, const bwkb_report *report, int32_t side)
{
    struct store *store = transaction->store;
    struct found_viewpoint theirs;
    struct found_viewpoint ours;
    TRY(viewpoint_find(&theirs, original.store, original.row, side ^ added->turned));
    if (theirs.id == BWKB_UNSET)
        return BWKB_OK;
    enum detail keep = theirs.detail > original.keep ? theirs.detail : original.keep;
    if (added->is_new) {
        TRY(viewpoint_add(&ours.id, store, added, report, side));
    } else {
        TRY(viewpoint_find(&ours, store, added->row, side ^ added->turned));
        if (ours.id == BWKB_UNSET || ours.detail <= keep)
            return BWKB_OK;
        TRY(derived_clear((struct derived_rows){&store->sql, ours.id}));
        TRY(sql_run(&store->sql, "merge/delete_decisions",
                    SQL_WITH(sql_int("viewpoint", ours.id))));
    }
    transaction->counts.stored++;
    if (keep == KEEP_ALL)
        TRY(terrain_copy(store, original.store, theirs.id));
    const struct sql_value *from = SQL_WITH(sql_int("viewpoint", theirs.id), sql_int("keep", keep));
    for (int32_t i = 0; i < COUNT_OF(viewpoint_tables); i++) {
        if (keep <= viewpoint_tables[i].until)
            TRY(rows_insert_all(sql_query(&original.store->sql, viewpoint_tables[i].select, from),
                                &store->sql, viewpoint_tables[i].insert,
                                sql_int("viewpoint", ours.id)));
    }
    return BWKB_OK;
}

static int32_t copy_report(struct transaction *transaction, struct original original,
                           struct arena *arena)
{
    struct report_row row;
    struct added_report added;
    TRY(report_row_read(&row, original.store, original.row, false, arena));
    if (row.first_side)
        report_turn(&row.report);
    int32_t event_sides = turn_side_bits(row.event_sides & 3, row.first_side);
    TRY(report_add(&added, transaction, &row.report, event_sides));
    for (int32_t side = 0; side < 2; side++) {
        if (event_sides >> side & 1)
            TRY(merge_viewpoint(transaction, &added, original, &row.report, side));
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

int32_t merge_report(struct transaction *transaction, struct store *other, int64_t row,
                     enum detail keep)
{
    struct arena arena = {0};
    int32_t status = copy_report(transaction, (struct original){other, row, keep}, &arena);
    arena_free(&arena);
    return blame_file(other, status);
}

static int32_t merge_reports(struct transaction *transaction, struct store *other, struct rows rows,
                             enum detail keep)
{
    while (rows_next(&rows))
        rows.status = merge_report(transaction, other, rows_long(&rows), keep);
    return rows_end(&rows);
}

static int32_t merge_tallies(struct transaction *transaction, struct store *other)
{
    struct rows rows = sql_query(&other->sql, "merge/tallies", NULL);
    while (rows_next(&rows)) {
        bwkb_tally tally = {.size = sizeof tally, .player = rows_text(&rows)};
        tally.opponent = rows_text(&rows);
        tally.key = rows_text(&rows);
        tally.opening = rows_text(&rows);
        tally.games = rows_int(&rows);
        tally.wins = rows_int(&rows);
        if (rows.status == BWKB_OK)
            rows.status = blame_file(other, tally_insert(transaction, &tally));
    }
    return rows_end(&rows);
}

static int32_t merge_aliases(struct transaction *transaction, struct store *other)
{
    struct sql *sql = &transaction->store->sql;
    for (int32_t kind = BWKB_ALIAS_PLAYER; kind <= BWKB_ALIAS_MAP; kind++) {
        const struct sql_value *of_kind = SQL_WITH(sql_int("kind", kind));
        int64_t before = 0;
        int64_t after = 0;
        TRY(sql_number(&before, sql, "alias/count", of_kind));
        TRY(rows_insert_all(sql_query(&other->sql, "alias/declarations", of_kind), sql,
                            "alias/declare", sql_int("source", transaction->source.id)));
        TRY(sql_number(&after, sql, "alias/count", of_kind));
        transaction->counts.stored += after - before;
        if (after > before)
            TRY(pairs_apply_aliases(&transaction->pairs, kind));
    }
    return BWKB_OK;
}

static int32_t merge_everything(struct transaction *transaction, struct store *other)
{
    TRY(store_check_whole(other));
    TRY(merge_aliases(transaction, other));
    TRY(merge_reports(transaction, other, sql_query(&other->sql, "merge/reports", NULL), KEEP_ALL));
    return merge_tallies(transaction, other);
}

int32_t merge_store(struct transaction *transaction, struct store *other)
{
    TRY(store_read_begin(other));
    return store_read_end(other, merge_everything(transaction, other));
}

int32_t store_take_all(struct store *store, struct store *other)
{
    struct transaction transaction;
    TRY(transaction_begin(&transaction, store));
    return transaction_end(&transaction, merge_store(&transaction, other));
}

int32_t store_take_aliases(struct store *store, struct store *other)
{
    struct transaction transaction;
    TRY(transaction_begin(&transaction, store));
    return transaction_end(&transaction, merge_aliases(&transaction, other));
}

int32_t store_take_opponent(struct store *store, struct store *other, const char *player,
                            const char *opponent)
{
    /* One of the bot's games may have two reports. */
    const struct sql_value *wanted =
        SQL_WITH(sql_text("player", player), sql_text("opponent", opponent),
                 sql_int("most", 2 * HISTORY_OWN_GAMES + HISTORY_OPPONENT_GAMES));
    struct transaction transaction;
    TRY(transaction_begin(&transaction, store));
    int32_t status = merge_tallies(&transaction, other);
    if (status == BWKB_OK)
        status = merge_reports(&transaction, other,
                               sql_query(&other->sql, "merge/reports_of_opponent", wanted),
                               KEEP_HISTORY);
    return transaction_end(&transaction, status);
}

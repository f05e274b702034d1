/* Listing stored games, and reading them back. */
#include <stdlib.h>

#include "store/order.h"
#include "store/tables.h"

struct listed listed_read(struct rows *rows)
{
    struct listed listed = {.row = rows_long(rows)};
    listed.side = rows_int(rows) != 0;
    listed.viewpoint = rows_long(rows);
    listed.time = rows_long(rows);
    listed.sequence = rows_int(rows);
    unsigned char hash[HASH_BYTES];
    rows_hash(rows, hash);
    for (size_t i = 0; i < sizeof listed.hash; i++)
        listed.hash = listed.hash << 8 | hash[i];
    return listed;
}

int listed_compare(const void *first, const void *second)
{
    const struct listed *a = first;
    const struct listed *b = second;
    ORDER_BY(a->time, b->time);
    ORDER_BY(a->sequence, b->sequence);
    ORDER_BY(a->hash, b->hash);
    ORDER_BY(a->side, b->side);
    ORDER_BY(a->row, b->row);
    return 0;
}

static int32_t fill_listing(struct listing *listing, struct rows *rows)
{
    listing->rows.count = 0;
    while (rows_next(rows)) {
        struct listed *listed = ARRAY_ADD(listing->rows);
        if (listed)
            *listed = listed_read(rows);
        else
            rows->status = FAIL_MEMORY(rows->sql->error);
    }
    if (listing->rows.at)
        qsort(listing->rows.at, (size_t)listing->rows.count, sizeof(struct listed), listed_compare);
    return rows_end(rows);
}

#define SELECTED_REPORTS                                                                           \
    "FROM seat s CROSS JOIN report r ON r.pair = s.pair "                                          \
    "AND (?1 IS NULL OR player = "                                                                 \
    "coalesce((SELECT same_as FROM alias WHERE kind = 1 AND name = ?1), ?1)) "                     \
    "AND (?2 IS NULL OR opponent = "                                                               \
    "coalesce((SELECT same_as FROM alias WHERE kind = 1 AND name = ?2), ?2)) "                     \
    "AND (?3 IS NULL OR upper(?3) = substr(hex("                                                   \
    "coalesce((SELECT hash FROM report WHERE id = r.part_of), r.hash)), 1, length(?3))) "

/* A name picks the side, except where a bot plays itself. */
#define SELECTED_ONCE                                                                              \
    "AND (s.side = r.first_side OR (coalesce(?1, ?2) IS NOT NULL AND player <> opponent))"

static const char *selection_query(int32_t what)
{
    if (what == BWKB_SELECT_GAMES)
        return "SELECT " LISTED_COLUMNS("NULL") SELECTED_REPORTS
            "WHERE r.part_of IS NULL " SELECTED_ONCE;
    if (what == BWKB_SELECT_REPORTS)
        return "SELECT " LISTED_COLUMNS("NULL") SELECTED_REPORTS
            "WHERE r.revision >= 0 " SELECTED_ONCE;
    return "SELECT " LISTED_COLUMNS("v.id") SELECTED_REPORTS
        "CROSS JOIN viewpoint v ON v.report = r.id AND v.side = s.side "
        "WHERE r.event_sides > 0 AND v.game IS NOT NULL AND NOT v.thinned";
}

int32_t store_select(struct store *store, const bwkb_selection *selection)
{
    store->selection.rows.count = 0;
    if (selection->what < BWKB_SELECT_GAMES || selection->what > BWKB_SELECT_PLAYABLE)
        return FAIL(store->sql.error, BWKB_EINVAL, "%d is nothing to select", (int)selection->what);
    TRY(queue_flush(store));
    store->selected_what = selection->what;
    struct rows rows = sql_query(&store->sql, selection_query(selection->what), "ttt",
                                 selection->player, selection->opponent, selection->game);
    int32_t status = fill_listing(&store->selection, &rows);
    if (status != BWKB_OK)
        store->selection.rows.count = 0;
    return status;
}

int32_t store_list_stale(struct listing *out, struct store *store, int64_t stamp, bool all)
{
    struct rows rows =
        sql_query(&store->sql,
                  "SELECT " LISTED_COLUMNS("s.id") "FROM viewpoint s "
                                                   "CROSS JOIN report r ON r.id = s.report "
                                                   "WHERE NOT thinned AND (?2 OR stamp IS NOT ?1)",
                  "li", stamp, (int32_t)all);
    return fill_listing(out, &rows);
}

static int32_t read_events_of_side(struct reading *out, struct store *store,
                                   const struct listed *listed, int32_t side)
{
    int64_t viewpoint = BWKB_UNSET;
    TRY(sql_number(&viewpoint, &store->sql,
                   "SELECT id FROM viewpoint WHERE report = ? AND side = ?", "li", listed->row,
                   side ^ listed->side));
    return viewpoint == BWKB_UNSET ? BWKB_OK : viewpoint_read_events(out, store, viewpoint, side);
}

/* Puts the verdict of the whole game, which may be an official one, in place of the report's. */
static int32_t read_verdict_of_game(bwkb_report *report, struct store *store, int64_t viewpoint)
{
    struct rows rows = sql_query(&store->sql,
                                 "SELECT game_side, winner, ending, culprit <> game_side "
                                 "FROM viewpoint v JOIN report r ON r.id = v.game WHERE v.id = ?",
                                 "l", viewpoint);
    if (rows_next(&rows)) {
        int32_t side = rows_int(&rows);
        report->result = result_for_side(rows_int(&rows), side);
        report->ending = rows_int(&rows);
        report->culprit = rows_int(&rows);
    }
    return rows_end(&rows);
}

int32_t store_read_listed(struct reading *out, struct store *store, const struct listed *listed,
                          int32_t what)
{
    struct report_row row;
    arena_free(&out->arena);
    TRY(report_row_read(&row, store, listed->row, what != BWKB_SELECT_REPORTS, &out->arena));
    out->report = row.report;
    if (listed->side)
        store_turn_report(&out->report);
    if (what == BWKB_SELECT_GAMES || !row.event_sides)
        return BWKB_OK;
    TRY(read_events_of_side(out, store, listed, 0));
    return what == BWKB_SELECT_REPORTS
               ? read_events_of_side(out, store, listed, 1)
               : read_verdict_of_game(&out->report, store, listed->viewpoint);
}

int32_t store_read_selected(struct store *store, int32_t index)
{
    if (index < 0 || index >= store->selection.rows.count)
        return FAIL(store->sql.error, BWKB_ENOTFOUND, "the selection has no game %d", (int)index);
    TRY(store_read_begin(store));
    return store_read_end(store, store_read_listed(&store->selected, store,
                                                   &store->selection.rows.at[index],
                                                   store->selected_what));
}

void reading_free(struct reading *reading)
{
    free(reading->events[0].at);
    free(reading->events[1].at);
    arena_free(&reading->arena);
}

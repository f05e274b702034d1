#include "store/select.h"

#include <stdlib.h>

#include "base/handles.h"
#include "store/order.h"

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

void bwkb_selection_init(bwkb_selection *out, uint32_t size)
{
    static const bwkb_selection defaults = {.what = BWKB_SELECT_GAMES};
    SIZED_INIT(out, size, defaults);
}

static int32_t fill_selection(struct selection *out, int32_t what, struct rows rows)
{
    struct listed *listed = NULL;
    out->what = what;
    out->rows.count = 0;
    while (rows_next(&rows) && (listed = ROWS_ADD(out->rows, &rows)))
        *listed = listed_read(&rows);
    if (rows.status != BWKB_OK)
        out->rows.count = 0;
    if (out->rows.at)
        qsort(out->rows.at, (size_t)out->rows.count, sizeof(struct listed), listed_compare);
    return rows_end(&rows);
}

int32_t select_games(struct selection *out, struct store *store, const bwkb_selection *wanted)
{
    out->rows.count = 0;
    if (wanted->what < BWKB_SELECT_GAMES || wanted->what > BWKB_SELECT_PLAYABLE)
        return FAIL(store->sql.error, BWKB_EINVAL, "%d is nothing to select", (int)wanted->what);
    const char *file = wanted->what == BWKB_SELECT_PLAYABLE ? "select/playable" : "select/games";
    return fill_selection(
        out, wanted->what,
        sql_query(&store->sql, file,
                  SQL_WITH(sql_int("what", wanted->what), sql_text("player", wanted->player),
                           sql_text("opponent", wanted->opponent),
                           sql_text("game", wanted->game))));
}

int32_t select_stale(struct selection *out, struct store *store, int64_t stamp, bool all)
{
    return fill_selection(out, BWKB_SELECT_PLAYABLE,
                          sql_query(&store->sql, "select/stale",
                                    SQL_WITH(sql_int("stamp", stamp), sql_int("all", all))));
}

int32_t select_borrowers(struct selection *out, struct store *store)
{
    return fill_selection(out, BWKB_SELECT_PLAYABLE,
                          sql_query(&store->sql, "select/borrowers", NULL));
}

static int32_t read_events_of_side(struct selection *out, struct store *store,
                                   const struct listed *listed, int32_t side)
{
    struct found_viewpoint viewpoint;
    TRY(viewpoint_find(&viewpoint, store, listed->row, side ^ listed->side));
    if (viewpoint.id == BWKB_UNSET)
        return BWKB_OK;
    TRY(viewpoint_read_events(&out->sides[side], store, viewpoint.id, &out->arena));
    out->report.events[side] = out->sides[side].events.at;
    out->report.event_count[side] = out->sides[side].events.count;
    return BWKB_OK;
}

/* Puts the verdict of the whole game, which may be an official one, in place of the report's. */
static int32_t read_verdict_of_game(bwkb_report *report, struct store *store, int64_t viewpoint)
{
    struct rows rows =
        sql_query(&store->sql, "select/result_of_game", SQL_WITH(sql_int("viewpoint", viewpoint)));
    if (rows_next(&rows)) {
        int32_t side = rows_int(&rows);
        report->result = result_for_side(rows_int(&rows), side);
        report->ending = rows_int(&rows);
        report->culprit = rows_int(&rows);
    }
    return rows_end(&rows);
}

static int32_t read_races_seen(bwkb_report *report, struct store *store, int64_t row)
{
    struct rows rows =
        sql_query(&store->sql, "select/races_seen", SQL_WITH(sql_int("report", row)));
    while (rows_next(&rows)) {
        int32_t *played = &report->played_race[rows_int(&rows) == 0];
        *played = *played < BWKB_RANDOM ? *played : rows_int(&rows);
    }
    return rows_end(&rows);
}

static int32_t read_listed(struct selection *out, struct store *store, const struct listed *listed)
{
    int32_t what = out->what;
    struct report_row row;
    arena_free(&out->arena);
    TRY(report_row_read(&row, store, listed->row, what != BWKB_SELECT_REPORTS, &out->arena));
    out->report = row.report;
    if (row.event_sides && max32(row.report.race[0], row.report.race[1]) >= BWKB_RANDOM)
        TRY(read_races_seen(&out->report, store, listed->row));
    if (listed->side)
        report_turn(&out->report);
    if (what == BWKB_SELECT_GAMES || !row.event_sides)
        return BWKB_OK;
    TRY(read_events_of_side(out, store, listed, 0));
    return what == BWKB_SELECT_REPORTS
               ? read_events_of_side(out, store, listed, 1)
               : read_verdict_of_game(&out->report, store, listed->viewpoint);
}

int32_t selection_read(struct selection *selection, struct store *store, int32_t index)
{
    if (index < 0 || index >= selection->rows.count)
        return FAIL(store->sql.error, BWKB_ENOTFOUND, "the selection has no game %d", (int)index);
    TRY(store_read_begin(store));
    return store_read_end(store, read_listed(selection, store, &selection->rows.at[index]));
}

int32_t bwkb_selected_at(bwkb_report *out, bwkb *kb, int32_t index)
{
    TRY(api_check(kb, sized_valid(out)));
    TRY(selection_read(kb->selection, kb->store, index));
    SIZED_WRITE(out, kb->selection->report);
    return BWKB_OK;
}

void selection_free(struct selection *selection)
{
    free(selection->rows.at);
    free(selection->sides[0].events.at);
    free(selection->sides[1].events.at);
    arena_free(&selection->arena);
}

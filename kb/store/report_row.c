/* A report as a row. */
#include "store/tables.h"

bwkb_report store_report_defaults(void)
{
    return (bwkb_report){.size = sizeof(bwkb_report),
                         .time = BWKB_UNSET,
                         .frames = BWKB_UNSET,
                         .sequence = BWKB_UNSET,
                         .race = {BWKB_UNKNOWN_RACE, BWKB_UNKNOWN_RACE},
                         .score = {BWKB_UNSET, BWKB_UNSET},
                         .width = BWKB_UNSET,
                         .height = BWKB_UNSET,
                         .culprit = BWKB_UNSET};
}

void store_turn_report(bwkb_report *report)
{
    const bwkb_report old = *report;
    for (int32_t side = 0; side < 2; side++) {
        report->player[side] = old.player[1 - side];
        report->opening[side] = old.opening[1 - side];
        report->version[side] = old.version[1 - side];
        report->events[side] = old.events[1 - side];
        report->event_count[side] = old.event_count[1 - side];
        report->race[side] = old.race[1 - side];
        report->score[side] = old.score[1 - side];
    }
    if (old.result == BWKB_WIN || old.result == BWKB_LOSS)
        report->result = old.result == BWKB_WIN ? BWKB_LOSS : BWKB_WIN;
    if (old.culprit != BWKB_UNSET)
        report->culprit = 1 - old.culprit;
}

int32_t report_row_write(int64_t *out, struct store *store, const struct report_row *row)
{
    const bwkb_report *r = &row->report;
    int32_t winner = r->result == BWKB_NO_RESULT ? BWKB_UNSET : r->result - BWKB_WIN;
    TRY(sql_run(&store->sql,
                "INSERT INTO report VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, "
                "?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, NULL) ON CONFLICT DO NOTHING",
                "lhilLiiittLiIiIIiIitIIiiIItttt", row->pair, row->hash, row->revision, row->digest,
                row->source, row->event_sides, row->first_side, r->origin, r->format, r->key,
                r->time, r->time_error, r->frames, r->frames_error, r->sequence, winner, r->ending,
                r->culprit, (int32_t)r->flags, r->map, r->width, r->height, r->race[0], r->race[1],
                r->score[0], r->score[1], r->opening[0], r->opening[1], r->version[0],
                r->version[1]));
    sqlite3 *db = store->sql.db;
    *out = sqlite3_changes(db) ? sqlite3_last_insert_rowid(db) : BWKB_UNSET;
    return BWKB_OK;
}

static void read_report_columns(bwkb_report *report, struct rows *rows, struct arena *arena)
{
    report->origin = rows_int(rows);
    report->format = rows_name(rows, arena);
    report->key = rows_name(rows, arena);
    report->time = rows_long(rows);
    report->time_error = rows_int(rows);
    report->frames = rows_int(rows);
    report->frames_error = rows_int(rows);
    report->sequence = rows_int(rows);
    report->result = result_for_side(rows_int(rows), 0);
    report->ending = rows_int(rows);
    report->culprit = rows_int(rows);
    report->flags = (uint32_t)rows_int(rows);
    report->map = rows_copy(rows, arena);
    report->width = rows_int(rows);
    report->height = rows_int(rows);
    for (int32_t side = 0; side < 2; side++) {
        report->player[side] = rows_name(rows, arena);
        report->race[side] = rows_int(rows);
        report->score[side] = rows_int(rows);
        report->opening[side] = rows_copy(rows, arena);
        report->version[side] = rows_copy(rows, arena);
    }
    report->game = rows_name(rows, arena);
}

int32_t report_row_read(struct report_row *out, struct store *store, int64_t id, bool resolved,
                        struct arena *arena)
{
    struct rows rows = sql_query(
        &store->sql,
        "SELECT r.pair, hash, revision, digest, source, event_sides, first_side, origin, format, "
        "key, time, time_error, frames, frames_error, sequence, winner, ending, culprit, flags, "
        "coalesce((SELECT same_as FROM alias WHERE ?2 AND kind = 2 AND name = map), map), "
        "width, height, "
        "iif(?2, player, name0), race0, score0, opening0, version0, "
        "iif(?2, opponent, name1), race1, score1, opening1, version1, "
        "lower(hex(substr(coalesce((SELECT hash FROM report WHERE id = r.part_of), hash), 1, 8))) "
        "FROM report r JOIN pair p ON p.id = r.pair JOIN seat s ON s.pair = r.pair AND side = 0 "
        "WHERE r.id = ?1",
        "li", id, (int32_t)resolved);
    *out = (struct report_row){.report = store_report_defaults()};
    if (!rows_next(&rows)) {
        TRY(rows_end(&rows));
        return FAIL(store->sql.error, BWKB_ENOTFOUND, "%s: the game is no longer there",
                    store->sql.name);
    }
    out->pair = rows_long(&rows);
    rows_hash(&rows, out->hash);
    out->revision = rows_int(&rows);
    out->digest = rows_long(&rows);
    out->source = rows_long(&rows);
    out->event_sides = rows_int(&rows);
    out->first_side = rows_int(&rows) != 0;
    read_report_columns(&out->report, &rows, arena);
    return rows_end(&rows);
}

#include "store/report_row.h"

#include "base/sized.h"

bwkb_report report_defaults(void)
{
    return (bwkb_report){.size = sizeof(bwkb_report),
                         .time = BWKB_UNSET,
                         .frames = BWKB_UNSET,
                         .sequence = BWKB_UNSET,
                         .race = {BWKB_UNKNOWN_RACE, BWKB_UNKNOWN_RACE},
                         .played_race = {BWKB_UNKNOWN_RACE, BWKB_UNKNOWN_RACE},
                         .score = {BWKB_UNSET, BWKB_UNSET},
                         .width = BWKB_UNSET,
                         .height = BWKB_UNSET,
                         .culprit = BWKB_UNSET};
}

void bwkb_report_init(bwkb_report *out, uint32_t size)
{
    bwkb_report defaults = report_defaults();
    SIZED_INIT(out, size, defaults);
}

void report_turn(bwkb_report *report)
{
    const bwkb_report old = *report;
    for (int32_t side = 0; side < 2; side++) {
        report->player[side] = old.player[1 - side];
        report->opening[side] = old.opening[1 - side];
        report->version[side] = old.version[1 - side];
        report->events[side] = old.events[1 - side];
        report->event_count[side] = old.event_count[1 - side];
        report->race[side] = old.race[1 - side];
        report->played_race[side] = old.played_race[1 - side];
        report->score[side] = old.score[1 - side];
    }
    if (old.result == BWKB_WIN || old.result == BWKB_LOSS)
        report->result = old.result == BWKB_WIN ? BWKB_LOSS : BWKB_WIN;
    if (old.culprit != BWKB_UNSET)
        report->culprit = 1 - old.culprit;
}

uint32_t stored_flags(const bwkb_report *report)
{
    uint32_t flags = report->flags;
    for (int32_t side = 0; side < 2; side++) {
        if (report->race[side] >= BWKB_RANDOM && report->played_race[side] < BWKB_RANDOM)
            flags |= (uint32_t)(report->played_race[side] + 1) << PLAYED_RACE_BITS * (side + 1);
    }
    return flags;
}

int32_t report_row_write(int64_t *out, struct store *store, const struct report_row *row)
{
    const bwkb_report *r = &row->report;
    int32_t winner = r->result == BWKB_NO_RESULT ? BWKB_UNSET : r->result - BWKB_WIN;
    TRY(sql_run(
        &store->sql, "report/add",
        SQL_WITH(sql_int("pair", row->pair), sql_blob("hash", row->hash, HASH_BYTES),
                 sql_int("revision", row->revision), sql_int("digest", row->digest),
                 sql_optional("source", row->source), sql_int("event_sides", row->event_sides),
                 sql_int("first_side", row->first_side), sql_int("origin", r->origin),
                 sql_text("format", r->format), sql_text("key", r->key),
                 sql_optional("time", r->time), sql_int("time_error", r->time_error),
                 sql_optional("frames", r->frames), sql_int("frames_error", r->frames_error),
                 sql_optional("sequence", r->sequence), sql_optional("winner", winner),
                 sql_int("ending", r->ending), sql_optional("culprit", r->culprit),
                 sql_int("flags", stored_flags(r)), sql_text("map", r->map),
                 sql_optional("width", r->width), sql_optional("height", r->height),
                 sql_int("race0", r->race[0]), sql_int("race1", r->race[1]),
                 sql_optional("score0", r->score[0]), sql_optional("score1", r->score[1]),
                 sql_text("opening0", r->opening[0]), sql_text("opening1", r->opening[1]),
                 sql_text("version0", r->version[0]), sql_text("version1", r->version[1]))));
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
    uint32_t flags = (uint32_t)rows_int(rows);
    report->flags = flags & PLAYED_RACE_MASK;
    report->map = rows_copy(rows, arena);
    report->width = rows_int(rows);
    report->height = rows_int(rows);
    for (int32_t side = 0; side < 2; side++) {
        report->player[side] = rows_name(rows, arena);
        report->race[side] = rows_int(rows);
        int32_t played = (int32_t)(flags >> PLAYED_RACE_BITS * (side + 1) & PLAYED_RACE_MASK) - 1;
        if (report->race[side] < BWKB_RANDOM || played >= 0)
            report->played_race[side] = played >= 0 ? played : report->race[side];
        report->score[side] = rows_int(rows);
        report->opening[side] = rows_copy(rows, arena);
        report->version[side] = rows_copy(rows, arena);
    }
    report->game = rows_name(rows, arena);
}

int32_t report_row_read(struct report_row *out, struct store *store, int64_t id, bool main_names,
                        struct arena *arena)
{
    struct rows rows =
        sql_query(&store->sql, "report/read",
                  SQL_WITH(sql_int("report", id), sql_int("main_names", main_names)));
    *out = (struct report_row){.report = report_defaults()};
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

#include "store/append.h"

#include "store/fit.h"

int32_t append_prepare(bool *is_alone, struct store *store, const struct report_row *row)
{
    const bwkb_report *report = &row->report;
    bool has_ended = report->origin != BWKB_FROM_CHECKPOINT;
    const struct sql_value *values =
        SQL_WITH(sql_int("pair", row->pair), sql_int("side", row->first_side),
                 sql_int("never", LAST_REPORT_TIME), sql_blob("hash", row->hash, HASH_BYTES),
                 sql_int("time", report->time), sql_int("frames", report->frames + has_ended));
    int64_t last = BWKB_UNSET;
    TRY(sql_number(&last, &store->sql, "append/last_other", values));
    if (last == BWKB_UNSET) {
        TRY(sql_run(&store->sql, "append/find_last_other", values));
        TRY(sql_number(&last, &store->sql, "append/last_other", values));
    }
    *is_alone = last != BWKB_UNSET && report->time > last + ZONE_SECONDS + NEAR_SECONDS;
    return *is_alone ? sql_run(&store->sql, "append/drop_checkpoints", values) : BWKB_OK;
}

int32_t append_count(struct store *store, const struct report_row *row, int64_t id)
{
    return sql_run(&store->sql, "append/add_to_totals",
                   SQL_WITH(sql_int("pair", row->pair), sql_int("side", row->first_side),
                            sql_int("report", id)));
}

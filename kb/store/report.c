#include "store/report.h"

#include <string.h>
#include <xxhash.h>

#include "base/sized.h"
#include "store/append.h"

static int32_t check_lengths(struct error *error, const char *const *texts, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        if (texts[i] && strlen(texts[i]) > BWKB_MAX_NAME)
            return FAIL(error, BWKB_ELIMIT, "a name or key is longer than the limit of %d bytes",
                        BWKB_MAX_NAME);
    }
    return BWKB_OK;
}

static int32_t check_report(struct error *error, const bwkb_report *r)
{
    const struct {
        const char *name;
        int64_t value, low, high;
    } ranges[] = {
        {"origin", r->origin, BWKB_FROM_BOT, BWKB_FROM_DATA_SET},
        {"time", r->time, BWKB_UNSET, LAST_REPORT_TIME},
        {"time_error", r->time_error, 0, INT32_MAX},
        {"length in frames", r->frames, BWKB_UNSET, BWKB_MAX_FRAME},
        {"frames_error", r->frames_error, 0, BWKB_MAX_FRAME},
        {"result", r->result, BWKB_NO_RESULT, BWKB_DRAW},
        {"ending", r->ending, BWKB_ENDED_NORMALLY, BWKB_NEVER_STARTED},
        {"culprit", r->culprit, BWKB_UNSET, 1},
        {"race", r->race[0], 0, BWKB_UNKNOWN_RACE},
        {"race", r->race[1], 0, BWKB_UNKNOWN_RACE},
        {"race", r->played_race[0], 0, BWKB_UNKNOWN_RACE},
        {"race", r->played_race[1], 0, BWKB_UNKNOWN_RACE},
        {"flags", r->flags & ~(uint32_t)BWKB_GAME_ORDERS, 0, 0},
    };
    for (int32_t i = 0; i < COUNT_OF(ranges); i++) {
        if (ranges[i].value < ranges[i].low || ranges[i].value > ranges[i].high)
            return FAIL(error, BWKB_EINVAL, "the game's %s is out of range", ranges[i].name);
    }
    if (!r->key)
        return FAIL(error, BWKB_EINVAL, "a report needs a key");
    const char *texts[] = {r->format,     r->key,        r->map,        r->player[0], r->player[1],
                           r->opening[0], r->opening[1], r->version[0], r->version[1]};
    return check_lengths(error, texts, COUNT_OF(texts));
}

static const char *text_or_null(const char *text)
{
    return text && *text ? text : NULL;
}

/* Gives the report the pair's sides, and one spelling for what is absent. */
static void normalise_report(struct report_row *row, const char *format)
{
    bwkb_report *report = &row->report;
    report->format = text_or_null(report->format) ? report->format : format;
    report->map = text_or_null(report->map);
    for (int32_t side = 0; side < 2; side++) {
        report->player[side] = report->player[side] ? report->player[side] : "";
        report->opening[side] = text_or_null(report->opening[side]);
        report->version[side] = text_or_null(report->version[side]);
        report->score[side] = max32(report->score[side], BWKB_UNSET);
    }
    report->width = max32(report->width, BWKB_UNSET);
    report->height = max32(report->height, BWKB_UNSET);
    row->first_side = strcmp(report->player[0], report->player[1]) > 0;
    row->event_sides = turn_side_bits(row->event_sides, row->first_side);
    if (row->first_side)
        report_turn(report);
}

static const char *author_of(const struct report_row *row)
{
    return origin_is_own(row->report.origin) ? row->report.player[row->first_side] : "";
}

/* docs/storage.md specifies this, and it can never change. */
static void identify_report(struct report_row *row)
{
    const bwkb_report *report = &row->report;
    const char *parts[] = {report->format, report->key, report->player[0], report->player[1],
                           author_of(row)};
    char bytes[COUNT_OF(parts) * (BWKB_MAX_NAME + 1)];
    size_t length = 0;
    for (int32_t i = 0; i < COUNT_OF(parts); i++) {
        size_t size = strlen(parts[i]) + 1;
        memcpy(bytes + length, parts[i], size);
        length += size;
    }
    XXH128_canonical_t canonical;
    XXH128_canonicalFromHash(&canonical, XXH3_128bits(bytes, length));
    memcpy(row->hash, canonical.digest, HASH_BYTES);
}

/* Leaves out the sequence, which shifts when a file drops its oldest games. */
static int64_t digest_report(const struct report_row *row)
{
    const bwkb_report *r = &row->report;
    const int64_t numbers[] = {
        r->origin,  r->time,     r->time_error,   r->frames,        r->frames_error, r->result,
        r->ending,  r->culprit,  stored_flags(r), r->width,         r->height,       r->race[0],
        r->race[1], r->score[0], r->score[1],     row->event_sides, row->first_side};
    const char *texts[] = {r->map, r->opening[0], r->opening[1], r->version[0], r->version[1]};
    unsigned char bytes[sizeof numbers];
    for (size_t i = 0; i < sizeof bytes; i++)
        bytes[i] = (unsigned char)((uint64_t)numbers[i / 8] >> (i % 8 * 8));
    uint64_t digest = XXH3_64bits(bytes, sizeof bytes);
    for (int32_t i = 0; i < COUNT_OF(texts); i++) {
        if (texts[i])
            digest = XXH3_64bits_withSeed(texts[i], strlen(texts[i]), digest + (uint64_t)i);
    }
    return (int64_t)(digest >> 1);
}

/* Notes that the open source holds a known report too. That is news unless a file of the same path
 * has brought it before. */
static int32_t add_copy(struct transaction *transaction, int64_t report)
{
    const struct sql_value *copy =
        SQL_WITH(sql_int("report", report), sql_int("source", transaction->source.id),
                 sql_text("path", transaction->source.path));
    int64_t repeated = BWKB_UNSET;
    TRY(sql_number(&repeated, &transaction->store->sql, "report/brought_before", copy));
    transaction->counts.stored += repeated == BWKB_UNSET;
    if (repeated == 1)
        return BWKB_OK;
    return sql_run(&transaction->store->sql, "report/add_copy", copy);
}

/* Sets the row's revision, or gives the report that says the same. */
static int32_t find_revisions(int64_t *same, struct transaction *transaction,
                              struct report_row *row)
{
    struct rows rows =
        sql_query(&transaction->store->sql, "report/revisions",
                  SQL_WITH(sql_int("pair", row->pair), sql_blob("hash", row->hash, HASH_BYTES)));
    while (rows_next(&rows)) {
        int64_t id = rows_long(&rows);
        row->revision = max32(row->revision, rows_int(&rows) + 1);
        if (rows_long(&rows) == row->digest)
            *same = id;
    }
    return rows_end(&rows);
}

/* A simple pair is counted here, so that its reports need not be read again. */
static int32_t count_report(struct transaction *transaction, struct touched_pair *pair,
                            const struct report_row *row)
{
    const bwkb_report *report = &row->report;
    pair->settled = false;
    transaction->counts.stored++;
    if (!pair->simple)
        return BWKB_OK;
    int32_t format = name_set_add(&transaction->pairs.formats, report->format);
    if (format == NONE)
        return FAIL_MEMORY(transaction->store->sql.error);
    int32_t writer = 3 * format + (origin_is_own(report->origin) ? row->first_side : 2);
    pair->simple = row->revision == 0 && (pair->reports == 0 || pair->writer == writer);
    pair->writer = writer;
    pair->reports++;
    pair->has_extras |= report->opening[0] || report->opening[1];
    if (report->result != BWKB_NO_RESULT && report->ending != BWKB_NEVER_STARTED)
        pair->outcomes[report->result - BWKB_WIN]++;
    return BWKB_OK;
}

static int32_t place_live_report(struct transaction *transaction, struct report_row *row)
{
    int64_t last = BWKB_UNSET;
    TRY(sql_number(&last, &transaction->store->sql, "report/last_sequence",
                   SQL_WITH(sql_int("pair", row->pair), sql_optional("time", row->report.time))));
    row->report.sequence = last < INT32_MAX ? (int32_t)last + 1 : INT32_MAX;
    if (row->report.origin != BWKB_FROM_CHECKPOINT)
        return BWKB_OK;
    return sql_run(&transaction->store->sql, "report/delete_checkpoint",
                   SQL_WITH(sql_int("pair", row->pair), sql_blob("hash", row->hash, HASH_BYTES),
                            sql_int("frames", row->report.frames)));
}

/* A game moves up in a file that drops its oldest ones. Its highest place is the one that it had
 * when it was new, and does not depend on which copy of the file came first. */
static int32_t raise_sequence(struct transaction *transaction, struct touched_pair *pair,
                              int64_t report, int32_t sequence)
{
    TRY(sql_run(&transaction->store->sql, "report/raise_sequence",
                SQL_WITH(sql_int("report", report), sql_int("sequence", sequence))));
    if (sqlite3_changes(transaction->store->sql.db)) {
        pair->settled = false;
        transaction->counts.stored++;
    }
    return BWKB_OK;
}

static int32_t write_or_find_report(struct added_report *out, struct transaction *transaction,
                                    struct report_row *row)
{
    struct touched_pair *pair = NULL;
    TRY(pairs_touch(&pair, &transaction->pairs, row->report.player[0], row->report.player[1]));
    row->pair = pair->id;
    int32_t stated_sequence = row->report.sequence;
    bool is_alone = false;
    if (stated_sequence == SEQUENCE_NEXT && !pair->simple)
        TRY(append_prepare(&is_alone, transaction->store, row));
    if (stated_sequence == SEQUENCE_NEXT)
        TRY(place_live_report(transaction, row));
    /* Nothing was ever deleted from a simple pair, so a known hash has its revision 0. */
    if (pair->simple)
        TRY(report_row_write(&out->row, transaction->store, row));
    if (out->row == BWKB_UNSET) {
        TRY(find_revisions(&out->row, transaction, row));
        if (out->row != BWKB_UNSET && stated_sequence >= 0)
            TRY(raise_sequence(transaction, pair, out->row, stated_sequence));
        if (out->row != BWKB_UNSET)
            return add_copy(transaction, out->row);
        TRY(report_row_write(&out->row, transaction->store, row));
    }
    out->is_new = true;
    if (is_alone && row->revision == 0)
        return append_count(transaction->store, row, out->row);
    return count_report(transaction, pair, row);
}

int32_t report_insert(struct added_report *out, struct transaction *transaction,
                      struct report_row *row)
{
    *out = (struct added_report){.row = BWKB_UNSET,
                                 .turned = row->first_side,
                                 .recency = (row->report.time + 1) << 24 | row->hash[0] << 16 |
                                            row->hash[1] << 8 | row->hash[2]};
    int32_t status = write_or_find_report(out, transaction, row);
    transaction->lost_a_report |= status != BWKB_OK;
    transaction->counts.offered += status == BWKB_OK;
    return status;
}

int32_t report_prepare(struct report_row *out, const struct transaction *transaction,
                       const bwkb_report *report, int32_t event_sides)
{
    *out = (struct report_row){
        .report = *report, .source = transaction->source.id, .event_sides = event_sides};
    normalise_report(out, transaction->source.format);
    TRY(check_report(transaction->store->sql.error, &out->report));
    identify_report(out);
    out->digest = digest_report(out);
    return transaction_check(transaction);
}

void bwkb_tally_init(bwkb_tally *out, uint32_t size)
{
    static const bwkb_tally defaults = {0};
    SIZED_INIT(out, size, defaults);
}

int32_t tally_insert(struct transaction *transaction, const bwkb_tally *tally)
{
    struct sql *sql = &transaction->store->sql;
    const char *texts[] = {tally->player, tally->opponent, tally->key, tally->opening};
    TRY(check_lengths(sql->error, texts, COUNT_OF(texts)));
    if (tally->wins < 0 || tally->wins > tally->games)
        return FAIL(sql->error, BWKB_EINVAL, "a tally cannot have %d wins in %d games",
                    (int)tally->wins, (int)tally->games);
    for (int32_t i = 0; i < COUNT_OF(texts); i++)
        texts[i] = texts[i] ? texts[i] : "";
    int32_t side = strcmp(texts[0], texts[1]) > 0;
    struct touched_pair *pair = NULL;
    TRY(transaction_check(transaction));
    TRY(pairs_touch(&pair, &transaction->pairs, texts[side], texts[1 - side]));
    pair->has_extras = true;
    pair->settled = false;
    const struct sql_value *values = SQL_WITH(
        sql_int("pair", pair->id), sql_int("side", side), sql_text("key", texts[2]),
        sql_text("opening", texts[3]), sql_int("games", tally->games), sql_int("wins", tally->wins),
        sql_int("source", transaction->source.id), sql_text("path", transaction->source.path));
    int64_t repeated = BWKB_UNSET;
    TRY(sql_number(&repeated, sql, "tally/brought_before", values));
    TRY(sql_run(sql, "tally/add", values));
    transaction->counts.stored += repeated != 1;
    transaction->counts.tallies_added += repeated == BWKB_UNSET;
    transaction->counts.tallies_known += repeated != BWKB_UNSET;
    return BWKB_OK;
}

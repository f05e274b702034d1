/* Adding reports and tallies. */
#include <string.h>
#include <xxhash.h>

#include "store/tables.h"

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
        store_turn_report(report);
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
        r->origin,  r->time,     r->time_error, r->frames,        r->frames_error, r->result,
        r->ending,  r->culprit,  r->flags,      r->width,         r->height,       r->race[0],
        r->race[1], r->score[0], r->score[1],   row->event_sides, row->first_side};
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
static int32_t add_copy(struct store *store, int64_t report)
{
    int64_t repeated = BWKB_UNSET; /* 1 from this very source, 0 from one with its path */
    TRY(sql_number(&repeated, &store->sql,
                   "SELECT max(id = ?2) FROM (SELECT source FROM report WHERE id = ?1 UNION ALL "
                   "SELECT source FROM copy WHERE report = ?1) CROSS JOIN source ON id = source "
                   "WHERE path = ?3",
                   "llt", report, store->source.id, store->source.path));
    store->counts.stored += repeated == BWKB_UNSET;
    if (repeated == 1)
        return BWKB_OK;
    return sql_run(&store->sql, "INSERT INTO copy VALUES (?, ?)", "ll", report, store->source.id);
}

/* Sets the row's revision, or gives the report that says the same. */
static int32_t find_revisions(int64_t *same, struct store *store, struct report_row *row)
{
    struct rows rows = sql_query(&store->sql,
                                 "SELECT id, revision, digest FROM report "
                                 "WHERE pair = ? AND hash = ? AND revision >= 0",
                                 "lh", row->pair, row->hash);
    while (rows_next(&rows)) {
        int64_t id = rows_long(&rows);
        row->revision = max32(row->revision, rows_int(&rows) + 1);
        if (rows_long(&rows) == row->digest)
            *same = id;
    }
    return rows_end(&rows);
}

/* A simple pair is counted here, so that its reports need not be read again. */
static int32_t count_report(struct store *store, struct touched_pair *pair,
                            const struct report_row *row)
{
    const bwkb_report *report = &row->report;
    pair->settled = false;
    store->counts.stored++;
    if (!pair->simple)
        return BWKB_OK;
    int32_t format = name_set_add(&store->writers, report->format);
    if (format == NONE)
        return FAIL_MEMORY(store->sql.error);
    int32_t writer = 3 * format + (origin_is_own(report->origin) ? row->first_side : 2);
    pair->simple = row->revision == 0 && (pair->reports == 0 || pair->writer == writer);
    pair->writer = writer;
    pair->reports++;
    pair->has_extras |= report->opening[0] || report->opening[1];
    if (report->result != BWKB_NO_RESULT && report->ending != BWKB_NEVER_STARTED)
        pair->outcomes[report->result - BWKB_WIN]++;
    return BWKB_OK;
}

static int32_t choose_sequence(struct store *store, struct report_row *row)
{
    int64_t last = BWKB_UNSET;
    TRY(sql_number(&last, &store->sql,
                   "SELECT max(sequence) FROM report WHERE pair = ? AND time IS ? "
                   "AND " TELLING_REPORT,
                   "lL", row->pair, row->report.time));
    row->report.sequence = last < INT32_MAX ? (int32_t)last + 1 : INT32_MAX;
    return BWKB_OK;
}

/* Linking drops earlier checkpoints, but cannot tell which of two in one frame is the later. */
static int32_t drop_live_checkpoint(struct store *store, const struct report_row *row)
{
    return sql_run(&store->sql,
                   "DELETE FROM report WHERE pair = ? AND hash = ? AND revision >= 0 "
                   "AND origin = 2 AND frames = ?",
                   "lhi", row->pair, row->hash, row->report.frames);
}

/* A game moves up in a file that drops its oldest ones. Its highest place is the one that it had
 * when it was new, and does not depend on which copy of the file came first. */
static int32_t raise_sequence(struct store *store, struct touched_pair *pair, int64_t report,
                              int32_t sequence)
{
    TRY(sql_run(&store->sql,
                "UPDATE report SET sequence = ?2 WHERE id = ?1 AND coalesce(sequence, -1) < ?2",
                "li", report, sequence));
    if (sqlite3_changes(store->sql.db)) {
        pair->settled = false;
        store->counts.stored++;
    }
    return BWKB_OK;
}

static int32_t write_or_find_report(struct added_report *out, struct store *store,
                                    struct report_row *row)
{
    struct touched_pair *pair = NULL;
    TRY(pair_touch(&pair, store, row->report.player[0], row->report.player[1]));
    row->pair = pair->id;
    int32_t stated_sequence = row->report.sequence;
    if (stated_sequence == SEQUENCE_NEXT) {
        TRY(choose_sequence(store, row));
        if (row->report.origin == BWKB_FROM_CHECKPOINT)
            TRY(drop_live_checkpoint(store, row));
    }
    /* Nothing was ever deleted from a simple pair, so a known hash has its revision 0. */
    if (pair->simple)
        TRY(report_row_write(&out->row, store, row));
    if (out->row == BWKB_UNSET) {
        TRY(find_revisions(&out->row, store, row));
        if (out->row != BWKB_UNSET && stated_sequence >= 0)
            TRY(raise_sequence(store, pair, out->row, stated_sequence));
        if (out->row != BWKB_UNSET)
            return add_copy(store, out->row);
        TRY(report_row_write(&out->row, store, row));
    }
    out->is_new = true;
    return count_report(store, pair, row);
}

int32_t report_insert(struct added_report *out, struct store *store, struct report_row *row)
{
    int32_t status = write_or_find_report(out, store, row);
    store->source_failed |= status != BWKB_OK;
    store->counts.offered += status == BWKB_OK;
    return status;
}

int32_t store_add_report(struct added_report *out, struct store *store, const bwkb_report *report,
                         int32_t event_sides)
{
    struct report_row row = {
        .report = *report, .source = store->source.id, .event_sides = event_sides};
    normalise_report(&row, store->source.format);
    TRY(check_report(store->sql.error, &row.report));
    TRY(store_check_transaction(store));
    identify_report(&row);
    row.digest = digest_report(&row);
    out->row = BWKB_UNSET;
    out->is_new = false;
    out->turned = row.first_side;
    out->recency = (report->time + 1) << 24 | row.hash[0] << 16 | row.hash[1] << 8 | row.hash[2];
    return store->source_open && !event_sides ? queue_add(store, &row)
                                              : report_insert(out, store, &row);
}

int32_t store_add_tally(struct store *store, const bwkb_tally *tally)
{
    struct sql *sql = &store->sql;
    const char *texts[] = {tally->player, tally->opponent, tally->key, tally->opening};
    TRY(check_lengths(sql->error, texts, COUNT_OF(texts)));
    if (tally->wins < 0 || tally->wins > tally->games)
        return FAIL(sql->error, BWKB_EINVAL, "a tally cannot have %d wins in %d games",
                    (int)tally->wins, (int)tally->games);
    for (int32_t i = 0; i < COUNT_OF(texts); i++)
        texts[i] = texts[i] ? texts[i] : "";
    int32_t side = strcmp(texts[0], texts[1]) > 0;
    struct touched_pair *pair = NULL;
    TRY(store_check_transaction(store));
    TRY(pair_touch(&pair, store, texts[side], texts[1 - side]));
    pair->has_extras = true;
    pair->settled = false;
    /* NULL if it is news; 1 if this very file has brought it before. */
    int64_t repeated = BWKB_UNSET;
    TRY(sql_number(&repeated, sql,
                   "SELECT max(games = ?5 AND wins = ?6 AND path = ?7) "
                   "FROM tally JOIN source ON id = source WHERE pair = ?1 AND side = ?2 "
                   "AND key = ?3 AND opening = ?4 AND (games, wins) >= (?5, ?6)",
                   "littiit", pair->id, side, texts[2], texts[3], tally->games, tally->wins,
                   store->source.path));
    TRY(sql_run(sql, "INSERT OR IGNORE INTO tally VALUES (?, ?, ?, ?, ?, ?, ?)", "littiil",
                pair->id, side, texts[2], texts[3], tally->games, tally->wins, store->source.id));
    store->counts.stored += repeated != 1;
    store->counts.tallies_added += repeated == BWKB_UNSET;
    store->counts.tallies_known += repeated != BWKB_UNSET;
    return BWKB_OK;
}

#include "importers/row_history.h"

#include <sqlite3.h>
#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

#include "importers/alloc.h"
#include "importers/import.h"

struct noted_row {
    uint64_t key;
    int64_t time;
    int32_t place, import; /* the import of a row that the file no longer has */
    bool has_id, is_vague, is_known;
};

/* The open source is the last one. The limit spares a new path the search of every report. */
static const char same_path_sql[] =
    "WITH earlier AS MATERIALIZED (SELECT id FROM source WHERE path = ?1 "
    "    AND format = 'csv' AND id < (SELECT max(id) FROM source)) "
    "SELECT key, time, sequence, (SELECT import FROM source WHERE id = holder) "
    "FROM (SELECT key, time, sequence, format, source AS holder FROM report UNION ALL "
    "      SELECT key, time, sequence, format, c.source FROM copy c CROSS JOIN report ON id = "
    "c.report) "
    "WHERE holder IN earlier AND format = 'csv' LIMIT iif(EXISTS (SELECT 1 FROM earlier), -1, 0)";

static const char other_paths_sql[] =
    "SELECT key FROM report r CROSS JOIN source f ON f.id = r.source "
    "WHERE time IS NULL AND frames IS NULL AND r.format = 'csv' AND path <> ?1";

static uint64_t hash_key(const char *key)
{
    return key ? XXH3_64bits(key, strlen(key)) : 0;
}

static struct noted_row *add_row(struct row_history *history)
{
    history->rows =
        need_room(history->rows, &history->capacity, history->count + 1, sizeof *history->rows);
    return &history->rows[history->count++];
}

void row_history_note(struct row_history *history, const bwkb_report *report, bool has_id)
{
    bool is_vague = !has_id && report->time == BWKB_UNSET && report->frames == BWKB_UNSET;
    *add_row(history) = (struct noted_row){.key = hash_key(report->key),
                                           .time = report->time,
                                           .place = report->sequence,
                                           .has_id = has_id,
                                           .is_vague = is_vague};
}

typedef int row_order(const void *, const void *);

static int by_key(const void *a, const void *b)
{
    const struct noted_row *first = a, *second = b;
    return (first->key > second->key) - (first->key < second->key);
}

static int by_time(const void *a, const void *b)
{
    const struct noted_row *first = a, *second = b;
    return (first->time > second->time) - (first->time < second->time);
}

static int by_place(const void *a, const void *b)
{
    const struct noted_row *first = a, *second = b;
    return (first->place > second->place) - (first->place < second->place);
}

static struct noted_row *find_row(const struct row_history *history, const struct noted_row *like,
                                  row_order *order)
{
    return bsearch(like, history->rows, history->count, sizeof *like, order);
}

static struct noted_row *find_stored(const struct row_history *history, sqlite3_stmt *stored)
{
    struct noted_row row = {.key = hash_key((const char *)sqlite3_column_text(stored, 0))};
    return find_row(history, &row, by_key);
}

/* Marks the rows that the file had before, and lists those that it has lost. Gives whether any row
 * has kept its place. */
static bool read_earlier(struct row_history *gone, struct row_history *history,
                         sqlite3_stmt *stored)
{
    bool keeps_places = false;
    for (bool is_first = true; sqlite3_step(stored) == SQLITE_ROW; is_first = false) {
        if (is_first)
            qsort(history->rows, history->count, sizeof *history->rows, by_key);
        struct noted_row *row = find_stored(history, stored);
        int32_t place = sqlite3_column_int(stored, 2);
        if (row) {
            row->is_known = true;
            keeps_places |= row->place == place;
            continue;
        }
        bool has_time = sqlite3_column_type(stored, 1) != SQLITE_NULL;
        *add_row(gone) =
            (struct noted_row){.time = has_time ? sqlite3_column_int64(stored, 1) : BWKB_UNSET,
                               .place = place,
                               .import = sqlite3_column_int(stored, 3)};
    }
    return keeps_places;
}

/* The lost row that a new one stands for. Ids tell apart rows without a time. */
static const struct noted_row *find_edited(struct row_history *gone,
                                           const struct row_history *history, row_order *order)
{
    if (gone->count == 0)
        return NULL;
    qsort(gone->rows, gone->count, sizeof *gone->rows, order);
    const struct noted_row *edited = NULL;
    for (size_t i = 0; !edited && i < history->count; i++) {
        const struct noted_row *row = &history->rows[i];
        if (!row->is_known && !(order == by_time && row->has_id && row->time == BWKB_UNSET))
            edited = find_row(gone, row, order);
    }
    return edited;
}

static sqlite3_stmt *query_stored(sqlite3 *db, const char *sql, struct input *input)
{
    sqlite3_stmt *stored = NULL;
    if (sqlite3_prepare_v2(db, sql, -1, &stored, NULL) == SQLITE_OK)
        sqlite3_bind_text(stored, 1, input_path(input), -1, SQLITE_STATIC);
    else
        input_fail_at(input, 0, "%s", sqlite3_errmsg(db));
    return stored;
}

static void end_stored(sqlite3 *db, sqlite3_stmt *stored, struct input *input)
{
    if (sqlite3_finalize(stored) != SQLITE_OK)
        input_fail_at(input, 0, "%s", sqlite3_errmsg(db));
}

/* A log that drops its oldest rows also loses some, but its new ones have other times, and the
 * rest have moved. */
static void refuse_edits(struct row_history *history, sqlite3 *db, struct input *input)
{
    struct row_history gone = {0};
    sqlite3_stmt *stored = query_stored(db, same_path_sql, input);
    bool keeps_places = stored && read_earlier(&gone, history, stored);
    end_stored(db, stored, input);
    const struct noted_row *edited = find_edited(&gone, history, by_time);
    if (!edited && keeps_places)
        edited = find_edited(&gone, history, by_place);
    if (edited)
        input_fail_at(input, 0,
                      "a row has changed since import %d, and its game would count twice; run "
                      "'bwkb undo %d' first, or rename the file if it lists other games",
                      (int)edited->import, (int)edited->import);
    row_history_free(&gone);
}

static void count_look_alikes(struct row_history *history, sqlite3 *db, struct import *import,
                              struct input *input)
{
    qsort(history->rows, history->count, sizeof *history->rows, by_key);
    sqlite3_stmt *stored = query_stored(db, other_paths_sql, input);
    while (stored && sqlite3_step(stored) == SQLITE_ROW) {
        const struct noted_row *row = find_stored(history, stored);
        if (row && row->is_vague)
            import_skip(import, "a row equals another file's; if it is another game, give the "
                                "table a time or id column");
    }
    end_stored(db, stored, input);
}

bool row_history_check(struct row_history *history, struct import *import, struct input *input)
{
    sqlite3 *db = NULL;
    if (history->count == 0 || !import_options(import)->database)
        return true;
    if (bwkb_views(&db, import_kb(import)) != BWKB_OK)
        return input_fail_at(input, 0, "%s", bwkb_error(import_kb(import)));
    if (strcmp(input_path(input), "standard input") != 0)
        refuse_edits(history, db, input);
    bool any_is_vague = false;
    for (size_t i = 0; i < history->count; i++)
        any_is_vague |= history->rows[i].is_vague;
    if (any_is_vague)
        count_look_alikes(history, db, import, input);
    return !input_error(input);
}

void row_history_free(struct row_history *history)
{
    free(history->rows);
}

#include "cli/views.h"

#include "cli/command.h"
#include "cli/output.h"

sqlite3 *views_of(bwkb *kb)
{
    sqlite3 *db = NULL;
    if (kb && bwkb_views(&db, kb) != BWKB_OK)
        fail_with(kb);
    return db;
}

static json_t *column_value(sqlite3_stmt *query, int column)
{
    switch (sqlite3_column_type(query, column)) {
    case SQLITE_INTEGER:
        return json_integer(sqlite3_column_int64(query, column));
    case SQLITE_FLOAT:
        return json_real(sqlite3_column_double(query, column));
    default:
        return json_text((const char *)sqlite3_column_text(query, column));
    }
}

json_t *views_query(sqlite3 *db, const char *sql, const char *const *texts)
{
    sqlite3_stmt *query = NULL;
    json_t *rows = json_array();
    int status = sqlite3_prepare_v2(db, sql, -1, &query, NULL);
    for (int i = 0; status == SQLITE_OK && i < sqlite3_bind_parameter_count(query); i++)
        status = sqlite3_bind_text(query, i + 1, texts[i], -1, SQLITE_STATIC);
    while ((status == SQLITE_OK || status == SQLITE_ROW) &&
           (status = sqlite3_step(query)) == SQLITE_ROW) {
        json_t *row = json_object();
        for (int i = 0; i < sqlite3_column_count(query); i++)
            json_object_set_new(row, sqlite3_column_name(query, i), column_value(query, i));
        json_array_append_new(rows, row);
    }
    if (status != SQLITE_DONE) {
        fail("%s: %s", sqlite3_db_filename(db, "main"), sqlite3_errmsg(db));
        json_decref(rows);
        rows = NULL;
    }
    sqlite3_finalize(query);
    return rows;
}

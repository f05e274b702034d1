#include "store/sql.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

int32_t sql_check(struct sql *sql, int code)
{
    int primary = code & 0xff;
    if (primary == SQLITE_OK || primary == SQLITE_ROW || primary == SQLITE_DONE)
        return BWKB_OK;
    if (primary == SQLITE_NOMEM || code == SQLITE_IOERR_NOMEM)
        return FAIL_MEMORY(sql->error);
    if (primary == SQLITE_BUSY)
        return FAIL(sql->error, BWKB_EIO, "%s: another program keeps the database locked",
                    sql->name);
    bool own_message = sql->db && (sqlite3_errcode(sql->db) & 0xff) == primary;
    const char *message = own_message ? sqlite3_errmsg(sql->db) : sqlite3_errstr(code);
    bool damaged = primary == SQLITE_CORRUPT || primary == SQLITE_NOTADB ||
                   primary == SQLITE_ERROR || primary == SQLITE_CONSTRAINT;
    return FAIL(sql->error, damaged ? BWKB_EFORMAT : BWKB_EIO, "%s: %s", sql->name, message);
}

int32_t sql_script(struct sql *sql, const char *script)
{
    return sql_check(sql, sqlite3_exec(sql->db, script, NULL, NULL, NULL));
}

static int find_prepared(sqlite3_stmt **out, struct sql *sql, const char *text)
{
    for (int32_t i = sql->prepared.count - 1; i >= 0; i--) {
        if (sql->prepared.at[i].text == text) {
            *out = sql->prepared.at[i].statement;
            sqlite3_reset(*out);
            return SQLITE_OK;
        }
    }
    if (!ARRAY_RESERVE(sql->prepared, sql->prepared.count + 1))
        return SQLITE_NOMEM;
    int code = sqlite3_prepare_v3(sql->db, text, -1, SQLITE_PREPARE_PERSISTENT, out, NULL);
    if (code == SQLITE_OK)
        sql->prepared.at[sql->prepared.count++] = (struct prepared){text, *out};
    return code;
}

static int bind_argument(sqlite3_stmt *statement, int index, char type, va_list *arguments)
{
    if (type == 't')
        return sqlite3_bind_text(statement, index, va_arg(*arguments, const char *), -1,
                                 SQLITE_STATIC);
    if (type == 'h')
        return sqlite3_bind_blob(statement, index, va_arg(*arguments, const unsigned char *),
                                 HASH_BYTES, SQLITE_STATIC);
    if (type == 'd' || type == 'D') {
        double real = va_arg(*arguments, double);
        return type == 'D' && real < 0 ? sqlite3_bind_null(statement, index)
                                       : sqlite3_bind_double(statement, index, real);
    }
    int64_t number = type == 'l' || type == 'L' ? va_arg(*arguments, int64_t)
                                                : (int64_t)va_arg(*arguments, int32_t);
    return (type == 'I' || type == 'L') && number < 0
               ? sqlite3_bind_null(statement, index)
               : sqlite3_bind_int64(statement, index, number);
}

static struct rows start_rows(struct sql *sql, const char *text, const char *types,
                              va_list *arguments)
{
    struct rows rows = {.sql = sql};
    int code = find_prepared(&rows.statement, sql, text);
    for (int i = 0; code == SQLITE_OK && types[i]; i++)
        code = bind_argument(rows.statement, i + 1, types[i], arguments);
    rows.status = sql_check(sql, code);
    return rows;
}

struct rows sql_query(struct sql *sql, const char *text, const char *types, ...)
{
    va_list arguments;
    va_start(arguments, types);
    struct rows rows = start_rows(sql, text, types, &arguments);
    va_end(arguments);
    return rows;
}

int32_t sql_run(struct sql *sql, const char *text, const char *types, ...)
{
    va_list arguments;
    va_start(arguments, types);
    struct rows rows = start_rows(sql, text, types, &arguments);
    va_end(arguments);
    rows_next(&rows);
    return rows_end(&rows);
}

int32_t sql_number(int64_t *out, struct sql *sql, const char *text, const char *types, ...)
{
    va_list arguments;
    va_start(arguments, types);
    struct rows rows = start_rows(sql, text, types, &arguments);
    va_end(arguments);
    *out = rows_next(&rows) ? rows_long(&rows) : BWKB_UNSET;
    return rows_end(&rows);
}

bool rows_next(struct rows *rows)
{
    if (rows->status != BWKB_OK)
        return false;
    int code = sqlite3_step(rows->statement);
    rows->column = 0;
    if (code != SQLITE_ROW)
        rows->status = sql_check(rows->sql, code);
    return code == SQLITE_ROW;
}

int32_t rows_end(struct rows *rows)
{
    sqlite3_reset(rows->statement);
    return rows->status;
}

/* One look-up serves both the test for NULL and the value. The handle has no mutex to hold. */
static sqlite3_value *next_value(struct rows *rows)
{
    sqlite3_value *value = sqlite3_column_value(rows->statement, rows->column++);
    return sqlite3_value_type(value) == SQLITE_NULL ? NULL : value;
}

int64_t rows_long(struct rows *rows)
{
    sqlite3_value *value = next_value(rows);
    return value ? sqlite3_value_int64(value) : BWKB_UNSET;
}

int32_t rows_int(struct rows *rows)
{
    return (int32_t)rows_long(rows);
}

double rows_real(struct rows *rows)
{
    sqlite3_value *value = next_value(rows);
    return value ? sqlite3_value_double(value) : BWKB_UNSET;
}

void rows_hash(struct rows *rows, unsigned char hash[HASH_BYTES])
{
    sqlite3_value *value = next_value(rows);
    const void *bytes = value ? sqlite3_value_blob(value) : NULL;
    memset(hash, 0, HASH_BYTES);
    if (bytes && sqlite3_value_bytes(value) == HASH_BYTES)
        memcpy(hash, bytes, HASH_BYTES);
    else
        rows->status = sql_check(rows->sql, SQLITE_CORRUPT);
}

const char *rows_text(struct rows *rows)
{
    sqlite3_value *value = next_value(rows);
    const char *text = value ? (const char *)sqlite3_value_text(value) : NULL;
    if (value && !text)
        rows->status = FAIL_MEMORY(rows->sql->error);
    return text;
}

const char *rows_copy(struct rows *rows, struct arena *arena)
{
    const char *text = rows_text(rows);
    const char *copy = text ? arena_copy(arena, text) : NULL;
    if (text && !copy)
        rows->status = FAIL_MEMORY(rows->sql->error);
    return copy;
}

const char *rows_name(struct rows *rows, struct arena *arena)
{
    const char *copy = rows_copy(rows, arena);
    return copy ? copy : "";
}

int32_t rows_insert_all(struct rows *rows, struct sql *into, const char *text, int64_t first)
{
    while (rows_next(rows)) {
        struct rows insert = sql_query(into, text, "l", first);
        for (int i = 1; insert.status == BWKB_OK && i < sqlite3_column_count(rows->statement);
             i++) {
            sqlite3_value *value = sqlite3_column_value(rows->statement, i);
            insert.status = sql_check(into, sqlite3_bind_value(insert.statement, i + 1, value));
        }
        rows_next(&insert);
        rows->status = rows_end(&insert);
    }
    return rows_end(rows);
}

void sql_rest(struct sql *sql)
{
    for (int32_t i = 0; i < sql->prepared.count; i++)
        sqlite3_reset(sql->prepared.at[i].statement);
}

void sql_close(struct sql *sql)
{
    for (int32_t i = 0; i < sql->prepared.count; i++)
        sqlite3_finalize(sql->prepared.at[i].statement);
    free(sql->prepared.at);
    sqlite3_close(sql->db);
}

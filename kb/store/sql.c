#include "store/sql.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/embedded.h"

enum { MOST_SQL_VALUES = 32 };

struct prepared {
    const char *key;  /* the address of its file's name, or of its text if it is not the first */
    const char *rest; /* the text of the file's next statement, or NULL */
    sqlite3_stmt *statement;
    /* The names that it was last given, and the parameter of each, as a search would be slow. */
    const char *names[MOST_SQL_VALUES];
    int parameters[MOST_SQL_VALUES];
};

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

static const char *statement_file_text(const char *file)
{
    char path[96];
    snprintf(path, sizeof path, "schema/statements/%s.sql", file);
    const struct embedded_file *found = embedded_next(path, NULL);
    return found ? found->text : NULL;
}

/* `*out` lives until the next call. */
static int find_prepared(struct prepared **out, struct sql *sql, const char *key, bool is_first)
{
    for (int32_t i = sql->prepared.count - 1; i >= 0; i--) {
        *out = &sql->prepared.at[i];
        if ((*out)->key == key) {
            sqlite3_reset((*out)->statement);
            return SQLITE_OK;
        }
    }
    const char *text = is_first ? statement_file_text(key) : key;
    if (!text)
        return SQLITE_MISUSE;
    if (!ARRAY_RESERVE(sql->prepared, sql->prepared.count + 1))
        return SQLITE_NOMEM;
    struct prepared *added = *out = &sql->prepared.at[sql->prepared.count];
    int code =
        sqlite3_prepare_v3(sql->db, text, -1, SQLITE_PREPARE_PERSISTENT, &added->statement, &text);
    if (code != SQLITE_OK)
        return code;
    added->key = key;
    added->rest = text[strspn(text, " \r\n")] ? text : NULL;
    sql->prepared.count++;
    return SQLITE_OK;
}

static int bind_value(sqlite3_stmt *statement, int parameter, const struct sql_value *value)
{
    switch (value->type) {
    case SQLITE_INTEGER:
        return sqlite3_bind_int64(statement, parameter, value->is.number);
    case SQLITE_FLOAT:
        return sqlite3_bind_double(statement, parameter, value->is.real);
    case SQLITE_TEXT:
        return sqlite3_bind_text(statement, parameter, value->is.bytes, -1, SQLITE_STATIC);
    case SQLITE_BLOB:
        return sqlite3_bind_blob(statement, parameter, value->is.bytes, value->length,
                                 SQLITE_STATIC);
    default:
        return sqlite3_bind_null(statement, parameter);
    }
}

static int bind_values(struct prepared *prepared, const struct sql_value *values)
{
    int unbound = sqlite3_bind_parameter_count(prepared->statement);
    int code = SQLITE_OK;
    for (int i = 0; values && values[i].name && i < MOST_SQL_VALUES && code == SQLITE_OK; i++) {
        if (prepared->names[i] != values[i].name) {
            char name[32];
            snprintf(name, sizeof name, ":%s", values[i].name);
            prepared->names[i] = values[i].name;
            prepared->parameters[i] = sqlite3_bind_parameter_index(prepared->statement, name);
        }
        if (prepared->parameters[i]) {
            code = bind_value(prepared->statement, prepared->parameters[i], &values[i]);
            unbound--;
        }
    }
    return code == SQLITE_OK && unbound ? SQLITE_RANGE : code;
}

struct rows sql_query(struct sql *sql, const char *file, const struct sql_value *values)
{
    struct rows rows = {.sql = sql};
    for (const char *key = file; key && rows.status == BWKB_OK;) {
        struct prepared *prepared = NULL;
        int code = find_prepared(&prepared, sql, key, key == file);
        if (code == SQLITE_OK)
            code = bind_values(prepared, values);
        if (code != SQLITE_OK)
            return (struct rows){.sql = sql, .status = sql_check(sql, code)};
        rows.statement = prepared->statement;
        key = prepared->rest;
        if (key) {
            rows_next(&rows);
            rows_end(&rows);
        }
    }
    return rows;
}

int32_t sql_run(struct sql *sql, const char *file, const struct sql_value *values)
{
    struct rows rows = sql_query(sql, file, values);
    rows_next(&rows);
    return rows_end(&rows);
}

int32_t sql_number(int64_t *out, struct sql *sql, const char *file, const struct sql_value *values)
{
    struct rows rows = sql_query(sql, file, values);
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

const unsigned char *rows_blob(size_t *length, struct rows *rows)
{
    sqlite3_value *value = next_value(rows);
    const unsigned char *bytes = value ? sqlite3_value_blob(value) : NULL;
    *length = bytes ? (size_t)sqlite3_value_bytes(value) : 0;
    return bytes;
}

void rows_hash(struct rows *rows, unsigned char hash[HASH_BYTES])
{
    size_t length = 0;
    const unsigned char *bytes = rows_blob(&length, rows);
    memset(hash, 0, HASH_BYTES);
    if (bytes && length == HASH_BYTES)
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

static void read_column_value(struct sql_value *out, struct rows *rows)
{
    sqlite3_value *value = sqlite3_column_value(rows->statement, rows->column++);
    out->type = sqlite3_value_type(value);
    if (out->type == SQLITE_INTEGER) {
        out->is.number = sqlite3_value_int64(value);
    } else if (out->type == SQLITE_FLOAT) {
        out->is.real = sqlite3_value_double(value);
    } else if (out->type != SQLITE_NULL) {
        out->is.bytes =
            out->type == SQLITE_TEXT ? sqlite3_value_text(value) : sqlite3_value_blob(value);
        out->length = sqlite3_value_bytes(value);
        if (!out->is.bytes && sqlite3_errcode(rows->sql->db) == SQLITE_NOMEM)
            rows->status = FAIL_MEMORY(rows->sql->error);
    }
}

/* A column with the name `taken` gets a name that no parameter has. */
static void name_column_values(struct sql_value *values, int count, struct rows *rows,
                               const char *taken)
{
    for (int i = 0; i < count; i++) {
        const char *name = sqlite3_column_name(rows->statement, i);
        if (!name)
            rows->status = FAIL_MEMORY(rows->sql->error);
        values[i].name = !name || strcmp(name, taken) == 0 ? "" : name;
    }
}

int32_t rows_insert_all(struct rows rows, struct sql *into, const char *file,
                        struct sql_value other)
{
    struct sql_value values[MOST_SQL_VALUES + 1] = {other};
    while (rows_next(&rows)) {
        int count = min32(sqlite3_column_count(rows.statement), MOST_SQL_VALUES - 1);
        if (!values[1].name)
            name_column_values(values + 1, count, &rows, other.name);
        for (int i = 1; i <= count; i++)
            read_column_value(&values[i], &rows);
        if (rows.status == BWKB_OK)
            rows.status = sql_run(into, file, values);
    }
    return rows_end(&rows);
}

void sql_reset(struct sql *sql)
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

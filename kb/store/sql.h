/* Runs the files of schema/statements, with SQLite's errors as the library's statuses.
 *
 * A file is named by a string literal, such as "report/add", and is prepared once. It may hold
 * several statements; the rows are those of the last. */
#ifndef KB_STORE_SQL_H
#define KB_STORE_SQL_H

#include <sqlite3.h>

#include "base/arena.h"
#include "base/array.h"
#include "base/error.h"

enum { HASH_BYTES = 16 };

struct sql {
    sqlite3 *db;
    const char *name; /* for messages */
    struct error *error;
    ARRAY(struct prepared) prepared;
};

/* The value of the parameter `:name`. Text and bytes are not copied. */
struct sql_value {
    const char *name;
    int type; /* SQLITE_INTEGER and so on */
    int length;
    union {
        int64_t number;
        double real;
        const void *bytes;
    } is;
};

/* The values for a file, in any order. It must find all its parameters among them. */
#define SQL_WITH(...) ((const struct sql_value[]){__VA_ARGS__, {0}})

static inline struct sql_value sql_int(const char *name, int64_t number)
{
    return (struct sql_value){name, SQLITE_INTEGER, 0, {.number = number}};
}

/* NULL if the number is negative, as BWKB_UNSET is. */
static inline struct sql_value sql_optional(const char *name, int64_t number)
{
    return (struct sql_value){name, number < 0 ? SQLITE_NULL : SQLITE_INTEGER, 0, {number}};
}

static inline struct sql_value sql_real(const char *name, double real, bool is_null)
{
    return (struct sql_value){name, is_null ? SQLITE_NULL : SQLITE_FLOAT, 0, {.real = real}};
}

static inline struct sql_value sql_text(const char *name, const char *text)
{
    return (struct sql_value){name, SQLITE_TEXT, -1, {.bytes = text}};
}

static inline struct sql_value sql_blob(const char *name, const void *bytes, int length)
{
    return (struct sql_value){name, SQLITE_BLOB, length, {.bytes = bytes}};
}

/* A query's rows. Any failure ends them, and stays in `status`. */
struct rows {
    struct sql *sql;
    sqlite3_stmt *statement;
    int32_t status;
    int column; /* the next one to read */
};

/* Sets the message for a result code that is not SQLITE_OK, and gives its status. */
INTERNAL int32_t sql_check(struct sql *sql, int code);
/* Runs text as it is: a migration, or a command such as COMMIT. */
INTERNAL int32_t sql_script(struct sql *sql, const char *script);

/* In these three, `values` may be NULL. */
INTERNAL int32_t sql_run(struct sql *sql, const char *file, const struct sql_value *values);
/* Gives the first column of the first row; BWKB_UNSET for NULL or no row. */
INTERNAL int32_t sql_number(int64_t *out, struct sql *sql, const char *file,
                            const struct sql_value *values);
INTERNAL struct rows sql_query(struct sql *sql, const char *file, const struct sql_value *values);

/* Gives a new last element of an ARRAY. If memory has run out, ends the rows and gives NULL. */
#define ROWS_ADD(array, rows)                                                                      \
    (ARRAY_RESERVE(array, (array).count + 1)                                                       \
         ? &(array).at[(array).count++]                                                            \
         : ((rows)->status = FAIL_MEMORY((rows)->sql->error), NULL))

INTERNAL bool rows_next(struct rows *rows);
/* Lets go of the rows that are left, and gives the status. */
INTERNAL int32_t rows_end(struct rows *rows);

/* Each reads the next column, so use at most one in an expression. NULL is BWKB_UNSET. */
INTERNAL int64_t rows_long(struct rows *rows);
INTERNAL int32_t rows_int(struct rows *rows);
INTERNAL double rows_real(struct rows *rows);
INTERNAL void rows_hash(struct rows *rows, unsigned char hash[HASH_BYTES]);
/* NULL for NULL, and after a failure. The first two live until the next row. */
INTERNAL const unsigned char *rows_blob(size_t *length, struct rows *rows);
INTERNAL const char *rows_text(struct rows *rows);
INTERNAL const char *rows_copy(struct rows *rows, struct arena *arena);
/* The same for a column that cannot be NULL: gives "" instead. */
INTERNAL const char *rows_name(struct rows *rows, struct arena *arena);

/* Runs a file in another database for each row. Each parameter takes the column of its name,
 * except for `other`, which is the same for all rows. */
INTERNAL int32_t rows_insert_all(struct rows rows, struct sql *into, const char *file,
                                 struct sql_value other);

/* Resets every statement, as a transaction's end needs. */
INTERNAL void sql_reset(struct sql *sql);
INTERNAL void sql_close(struct sql *sql);

#endif

/* Statements that are prepared once, with SQLite's errors as the library's statuses.
 *
 * The text of a statement must live for ever: its address finds it again. `types` has a letter for
 * each parameter: i int32_t, l int64_t, d double, t text, h a hash of HASH_BYTES; and I, L, D for
 * numbers that are NULL when negative. Text and hashes are not copied. */
#ifndef KB_STORE_SQL_H
#define KB_STORE_SQL_H

#include <sqlite3.h>

#include "base/arena.h"
#include "base/array.h"
#include "base/error.h"

enum { HASH_BYTES = 16 };

struct prepared {
    const char *text;
    sqlite3_stmt *statement;
};

struct sql {
    sqlite3 *db;
    const char *name; /* for messages */
    struct error *error;
    ARRAY(struct prepared) prepared;
};

/* A query's rows. Any failure ends them, and stays in `status`. */
struct rows {
    struct sql *sql;
    sqlite3_stmt *statement;
    int32_t status;
    int column; /* the next one to read */
};

/* Sets the message for a result code that is not SQLITE_OK, and gives its status. */
INTERNAL int32_t sql_check(struct sql *sql, int code);
INTERNAL int32_t sql_script(struct sql *sql, const char *script);
INTERNAL int32_t sql_run(struct sql *sql, const char *text, const char *types, ...);
/* Gives the first column of the first row; BWKB_UNSET for NULL or no row. */
INTERNAL int32_t sql_number(int64_t *out, struct sql *sql, const char *text, const char *types,
                            ...);

INTERNAL struct rows sql_query(struct sql *sql, const char *text, const char *types, ...);
INTERNAL bool rows_next(struct rows *rows);
/* Lets go of the rows that are left, and gives the status. */
INTERNAL int32_t rows_end(struct rows *rows);

/* Each reads the next column, so use at most one in an expression. NULL is BWKB_UNSET. */
INTERNAL int64_t rows_long(struct rows *rows);
INTERNAL int32_t rows_int(struct rows *rows);
INTERNAL double rows_real(struct rows *rows);
INTERNAL void rows_hash(struct rows *rows, unsigned char hash[HASH_BYTES]);
/* NULL for NULL, and after a failure. The first lives until the next row. */
INTERNAL const char *rows_text(struct rows *rows);
INTERNAL const char *rows_copy(struct rows *rows, struct arena *arena);
/* The same for a column that cannot be NULL: gives "" instead. */
INTERNAL const char *rows_name(struct rows *rows, struct arena *arena);

/* Runs an INSERT of another database for each row, with `first` in place of its first column. */
INTERNAL int32_t rows_insert_all(struct rows *rows, struct sql *into, const char *text,
                                 int64_t first);

/* Resets every statement, as a transaction's end needs. */
INTERNAL void sql_rest(struct sql *sql);
INTERNAL void sql_close(struct sql *sql);

#endif

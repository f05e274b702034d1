/* Writes rows as compact JSON, which data.js reads back, and keeps count of the bytes. */
#ifndef CLI_REPORT_TABLES_H
#define CLI_REPORT_TABLES_H

#include <jansson.h>
#include <sqlite3.h>
#include <stdbool.h>
#include <stdio.h>

struct table_writer {
    FILE *out;
    sqlite3 *db;
    json_t *texts;   /* each different text so far */
    json_t *numbers; /* from a text to its place in `texts` */
    size_t bytes;    /* written so far, with those that `texts` will take */
    size_t full_at;  /* A table takes no more rows once `bytes` has reached this. */
};

void write_text(struct table_writer *writer, const char *text);

/* Begins a member of an object, other than its first. */
void write_key(struct table_writer *writer, const char *key);

/* Writes JSON with no '<' in it, so that no name can end the script element that holds it. */
void write_json(struct table_writer *writer, const json_t *value);

/* Writes the member `key` as {"rows": as many as fit in `room` bytes, "cut": whether some did not},
 * and frees the rows. */
void write_list(struct table_writer *writer, const char *key, json_t *rows, size_t room);

/* Writes {"cells": row after row, "columns": names, "texts": a bit for each column of places in
 * `texts`, "cut": whether rows were left out}, and resets the query. A blob must be hex digits, and
 * stays in its cell. Gives the number of rows, or -1 after printing why. */
long write_table(struct table_writer *writer, sqlite3_stmt *query);

/* The same for an array of arrays. `columns` has their names, with spaces between. */
void write_rows(struct table_writer *writer, const char *columns, const json_t *rows);

#endif

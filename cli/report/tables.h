/* Writes the rows of queries as compact JSON, which data.js reads back. */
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
};

/* Writes JSON with no '<' in it, so that no name can end the script element that holds it. */
void write_json(FILE *out, const json_t *value);

/* Writes {"columns": names, "cells": row after row, "texts": a bit for each column of places
 * in `texts`}, and resets the query. A blob must be hex digits, and stays in its cell.
 * Gives the number of rows, or -1 after printing why. */
long write_table(struct table_writer *writer, sqlite3_stmt *query);

#endif

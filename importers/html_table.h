/* The rows of an HTML table as text, through libxml2. */
#ifndef IMPORTERS_HTML_TABLE_H
#define IMPORTERS_HTML_TABLE_H

#include <libxml/tree.h>

#include "importers/input.h"

enum { HTML_MAX_BYTES = 8 << 20, HTML_MAX_CELLS = 8, HTML_MAX_CELL = 256 };

struct html_table {
    struct input *input;
    xmlDoc *page;
    const xmlNode *table, *row;
    /* Blanks and line breaks are single spaces, and none stands at either end. */
    char cells[HTML_MAX_CELLS][HTML_MAX_CELL];
    int count;
};

/* Reads the whole input. Gives false after input_fail(), or if a whole page lacks a table with
 * this id. Close the table either way. */
bool html_table_open(struct html_table *table, struct input *input, const char *id);
/* Moves to the next row, and the input to its line; false at the end or after an error. */
bool html_table_next(struct html_table *table);
void html_table_close(struct html_table *table);

#endif

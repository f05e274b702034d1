/* The rows of an HTML table as text, through Gumbo. */
#ifndef IMPORTERS_HTML_TABLE_H
#define IMPORTERS_HTML_TABLE_H

#include "importers/input.h"

enum { HTML_MAX_BYTES = 32 << 20, HTML_MAX_ROW = 4096, HTML_MAX_CELLS = 8, HTML_MAX_CELL = 256 };

struct html_table {
    struct input *input;
    const char *next, *end;
    int64_t line; /* on which the row starts */
    /* Blanks and line breaks are single spaces, and none stands at either end. */
    char cells[HTML_MAX_CELLS][HTML_MAX_CELL];
    int count;
};

/* Where the tag of the table with this id ends in `text`, or NULL. */
const char *html_find_table(const char *text, const char *id);

/* `text` is the whole input. Gives false after input_fail(). Nothing needs to be closed. */
bool html_table_open(struct html_table *table, struct input *input, const char *text,
                     const char *id);
/* Moves to the next row; false at the end or after an error. */
bool html_table_next(struct html_table *table);

#endif

/* Reads the tab-separated tables among the real games. */
#ifndef TESTS_SUPPORT_TSV_H
#define TESTS_SUPPORT_TSV_H

#include <stdbool.h>

struct tsv {
    char *text, *rest;
    const char *titles[128], *cells[128];
    int columns;
};

/* Takes a name for shared_path(), and so skips the test if the table is absent. */
void tsv_open(struct tsv *table, const char *name);
/* Moves to the next row. After the last it frees the table and gives false. */
bool tsv_next(struct tsv *table);
const char *tsv_text(const struct tsv *table, const char *title);
int tsv_int(const struct tsv *table, const char *title);

#endif

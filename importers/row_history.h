/* A table's row is known by what it says. So an edited row would pass for a new game, and a row
 * that says little for another file's game. This finds both among the stored rows. */
#ifndef IMPORTERS_ROW_HISTORY_H
#define IMPORTERS_ROW_HISTORY_H

#include "importers/format.h"

/* The rows of the file that is being read. Starts as zeroes. */
struct row_history {
    struct noted_row *rows;
    size_t count, capacity;
};

void row_history_note(struct row_history *history, const bwkb_report *report, bool has_id);
/* Call it after the last row. Gives false after input_fail() if a row has been edited. */
bool row_history_check(struct row_history *history, struct import *import, struct input *input);
void row_history_free(struct row_history *history);

#endif

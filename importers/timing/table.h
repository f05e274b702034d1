/* Reads the ARFF timing tables of Weber and Mateas row by row, copies and empty rows included.
 * Nothing is stored.
 *
 *     struct timing_table table;
 *     struct timing_row row;
 *     if (timing_open(&table, kb, input))
 *         while (timing_next(&row, &table))
 *             ...
 *     input_error(input) is NULL if all went well.
 */
#ifndef IMPORTERS_TIMING_TABLE_H
#define IMPORTERS_TIMING_TABLE_H

#include <bwkb/tool.h>

#include "importers/input.h"

enum { TIMING_MAX_COLUMNS = 64, TIMING_MAX_LABELS = 32, TIMING_MAX_WORD = 64 };

/* One player's game. A row without orders has no events at all. */
struct timing_row {
    int32_t event_count;
    /* Orders by frame, and within a frame by column; then the label, at the last order's frame. */
    bwkb_event events[TIMING_MAX_COLUMNS + 1];
    const char *plan; /* the label, such as "protoss_opening_fast_dt"; lives as long as the table */
    uint64_t hash;    /* of the races and the events: copies share it */
};

struct timing_table {
    int32_t race;          /* of the player whose orders these are */
    int32_t opponent_race; /* BWKB_UNKNOWN_RACE unless the relation or the file names it */

    struct input *input;
    int column_count, label_count;
    int label_place; /* among a row's fields */
    bwkb_item columns[TIMING_MAX_COLUMNS];
    struct timing_label {
        char word[TIMING_MAX_WORD];
        char plan[3 * TIMING_MAX_WORD];
    } labels[TIMING_MAX_LABELS];
};

/* Reads the header. Gives false after input_fail(). The table holds nothing to free. */
bool timing_open(struct timing_table *table, bwkb *kb, struct input *input);

/* Gives false at the end, or after input_fail(). */
bool timing_next(struct timing_row *row, struct timing_table *table);

#endif

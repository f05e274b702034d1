/* A CSV file with a header, through libcsv. The header says whether commas, semicolons, tabs or
 * bars separate the cells. Title rows above it, empty rows and repeats of it are passed over. */
#ifndef IMPORTERS_TABLE_H
#define IMPORTERS_TABLE_H

#include "importers/input.h"

enum { TABLE_MAX_COLUMNS = 64, TABLE_MAX_TITLE_ROWS = 20 };

/* What stands in a cell that has no value, for is_one_of(). */
#define TABLE_NOTHING "|na|nan|null|none|unknown"

/* A column that a reader wants. A list of them ends with zeroes. */
struct table_column {
    const char *titles; /* for is_one_of(): "map|mapname" also takes "Map name" and "map_name" */
    bool required;
};

struct table;

/* Whether one of the input's first lines is a header with the required columns. */
bool table_fits(struct input *input, const struct table_column *columns);

/* Reads up to the header. Never NULL; without a header the input fails and there are no rows. */
struct table *table_open(struct input *input, const struct table_column *columns);
/* Gives false if the input has failed. */
bool table_close(struct table *table);

/* Moves to the next row; false at the end or after an error. */
bool table_next(struct table *table);

/* `column` is an index into the list that was given. */
bool table_has(const struct table *table, int column);
/* Without the blanks around it, unless they are quoted; "" if the file lacks the column. */
const char *table_cell(const struct table *table, int column);
/* Reads a whole number from 0 up; an empty cell or "n/a" gives BWKB_UNSET. False after
 * table_fail(). */
bool table_count(int32_t *out, struct table *table, int column);
/* Fails the input with `title "cell" problem`, and gives false. */
bool table_fail(struct table *table, int column, const char *problem);

#endif

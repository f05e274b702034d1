#include "importers/table.h"

#include <bwkb/bwkb.h>
#include <csv.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "importers/alloc.h"
#include "importers/values.h"

/* The cells of a row, each followed by a NUL. */
struct row {
    char *text;
    size_t length, capacity;
    size_t *starts, count, starts_capacity;
    size_t filled; /* the number of cells up to the last one that is not empty */
    bool is_complete;
};

struct table {
    struct input *input;
    const struct table_column *columns;
    struct csv_parser parser;
    struct row header, row;
    int places[TABLE_MAX_COLUMNS]; /* each wanted column's place in a row, or -1 */
};

static void add_cell(void *bytes, size_t length, void *data)
{
    struct row *row = data;
    row->text = need_room(row->text, &row->capacity, row->length + length + 1, 1);
    row->starts = need_room(row->starts, &row->starts_capacity, row->count + 1, sizeof(size_t));
    row->starts[row->count++] = row->length;
    if (length > 0) {
        memcpy(row->text + row->length, bytes, length);
        row->filled = row->count;
    }
    row->length += length;
    row->text[row->length++] = '\0';
}

static void end_row(int terminator, void *data)
{
    (void)terminator;
    ((struct row *)data)->is_complete = true;
}

static void clear_row(struct row *row)
{
    row->length = row->count = row->filled = 0;
    row->is_complete = false;
}

static const char *cell_at(const struct row *row, int place)
{
    return place >= 0 && (size_t)place < row->count ? row->text + row->starts[place] : "";
}

static bool feed(struct table *table, struct row *row, const char *text, size_t length)
{
    return csv_parse(&table->parser, text, length, add_cell, end_row, row) == length;
}

static struct table *new_table(struct input *input, const struct table_column *columns)
{
    struct table *table = need(calloc(1, sizeof *table));
    table->input = input;
    table->columns = columns;
    memset(table->places, -1, sizeof table->places);
    csv_init(&table->parser, 0);
    return table;
}

bool table_close(struct table *table)
{
    bool ok = !input_error(table->input);
    csv_free(&table->parser);
    free(table->header.text);
    free(table->header.starts);
    free(table->row.text);
    free(table->row.starts);
    free(table);
    return ok;
}

/* The first place from `from` on whose title is one of the column's, or -1. */
static int find_column(const struct table *table, int column, int from)
{
    for (int place = from; (size_t)place < table->header.count; place++) {
        if (is_one_of(cell_at(&table->header, place), table->columns[column].titles))
            return place;
    }
    return -1;
}

static bool try_header(struct table *table, const char *line, size_t length)
{
    for (const char *separator = ",;\t|"; *separator; separator++) {
        if (!memchr(line, *separator, length))
            continue;
        clear_row(&table->header);
        csv_set_delim(&table->parser, (unsigned char)*separator);
        feed(table, &table->header, line, length);
        csv_fini(&table->parser, add_cell, end_row, &table->header);
        bool fits = true;
        for (int i = 0; fits && table->columns[i].titles; i++) {
            table->places[i] = find_column(table, i, 0);
            fits = table->places[i] >= 0 || !table->columns[i].required;
        }
        if (fits)
            return true;
    }
    return false;
}

bool table_fits(struct input *input, const struct table_column *columns)
{
    struct table *table = new_table(input, columns);
    const char *line = input_head(input, NULL);
    bool fits = false;
    for (int i = 0; !fits && *line && i <= TABLE_MAX_TITLE_ROWS; i++) {
        size_t length = strcspn(line, "\r\n");
        fits = try_header(table, line, length);
        line += length + strspn(line + length, "\r\n");
    }
    table_close(table);
    return fits;
}

static void fail_without_header(struct table *table)
{
    char names[256] = "";
    for (const struct table_column *column = table->columns; column->titles; column++) {
        size_t used = strlen(names);
        if (column->required)
            snprintf(names + used, sizeof names - used, "%s%.*s", used ? ", " : "",
                     (int)strcspn(column->titles, "|"), column->titles);
    }
    input_fail_at(table->input, 0, "there is no header with the columns %s", names);
}

struct table *table_open(struct input *input, const struct table_column *columns)
{
    struct table *table = new_table(input, columns);
    bool found = false;
    const char *line = NULL;
    for (int i = 0; !found && i <= TABLE_MAX_TITLE_ROWS && (line = input_line(input));) {
        found = try_header(table, line, strlen(line));
        i += *line != '\0';
    }
    if (!found)
        fail_without_header(table);
    else if (!*input_line_ending(input))
        input_fail(input, "the file is cut short within its header");
    for (int i = 0; found && columns[i].titles; i++) {
        int twin = find_column(table, i, table->places[i] + 1);
        if (twin >= 0)
            input_fail(input, "the columns \"%s\" and \"%s\" mean the same; rename one",
                       cell_at(&table->header, table->places[i]), cell_at(&table->header, twin));
    }
    return table;
}

/* Reads the lines of one row, which has several if a quoted cell holds a line break. */
static bool read_row(struct table *table)
{
    struct row *row = &table->row;
    int64_t first_line = input_line_number(table->input) + 1;
    size_t total = 0;
    clear_row(row);
    for (const char *line; !row->is_complete && (line = input_line(table->input));) {
        const char *ending = input_line_ending(table->input);
        size_t length = strlen(line);
        if (total == 0 && line[strspn(line, " \t")] == '\0')
            return true;
        if ((total += length + 1) > INPUT_MAX_LINE)
            break;
        if (!*ending)
            ending = "\n";
        if (!feed(table, row, line, length) || !feed(table, row, ending, strlen(ending)))
            return input_fail(table->input, "%s", csv_strerror(csv_error(&table->parser)));
    }
    if (total > 0 && !row->is_complete)
        return input_fail_at(table->input, first_line, "a quote is not closed");
    return row->is_complete;
}

static bool repeats_header(const struct table *table)
{
    return table->row.length == table->header.length &&
           memcmp(table->row.text, table->header.text, table->row.length) == 0;
}

bool table_next(struct table *table)
{
    const struct row *row = &table->row;
    do {
        if (!read_row(table))
            return false;
    } while (row->filled == 0 || repeats_header(table));
    if (row->filled > table->header.count)
        return input_fail(table->input,
                          "the row has %zu cells and the header %zu; is a separator not quoted?",
                          row->filled, table->header.count);
    if (row->count < table->header.filled && !*input_line_ending(table->input))
        return input_fail(table->input, "the file is cut short: the row has %zu of %zu cells",
                          row->count, table->header.filled);
    return true;
}

bool table_has(const struct table *table, int column)
{
    return table->places[column] >= 0;
}

const char *table_cell(const struct table *table, int column)
{
    return cell_at(&table->row, table->places[column]);
}

bool table_count(int32_t *out, struct table *table, int column)
{
    const char *cell = table_cell(table, column);
    if (*cell && parse_count(out, cell))
        return true;
    *out = BWKB_UNSET;
    return is_one_of(cell, TABLE_NOTHING) ||
           table_fail(table, column, "is not a whole number; write digits only, as in 12500");
}

bool table_fail(struct table *table, int column, const char *problem)
{
    return input_fail(table->input, "%s \"%.80s\" %s",
                      cell_at(&table->header, table->places[column]), table_cell(table, column),
                      problem);
}

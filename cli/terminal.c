/* Headings and tables, fitted to the terminal. */
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>
#include <wchar.h>

#include "cli/output.h"

enum { MAX_COLUMNS = 24, CELL_BYTES = 1024, GAP = 2, LONGEST_WORD = 32, NARROWEST_PROSE = 16 };

struct fitted_column {
    struct column column;
    int width, least;
};

static void set_style(const char *code)
{
    const char *no_color = getenv("NO_COLOR");
    if (isatty(STDOUT_FILENO) && !(no_color && *no_color))
        printf("\033[%sm", code);
}

struct glyph {
    size_t bytes;
    int columns;
    bool printable; /* if not, it shows as '?' */
};

static struct glyph glyph_at(const char *text)
{
    mbstate_t state = {0};
    wchar_t character = 0;
    size_t bytes = mbrtowc(&character, text, MB_CUR_MAX, &state);
    if (bytes > MB_CUR_MAX)
        return (struct glyph){1, 1, false};
    int columns = wcwidth(character);
    return (struct glyph){bytes, abs(columns), columns >= 0};
}

static int width_of(const char *text, size_t length)
{
    int width = 0;
    for (const char *at = text; at < text + length; at += glyph_at(at).bytes)
        width += glyph_at(at).columns;
    return width;
}

static void put_text(const char *text, size_t length)
{
    for (const char *at = text; at < text + length;) {
        struct glyph glyph = glyph_at(at);
        if (glyph.printable)
            fwrite(at, 1, glyph.bytes, stdout);
        else
            putchar('?');
        at += glyph.bytes;
    }
}

void print_heading(const char *format, ...)
{
    char text[CELL_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    set_style("1");
    put_text(text, strlen(text));
    set_style("0");
    putchar('\n');
}

static void format_cell(char *text, size_t size, const json_t *value, enum cell cell)
{
    double number = json_number_value(value);
    if (json_is_array(value) && json_array_size(value)) {
        size_t length = 0;
        for (size_t i = 0; i < json_array_size(value) && length + 4 < size; i++) {
            length += (size_t)snprintf(text + length, size - length, "%s", i ? ", " : "");
            format_cell(text + length, size - length, json_array_get(value, i), cell);
            length += strlen(text + length);
        }
    } else if (json_is_string(value))
        snprintf(text, size, "%s", json_string_value(value));
    else if (json_is_boolean(value))
        snprintf(text, size, "%s", json_is_true(value) ? "yes" : "no");
    else if (!json_is_number(value))
        snprintf(text, size, "-");
    else if (cell == CELL_TIME)
        snprintf(text, size, "%s", clock_of((int64_t)number).text);
    else if (cell == CELL_PERCENT)
        snprintf(text, size, "%.0f%%", 100 * number);
    else
        snprintf(text, size, json_is_real(value) ? "%.2f" : "%.0f", number);
}

/* A NULL row is the titles. */
static void cell_text(char text[CELL_BYTES], const json_t *row, const struct column *column)
{
    if (row)
        format_cell(text, CELL_BYTES, json_object_get(row, column->key), column->cell);
    else
        snprintf(text, CELL_BYTES, "%s", column->title);
}

static int larger(int a, int b)
{
    return a > b ? a : b;
}

static int smaller(int a, int b)
{
    return a < b ? a : b;
}

/* Text may be wrapped between words, and inside very long ones. */
static struct fitted_column measure(const json_t *rows, const struct column *column)
{
    int width = 0, longest_word = 0;
    for (size_t row = 0; row <= json_array_size(rows); row++) {
        char text[CELL_BYTES];
        cell_text(text, json_array_get(rows, row), column);
        width = larger(width, width_of(text, strlen(text)));
        for (const char *word = text; *word;) {
            size_t length = strspn(word, " ");
            length += strcspn(word + length, " ");
            longest_word = larger(longest_word, width_of(word, length));
            word += length + (word[length] == ' ');
        }
    }
    int least = smaller(width, larger(NARROWEST_PROSE, smaller(longest_word, LONGEST_WORD)));
    return (struct fitted_column){*column, width, column->cell == CELL_TEXT ? least : width};
}

static void narrow_to(int room, struct fitted_column *columns, int count)
{
    for (int i = 0; i < count; i++)
        room -= GAP + columns[i].width;
    for (; room < 0; room++) {
        /* On a tiny screen even the least widths must give. */
        struct fitted_column *loosest = columns, *widest = columns;
        for (struct fitted_column *at = columns; at < columns + count; at++) {
            loosest = at->width - at->least > loosest->width - loosest->least ? at : loosest;
            widest = at->width > widest->width ? at : widest;
        }
        if (widest->width <= 2)
            return;
        (loosest->width > loosest->least ? loosest : widest)->width--;
    }
}

/* The bytes of the first line of a text that is wrapped at `width`. */
static size_t line_length(const char *text, int width)
{
    size_t length = 0, indent = strspn(text, " ");
    for (int columns = 0; text[length];) {
        struct glyph glyph = glyph_at(text + length);
        columns += glyph.columns;
        if (columns > width && length)
            break;
        length += glyph.bytes;
    }
    for (size_t end = length; text[length] && end > indent; end--) {
        if (text[end] == ' ')
            return end;
    }
    return length;
}

static void print_row(const json_t *row, const struct fitted_column *columns, int count)
{
    size_t printed[MAX_COLUMNS] = {0};
    for (bool more = true; more;) {
        more = false;
        int padding = 0;
        for (int i = 0; i < count; i++) {
            char cell[CELL_BYTES];
            cell_text(cell, row, &columns[i].column);
            const char *text = cell + printed[i];
            size_t length = line_length(text, columns[i].width);
            int spare = columns[i].width - width_of(text, length);
            bool left = columns[i].column.cell == CELL_TEXT;
            padding += GAP + (left ? 0 : spare);
            if (length) {
                printf("%*s", padding, "");
                put_text(text, length);
                padding = 0;
            }
            padding += left ? spare : 0;
            printed[i] += length + strspn(text + length, " ");
            more |= cell[printed[i]] != '\0';
        }
        if (more)
            putchar('\n');
    }
}

static void print_columns(const json_t *rows, const struct fitted_column *columns, int count)
{
    set_style("2");
    print_row(NULL, columns, count);
    set_style("0");
    putchar('\n');
    for (size_t row = 0; row < json_array_size(rows); row++) {
        print_row(json_array_get(rows, row), columns, count);
        putchar('\n');
    }
}

void print_table(const json_t *rows, const struct column *columns)
{
    if (!json_array_size(rows)) {
        puts("  (none)");
        return;
    }
    struct winsize window;
    bool bounded = ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col;
    int room = bounded ? window.ws_col : MAX_COLUMNS * (GAP + CELL_BYTES);
    const struct column *next = columns + 1;
    do {
        struct fitted_column part[MAX_COLUMNS] = {measure(rows, columns)};
        int count = 1, needed = GAP + part[0].least;
        for (; next->key && count < MAX_COLUMNS; next++, count++) {
            part[count] = measure(rows, next);
            needed += GAP + part[count].least;
            if (needed > room && count > 1)
                break;
        }
        narrow_to(room, part, count);
        print_columns(rows, part, count);
        if (next->key)
            putchar('\n');
    } while (next->key);
}

#include "cli/output.h"

#include <bwkb/bwkb.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>
#include <wchar.h>

enum { MAX_COLUMNS = 24, CELL_BYTES = 1024, GAP = 2, NARROWEST = 8 };

void print_json(const json_t *value)
{
    json_dumpf(value, stdout, JSON_INDENT(2) | JSON_REAL_PRECISION(6) | JSON_ENCODE_ANY);
    putchar('\n');
}

json_t *json_text(const char *bytes)
{
    if (!bytes)
        return json_null();
    json_t *text = json_string(bytes);
    char *copy = text ? NULL : strdup(bytes);
    if (!copy)
        return text;
    for (char *at = copy; *at; at++) {
        if ((unsigned char)*at >= 0x80)
            *at = '?';
    }
    text = json_string(copy);
    free(copy);
    return text;
}

json_t *json_optional(int32_t value)
{
    return value == BWKB_UNSET || value == BWKB_NEVER ? json_null() : json_integer(value);
}

struct clock_text clock_of(int64_t frame)
{
    struct clock_text clock;
    int seconds = (int)(llabs(frame) / BWKB_FRAMES_PER_SECOND);
    snprintf(clock.text, sizeof clock.text, "%s%d:%02d", frame < 0 ? "-" : "", seconds / 60,
             seconds % 60);
    return clock;
}

static void set_style(const char *code)
{
    const char *no_color = getenv("NO_COLOR");
    if (isatty(STDOUT_FILENO) && !(no_color && *no_color))
        printf("\033[%sm", code);
}

/* Gives the width of as much of `text` as fits in `limit` columns, and prints it if asked. */
static int put_text(const char *text, int limit, bool print)
{
    int width = 0;
    while (*text) {
        mbstate_t state = {0};
        wchar_t character = 0;
        size_t bytes = mbrtowc(&character, text, MB_CUR_MAX, &state);
        int columns = bytes <= MB_CUR_MAX ? wcwidth(character) : -1;
        if (width + abs(columns) > limit)
            break;
        if (print)
            printf("%.*s", columns < 0 ? 1 : (int)bytes, columns < 0 ? "?" : text);
        width += abs(columns);
        text += bytes <= MB_CUR_MAX ? bytes : 1;
    }
    return width;
}

void print_heading(const char *format, ...)
{
    char text[CELL_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    set_style("1");
    put_text(text, CELL_BYTES, true);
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

static void fit_terminal(int *widths, const struct column *columns, int count)
{
    struct winsize window;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) != 0 || !window.ws_col)
        return;
    int total = 0;
    for (int i = 0; i < count; i++)
        total += GAP + widths[i];
    for (; total > window.ws_col; total--) {
        int widest = -1;
        for (int i = 0; i < count; i++) {
            if (columns[i].cell == CELL_TEXT &&
                widths[i] > (widest < 0 ? NARROWEST : widths[widest]))
                widest = i;
        }
        if (widest < 0)
            return;
        widths[widest]--;
    }
}

static void print_row(const json_t *row, const struct column *columns, const int *widths, int count)
{
    int padding = 0;
    for (int i = 0; i < count; i++) {
        char text[CELL_BYTES];
        cell_text(text, row, &columns[i]);
        bool cut = put_text(text, CELL_BYTES, false) > widths[i];
        int spare = widths[i] - cut - put_text(text, widths[i] - cut, false);
        bool left = columns[i].cell == CELL_TEXT;
        printf("%*s", padding + GAP + (left ? 0 : spare), "");
        put_text(text, widths[i] - cut, true);
        fputs(cut ? "…" : "", stdout);
        padding = left ? spare : 0;
    }
}

void print_table(const json_t *rows, const struct column *columns)
{
    if (!json_array_size(rows)) {
        puts("  (none)");
        return;
    }
    int widths[MAX_COLUMNS] = {0};
    int count = 0;
    for (; count < MAX_COLUMNS && columns[count].key; count++) {
        for (size_t row = 0; row <= json_array_size(rows); row++) {
            char text[CELL_BYTES];
            cell_text(text, json_array_get(rows, row), &columns[count]);
            int width = put_text(text, CELL_BYTES, false);
            widths[count] = width > widths[count] ? width : widths[count];
        }
    }
    fit_terminal(widths, columns, count);
    set_style("2");
    print_row(NULL, columns, widths, count);
    set_style("0");
    putchar('\n');
    for (size_t row = 0; row < json_array_size(rows); row++) {
        print_row(json_array_get(rows, row), columns, widths, count);
        putchar('\n');
    }
}

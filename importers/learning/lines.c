#include "importers/learning/lines.h"

#include <stdio.h>
#include <string.h>

#include <csv.h>

#include "importers/values.h"

enum { LARGEST_LIKELY_COUNT = 99999, MOST_TITLE_FIELDS = 2, MOST_TITLE_LINES = 10 };

static const char blanks[] = " \t";
static const char padding[] = " \t\r\n,;"; /* all that an empty row holds */

/* The bytes of a blank or a no-break space at `text`, or 0. */
static size_t blank_at(const char *text)
{
    return *text == ' ' || *text == '\t' ? 1 : strncmp(text, "\xC2\xA0", 2) == 0 ? 2 : 0;
}

char *line_trim(char *line)
{
    for (size_t blank; (blank = blank_at(line));)
        line += blank;
    char *end = line;
    for (char *at = line; *at; at += blank_at(at) ? blank_at(at) : 1)
        end = blank_at(at) ? end : at + 1;
    *end = 0;
    return line;
}

char *line_next(struct input *input)
{
    char *line = input_line(input);
    while (line && !line[strspn(line, padding)])
        line = input_line(input);
    return line ? line_trim(line) : NULL;
}

bool line_peek(char out[HEAD_LINE_BYTES], const char **head)
{
    *head += strspn(*head, padding);
    size_t length = strcspn(*head, "\r\n");
    snprintf(out, HEAD_LINE_BYTES, "%.*s", (int)length, *head);
    line_trim(out);
    *head += length;
    return length > 0;
}

bool line_peek_first(char out[HEAD_LINE_BYTES], struct input *input)
{
    const char *head = input_head(input, NULL);
    return line_peek(out, &head);
}

struct splitting {
    struct fields *fields;
    int taken;
    char *room; /* the part of the line that the parser has left behind */
};

static void take_field(void *bytes, size_t length, void *data)
{
    struct splitting *splitting = data;
    if (splitting->taken == LINE_MAX_FIELDS)
        return;
    if (length)
        memcpy(splitting->room, bytes, length);
    splitting->room[length] = 0;
    const char *field = line_trim(splitting->room);
    splitting->room += length + 1;
    splitting->fields->at[splitting->taken++] = field;
    if (*field)
        splitting->fields->count = splitting->taken;
}

static size_t count_of(char mark, const char *line)
{
    size_t count = 0;
    for (; *line; line++)
        count += *line == mark;
    return count;
}

/* The commonest, since a spreadsheet that separates by semicolons writes decimals with commas. */
static char separator_of(const char *line)
{
    char best = ',';
    for (const char *mark = ";\t"; *mark; mark++) {
        if (count_of(*mark, line) > count_of(best, line))
            best = *mark;
    }
    return best;
}

void line_split(struct fields *out, char *line)
{
    out->count = 0;
    for (int i = 0; i < LINE_MAX_FIELDS; i++)
        out->at[i] = "";
    struct splitting splitting = {.fields = out, .room = line};
    struct csv_parser parser;
    csv_init(&parser, 0);
    csv_set_delim(&parser, (unsigned char)separator_of(line));
    csv_parse(&parser, line, strlen(line), take_field, NULL, &splitting);
    csv_fini(&parser, take_field, NULL, &splitting);
    csv_free(&parser);
    out->is_closed = splitting.taken > out->count;
}

/* A record that was cut is short too, but nothing follows it. */
static bool is_title(const char *line, const char *head_after)
{
    char copy[HEAD_LINE_BYTES];
    struct fields fields;
    snprintf(copy, sizeof copy, "%s", line);
    line_split(&fields, copy);
    return fields.count <= MOST_TITLE_FIELDS && head_after[strspn(head_after, padding)];
}

int line_peek_record(char out[HEAD_LINE_BYTES], struct input *input)
{
    const char *head = input_head(input, NULL);
    for (int titles = 0; titles <= MOST_TITLE_LINES && line_peek(out, &head); titles++) {
        if (!is_title(out, head))
            return titles;
    }
    *out = 0;
    return 0;
}

void line_skip_titles(struct input *input)
{
    char line[HEAD_LINE_BYTES];
    for (int titles = line_peek_record(line, input); titles > 0; titles--)
        line_next(input);
}

/* Cuts the last word off the line, if it is a count. */
static bool take_last_count(int32_t *out, char *line)
{
    char *word = line + strlen(line);
    while (word > line && !strchr(blanks, word[-1]))
        word--;
    if (word == line || !parse_integer(out, word) || *out < 0)
        return false;
    *word = 0;
    line_trim(line);
    return true;
}

bool line_total(int32_t *wins, int32_t *losses, char *line)
{
    return take_last_count(losses, line) && take_last_count(wins, line);
}

static bool add_count(struct counts *counts, const char *line)
{
    int32_t count;
    if (counts->count == COUNTS_MAX || !parse_integer(&count, line) || count < 0)
        return false;
    counts->at[counts->count++] = count;
    return true;
}

bool counts_peek(struct counts *out, struct input *input)
{
    const char *head = input_head(input, NULL);
    char line[HEAD_LINE_BYTES];
    out->count = 0;
    while (line_peek(line, &head)) {
        if (!add_count(out, line) || out->at[out->count - 1] > LARGEST_LIKELY_COUNT)
            return false;
    }
    return input_has_extension(input, ".txt");
}

bool counts_read(struct counts *out, struct input *input)
{
    out->count = 0;
    const char *line;
    while ((line = line_next(input))) {
        if (!add_count(out, line))
            return input_fail(input, "expected at most %d counts, one a line, not \"%.60s\"",
                              COUNTS_MAX, line);
    }
    return !input_error(input);
}

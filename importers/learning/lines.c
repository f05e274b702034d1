#include "importers/learning/lines.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "importers/values.h"

enum { LARGEST_LIKELY_COUNT = 99999 };

static const char blanks[] = " \t";
static const char padding[] = " \t\r\n,;"; /* all that an empty row holds */

char *line_trim(char *line)
{
    line += strspn(line, blanks);
    size_t length = strlen(line);
    while (length && strchr(blanks, line[length - 1]))
        line[--length] = 0;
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
    size_t length;
    const char *head = input_head(input, &length);
    return line_peek(out, &head);
}

static char *unquote(char *field)
{
    size_t length = strlen(field);
    if (length < 2 || field[0] != '"' || field[length - 1] != '"')
        return field;
    field[length - 1] = 0;
    return field + 1;
}

void line_split(struct fields *out, char *line)
{
    const char separator[] = {line[strcspn(line, ",;\t")], 0};
    out->count = 0;
    for (int i = 0; i < LINE_MAX_FIELDS; i++) {
        out->at[i] = line ? unquote(line_trim(strsep(&line, separator))) : "";
        if (*out->at[i])
            out->count = i + 1;
    }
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

bool line_check_end(struct input *input)
{
    return *input_line_ending(input) ||
           input_fail(input, "the file may be cut within this game's opening; if it is whole, end "
                             "it with a line break");
}

bool is_text_file(const struct input *input)
{
    const char *extension = strrchr(input_name(input), '.');
    return extension && strcasecmp(extension, ".txt") == 0;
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
    size_t length;
    const char *head = input_head(input, &length);
    char line[HEAD_LINE_BYTES];
    out->count = 0;
    while (line_peek(line, &head)) {
        if (!add_count(out, line) || out->at[out->count - 1] > LARGEST_LIKELY_COUNT)
            return false;
    }
    return is_text_file(input);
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

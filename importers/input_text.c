/* The part of input.h that reads text: UTF-16, the first bytes, and lines. */
#include <stdlib.h>
#include <string.h>

#include "importers/alloc.h"
#include "importers/input_state.h"

enum { LONGEST_CHARACTER = 4 }; /* in bytes */

/* Like input_read(), with room for a few characters at least. Bytes that are no UTF-16 end the
 * text with a NUL, which every reader of text refuses. */
static size_t read_wide(struct input *input, char *out, size_t room)
{
    struct wide_text *wide = input->wide;
    size_t more;
    do
        more = input_read(input, wide->bytes + wide->length, sizeof wide->bytes - wide->length);
    while ((wide->length += more) < LONGEST_CHARACTER && more > 0);
    char *from = wide->bytes, *to = out;
    iconv(wide->converter, &from, &wide->length, &to, &room);
    memmove(wide->bytes, from, wide->length);
    if (to == out && wide->length > 0) {
        *to++ = '\0';
        input->exhausted = true;
    }
    return (size_t)(to - out);
}

/* Appends some bytes to the unread ones; false at the end. */
static bool fill(struct input *input)
{
    if (input->start > 0) {
        input->end -= input->start;
        memmove(input->buffer, input->buffer + input->start, input->end);
        input->start = 0;
    }
    if (input->end + INPUT_HEAD_BYTES >= input->capacity) {
        input->capacity = input->end + input->end / 2 + INPUT_HEAD_BYTES + 1;
        input->buffer = need(realloc(input->buffer, input->capacity));
    }
    char *room = input->buffer + input->end;
    size_t length = input->exhausted ? 0
                    : input->wide    ? read_wide(input, room, INPUT_HEAD_BYTES)
                                     : input_read(input, room, INPUT_HEAD_BYTES);
    input->end += length;
    input->buffer[input->end] = '\0';
    input->exhausted |= length == 0;
    return length > 0;
}

static void fill_to(struct input *input, size_t length)
{
    while (input->end - input->start < length && fill(input))
        continue;
}

/* Hands what has been read so far to a converter, if it starts with the mark of UTF-16. */
static void notice_wide_text(struct input *input)
{
    bool is_little = strncmp(input->buffer, "\xFF\xFE", 2) == 0;
    if (!is_little && strncmp(input->buffer, "\xFE\xFF", 2) != 0)
        return;
    iconv_t converter = iconv_open("UTF-8", is_little ? "UTF-16LE" : "UTF-16BE");
    need((intptr_t)converter == -1 ? NULL : input);
    input->wide = need(malloc(sizeof *input->wide));
    input->wide->converter = converter;
    input->wide->length = input->end;
    memcpy(input->wide->bytes, input->buffer, input->end);
    input->end = 0;
    input->exhausted = false;
}

static void read_head(struct input *input)
{
    if (input->head)
        return;
    if (input_is_archive(input))
        input_fail_at(input, 0, "is an archive, where one file is expected");
    fill_to(input, 2);
    notice_wide_text(input);
    fill_to(input, INPUT_HEAD_BYTES);
    if (strncmp(input->buffer, "\xEF\xBB\xBF", 3) == 0)
        input->start = 3;
    input->head_length = input->end - input->start;
    input->head = need(malloc(input->head_length + 1));
    memcpy(input->head, input->buffer + input->start, input->head_length + 1);
}

const char *input_look_ahead(struct input *input, size_t length)
{
    read_head(input);
    fill_to(input, length);
    return input->buffer + input->start;
}

const char *input_head(struct input *input, size_t *length)
{
    read_head(input);
    if (length)
        *length = input->head_length;
    return input->head;
}

/* The length of the next line, with two bytes of its ending in the buffer if there are two. */
static size_t measure_line(struct input *input)
{
    size_t length = 0;
    do {
        const char *line = input->buffer + input->start;
        length += strcspn(line + length, "\r\n");
    } while (input->start + length + 2 > input->end && length <= INPUT_MAX_LINE && fill(input));
    return length;
}

char *input_line(struct input *input)
{
    read_head(input);
    size_t length = measure_line(input);
    if (input->error || input->start == input->end)
        return NULL;
    char *line = input->buffer + input->start;
    input->line++;
    if (length > INPUT_MAX_LINE)
        input_fail(input, "the line is longer than the limit of %d MB", INPUT_MAX_LINE >> 20);
    else if (line[length] == '\0' && input->start + length < input->end)
        input_fail(input,
                   "a NUL byte: the file is damaged, or is UTF-16 without a byte-order mark");
    if (input->error)
        return NULL;
    if (line[length] == '\r')
        input->line_ending = line[length + 1] == '\n' ? "\r\n" : "\r";
    else
        input->line_ending = line[length] ? "\n" : "";
    line[length] = '\0';
    input->start += length + strlen(input->line_ending);
    return line;
}

int64_t input_line_number(const struct input *input)
{
    return input->line;
}

void input_set_line(struct input *input, int64_t line)
{
    input->line = line;
}

const char *input_line_ending(const struct input *input)
{
    return input->line_ending;
}

const char *input_whole(struct input *input, size_t limit, size_t *length)
{
    input_look_ahead(input, limit + 1);
    if (input->end - input->start > limit)
        input_fail_at(input, 0, "the file is larger than its format's limit of %g MB",
                      (double)limit / (1 << 20));
    if (input->error)
        return NULL;
    const char *rest = input->buffer + input->start;
    if (length)
        *length = input->end - input->start;
    input->start = input->end;
    return rest;
}

bool input_drain(struct input *input)
{
    read_head(input);
    do
        input->start = input->end;
    while (fill(input));
    return !input->error;
}

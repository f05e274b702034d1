#include "importers/input.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "importers/alloc.h"
#include "importers/unpack.h"

static char *name_in(const char *path)
{
    static const char *const suffixes[] = {".gz", ".bz2", ".xz", ".zst"};
    const char *slash = strrchr(path, '/');
    char *name = need(strdup(slash ? slash + 1 : path));
    char *dot = strrchr(name, '.');
    for (size_t i = 0; dot && i < sizeof suffixes / sizeof *suffixes; i++) {
        if (strcasecmp(dot, suffixes[i]) == 0)
            *dot = '\0';
    }
    return name;
}

struct input *input_new(const char *path)
{
    struct input *input = need(malloc(sizeof *input));
    *input = (struct input){.path = need(strdup(path)), .name = name_in(path), .line_ending = ""};
    return input;
}

void input_close(struct input *input)
{
    if (!input)
        return;
    unpack_close(input->unpacker);
    free(input->path);
    free(input->name);
    free(input->error);
    free(input->head);
    free(input->buffer);
    free(input);
}

const char *input_path(const struct input *input)
{
    return input->path;
}

const char *input_name(const struct input *input)
{
    return input->name;
}

/* Appends up to `size` bytes to the unread ones; false at the end. */
static bool fill(struct input *input, size_t size)
{
    if (input->start > 0) {
        input->end -= input->start;
        memmove(input->buffer, input->buffer + input->start, input->end);
        input->start = 0;
    }
    if (input->end + size >= input->capacity) {
        input->capacity = input->end + input->end / 2 + size + 1;
        input->buffer = need(realloc(input->buffer, input->capacity));
    }
    size_t length = input->exhausted ? 0 : unpack_read(input, input->buffer + input->end, size);
    input->end += length;
    input->buffer[input->end] = '\0';
    input->exhausted = length == 0;
    return length > 0;
}

static void read_head(struct input *input)
{
    if (input->head)
        return;
    if (input_is_archive(input))
        input_fail_at(input, 0, "is an archive, where one file is expected");
    while (input->end < INPUT_HEAD_BYTES && fill(input, INPUT_HEAD_BYTES - input->end))
        continue;
    if (strncmp(input->buffer, "\xEF\xBB\xBF", 3) == 0)
        input->start = 3;
    input->head_length = input->end - input->start;
    input->head = need(malloc(input->head_length + 1));
    memcpy(input->head, input->buffer + input->start, input->head_length + 1);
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
    } while (input->start + length + 2 > input->end && length <= INPUT_MAX_LINE &&
             fill(input, INPUT_HEAD_BYTES));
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
        input_fail(input, "a NUL byte: the file is damaged, or is UTF-16 and not UTF-8");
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
    read_head(input);
    while (input->end - input->start <= limit && fill(input, INPUT_HEAD_BYTES))
        continue;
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
    while (fill(input, INPUT_HEAD_BYTES));
    return !input->error;
}

bool input_fail_at(struct input *input, int64_t line, const char *format, ...)
{
    if (input->error)
        return false;
    va_list arguments;
    va_start(arguments, format);
    char *cause = need_text_of(format, arguments);
    va_end(arguments);
    input->error = line > 0 ? need_text("%s:%" PRId64 ": %s", input->path, line, cause)
                            : need_text("%s: %s", input->path, cause);
    free(cause);
    /* The message quotes the file, which must not get to steer a terminal. */
    for (char *c = input->error; *c; c++) {
        if ((unsigned char)*c < ' ' || *c == '\x7F')
            *c = '?';
    }
    return false;
}

const char *input_error(const struct input *input)
{
    return input->error;
}

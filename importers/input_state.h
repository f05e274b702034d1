/* What input.c and input_text.c share. */
#ifndef IMPORTERS_INPUT_STATE_H
#define IMPORTERS_INPUT_STATE_H

#include <iconv.h>

#include "importers/input.h"

struct unpacker;

/* The bytes of UTF-16 text that have been read, and are yet to become UTF-8. */
struct wide_text {
    iconv_t converter;
    size_t length;
    char bytes[2 * INPUT_HEAD_BYTES];
};

struct input {
    char *path, *name, *error;
    struct unpacker *unpacker;
    struct wide_text *wide; /* NULL unless the file is UTF-16 */
    char *head;
    size_t head_length;
    char *buffer; /* its unread part is from `start` to `end`, and a NUL follows */
    size_t start, end, capacity;
    bool exhausted;
    int64_t line;
    const char *line_ending;
};

/* Reads up to `size` decompressed bytes. Gives 0 at the end, and after input_fail(). */
size_t input_read(struct input *input, void *bytes, size_t size);

#endif

/* A file to read, on the disk or inside an archive, already decompressed. */
#ifndef IMPORTERS_INPUT_H
#define IMPORTERS_INPUT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { INPUT_HEAD_BYTES = 1 << 16, INPUT_MAX_LINE = 1 << 20 };

struct input;

/* Opens one file, plain or compressed; "-" is standard input. Never NULL: see input_error(). */
struct input *input_open(const char *path);
/* Reads bytes that outlive the input, as if they were the file `path`. */
struct input *input_from_bytes(const char *path, const void *bytes, size_t length);
void input_close(struct input *input);

/* The path for messages, and its last part without a compression suffix. */
const char *input_path(const struct input *input);
const char *input_name(const struct input *input);

/* The first bytes, without a byte-order mark and followed by a NUL. Consumes nothing. */
const char *input_head(struct input *input, size_t *length);

/* The next line without its ending, which may be changed and lives until the next call; NULL at
 * the end or after an error. */
char *input_line(struct input *input);
int64_t input_line_number(const struct input *input);

/* All that is left, followed by a NUL; NULL after an error, such as more than `limit` bytes. */
const char *input_whole(struct input *input, size_t limit, size_t *length);

/* Records "path:line: cause" unless there is an error already, and gives false. Line 0 is left
 * out. input_fail() blames the line that was read last. */
bool input_fail_at(struct input *input, int64_t line, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
#define input_fail(input, ...) input_fail_at(input, input_line_number(input), __VA_ARGS__)

/* The first error, or NULL. */
const char *input_error(const struct input *input);

#endif

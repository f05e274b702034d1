/* A file to read, on the disk or inside an archive, already decompressed. Text in UTF-16 that
 * starts with a byte-order mark is given as UTF-8. */
#ifndef IMPORTERS_INPUT_H
#define IMPORTERS_INPUT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    INPUT_HEAD_BYTES = 1 << 16,
    INPUT_MAX_LINE = 1 << 20,
    INPUT_MAX_NESTING = 4,          /* archives within each other */
    INPUT_FREE_EXPANSION = 1 << 27, /* bytes that any file may unpack to */
    INPUT_MAX_EXPANSION = 200       /* beyond those, times its own size */
};

struct input;

/* Opens one file, plain or compressed; "-" is standard input. Never NULL: see input_error(). */
struct input *input_open(const char *path);
/* Reads bytes that outlive the input, as if they were the file `path`. */
struct input *input_from_bytes(const char *path, const void *bytes, size_t length);
void input_close(struct input *input);

/* Whether it is an archive, or compressed. */
bool input_is_packed(const struct input *input);
/* An archive has members instead of bytes. */
bool input_is_archive(const struct input *input);
/* Opens an archive's next file; close it before asking for another. NULL at the end or after an
 * error. Damage that a member runs into is also the archive's error. */
struct input *input_next_member(struct input *archive);

/* The path for messages, and its last part without a compression suffix. */
const char *input_path(const struct input *input);
const char *input_name(const struct input *input);
bool input_has_extension(const struct input *input, const char *extension); /* such as ".csv" */

/* The first bytes, without a byte-order mark and followed by a NUL. Consumes nothing. */
const char *input_head(struct input *input, size_t *length);

/* The next `length` bytes or more, if there are so many, followed by a NUL. Consumes nothing, and
 * lives until the next call. */
const char *input_look_ahead(struct input *input, size_t length);

/* The next line without its ending, which may be changed and lives until the next call; NULL at
 * the end or after an error. */
char *input_line(struct input *input);
int64_t input_line_number(const struct input *input);
/* For a reader of input_whole() that counts lines itself. */
void input_set_line(struct input *input, int64_t line);
/* The ending of the last line; "" if the file stops without one, as a file that was cut does. */
const char *input_line_ending(const struct input *input);

/* All that is left, followed by a NUL; NULL after an error, such as more than `limit` bytes. */
const char *input_whole(struct input *input, size_t limit, size_t *length);

/* Reads what is left for the sake of its checksum; false after an error. */
bool input_drain(struct input *input);

/* How much of the outermost file has been read, in its own bytes. */
int64_t input_position(const struct input *input);

/* Records "path:line: cause" unless there is an error already, and gives false. Line 0 is left
 * out. input_fail() blames the line that was read last. */
bool input_fail_at(struct input *input, int64_t line, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
#define input_fail(input, ...) input_fail_at(input, input_line_number(input), __VA_ARGS__)

/* The first error, or NULL. */
const char *input_error(const struct input *input);

#endif

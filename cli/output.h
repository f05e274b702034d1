/* A command builds its answer as JSON, and prints it as it is or as tables. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include <jansson.h>
#include <stdint.h>

enum cell {
    CELL_TEXT,   /* also numbers, booleans and lists, as they are */
    CELL_NUMBER, /* aligned right */
    CELL_TIME,   /* a frame, as m:ss */
    CELL_PERCENT /* a share from 0 to 1 */
};

struct column {
    const char *title, *key;
    enum cell cell;
};

void print_json(const json_t *value);

/* In bold on a terminal, unless NO_COLOR is set. Control characters become '?'. */
void print_heading(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Prints an array of objects; `columns` ends with zeroes. On a terminal, text is wrapped to fit,
 * and columns that have no room follow below, beside the first again. With no rows it prints
 * "(none)". */
void print_table(const json_t *rows, const struct column *columns);

/* An object's member; NULL or 0 if it is missing or of another type. */
const char *text_in(const json_t *object, const char *key);
json_int_t integer_in(const json_t *object, const char *key);

/* A string whatever the bytes, as those that are not UTF-8 become '?'; null for NULL. */
json_t *json_text(const char *bytes);
/* A number; null for BWKB_UNSET and BWKB_NEVER. */
json_t *json_optional(int32_t value);

struct clock_text {
    char text[16];
};

/* Sets the game's speed for clock_of() and for tables. */
void set_clock(int32_t frames_per_minute);

/* A frame as m:ss: printf("%s", clock_of(frame).text). */
struct clock_text clock_of(int64_t frame);

#endif

/* JSON from an input, through jansson. Each call that fails has called input_fail(). */
#ifndef IMPORTERS_JSON_H
#define IMPORTERS_JSON_H

#include <jansson.h>

#include "importers/input.h"

enum { JSON_MAX_BYTES = 32 << 20 };

/* Whether the input starts like JSON and has this key, quoted or bare, among its first bytes. */
bool json_head_has(struct input *input, const char *key);

/* The whole input, or NULL. */
json_t *json_read(struct input *input);
/* The same for a file whose keys may lack their quotes, as JavaScript allows. */
json_t *json_read_bare_keys(struct input *input);
/* The line that was read last, or part of it; or NULL. */
json_t *json_read_line(struct input *input, const char *line);

/* Like json_unpack(). `what` starts the message, as in "game 3". */
bool json_take(struct input *input, const char *what, json_t *value, const char *format, ...);

/* The text under `key`, or NULL if there is none. */
const char *json_text_at(const json_t *object, const char *key);
/* The number under `key`, quoted or not, or BWKB_UNSET if there is none from 0 to INT32_MAX. */
int32_t json_count_at(const json_t *object, const char *key);
/* Whether `key` holds true or a number other than 0. */
bool json_flag_at(const json_t *object, const char *key);

#endif

#include "cli/output.h"

#include <bwkb/bwkb.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void print_json(const json_t *value)
{
    json_dumpf(value, stdout, JSON_INDENT(2) | JSON_REAL_PRECISION(6) | JSON_ENCODE_ANY);
    putchar('\n');
}

const char *text_in(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

json_int_t integer_in(const json_t *object, const char *key)
{
    return json_integer_value(json_object_get(object, key));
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

static int32_t clock_rate = 60 * BWKB_FRAMES_PER_SECOND;

void set_clock(int32_t frames_per_minute)
{
    clock_rate = frames_per_minute;
}

struct clock_text clock_of(int64_t frame)
{
    struct clock_text clock;
    int seconds = (int)(llabs(frame) * 60 / clock_rate);
    snprintf(clock.text, sizeof clock.text, "%s%d:%02d", frame < 0 ? "-" : "", seconds / 60,
             seconds % 60);
    return clock;
}

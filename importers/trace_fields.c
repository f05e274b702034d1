#include "importers/trace_fields.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "importers/alloc.h"
#include "importers/dates.h"
#include "importers/spelling.h"
#include "importers/values.h"

static void *find_key(json_t *object, const char *key)
{
    void *at = json_object_iter_at(object, key);
    if (at)
        return at;
    at = json_object_iter(object);
    while (at && strcasecmp(json_object_iter_key(at), key) != 0)
        at = json_object_iter_next(object, at);
    return at;
}

static json_t *value_at(void *at)
{
    return json_is_null(json_object_iter_value(at)) ? NULL : json_object_iter_value(at);
}

static json_t *find_field(const struct fields *fields, const char *key)
{
    if (!key)
        return NULL;
    void *at = find_key(fields->object, key);
    struct asked_keys *asked = fields->asked;
    if (at && asked->found_count < FIELDS_MOST_KEYS)
        asked->found[asked->found_count++] = json_object_iter_key(at);
    if (!at && asked->absent_count < FIELDS_MOST_KEYS)
        asked->absent[asked->absent_count++] = key;
    return value_at(at);
}

static bool wrong_field(const struct fields *fields, const char *key, const char *expected)
{
    char *given = need(json_dumps(find_field(fields, key), JSON_ENCODE_ANY));
    input_fail(fields->input, "\"%s\" must be %s, not %.80s", key, expected, given);
    free(given);
    return false;
}

bool fields_require(const struct fields *fields, const char *keys)
{
    while (*keys) {
        char key[32];
        int length = (int)strcspn(keys, " ");
        snprintf(key, sizeof key, "%.*s", length, keys);
        if (!value_at(find_key(fields->object, key)))
            return input_fail(fields->input, "the key \"%s\" is missing", key);
        keys += length + (keys[length] != '\0');
    }
    return true;
}

bool fields_check_spelling(const struct fields *fields)
{
    const struct asked_keys *asked = fields->asked;
    const char *key;
    const json_t *value;
    json_object_foreach (fields->object, key, value) {
        bool is_known = false;
        for (int i = 0; i < asked->found_count; i++)
            is_known |= key == asked->found[i];
        for (int i = 0; !is_known && i < asked->absent_count; i++) {
            if (is_misspelling(key, asked->absent[i]))
                return input_fail(fields->input, "unknown key \"%.80s\"; did you mean \"%s\"?", key,
                                  asked->absent[i]);
        }
    }
    return true;
}

bool field_number(int32_t *out, const struct fields *fields, const char *key)
{
    const json_t *value = find_field(fields, key);
    if (!value || (json_is_string(value) && parse_integer(out, json_string_value(value))))
        return true;
    double number = json_number_value(value);
    if (!json_is_number(value) || number != floor(number) || fabs(number) > INT32_MAX)
        return wrong_field(fields, key, "a whole number of 32 bits");
    *out = (int32_t)number;
    return true;
}

bool field_frame(int32_t *out, const struct fields *fields, const char *key)
{
    const char *text = json_string_value(find_field(fields, key));
    if (text ? bwkb_time_parse(out, fields->kb, text) != BWKB_OK : !field_number(out, fields, key))
        return wrong_field(fields, key, "a frame or m:ss");
    if (find_field(fields, key) && (*out < 0 || *out > BWKB_MAX_FRAME))
        return input_fail(fields->input, "\"%s\" must be from 0 to %d, not %d", key, BWKB_MAX_FRAME,
                          *out);
    return true;
}

bool field_real(double *out, const struct fields *fields, const char *key)
{
    const json_t *value = find_field(fields, key);
    if (!value)
        return true;
    const char *text = json_string_value(value);
    char *end = NULL;
    *out = text ? strtod(text, &end) : json_number_value(value);
    return (text ? end != text && !*end : json_is_number(value)) ||
           wrong_field(fields, key, "a number");
}

/* Gives text to free, from a string, a whole number or a list of bytes; otherwise NULL. */
static char *text_of_value(const json_t *value)
{
    if (json_is_string(value))
        return need_text("%s", json_string_value(value));
    if (json_is_integer(value))
        return need_text("%" JSON_INTEGER_FORMAT, json_integer_value(value));
    char *text = json_is_array(value) ? need(calloc(json_array_size(value) + 1, 1)) : NULL;
    for (size_t i = 0; text && i < json_array_size(value); i++) {
        json_int_t byte = json_integer_value(json_array_get(value, i));
        if (byte < 1 || byte > 255) {
            free(text);
            return NULL;
        }
        text[i] = (char)byte;
    }
    return text;
}

/* Frees `text`, and gives a copy that all lines share. */
static const char *keep_text(const struct fields *fields, char *text)
{
    json_object_set_new_nocheck(fields->texts, text, json_null());
    const char *kept = json_object_iter_key(need(json_object_iter_at(fields->texts, text)));
    free(text);
    return kept;
}

bool field_text(const char **out, const struct fields *fields, const char *key)
{
    const json_t *value = find_field(fields, key);
    char *text = text_of_value(value);
    if (text)
        *out = keep_text(fields, text);
    return text || !value || wrong_field(fields, key, "text");
}

bool field_lines(const char **out, const struct fields *fields, const char *key)
{
    const json_t *list = find_field(fields, key);
    if (!list || (json_is_array(list) && json_array_size(list) == 0))
        return true;
    char *joined = NULL;
    size_t length = 0;
    FILE *stream = need(open_memstream(&joined, &length));
    bool good = json_array_size(list) > 0;
    for (size_t i = 0; good && i < json_array_size(list); i++) {
        char *text = text_of_value(json_array_get(list, i));
        good = text && *text && !strchr(text, '\n');
        if (good)
            fprintf(stream, "%s%s", i ? "\n" : "", text);
        free(text);
    }
    fclose(stream);
    *out = keep_text(fields, need(joined));
    return good || wrong_field(fields, key, "a list of names");
}

bool field_flag(uint32_t *flags, const struct fields *fields, const char *key, uint32_t flag,
                bool when)
{
    const json_t *value = find_field(fields, key);
    if (!value)
        return true;
    char *text = text_of_value(value);
    bool is_true = json_is_true(value) || (text && is_one_of(text, "1|true|yes"));
    bool is_false = json_is_false(value) || (text && is_one_of(text, "0|false|no"));
    free(text);
    *flags |= is_true == when ? flag : 0;
    return is_true || is_false || wrong_field(fields, key, "true or false");
}

bool field_word(int32_t *out, const struct fields *fields, const char *key,
                const char *const *words)
{
    const char *text = json_string_value(find_field(fields, key));
    for (int32_t i = 0; text && words[i]; i++) {
        if (is_one_of(text, words[i])) {
            *out = i;
            return true;
        }
    }
    char expected[256] = "one of";
    for (int32_t i = 0; words[i]; i++) {
        size_t length = strlen(expected);
        snprintf(expected + length, sizeof expected - length, "%s %.*s", i ? "," : "",
                 (int)strcspn(words[i], "|"), words[i]);
    }
    return !find_field(fields, key) || wrong_field(fields, key, expected);
}

bool field_time(int64_t *out, const struct fields *fields, const char *key)
{
    const json_t *value = find_field(fields, key);
    if (json_is_number(value) && json_number_value(value) == 0)
        return true;
    char *text =
        json_is_real(value) ? need_text("%f", json_real_value(value)) : text_of_value(value);
    if (!text)
        return !value || wrong_field(fields, key, "a date or Unix seconds");
    struct moment moment = {.time = *out};
    const char *problem = *text ? parse_date(&moment, text, &(struct date_style){0}) : NULL;
    /* The advice after the semicolon is about options that do not apply to traces. */
    if (problem)
        input_fail(fields->input, "the time \"%.80s\" %.*s; write it like 2025-03-31T20:43:00Z",
                   text, (int)strcspn(problem, ";"), problem);
    *out = moment.time;
    free(text);
    return !problem;
}

bool field_race(int32_t *out, const struct fields *fields, const char *key)
{
    const char *name = NULL;
    if (!field_text(&name, fields, key))
        return false;
    int32_t id = 0;
    if (name && parse_integer(&id, name)) {
        const char *named = bwkb_race_name(fields->kb, id);
        name = id == BWKB_UNKNOWN_RACE || strcmp(named, "Unknown") != 0 ? named : name;
    }
    return !name || bwkb_race_find(out, fields->kb, name) == BWKB_OK ||
           input_fail(fields->input, "%s", bwkb_error(fields->kb));
}

bool field_item(bwkb_item *out, const struct fields *fields, const char *key, int32_t kinds)
{
    const json_t *value = find_field(fields, key);
    int32_t id = 0;
    bool by_id = bwkb_kind_name(kinds) &&
                 (json_is_number(value) ||
                  (json_is_string(value) && parse_integer(&id, json_string_value(value))));
    if (by_id && !field_number(&id, fields, key))
        return false;
    if (!by_id && !json_is_string(value))
        return !value || wrong_field(fields, key, "a name");
    int32_t status = by_id ? bwkb_item_get(out, fields->kb, kinds, id, 1)
                           : bwkb_item_find(out, fields->kb, kinds, json_string_value(value));
    return status == BWKB_OK || input_fail(fields->input, "%s", bwkb_error(fields->kb));
}

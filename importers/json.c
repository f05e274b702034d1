#include "importers/json.h"

#include <bwkb/bwkb.h>
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "importers/alloc.h"
#include "importers/values.h"

#define BLANKS " \t\r\n"

bool json_head_has(struct input *input, const char *key)
{
    const char *head = input_head(input, NULL);
    head += strspn(head, BLANKS);
    if (*head != '{' && *head != '[')
        return false;
    for (const char *at = strstr(head + 1, key); at; at = strstr(at + 1, key)) {
        const char *after = at + strlen(key);
        after += *after == '"';
        if (strchr("\"{," BLANKS, at[-1]) && after[strspn(after, BLANKS)] == ':')
            return true;
    }
    return false;
}

static json_t *parse(struct input *input, const char *text, size_t length, int64_t first_line)
{
    json_error_t error;
    json_t *value = json_loadb(text, length, JSON_REJECT_DUPLICATES, &error);
    if (!value) {
        bool is_cut = json_error_code(&error) == json_error_premature_end_of_input;
        const char *cause = !is_cut ? "bad JSON"
                            : *input_line_ending(input)
                                ? "the JSON is cut short, or is not one value on each line"
                                : "the JSON is cut short";
        input_fail_at(input, first_line + error.line - 1, "%s: %s", cause, error.text);
    }
    return value;
}

json_t *json_read(struct input *input)
{
    size_t length = 0;
    const char *text = input_whole(input, JSON_MAX_BYTES, &length);
    return text ? parse(input, text, length, 1) : NULL;
}

/* The length of the string, word or other character at `text`. */
static size_t token_length(const char *text)
{
    size_t length = 1;
    if (*text == '"') {
        while (text[length] && text[length] != '"')
            length += text[length] == '\\' && text[length + 1] ? 2 : 1;
        return length + (text[length] == '"');
    }
    while (isalpha((unsigned char)*text) && isalnum((unsigned char)text[length]))
        length++;
    return length;
}

json_t *json_read_bare_keys(struct input *input)
{
    size_t length = 0;
    const char *text = input_whole(input, JSON_MAX_BYTES, &length);
    if (!text)
        return NULL;
    /* A key takes at least two bytes with its colon, and gains two. */
    char *quoted = need(malloc(2 * length + 1)), *out = quoted;
    for (const char *end = text + length; text < end;) {
        size_t size = token_length(text);
        bool is_key =
            isalpha((unsigned char)*text) && text[size + strspn(text + size, BLANKS)] == ':';
        out = mempcpy(out, "\"", is_key);
        out = mempcpy(out, text, size);
        out = mempcpy(out, "\"", is_key);
        text += size;
    }
    json_t *value = parse(input, quoted, (size_t)(out - quoted), 1);
    free(quoted);
    return value;
}

json_t *json_read_line(struct input *input, const char *line)
{
    return parse(input, line, strlen(line), input_line_number(input));
}

bool json_take(struct input *input, const char *what, json_t *value, const char *format, ...)
{
    json_error_t error;
    va_list arguments;
    va_start(arguments, format);
    int status = json_vunpack_ex(value ? value : json_null(), &error, 0, format, arguments);
    va_end(arguments);
    return status == 0 || input_fail(input, "%s: %s", what, error.text);
}

const char *json_text_at(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

int32_t json_count_at(const json_t *object, const char *key)
{
    const json_t *value = json_object_get(object, key);
    int32_t count = 0;
    if (json_is_string(value) && parse_integer(&count, json_string_value(value)) && count >= 0)
        return count;
    double number = json_is_number(value) ? json_number_value(value) : -1;
    return number >= 0 && number <= INT32_MAX ? (int32_t)number : BWKB_UNSET;
}

bool json_flag_at(const json_t *object, const char *key)
{
    const json_t *value = json_object_get(object, key);
    return json_is_true(value) || json_number_value(value) != 0;
}

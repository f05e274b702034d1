#include <stdarg.h>
#include <stdio.h>

#include "base/document.h"
#include "base/text.h"

void node_blame(struct error *error, const struct node *node, const char *format, ...)
{
    char cause[sizeof error->message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    error_write(error, "%s:%d:%d: %s", node->file, (int)node->line, (int)node->column, cause);
}

const struct node *node_get(const struct node *map, const char *key)
{
    if (!map || map->kind != NODE_MAP)
        return NULL;
    for (int32_t i = 0; i < map->count; i++) {
        const char *text = map->keys[i]->text;
        bool may_match = (text[0] | 0x20) == (key[0] | 0x20); /* Spares most comparisons. */
        if (may_match && text_same_name(text, key))
            return map->values[i];
    }
    return NULL;
}

int32_t node_length(const struct node *list)
{
    if (!list)
        return 0;
    return list->kind == NODE_LIST ? list->count : 1;
}

const struct node *node_at(const struct node *list, int32_t index)
{
    return list->kind == NODE_LIST ? list->values[index] : list;
}

static const char *node_kind_name(enum node_kind kind)
{
    return kind == NODE_TEXT ? "a single value" : kind == NODE_MAP ? "keys with values" : "a list";
}

int32_t node_expect(const struct node *node, enum node_kind kind, struct error *error)
{
    if (node->kind == kind)
        return BWKB_OK;
    return NODE_FAIL(error, node, "expected %s, not %s", node_kind_name(kind),
                     node_kind_name(node->kind));
}

static int32_t find_word(int32_t *out, const struct node *node, const char *const *words,
                         const char *role, struct error *error)
{
    for (int32_t i = 0; words[i]; i++) {
        bool may_match = (words[i][0] | 0x20) == (node->text[0] | 0x20);
        if (may_match && text_same_name(words[i], node->text)) {
            *out = i;
            return BWKB_OK;
        }
    }
    struct suggestion suggestion = {.typed = node->text};
    char choices[512] = "";
    size_t length = 0;
    for (int32_t i = 0; words[i]; i++) {
        suggestion_offer(&suggestion, words[i], words[i]);
        if (length < sizeof choices)
            length += (size_t)snprintf(choices + length, sizeof choices - length, "%s%s",
                                       i ? ", " : "; expected one of: ", words[i]);
    }
    return NODE_FAIL(error, node, "unknown %s \"%.80s\"%s", role, node->text,
                     suggestion.best ? suggestion_phrase(&suggestion) : choices);
}

int32_t node_check_keys(const struct node *map, const char *const *keys, struct error *error)
{
    TRY(node_expect(map, NODE_MAP, error));
    int32_t index = 0;
    for (int32_t i = 0; i < map->count; i++)
        TRY(find_word(&index, map->keys[i], keys, "key", error));
    return BWKB_OK;
}

int32_t node_require(const struct node **out, const struct node *map, const char *key,
                     struct error *error)
{
    *out = node_get(map, key);
    return *out ? BWKB_OK : NODE_FAIL(error, map, "the key \"%s\" is missing", key);
}

int32_t node_int(int32_t *out, const struct node *node, int32_t low, int32_t high,
                 struct error *error)
{
    int32_t value = 0;
    if (!node)
        return BWKB_OK;
    if (!text_to_int(&value, node->text) || value < low || value > high)
        return NODE_FAIL(error, node, "expected a whole number from %d to %d, not \"%.80s\"",
                         (int)low, (int)high, node->text);
    *out = value;
    return BWKB_OK;
}

int32_t node_real(double *out, const struct node *node, struct error *error)
{
    if (node && !text_to_real(out, node->text))
        return NODE_FAIL(error, node, "expected a number such as 0.5, not \"%.80s\"", node->text);
    return BWKB_OK;
}

int32_t node_text(const char **text, const struct node *node, struct error *error)
{
    if (!node)
        return BWKB_OK;
    TRY(node_expect(node, NODE_TEXT, error));
    *text = node->text;
    return BWKB_OK;
}

int32_t node_bool(bool *out, const struct node *node, struct error *error)
{
    static const char *const words[] = {"no", "yes", "false", "true", NULL};
    int32_t index = *out;
    TRY(node_word(&index, node, words, error));
    *out = index % 2;
    return BWKB_OK;
}

int32_t node_word(int32_t *out, const struct node *node, const char *const *words,
                  struct error *error)
{
    if (!node)
        return BWKB_OK;
    TRY(node_expect(node, NODE_TEXT, error));
    return find_word(out, node, words, "value", error);
}

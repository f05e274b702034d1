/* A YAML file as a tree whose nodes know where they were written. Scalars stay text. */
#ifndef KB_BASE_DOCUMENT_H
#define KB_BASE_DOCUMENT_H

#include "base/arena.h"
#include "base/error.h"

enum {
    DOCUMENT_MAX_BYTES = 1 << 20,
    DOCUMENT_MAX_DEPTH = 32,     /* with aliases expanded */
    DOCUMENT_MAX_NODES = 200000, /* with aliases expanded */
    DOCUMENT_MAX_ANCHORS = 1000
};

enum node_kind { NODE_TEXT, NODE_LIST, NODE_MAP };

struct node {
    enum node_kind kind;
    const char *file;
    int32_t line, column; /* from 1 */
    const char *text;     /* "" unless NODE_TEXT */
    int32_t count;        /* of a list's or a map's values */
    const struct node **values;
    const struct node **keys; /* of a map: all NODE_TEXT, and no two alike */
};

/* The tree lives in `arena`. A file without content gives an empty map. */
INTERNAL int32_t document_parse(const struct node **root, struct arena *arena, const char *file,
                                const char *text, size_t length, struct error *error);

/* Sets "file:line:column: message" and gives BWKB_EINVAL. */
#define NODE_FAIL(error, node, ...) (node_blame(error, node, __VA_ARGS__), BWKB_EINVAL)
INTERNAL void node_blame(struct error *error, const struct node *node, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* The value under `key`, in any letter case; NULL if `map` is NULL, is no map or lacks it. */
INTERNAL const struct node *node_get(const struct node *map, const char *key);

/* Lets a single value stand for a list of one, and NULL for an empty list. */
INTERNAL int32_t node_length(const struct node *list);
INTERNAL const struct node *node_at(const struct node *list, int32_t index);

INTERNAL int32_t node_expect(const struct node *node, enum node_kind kind, struct error *error);
/* Fails unless `map` is a map with no key outside `keys`, which ends with NULL. */
INTERNAL int32_t node_check_keys(const struct node *map, const char *const *keys,
                                 struct error *error);
INTERNAL int32_t node_require(const struct node **out, const struct node *map, const char *key,
                              struct error *error);

/* Each leaves `*out` at its default if `node` is NULL. */
INTERNAL int32_t node_int(int32_t *out, const struct node *node, int32_t low, int32_t high,
                          struct error *error);
INTERNAL int32_t node_real(double *out, const struct node *node, struct error *error);
INTERNAL int32_t node_text(const char **text, const struct node *node, struct error *error);
INTERNAL int32_t node_bool(bool *out, const struct node *node, struct error *error);
/* Gives the index of the node's text in `words`, which ends with NULL. */
INTERNAL int32_t node_word(int32_t *out, const struct node *node, const char *const *words,
                           struct error *error);

#endif

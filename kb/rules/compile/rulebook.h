/* The rule files that were loaded, and the rules compiled from them. */
#ifndef KB_RULES_COMPILE_RULEBOOK_H
#define KB_RULES_COMPILE_RULEBOOK_H

#include "rules/rule.h"

/* A later load's rules replace an earlier one's. The shipped files are load 0. */
struct rule_file {
    const struct node *root;
    int32_t load;
};

struct compiled_rules {
    struct rule *at;
    int32_t count;
    int32_t *order;                     /* every rule after those that it refers to */
    struct item_list slots[SLOT_COUNT]; /* each slot's plans; one outranks those after it */
    struct arena arena;
};

struct rulebook {
    const struct facts *facts;
    struct compiled_rules rules;
    uint64_t hash;
    ARRAY(struct rule_file) files;
    ARRAY(struct arena) loads; /* each load's text, which is kept so that names stay valid */
};

/* Call rulebook_free() even on failure. */
INTERNAL int32_t rulebook_open(struct rulebook *book, const struct facts *facts, bool with_shipped,
                               struct error *error);
INTERNAL void rulebook_free(struct rulebook *book);

/* Adds the file or folder `path` or, if `text` is not NULL, that text. On failure nothing changes.
 */
INTERNAL int32_t rulebook_load(struct rulebook *book, const char *path, const char *text,
                               struct error *error);

/* The rule with this name among `kinds`, or NONE. */
INTERNAL int32_t rules_find(const struct compiled_rules *rules, int32_t kinds, const char *name);

/* Whether two names differ only in letter case, and in spaces, hyphens and underscores. */
INTERNAL bool rule_names_alike(const char *a, const char *b);

/* Fails with BWKB_ENOTFOUND unless `rule` is an index. */
INTERNAL int32_t rules_require(const struct compiled_rules *rules, int32_t rule,
                               struct error *error);
/* Like rules_find(), but fails with BWKB_ENOTFOUND and a suggestion. */
INTERNAL int32_t rules_find_named(int32_t *out_rule, const struct compiled_rules *rules,
                                  int32_t kinds, const char *name, struct error *error);

#endif

/* What the files of the rule compiler share. */
#ifndef KB_RULES_COMPILE_COMPILE_H
#define KB_RULES_COMPILE_COMPILE_H

#include "events/format.h"
#include "rules/compile/rulebook.h"

/* A kind beside BWKB_PLAN and the like, which only the compiler knows. */
enum { RULE_GROUP = 8, RULE_TESTABLE = BWKB_PLAN | BWKB_CONDITION };

enum definition_stage { DEFINITION_READ, DEFINITION_OPEN, DEFINITION_COMPILED };

/* The last word on a name. */
struct definition {
    const char *name;
    const struct node *source;
    const struct node *slot; /* its own or, if it names none, that of the plan that it replaces */
    int32_t kind, load;
    bool enabled;
    enum definition_stage stage;
    int32_t rule;        /* NONE for a group, and if it is switched off */
    int32_t chain;       /* the longest chain of references that starts here */
    struct things group; /* of a group */
};

struct compiler {
    const struct facts *facts;
    struct compiled_rules *rules;
    struct error *error;
    ARRAY(struct definition) definitions;
    struct definition *open[RULES_MAX_CHAIN]; /* each waits for the next */
    int32_t open_count;
    int32_t ordered, terms;
};

/* Points `pointer` at `count` new zeroed elements, or returns from the calling function. */
#define COMPILER_NEW(compiler, pointer, count)                                                     \
    do {                                                                                           \
        (pointer) = arena_alloc(&(compiler)->rules->arena, (size_t)(count), sizeof *(pointer));    \
        if (!(pointer))                                                                            \
            return FAIL_MEMORY((compiler)->error);                                                 \
    } while (0)

/* Free `rules->arena` even on failure. */
INTERNAL int32_t compile_rules(struct compiled_rules *rules, const struct rulebook *book,
                               struct error *error);
INTERNAL bool is_rule_file_key(const char *key);

/* The definition with this name among `kinds`, or NULL. */
INTERNAL struct definition *compiler_find(struct compiler *compiler, int32_t kinds,
                                          const char *name);
/* The same where a type may stand instead: a condition "hive" must not hide "Hive". */
INTERNAL struct definition *compiler_find_exactly(struct compiler *compiler, int32_t kinds,
                                                  const char *name);
/* Like compiler_find() for a node, but fails with a suggestion. */
INTERNAL int32_t compiler_require(struct definition **out, struct compiler *compiler, int32_t kinds,
                                  const struct node *name);
/* Compiles what the open rule depends on through `name`. Fails on a cycle. */
INTERNAL int32_t compiler_depend(struct compiler *compiler, struct definition *definition,
                                 const struct node *name);
/* Fails if none of the things is of the races that the open rule is for, which would never match.
 */
INTERNAL int32_t compile_check_race(const struct things *things, struct compiler *compiler,
                                    bool ours, const struct node *node);
/* Notes what the open rule reads at `node`. Fails if a plan may not read that. */
INTERNAL int32_t compiler_reads(struct compiler *compiler, uint32_t reads, const struct node *node);
/* Notes that the open rule reads where these things are. */
INTERNAL void compiler_tracks(struct compiler *compiler, const struct things *things);
/* Counts a clause or a time towards the limit. */
INTERNAL int32_t compiler_count_term(struct compiler *compiler, const struct node *node);

/* One form of a map, told from the others by its head key. */
struct form {
    const char *keys[12]; /* the head first; ends with NULL */
    int32_t kind, detail;
};

/* Finds the one form whose head `map` has, and checks the other keys against it. */
INTERNAL int32_t compile_form(const struct form **out, struct compiler *compiler,
                              const struct node *map, const struct form *forms, int32_t count);

INTERNAL int32_t compile_rule(struct rule *rule, struct compiler *compiler);
INTERNAL int32_t compile_group(struct things *things, struct compiler *compiler,
                               const struct node *node);
INTERNAL int32_t compile_clause(struct clause *clause, struct compiler *compiler,
                                const struct node *node);
/* A number or an amount. A NULL node gives `number`. */
INTERNAL int32_t compile_operand(const struct quantity **out, struct compiler *compiler,
                                 const struct node *node, double number);
INTERNAL int32_t compile_things(struct things *things, struct compiler *compiler, int32_t kinds,
                                const struct node *node);
/* Reads `things`, and `count`, `in` and `within` from `map`. */
INTERNAL int32_t compile_subject(struct subject *subject, struct compiler *compiler,
                                 const struct node *things, const struct node *map);
INTERNAL int32_t compile_event(struct moment *moment, struct compiler *compiler, enum verb verb,
                               const struct node *things, const struct node *map);
INTERNAL int32_t compile_moment(const struct moment **out, struct compiler *compiler,
                                const struct node *node);
/* A moment that past games can be asked about: a rule, or the start of one type. */
INTERNAL int32_t compile_topic(const struct moment **out, struct compiler *compiler,
                               const struct node *node);

/* By enum enemy_measure, ending with NULL. */
INTERNAL const char *const *enemy_measure_names(void);

/* Reads the place of a wall from `where`, and the type that it must stop from `map`. */
INTERNAL int32_t node_wall(enum place *place, int32_t *item, const struct facts *facts,
                           const struct node *where, const struct node *map, struct error *error);

/* Each leaves its default if `node` is NULL. */
INTERNAL int32_t node_races(uint32_t *races, const struct facts *facts, const struct node *node,
                            struct error *error);
INTERNAL int32_t node_share(double *share, const struct node *node, struct error *error);

#endif

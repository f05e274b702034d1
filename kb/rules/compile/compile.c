/* Gathers the definitions of all files, and compiles each after those that it refers to. */
#include "rules/compile/compile.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "rules/compile/example.h"

static const char *const rule_file_keys[] = {"plans",  "tactics", "conditions",
                                             "groups", "version", NULL};
static const int32_t rule_section_kinds[] = {BWKB_PLAN, BWKB_TACTIC, BWKB_CONDITION, RULE_GROUP};

bool is_rule_file_key(const char *key)
{
    for (int32_t i = 0; rule_file_keys[i]; i++) {
        if (text_same_name(key, rule_file_keys[i]))
            return true;
    }
    return false;
}

struct definition *compiler_find(struct compiler *compiler, int32_t kinds, const char *name)
{
    for (int32_t i = 0; i < compiler->definitions.count; i++) {
        struct definition *known = &compiler->definitions.at[i];
        if ((known->kind & kinds) && rule_names_alike(known->name, name))
            return known;
    }
    return NULL;
}

struct definition *compiler_find_exactly(struct compiler *compiler, int32_t kinds, const char *name)
{
    struct definition *found = compiler_find(compiler, kinds, name);
    return found && strcmp(found->name, name) == 0 ? found : NULL;
}

int32_t compiler_require(struct definition **out, struct compiler *compiler, int32_t kinds,
                         const struct node *name)
{
    TRY(node_expect(name, NODE_TEXT, compiler->error));
    *out = compiler_find(compiler, kinds, name->text);
    if (*out)
        return BWKB_OK;
    struct suggestion suggestion = {.typed = name->text};
    for (int32_t i = 0; i < compiler->definitions.count; i++) {
        const struct definition *known = &compiler->definitions.at[i];
        if (known->kind & kinds)
            suggestion_offer(&suggestion, known->name, known->name);
    }
    const char *what = kinds == BWKB_TACTIC ? "tactic" : "plan or condition";
    return NODE_FAIL(compiler->error, name, "no %s is named \"%.100s\"%s", what, name->text,
                     suggestion_phrase(&suggestion));
}

static int32_t check_rule_name(const struct node *name, struct error *error)
{
    TRY(node_expect(name, NODE_TEXT, error));
    size_t length = strlen(name->text);
    bool printable = true;
    for (size_t i = 0; i < length; i++)
        printable = printable && (unsigned char)name->text[i] >= ' ';
    if (length == 0 || length > RULES_MAX_NAME || !printable)
        return NODE_FAIL(error, name, "a name is one line of 1 to %d bytes", RULES_MAX_NAME);
    return BWKB_OK;
}

static int32_t add_definition(struct compiler *compiler, const struct node *source, int32_t kind,
                              int32_t load)
{
    struct error *error = compiler->error;
    const struct node *name = NULL;
    bool enabled = true;
    TRY(node_expect(source, NODE_MAP, error));
    TRY(node_require(&name, source, "name", error));
    TRY(check_rule_name(name, error));
    if (kind != RULE_GROUP)
        TRY(node_bool(&enabled, node_get(source, "enabled"), error));
    int32_t rivals = kind & RULE_TESTABLE ? RULE_TESTABLE : kind;
    struct definition *definition = compiler_find(compiler, rivals, name->text);
    if (definition && definition->load == load)
        return NODE_FAIL(error, name, "duplicate name: \"%s\" is already defined at %s:%d",
                         name->text, definition->source->file, (int)definition->source->line);
    if (!enabled && !node_get(source, "when"))
        TRY(compiler_require(&definition, compiler, rivals, name)); /* Catches a misspelling. */
    if (!definition && compiler->definitions.count == RULES_MAX)
        return NODE_FAIL(error, name, "more than the limit of %d rules and groups", RULES_MAX);
    const struct node *slot = node_get(source, "slot");
    if (!slot && definition && kind == BWKB_PLAN)
        slot = definition->slot;
    if (!definition && (definition = ARRAY_ADD(compiler->definitions)) == NULL)
        return FAIL_MEMORY(error);
    *definition = (struct definition){.name = name->text,
                                      .source = source,
                                      .slot = slot,
                                      .kind = kind,
                                      .load = load,
                                      .enabled = enabled};
    return BWKB_OK;
}

static int32_t add_definitions(struct compiler *compiler, const struct rule_file *file)
{
    struct error *error = compiler->error;
    const struct node *stated = node_get(file->root, "version");
    int32_t version = RULES_VERSION;
    TRY(node_int(&version, stated, 1, INT32_MAX, error));
    if (version > RULES_VERSION)
        return NODE_FAIL(error, stated,
                         "this file needs version %d of the rule language; "
                         "this bwkb reads version %d",
                         (int)version, RULES_VERSION);
    TRY(node_check_keys(file->root, rule_file_keys, error));
    for (int32_t i = 0; i < COUNT_OF(rule_section_kinds); i++) {
        const struct node *section = node_get(file->root, rule_file_keys[i]);
        if (!section || (section->kind == NODE_TEXT && !*section->text))
            continue;
        TRY(node_expect(section, NODE_LIST, error));
        for (int32_t j = 0; j < section->count; j++)
            TRY(add_definition(compiler, section->values[j], rule_section_kinds[i], file->load));
    }
    return BWKB_OK;
}

static int32_t fail_on_cycle(struct compiler *compiler, const struct definition *definition,
                             const struct node *name)
{
    char path[sizeof compiler->error->message] = "";
    size_t length = 0;
    for (int32_t i = 0; i < compiler->open_count && length < sizeof path; i++) {
        if (length || compiler->open[i] == definition)
            length += (size_t)snprintf(path + length, sizeof path - length, "%s -> ",
                                       compiler->open[i]->name);
    }
    return NODE_FAIL(compiler->error, name, "cycle of references: %s%s", path, definition->name);
}

static int32_t compile_definition(struct compiler *compiler, struct definition *definition)
{
    if (definition->stage == DEFINITION_COMPILED || !definition->enabled)
        return BWKB_OK;
    definition->stage = DEFINITION_OPEN;
    compiler->open[compiler->open_count++] = definition;
    if (definition->kind == RULE_GROUP) {
        TRY(compile_group(&definition->group, compiler, definition->source));
    } else {
        TRY(compile_rule(&compiler->rules->at[definition->rule], compiler));
        compiler->rules->order[compiler->ordered++] = definition->rule;
    }
    compiler->open_count--;
    definition->stage = DEFINITION_COMPILED;
    return BWKB_OK;
}

int32_t compiler_depend(struct compiler *compiler, struct definition *definition,
                        const struct node *name)
{
    if (definition->stage == DEFINITION_OPEN)
        return fail_on_cycle(compiler, definition, name);
    if (compiler->open_count + definition->chain >= RULES_MAX_CHAIN)
        return NODE_FAIL(compiler->error, name, "a chain of references is past the limit of %d",
                         RULES_MAX_CHAIN);
    TRY(compile_definition(compiler, definition));
    struct definition *user = compiler->open[compiler->open_count - 1];
    user->chain = max32(user->chain, definition->chain + 1);
    if (definition->rule == NONE)
        return BWKB_OK;
    const struct rule *rule = &compiler->rules->at[definition->rule];
    bool live = rule->about.kind == BWKB_TACTIC || (rule->reads & READS_LIVE);
    return compiler_reads(compiler, READS_RULES | (live ? READS_LIVE : 0), name);
}

int32_t compiler_reads(struct compiler *compiler, uint32_t reads, const struct node *node)
{
    const struct definition *open = compiler->open[compiler->open_count - 1];
    if (open->kind == BWKB_PLAN && (reads & READS_LIVE))
        return NODE_FAIL(
            compiler->error, node,
            "a plan must give the same answer in a stored game, so it cannot test threats, "
            "forecasts, slots, the enemy's resources or advice; use a tactic");
    compiler->rules->at[open->rule].reads |= reads;
    return BWKB_OK;
}

void compiler_tracks(struct compiler *compiler, const struct things *things)
{
    struct rule *rule = &compiler->rules->at[compiler->open[compiler->open_count - 1]->rule];
    for (int32_t i = 0; i < things->items.count; i++)
        rule->tracked |= item_bit(things->items.at[i]);
}

int32_t compiler_count_term(struct compiler *compiler, const struct node *node)
{
    if (++compiler->terms <= RULES_MAX_TERMS)
        return BWKB_OK;
    return NODE_FAIL(compiler->error, node, "more than the limit of %d clauses and times",
                     RULES_MAX_TERMS);
}

static int32_t number_rules(struct compiler *compiler)
{
    struct compiled_rules *rules = compiler->rules;
    COMPILER_NEW(compiler, rules->at, compiler->definitions.count + 1);
    COMPILER_NEW(compiler, rules->order, compiler->definitions.count + 1);
    for (int32_t i = 0; i < compiler->definitions.count; i++) {
        struct definition *definition = &compiler->definitions.at[i];
        definition->rule =
            definition->enabled && definition->kind != RULE_GROUP ? rules->count : NONE;
        if (definition->rule == NONE)
            continue;
        struct rule *rule = &rules->at[rules->count++];
        rule->source = definition->source;
        rule->about = (bwkb_rule){.size = sizeof rule->about,
                                  .kind = definition->kind,
                                  .shipped = definition->load == 0,
                                  .line = definition->source->line,
                                  .file = definition->source->file,
                                  .name = definition->name};
    }
    return BWKB_OK;
}

/* The shipped examples are read only when they are run, which keeps opening quick. */
static int32_t check_example_syntax(struct compiler *compiler, int32_t index)
{
    const struct rule *rule = &compiler->rules->at[index];
    for (int32_t i = 0; !rule->about.shipped && i < rule->about.example_count; i++) {
        struct example example;
        int32_t status =
            example_read(&example, compiler->facts, compiler->rules, index, i, compiler->error);
        example_free(&example);
        TRY(status);
    }
    return BWKB_OK;
}

/* A user's plan outranks the shipped ones, as it was written to say more than they do. */
static bool outranks_in_slot(const bwkb_rule *a, const bwkb_rule *b)
{
    return a->shipped != b->shipped ? b->shipped : a->priority > b->priority;
}

static int32_t list_slot(struct compiler *compiler, int32_t slot)
{
    const struct rule *rules = compiler->rules->at;
    int32_t *plans = NULL;
    int32_t count = 0;
    COMPILER_NEW(compiler, plans, compiler->rules->count + 1);
    for (int32_t i = 0; i < compiler->rules->count; i++) {
        if (rules[i].slot != slot)
            continue;
        int32_t at = count++;
        for (; at > 0 && outranks_in_slot(&rules[i].about, &rules[plans[at - 1]].about); at--)
            plans[at] = plans[at - 1];
        plans[at] = i;
    }
    compiler->rules->slots[slot] = (struct item_list){plans, count};
    return BWKB_OK;
}

static int32_t run_compiler(struct compiler *compiler, const struct rulebook *book)
{
    for (int32_t i = 0; i < book->files.count; i++)
        TRY(add_definitions(compiler, &book->files.at[i]));
    TRY(number_rules(compiler));
    /* A test of a slot reads all of its plans, so plans come first in the order of judging. */
    for (int32_t i = 0; i < compiler->definitions.count; i++) {
        if (compiler->definitions.at[i].kind == BWKB_PLAN)
            TRY(compile_definition(compiler, &compiler->definitions.at[i]));
    }
    for (int32_t i = 0; i < compiler->definitions.count; i++)
        TRY(compile_definition(compiler, &compiler->definitions.at[i]));
    for (int32_t slot = 0; slot < SLOT_COUNT; slot++)
        TRY(list_slot(compiler, slot));
    for (int32_t i = 0; i < compiler->rules->count; i++)
        TRY(check_example_syntax(compiler, i));
    return BWKB_OK;
}

int32_t compile_rules(struct compiled_rules *rules, const struct rulebook *book,
                      struct error *error)
{
    struct compiler compiler = {.facts = book->facts, .rules = rules, .error = error};
    int32_t status = run_compiler(&compiler, book);
    free(compiler.definitions.at);
    return status;
}

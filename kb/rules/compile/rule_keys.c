/* Compiles the keys of a plan, a tactic or a named condition. */
#include "rules/compile/compile.h"

enum { RULE_DEFAULT_PRIORITY = 50 };

#define RULE_KEYS                                                                                  \
    "name", "about", "false_alarms", "enabled", "enemy_race", "self_race", "when", "examples"

static int32_t check_rule_keys(const struct rule *rule, struct error *error)
{
    static const char *const condition[] = {RULE_KEYS, NULL};
    static const char *const plan[] = {RULE_KEYS, "priority", "label", "latch",
                                       "slot",    "until",    NULL};
    static const char *const tactic[] = {
        RULE_KEYS, "priority", "reason", "get",    "count", "ready_by", "learn", "use", "targets",
        "aim",     "action",   "where",  "cancel", "hold",  "until",    "rest",  NULL};
    int32_t kind = rule->about.kind;
    return node_check_keys(rule->source,
                           kind == BWKB_PLAN     ? plan
                           : kind == BWKB_TACTIC ? tactic
                                                 : condition,
                           error);
}

static int32_t compile_condition(const struct clause **out, struct compiler *compiler,
                                 const struct node *node)
{
    struct clause *clause = NULL;
    if (!node)
        return BWKB_OK;
    COMPILER_NEW(compiler, clause, 1);
    *out = clause;
    return compile_clause(clause, compiler, node);
}

static int32_t compile_cancel(struct tactic *tactic, struct compiler *compiler,
                              const struct node *node)
{
    static const struct form forms[] = {{{"unit", "refund", NULL}, BWKB_UNIT, 0},
                                        {{"tech", "refund", NULL}, BWKB_TECH, 0},
                                        {{"upgrade", "refund", NULL}, BWKB_UPGRADE, 0}};
    const struct form *form = NULL;
    if (!node)
        return BWKB_OK;
    if (tactic->get.items.count)
        return NODE_FAIL(compiler->error, node, "a tactic has \"get\" or \"cancel\", not both");
    TRY(compile_form(&form, compiler, node, forms, COUNT_OF(forms)));
    tactic->cancel_kind = form->kind;
    tactic->refund = 1;
    TRY(node_text(&tactic->cancel_value, node_get(node, form->keys[0]), compiler->error));
    TRY(node_share(&tactic->refund, node_get(node, "refund"), compiler->error));
    return compiler_reads(compiler, READS_VALUES, node);
}

static int32_t compile_deadline(struct tactic *tactic, struct compiler *compiler,
                                const struct node *source)
{
    static const char *const lessons[] = {"timing", NULL};
    const struct node *ready_by = node_get(source, "ready_by");
    const struct node *learn = node_get(source, "learn");
    int32_t lesson = 0;
    TRY(node_word(&lesson, learn, lessons, compiler->error));
    tactic->learns_timing = learn != NULL;
    return ready_by ? compile_moment(&tactic->ready_by, compiler, ready_by) : BWKB_OK;
}

static int32_t compile_count(struct tactic *tactic, struct compiler *compiler,
                             const struct node *node)
{
    static const char *const keys[] = {"for_every", "of", "min", "max", NULL};
    struct error *error = compiler->error;
    const struct node *amount = NULL;
    if (!node || node->kind != NODE_MAP)
        return node_int(&tactic->count, node, 1, RULES_MAX_COUNT, error);
    tactic->count_for_every = 1;
    tactic->max_count = RULES_MAX_COUNT;
    TRY(node_check_keys(node, keys, error));
    TRY(node_require(&amount, node, "of", error));
    TRY(node_real(&tactic->count_for_every, node_get(node, "for_every"), error));
    if (!(tactic->count_for_every > 0))
        return NODE_FAIL(error, node_get(node, "for_every"), "expected a number above 0");
    TRY(node_int(&tactic->count, node_get(node, "min"), 1, RULES_MAX_COUNT, error));
    TRY(node_int(&tactic->max_count, node_get(node, "max"), tactic->count, RULES_MAX_COUNT, error));
    return compile_operand(&tactic->count_of, compiler, amount, 0);
}

static int32_t compile_tactic(struct rule *rule, struct compiler *compiler)
{
    enum { ANY_PURCHASE = BWKB_UNIT | BWKB_TECH | BWKB_UPGRADE };
    const struct node *source = rule->source;
    struct error *error = compiler->error;
    struct tactic *tactic = &rule->tactic;
    *tactic = (struct tactic){.reason = *rule->about.about ? rule->about.about : rule->about.name,
                              .action = "",
                              .where = "",
                              .aim = "",
                              .count = 1};
    TRY(node_text(&tactic->reason, node_get(source, "reason"), error));
    TRY(node_text(&tactic->action, node_get(source, "action"), error));
    TRY(node_text(&tactic->where, node_get(source, "where"), error));
    TRY(node_text(&tactic->aim, node_get(source, "aim"), error));
    TRY(compile_count(tactic, compiler, node_get(source, "count")));
    TRY(facts_node_frame(&tactic->hold, compiler->facts, node_get(source, "hold"), error));
    TRY(facts_node_frame(&tactic->rest, compiler->facts, node_get(source, "rest"), error));
    TRY(compile_things(&tactic->get, compiler, ANY_PURCHASE, node_get(source, "get")));
    TRY(compile_things(&tactic->use, compiler, ANY_PURCHASE, node_get(source, "use")));
    TRY(compile_things(&tactic->targets, compiler, BWKB_UNIT, node_get(source, "targets")));
    TRY(compile_check_race(&tactic->get, compiler, true, node_get(source, "get")));
    TRY(compile_check_race(&tactic->use, compiler, true, node_get(source, "use")));
    TRY(compile_condition(&tactic->until, compiler, node_get(source, "until")));
    TRY(compile_cancel(tactic, compiler, node_get(source, "cancel")));
    TRY(compile_deadline(tactic, compiler, source));
    if (tactic->get.items.count || tactic->use.items.count || tactic->learns_timing)
        rule->reads |= READS_OWN;
    if (tactic->learns_timing)
        rule->reads |= READS_ENEMY;
    return BWKB_OK;
}

static int32_t compile_slot(struct rule *rule, struct compiler *compiler)
{
    static const char *const slots[] = {[BWKB_SLOT_OPENER] = "opener",
                                        [BWKB_SLOT_TECH] = "tech",
                                        [BWKB_SLOT_CURRENT] = "current",
                                        [SLOT_COUNT] = "none",
                                        NULL};
    const struct node *until = node_get(rule->source, "until");
    int32_t slot = SLOT_COUNT;
    TRY(node_word(&slot, compiler->open[compiler->open_count - 1]->slot, slots, compiler->error));
    if (slot != SLOT_COUNT) {
        rule->slot = slot;
        rule->about.slot = slots[slot];
    }
    if (until && slot != BWKB_SLOT_CURRENT)
        return NODE_FAIL(compiler->error, until, "only a plan with \"slot: current\" can end");
    return compile_condition(&rule->until, compiler, until);
}

int32_t compile_rule(struct rule *rule, struct compiler *compiler)
{
    const struct node *source = rule->source;
    struct error *error = compiler->error;
    bwkb_rule *about = &rule->about;
    about->about = about->false_alarms = about->slot = "";
    rule->slot = NONE;
    about->label = about->name;
    about->priority = RULE_DEFAULT_PRIORITY;
    about->example_count = node_length(node_get(source, "examples"));
    rule->latches = about->kind == BWKB_PLAN;
    TRY(check_rule_keys(rule, error));
    TRY(node_text(&about->about, node_get(source, "about"), error));
    TRY(node_text(&about->false_alarms, node_get(source, "false_alarms"), error));
    TRY(node_text(&about->label, node_get(source, "label"), error));
    TRY(node_int(&about->priority, node_get(source, "priority"), 0, 100, error));
    TRY(node_bool(&rule->latches, node_get(source, "latch"), error));
    TRY(node_races(&about->enemy_races, compiler->facts, node_get(source, "enemy_race"), error));
    TRY(node_races(&about->self_races, compiler->facts, node_get(source, "self_race"), error));
    const struct node *when = node_get(source, "when");
    if (about->kind == BWKB_PLAN)
        TRY(compile_slot(rule, compiler));
    if (about->kind == BWKB_TACTIC)
        TRY(compile_tactic(rule, compiler));
    else
        TRY(node_require(&when, source, "when", error));
    return compile_condition(&rule->when, compiler, when);
}

/* Compiles conditions. */
#include "rules/compile/compile.h"

#include "base/text.h"
#include "bwkb/threat.h"
#include "facts/distance.h"

#define EVENT_KEYS "count", "in", "within", "by", "before", "after", NULL
#define COMPARISON_KEYS "at_least", "at_most", "more_than", "less_than", "exactly", NULL

static const struct form clause_forms[] = {
    {{"all", NULL}, CLAUSE_ALL, 0},
    {{"any", NULL}, CLAUSE_ANY, 0},
    {{"not", NULL}, CLAUSE_NOT, 0},
    {{"unless", NULL}, CLAUSE_UNLESS, 0},
    {{"apparently", NULL}, CLAUSE_APPARENTLY, 0},
    {{"possibly", NULL}, CLAUSE_POSSIBLY, 0},
    {{"plan", NULL}, CLAUSE_RULE, RULE_TESTABLE},
    {{"condition", NULL}, CLAUSE_RULE, RULE_TESTABLE},
    {{"advised", NULL}, CLAUSE_RULE, BWKB_TACTIC},
    {{"seen", EVENT_KEYS}, CLAUSE_TIMED, VERB_SEEN},
    {{"started", "no_others", "min_supply", "max_supply", EVENT_KEYS}, CLAUSE_TIMED, VERB_STARTED},
    {{"done", "no_others", EVENT_KEYS}, CLAUSE_TIMED, VERB_DONE},
    {{"arrives", "count", "by", "before", "after", NULL}, CLAUSE_TIMED, VERB_ARRIVES},
    {{"time", "by", "before", "after", NULL}, CLAUSE_TIMED, NONE},
    {{"absent", "in", "at", NULL}, CLAUSE_ABSENT, 0},
    {{"has", "count", "in", "within", "state", COMPARISON_KEYS}, CLAUSE_AMOUNT, QUANTITY_HAS},
    {{"own", "count", "under_way", COMPARISON_KEYS}, CLAUSE_AMOUNT, QUANTITY_OWN},
    {{"value", "default", COMPARISON_KEYS}, CLAUSE_AMOUNT, QUANTITY_VALUE},
    {{"killed", COMPARISON_KEYS}, CLAUSE_AMOUNT, QUANTITY_KILLED},
    {{"lost", COMPARISON_KEYS}, CLAUSE_AMOUNT, QUANTITY_LOST},
    {{"estimate", COMPARISON_KEYS}, CLAUSE_AMOUNT, QUANTITY_ESTIMATE},
    {{"our", COMPARISON_KEYS}, CLAUSE_AMOUNT, QUANTITY_OUR},
    {{"enemy", COMPARISON_KEYS}, CLAUSE_AMOUNT, QUANTITY_ENEMY},
    {{"threat", "in", "margin", COMPARISON_KEYS}, CLAUSE_AMOUNT, QUANTITY_THREAT},
    {{"base", "in", COMPARISON_KEYS}, CLAUSE_AMOUNT, QUANTITY_BASE},
    {{"likely", "default", COMPARISON_KEYS}, CLAUSE_AMOUNT, QUANTITY_LIKELY},
    {{"playing", COMPARISON_KEYS}, CLAUSE_AMOUNT, QUANTITY_PLAYING},
    {{"usually", "by", "before", "share", "default", NULL}, CLAUSE_USUALLY, 0},
    {{"used", "last", NULL}, CLAUSE_USED, 0},
    {{"walled", "against", NULL}, CLAUSE_WALLED, 0},
    {{"enemy_race", NULL}, CLAUSE_ENEMY_RACE, 0},
    {{"self_race", NULL}, CLAUSE_SELF_RACE, 0},
    {{"opening", NULL}, CLAUSE_OPENING, 0},
    {{"map", NULL}, CLAUSE_MAP, 0},
    {{"opponent", NULL}, CLAUSE_OPPONENT, 0},
};

static const struct form operand_forms[] = {
    {{"has", "in", "within", "state", "times", NULL}, 0, QUANTITY_HAS},
    {{"own", "under_way", "times", NULL}, 0, QUANTITY_OWN},
    {{"value", "default", "times", NULL}, 0, QUANTITY_VALUE},
    {{"killed", "times", NULL}, 0, QUANTITY_KILLED},
    {{"lost", "times", NULL}, 0, QUANTITY_LOST},
    {{"estimate", "times", NULL}, 0, QUANTITY_ESTIMATE},
    {{"our", "times", NULL}, 0, QUANTITY_OUR},
    {{"enemy", "times", NULL}, 0, QUANTITY_ENEMY},
    {{"threat", "in", "margin", "times", NULL}, 0, QUANTITY_THREAT},
    {{"base", "in", "times", NULL}, 0, QUANTITY_BASE},
    {{"likely", "default", "times", NULL}, 0, QUANTITY_LIKELY},
};

struct limit_key {
    const char *key;
    bool reversed, strict;
};

const char *const *enemy_measure_names(void)
{
    static const char *const names[] = {"army_value",      "army_supply",       "lost_value",
                                        "bases",           "mined_out_bases",   "minerals_mined",
                                        "gas_mined",       "minerals_spent",    "gas_spent",
                                        "minerals_hidden", "gas_hidden",        "estimated_supply",
                                        "estimated_value", "estimated_workers", NULL};
    return names;
}

static int32_t compile_at_bases(struct quantity *quantity, struct compiler *compiler,
                                const struct node *head, const struct node *map)
{
    static const char *const layers[] = {[BWKB_LAYER_GROUND] = "ground",
                                         [BWKB_LAYER_AIR] = "air",
                                         [BWKB_LAYER_DETECTION] = "detection",
                                         NULL};
    static const char *const measures[] = {[BASE_UNSCOUTED_SECONDS] = "unscouted_seconds",
                                           [BASE_EXPANSION_CHANCE] = "expansion_chance",
                                           [BASE_MINERALS] = "minerals",
                                           [BASE_GAS] = "gas",
                                           NULL};
    bool is_threat = quantity->kind == QUANTITY_THREAT;
    TRY(node_word(&quantity->measure, head, is_threat ? layers : measures, compiler->error));
    TRY(compile_subject(&quantity->subject, compiler, NULL, map));
    TRY(node_int(&quantity->margin, node_get(map, "margin"), 0, BWKB_MAX_MARGIN / TILE_PIXELS,
                 compiler->error));
    quantity->margin *= TILE_PIXELS;
    if (quantity->subject.places >> (PLACE_EXPANSION + 1))
        return NODE_FAIL(compiler->error, map, "this is measured at bases, such as our_natural");
    if (!quantity->subject.places)
        quantity->subject.places = 1U << (is_threat ? PLACE_OUR_BASES : PLACE_EXPANSION);
    return compiler_reads(compiler, READS_LIVE | READS_ENEMY, head);
}

static int32_t require_brood_war(struct compiler *compiler, const struct node *head,
                                 const char *what)
{
    if (facts_require_brood_war(compiler->facts, what, compiler->error) != BWKB_OK)
        return NODE_FAIL(compiler->error, head, "%s", compiler->error->message);
    return BWKB_OK;
}

static bool has_a_slot(const struct definition *plan)
{
    return plan->slot && !text_same_name(plan->slot->text, "none");
}

static int32_t compile_quantity(const struct quantity **out, struct compiler *compiler,
                                const struct form *form, const struct node *map)
{
    static const char *const our_measures[] = {"army_value", "army_supply", "workers", "lost_value",
                                               NULL};
    struct error *error = compiler->error;
    const struct node *head = node_get(map, form->keys[0]);
    const struct node *times = node_get(map, "times");
    struct definition *plan = NULL;
    struct quantity *quantity = NULL;
    COMPILER_NEW(compiler, quantity, 1);
    *out = quantity;
    *quantity = (struct quantity){.kind = (enum quantity_kind)form->detail,
                                  .has_number = node_get(map, "default") != NULL,
                                  .times = 1};
    TRY(node_real(&quantity->number, node_get(map, "default"), error));
    TRY(node_real(&quantity->times, times, error));
    if (times && quantity->times <= 0)
        return NODE_FAIL(error, times, "expected a number above 0");
    if (quantity->kind == QUANTITY_THREAT || quantity->kind == QUANTITY_ESTIMATE)
        TRY(require_brood_war(compiler, head, "threats and army estimates"));
    switch (quantity->kind) {
    case QUANTITY_HAS:
        TRY(compile_subject(&quantity->subject, compiler, head, map));
        TRY(node_states(&quantity->subject.states, node_get(map, "state"), error));
        return compiler_reads(compiler, READS_ENEMY, head);
    case QUANTITY_OWN:
        TRY(compile_subject(&quantity->subject, compiler, head, map));
        TRY(node_bool(&quantity->under_way, node_get(map, "under_way"), error));
        return compiler_reads(compiler, READS_OWN, head);
    case QUANTITY_KILLED:
    case QUANTITY_LOST:
    case QUANTITY_ESTIMATE:
        TRY(compile_things(&quantity->subject.things, compiler, BWKB_UNIT, head));
        return compiler_reads(compiler,
                              (quantity->kind == QUANTITY_LOST ? READS_OWN : READS_ENEMY) |
                                  (quantity_is_live(quantity) ? READS_LIVE : 0),
                              head);
    case QUANTITY_OUR:
        TRY(node_word(&quantity->measure, head, our_measures, error));
        return compiler_reads(compiler, READS_OWN, head);
    case QUANTITY_VALUE:
        TRY(node_text(&quantity->name, head, error));
        return compiler_reads(compiler, READS_VALUES, head);
    case QUANTITY_ENEMY:
        TRY(node_word(&quantity->measure, head, enemy_measure_names(), error));
        if (quantity->measure > MEASURE_BASES)
            TRY(require_brood_war(compiler, head, "a model of mining"));
        return compiler_reads(compiler, READS_ENEMY | (quantity_is_live(quantity) ? READS_LIVE : 0),
                              head);
    case QUANTITY_LIKELY:
    case QUANTITY_PLAYING:
        TRY(compiler_require(&plan, compiler, RULE_TESTABLE, head));
        if (quantity->kind == QUANTITY_PLAYING && plan->enabled && !has_a_slot(plan))
            return NODE_FAIL(error, head, "\"%s\" has no slot; test it by its name alone",
                             plan->name);
        quantity->name = plan->name;
        quantity->rule = plan->rule;
        return compiler_reads(compiler, READS_LIVE | READS_ENEMY | READS_RULES, head);
    default:
        return compile_at_bases(quantity, compiler, head, map);
    }
}

int32_t compile_operand(const struct quantity **out, struct compiler *compiler,
                        const struct node *node, double number)
{
    if (node && node->kind == NODE_MAP) {
        const struct form *form = NULL;
        TRY(compile_form(&form, compiler, node, operand_forms, COUNT_OF(operand_forms)));
        return compile_quantity(out, compiler, form, node);
    }
    struct quantity *quantity = NULL;
    COMPILER_NEW(compiler, quantity, 1);
    *out = quantity;
    *quantity = (struct quantity){.has_number = true, .number = number, .times = 1};
    return node_real(&quantity->number, node, compiler->error);
}

static int32_t compile_amount(struct clause *clause, struct compiler *compiler,
                              const struct form *form)
{
    static const struct limit_key keys[] = {{"count", true, false},     {"at_least", true, false},
                                            {"at_most", false, false},  {"more_than", true, true},
                                            {"less_than", false, true}, {"exactly", false, false},
                                            {"exactly", true, false}};
    struct limit *limits = NULL;
    COMPILER_NEW(compiler, limits, clause->source->count + 1);
    clause->limits = limits;
    TRY(compile_quantity(&clause->quantity, compiler, form, clause->source));
    for (int32_t i = 0; i < COUNT_OF(keys); i++) {
        const struct node *operand = node_get(clause->source, keys[i].key);
        if (!operand)
            continue;
        struct limit *limit = &limits[clause->limit_count++];
        *limit = (struct limit){.reversed = keys[i].reversed, .strict = keys[i].strict};
        TRY(compile_operand(&limit->quantity, compiler, operand, 0));
    }
    if (clause->limit_count)
        return BWKB_OK;
    limits[clause->limit_count++] = (struct limit){.reversed = true, .strict = true};
    return compile_operand(&limits->quantity, compiler, NULL,
                           form->detail == QUANTITY_LIKELY ? 0.5 : 0);
}

static int32_t compile_time_limits(struct clause *clause, struct compiler *compiler)
{
    static const struct limit_key keys[] = {
        {"by", false, false}, {"at", false, false}, {"before", false, true}, {"after", true, true}};
    struct limit *limits = NULL;
    COMPILER_NEW(compiler, limits, clause->source->count);
    clause->limits = limits;
    for (int32_t i = 0; i < COUNT_OF(keys); i++) {
        const struct node *moment = node_get(clause->source, keys[i].key);
        if (!moment)
            continue;
        struct limit *limit = &limits[clause->limit_count++];
        *limit = (struct limit){.reversed = keys[i].reversed, .strict = keys[i].strict};
        if (clause->kind == CLAUSE_USUALLY)
            TRY(compile_topic(&limit->moment, compiler, moment));
        else
            TRY(compile_moment(&limit->moment, compiler, moment));
    }
    return BWKB_OK;
}

static int32_t compile_timed(struct clause *clause, struct compiler *compiler, int32_t verb,
                             const struct node *head)
{
    struct moment *moment = NULL;
    TRY(compile_time_limits(clause, compiler));
    TRY(node_int(&clause->min_supply, node_get(clause->source, "min_supply"), 1, RULES_MAX_COUNT,
                 compiler->error));
    TRY(node_int(&clause->max_supply, node_get(clause->source, "max_supply"),
                 max32(clause->min_supply, 1), RULES_MAX_COUNT, compiler->error));
    if (verb == NONE && !clause->limit_count)
        return NODE_FAIL(compiler->error, head,
                         "\"time\" needs by, before or after, as in {time: now, after: \"3:00\"}");
    if (verb == NONE)
        return compile_moment(&clause->moment, compiler, head);
    COMPILER_NEW(compiler, moment, 1);
    clause->moment = moment;
    return compile_event(moment, compiler, (enum verb)verb, head, clause->source);
}

static int32_t compile_absent(struct clause *clause, struct compiler *compiler,
                              const struct node *head)
{
    TRY(compile_timed(clause, compiler, VERB_STARTED, head));
    if (clause->moment->subject.places >> (PLACE_EXPANSION + 1))
        return NODE_FAIL(compiler->error, node_get(clause->source, "in"),
                         "only a base can be seen to be empty; for elsewhere use \"unless\"");
    return BWKB_OK;
}

static int32_t compile_usually(struct clause *clause, struct compiler *compiler,
                               const struct node *head)
{
    const struct node *fallback = NULL;
    bool holds = false;
    TRY(compile_topic(&clause->moment, compiler, head));
    if (clause->moment->kind == MOMENT_FIXED)
        return NODE_FAIL(compiler->error, head, "expected a type or a rule, not a time");
    TRY(compile_time_limits(clause, compiler));
    if (clause->limit_count > 1)
        return NODE_FAIL(compiler->error, clause->source, "give \"by\" or \"before\", not both");
    TRY(node_require(&fallback, clause->source, "default", compiler->error));
    TRY(node_bool(&holds, fallback, compiler->error));
    clause->fallback = holds ? GUESSED_YES : GUESSED_NO;
    clause->share = 0.5;
    return node_share(&clause->share, node_get(clause->source, "share"), compiler->error);
}

static int32_t compile_parts(struct clause *clause, struct compiler *compiler,
                             const struct node *list)
{
    struct clause *parts = NULL;
    clause->part_count = node_length(list);
    if (clause->part_count == 0)
        return NODE_FAIL(compiler->error, list, "the list of conditions is empty");
    COMPILER_NEW(compiler, parts, clause->part_count);
    clause->parts = parts;
    for (int32_t i = 0; i < clause->part_count; i++)
        TRY(compile_clause(&parts[i], compiler, node_at(list, i)));
    return BWKB_OK;
}

static int32_t compile_reference(struct clause *clause, struct compiler *compiler, int32_t kinds,
                                 const struct node *name)
{
    struct definition *definition = NULL;
    TRY(compiler_require(&definition, compiler, kinds, name));
    clause->rule = definition->rule;
    if (clause->kind == CLAUSE_RULE)
        return compiler_depend(compiler, definition, name);
    clause->frames = BWKB_MAX_FRAME;
    TRY(facts_node_frame(&clause->frames, compiler->facts, node_get(clause->source, "last"),
                         compiler->error));
    return compiler_reads(compiler, READS_VALUES, name);
}

static int32_t compile_names(struct clause *clause, struct compiler *compiler,
                             const struct node *names)
{
    clause->names = names;
    for (int32_t i = 0; i < node_length(names); i++) {
        const char *name = NULL;
        TRY(node_text(&name, node_at(names, i), compiler->error));
    }
    return BWKB_OK;
}

int32_t compile_clause(struct clause *clause, struct compiler *compiler, const struct node *node)
{
    TRY(compiler_count_term(compiler, node));
    *clause =
        (struct clause){.kind = node->kind == NODE_LIST ? CLAUSE_ALL : CLAUSE_RULE, .source = node};
    if (node->kind == NODE_LIST)
        return compile_parts(clause, compiler, node);
    if (node->kind == NODE_TEXT)
        return compile_reference(clause, compiler, RULE_TESTABLE, node);
    const struct form *form = NULL;
    TRY(compile_form(&form, compiler, node, clause_forms, COUNT_OF(clause_forms)));
    const struct node *head = node_get(node, form->keys[0]);
    clause->kind = (enum clause_kind)form->kind;
    switch (clause->kind) {
    case CLAUSE_RULE:
        return compile_reference(clause, compiler, form->detail, head);
    case CLAUSE_USED:
        return compile_reference(clause, compiler, BWKB_TACTIC, head);
    case CLAUSE_TIMED:
        return compile_timed(clause, compiler, form->detail, head);
    case CLAUSE_ABSENT:
        return compile_absent(clause, compiler, head);
    case CLAUSE_AMOUNT:
        return compile_amount(clause, compiler, form);
    case CLAUSE_USUALLY:
        return compile_usually(clause, compiler, head);
    case CLAUSE_WALLED:
        TRY(require_brood_war(compiler, head, "walls"));
        TRY(node_wall(&clause->place, &clause->item, compiler->facts, head, node, compiler->error));
        return compiler_reads(compiler, READS_ENEMY, head);
    case CLAUSE_ENEMY_RACE:
    case CLAUSE_SELF_RACE:
        return node_races(&clause->races, compiler->facts, head, compiler->error);
    case CLAUSE_OPENING:
        TRY(compile_names(clause, compiler, head));
        return compiler_reads(compiler, READS_VALUES, head);
    case CLAUSE_MAP:
    case CLAUSE_OPPONENT:
        return compile_names(clause, compiler, head);
    default:
        return compile_parts(clause, compiler, head);
    }
}

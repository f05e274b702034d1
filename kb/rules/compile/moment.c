/* Compiles times: fixed ones, those of events, and those from past games. */
#include "rules/compile/compile.h"

#include "base/text.h"

#define MOMENT_SHIFT_KEYS "plus", "minus", "travel", "to", NULL
#define MOMENT_EVENT_KEYS "count", "in", "within", MOMENT_SHIFT_KEYS

static const struct form moment_forms[] = {
    {{"seen", MOMENT_EVENT_KEYS}, MOMENT_EVENT, VERB_SEEN},
    {{"started", MOMENT_EVENT_KEYS}, MOMENT_EVENT, VERB_STARTED},
    {{"done", MOMENT_EVENT_KEYS}, MOMENT_EVENT, VERB_DONE},
    {{"arrives", "count", MOMENT_SHIFT_KEYS}, MOMENT_EVENT, VERB_ARRIVES},
    {{"time", MOMENT_SHIFT_KEYS}, MOMENT_FIRST, 0},
    {{"first", MOMENT_SHIFT_KEYS}, MOMENT_FIRST, 0},
    {{"last", MOMENT_SHIFT_KEYS}, MOMENT_LAST, 0},
    {{"earliest", MOMENT_SHIFT_KEYS}, MOMENT_EARLIEST, 0},
    {{"usual", "quantile", "default", MOMENT_SHIFT_KEYS}, MOMENT_USUAL, 0},
};

static int32_t read_moment(struct moment *moment, struct compiler *compiler,
                           const struct node *node);

int32_t compile_event(struct moment *moment, struct compiler *compiler, enum verb verb,
                      const struct node *things, const struct node *map)
{
    moment->kind = MOMENT_EVENT;
    moment->verb = verb;
    TRY(compile_subject(&moment->subject, compiler, things, map));
    if (moment->subject.places && verb != VERB_SEEN && !moment->subject.things.buildings)
        return NODE_FAIL(
            compiler->error, things,
            "only buildings are started in a place; for units use \"seen\" or \"has\"");
    if (verb == VERB_ARRIVES)
        compiler_tracks(compiler, &moment->subject.things);
    return compiler_reads(compiler, READS_ENEMY, things);
}

static int32_t read_moment_parts(struct moment *moment, struct compiler *compiler,
                                 const struct node *list)
{
    struct moment *parts = NULL;
    moment->part_count = node_length(list);
    if (moment->part_count == 0)
        return NODE_FAIL(compiler->error, list, "the list of times is empty");
    COMPILER_NEW(compiler, parts, moment->part_count);
    moment->parts = parts;
    for (int32_t i = 0; i < moment->part_count; i++)
        TRY(read_moment(&parts[i], compiler, node_at(list, i)));
    return BWKB_OK;
}

/* A rule's time follows from those of the rules that it refers to. */
static void mark_as_moment(struct rule *rules, const struct clause *clause)
{
    for (int32_t i = 0; i < clause->part_count; i++)
        mark_as_moment(rules, &clause->parts[i]);
    if (clause->kind != CLAUSE_RULE || clause->rule == NONE || rules[clause->rule].is_moment)
        return;
    rules[clause->rule].is_moment = true;
    if (rules[clause->rule].when)
        mark_as_moment(rules, rules[clause->rule].when);
}

/* A word is a time, or else a rule, or else the start of a type. */
static int32_t read_moment_word(struct moment *moment, struct compiler *compiler,
                                const struct node *node, bool of_this_game)
{
    struct definition *definition = compiler_find_exactly(compiler, RULE_TESTABLE, node->text);
    if (definition) {
        moment->kind = MOMENT_RULE;
        moment->rule = definition->rule;
        if (definition->rule == NONE || !of_this_game)
            return BWKB_OK;
        TRY(compiler_depend(compiler, definition, node));
        mark_as_moment(compiler->rules->at,
                       &(struct clause){.kind = CLAUSE_RULE, .rule = moment->rule});
        return BWKB_OK;
    }
    if ((node->text[0] >= '0' && node->text[0] <= '9') || node->text[0] == '-')
        return facts_node_frame(&moment->plus, compiler->facts, node, compiler->error);
    bool is_now = text_same_name(node->text, "now");
    if (is_now || text_same_name(node->text, "never")) {
        moment->kind = is_now ? MOMENT_NOW : MOMENT_NEVER;
        return BWKB_OK;
    }
    return compile_event(moment, compiler, VERB_STARTED, node, NULL);
}

static int32_t read_usual(struct moment *moment, struct compiler *compiler, const struct node *head,
                          const struct node *map)
{
    const struct node *fallback = NULL;
    TRY(compile_topic(&moment->parts, compiler, head));
    if (moment->parts->kind == MOMENT_FIXED)
        return NODE_FAIL(compiler->error, head, "expected a type or a rule, not a time");
    moment->quantile = 0.5;
    TRY(node_share(&moment->quantile, node_get(map, "quantile"), compiler->error));
    TRY(node_require(&fallback, map, "default", compiler->error));
    return compile_moment(&moment->fallback, compiler, fallback);
}

/* The earliest that a bare type can be is that of its arrival. */
static int32_t read_earliest(struct moment *moment, struct compiler *compiler,
                             const struct node *head)
{
    struct moment *part = NULL;
    COMPILER_NEW(compiler, part, 1);
    moment->parts = part;
    moment->part_count = 1;
    if (head->kind == NODE_MAP)
        return read_moment(part, compiler, head);
    return compile_event(part, compiler, VERB_ARRIVES, head, NULL);
}

static int32_t read_travel(struct moment *moment, struct compiler *compiler, const struct node *map)
{
    static const char *const goals[] = {
        [PLACE_OUR_MAIN] = "our_main", [PLACE_OUR_NATURAL] = "our_natural", NULL};
    const struct node *travel = node_get(map, "travel");
    int32_t goal = PLACE_OUR_MAIN;
    TRY(node_word(&goal, node_get(map, "to"), goals, compiler->error));
    moment->goal = (enum place)goal;
    if (!travel && node_get(map, "to"))
        return NODE_FAIL(compiler->error, map, "\"to\" goes with \"travel\", which is missing");
    if (!travel)
        return BWKB_OK;
    TRY(compile_things(&moment->travellers, compiler, BWKB_UNIT, travel));
    for (int32_t i = 0; i < moment->travellers.items.count; i++) {
        const struct item *type = &compiler->facts->items[moment->travellers.items.at[i]];
        if (type->unit.speed <= 0 || item_is(type, TRAIT_BUILDING))
            return NODE_FAIL(compiler->error, travel, "%s does not travel", type->name);
    }
    return compiler_reads(compiler, READS_ENEMY, travel);
}

static int32_t read_moment(struct moment *moment, struct compiler *compiler,
                           const struct node *node)
{
    TRY(compiler_count_term(compiler, node));
    if (node->kind == NODE_TEXT)
        return read_moment_word(moment, compiler, node, true);
    moment->kind = MOMENT_FIRST;
    if (node->kind == NODE_LIST)
        return read_moment_parts(moment, compiler, node);
    const struct form *form = NULL;
    int32_t minus = 0;
    TRY(compile_form(&form, compiler, node, moment_forms, COUNT_OF(moment_forms)));
    TRY(facts_node_frame(&moment->plus, compiler->facts, node_get(node, "plus"), compiler->error));
    TRY(facts_node_frame(&minus, compiler->facts, node_get(node, "minus"), compiler->error));
    moment->plus -= minus;
    TRY(read_travel(moment, compiler, node));
    moment->kind = (enum moment_kind)form->kind;
    const struct node *head = node_get(node, form->keys[0]);
    switch (moment->kind) {
    case MOMENT_EVENT:
        return compile_event(moment, compiler, (enum verb)form->detail, head, node);
    case MOMENT_USUAL:
        return read_usual(moment, compiler, head, node);
    case MOMENT_EARLIEST:
        return read_earliest(moment, compiler, head);
    default:
        return read_moment_parts(moment, compiler, head);
    }
}

int32_t compile_moment(const struct moment **out, struct compiler *compiler,
                       const struct node *node)
{
    struct moment *moment = NULL;
    COMPILER_NEW(compiler, moment, 1);
    *out = moment;
    return read_moment(moment, compiler, node);
}

int32_t compile_topic(const struct moment **out, struct compiler *compiler, const struct node *node)
{
    struct moment *topic = NULL;
    COMPILER_NEW(compiler, topic, 1);
    *out = topic;
    if (node->kind == NODE_TEXT)
        TRY(read_moment_word(topic, compiler, node, false));
    else
        TRY(read_moment(topic, compiler, node));
    bool is_one_start = topic->kind == MOMENT_EVENT && topic->verb == VERB_STARTED &&
                        topic->subject.things.items.count == 1 && !topic->subject.places &&
                        !topic->plus && !topic->travellers.items.count;
    if (is_one_start || topic->kind == MOMENT_RULE || topic->kind == MOMENT_FIXED)
        return BWKB_OK;
    return NODE_FAIL(compiler->error, node,
                     "past games can be asked about one type, {started: TYPE, count: N} or a rule; "
                     "give anything else a name under \"conditions\"");
}

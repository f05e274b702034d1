#include "rules/compile/example.h"

#include <stdlib.h>

#include "rules/compile/compile.h"

enum { EXAMPLE_MAP_TILES = 128 };

static const char *const example_keys[] = {
    EXAMPLE_TIMELINES, "about", "at",  "expect",   "settled",
    "start_at",        "get",   "use", "history",  "likely",
    "enemy",           "cost",  "map", "opponent", "enemy_race",
    "self_race",       "walls", NULL};

/* A race that the example does not state is that of its units, or else the rule's first. */
static int32_t read_example_race(int32_t *race, const struct facts *facts,
                                 const struct node *stated, uint32_t of_rule, struct error *error)
{
    uint32_t races = 0;
    TRY(node_races(&races, facts, stated, error));
    if (!races && *race != NONE)
        return BWKB_OK;
    races = races ? races : of_rule;
    for (*race = 0; *race < BWKB_UNKNOWN_RACE && !(races >> *race & 1U);)
        ++*race;
    return BWKB_OK;
}

static int32_t read_expectations(struct example *example, const struct facts *facts,
                                 struct error *error)
{
    static const char *const words[] = {"yes", "no", "unknown", "true", "false", NULL};
    static const int32_t states[] = {BWKB_YES, BWKB_NO, BWKB_UNKNOWN, BWKB_YES, BWKB_NO};
    const struct node *source = example->source;
    const struct node *expect = NULL;
    int32_t word = 0;
    bool settled = false;
    TRY(node_require(&expect, source, "expect", error));
    TRY(node_word(&word, expect, words, error));
    example->expect = states[word];
    TRY(node_bool(&settled, node_get(source, "settled"), error));
    example->settled = node_get(source, "settled") ? settled : BWKB_UNSET;
    TRY(node_int(&example->cost, node_get(source, "cost"), -INT32_MAX, INT32_MAX, error));
    TRY(facts_node_frame(&example->at, facts, node_get(source, "at"), error));
    TRY(facts_node_frame(&example->start_at, facts, node_get(source, "start_at"), error));
    TRY(facts_node_item(&example->get, facts, EXAMPLE_KINDS, node_get(source, "get"), error));
    return facts_node_item(&example->use, facts, EXAMPLE_KINDS, node_get(source, "use"), error);
}

static int32_t check_no_advice_expected(const struct node *source, struct error *error)
{
    static const char *const keys[] = {"get", "use", "start_at", "cost"};
    for (int32_t i = 0; i < COUNT_OF(keys); i++) {
        if (node_get(source, keys[i]))
            return NODE_FAIL(error, node_get(source, keys[i]), "only a tactic's example has \"%s\"",
                             keys[i]);
    }
    return BWKB_OK;
}

int32_t example_read(struct example *example, const struct facts *facts,
                     const struct compiled_rules *rules, int32_t rule, int32_t index,
                     struct error *error)
{
    const bwkb_rule *about = &rules->at[rule].about;
    const struct node *source = node_at(node_get(rules->at[rule].source, "examples"), index);
    *example = (struct example){.source = source,
                                .start_at = BWKB_UNSET,
                                .get = NONE,
                                .use = NONE,
                                .cost = EXAMPLE_ANY_COST};
    bwkb_start *start = &example->start;
    bool has_orders = node_get(source, "ordered") != NULL;
    *start = (bwkb_start){.size = sizeof *start,
                          .flags = BWKB_GAME_UNSAVED | BWKB_GAME_NO_HISTORY | BWKB_GAME_NO_PRIORS |
                                   (has_orders ? BWKB_GAME_ORDERS : 0),
                          .self_race = NONE,
                          .enemy_race = NONE,
                          .width = EXAMPLE_MAP_TILES,
                          .height = EXAMPLE_MAP_TILES};
    example->ends = has_orders && !node_get(source, "at");
    TRY(node_check_keys(source, example_keys, error));
    if (has_orders && node_get(source, "seen"))
        return NODE_FAIL(error, source, "an example has \"seen\" or \"ordered\", not both");
    TRY(example_read_events(example, facts, rules, error));
    TRY(read_example_race(&start->enemy_race, facts, node_get(source, "enemy_race"),
                          about->enemy_races, error));
    TRY(read_example_race(&start->self_race, facts, node_get(source, "self_race"),
                          about->self_races, error));
    TRY(node_text(&start->map, node_get(source, "map"), error));
    TRY(node_text(&start->enemy, node_get(source, "opponent"), error));
    TRY(example_read_assumptions(example, facts, rules, error));
    if (about->kind != BWKB_TACTIC)
        TRY(check_no_advice_expected(source, error));
    return read_expectations(example, facts, error);
}

void example_free(struct example *example)
{
    free(example->events.at);
    free(example->history.at);
    free(example->walls.at);
}

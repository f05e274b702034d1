/* An example's made-up history and measures, in place of the engine's own. */
#include "base/text.h"
#include "rules/compile/compile.h"
#include "rules/compile/example.h"

static int32_t read_past_entry(struct past_entry *entry, const struct facts *facts,
                               const struct compiled_rules *rules, const struct node *key,
                               struct error *error)
{
    int32_t rule = rules_find(rules, RULE_TESTABLE, key->text);
    entry->topic =
        (struct forecast_topic){NONE, 1, rule == NONE ? NULL : rules->at[rule].about.name};
    if (rule != NONE)
        return BWKB_OK;
    return example_read_counted(&entry->topic.item, &entry->topic.nth, facts, key, error);
}

static int32_t read_history(struct example *example, const struct facts *facts,
                            const struct compiled_rules *rules, struct error *error)
{
    const struct node *history = node_get(example->source, "history");
    if (!history)
        return BWKB_OK;
    TRY(node_expect(history, NODE_MAP, error));
    for (int32_t i = 0; i < history->count; i++) {
        struct past_entry *entry = ARRAY_ADD(example->history);
        if (!entry)
            return FAIL_MEMORY(error);
        TRY(read_past_entry(entry, facts, rules, history->keys[i], error));
        entry->frame = BWKB_NEVER;
        if (!text_same_name(history->values[i]->text, "never"))
            TRY(facts_node_frame(&entry->frame, facts, history->values[i], error));
    }
    return BWKB_OK;
}

static int32_t read_example_walls(struct example *example, const struct facts *facts,
                                  struct error *error)
{
    static const char *const keys[] = {"in", "against", NULL};
    const struct node *walls = node_get(example->source, "walls");
    for (int32_t i = 0; i < node_length(walls); i++) {
        const struct node *node = node_at(walls, i);
        const struct node *where = NULL;
        enum place place = PLACE_ENEMY_MAIN;
        struct example_wall *wall = ARRAY_ADD(example->walls);
        if (!wall)
            return FAIL_MEMORY(error);
        TRY(node_check_keys(node, keys, error));
        TRY(node_require(&where, node, "in", error));
        TRY(node_wall(&place, &wall->item, facts, where, node, error));
        wall->base = example_base(place);
    }
    return BWKB_OK;
}

int32_t example_read_assumptions(struct example *example, const struct facts *facts,
                                 const struct compiled_rules *rules, struct error *error)
{
    const struct node *likely = example->likely = node_get(example->source, "likely");
    const struct node *enemy = example->enemy = node_get(example->source, "enemy");
    double number = 0;
    if (likely)
        TRY(node_expect(likely, NODE_MAP, error));
    for (int32_t i = 0; likely && i < likely->count; i++) {
        if (rules_find(rules, RULE_TESTABLE, likely->keys[i]->text) == NONE)
            return NODE_FAIL(error, likely->keys[i], "no plan or condition is named \"%.100s\"",
                             likely->keys[i]->text);
        TRY(node_share(&number, likely->values[i], error));
    }
    if (enemy)
        TRY(node_check_keys(enemy, enemy_measure_names(), error));
    for (int32_t i = 0; enemy && i < enemy->count; i++)
        TRY(node_real(&number, enemy->values[i], error));
    TRY(read_example_walls(example, facts, error));
    return read_history(example, facts, rules, error);
}

#include "cli/rule_json.h"

#include "cli/output.h"

bwkb_rule rule_at(bwkb *kb, int32_t index)
{
    bwkb_rule rule;
    bwkb_rule_init(&rule, sizeof rule);
    (void)bwkb_rule_at(&rule, kb, index);
    return rule;
}

const char *rule_kind_name(int32_t kind)
{
    return kind == BWKB_PLAN ? "plan" : kind == BWKB_TACTIC ? "tactic" : "condition";
}

static json_t *json_races(bwkb *kb, uint32_t races)
{
    json_t *names = json_array();
    for (int32_t race = 0; races >> race; race++) {
        if (races >> race & 1U)
            json_array_append_new(names, json_text(bwkb_race_name(kb, race)));
    }
    return names;
}

json_t *json_rule(bwkb *kb, int32_t index)
{
    bwkb_rule rule = rule_at(kb, index);
    return json_pack("{so ss so so so si so so si sb so si}", "name", json_text(rule.name), "kind",
                     rule_kind_name(rule.kind), "about", json_text(rule.about), "false_alarms",
                     json_text(rule.false_alarms), "label", json_text(rule.label), "priority",
                     (int)rule.priority, "self_races", json_races(kb, rule.self_races),
                     "enemy_races", json_races(kb, rule.enemy_races), "examples",
                     (int)rule.example_count, "shipped", (int)rule.shipped, "file",
                     json_text(rule.file), "line", (int)rule.line);
}

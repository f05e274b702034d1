#include "cli/rule_json.h"

#include <string.h>

#include "cli/output.h"

bwkb_rule rule_at(bwkb *kb, int32_t index)
{
    bwkb_rule rule;
    bwkb_rule_init(&rule, sizeof rule);
    (void)bwkb_rule_at(&rule, kb, index);
    return rule;
}

int32_t find_rule(int32_t *index, bwkb *kb, const char *name)
{
    static const char prefix[] = "tactic:";
    if (strncmp(name, prefix, strlen(prefix)) == 0)
        return bwkb_rule_find(index, kb, BWKB_TACTIC, name + strlen(prefix));
    if (bwkb_rule_find(index, kb, BWKB_PLAN | BWKB_CONDITION, name) == BWKB_OK)
        return BWKB_OK;
    return bwkb_rule_find(index, kb, BWKB_ANY_RULE, name);
}

const char *state_name(int32_t state)
{
    return state == BWKB_YES ? "yes" : state == BWKB_NO ? "no" : "unknown";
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
    return json_pack("{so ss so so so so si so so si sb so si}", "name", json_text(rule.name),
                     "kind", rule_kind_name(rule.kind), "about", json_text(rule.about),
                     "false_alarms", json_text(rule.false_alarms), "label", json_text(rule.label),
                     "slot", *rule.slot ? json_text(rule.slot) : json_null(), "priority",
                     (int)rule.priority, "self_races", json_races(kb, rule.self_races),
                     "enemy_races", json_races(kb, rule.enemy_races), "examples",
                     (int)rule.example_count, "shipped", (int)rule.shipped, "file",
                     json_text(rule.file), "line", (int)rule.line);
}

static json_t *json_type_name(bwkb *kb, int32_t kind, int32_t type)
{
    return json_text(bwkb_name(kb, kind, type));
}

static json_t *json_targets(bwkb *kb, bwkb_game *game, int32_t rule)
{
    json_t *names = json_array();
    bwkb_target_type target;
    bwkb_target_type_init(&target, sizeof target);
    for (int32_t i = 0; bwkb_advice_target_at(&target, game, rule, i) == BWKB_OK; i++)
        json_array_append_new(names, json_type_name(kb, BWKB_UNIT, target.type));
    return names;
}

json_t *json_advice(bwkb *kb, bwkb_game *game, const bwkb_advice *advice)
{
    return json_pack("{so si si so si so si so so si si so so so so so}", "tactic",
                     json_text(advice->tactic), "priority", advice->priority, "start_at",
                     advice->start_at, "ready_by", json_optional(advice->ready_by), "since",
                     advice->since, "get", json_type_name(kb, advice->kind, advice->type), "count",
                     advice->count, "next",
                     json_type_name(kb, advice->next_kind, advice->next_type), "use",
                     json_type_name(kb, advice->use_kind, advice->use_type), "minerals",
                     advice->minerals, "gas", advice->gas, "action", json_text(advice->action),
                     "where", json_text(advice->where), "aim", json_text(advice->aim), "targets",
                     json_targets(kb, game, advice->rule), "reason", json_text(advice->reason));
}

json_t *time_or_now(const json_t *advice, const char *key, json_int_t now)
{
    if (!json_is_integer(json_object_get(advice, key)))
        return json_null();
    json_int_t frame = integer_in(advice, key);
    return json_string(frame <= now ? "now" : clock_of(frame).text);
}

void print_advice(const json_t *advice, json_int_t now)
{
    static const struct column columns[] = {
        {"tactic", "tactic", CELL_TEXT},     {"get", "get", CELL_TEXT},
        {"start at", "start_at", CELL_TEXT}, {"ready by", "ready_by", CELL_TEXT},
        {"why", "reason", CELL_TEXT},        {0}};
    json_t *rows = json_array();
    for (size_t i = 0; i < json_array_size(advice); i++) {
        json_t *row = json_copy(json_array_get(advice, i));
        json_int_t count = integer_in(row, "count");
        if (count > 1 && text_in(row, "get") && !*text_in(row, "action"))
            json_object_set_new(row, "get", json_sprintf("%d %s", (int)count, text_in(row, "get")));
        json_object_set_new(row, "start_at", time_or_now(row, "start_at", now));
        json_object_set_new(row, "ready_by", time_or_now(row, "ready_by", now));
        json_array_append_new(rows, row);
    }
    print_table(rows, columns);
    json_decref(rows);
}

json_t *json_clauses(bwkb_game *game, int32_t count)
{
    json_t *rows = json_array();
    bwkb_clause clause;
    bwkb_clause_init(&clause, sizeof clause);
    for (int32_t i = 0; i < count && bwkb_clause_at(&clause, game, i) == BWKB_OK; i++) {
        json_array_append_new(
            rows, json_pack("{si so ss sb so so si si}", "depth", clause.depth, "test",
                            json_text(clause.text), "state", state_name(clause.state), "settled",
                            clause.settled, "finding", json_text(clause.finding), "file",
                            json_text(clause.file), "line", clause.line, "column", clause.column));
    }
    return rows;
}

json_t *json_questions(bwkb *kb, bwkb_game *game, int32_t rule)
{
    json_t *rows = json_array();
    int32_t count = 0;
    bwkb_question question;
    bwkb_question_init(&question, sizeof question);
    (void)bwkb_questions(&count, game, rule);
    for (int32_t i = 0; i < count && bwkb_question_at(&question, game, i) == BWKB_OK; i++) {
        json_array_append_new(
            rows, json_pack("{so si so so so so}", "look_for",
                            json_type_name(kb, question.kind, question.type), "count",
                            question.count, "place", json_text(question.place), "base",
                            json_optional(question.base), "by", json_optional(question.by), "plan",
                            json_text(rule_at(kb, question.rule).name)));
    }
    return rows;
}

json_t *json_view_key(const bwkb_report *report)
{
    json_t *player = json_text(report->player[0] ? report->player[0] : "");
    json_t *key = json_sprintf("%s %s", report->game, json_string_value(player));
    json_decref(player);
    return key;
}

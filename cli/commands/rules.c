#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/answer.h"
#include "cli/rule_json.h"

struct check_totals {
    int rules, examples;
    json_t *failures;
    bwkb *shipped; /* with no rules but those */
};

/* A name is easily taken by chance, and other rules may refer to it. With the same `about` it is a
 * copy, and no accident. */
static void note_if_shipped(const struct check_totals *totals, const bwkb_rule *rule)
{
    int32_t kinds = rule->kind == BWKB_TACTIC ? BWKB_TACTIC : BWKB_PLAN | BWKB_CONDITION;
    int32_t index = 0;
    if (bwkb_rule_find(&index, totals->shipped, kinds, rule->name) == BWKB_OK &&
        strcmp(rule->about, rule_at(totals->shipped, index).about) != 0)
        fprintf(stderr, "bwkb: %s:%d: %s replaces the shipped rule of that name\n", rule->file,
                (int)rule->line, rule->name);
}

static void check_rule(struct check_totals *totals, bwkb *kb, int32_t index)
{
    bwkb_rule rule = rule_at(kb, index);
    note_if_shipped(totals, &rule);
    totals->rules++;
    for (int32_t i = 0; i < rule.example_count; i++) {
        totals->examples++;
        if (bwkb_rule_check(kb, index, i) == BWKB_OK)
            continue;
        fail_with(kb);
        json_array_append_new(totals->failures,
                              json_pack("{so si so}", "rule", json_text(rule.name), "example",
                                        (int)i + 1, "message", json_text(bwkb_error(kb))));
    }
}

/* A NULL path stands for the shipped rules. */
static void check_rules_from(struct check_totals *totals, bwkb *kb, const char *path)
{
    for (int32_t i = 0; i < bwkb_rule_count(kb); i++) {
        bwkb_rule rule = rule_at(kb, i);
        if (!path || (!rule.shipped && strncmp(rule.file, path, strlen(path)) == 0))
            check_rule(totals, kb, i);
    }
}

static int check_rules(const struct invocation *invocation, bwkb *kb, bwkb *shipped)
{
    struct check_totals totals = {.failures = json_array(), .shipped = shipped};
    if (invocation->argument_count == 1)
        check_rules_from(&totals, kb, NULL);
    for (const char *const *path = invocation->arguments + 1; *path; path++) {
        if (bwkb_rules_load(kb, *path) != BWKB_OK) {
            json_decref(totals.failures);
            return fail_with(kb);
        }
        check_rules_from(&totals, kb, *path);
    }
    if (totals.rules == 0)
        fputs("bwkb: these files define no plan, tactic or condition\n", stderr);
    int failed = (int)json_array_size(totals.failures);
    json_t *answer = json_pack("{si si so}", "rules", totals.rules, "examples", totals.examples,
                               "failures", totals.failures);
    answer_line(invocation, answer, "%d %s, %d %s, %d failed", totals.rules,
                totals.rules == 1 ? "rule" : "rules", totals.examples,
                totals.examples == 1 ? "example" : "examples", failed);
    return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}

static int list_rules(const struct invocation *invocation, bwkb *kb)
{
    static const struct column columns[] = {
        {"name", "name", CELL_TEXT},         {"kind", "kind", CELL_TEXT},
        {"we are", "self_races", CELL_TEXT}, {"enemy is", "enemy_races", CELL_TEXT},
        {"about", "about", CELL_TEXT},       {0}};
    for (const char *const *path = invocation->arguments + 1; *path; path++) {
        if (bwkb_rules_load(kb, *path) != BWKB_OK)
            return fail_with(kb);
    }
    json_t *rows = json_array();
    for (int32_t i = 0; i < bwkb_rule_count(kb); i++)
        json_array_append_new(rows, json_rule(kb, i));
    return answer_table(invocation, rows, columns);
}

static int run(const struct invocation *invocation)
{
    const char *action = invocation->arguments[0];
    bool checks = strcmp(action, "check") == 0;
    if (!checks && strcmp(action, "list") != 0)
        return fail_usage(invocation, "expected check or list, not \"%s\"", action);
    bwkb *kb = open_kb(invocation, 0);
    if (!kb)
        return EXIT_FAILURE;
    bwkb *shipped = NULL;
    bwkb_config config = {sizeof config, 0, NULL, invocation->facts};
    if (checks)
        bwkb_open_with(&shipped, &config); /* If that fails, it finds no rule. */
    int status = checks ? check_rules(invocation, kb, shipped) : list_rules(invocation, kb);
    bwkb_close(shipped);
    bwkb_close(kb);
    return status;
}

const struct command rules_command = {
    .name = "rules",
    .arguments = "check|list [PATH...]",
    .summary = "check rule files and run their examples, or list the rules",
    .examples = "bwkb rules check my_rules.yaml\n"
                "bwkb rules list\n"
                "bwkb rules list --json my_rules/",
    .shared = TAKES_RULES | TAKES_FACTS,
    .least = 1,
    .most = ANY_NUMBER,
    .run = run};

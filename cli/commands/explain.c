#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/answer.h"
#include "cli/played_game.h"
#include "cli/rule_json.h"

static json_t *json_advice_of(bwkb *kb, bwkb_game *game, int32_t rule)
{
    bwkb_advice advice;
    bwkb_advice_init(&advice, sizeof advice);
    for (int32_t i = 0; bwkb_advice_at(&advice, game, i) == BWKB_OK; i++) {
        if (advice.rule == rule)
            return json_advice(kb, game, &advice);
    }
    return json_null();
}

/* NULL after printing why. */
static json_t *explanation(bwkb *kb, bwkb_game *game, int32_t index)
{
    bwkb_rule rule = rule_at(kb, index);
    bwkb_verdict verdict;
    bwkb_verdict_init(&verdict, sizeof verdict);
    int32_t count = 0;
    if (bwkb_rule_explain(&count, game, index) != BWKB_OK ||
        bwkb_rule_verdict(&verdict, game, index) != BWKB_OK) {
        fail_with(kb);
        return NULL;
    }
    json_t *answer = json_pack(
        "{so ss so si ss sb so so so so}", "rule", json_text(rule.name), "kind",
        rule_kind_name(rule.kind), "about", json_text(rule.about), "frame", bwkb_game_frame(game),
        "state", state_name(verdict.state), "settled", verdict.settled, "since",
        json_optional(verdict.since), "first_yes", json_optional(verdict.first_yes), "happened_by",
        json_optional(verdict.happened_by), "evidence", json_text(verdict.evidence));
    json_object_set_new(answer, "tests", json_clauses(game, count));
    json_object_set_new(answer, "advice", json_advice_of(kb, game, index));
    json_object_set_new(answer, "scout", json_questions(kb, game, index));
    return answer;
}

static struct clock_text clock_in(const json_t *object, const char *key)
{
    return clock_of(integer_in(object, key));
}

static void print_tests(const json_t *tests)
{
    static const struct column columns[] = {{"line", "line", CELL_NUMBER},
                                            {"test", "test", CELL_TEXT},
                                            {"answer", "state", CELL_TEXT},
                                            {"what is known", "finding", CELL_TEXT},
                                            {0}};
    json_t *rows = json_deep_copy(tests);
    for (size_t i = 0; i < json_array_size(rows); i++) {
        json_t *row = json_array_get(rows, i);
        int indent = 2 * (int)integer_in(row, "depth");
        json_object_set_new(row, "test", json_sprintf("%*s%s", indent, "", text_in(row, "test")));
    }
    print_table(rows, columns);
    json_decref(rows);
}

static void print_explanation(const json_t *answer)
{
    static const struct column advice_columns[] = {{"get", "get", CELL_TEXT},
                                                   {"first", "next", CELL_TEXT},
                                                   {"start at", "start_at", CELL_TEXT},
                                                   {"ready by", "ready_by", CELL_TEXT},
                                                   {"minerals", "minerals", CELL_NUMBER},
                                                   {"gas", "gas", CELL_NUMBER},
                                                   {"use", "use", CELL_TEXT},
                                                   {"action", "action", CELL_TEXT},
                                                   {0}};
    static const struct column scout_columns[] = {{"look for", "look_for", CELL_TEXT},
                                                  {"count", "count", CELL_NUMBER},
                                                  {"place", "place", CELL_TEXT},
                                                  {"by", "by", CELL_TIME},
                                                  {0}};
    bool decided = json_is_integer(json_object_get(answer, "since"));
    print_heading("%s is %s at %s%s%s%s", text_in(answer, "rule"), text_in(answer, "state"),
                  clock_in(answer, "frame").text, decided ? ", since " : "",
                  decided ? clock_in(answer, "since").text : "",
                  json_is_true(json_object_get(answer, "settled")) ? ", and settled" : "");
    if (json_is_integer(json_object_get(answer, "first_yes")) &&
        strcmp(text_in(answer, "state"), "yes") != 0)
        printf("It was first yes at %s.\n", clock_in(answer, "first_yes").text);
    print_tests(json_object_get(answer, "tests"));
    if (json_is_object(json_object_get(answer, "advice"))) {
        json_t *row = json_copy(json_object_get(answer, "advice"));
        json_int_t now = integer_in(answer, "frame");
        json_object_set_new(row, "start_at", time_or_now(row, "start_at", now));
        json_object_set_new(row, "ready_by", time_or_now(row, "ready_by", now));
        json_t *rows = json_pack("[o]", row);
        putchar('\n');
        print_heading("Advice");
        print_table(rows, advice_columns);
        json_decref(rows);
    }
    if (json_array_size(json_object_get(answer, "scout"))) {
        putchar('\n');
        print_heading("To settle it");
        print_table(json_object_get(answer, "scout"), scout_columns);
    }
}

static int explain(const struct invocation *invocation, bwkb *kb, bwkb_game *game)
{
    int32_t rule = 0;
    if (find_rule(&rule, kb, invocation->arguments[0]) != BWKB_OK)
        return fail_with(kb);
    json_t *answer = explanation(kb, game, rule);
    return answer ? answer_with(invocation, answer, print_explanation) : EXIT_FAILURE;
}

static int run(const struct invocation *invocation)
{
    return with_played_game(invocation, invocation->arguments[1], explain);
}

const struct command explain_command = {
    .name = "explain",
    .arguments = "RULE [TRACE]",
    .summary = "say why a rule did or did not fire in a game",
    .examples = "bwkb explain dark_templar_rush game.jsonl --at 4:00\n"
                "bwkb explain burrow_watch game.jsonl --db bot.db\n"
                "bwkb explain my_plan --rules my_rules.yaml --db bot.db --game 3fa9",
    .shared = TAKES_DB | TAKES_RULES | TAKES_FACTS | TAKES_FILTERS,
    .least = 1,
    .most = 2,
    .options = played_game_options,
    .run = run};

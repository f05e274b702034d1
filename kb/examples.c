/* Plays a rule's example as a game, and compares the outcome with what it expects. */
#include "base/text.h"
#include "feed.h"
#include "game.h"
#include "rules/compile/example.h"
#include "rules/eval/advice.h"
#include "rules/eval/api.h"
#include "rules/eval/explain.h"

static int32_t play_example(bwkb_game *game, struct example *example)
{
    struct error *error = &game->kb->error;
    game->evaluation->example = example;
    for (int32_t i = 0; i < example->events.count; i++) {
        const bwkb_event *event = &example->events.at[i];
        int32_t status = event->frame <= example->at ? game_feed(game, event) : BWKB_OK;
        if (status == BWKB_ENOMEM)
            return status;
        if (status != BWKB_OK)
            return NODE_FAIL(error, example->source, "%s", error->message);
    }
    TRY(game_move_to(game, example->at));
    return example->ends ? game_end(game, BWKB_NO_RESULT) : BWKB_OK;
}

static int32_t compare_advised_item(bwkb *kb, const struct example *example, const char *key,
                                    int32_t expected, int32_t item)
{
    if (expected == NONE || expected == item)
        return BWKB_OK;
    return NODE_FAIL(&kb->error, node_get(example->source, key), "expected to %s %s, not %s", key,
                     kb->facts->items[expected].name,
                     item == NONE ? "nothing" : kb->facts->items[item].name);
}

static int32_t compare_advice(bwkb_game *game, const struct example *example, int32_t rule)
{
    bwkb *kb = game->kb;
    const struct facts *facts = kb->facts;
    bwkb_advice advice = advice_for(game->evaluation, rule);
    int32_t goal = facts_level(facts, facts_item(facts, advice.kind, advice.type), advice.level);
    char time[TEXT_TIME_SIZE];
    TRY(compare_advised_item(kb, example, "get", example->get, goal));
    TRY(compare_advised_item(kb, example, "use", example->use,
                             facts_item(facts, advice.use_kind, advice.use_type)));
    if (example->cost != EXAMPLE_ANY_COST && example->cost != advice.minerals + advice.gas)
        return NODE_FAIL(&kb->error, node_get(example->source, "cost"),
                         "expected a cost of %d, not %d minerals and %d gas", (int)example->cost,
                         (int)advice.minerals, (int)advice.gas);
    /* A time as m:ss stands for any frame of that second. */
    const struct node *start_at = node_get(example->source, "start_at");
    int32_t slack =
        start_at && strchr(start_at->text, ':') ? (facts->frames_per_minute - 1) / 60 : 0;
    if (start_at &&
        (advice.start_at < example->start_at || advice.start_at > example->start_at + slack))
        return NODE_FAIL(&kb->error, start_at, "expected to start at %s, not at %s (frame %d)",
                         start_at->text,
                         text_from_frame(time, advice.start_at, game->facts->frames_per_minute),
                         (int)advice.start_at);
    return BWKB_OK;
}

static int32_t compare_outcome(bwkb_game *game, const struct example *example, int32_t rule)
{
    struct error *error = &game->kb->error;
    const bwkb_rule *about = &game->evaluation->rules->at[rule].about;
    bwkb_verdict verdict = describe_verdict(game, rule);
    char time[TEXT_TIME_SIZE];
    /* A tactic is advised or it is not. */
    bool is_tactic = about->kind == BWKB_TACTIC;
    if (is_tactic ? (verdict.state == BWKB_YES) != (example->expect == BWKB_YES)
                  : verdict.state != example->expect)
        return NODE_FAIL(error, example->source, "%s: expected %s at %s, but it is %s%s%s",
                         about->name, state_word(example->expect),
                         text_from_frame(time, example->at, game->facts->frames_per_minute),
                         state_word(verdict.state), *verdict.evidence ? ": " : "",
                         verdict.evidence);
    if (example->settled != BWKB_UNSET && example->settled != verdict.settled)
        return NODE_FAIL(error, node_get(example->source, "settled"), "%s: the answer is %s",
                         about->name, verdict.settled ? "settled" : "not settled");
    return is_tactic && verdict.state == BWKB_YES ? compare_advice(game, example, rule) : BWKB_OK;
}

int32_t bwkb_rule_check(bwkb *kb, int32_t rule, int32_t example)
{
    TRY(api_check(kb, true));
    const struct compiled_rules *rules = &kb->rulebook->rules;
    TRY(rules_require(rules, rule, &kb->error));
    if (example < 0 || example >= rules->at[rule].about.example_count)
        return FAIL(&kb->error, BWKB_ENOTFOUND, "there is no example %d", (int)example);
    struct example read;
    bwkb_game *game = NULL;
    int32_t status = example_read(&read, kb->facts, rules, rule, example, &kb->error);
    if (status == BWKB_OK)
        status = game_start(&game, kb, &read.start);
    if (status == BWKB_OK)
        status = play_example(game, &read);
    if (status == BWKB_OK)
        status = compare_outcome(game, &read, rule);
    game_free(game);
    example_free(&read);
    return status;
}

#include "rules/eval/api.h"

#include "map/api.h"
#include "rules/eval/advice.h"
#include "rules/eval/explain.h"
#include "rules/eval/slots.h"

void bwkb_verdict_init(bwkb_verdict *out, uint32_t size)
{
    const bwkb_verdict defaults = {.state = BWKB_UNKNOWN,
                                   .since = BWKB_UNSET,
                                   .first_yes = BWKB_UNSET,
                                   .happened_by = BWKB_UNSET,
                                   .evidence = ""};
    SIZED_INIT(out, size, defaults);
}

void bwkb_advice_init(bwkb_advice *out, uint32_t size)
{
    const bwkb_advice defaults = advice_defaults();
    SIZED_INIT(out, size, defaults);
}

void bwkb_target_type_init(bwkb_target_type *out, uint32_t size)
{
    const bwkb_target_type defaults = {.type = BWKB_UNSET};
    SIZED_INIT(out, size, defaults);
}

void bwkb_question_init(bwkb_question *out, uint32_t size)
{
    const bwkb_question defaults = {.rule = BWKB_UNSET,
                                    .kind = BWKB_UNSET,
                                    .type = BWKB_UNSET,
                                    .base = BWKB_UNSET,
                                    .by = BWKB_NEVER,
                                    .place = ""};
    SIZED_INIT(out, size, defaults);
}

void bwkb_clause_init(bwkb_clause *out, uint32_t size)
{
    const bwkb_clause defaults = {.state = BWKB_UNKNOWN, .file = "", .text = "", .finding = ""};
    SIZED_INIT(out, size, defaults);
}

void bwkb_build_init(bwkb_build *out, uint32_t size)
{
    const bwkb_build defaults = {.rule = BWKB_UNSET, .name = ""};
    SIZED_INIT(out, size, defaults);
}

static struct evaluation *refreshed_evaluation(bwkb_game *game)
{
    evaluation_refresh(game->evaluation, game->ended);
    return game->evaluation;
}

static int32_t check_rule_question(bwkb_game *game, bool given, int32_t rule)
{
    TRY(api_check_game(game, given));
    return rules_require(game->evaluation->rules, rule, &game->kb->error);
}

static enum certainty truth_of_rule(bwkb_game *game, int32_t rule)
{
    if (api_check_game(game, true) != BWKB_OK || rule < 0 || rule >= game->evaluation->rules->count)
        return UNDECIDED;
    return refreshed_evaluation(game)->states[rule].truth;
}

int32_t bwkb_rule_holds(bwkb_game *game, int32_t rule)
{
    return truth_of_rule(game, rule) > 0;
}

int32_t bwkb_rule_ruled_out(bwkb_game *game, int32_t rule)
{
    return truth_of_rule(game, rule) < 0;
}

bwkb_verdict describe_verdict(bwkb_game *game, int32_t rule)
{
    struct evaluation *evaluation = refreshed_evaluation(game);
    const struct rule_state *state = &evaluation->states[rule];
    return (bwkb_verdict){.size = sizeof(bwkb_verdict),
                          .state = truth_state(state->truth),
                          .settled = truth_is_proved(state->truth),
                          .since = state->since,
                          .first_yes = state->first_yes,
                          .happened_by = state->happened_by,
                          .evidence = explain_evidence(evaluation, rule)};
}

int32_t bwkb_rule_verdict(bwkb_verdict *out, bwkb_game *game, int32_t rule)
{
    TRY(check_rule_question(game, sized_valid(out), rule));
    const bwkb_verdict verdict = describe_verdict(game, rule);
    SIZED_WRITE(out, verdict);
    return BWKB_OK;
}

int32_t count_advice(bwkb_game *game)
{
    advice_rank(refreshed_evaluation(game));
    return game->evaluation->advised_count;
}

int32_t bwkb_advice_count(bwkb_game *game)
{
    return api_check_game(game, true) == BWKB_OK ? count_advice(game) : 0;
}

int32_t bwkb_advice_at(bwkb_advice *out, bwkb_game *game, int32_t index)
{
    TRY(api_check_game(game, sized_valid(out)));
    if (index < 0 || index >= count_advice(game))
        return FAIL(&game->kb->error, BWKB_ENOTFOUND, "there is no advice %d", (int)index);
    const bwkb_advice advice = advice_for(game->evaluation, game->evaluation->advised[index]);
    SIZED_WRITE(out, advice);
    return BWKB_OK;
}

int32_t bwkb_advice_target_at(bwkb_target_type *out, bwkb_game *game, int32_t rule, int32_t index)
{
    TRY(check_rule_question(game, sized_valid(out), rule));
    struct item_list targets = game->evaluation->rules->at[rule].tactic.targets.items;
    if (index < 0 || index >= targets.count)
        return FAIL(&game->kb->error, BWKB_ENOTFOUND, "there is no target %d", (int)index);
    const struct subject subject = {.things = {.items = {&targets.at[index], 1}}, .count = 1};
    struct judge judge;
    judge_init(&judge, refreshed_evaluation(game));
    const bwkb_target_type target = {.type = game->facts->items[targets.at[index]].id,
                                     .count = judge_count(&judge, &subject)};
    SIZED_WRITE(out, target);
    return BWKB_OK;
}

int32_t bwkb_questions(int32_t *out_count, bwkb_game *game, int32_t rule)
{
    TRY(api_check_game(game, out_count != NULL));
    if (rule != BWKB_UNSET)
        TRY(check_rule_question(game, true, rule));
    explain_questions(refreshed_evaluation(game), rule);
    *out_count = game->evaluation->question_count;
    return BWKB_OK;
}

int32_t bwkb_question_at(bwkb_question *out, bwkb_game *game, int32_t index)
{
    TRY(api_check_game(game, sized_valid(out)));
    if (index < 0 || index >= game->evaluation->question_count)
        return FAIL(&game->kb->error, BWKB_ENOTFOUND, "there is no question %d", (int)index);
    SIZED_WRITE(out, game->evaluation->questions[index]);
    return BWKB_OK;
}

int32_t bwkb_rule_explain(int32_t *out_count, bwkb_game *game, int32_t rule)
{
    TRY(check_rule_question(game, out_count != NULL, rule));
    if (!explain_rule(refreshed_evaluation(game), rule))
        return FAIL_MEMORY(&game->kb->error);
    *out_count = game->evaluation->clauses.count;
    return BWKB_OK;
}

int32_t bwkb_clause_at(bwkb_clause *out, bwkb_game *game, int32_t index)
{
    TRY(api_check_game(game, sized_valid(out)));
    if (index < 0 || index >= game->evaluation->clauses.count)
        return FAIL(&game->kb->error, BWKB_ENOTFOUND, "there is no clause %d", (int)index);
    SIZED_WRITE(out, game->evaluation->clauses.at[index]);
    return BWKB_OK;
}

int32_t bwkb_builds(int32_t *out_count, bwkb_build *out, int32_t capacity, bwkb_game *game)
{
    TRY(api_check_game(game, out_count && capacity > 0 && sized_valid(out)));
    bwkb_build builds[BWKB_MAX_BUILDS];
    int32_t count = slots_list(builds, refreshed_evaluation(game), true);
    *out_count = min32(count, capacity);
    sized_write_list(out, builds, *out_count, sizeof *out);
    return BWKB_OK;
}

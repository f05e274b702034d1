/* Making a decision: the learner picks with the plan that the rules have recognised, and the game
 * is told. */
#include <stdlib.h>

#include "feed.h"
#include "learn/learner.h"
#include "rules/eval/evaluation.h"

/* The most important plan that has been recognised in this game, or NULL. */
static const char *recognised_plan(bwkb_game *game)
{
    struct evaluation *evaluation = game->evaluation;
    evaluation_refresh(evaluation, game->ended);
    struct plan_claim best = {0};
    for (int32_t i = 0; i < evaluation->rules->count; i++) {
        const bwkb_rule *rule = &evaluation->rules->at[i].about;
        if (rule->kind != BWKB_PLAN || evaluation->states[i].truth <= UNDECIDED)
            continue;
        struct plan_claim claim = {rule->name, rule->priority, evaluation->states[i].since};
        best = plan_outranks(claim, best) ? claim : best;
    }
    return best.name;
}

static int32_t feed_choice(bwkb_game *game, const bwkb_decision *decision, size_t list_size,
                           int32_t choice, double chance)
{
    char *list = malloc(list_size), *end = list;
    if (!list)
        return FAIL_MEMORY(&game->kb->error);
    for (int32_t i = 0; i < decision->option_count; i++) {
        size_t length = strlen(decision->options[i]);
        memcpy(end, decision->options[i], length);
        end[length] = i + 1 < decision->option_count ? '\n' : '\0';
        end += length + 1;
    }
    bwkb_event event = event_defaults(BWKB_EVENT_CHOICE, BWKB_UNSET);
    event.name = decision->name;
    event.option = decision->options[choice];
    event.options = list;
    event.value = chance;
    int32_t status = game_feed(game, &event);
    free(list);
    return status;
}

static int32_t choose_option(int32_t *out_index, bwkb_game *game, const bwkb_decision *decision)
{
    TRY(api_check_game(game, out_index && sized_valid(decision)));
    struct learner *learner = game->learner;
    bwkb_decision full = decision_defaults();
    size_t list_size = 0;
    SIZED_READ(full, decision);
    TRY(check_decision(&list_size, &game->kb->error, &full));
    struct occasion occasion = {&full, known_sides(game), recognised_plan(game), game->start.seed};
    bwkb_estimate *estimates = malloc((size_t)full.option_count * sizeof *estimates);
    int32_t choice = estimates ? decide(estimates, &learner->history, &occasion) : NONE;
    int32_t status = BWKB_OK;
    if (choice == NONE)
        status = FAIL_MEMORY(&game->kb->error);
    else if (!(full.flags & BWKB_CHOOSE_UNRECORDED))
        status = feed_choice(game, &full, list_size, choice, estimates[choice].chance);
    if (status != BWKB_OK) {
        free(estimates);
        return status;
    }
    free(learner->estimates);
    learner->estimates = estimates;
    learner->estimate_count = full.option_count;
    *out_index = choice;
    return BWKB_OK;
}

int32_t bwkb_choose_with(int32_t *out_index, bwkb_game *game, const bwkb_decision *decision)
{
    return choose_option(out_index, game, decision);
}

int32_t bwkb_choose(int32_t *out_index, bwkb_game *game, const char *decision,
                    const char *const *options, int32_t count)
{
    bwkb_decision full = decision_defaults();
    full.name = decision;
    full.options = options;
    full.option_count = count;
    return choose_option(out_index, game, &full);
}

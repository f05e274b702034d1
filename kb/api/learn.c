/* Choosing, and recording choices and tactics. */
#include <stdlib.h>

#include "api/handles.h"
#include "api/learn_timing.h"
#include "learn/decision.h"
#include "learn/history.h"
#include "rules/evaluation.h"

enum { MAX_OPTION_LIST_BYTES = 1 << 16 };

struct learner {
    struct history history; /* the store's, with priorities */
    int32_t *priorities;
    bwkb_estimate *estimates; /* of the latest choice */
    int32_t estimate_count;
};

static const bwkb_decision default_decision = {
    .size = sizeof(bwkb_decision), .games_left = BWKB_UNSET, .name = "opening"};

void bwkb_decision_init(bwkb_decision *out, uint32_t size)
{
    SIZED_INIT(out, size, default_decision);
}

void bwkb_estimate_init(bwkb_estimate *out, uint32_t size)
{
    const bwkb_estimate defaults = {.size = sizeof defaults};
    SIZED_INIT(out, size, defaults);
}

static int32_t learner_start(bwkb_game *game)
{
    game->learner = calloc(1, sizeof *game->learner);
    if (!game->learner)
        return FAIL_MEMORY(&game->kb->error);
    const struct history *history = game->own_history;
    int32_t *priorities = calloc((size_t)history->names.count + 1, sizeof *priorities);
    if (!priorities)
        return FAIL_MEMORY(&game->kb->error);
    game->learner->history = *history;
    game->learner->history.priorities = game->learner->priorities = priorities;
    for (int32_t i = 0; i < bwkb_rule_count(game->kb); i++) {
        bwkb_rule rule = {.size = sizeof rule};
        TRY(bwkb_rule_at(&rule, game->kb, i));
        int32_t name = rule.kind == BWKB_PLAN ? history_find(history, rule.name) : NONE;
        if (name != NONE)
            priorities[name] = rule.priority;
    }
    return BWKB_OK;
}

static void learner_free(bwkb_game *game)
{
    if (!game->learner)
        return;
    free(game->learner->estimates);
    free(game->learner->priorities);
    free(game->learner);
}

const struct part *learn_part(void)
{
    static const struct part part = {.start = learner_start, .free = learner_free};
    return &part;
}

static struct sides known_sides(const bwkb_game *game)
{
    int32_t enemy = bwkb_enemy_race((bwkb_game *)game);
    return (struct sides){game->start.self_race,
                          race_is_settled(enemy) ? enemy : game->start.enemy_race};
}

struct timing learn_timing(const bwkb_game *game, const char *tactic, struct timing_request request)
{
    return timing_learn(&game->learner->history, known_sides(game), tactic, request);
}

/* The most important plan that has been recognised in this game, or NULL. */
static const char *recognised_plan(bwkb_game *game)
{
    const struct evaluation *evaluation = game->evaluation;
    struct plan_claim best = {0};
    for (int32_t i = 0; i < evaluation->rules->count; i++) {
        const bwkb_rule *rule = &evaluation->rules->at[i].about;
        if (rule->kind != BWKB_PLAN || !bwkb_rule_holds(game, i))
            continue;
        struct plan_claim claim = {rule->name, rule->priority, evaluation->states[i].since};
        best = plan_outranks(claim, best) ? claim : best;
    }
    return best.name;
}

static int32_t check_option(struct error *error, const bwkb_decision *decision, int32_t index)
{
    const char *option = decision->options[index];
    if (!option || !*option || strpbrk(option, "\r\n"))
        return FAIL(error, BWKB_EINVAL, "the name of option %d is empty or has a line break",
                    (int)index + 1);
    if (strlen(option) > BWKB_MAX_NAME)
        return FAIL(error, BWKB_ELIMIT,
                    "the name of option %d is longer than the limit of %d bytes", (int)index + 1,
                    BWKB_MAX_NAME);
    for (int32_t i = 0; i < index; i++) {
        if (strcmp(decision->options[i], option) == 0)
            return FAIL(error, BWKB_EINVAL, "the option %s is given twice", option);
    }
    double prior = decision->priors ? decision->priors[index] : BWKB_UNSET;
    if (prior != BWKB_UNSET && !(prior >= 0 && prior <= 1))
        return FAIL(error, BWKB_EINVAL, "the prior of %s must be from 0 to 1", option);
    return BWKB_OK;
}

/* Also gives the size of the options as one text. */
static int32_t check_decision(size_t *list_size, struct error *error, const bwkb_decision *decision)
{
    if (!decision->name || !*decision->name)
        return FAIL(error, BWKB_EINVAL, "the decision has no name");
    if (decision->flags & ~(uint32_t)(BWKB_CHOOSE_GREEDY | BWKB_CHOOSE_UNRECORDED))
        return FAIL(error, BWKB_EINVAL, "the decision has unknown flags");
    if (decision->games_left < BWKB_UNSET)
        return FAIL(error, BWKB_EINVAL, "the number of games left is negative");
    if (!decision->options || decision->option_count < 1)
        return FAIL(error, BWKB_EINVAL, "the decision has no options");
    if (decision->option_count > BWKB_MAX_OPTIONS)
        return FAIL(error, BWKB_ELIMIT, "more than the limit of %d options", BWKB_MAX_OPTIONS);
    *list_size = 0;
    for (int32_t i = 0; i < decision->option_count; i++) {
        TRY(check_option(error, decision, i));
        *list_size += strlen(decision->options[i]) + 1;
    }
    if (*list_size > MAX_OPTION_LIST_BYTES)
        return FAIL(error, BWKB_ELIMIT, "the options' names take more than the limit of %d bytes",
                    MAX_OPTION_LIST_BYTES);
    return BWKB_OK;
}

static bwkb_event named_event(int32_t what, const char *name)
{
    bwkb_event event = event_defaults(what, BWKB_UNSET);
    event.name = name;
    return event;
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
    bwkb_event event = named_event(BWKB_EVENT_CHOICE, decision->name);
    event.option = decision->options[choice];
    event.options = list;
    event.value = chance;
    int32_t status = bwkb_feed(game, &event);
    free(list);
    return status;
}

int32_t bwkb_choose_with(int32_t *out_index, bwkb_game *game, const bwkb_decision *decision)
{
    TRY(api_check_game(game, out_index && sized_valid(decision)));
    struct learner *learner = game->learner;
    bwkb_decision full = default_decision;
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

int32_t bwkb_choose(int32_t *out_index, bwkb_game *game, const char *decision,
                    const char *const *options, int32_t count)
{
    bwkb_decision full = default_decision;
    full.name = decision;
    full.options = options;
    full.option_count = count;
    return bwkb_choose_with(out_index, game, &full);
}

int32_t bwkb_estimate_at(bwkb_estimate *out, bwkb_game *game, int32_t index)
{
    TRY(api_check_game(game, sized_valid(out)));
    if (index < 0 || index >= game->learner->estimate_count)
        return FAIL(&game->kb->error, BWKB_ENOTFOUND, "there is no estimate %d", (int)index);
    SIZED_WRITE(out, game->learner->estimates[index]);
    return BWKB_OK;
}

int32_t bwkb_record_choice(bwkb_game *game, const char *decision, const char *option)
{
    bwkb_event event = named_event(BWKB_EVENT_CHOICE, decision);
    event.option = option;
    return bwkb_feed(game, &event);
}

int32_t bwkb_record_use(bwkb_game *game, const char *tactic)
{
    bwkb_event event = named_event(BWKB_EVENT_USE, tactic);
    return bwkb_feed(game, &event);
}

int32_t bwkb_record_effect(bwkb_game *game, const char *tactic, int32_t used_at, double value)
{
    TRY(api_check_game(game, tactic != NULL));
    for (int32_t i = game->journal.kept.count - 1; i >= 0 && used_at == BWKB_UNSET; i--) {
        const bwkb_event *kept = &game->journal.kept.at[i];
        if (kept->what == BWKB_EVENT_USE && strcmp(kept->name, tactic) == 0)
            used_at = kept->frame;
    }
    if (used_at == BWKB_UNSET)
        return FAIL(&game->kb->error, BWKB_ESTATE, "no use of %s has been recorded", tactic);
    bwkb_event event = named_event(BWKB_EVENT_EFFECT, tactic);
    event.amount = used_at;
    event.value = value;
    return bwkb_feed(game, &event);
}

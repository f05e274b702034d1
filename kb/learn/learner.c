#include "learn/learner.h"

#include <stdlib.h>

#include "infer/infer.h"

enum { MAX_OPTION_LIST_BYTES = 1 << 16 };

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

bwkb_decision decision_defaults(void)
{
    return default_decision;
}

struct learner *learner_new(const struct history *history)
{
    struct learner *learner = calloc(1, sizeof *learner);
    if (!learner)
        return NULL;
    learner->history = *history;
    learner->history.priorities = learner->priorities =
        calloc((size_t)history->names.count + 1, sizeof *learner->priorities);
    if (learner->priorities)
        return learner;
    free(learner);
    return NULL;
}

void learner_free(struct learner *learner)
{
    if (!learner)
        return;
    free(learner->estimates);
    free(learner->priorities);
    free(learner);
}

struct sides known_sides(const bwkb_game *game)
{
    int32_t enemy = infer_race(game->inference);
    return (struct sides){game->start.self_race,
                          race_is_settled(enemy) ? enemy : game->start.enemy_race};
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

int32_t check_decision(size_t *list_size, struct error *error, const bwkb_decision *decision)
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

int32_t bwkb_estimate_at(bwkb_estimate *out, bwkb_game *game, int32_t index)
{
    TRY(api_check_handle(game, sized_valid(out)));
    if (index < 0 || index >= game->learner->estimate_count)
        return FAIL(&game->kb->error, BWKB_ENOTFOUND, "there is no estimate %d", (int)index);
    SIZED_WRITE(out, game->learner->estimates[index]);
    return BWKB_OK;
}

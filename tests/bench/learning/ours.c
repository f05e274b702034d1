/* The library's learner, kept from game to game instead of being rebuilt from the history. */
#include <math.h>
#include <stdlib.h>

#include "bench/learning/learning.h"
#include "learn/decision.h"
#include "learn/decision_reactions.h"

struct player {
    int variant;
    struct model_constants constants;
    struct model models[SIM_OPPONENTS]; /* all but the first only if opponents are kept apart */
    struct model_opponent opponents[SIM_OPPONENTS];
    struct series series[SIM_OPPONENTS];
    struct candidate options[SIM_OPTIONS];
};

static void *player_start(const struct method *method)
{
    struct player *player = calloc(1, sizeof *player);
    if (!player)
        abort();
    player->variant = method->variant;
    const struct constant *constant = method->constants;
    for (int term = 0; term < TERM_COUNT; term++)
        player->constants.variance[term] = constant++->value;
    player->constants.fade = constant[0].value;
    player->constants.hazard = constant[1].value;
    player->constants.explore = constant[2].value;
    player->constants.horizon = constant[3].value;
    for (int i = 0; i < SIM_OPPONENTS; i++) {
        player->models[i] = model_new(&player->constants);
        player->opponents[i] = model_opponent_new(i);
    }
    for (int i = 0; i < SIM_OPTIONS; i++)
        player->options[i].id = i;
    return player;
}

static struct model *model_for(struct player *player, const struct turn *turn)
{
    struct model *model = &player->models[player->variant >= NO_BORROWING ? turn->opponent : 0];
    if (!model_reserve(model))
        abort();
    return model;
}

static void player_free(void *memory)
{
    struct player *player = memory;
    for (int i = 0; i < SIM_OPPONENTS; i++)
        free(player->models[i].beliefs);
    free(player);
}

static int player_choose(void *memory, const struct turn *turn, struct random *random)
{
    struct player *player = memory;
    const struct model *model = model_for(player, turn);
    struct setting setting = {&player->opponents[turn->opponent], 0, turn->map};
    const struct series *series = &player->series[turn->opponent];
    struct next_plans next = habits_next_plans(&series->habits, &series->guesses, model, &setting);
    struct strength strengths[SIM_OPTIONS];
    model_rate(strengths, model, &setting, &next, player->options, turn->option_count);
    struct offer offer = {player->options, strengths, turn->option_count, turn->map,
                          model_optimism(&player->constants, USUAL_GAMES_LEFT)};
    struct prospect prospects[SIM_OPTIONS];
    series_rate(prospects, series, &offer);
    return prospects_draw(prospects, turn->option_count, random_real(random));
}

static void player_learn(void *memory, const struct turn *turn)
{
    struct player *player = memory;
    struct model *model = model_for(player, turn);
    struct setting setting = {&player->opponents[turn->opponent], 0, turn->map};
    struct lesson lesson = {.option = player->options[turn->option],
                            .plan = player->variant >= RESULTS_ONLY ? NONE : turn->plan,
                            .score = turn->won,
                            .weight = 1};
    series_learn(&player->series[turn->opponent], model, &setting, &lesson);
    model_learn(model, &setting, &lesson);
    for (int i = 0; player->variant < NO_BORROWING && i < SIM_OPPONENTS; i++) {
        if (i != turn->opponent)
            habits_lend(&player->series[i].habits, lesson.plan);
    }
}

struct method our_method(int variant)
{
    static const char *const names[OUR_VARIANT_COUNT] = {"bwkb", "no borrowing", "results only"};
    static const char *const terms[TERM_COUNT] = {"race",
                                                  "option",
                                                  "race option",
                                                  "map option",
                                                  "plan option",
                                                  "repeat",
                                                  "opponent",
                                                  "opponent option",
                                                  "opponent map option",
                                                  "opponent plan option",
                                                  "opponent repeat"};
    const struct model_constants *defaults = model_defaults();
    struct method method = {.name = names[variant],
                            .variant = variant,
                            .start = player_start,
                            .choose = player_choose,
                            .learn = player_learn,
                            .free = player_free};
    struct constant *constant = method.constants;
    /* The floors keep what these tournaments reward too little: borrowing between races, and
     * following an opponent through years of a ladder. */
    for (int term = 0; term < TERM_COUNT; term++)
        *constant++ = (struct constant){terms[term], defaults->variance[term], 0, 10, 0.02};
    constant[0] = (struct constant){"fade", defaults->fade, 0, 0.5, 0.002};
    constant[1] = (struct constant){"hazard", defaults->hazard, 0, 0.5, 0.005};
    constant[2] = (struct constant){"explore", defaults->explore, 0, 10};
    constant[3] = (struct constant){"horizon", defaults->horizon, 0, 1000};
    return method;
}

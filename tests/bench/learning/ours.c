/* The library's learner, kept from game to game instead of being rebuilt from the history. */
#include <math.h>
#include <stdlib.h>

#include "bench/learning/learning.h"
#include "learn/decision.h"
#include "learn/decision_habits.h"

/* Each is told less than the one before. */
enum { EVERYTHING, NO_HORIZON, NO_OTHER_OPPONENTS, NO_PLANS };

struct player {
    int variant;
    struct model_constants constants;
    struct model models[SIM_OPPONENTS]; /* all but the first only if opponents are kept apart */
    struct model_opponent opponents[SIM_OPPONENTS];
    struct habits habits[SIM_OPPONENTS];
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
    struct model *model =
        &player->models[player->variant >= NO_OTHER_OPPONENTS ? turn->opponent : 0];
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
    (void)random; /* The options are in a random order, so the first may win a tie. */
    struct player *player = memory;
    const struct model *model = model_for(player, turn);
    struct setting setting = {&player->opponents[turn->opponent], 0, turn->map};
    struct outlook outlook = habits_outlook(&player->habits[turn->opponent], model, &setting);
    struct strength strengths[SIM_OPTIONS];
    model_rate(strengths, model, &setting, &outlook, player->options, turn->option_count);
    int games_left = player->variant >= NO_HORIZON ? USUAL_GAMES_LEFT : turn->games_left, best = 0;
    double optimism = model_optimism(&player->constants, games_left), top = -INFINITY;
    for (int i = 0; i < turn->option_count; i++) {
        double appeal = strength_appeal(&strengths[i], optimism);
        if (appeal > top) {
            top = appeal;
            best = i;
        }
    }
    return best;
}

static void player_learn(void *memory, const struct turn *turn)
{
    struct player *player = memory;
    struct model *model = model_for(player, turn);
    struct setting setting = {&player->opponents[turn->opponent], 0, turn->map};
    struct lesson lesson = {.option = player->options[turn->option],
                            .plan = player->variant >= NO_PLANS ? NONE : turn->plan,
                            .score = turn->won,
                            .weight = 1};
    habits_learn(&player->habits[turn->opponent], model, &setting, &lesson);
    model_learn(model, &setting, &lesson);
    for (int i = 0; player->variant < NO_OTHER_OPPONENTS && i < SIM_OPPONENTS; i++) {
        if (i != turn->opponent)
            habits_lend(&player->habits[i], lesson.plan);
    }
}

struct method our_method(int variant)
{
    static const char *const names[OUR_VARIANT_COUNT] = {"bwkb", "-horizon", "-others", "-plans"};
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
        *constant++ = (struct constant){terms[term], defaults->variance[term], 10, 0.02};
    constant[0] = (struct constant){"fade", defaults->fade, 0.5, 0.002};
    constant[1] = (struct constant){"hazard", defaults->hazard, 0.5, 0.005};
    constant[2] = (struct constant){"explore", defaults->explore, 10};
    constant[3] = (struct constant){"horizon", defaults->horizon, 1000};
    return method;
}

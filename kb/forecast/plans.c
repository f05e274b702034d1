/* A plan's probability during the game. Each past game is scored by how well it fits the clues, a
 * clue counting as much as it tells this plan from others. The share of the plan among the games so
 * weighed, against its share among all, is the evidence that moves the prior. */
#include <math.h>

#include "forecast/forecaster.h"

/* A clue counts CLUE_GAIN times its correlation with the plan, to the power of CLUE_POWER. */
#define CLUE_GAIN 2.4
#define CLUE_POWER 0.7
#define LEAST_CORRELATION 0.02
/* A game unlike all past ones, as a share of the weight of the one that fits best. */
#define NOVEL_GAME_WEIGHT 0.15
#define WHOLE_NOVEL_GAME_WEIGHT 1.0 /* Exact starts single out one game too readily. */
/* Among few games, even the one that fits best is often a poor guide. So the novel game has this
 * much more weight, which falls to none at MANY_GAMES. */
#define FEW_GAMES_NOVEL_WEIGHT 1.5
#define MANY_GAMES 100.0
/* Conflicts can leave a few games all on one side by chance. So a novel game's share of the plan
 * stays near the usual one, as if this many more games had that. It too falls to none. */
#define FEW_GAMES_USUAL_GAMES 5.0
/* Of the plans that are played, a scout recognises about this share. */
#define SCOUTED_PLAN_SHARE 0.7

enum { SHARPNESSES = 3 };

static void score_past_games(struct forecaster *forecaster, int32_t topic, int32_t clue_count)
{
    const struct past_games *past_games = &forecaster->past;
    float *scores = forecaster->scores;
    int32_t games = 0, playing = 0;
    for (int32_t g = 0; g < past_games->game_count; g++) {
        games += past_games->games[g].weight > 0;
        if (past_games->games[g].weight > 0 && past_games_says_yes(past_games, topic, g))
            forecaster->playing[playing++] = g;
    }
    if (playing == 0 || playing == games)
        return;
    double balance = sqrt((double)playing / (games - playing));
    for (int32_t c = 0; c < clue_count; c++) {
        const struct clue *clue = &forecaster->clues[c];
        if (clue->deviation <= 0)
            continue;
        const float *fit = clue->fit;
        float sum = 0;
        for (int32_t i = 0; i < playing; i++)
            sum += fit[forecaster->playing[i]];
        double correlation = fabs((double)sum / playing - clue->mean) / clue->deviation * balance;
        if (correlation < LEAST_CORRELATION)
            continue;
        float gain = (float)(CLUE_GAIN * pow(correlation, CLUE_POWER));
        for (int32_t g = 0; g < past_games->game_count; g++)
            scores[g] += gain * fit[g];
    }
}

/* The plan's share of the games, as the conflicts alone weigh them. */
static double open_share(const struct forecaster *forecaster, int32_t topic)
{
    const struct past_games *past_games = &forecaster->past;
    const float *weights = forecaster->plans[topic].weights;
    double played = 0, told = 0;
    for (int32_t g = 0; g < past_games->game_count; g++) {
        float score = forecaster->scores[g];
        double weight = score < 0 ? weights[g] * exp((double)score) : weights[g];
        told += weight;
        played += past_games_says_yes(past_games, topic, g) ? weight : 0;
    }
    return played / told;
}

/* Gives the factor by which the scores change the plan's odds. How far to trust them is itself
 * uncertain, so the share is averaged over halved, plain and doubled scores. */
static double odds_factor(const struct forecaster *forecaster, int32_t topic, double novel_share)
{
    const struct past_games *past_games = &forecaster->past;
    const float *weights = forecaster->plans[topic].weights;
    double played = 0, told = 0;
    float best_score = -INFINITY;
    for (int32_t g = 0; g < past_games->game_count; g++) {
        told += weights[g];
        played += past_games_says_yes(past_games, topic, g) ? weights[g] : 0;
        if (weights[g] > 0 && forecaster->scores[g] > best_score)
            best_score = forecaster->scores[g];
    }
    if (played <= 0 || played >= told * (1 - 1e-9))
        return 1;
    double with[SHARPNESSES] = {0}, all[SHARPNESSES] = {0}, best[SHARPNESSES] = {0};
    for (int32_t g = 0; g < past_games->game_count; g++) {
        double fit = weights[g] > 0 ? expf((forecaster->scores[g] - best_score) / 2) : 0;
        bool yes = past_games_says_yes(past_games, topic, g);
        for (int32_t s = 0; s < SHARPNESSES; s++) {
            double weight = weights[g] * fit;
            all[s] += weight;
            with[s] += yes ? weight : 0;
            best[s] = weight > best[s] ? weight : best[s];
            fit *= fit;
        }
    }
    double before = played / told, after = 0;
    double games = forecaster->plans[topic].games, fewness = fmax(1 - games / MANY_GAMES, 0);
    double novel_weight = (forecaster->sees_all ? WHOLE_NOVEL_GAME_WEIGHT : NOVEL_GAME_WEIGHT) +
                          FEW_GAMES_NOVEL_WEIGHT * fewness;
    double usual_games = FEW_GAMES_USUAL_GAMES * fewness;
    novel_share += (before - novel_share) * usual_games / (usual_games + games);
    for (int32_t s = 0; s < SHARPNESSES; s++) {
        double novel = novel_weight * best[s];
        after += (with[s] + novel * novel_share) / (all[s] + novel) / SHARPNESSES;
    }
    return after / (1 - after) * (1 - before) / before;
}

double forecaster_chance(struct forecaster *forecaster, int32_t topic, int32_t frame,
                         bool given_rules)
{
    struct plan_forecast *forecast = forecaster_plan(forecaster, topic);
    if (forecast->games == 0)
        return 0;
    forecaster_gather_clues(forecaster, frame);
    if (forecast->given[given_rules].stamp != forecaster->stamps[given_rules]) {
        const struct past_games *past_games = &forecaster->past;
        memset(forecaster->scores, 0, (size_t)past_games->game_count * sizeof *forecaster->scores);
        if (given_rules)
            forecaster_score_conflicts(forecaster, topic);
        double novel_share = open_share(forecaster, topic);
        score_past_games(forecaster, topic,
                         given_rules ? past_games->blank : past_games->first_rule);
        double weight = forecast->prior * odds_factor(forecaster, topic, novel_share);
        forecast->given[given_rules].value = weight / (weight + 1 - forecast->prior);
        forecast->given[given_rules].stamp = forecaster->stamps[given_rules];
    }
    return forecast->given[given_rules].value;
}

double forecaster_share(struct forecaster *forecaster, int32_t topic, int32_t frame)
{
    const struct past_games *past_games = &forecaster->past;
    double chance = forecaster_chance(forecaster, topic, frame, true), total = 0;
    if (!past_games->topics[topic].is_label || !past_games->one_label_each || chance <= 0)
        return chance;
    for (int32_t t = past_games->first_rule; t < past_games->blank; t++) {
        int32_t state = past_games->topics[t].is_label ? forecaster->clues[t].state : BWKB_NO;
        if (state == BWKB_YES)
            return 0;
        total += state == BWKB_NO ? 0 : forecaster_chance(forecaster, t, frame, true);
    }
    return chance / total;
}

/* With no past games to compare, a plan only fades as its usual time passes without it. */
static bool chance_by_priors(double *out, struct forecaster *forecaster, const char *plan,
                             int32_t frame)
{
    struct prior_timing usual =
        forecaster_prior(forecaster, (struct forecast_topic){NONE, 1, plan});
    if (usual.share <= 0)
        return false;
    int32_t watched = min32(scouted_until(forecaster->game), frame);
    watched -= watched % FORECAST_STEP;
    double shown = watched > 0 ? prior_by(&usual, watched) : 0;
    shown *= forecaster->sees_all ? 1 : SCOUTED_PLAN_SHARE;
    *out = (usual.share - shown) / (1 - shown);
    return true;
}

bool forecast_plan(double *out, struct forecaster *forecaster, const char *plan, int32_t frame)
{
    int32_t topic = forecaster_topic(forecaster, (struct forecast_topic){NONE, 1, plan});
    if (forecaster_plan(forecaster, topic)->games == 0)
        return chance_by_priors(out, forecaster, plan, frame);
    *out = forecaster_chance(forecaster, topic, frame, false);
    return true;
}

/* A plan's probability during the game. Each past game is scored by how well it fits the clues, a
 * clue counting as much as it tells this plan from others. The share of the plan among the games so
 * weighed, against its share among all, is the evidence that moves the prior. */
#include <math.h>

#include "learn/forecaster.h"

/* A clue counts CLUE_GAIN times its correlation with the plan, to the power of CLUE_POWER. */
#define CLUE_GAIN 2.4
#define CLUE_POWER 0.7
#define LEAST_CORRELATION 0.02
/* A game unlike all past ones, as a share of the weight of the one that fits best. */
#define NOVEL_GAME_WEIGHT 0.15
#define WHOLE_NOVEL_GAME_WEIGHT 1.0 /* Exact starts single out one game too readily. */

enum { SHARPNESSES = 3 };

static void score_past_games(struct forecaster *forecaster, int32_t topic, int32_t clue_count)
{
    const struct casebook *book = &forecaster->book;
    float *scores = forecaster->scores;
    int32_t games = 0, playing = 0;
    for (int32_t g = 0; g < book->game_count; g++) {
        games += book->games[g].weight > 0;
        if (book->games[g].weight > 0 && casebook_says_yes(book, topic, g))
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
        for (int32_t g = 0; g < book->game_count; g++)
            scores[g] += gain * fit[g];
    }
}

/* The plan's share of the games, as the conflicts alone weigh them. */
static double open_share(const struct forecaster *forecaster, int32_t topic)
{
    const struct casebook *book = &forecaster->book;
    const float *weights = forecaster->outlooks[topic].weights;
    double played = 0, told = 0;
    for (int32_t g = 0; g < book->game_count; g++) {
        float score = forecaster->scores[g];
        double weight = score < 0 ? weights[g] * exp((double)score) : weights[g];
        told += weight;
        played += casebook_says_yes(book, topic, g) ? weight : 0;
    }
    return played / told;
}

/* Gives the factor by which the scores change the plan's odds. How far to trust them is itself
 * uncertain, so the share is averaged over halved, plain and doubled scores. */
static double odds_factor(const struct forecaster *forecaster, int32_t topic, double novel_share)
{
    const struct casebook *book = &forecaster->book;
    const float *weights = forecaster->outlooks[topic].weights;
    double played = 0, told = 0;
    float best_score = -INFINITY;
    for (int32_t g = 0; g < book->game_count; g++) {
        told += weights[g];
        played += casebook_says_yes(book, topic, g) ? weights[g] : 0;
        if (weights[g] > 0 && forecaster->scores[g] > best_score)
            best_score = forecaster->scores[g];
    }
    if (played <= 0 || played >= told * (1 - 1e-9))
        return 1;
    double with[SHARPNESSES] = {0}, all[SHARPNESSES] = {0}, best[SHARPNESSES] = {0};
    for (int32_t g = 0; g < book->game_count; g++) {
        double fit = weights[g] > 0 ? expf((forecaster->scores[g] - best_score) / 2) : 0;
        bool yes = casebook_says_yes(book, topic, g);
        for (int32_t s = 0; s < SHARPNESSES; s++) {
            double weight = weights[g] * fit;
            all[s] += weight;
            with[s] += yes ? weight : 0;
            best[s] = weight > best[s] ? weight : best[s];
            fit *= fit;
        }
    }
    double before = played / told, after = 0;
    for (int32_t s = 0; s < SHARPNESSES; s++) {
        double novel =
            (forecaster->scout.sees_all ? WHOLE_NOVEL_GAME_WEIGHT : NOVEL_GAME_WEIGHT) * best[s];
        after += (with[s] + novel * novel_share) / (all[s] + novel) / SHARPNESSES;
    }
    return after / (1 - after) * (1 - before) / before;
}

double forecaster_chance(struct forecaster *forecaster, int32_t topic, int32_t frame,
                         bool given_rules)
{
    struct plan_outlook *outlook = forecaster_outlook(forecaster, topic);
    if (outlook->games == 0)
        return 0;
    forecaster_gather_clues(forecaster, frame);
    if (outlook->given[given_rules].stamp != forecaster->stamps[given_rules]) {
        const struct casebook *book = &forecaster->book;
        memset(forecaster->scores, 0, (size_t)book->game_count * sizeof *forecaster->scores);
        if (given_rules)
            forecaster_score_conflicts(forecaster, topic);
        double novel_share = open_share(forecaster, topic);
        score_past_games(forecaster, topic, given_rules ? book->blank : book->first_rule);
        double weight = outlook->prior * odds_factor(forecaster, topic, novel_share);
        outlook->given[given_rules].value = weight / (weight + 1 - outlook->prior);
        outlook->given[given_rules].stamp = forecaster->stamps[given_rules];
    }
    return outlook->given[given_rules].value;
}

double forecaster_share(struct forecaster *forecaster, int32_t topic, int32_t frame)
{
    const struct casebook *book = &forecaster->book;
    double chance = forecaster_chance(forecaster, topic, frame, true), total = 0;
    if (!book->topics[topic].is_label || !book->one_label_each || chance <= 0)
        return chance;
    for (int32_t t = book->first_rule; t < book->blank; t++) {
        int32_t state = book->topics[t].is_label ? forecaster->clues[t].state : BWKB_NO;
        if (state == BWKB_YES)
            return 0;
        total += state == BWKB_NO ? 0 : forecaster_chance(forecaster, t, frame, true);
    }
    return chance / total;
}

bool forecast_plan(double *out, struct forecaster *forecaster, const char *plan, int32_t frame)
{
    int32_t topic = forecaster_topic(forecaster, (struct forecast_topic){NONE, 1, plan});
    if (forecaster_outlook(forecaster, topic)->games == 0)
        return false;
    *out = forecaster_chance(forecaster, topic, frame, false);
    return true;
}

/* A plan's probability before the game: the matchup's rate, then the opponent's own, then its habit
 * of repeating or dropping what it played last. */
#include <math.h>

#include "forecast/forecaster.h"

/* Of a plan that no game tells of. Most plans are absent from most games. */
#define FRESH_PLAN_RATE 0.2

/* A player who mixes plans often has the same one three times running, so a plan's rate holds on
 * to the matchup's for longer than a timing does. */
#define MATCHUP_RATE_GAIN 2.0

/* From always switching, through ignoring the last game, to always repeating. None is certain. */
static const double habit_strengths[HABITS] = {-0.95, -0.5, 0, 0.5, 0.95};

/* Before any evidence: learning bots tend to keep what won. */
static const double habit_priors[HABIT_CASES][HABITS] = {
    [HABIT_AFTER_WIN] = {0.05, 0.05, 0.4, 0.25, 0.25},
    [HABIT_AFTER_LOSS] = {0.15, 0.15, 0.45, 0.15, 0.1},
    [HABIT_AFTER_OTHER] = {0.07, 0.08, 0.5, 0.2, 0.15}};

static bool is_opponents_game(const struct weighed_game *game)
{
    return game->weight > 0 && game->past->same_opponent;
}

/* In games: how many had the rule, out of how many. */
struct rate_tally {
    double played, told;
};

static void tally_game(struct rate_tally *tally, const struct past_games *past_games, int32_t topic,
                       int32_t game, double weight, double usual)
{
    double tells = past_games_tells(past_games, topic, game);
    double untold = UNTOLD_GAME_WEIGHT * (1 - tells);
    tally->played += weight * (past_games_says_yes(past_games, topic, game) + untold * usual);
    tally->told += weight * (tells + untold);
}

static double matchup_rate(const struct forecaster *forecaster, int32_t topic)
{
    const struct past_games *past_games = &forecaster->past;
    double shipped = forecaster_prior(forecaster, past_games->topics[topic].is).share;
    double usual = shipped > 0 ? shipped : FRESH_PLAN_RATE, games = shipped > 0 ? PRIOR_GAMES : 1;
    struct rate_tally tally = {usual * games, games};
    for (int32_t g = 0; g < past_games->game_count; g++) {
        if (past_games->games[g].weight > 0 && !past_games->games[g].past->same_opponent)
            tally_game(&tally, past_games, topic, g, 1, usual);
    }
    return tally.played / tally.told;
}

static double opponents_rate(const struct forecaster *forecaster, int32_t topic)
{
    const struct past_games *past_games = &forecaster->past;
    double usual = matchup_rate(forecaster, topic);
    double weight = MATCHUP_RATE_GAIN * past_games->matchup_weight;
    struct rate_tally tally = {weight * usual, weight};
    for (int32_t g = 0; g < past_games->game_count; g++) {
        if (is_opponents_game(&past_games->games[g]))
            tally_game(&tally, past_games, topic, g, past_games->games[g].weight, usual);
    }
    return tally.played / tally.told;
}

static double usual_rate(struct forecaster *forecaster, int32_t topic)
{
    struct plan_forecast *forecast = &forecaster->plans[topic];
    if (forecast->usual < 0)
        forecast->usual = opponents_rate(forecaster, topic);
    return forecast->usual;
}

static enum habit_case habit_after(const struct past_game *past)
{
    if (past->result == BWKB_LOSS)
        return HABIT_AFTER_WIN;
    return past->result == BWKB_WIN ? HABIT_AFTER_LOSS : HABIT_AFTER_OTHER;
}

/* What a switch takes from the last game's plans goes to the others. */
static double rate_with_habit(double usual, double strength, bool played_last)
{
    if (strength >= 0)
        return usual + strength * (played_last - usual);
    if (played_last)
        return usual * (1 + strength);
    return usual - strength * fmin(usual * usual / (1 - usual), 1 - usual);
}

/* Adds the log-likelihood, under each habit, of what game `next` kept of game `last`'s plans. */
static void weigh_habits(double *fits, struct forecaster *forecaster, int32_t last, int32_t next)
{
    const struct past_games *past_games = &forecaster->past;
    double sums[HABITS] = {0}, plans = 0;
    for (int32_t t = past_games->first_rule; t < past_games->blank; t++) {
        if (!past_games->topics[t].is_plan || !past_games_says_yes(past_games, t, last))
            continue;
        double told = past_games_tells(past_games, t, next), usual = usual_rate(forecaster, t);
        for (int32_t h = 0; h < HABITS; h++) {
            double again = rate_with_habit(usual, habit_strengths[h], true);
            sums[h] += told * log(past_games_says_yes(past_games, t, next) ? again : 1 - again);
        }
        plans += told * (1 - usual); /* What it always plays says nothing of its habit. */
    }
    /* Plans go together, so a game counts once however many it had. Habits fade half as fast as
     * plans do. */
    for (int32_t h = 0; h < HABITS; h++)
        fits[h] += sqrt(past_games->games[next].weight) * sums[h] / fmax(plans, 1);
}

/* Learns what the opponent does after a game that ended as its last one against us did. */
static void learn_habit(struct forecaster *forecaster)
{
    const struct past_games *past_games = &forecaster->past;
    double fits[HABIT_CASES][HABITS] = {{0}};
    int32_t last = NONE;
    for (int32_t g = 0; g < past_games->game_count; g++) {
        if (!is_opponents_game(&past_games->games[g]) || !past_games->games[g].past->ours)
            continue;
        if (last != NONE)
            weigh_habits(fits[habit_after(past_games->games[last].past)], forecaster, last, g);
        last = g;
    }
    forecaster->has_habit = true;
    forecaster->last_game = last;
    if (last == NONE)
        return;
    enum habit_case now = habit_after(past_games->games[last].past);
    double total = 0;
    for (int32_t h = 0; h < HABITS; h++) {
        forecaster->habit[h] = habit_priors[now][h] * exp(fits[now][h] - fits[now][HABITS / 2]);
        total += forecaster->habit[h];
    }
    for (int32_t h = 0; h < HABITS; h++)
        forecaster->habit[h] /= total;
}

static double rate_in_next_game(struct forecaster *forecaster, int32_t topic)
{
    const struct past_games *past_games = &forecaster->past;
    if (!forecaster->has_habit)
        learn_habit(forecaster);
    double usual = usual_rate(forecaster, topic), by_habit = 0;
    if (forecaster->last_game == NONE)
        return usual;
    bool played_last = past_games_says_yes(past_games, topic, forecaster->last_game);
    for (int32_t h = 0; h < HABITS; h++)
        by_habit += forecaster->habit[h] * rate_with_habit(usual, habit_strengths[h], played_last);
    return usual + past_games_tells(past_games, topic, forecaster->last_game) * (by_habit - usual);
}

struct plan_forecast *forecaster_plan(struct forecaster *forecaster, int32_t topic)
{
    const struct past_games *past_games = &forecaster->past;
    struct plan_forecast *forecast = &forecaster->plans[topic];
    if (forecast->has_prior)
        return forecast;
    forecast->games = forecast->opponent_games = forecast->seen = 0;
    for (int32_t g = 0; g < past_games->game_count; g++) {
        const struct weighed_game *game = &past_games->games[g];
        forecast->weights[g] = (float)(game->weight * past_games_tells(past_games, topic, g));
        bool tells = forecast->weights[g] > 0;
        forecast->games += tells;
        forecast->seen += tells && past_games_says_yes(past_games, topic, g);
        forecast->opponent_games += tells && game->past->same_opponent;
    }
    forecast->prior = forecast->games > 0 ? rate_in_next_game(forecaster, topic) : 0;
    forecast->has_prior = true;
    return forecast;
}

bool forecast_rate(double *out, struct forecaster *forecaster, const char *plan)
{
    struct forecast_topic topic = {NONE, 1, plan};
    int32_t index = forecaster_topic(forecaster, topic);
    const struct plan_forecast *forecast = forecaster_plan(forecaster, index);
    double rate = forecast->games > 0 ? forecast->prior : forecaster_prior(forecaster, topic).share;
    if (forecast->games == 0 && rate <= 0)
        return false;
    *out = rate;
    return true;
}

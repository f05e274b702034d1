#include "learn/decision_reactions.h"

#include <math.h>

/* The first beliefs: what a theory weighs beside the model's 1, and how we do if it holds. */
#define WATCHER_WEIGHT 0.04
#define BANDIT_WEIGHT 0.3
#define RECORD_WEIGHT 0.5
#define MAP_RECORD_WEIGHT 0.1
#define GUESSED_WIN_RATE 0.15
#define SURPRISED_WIN_RATE 0.6
#define FIRST_GAMES 4.0 /* how many games such a win rate is worth */
#define MODEL_SHARE 0.5 /* in the first belief about an option that surprises */

#define RECORD_ODDS 1.5 /* against an untried option without a prior */
#define RECORD_GAMES 0.8
#define RECORD_RETENTION 0.97
#define RECORD_OPTIMISM 0.7

#define THEORY_DRIFT 0.01         /* how often one theory gives way to another */
#define LEAST_THEORY_WEIGHT 0.002 /* Lighter ones are not worth the time. */
#define COUNTERED_SHARE 0.5   /* A countered option wins at most this much of what others win. */
#define REACTION_OPTIMISM 3.5 /* A rare option is also one that the opponent is not ready for. */
#define FEW_OPTIONS 3.0
#define MIXING_FROM 0.5  /* the weight of the reactions at which mixing starts */
#define MIXING_WIDTH 0.2 /* in win rate, for each unit of weight beyond that */
#define TIE_MARGIN 1e-9

/* A win rate, and how many games it rests on. */
struct rate {
    double mean, games;
};

static struct rate rate_after(struct win_count count, double first_mean, double first_games)
{
    double games = count.games + first_games;
    return (struct rate){(count.wins + first_mean * first_games) / games, games};
}

static struct win_count count_of(const struct win_count *counts, int32_t index)
{
    return index == NONE ? (struct win_count){0, 0} : counts[index];
}

static void count_result(struct win_count *count, double weight, double score)
{
    count->games += (float)weight;
    count->wins += (float)(weight * score);
}

/* One option in the coming game. */
struct play {
    int32_t index; /* into the guesses, or NONE */
    int32_t map;
    double model_rate;
    double head_start; /* from the bot's prior */
};

static struct rate rate_against(const struct reaction *reaction, int32_t guess, struct play play)
{
    double surprised = rate_after(reaction->surprised, SURPRISED_WIN_RATE, FIRST_GAMES).mean;
    struct win_count count = count_of(reaction->by_option[guess], play.index);
    if (play.index != guess)
        return rate_after(count, surprised + MODEL_SHARE * (play.model_rate - surprised),
                          FIRST_GAMES);
    double guessed = rate_after(reaction->guessed, GUESSED_WIN_RATE, FIRST_GAMES).mean;
    struct rate rate = rate_after(count, guessed, FIRST_GAMES);
    /* An opponent that loses to the option it expects is not countering it. */
    rate.mean = rate.mean < surprised * COUNTERED_SHARE ? rate.mean : surprised * COUNTERED_SHARE;
    return rate;
}

static struct win_count count_on_map(const struct series *series, struct play play)
{
    struct win_count sum = {0, 0};
    for (int32_t i = 0; i < series->on_map_count; i++) {
        const struct map_result *result = &series->on_maps[i];
        if (result->map == play.map && result->index == play.index) {
            sum.games += result->count.games;
            sum.wins += result->count.wins;
        }
    }
    return sum;
}

static struct rate rate_by_theory(const struct series *series, int32_t theory, struct play play)
{
    if (theory == THEORY_RECORD)
        return rate_after(count_of(series->results, play.index),
                          1 / (1 + RECORD_ODDS * exp(-play.head_start)), RECORD_GAMES);
    if (theory == THEORY_MAP_RECORD)
        return rate_after(count_on_map(series, play), play.model_rate, RECORD_GAMES);
    if (theory == THEORY_MODEL || series->guesses.by[theory].count == 0)
        return (struct rate){play.model_rate, 0};
    const struct guessed *guessed = &series->guesses.by[theory];
    struct rate sum = {0, 0};
    for (int32_t i = 0; i < guessed->count; i++) {
        struct rate rate = rate_against(&series->reactions[theory], guessed->at[i], play);
        sum.mean += rate.mean * guessed->chance[i];
        sum.games += rate.games * guessed->chance[i];
    }
    return sum;
}

static double first_weight_of(int32_t theory)
{
    if (theory < GUESS_COUNT)
        return theory < GUESS_QUICK_BANDIT ? WATCHER_WEIGHT : BANDIT_WEIGHT;
    return theory == THEORY_RECORD       ? RECORD_WEIGHT
           : theory == THEORY_MAP_RECORD ? MAP_RECORD_WEIGHT
                                         : 1;
}

static void weigh_theories(double *weights, const struct series *series, double reaction_scale)
{
    double total = 0;
    for (int32_t theory = 0; theory < THEORY_COUNT; theory++) {
        weights[theory] = series->record[theory] + THEORY_DRIFT * first_weight_of(theory);
        weights[theory] *= theory < GUESS_COUNT ? reaction_scale : 1;
        total += weights[theory];
    }
    for (int32_t theory = 0; theory < THEORY_COUNT; theory++)
        weights[theory] /= total;
}

static double chance_of_result(double win_rate, const struct lesson *lesson)
{
    double chance = lesson->score * win_rate + (1 - lesson->score) * (1 - win_rate);
    return lesson->weight == 1 ? chance : pow(chance, lesson->weight);
}

/* Several guessed options share the game, by how well each explains its result. */
static void reaction_learn(struct reaction *reaction, struct guessed *guessed, struct play play,
                           const struct lesson *lesson)
{
    double shares[GUESS_OPTIONS], total = 0;
    for (int32_t i = 0; i < guessed->count; i++) {
        struct rate rate = rate_against(reaction, guessed->at[i], play);
        shares[i] = guessed->chance[i] * chance_of_result(rate.mean, lesson);
        total += shares[i];
    }
    for (int32_t i = 0; i < guessed->count; i++) {
        guessed->chance[i] = shares[i] / total;
        double weight = lesson->weight * guessed->chance[i];
        count_result(guessed->at[i] == play.index ? &reaction->guessed : &reaction->surprised,
                     weight, lesson->score);
        if (play.index != NONE)
            count_result(&reaction->by_option[guessed->at[i]][play.index], weight, lesson->score);
    }
}

void series_trust_model(struct series *series)
{
    series->record[THEORY_MODEL] = 1;
}

void series_learn(struct series *series, const struct model *model, const struct setting *setting,
                  const struct lesson *lesson)
{
    struct next_plans next =
        habits_learn(&series->habits, &series->guesses, model, setting, lesson);
    if (lesson->option.id == NONE || lesson->weight < 0.5) /* A crash is no reaction. */
        return;
    struct strength strength;
    model_rate(&strength, model, setting, &next, &lesson->option, 1);
    struct play play = {guesses_add(&series->guesses, lesson->option.id), setting->map,
                        fmax(0.001, fmin(0.999, strength_win_rate(&strength))),
                        lesson->option.head_start};
    double weights[THEORY_COUNT], total = 0;
    weigh_theories(weights, series, 1);
    for (int32_t theory = 0; theory < THEORY_COUNT; theory++) {
        struct rate rate = rate_by_theory(series, theory, play);
        weights[theory] *= chance_of_result(rate.mean, lesson);
        total += weights[theory];
    }
    for (int32_t theory = 0; theory < THEORY_COUNT; theory++)
        series->record[theory] = weights[theory] / total;
    for (int32_t guess = 0; guess < GUESS_COUNT; guess++)
        reaction_learn(&series->reactions[guess], &series->guesses.by[guess], play, lesson);
    for (int32_t i = 0; i < series->guesses.option_count; i++) {
        series->results[i].games *= (float)RECORD_RETENTION;
        series->results[i].wins *= (float)RECORD_RETENTION;
    }
    if (play.index != NONE)
        count_result(&series->results[play.index], lesson->weight, lesson->score);
    if (play.index != NONE && play.map != NONE && series->on_map_count < GUESS_GAMES) {
        struct map_result *result = &series->on_maps[series->on_map_count++];
        *result = (struct map_result){play.map, play.index, {0, 0}};
        count_result(&result->count, lesson->weight, lesson->score);
    }
    guesses_learn(&series->guesses, play.index, lesson->score > 0.5);
}

/* Moves the model's prospects towards each other theory's, and gives the weight of the reactions.
 */
static double add_theories(struct prospect *prospects, const struct series *series,
                           const struct offer *offer)
{
    double weights[THEORY_COUNT];
    /* An opponent can hardly have a counter for each of many options. */
    double few = fmin(1, FEW_OPTIONS / offer->count);
    weigh_theories(weights, series, few);
    for (int32_t i = 0; i < offer->count; i++) {
        struct prospect *prospect = &prospects[i], model = *prospect;
        struct play play = {guesses_index(&series->guesses, offer->options[i].id), offer->map,
                            model.win_rate, offer->options[i].head_start};
        for (int32_t theory = 0; theory < THEORY_MODEL; theory++) {
            if (weights[theory] < LEAST_THEORY_WEIGHT)
                continue;
            struct rate rate = rate_by_theory(series, theory, play);
            if (rate.games == 0)
                continue;
            double deviation = sqrt(rate.mean * (1 - rate.mean) / (rate.games + 1));
            prospect->shift += weights[theory] * (rate.mean - model.win_rate);
            double optimism = offer->optimism *
                              (theory >= GUESS_COUNT ? RECORD_OPTIMISM : few * REACTION_OPTIMISM);
            prospect->appeal += weights[theory] * (rate.mean + optimism * deviation - model.appeal);
        }
        prospect->win_rate += prospect->shift;
    }
    return 1 - weights[THEORY_MODEL] - weights[THEORY_RECORD] - weights[THEORY_MAP_RECORD];
}

/* Options within `width` of the best share the chance, the better ones taking more. */
static void share_chances(struct prospect *prospects, int32_t count, double width)
{
    int32_t best = 0;
    for (int32_t i = 1; i < count; i++)
        best = prospects[i].appeal > prospects[best].appeal + TIE_MARGIN ? i : best;
    if (width <= 0) {
        prospects[best].chance = 1;
        return;
    }
    double total = 0;
    for (int32_t i = 0; i < count; i++) {
        prospects[i].chance = fmax(0, width + prospects[i].appeal - prospects[best].appeal);
        total += prospects[i].chance;
    }
    for (int32_t i = 0; i < count; i++)
        prospects[i].chance /= total;
}

void series_rate(struct prospect *out, const struct series *series, const struct offer *offer)
{
    for (int32_t i = 0; i < offer->count; i++)
        out[i] =
            (struct prospect){.win_rate = strength_win_rate(&offer->strengths[i]),
                              .appeal = strength_hoped_rate(&offer->strengths[i], offer->optimism)};
    bool met = series && series->guesses.games > 0;
    double reacting = met ? add_theories(out, series, offer) : 0;
    share_chances(out, offer->count,
                  offer->optimism > 0 ? MIXING_WIDTH * (reacting - MIXING_FROM) : 0);
}

int32_t prospects_draw(const struct prospect *prospects, int32_t count, double luck)
{
    int32_t choice = 0;
    for (int32_t i = 0; i < count && luck >= 0; i++) {
        choice = prospects[i].chance > 0 ? i : choice;
        luck -= prospects[i].chance;
    }
    return choice;
}

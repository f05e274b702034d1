/* A plan's probability before the game: the matchup's rate, then the opponent's own, then its habit
 * of repeating or dropping what it played last. */
#include <math.h>

#include "learn/forecaster.h"

/* Of a plan that no game tells of. Most plans are absent from most games. */
#define FRESH_PLAN_RATE 0.2
/* No habit makes a plan certain or impossible: it takes away at most this much of the doubt. */
#define MOST_HABIT 0.95

static bool is_opponents_game(const struct case_game *game)
{
    return game->weight > 0 && game->past->same_opponent;
}

static double matchup_rate(const struct casebook *book, int32_t topic)
{
    double played = FRESH_PLAN_RATE, told = 1;
    for (int32_t g = 0; g < book->game_count; g++) {
        if (book->games[g].weight <= 0 || book->games[g].past->same_opponent)
            continue;
        played += casebook_says_yes(book, topic, g);
        told += casebook_tells(book, topic, g);
    }
    return played / told;
}

static double opponents_rate(const struct casebook *book, int32_t topic)
{
    double told = book->matchup_weight, played = told * matchup_rate(book, topic);
    for (int32_t g = 0; g < book->game_count; g++) {
        if (!is_opponents_game(&book->games[g]))
            continue;
        played += book->games[g].weight * casebook_says_yes(book, topic, g);
        told += book->games[g].weight * casebook_tells(book, topic, g);
    }
    return played / told;
}

static bool opponent_ever_played(const struct casebook *book, int32_t topic)
{
    for (int32_t g = 0; g < book->game_count; g++) {
        if (is_opponents_game(&book->games[g]) && casebook_says_yes(book, topic, g))
            return true;
    }
    return false;
}

static enum habit_case habit_after(const struct past_game *past)
{
    if (past->result == BWKB_LOSS)
        return HABIT_AFTER_WIN;
    return past->result == BWKB_WIN ? HABIT_AFTER_LOSS : HABIT_AFTER_OTHER;
}

/* Adds one plan's terms to each game's regression: of how the game differed from the opponent's
 * rate on how the game before it did. */
static void add_habit_terms(double *products, double *squares, const struct casebook *book,
                            int32_t topic)
{
    double usual = opponents_rate(book, topic);
    int32_t last = NONE;
    for (int32_t g = 0; g < book->game_count; g++) {
        if (!is_opponents_game(&book->games[g]) || !book->games[g].past->ours)
            continue;
        if (last != NONE) {
            double told = casebook_tells(book, topic, last) * casebook_tells(book, topic, g);
            double then = casebook_says_yes(book, topic, last) - usual;
            products[g] += told * then * (casebook_says_yes(book, topic, g) - usual);
            squares[g] += told * then * then;
        }
        last = g;
    }
}

/* One slope for each way in which a game can end, shared by all plans: 1 for an opponent that then
 * repeats itself, 0 for one that ignores it, and below 0 for one that switches. */
static void learn_habit(struct forecaster *forecaster)
{
    /* Before any evidence, and worth half a game: learning bots tend to keep what won. */
    double slopes[HABIT_CASES] = {0.3, 0, 0.15}, weights[HABIT_CASES] = {0.5, 0.5, 0.5};
    const struct casebook *book = &forecaster->book;
    double *products = forecaster->terms, *squares = products + book->game_count;
    memset(products, 0, 2 * (size_t)book->game_count * sizeof *products);
    for (int32_t t = book->first_rule; t < book->blank; t++) {
        if (book->topics[t].is_plan && opponent_ever_played(book, t))
            add_habit_terms(products, squares, book, t);
    }
    for (int32_t i = 0; i < HABIT_CASES; i++)
        slopes[i] *= weights[i];
    const struct past_game *last = NULL;
    for (int32_t g = 0; g < book->game_count; g++) {
        const struct case_game *game = &book->games[g];
        if (!is_opponents_game(game) || !game->past->ours)
            continue;
        /* Plans go together, so a game counts once however many of them changed. Habits fade half
         * as fast as plans. */
        double weight = sqrt(game->weight) / (squares[g] + 0.1);
        if (last) {
            slopes[habit_after(last)] += weight * products[g];
            weights[habit_after(last)] += weight * squares[g];
        }
        last = game->past;
    }
    for (int32_t i = 0; i < HABIT_CASES; i++)
        forecaster->habit[i] = slopes[i] / weights[i];
    forecaster->has_habit = true;
}

struct plan_outlook *forecaster_outlook(struct forecaster *forecaster, int32_t topic)
{
    const struct casebook *book = &forecaster->book;
    struct plan_outlook *outlook = &forecaster->outlooks[topic];
    if (outlook->has_prior)
        return outlook;
    if (!forecaster->has_habit)
        learn_habit(forecaster);
    int32_t last = NONE;
    outlook->games = outlook->opponent_games = 0;
    for (int32_t g = 0; g < book->game_count; g++) {
        const struct case_game *game = &book->games[g];
        bool tells = game->weight > 0 && casebook_tells(book, topic, g) > 0;
        outlook->games += tells;
        outlook->opponent_games += tells && game->past->same_opponent;
        if (is_opponents_game(game) && game->past->ours)
            last = g;
    }
    double usual = opponents_rate(book, topic), prior = usual;
    if (last != NONE) {
        double slope = forecaster->habit[habit_after(book->games[last].past)];
        prior += slope * casebook_tells(book, topic, last) *
                 (casebook_says_yes(book, topic, last) - usual);
        prior = fmin(fmax(prior, usual * (1 - MOST_HABIT)), usual + (1 - usual) * MOST_HABIT);
    }
    outlook->prior = outlook->games > 0 ? prior : 0;
    outlook->has_prior = true;
    return outlook;
}

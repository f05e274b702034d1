#include "learn/decision_guesses.h"

#include <math.h>

enum { LEAST_BANDIT_PLANS = 3, MOST_BANDIT_PLANS = 8 };

int32_t guesses_index(const struct guesses *guesses, int32_t option)
{
    for (int32_t i = 0; i < guesses->option_count; i++) {
        if (guesses->options[i] == option)
            return i;
    }
    return NONE;
}

int32_t guesses_add(struct guesses *guesses, int32_t option)
{
    int32_t index = guesses_index(guesses, option);
    if (index != NONE || guesses->option_count == GUESS_OPTIONS)
        return index;
    guesses->options[guesses->option_count] = option;
    return guesses->option_count++;
}

static void guess_one(struct guessed *out, int32_t index)
{
    out->count = 1;
    out->at[0] = (uint8_t)index;
    out->chance[0] = 1;
}

static void guess_most_played(struct guessed *out, const int32_t *times, int32_t count)
{
    int32_t most = 1;
    out->count = 0;
    for (int32_t i = 0; i < count; i++) {
        if (times[i] > most) {
            most = times[i];
            out->count = 0;
        }
        if (times[i] == most)
            out->at[out->count++] = (uint8_t)i;
    }
    for (int32_t i = 0; i < out->count; i++)
        out->chance[i] = 1.0 / out->count;
}

static void guess_favourites(struct guesses *guesses)
{
    static const int32_t windows[] = {5, 10, GUESS_GAMES};
    int32_t times[GUESS_OPTIONS] = {0}, age = 0;
    for (int32_t i = 0; i < COUNT_OF(windows); i++) {
        for (; age < min32(windows[i], guesses->games); age++)
            times[guesses->played[guesses->games - 1 - age]]++;
        guess_most_played(&guesses->by[GUESS_FAVOURITE_OF_5 + i], times, guesses->option_count);
    }
}

static void guess_followers(struct guesses *guesses, int32_t last)
{
    int32_t times[GUESS_OPTIONS] = {0}, pair_times[GUESS_OPTIONS] = {0};
    const uint8_t *played = guesses->played;
    guesses->by[GUESS_LATEST_FOLLOWER].count = 0;
    for (int32_t i = 1; i < guesses->games; i++) {
        if (played[i - 1] == last) {
            times[played[i]]++;
            pair_times[played[i]] += i >= 2 && played[i - 2] == played[guesses->games - 2];
            guess_one(&guesses->by[GUESS_LATEST_FOLLOWER], played[i]);
        }
    }
    guess_most_played(&guesses->by[GUESS_USUAL_FOLLOWER], times, guesses->option_count);
    guess_most_played(&guesses->by[GUESS_PAIR_FOLLOWER], pair_times, guesses->option_count);
}

/* Credits the result to the bandit's plans, as likely as each was played, and guesses its next. */
static void guess_bandit(struct guesses *guesses, enum guess guess, bool won)
{
    double retention = guess == GUESS_QUICK_BANDIT ? 0.85 : 0.99;
    double sharpness = guess == GUESS_QUICK_BANDIT ? 2 : 1;
    double *scores = guesses->plan_scores[guess - GUESS_QUICK_BANDIT], total = 0;
    struct guessed *guessed = &guesses->by[guess];
    for (int32_t i = 0; i < guessed->count; i++)
        scores[i] = retention * scores[i] + (won ? -1 : 1) * guessed->chance[i];
    guessed->count = min32(max32(guesses->option_count, LEAST_BANDIT_PLANS), MOST_BANDIT_PLANS);
    for (int32_t i = 0; i < guessed->count; i++) {
        guessed->at[i] = (uint8_t)i;
        guessed->chance[i] = exp(sharpness * scores[i]);
        total += guessed->chance[i];
    }
    for (int32_t i = 0; i < guessed->count; i++)
        guessed->chance[i] /= total;
}

void guesses_learn(struct guesses *guesses, int32_t index, bool won)
{
    if (index == NONE || guesses->games == GUESS_GAMES)
        return;
    guesses->played[guesses->games++] = (uint8_t)index;
    guess_one(&guesses->by[GUESS_LAST], index);
    guess_one(&guesses->by[won ? GUESS_LAST_WIN : GUESS_LAST_LOSS], index);
    guess_favourites(guesses);
    guess_followers(guesses, index);
    guess_bandit(guesses, GUESS_QUICK_BANDIT, won);
    guess_bandit(guesses, GUESS_SLOW_BANDIT, won);
}

/* Series of rock, paper, scissors against one opponent. A counter wins 90%, and a mirror 50%. */
#include "bench/learning/learning.h"

#include <string.h>

#include "support/random.h"

enum { HANDS = 3, RPS_GAMES = 60 };

/* Whether our last `length` hands were also those before the earlier game. */
static bool follows_alike(const int *hands, int earlier, int game, int length)
{
    return earlier >= length && memcmp(hands + earlier - length, hands + game - length,
                                       (size_t)length * sizeof *hands) == 0;
}

/* How much the opponent takes our hand in an earlier game as a sign of the coming one. */
static double sign_weight(int opponent, const int *hands, int earlier, int game)
{
    switch (opponent) {
    case RPS_FAVOURITE_OF_5:
        return game - earlier <= 5;
    case RPS_LATEST_FOLLOWER:
        return follows_alike(hands, earlier, game, 1) ? (double)(1ULL << earlier) : 0;
    case RPS_USUAL_FOLLOWER:
        return follows_alike(hands, earlier, game, 1);
    case RPS_FADING_FAVOURITE:
        return 1.0 / (game - earlier + 1);
    default:
        return follows_alike(hands, earlier, game, opponent == RPS_FOLLOWER_OF_TWO ? 2 : 3);
    }
}

/* Ties are drawn. */
static int expected_hand(int opponent, const int *hands, int game, struct random *luck)
{
    double signs[HANDS];
    int best = 0;
    for (int hand = 0; hand < HANDS; hand++)
        signs[hand] = 1e-6 * random_real(luck);
    for (int earlier = 0; earlier < game; earlier++)
        signs[hands[earlier]] += sign_weight(opponent, hands, earlier, game);
    for (int hand = 1; hand < HANDS; hand++)
        best = signs[hand] > signs[best] ? hand : best;
    return best;
}

static double play_series(const struct method *method, int opponent, struct random *luck)
{
    static const double chances[HANDS] = {0.5, 0.9, 0.1}; /* by how far our hand is ahead */
    int index = max32(opponent - RPS_PEERS, 0), hands[RPS_GAMES] = {0};
    struct method peer =
        index < BASELINE_COUNT ? usual_method(index) : baseline_method(index - BASELINE_COUNT);
    void *memory = method->start(method), *its_memory = peer.start(&peer);
    /* The two list the hands in different orders. */
    int first = random_below(luck, HANDS), step = 1 + random_below(luck, 2),
        side = 1 + random_below(luck, 2);
    double wins = 0;
    for (int game = 0; game < RPS_GAMES; game++) {
        struct turn turn = {.map = NONE, .option_count = HANDS, .plan = NONE}, its_turn = turn;
        if (opponent >= RPS_PEERS)
            its_turn.option = peer.choose(its_memory, &its_turn, luck);
        int its_hand = opponent == RPS_FIXED || opponent >= RPS_PEERS
                           ? (first + step * its_turn.option) % HANDS
                           : (expected_hand(opponent, hands, game, luck) + 1) % HANDS;
        turn.option = method->choose(memory, &turn, luck);
        hands[game] = turn.option * side % HANDS;
        double chance = chances[(hands[game] - its_hand + HANDS) % HANDS];
        wins += chance;
        turn.plan = its_hand;
        turn.won = random_real(luck) < chance;
        its_turn.won = !turn.won;
        method->learn(memory, &turn);
        if (opponent >= RPS_PEERS)
            peer.learn(its_memory, &its_turn);
    }
    method->free(memory);
    peer.free(its_memory);
    return wins / RPS_GAMES;
}

double rps_win_rate(const struct method *method, int opponent, const struct trial *trial)
{
    struct random seeds = {(uint64_t)trial->tuning << 32 | (uint64_t)opponent};
    double sum = 0;
    for (int series = 0; series < trial->series; series++) {
        struct random luck = {random_next(&seeds)};
        sum += play_series(method, opponent, &luck);
    }
    return 100 * sum / trial->series;
}

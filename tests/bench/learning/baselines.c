/* How today's bots choose, each with constants from `bench_learning --tune NAME`. */
#include <math.h>
#include <stdlib.h>

#include "bench/learning/learning.h"
#include "support/random.h"

struct counts {
    double games, wins;
};

/* Old games fade by making new ones heavier: divide a faded count by `weight`. */
struct record {
    struct counts plain[SIM_OPTIONS], faded[SIM_OPTIONS], total;
    struct counts plain_on[SIM_MAPS][SIM_OPTIONS], faded_on[SIM_MAPS][SIM_OPTIONS];
    double weight;
    struct turn turns[SIM_GAMES];
    int count;
    double scores[SIM_OPTIONS]; /* for CherryPi and EXP3 */
    double chance;              /* of EXP3's latest choice */
    double votes[SIM_PLANS];
    int known, foreseen, foreseen_won; /* games by their plan, for Steamhammer */
};

struct peer {
    const struct constant *constants; /* the first says how fast games fade */
    struct record records[SIM_OPPONENTS];
};

static void *peer_start(const struct method *method)
{
    struct peer *peer = calloc(1, sizeof *peer);
    if (!peer)
        abort();
    peer->constants = method->constants;
    for (int i = 0; i < SIM_OPPONENTS; i++)
        peer->records[i].weight = 1;
    return peer;
}

static void count_game(struct counts *counts, double weight, bool won)
{
    counts->games += weight;
    counts->wins += won ? weight : 0;
}

static int best_of(const double *values, int count)
{
    int best = 0;
    for (int i = 1; i < count; i++)
        best = values[i] > values[best] ? i : best;
    return best;
}

static void peer_learn(void *memory, const struct turn *turn)
{
    struct peer *peer = memory;
    struct record *record = &peer->records[turn->opponent];
    int map = max32(turn->map, 0);
    record->weight *= exp(peer->constants[0].value);
    count_game(&record->total, 1, turn->won);
    count_game(&record->plain[turn->option], 1, turn->won);
    count_game(&record->plain_on[map][turn->option], 1, turn->won);
    count_game(&record->faded[turn->option], record->weight, turn->won);
    count_game(&record->faded_on[map][turn->option], record->weight, turn->won);
    record->turns[record->count++] = *turn;
    if (turn->plan == NONE)
        return;
    bool foreseen = record->known > 0 && turn->plan == best_of(record->votes, SIM_PLANS);
    record->known++;
    record->foreseen += foreseen;
    record->foreseen_won += foreseen && turn->won;
    record->votes[turn->plan] += record->weight;
}

/* With a fade, this is discounted UCB. */
static int ucb1_choose(void *memory, const struct turn *turn, struct random *random)
{
    (void)random;
    const struct peer *peer = memory;
    const struct record *record = &peer->records[turn->opponent];
    double bounds[SIM_OPTIONS] = {0}, bonus = peer->constants[1].value * log(record->count);
    for (int i = 0; i < turn->option_count; i++) {
        struct counts counts = record->faded[i];
        if (counts.games == 0)
            return i;
        bounds[i] = counts.wins / counts.games + sqrt(bonus * record->weight / counts.games);
    }
    return best_of(bounds, turn->option_count);
}

/* By Marsaglia and Tsang's method. */
static double random_gamma(struct random *random, double shape)
{
    double boost = shape < 1 ? pow(random_real(random), 1 / shape) : 1;
    double d = (shape < 1 ? shape + 1 : shape) - 1.0 / 3, c = 1 / sqrt(9 * d);
    for (;;) {
        double x = random_normal(random), root = 1 + c * x, v = root * root * root;
        double u = random_real(random);
        if (v > 0 && (u < 1 - 0.0331 * x * x * x * x || log(u) < x * x / 2 + d * (1 - v + log(v))))
            return boost * d * v;
    }
}

static int thompson_choose(void *memory, const struct turn *turn, struct random *random)
{
    const struct peer *peer = memory;
    const struct record *record = &peer->records[turn->opponent];
    double draws[SIM_OPTIONS] = {0}, scale = peer->constants[3].value / record->weight;
    for (int i = 0; i < turn->option_count; i++) {
        double wins = record->faded[i].wins * scale, games = record->faded[i].games * scale;
        double up = random_gamma(random, peer->constants[1].value + wins);
        draws[i] = up / (up + random_gamma(random, peer->constants[2].value + games - wins));
    }
    return best_of(draws, turn->option_count);
}

/* Gives `count` with the weight `rest`, and NONE if there is no weight at all. */
static int draw_by_weight(const double *weights, int count, double rest, struct random *random)
{
    double total = rest;
    for (int i = 0; i < count; i++)
        total += weights[i];
    double left = random_real(random) * total;
    for (int i = 0; i < count; i++) {
        left -= weights[i];
        if (left < 0)
            return i;
    }
    return total > 0 ? count : NONE;
}

static int draw_unbeaten(const struct counts *counts, int count, struct random *random)
{
    double unbeaten[SIM_OPTIONS];
    for (int i = 0; i < count; i++)
        unbeaten[i] = counts[i].games > 0 && counts[i].wins == counts[i].games;
    return draw_by_weight(unbeaten, count, 0, random);
}

/* Its hand-written lists of openings become an even draw, so every way to explore is the same. */
static int steamhammer_choose(void *memory, const struct turn *turn, struct random *random)
{
    enum { WARM_UP = 1, EXPLORE, EXPLORE_WHEN_LOSING, LEAST_WEIGHT, POWER };
    const struct peer *peer = memory;
    const struct constant *constants = peer->constants;
    const struct record *record = &peer->records[turn->opponent];
    const struct counts *on_map = record->plain_on[max32(turn->map, 0)], total = record->total;
    int count = turn->option_count, any = random_below(random, count);
    bool single_plan = record->known >= 2 && record->foreseen == record->known - 1 &&
                       record->count <= 2 * record->known;
    if (record->count <= constants[WARM_UP].value ||
        (constants[WARM_UP].value >= 1 &&
         (total.wins == total.games || (single_plan && record->foreseen_won == record->foreseen))))
        return any;
    int choice = draw_unbeaten(record->plain, count, random);
    choice = choice != NONE ? choice : draw_unbeaten(on_map, count, random);
    if (choice != NONE)
        return choice;
    double rates[SIM_OPTIONS] = {0};
    struct counts sum = {0, 0};
    for (int i = 0; i < count; i++) {
        struct counts all = record->plain[i], here = on_map[i];
        double more = here.games > 0 ? all.games / sqrt(here.games) - 1 : 0;
        struct counts rated = {all.games + more * here.games, all.wins + more * here.wins};
        rates[i] = rated.wins > 0 ? pow(rated.wins / rated.games, constants[POWER].value) : 0;
        sum = (struct counts){sum.games + rated.games, sum.wins + rated.wins};
    }
    if (single_plan) {
        double explore = constants[EXPLORE].value +
                         constants[EXPLORE_WHEN_LOSING].value * (1 - total.wins / total.games);
        return total.wins == 0 || random_real(random) < explore ? any : best_of(rates, count);
    }
    double rest = pow(sum.wins / sum.games, constants[POWER].value);
    choice = draw_by_weight(rates, count, fmax(constants[LEAST_WEIGHT].value, rest), random);
    return choice == count ? any : choice;
}

/* dgant/PurpleWave b193b3c: WinProbability.scala, StrategyBranch.scala, StrategyDatabase.scala. */
static int purplewave_choose(void *memory, const struct turn *turn, struct random *random)
{
    enum { TARGET = 1, EXPLORATION, LEAST_EXPLORATION, LASTING, RECENT_LOSS, RECENT_GAMES };
    const struct peer *peer = memory;
    const struct constant *constants = peer->constants;
    const struct record *record = &peer->records[turn->opponent];
    double imagined =
        fmax(constants[LEAST_EXPLORATION].value, constants[EXPLORATION].value / turn->option_count);
    double rates[SIM_OPTIONS] = {0}, recent_losses[SIM_OPTIONS] = {0};
    for (int age = 0; age < record->count && age < constants[RECENT_GAMES].value; age++) {
        const struct turn *past = &record->turns[record->count - 1 - age];
        recent_losses[past->option] += past->won ? 0 : constants[RECENT_LOSS].value;
    }
    double lasting = constants[LASTING].value, fading = 0.5 / record->weight;
    for (int i = 0; i < turn->option_count; i++) {
        double wins = lasting * record->plain[i].wins + fading * record->faded[i].wins;
        double games =
            lasting * record->plain[i].games + fading * record->faded[i].games + recent_losses[i];
        rates[i] = fmax(games > 0 ? wins / games : 0,
                        (wins + imagined * constants[TARGET].value) / (games + imagined)) +
                   1e-6 * random_real(random);
    }
    return best_of(rates, turn->option_count);
}

static int stardust_choose(void *memory, const struct turn *turn, struct random *random)
{
    (void)random;
    const struct peer *peer = memory;
    const struct record *record = &peer->records[turn->opponent];
    double more = peer->constants[2].value - 1, total = 0, bounds[SIM_OPTIONS] = {0};
    double scale = exp(-peer->constants[0].value) / record->weight;
    struct counts sums[SIM_OPTIONS];
    for (int i = 0; i < turn->option_count; i++) {
        struct counts all = record->faded[i], here = record->faded_on[max32(turn->map, 0)][i];
        if (record->plain[i].wins == record->plain[i].games)
            return i;
        sums[i] = (struct counts){(all.games + more * here.games) * scale,
                                  (all.wins + more * here.wins) * scale};
        total += sums[i].games;
    }
    double bonus = peer->constants[1].value * fmax(log(total), 0);
    for (int i = 0; i < turn->option_count; i++)
        bounds[i] = sums[i].wins / sums[i].games + sqrt(bonus / sums[i].games);
    return best_of(bounds, turn->option_count);
}

/* TorchCraft/TorchCraftAI 27b21e8, bandit.cpp: "expmoorolling", the default. */
static int cherrypi_choose(void *memory, const struct turn *turn, struct random *random)
{
    const struct peer *peer = memory;
    const struct record *record = &peer->records[turn->opponent];
    double draws[SIM_OPTIONS] = {0};
    for (int i = 0; i < turn->option_count; i++)
        draws[i] = random_real(random) * exp(peer->constants[1].value * record->scores[i]);
    return best_of(draws, turn->option_count);
}

static void cherrypi_learn(void *memory, const struct turn *turn)
{
    struct peer *peer = memory;
    double *score = &peer->records[turn->opponent].scores[turn->option];
    *score += peer->constants[0].value * ((turn->won ? 1 : -1) - *score);
}

static int exp3_choose(void *memory, const struct turn *turn, struct random *random)
{
    struct peer *peer = memory;
    struct record *record = &peer->records[turn->opponent];
    int count = turn->option_count;
    double chances[SIM_OPTIONS] = {0}, top = record->scores[best_of(record->scores, count)];
    double total = 0, even = peer->constants[2].value;
    for (int i = 0; i < count; i++) {
        chances[i] = exp(record->scores[i] - top);
        total += chances[i];
    }
    for (int i = 0; i < count; i++)
        chances[i] = (1 - even) * chances[i] / total + even / count;
    int choice = min32(draw_by_weight(chances, count, 0, random), count - 1);
    record->chance = chances[choice];
    return choice;
}

/* The textbook's has no fade and no cost of a loss. */
static void exp3_learn(void *memory, const struct turn *turn)
{
    struct peer *peer = memory;
    struct record *record = &peer->records[turn->opponent];
    for (int i = 0; i < turn->option_count; i++)
        record->scores[i] *= 1 - peer->constants[0].value;
    double gain = turn->won ? peer->constants[1].value : -peer->constants[3].value;
    record->scores[turn->option] += gain / (record->chance * turn->option_count);
}

struct method baseline_method(int index)
{
    static const struct method methods[BASELINE_COUNT] = {
        {"UCB1", {{"fade", 0.00063, 0, 1}, {"bonus", 0.0667, 2, 10}}, .choose = ucb1_choose},
        {"Thompson",
         {{"fade", 0.0157, 0.05, 1},
          {"prior wins", 0.321, 1, 100},
          {"prior losses", 2, 1, 100},
          {"game weight", 100, 1, 100}},
         .choose = thompson_choose},
        {"EXP3",
         {{"fade", 0.00128, 0, 1},
          {"gain of a win", 7.5, 0.2, 100},
          {"even share", 0.0032, 0.2, 1},
          {"cost of a loss", 35.6, 0, 100}},
         .choose = exp3_choose,
         .learn = exp3_learn},
        {"CherryPi",
         {{"fade", 0.121, 0.25, 1}, {"sharpness", 50, 6, 500}},
         .choose = cherrypi_choose,
         .learn = cherrypi_learn},
        {"Steamhammer",
         {{"fade", 0.223, 0.223, 1},
          {"warm-up", 0.9, 5, 20},
          {"explore", 0.357, 0.05, 1},
          {"explore when losing", 0.3, 0.3, 1},
          {"least weight", 0.002, 0.1, 10},
          {"power", 10.2, 2, 20}},
         .choose = steamhammer_choose},
        {"PurpleWave",
         {{"fade", 0.0113, 0.0113, 1},
          {"target", 0.6, 0.6, 1},
          {"exploration", 7.33, 7.33, 1000},
          {"least exploration", 0.5, 0.5, 100},
          {"lasting", 0.0833, 0.0833, 10},
          {"recent loss", 0.425, 0.425, 10},
          {"recent games", 1, 1, 20}},
         .choose = purplewave_choose},
        {"Stardust",
         {{"fade", 0.0002, 0.05, 1}, {"bonus", 0.0667, 2, 10}, {"map weight", 1.86, 2, 100}},
         .choose = stardust_choose}};
    struct method method = methods[index];
    method.start = peer_start;
    method.free = free;
    method.learn = method.learn ? method.learn : peer_learn;
    return method;
}

struct method usual_method(int index)
{
    struct method method = baseline_method(index);
    for (struct constant *constant = method.constants; constant->name; constant++)
        constant->value = constant->usual;
    return method;
}

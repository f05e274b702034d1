/* A bot with an empty memory plays a round robin against opponents of one race. */
#include <math.h>
#include <stdlib.h>

#include "bench/learning/learning.h"

struct range {
    double low, high;
};

/* Each tournament draws its world from these. Effects are standard deviations of log odds. */
struct ranges {
    struct range level;    /* the mean of our log odds */
    struct range quality;  /* of an opening */
    struct range matchup;  /* of an opening against a plan */
    struct range personal; /* of an opening against one opponent */
    struct range terrain;  /* of an opening on a map */
    struct range local;    /* the same, against the one opponent that depends on the map */
    struct range plans, maps, scouted, misread;
};

static const struct ranges tuning_ranges = {{-1, 0},  {0.4, 0.9}, {0.9, 1.5}, {0.7, 1.3}, {0, 0.3},
                                            {1, 1.5}, {4, 7},     {3, 7},     {0.6, 0.9}, {0, 0.1}};
static const struct ranges report_ranges = {{-1.5, 0.5}, {0.2, 1.1}, {0.6, 1.8}, {0.5, 1.7},
                                            {0, 0.5},    {0.8, 2},   {3, 9},     {2, 11},
                                            {0.4, 1},    {0, 0.2}};

struct rival {
    enum scenario scenario;
    double odds[2][SIM_OPTIONS]; /* before and after `change_at`: level, quality and personal */
    double local[SIM_MAPS][SIM_OPTIONS];
    int plan, later_plan, plan_on[SIM_MAPS], change_at;
    double plays[SIM_PLANS], wins[SIM_PLANS];
    double chances[SIM_OPTIONS]; /* of each opening, summed over the series */
};

struct world {
    int option_count, plan_count, map_count, rival_count;
    double scouted, misread;
    bool hindsight; /* whether `chances` are wanted, which take time */
    double matchup[SIM_PLANS][SIM_OPTIONS];
    struct rival rivals[SIM_OPPONENTS];
};

double random_normal(struct random *random)
{
    for (;;) {
        double x = 2 * random_real(random) - 1, y = 2 * random_real(random) - 1;
        double square = x * x + y * y;
        if (square > 0 && square < 1)
            return x * sqrt(-2 * log(square) / square);
    }
}

static double draw(struct random *random, struct range range)
{
    return range.low + (range.high - range.low) * random_real(random);
}

static void add_effects(double *odds, int count, double deviation, struct random *random)
{
    for (int i = 0; i < count; i++)
        odds[i] += deviation * random_normal(random);
}

static void add_rival_effects(struct world *world, const struct ranges *ranges,
                              struct random *random)
{
    int count = world->option_count;
    double personal = draw(random, ranges->personal), local = draw(random, ranges->local);
    for (int i = 0; i < world->rival_count; i++) {
        struct rival *rival = &world->rivals[i];
        add_effects(rival->odds[0], count, personal, random);
        add_effects(rival->odds[1], count, personal, random);
        for (int map = 0; rival->scenario == BY_MAP && map < world->map_count; map++) {
            add_effects(rival->local[map], count, local, random);
            rival->plan_on[map] = random_below(random, world->plan_count);
        }
    }
}

/* Two opponents of each generated kind. */
static void generate_world(struct world *world, const struct ranges *ranges, int games,
                           struct random *random)
{
    int count = world->option_count;
    double quality[SIM_OPTIONS] = {0}, terrain[SIM_MAPS][SIM_OPTIONS] = {{0}};
    double level = draw(random, ranges->level), matchup = draw(random, ranges->matchup);
    double by_map = draw(random, ranges->terrain);
    world->rival_count = SIM_OPPONENTS;
    world->plan_count = (int)draw(random, ranges->plans);
    world->map_count = (int)draw(random, ranges->maps);
    world->scouted = draw(random, ranges->scouted);
    world->misread = draw(random, ranges->misread);
    add_effects(quality, count, draw(random, ranges->quality), random);
    for (int plan = 0; plan < world->plan_count; plan++)
        add_effects(world->matchup[plan], count, matchup, random);
    for (int map = 0; map < world->map_count; map++)
        add_effects(terrain[map], count, by_map, random);
    int first = random_below(random, REAL);
    for (int i = 0; i < world->rival_count; i++) {
        struct rival *rival = &world->rivals[i];
        double strength = level + random_normal(random);
        rival->scenario = (enum scenario)((first + i) % REAL);
        rival->plan = random_below(random, world->plan_count);
        rival->later_plan = random_below(random, world->plan_count);
        rival->change_at = (int)(games * draw(random, (struct range){0.25, 0.75}));
        for (int option = 0; option < count; option++) {
            rival->odds[0][option] = rival->odds[1][option] = strength + quality[option];
            for (int map = 0; map < world->map_count; map++)
                rival->local[map][option] = terrain[map][option];
        }
    }
    add_rival_effects(world, ranges, random);
}

/* Some real bots stand for our openings, and others are the opponents. No maps, no plans. */
static void sample_real_world(struct world *world, const struct real_rates *real,
                              struct random *random)
{
    int bots[REAL_BOTS] = {0};
    for (int i = 0; i < real->count; i++) {
        int other = random_below(random, i + 1);
        bots[i] = bots[other];
        bots[other] = i;
    }
    world->rival_count = min32(SIM_OPPONENTS, real->count - world->option_count);
    world->plan_count = world->map_count = 1;
    for (int i = 0; i < world->rival_count; i++) {
        world->rivals[i].scenario = REAL;
        for (int option = 0; option < world->option_count; option++) {
            double rate = real->rate[bots[option]][bots[world->option_count + i]];
            world->rivals[i].odds[0][option] = log(rate / (1 - rate));
        }
    }
}

static int ucb1_plan(const struct rival *rival, int plan_count, int game)
{
    int best = 0;
    double top = -1;
    for (int i = 0; i < plan_count; i++) {
        int plan = (rival->plan + i) % plan_count;
        double plays = rival->plays[plan];
        if (plays == 0)
            return plan;
        double bound = rival->wins[plan] / plays + sqrt(2 * log(game) / plays);
        best = bound > top ? plan : best;
        top = fmax(top, bound);
    }
    return best;
}

static int next_plan(const struct world *world, const struct rival *rival, int game, int map)
{
    switch (rival->scenario) {
    case CHANGES:
        return game < rival->change_at ? rival->plan : rival->later_plan;
    case RUNS_UCB1:
        return ucb1_plan(rival, world->plan_count, game);
    case BY_MAP:
        return rival->plan_on[map];
    default:
        return rival->plan;
    }
}

static void rival_learns(const struct world *world, struct rival *rival, int plan,
                         const struct turn *turn)
{
    rival->plays[plan] += 1;
    rival->wins[plan] += !turn->won;
    for (int i = 0; rival->scenario == COUNTERS && turn->won && i < world->plan_count; i++) {
        if (world->matchup[i][turn->option] < world->matchup[rival->plan][turn->option])
            rival->plan = i;
    }
}

static double chance_of(double odds)
{
    return 1 / (1 + exp(-odds));
}

/* Plays `turn->option`. Every method draws the same luck, whatever it chooses. */
static void play_game(struct score *scores, struct world *world, struct turn *turn, int game,
                      struct random *luck)
{
    struct rival *rival = &world->rivals[turn->opponent];
    int map = max32(turn->map, 0), plan = next_plan(world, rival, game, map);
    const double *base = rival->odds[rival->scenario == CHANGES && game >= rival->change_at];
    double best = -INFINITY, ours = 0;
    for (int option = 0; option < world->option_count; option++) {
        double odds = base[option] + rival->local[map][option] + world->matchup[plan][option];
        best = odds > best ? odds : best;
        ours = option == turn->option ? odds : ours;
        if (world->hindsight)
            rival->chances[option] += chance_of(odds);
    }
    double chance = chance_of(ours);
    scores[rival->scenario].games += 1;
    scores[rival->scenario].wins += chance;
    scores[rival->scenario].best_of_game += chance_of(best);
    turn->won = random_real(luck) < chance;
    int any_plan = random_below(luck, world->plan_count);
    turn->plan = random_real(luck) < world->misread ? any_plan : plan;
    turn->plan = random_real(luck) < world->scouted ? turn->plan : NONE;
    rival_learns(world, rival, plan, turn);
}

static void play_tournament(struct score *scores, const struct method *method, struct world *world,
                            int games, struct random *luck)
{
    struct random choices = {random_next(luck)};
    void *memory = method->start(method);
    for (int game = 0; game < games; game++) {
        for (int i = 0; i < world->rival_count; i++) {
            struct turn turn = {.opponent = i,
                                .map = world->map_count > 1 ? game % world->map_count : NONE,
                                .option_count = world->option_count,
                                .games_left = games - game - 1};
            turn.option = method->choose(memory, &turn, &choices);
            play_game(scores, world, &turn, game, luck);
            method->learn(memory, &turn);
        }
    }
    method->free(memory);
    for (const struct rival *rival = world->rivals; rival < world->rivals + world->rival_count;
         rival++) {
        double best = 0;
        for (int option = 0; option < world->option_count; option++)
            best = fmax(best, rival->chances[option]);
        scores[rival->scenario].best_of_series += best;
    }
}

void play_cell(struct score scores[SCENARIO_COUNT], const struct method *method,
               const struct trial *trial, int games, int option_count)
{
    struct random seeds = {(uint64_t)trial->tuning << 32 | (uint64_t)(games * 1000 + option_count)};
    const struct real_rates *real = trial->real[option_count == SIM_OPTIONS];
    for (int series = 0; series < trial->series; series += SIM_OPPONENTS / REAL) {
        struct random luck = {random_next(&seeds)};
        struct world world = {.option_count = option_count, .hindsight = !trial->tuning};
        generate_world(&world, trial->tuning ? &tuning_ranges : &report_ranges, games, &luck);
        play_tournament(scores, method, &world, games, &luck);
    }
    for (int series = 0; real && series < trial->series;) {
        struct random luck = {random_next(&seeds)};
        struct world world = {.option_count = option_count, .hindsight = !trial->tuning};
        sample_real_world(&world, real, &luck);
        play_tournament(scores, method, &world, games, &luck);
        series += world.rival_count;
    }
}

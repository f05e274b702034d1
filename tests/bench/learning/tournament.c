/* A bot with an empty memory plays a round robin against opponents of one race. */
#include <math.h>
#include <string.h>

#include "bench/learning/learning.h"
#include "support/random.h"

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
    double by_plan[SIM_PLANS][SIM_OPTIONS]; /* adds to the log odds */
    struct method method;                   /* that picks its plans, if `memory` is set */
    void *memory;
};

struct world {
    int option_count, plan_count, map_count, rival_count;
    double scouted, misread;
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
static void generate_world(struct world *world, const struct ranges *ranges, struct random *random)
{
    int count = world->option_count;
    double quality[SIM_OPTIONS] = {0}, terrain[SIM_MAPS][SIM_OPTIONS] = {{0}};
    double matchups[SIM_PLANS][SIM_OPTIONS] = {{0}};
    double level = draw(random, ranges->level), matchup = draw(random, ranges->matchup);
    double by_map = draw(random, ranges->terrain);
    world->rival_count = SIM_OPPONENTS;
    world->plan_count = (int)draw(random, ranges->plans);
    world->map_count = (int)draw(random, ranges->maps);
    world->scouted = draw(random, ranges->scouted);
    world->misread = draw(random, ranges->misread);
    add_effects(quality, count, draw(random, ranges->quality), random);
    for (int plan = 0; plan < world->plan_count; plan++)
        add_effects(matchups[plan], count, matchup, random);
    for (int map = 0; map < world->map_count; map++)
        add_effects(terrain[map], count, by_map, random);
    int first = random_below(random, FEW_WEAKNESSES);
    for (int i = 0; i < world->rival_count; i++) {
        struct rival *rival = &world->rivals[i];
        double strength = level + random_normal(random);
        rival->scenario = (enum scenario)((first + i) % FEW_WEAKNESSES);
        rival->plan = random_below(random, world->plan_count);
        rival->later_plan = random_below(random, world->plan_count);
        memcpy(rival->by_plan, matchups, sizeof matchups);
        for (int option = 0; option < count; option++) {
            rival->odds[0][option] = rival->odds[1][option] = strength + quality[option];
            for (int map = 0; map < world->map_count; map++)
                rival->local[map][option] = terrain[map][option];
        }
    }
    add_rival_effects(world, ranges, random);
}

static double odds_of(double chance)
{
    return log(chance / (1 - chance));
}

static double chance_of(double odds)
{
    return 1 / (1 + exp(-odds));
}

/* FEW_WEAKNESSES loses to about one opening in five and beats the rest. For CIRCLE, openings and
 * plans lie on a circle, and each beats those that follow it. DRIFTS starts anywhere. In none of
 * them is an opening good in itself. */
static void generate_other_world(struct world *world, const struct ranges *ranges,
                                 struct random *random)
{
    const struct range circle = {0, 6.283185307179586};
    world->rival_count = 9;
    world->plan_count = (int)draw(random, ranges->plans);
    world->map_count = (int)draw(random, ranges->maps);
    world->scouted = draw(random, ranges->scouted);
    world->misread = draw(random, ranges->misread);
    double angles[SIM_OPTIONS] = {0};
    for (int option = 0; option < world->option_count; option++)
        angles[option] = draw(random, circle);
    for (int i = 0; i < world->rival_count; i++) {
        struct rival *rival = &world->rivals[i];
        rival->scenario = (enum scenario)(FEW_WEAKNESSES + i % 3);
        rival->plan = random_below(random, world->plan_count);
        rival->later_plan = random_below(random, world->plan_count);
        for (int option = 0; option < world->option_count; option++) {
            struct range rates = {0.02, 0.98};
            if (rival->scenario == FEW_WEAKNESSES)
                rates = random_below(random, 5) ? (struct range){0.01, 0.15}
                                                : (struct range){0.7, 0.99};
            if (rival->scenario != CIRCLE)
                rival->odds[0][option] = odds_of(draw(random, rates));
            for (int plan = 0; rival->scenario == CIRCLE && plan < world->plan_count; plan++)
                rival->by_plan[plan][option] = odds_of(
                    0.5 + 0.45 * sin(circle.high * plan / world->plan_count - angles[option]));
        }
    }
}

/* Some real bots stand for our openings, and others are the opponents. A new version is another
 * bot, and one that learns picks among three. There are no maps, and no plan is scouted. */
static void sample_real_world(struct world *world, const struct real_rates *real,
                              struct random *random)
{
    int bots[REAL_BOTS] = {0};
    for (int i = 0; i < real->count; i++) {
        int other = random_below(random, i + 1);
        bots[i] = bots[other];
        bots[other] = i;
    }
    const int *others = bots + world->option_count, other_count = real->count - world->option_count;
    world->rival_count = min32(9, other_count);
    world->plan_count = 3;
    world->map_count = 1;
    for (int i = 0; i < world->rival_count; i++) {
        struct rival *rival = &world->rivals[i];
        rival->scenario = (enum scenario)(REAL + i % 3);
        rival->later_plan = 1;
        for (int plan = 0; plan < world->plan_count; plan++) {
            int bot = others[(i + plan * world->rival_count / 3) % other_count];
            for (int option = 0; option < world->option_count; option++)
                rival->by_plan[plan][option] = odds_of(real->rate[bots[option]][bot]);
        }
    }
}

static int next_plan(const struct rival *rival, const struct turn *its_turn, int game,
                     struct random *luck)
{
    struct random own = {random_next(luck)}; /* Our luck must not depend on how much it draws. */
    switch (rival->scenario) {
    case CHANGES:
    case REAL_CHANGES:
        return game < rival->change_at ? rival->plan : rival->later_plan;
    case LEARNS:
    case REAL_LEARNS:
        return rival->method.choose(rival->memory, its_turn, &own);
    case BY_MAP:
        return rival->plan_on[max32(its_turn->map, 0)];
    case CIRCLE:
        return random_below(&own, 3) ? rival->plan : rival->later_plan;
    default:
        return rival->plan;
    }
}

static void rival_learns(struct rival *rival, const struct turn *its_turn, const struct turn *turn,
                         struct random *luck)
{
    if (rival->memory)
        rival->method.learn(rival->memory, its_turn);
    if (rival->scenario == DRIFTS)
        add_effects(rival->odds[0], turn->option_count, 0.2, luck);
    for (int i = 0; rival->scenario == COUNTERS && turn->won && i < its_turn->option_count; i++) {
        if (rival->by_plan[i][turn->option] < rival->by_plan[rival->plan][turn->option])
            rival->plan = i;
    }
}

/* Plays `turn->option`. Every method draws the same luck, whatever it chooses. */
static void play_game(struct score *scores, struct world *world, struct turn *turn, int game,
                      struct random *luck)
{
    struct rival *rival = &world->rivals[turn->opponent];
    struct turn its_turn = {.map = turn->map, .option_count = world->plan_count, .plan = NONE};
    int map = max32(turn->map, 0), plan = next_plan(rival, &its_turn, game, luck);
    const double *base = rival->odds[rival->scenario == CHANGES && game >= rival->change_at];
    double best = -INFINITY, ours = 0;
    for (int option = 0; option < world->option_count; option++) {
        double odds = base[option] + rival->local[map][option] + rival->by_plan[plan][option];
        best = odds > best ? odds : best;
        ours = option == turn->option ? odds : ours;
    }
    double chance = chance_of(ours);
    scores[rival->scenario].games += 1;
    scores[rival->scenario].wins += chance;
    scores[rival->scenario].best += chance_of(best);
    turn->won = random_real(luck) < chance;
    int any_plan = random_below(luck, world->plan_count);
    turn->plan = random_real(luck) < world->misread ? any_plan : plan;
    turn->plan = random_real(luck) < world->scouted ? turn->plan : NONE;
    its_turn.option = plan;
    its_turn.won = !turn->won;
    rival_learns(rival, &its_turn, turn, luck);
}

static void play_tournament(struct score *scores, const struct method *method, struct world *world,
                            int games, struct random *luck)
{
    struct random choices = {random_next(luck)};
    for (int i = 0; i < world->rival_count; i++) {
        struct rival *rival = &world->rivals[i];
        rival->change_at = (int)(games * draw(luck, (struct range){0.25, 0.75}));
        if (rival->scenario == LEARNS || rival->scenario == REAL_LEARNS) {
            rival->method = usual_method(random_below(luck, BASELINE_COUNT));
            rival->memory = rival->method.start(&rival->method);
        }
    }
    void *memory = method->start(method);
    for (int game = 0; game < games; game++) {
        for (int i = 0; i < world->rival_count; i++) {
            struct turn turn = {.opponent = i,
                                .map = world->map_count > 1 ? game % world->map_count : NONE,
                                .option_count = world->option_count};
            turn.option = method->choose(memory, &turn, &choices);
            play_game(scores, world, &turn, game, luck);
            method->learn(memory, &turn);
        }
    }
    method->free(memory);
    for (int i = 0; i < world->rival_count; i++) {
        if (world->rivals[i].memory)
            world->rivals[i].method.free(world->rivals[i].memory);
    }
}

void play_world(struct score scores[SCENARIO_COUNT], const struct method *method,
                const struct trial *trial, enum scenario kind, int games, int option_count)
{
    struct random seeds = {(uint64_t)trial->tuning << 32 | (uint64_t)kind << 24 |
                           (uint64_t)(games * 1000 + option_count)};
    const struct real_rates *real = trial->real[option_count == SIM_OPTIONS];
    const struct ranges *ranges = trial->tuning ? &tuning_ranges : &report_ranges;
    if (kind == REAL && !real)
        return;
    for (int series = 0; series < trial->series;) {
        struct random luck = {random_next(&seeds)};
        struct world world = {.option_count = option_count};
        if (kind == FIXED)
            generate_world(&world, ranges, &luck);
        else if (kind == REAL)
            sample_real_world(&world, real, &luck);
        else
            generate_other_world(&world, ranges, &luck);
        play_tournament(scores, method, &world, games, &luck);
        series += kind == FIXED ? 2 : max32(world.rival_count / 3, 1);
    }
}

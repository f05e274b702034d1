/* Forecasts as a bot meets them, on generated games that a scout saw only in part: how near they
 * come to the truth, and what they cost. docs/benchmarks/prediction.md has the method. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "bench/bench.h"
#include "bench/prediction_table.h"
#include "generator/generator.h"

enum { SERIES = 21, MIXED_SERIES = 60, STORED_GAMES = 5000, WATCHED_PLANS = 5, BINS = 10 };

struct bench {
    bwkb *kb;
    struct generator *generator;
    uint64_t seed;
};

static struct generated next_game(struct bench *bench, const char *enemy, int32_t race,
                                  const char *style)
{
    struct recipe recipe = recipe_of(bench->seed++);
    struct generated game;
    recipe.self_race = BWKB_ZERG;
    recipe.enemy_race = race;
    recipe.race_hidden = false;
    recipe.style = style;
    if (!generate_game(&game, bench->generator, &recipe))
        abort();
    game.start.enemy = enemy;
    game.start.id = NULL;
    game.start.time = 1700000000 + 3600 * (int64_t)(bench->seed % 100000);
    return game;
}

static bwkb_game *start_game(const struct bench *bench, const struct generated *game,
                             uint32_t flags)
{
    bwkb_start start = game->start;
    bwkb_game *played = NULL;
    start.flags = flags;
    need_ok(bench->kb, bwkb_game_start(&played, bench->kb, &start));
    return played;
}

static void feed_until(const struct bench *bench, bwkb_game *played, const struct generated *game,
                       int32_t *next, int32_t frame)
{
    for (; *next < game->events.count && game->events.at[*next].frame <= frame; ++*next)
        need_ok(bench->kb, bwkb_feed(played, &game->events.at[*next]));
    need_ok(bench->kb, bwkb_frame_begin(played, frame));
}

/* Gives the ended game, for the caller to free. */
static bwkb_game *store_game(const struct bench *bench, const struct generated *game)
{
    int32_t next = 0;
    bwkb_game *played = start_game(bench, game, BWKB_GAME_NO_HISTORY);
    feed_until(bench, played, game, &next, game->last_frame);
    need_ok(bench->kb, bwkb_game_end(played, bench->seed % 2 ? BWKB_WIN : BWKB_LOSS));
    return played;
}

static int compare_frames(const void *a, const void *b)
{
    return *(const int32_t *)a - *(const int32_t *)b;
}

static int32_t median_of(int32_t *frames, int32_t count)
{
    qsort(frames, (size_t)count, sizeof *frames, compare_frames);
    return frames[count / 2];
}

struct timing_score {
    double medians, error, bias, plain_error; /* frames */
    double starts, covered;
};

static void score_timing(struct timing_score *score, const struct bench *bench, bwkb_game *next,
                         const struct generated *games, bwkb_game *const *played, int32_t type)
{
    bwkb_subject subject = {sizeof subject, BWKB_UNIT, type, 1, NULL};
    bwkb_timing timing = {.size = sizeof timing};
    need_ok(bench->kb, bwkb_forecast_timing(&timing, next, &subject));
    int32_t truths[SERIES], bounds[SERIES], had = 0, found = 0;
    for (int32_t g = 0; g < SERIES; g++) {
        bwkb_known known = {.size = sizeof known};
        need_ok(bench->kb, bwkb_known_get(&known, played[g], BWKB_UNIT, type, 1));
        truths[had] = generated_first_start(&games[g], BWKB_UNIT, type, 1);
        bounds[found] = known.started_by;
        had += truths[had] != BWKB_NEVER;
        found += bounds[found] != BWKB_NEVER;
    }
    if (had <= SERIES / 2 || found == 0 || median_of(truths, had) <= 0)
        return;
    int32_t truth = truths[had / 2];
    score->medians++;
    score->error += abs(timing.median - truth);
    score->bias += timing.median - truth;
    score->plain_error += abs(median_of(bounds, found) - truth);
    score->starts += had;
    for (int32_t i = 0; i < had; i++)
        score->covered += truths[i] >= timing.low && truths[i] <= timing.high;
}

static void score_style(struct timing_score *score, struct bench *bench, const struct style *style)
{
    struct generated games[SERIES];
    bwkb_game *played[SERIES];
    for (int32_t g = 0; g < SERIES; g++) {
        games[g] = next_game(bench, style->name, style->race, style->name);
        played[g] = store_game(bench, &games[g]);
    }
    bwkb_game *next = start_game(bench, &games[0], BWKB_GAME_UNSAVED);
    bwkb_item item = {.size = sizeof item};
    for (int32_t i = 0; bwkb_item_at(&item, bench->kb, i) == BWKB_OK; i++) {
        if (item.building && item.race == style->race)
            score_timing(score, bench, next, games, played, item.type);
    }
    bwkb_game_free(next);
    for (int32_t g = 0; g < SERIES; g++) {
        bwkb_game_free(played[g]);
        generated_free(&games[g]);
    }
}

static void measure_timings(struct bench *bench)
{
    struct timing_score score = {0};
    for (const struct style *style = generator_styles; style->name; style++) {
        if (strcmp(style->name, WILD_STYLE) != 0)
            score_style(&score, bench, style);
    }
    double per_second = score.medians * BWKB_FRAMES_PER_SECOND;
    fprintf(stderr, "%.0f medians, %+.1f s off on average; %.0f%% of starts from low to high\n",
            score.medians, score.bias / per_second, 100 * score.covered / score.starts);
    bench_goal("error of a scouted building's median start (s)", score.error / per_second,
               score.plain_error / per_second, "< baseline", score.error < score.plain_error);
}

struct plan_score {
    double asked, squares, prior_squares, excess[BINS];
};

/* Of each plan that is open at `frame`: will it have been recognised by the end? */
static void score_plans(struct plan_score *score, struct bench *bench, const struct generated *game,
                        int32_t frame)
{
    int32_t next = 0;
    bwkb_game *early = start_game(bench, game, BWKB_GAME_UNSAVED);
    bwkb_game *whole = store_game(bench, game);
    feed_until(bench, early, game, &next, frame);
    bwkb_rule rule = {.size = sizeof rule};
    for (int32_t i = 0; bwkb_rule_at(&rule, bench->kb, i) == BWKB_OK; i++) {
        bwkb_chance chance = {.size = sizeof chance};
        if (rule.kind != BWKB_PLAN || bwkb_rule_holds(early, i) || bwkb_rule_ruled_out(early, i))
            continue;
        need_ok(bench->kb, bwkb_forecast_plan(&chance, early, rule.name));
        if (chance.prior < 0.05) /* Plans that never come are easy, and would hide the rest. */
            continue;
        double error = chance.probability - bwkb_rule_holds(whole, i);
        score->asked++;
        score->squares += error * error;
        score->prior_squares += pow(chance.prior - bwkb_rule_holds(whole, i), 2);
        score->excess[min32((int32_t)(chance.probability * BINS), BINS - 1)] += error;
    }
    bwkb_game_free(early);
    bwkb_game_free(whole);
}

static void measure_plans(struct bench *bench)
{
    struct plan_score score = {0};
    for (int32_t g = 0; g < 3 * MIXED_SERIES; g++) {
        int32_t race = g / MIXED_SERIES;
        struct generated game = next_game(bench, bwkb_race_name(bench->kb, race), race, NULL);
        score_plans(&score, bench, &game, 3 * 60 * BWKB_FRAMES_PER_SECOND);
        generated_free(&game);
    }
    double error = 0;
    for (int32_t bin = 0; bin < BINS; bin++)
        error += fabs(score.excess[bin]) / score.asked;
    fprintf(stderr, "%.0f open plans at 3:00, calibration error %.3f\n", score.asked, error);
    bench_goal("Brier score of open plans at 3:00", score.squares / score.asked,
               score.prior_squares / score.asked, "< baseline",
               score.squares < score.prior_squares);
}

static void measure_frames(struct bench *bench, bwkb_game *played, const struct generated *game)
{
    const char *plans[WATCHED_PLANS];
    int32_t count = 0, next = 0;
    bwkb_rule rule = {.size = sizeof rule};
    for (int32_t i = 0; count < WATCHED_PLANS && bwkb_rule_at(&rule, bench->kb, i) == BWKB_OK;
         i++) {
        if (rule.kind == BWKB_PLAN && rule.enemy_races >> BWKB_PROTOSS & 1U)
            plans[count++] = rule.name;
    }
    double total = 0, worst = 0;
    for (int32_t frame = 0; frame < game->last_frame; frame++) {
        feed_until(bench, played, game, &next, frame);
        (void)bwkb_advice_count(played); /* The rules' own time is not the forecasts'. */
        double began = bench_cpu_seconds();
        for (int32_t i = 0; i < count; i++) {
            bwkb_chance chance = {.size = sizeof chance};
            need_ok(bench->kb, bwkb_forecast_plan(&chance, played, plans[i]));
        }
        double spent = 1e6 * (bench_cpu_seconds() - began);
        total += spent;
        worst = fmax(worst, spent);
    }
    fprintf(stderr, "the slowest of %d frames took %.0f us\n", (int)game->last_frame, worst);
    bench_goal("five plans forecast in every frame (us a frame)", total / game->last_frame, NAN,
               "< 10", total / game->last_frame < 10);
}

static void measure_costs(struct bench *bench)
{
    for (int32_t g = 0; g < STORED_GAMES; g++) {
        char enemy[16];
        snprintf(enemy, sizeof enemy, "Bot%d", (int)(g % 15));
        struct generated game = next_game(bench, enemy, g % 3, NULL);
        bwkb_game_free(store_game(bench, &game));
        generated_free(&game);
    }
    struct generated game = next_game(bench, "Bot2", BWKB_PROTOSS, NULL);
    double began = bench_cpu_seconds();
    bwkb_game *played = start_game(bench, &game, BWKB_GAME_UNSAVED);
    (void)bwkb_advice_count(played);
    double spent = 1e3 * (bench_cpu_seconds() - began);
    bench_goal("start with 5,000 scouted games stored (ms)", spent, NAN, "< 100", spent < 100);
    measure_frames(bench, played, &game);
    bwkb_game_free(played);
    generated_free(&game);
}

/* With an argument, it is the first seed, and the costs are left out. */
int main(int argc, char **argv)
{
    void (*const parts[])(struct bench *) = {measure_timings, measure_plans, measure_costs};
    for (int32_t i = 0; i < COUNT_OF(parts) - (argc > 1); i++) {
        struct bench bench = {open_memory_kb(), NULL,
                              argc > 1 ? strtoull(argv[1], NULL, 10) : 50000};
        bench.generator = generator_new(bench.kb);
        parts[i](&bench);
        generator_free(bench.generator);
        bwkb_close(bench.kb);
    }
    return 0;
}

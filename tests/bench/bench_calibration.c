/* Whether a stated 90% comes true 9 times in 10 after 3, 10 or 30 games against an opponent.
 * docs/benchmarks/calibration.md has the method. With --tuning it asks about the games that the
 * priors were made from, on which constants may be chosen. */
#include <math.h>

#include "bench/bench.h"
#include "bench/calibration_pool.h"
#include "bench/prediction_table.h"
#include "forecast/forecaster.h"
#include "rules/eval/api.h"
#include "rules/eval/evaluation.h"
#include "support/random.h"
#include "support/test.h"

enum { MINUTE = 60 * BWKB_FRAMES_PER_SECOND, LAST_START = 10 * MINUTE, FOG_DRAWS = 8 };
enum { ONE_BOT, PEOPLE, ONE_CLASS, ANY_CLASS, SERIES };
enum { BEFORE_GAME, DURING_GAME, INTERVAL, LOW_TO_HIGH, MEASURES };
enum { SIZES = 3, MOST_PAST_GAMES = 30 };

static const int32_t past_sizes[SIZES] = {3, 10, MOST_PAST_GAMES};
static const char *const series_names[SERIES] = {"one bot under fog", "people under fog",
                                                 "rows of one class", "rows of any class"};
static const char *const measure_names[MEASURES] = {
    "plans stated at 85 to 95% before the game", "plans stated at 85 to 95% at 3:00 and 5:00",
    "starts between the quantiles 0.05 and 0.95", "starts between low and high"};

struct tally {
    double asked, stated, right;
};

struct score {
    struct tally tallies[MEASURES];
    struct tally sure[2]; /* of plans stated above 95%, before and during the game */
    double plans, squares, early, width;
};

static void count_answer(struct tally *tally, double stated, bool right)
{
    tally->asked++;
    tally->stated += stated;
    tally->right += right;
}

static void score_plans(struct score *score, bwkb_game *game, const struct pool_game *truth)
{
    int32_t when = game->frame > 0 ? DURING_GAME : BEFORE_GAME;
    bwkb_rule rule = {.size = sizeof rule};
    for (int32_t i = 0; i < POOL_RULES && bwkb_rule_at(&rule, game->kb, i) == BWKB_OK; i++) {
        bwkb_chance chance = {.size = sizeof chance};
        if (rule.kind != BWKB_PLAN || !(rule.enemy_races >> game->start.enemy_race & 1U) ||
            bwkb_rule_holds(game, i) || bwkb_rule_ruled_out(game, i))
            continue;
        need_ok(game->kb, bwkb_forecast_plan(&chance, game, rule.name));
        score->plans++;
        score->squares += pow(chance.probability - truth->played[i], 2);
        if (chance.probability >= 0.85)
            count_answer(chance.probability > 0.95 ? &score->sure[when] : &score->tallies[when],
                         chance.probability, truth->played[i]);
    }
}

static void score_starts(struct score *score, bwkb_game *game, const struct pool_game *truth)
{
    for (int32_t i = 0; i < truth->start_count; i++) {
        struct true_start start = truth->starts[i];
        const struct curve *curve = forecaster_curve(
            game->forecaster, (struct forecast_topic){start.item, start.nth, NULL});
        int32_t median = curve_quantile(curve, 0.5);
        if (median == BWKB_UNSET || median > LAST_START)
            continue;
        int32_t first = curve_quantile(curve, 0.05), last = curve_quantile(curve, 0.95);
        count_answer(&score->tallies[INTERVAL], 0.9, start.frame >= first && start.frame <= last);
        count_answer(&score->tallies[LOW_TO_HIGH], 0.8,
                     start.frame >= curve_quantile(curve, 0.1) &&
                         start.frame <= curve_quantile(curve, 0.9));
        score->early += start.frame < first;
        score->width += (double)(last - first) / BWKB_FRAMES_PER_SECOND;
    }
}

struct trial {
    const struct pool *pool;
    const struct history *all; /* the pool's games, in their order */
    int32_t series;
    struct random random;
    struct past_game *past; /* those that were drawn */
};

/* Gives false if the pool has too few games. */
static bool draw_past(struct trial *trial, int32_t size, const struct pool_game *asked)
{
    int32_t open[POOL_GAMES], count = 0;
    for (int32_t g = 0; g < trial->pool->count; g++) {
        const struct pool_game *other = &trial->pool->games[g];
        if (other->match != asked->match &&
            (trial->series != ONE_CLASS || strcmp(other->kind, asked->kind) == 0))
            open[count++] = g;
    }
    if (count < size)
        return false;
    for (int32_t i = 0; i < size; i++) {
        int32_t pick = random_below(&trial->random, count);
        trial->past[i] = trial->all->games.at[open[pick]];
        open[pick] = open[--count];
    }
    return true;
}

/* Storing each series anew would take most of the time, so the game is handed its past. */
static void ask_after(struct score *score, struct trial *trial, bwkb_game *game,
                      const struct pool_game *asked, int32_t size)
{
    if (!draw_past(trial, size, asked))
        return;
    struct history history = *trial->all;
    history.games.at = trial->past;
    history.games.count = size;
    const struct history *own_history = game->enemy_history;
    struct forecaster *own = game->forecaster;
    game->enemy_history = &history;
    game->forecaster = forecaster_new(game);
    assert_non_null(game->forecaster);
    link_forecasts_to_rules(game);
    game->evaluation->slots->has_shares = false;
    for (int32_t slot = 0; slot < SLOT_COUNT; slot++)
        game->evaluation->slots->weighed[slot].frame = NONE;
    score_plans(score, game, asked);
    if (game->frame == 0)
        score_starts(score, game, asked);
    forecaster_free(game->forecaster);
    game->forecaster = own;
    game->enemy_history = own_history;
}

static void ask_about(struct score *scores, struct trial *trial, const struct pool_game *asked)
{
    static const int32_t frames[] = {0, 3 * MINUTE, 5 * MINUTE};
    int32_t draws = trial->series <= PEOPLE ? FOG_DRAWS : 1;
    size_t next = 0;
    bwkb_game *game =
        pool_start_game(trial->pool, &asked->seen, BWKB_GAME_UNSAVED | BWKB_GAME_NO_HISTORY);
    for (int32_t f = 0; f < COUNT_OF(frames) && frames[f] <= asked->seen.last_frame; f++) {
        pool_play(trial->pool, game, &asked->seen, &next, frames[f]);
        for (int32_t i = 0; i < SIZES * draws; i++)
            ask_after(&scores[i % SIZES], trial, game, asked, past_sizes[i % SIZES]);
    }
    bwkb_game_free(game);
}

static void score_pool(struct score scores[SERIES][SIZES], const struct pool *pool, int32_t series)
{
    if (pool->count == 0)
        return;
    bwkb_game *reader = pool_start_game(pool, &pool->games[0].seen, BWKB_GAME_UNSAVED);
    struct trial trial = {
        pool, reader->enemy_history, series, {1}, calloc(MOST_PAST_GAMES, sizeof *trial.past)};
    assert_non_null(trial.past);
    assert_int_equal(trial.all->games.count, pool->count);
    for (int32_t g = 0; g < pool->count; g++) {
        if (pool->games[g].is_asked)
            ask_about(scores[series], &trial, &pool->games[g]);
    }
    free(trial.past);
    bwkb_game_free(reader);
}

static void print_tally(struct tally tally)
{
    double asked = fmax(tally.asked, 1);
    fprintf(stderr, " %3.0f >%3.0f (%5.0f)", 100 * tally.stated / asked, 100 * tally.right / asked,
            tally.asked);
}

static void print_scores(struct score scores[SERIES][SIZES])
{
    fprintf(stderr, "%-21s %16s %16s %16s %16s %16s %16s early width Brier\n", "% stated > true",
            "plans before", "plans during", "0.05 to 0.95", "low to high", "sure before",
            "sure during");
    for (int32_t i = 0; i < SERIES * SIZES; i++) {
        const struct score *score = &scores[i / SIZES][i % SIZES];
        double starts = score->tallies[INTERVAL].asked;
        if (starts == 0)
            continue;
        fprintf(stderr, "%-18s %2d", series_names[i / SIZES], (int)past_sizes[i % SIZES]);
        for (int32_t m = 0; m < MEASURES; m++)
            print_tally(score->tallies[m]);
        print_tally(score->sure[BEFORE_GAME]);
        print_tally(score->sure[DURING_GAME]);
        fprintf(stderr, " %4.0f%% %3.0f s %.4f\n", 100 * score->early / starts,
                score->width / starts, score->squares / score->plans);
    }
}

static void report_goal(const char *of, int32_t size, int32_t measure, struct tally tally)
{
    char name[160];
    double right = 100 * tally.right / tally.asked;
    snprintf(name, sizeof name, "%s, %s, %d past games (%% true of %.0f)", measure_names[measure],
             of, (int)size, tally.asked);
    if (tally.asked > 0)
        bench_goal(name, right, NAN, "85 to 95", right >= 85 && right <= 95);
}

/* Few plans are stated at 90%, so all the series count together for those. */
static void report_goals(struct score scores[SERIES][SIZES])
{
    for (int32_t size = 0; size < SIZES; size++) {
        for (int32_t measure = BEFORE_GAME; measure <= DURING_GAME; measure++) {
            struct tally all = {0};
            for (int32_t series = 0; series < SERIES; series++) {
                all.asked += scores[series][size].tallies[measure].asked;
                all.right += scores[series][size].tallies[measure].right;
            }
            report_goal("all series", past_sizes[size], measure, all);
        }
        for (int32_t series = 0; series < SERIES; series++)
            report_goal(series_names[series], past_sizes[size], INTERVAL,
                        scores[series][size].tallies[INTERVAL]);
    }
}

int main(int argc, char **argv)
{
    static struct score scores[SERIES][SIZES];
    bool tuning = argc > 1 && strcmp(argv[1], "--tuning") == 0;
    for (int32_t t = tuning ? 0 : TUNING_TABLES; t < (tuning ? TUNING_TABLES : TABLES); t++) {
        struct table table;
        if (!table_load(&table, table_names[t]))
            return 0;
        struct pool *pool = pool_of_table(&table, tuning);
        score_pool(scores, pool, ONE_CLASS);
        score_pool(scores, pool, ANY_CLASS);
        pool_free(pool);
        table_free(&table);
    }
    struct pool *pool = pool_of_games("bot-zvz-*", BWKB_ZERG, BWKB_ZERG, tuning);
    score_pool(scores, pool, ONE_BOT);
    pool_free(pool);
    for (int32_t matchup = 0; matchup < 3 * 3; matchup++) {
        pool = pool_of_games("human-*", matchup / 3, matchup % 3, tuning);
        score_pool(scores, pool, PEOPLE);
        pool_free(pool);
    }
    print_scores(scores);
    report_goals(scores);
    return 0;
}

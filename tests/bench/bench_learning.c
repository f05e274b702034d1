/* bwkb's choice of openings against other bots' methods; docs/benchmarks/learning.md has the
 * method.
 * `--tune NAME` searches that method's constants instead, on other seeds, ranges and results. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench/bench.h"
#include "bench/learning/learning.h"

enum { CELL_COUNT = 6, METHOD_COUNT = OUR_VARIANT_COUNT + BASELINE_COUNT };

static const struct {
    int games, options;
} cells[CELL_COUNT] = {{10, 5}, {30, 5}, {100, 5}, {10, 50}, {30, 50}, {100, 50}};

static const char *const scenario_names[SCENARIO_COUNT] = {
    "fixed", "changes once", "counters", "runs UCB1", "by map", "real rates"};

/* The first is the strictest, and the one that is tuned for. */
enum { REGRET_PER_GAME, REGRET_PER_SERIES, HINDSIGHT_PER_GAME, HINDSIGHT_PER_SERIES, REGRET_COUNT };

static const char *const regret_names[REGRET_COUNT] = {
    "to each game's best opening, points a game", "to each game's best opening, wins a series",
    "to each series' best opening, points a game", "to each series' best opening, wins a series"};

/* Every scenario, length and number of options that was played counts the same. */
struct result {
    double win_rate[CELL_COUNT][SCENARIO_COUNT]; /* NAN if it was skipped */
    double scenario_win_rate[SCENARIO_COUNT];
    double regret[REGRET_COUNT];
};

static struct method method_at(int index)
{
    return index < OUR_VARIANT_COUNT ? our_method(index)
                                     : baseline_method(index - OUR_VARIANT_COUNT);
}

static void add_regrets(double regret[REGRET_COUNT], struct score score, int length)
{
    double to_game = (score.best_of_game - score.wins) / score.games;
    double to_series = (score.best_of_series - score.wins) / score.games;
    regret[REGRET_PER_GAME] += 100 * to_game;
    regret[REGRET_PER_SERIES] += length * to_game;
    regret[HINDSIGHT_PER_GAME] += 100 * to_series;
    regret[HINDSIGHT_PER_SERIES] += length * to_series;
}

static struct result evaluate(const struct method *method, struct trial trial)
{
    struct result result = {0};
    int played = 0, series = trial.series;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        struct score scores[SCENARIO_COUNT] = {{0}};
        /* Tuning spends about as many games on short series as on long ones. */
        trial.series = trial.tuning ? series * 30 / cells[cell].games : series;
        play_cell(scores, method, &trial, cells[cell].games, cells[cell].options);
        for (int i = 0; i < SCENARIO_COUNT; i++) {
            bool skipped = scores[i].games == 0;
            result.win_rate[cell][i] = skipped ? NAN : 100 * scores[i].wins / scores[i].games;
            result.scenario_win_rate[i] += result.win_rate[cell][i] / CELL_COUNT;
            if (!skipped)
                add_regrets(result.regret, scores[i], cells[cell].games);
            played += !skipped;
        }
    }
    for (int i = 0; i < REGRET_COUNT; i++)
        result.regret[i] /= played;
    return result;
}

/* Tries each constant larger and smaller, and goes on while that helps, in steps of several sizes.
 */
static void tune(struct method method, struct trial trial)
{
    static const double factors[] = {3, 1.7, 1.25, 2, 1.15};
    double best = evaluate(&method, trial).regret[REGRET_PER_GAME];
    for (int pass = 0; pass < COUNT_OF(factors); pass++) {
        for (struct constant *constant = method.constants; constant->name; constant++) {
            double first = constant->value, kept = first;
            for (int down = 0; down < 2 && kept == first; down++) {
                for (;;) {
                    double next = down ? kept / factors[pass] : kept * factors[pass];
                    constant->value = fmax(constant->least, fmin(next, constant->most));
                    double regret = evaluate(&method, trial).regret[REGRET_PER_GAME];
                    if (regret > best - 0.01)
                        break;
                    best = regret;
                    kept = constant->value;
                }
            }
            constant->value = kept;
        }
        printf("%s: regret %.2f with", method.name, best);
        for (const struct constant *constant = method.constants; constant->name; constant++)
            printf(" %s %.3g;", constant->name, constant->value);
        printf("\n");
        fflush(stdout);
    }
}

static void print_row(const char *title, const double values[METHOD_COUNT])
{
    fprintf(stderr, "%-24s", title);
    for (int i = 0; i < METHOD_COUNT; i++)
        fprintf(stderr, " %11.2f", values[i]);
    fprintf(stderr, "\n");
}

/* Prints a row of win rates, and gives how far ours is behind the best baseline's. */
static double compare_row(const char *title, const double win_rates[METHOD_COUNT])
{
    double best = 0;
    for (int i = OUR_VARIANT_COUNT; i < METHOD_COUNT; i++)
        best = fmax(best, win_rates[i]);
    if (isnan(win_rates[0]))
        return -INFINITY;
    print_row(title, win_rates);
    return best - win_rates[0];
}

static double compare_win_rates(const struct result *results)
{
    double row[METHOD_COUNT], behind = -INFINITY;
    for (int scenario = 0; scenario < SCENARIO_COUNT; scenario++) {
        for (int cell = 0; cell < CELL_COUNT; cell++) {
            char title[32];
            snprintf(title, sizeof title, "  %d games, %d openings", cells[cell].games,
                     cells[cell].options);
            for (int i = 0; i < METHOD_COUNT; i++)
                row[i] = results[i].win_rate[cell][scenario];
            behind = fmax(behind, compare_row(title, row));
        }
        for (int i = 0; i < METHOD_COUNT; i++)
            row[i] = results[i].scenario_win_rate[scenario];
        compare_row(scenario_names[scenario], row);
    }
    return behind;
}

static void compare_regrets(const struct result *results, int kind)
{
    double row[METHOD_COUNT], best = INFINITY;
    char name[128];
    for (int i = 0; i < METHOD_COUNT; i++) {
        row[i] = results[i].regret[kind];
        best = i < OUR_VARIANT_COUNT ? best : fmin(best, row[i]);
    }
    fprintf(stderr, "regret %s\n", regret_names[kind]);
    print_row("", row);
    snprintf(name, sizeof name, "learning: mean regret %s", regret_names[kind]);
    bench_goal(name, row[0], best, "at most 0.7 of the best baseline's", row[0] <= 0.7 * best);
}

static void report(struct trial trial)
{
    struct result results[METHOD_COUNT];
    fprintf(stderr, "%-24s", "win rate, %");
    for (int i = 0; i < METHOD_COUNT; i++) {
        struct method method = method_at(i);
        fprintf(stderr, " %11s", method.name);
        results[i] = evaluate(&method, trial);
    }
    fprintf(stderr, "\n");
    double behind = compare_win_rates(results);
    for (int kind = 0; kind < REGRET_COUNT; kind++)
        compare_regrets(results, kind);
    bench_goal("learning: points of win rate behind the best baseline, in the worst case", behind,
               NAN, "at most 2", behind <= 2);
}

int main(int argc, char **argv)
{
    bool tuning = argc == 3 && strcmp(argv[1], "--tune") == 0;
    if (argc != 1 && !tuning) {
        fprintf(stderr, "Usage: bench_learning [--tune METHOD]\n");
        return 2;
    }
    struct trial trial = {.tuning = tuning, .series = tuning ? 400 : 1000};
    trial.real[0] = real_rates_load(tuning ? "starcraftnash/andromeda1000.txt.gz"
                                           : "starcraftnash/python1000.txt.gz");
    trial.real[1] = real_rates_load(tuning ? "basil-scraper/games-2025-04-03.csv"
                                           : "sscait/sscait-2017-games.html");
    for (int i = 0; tuning && i < METHOD_COUNT; i++) {
        if (strcmp(argv[2], method_at(i).name) == 0)
            tune(method_at(i), trial);
    }
    if (!tuning)
        report(trial);
    free(trial.real[0]);
    free(trial.real[1]);
    return 0;
}

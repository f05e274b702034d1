/* bwkb's choice of openings against other bots' methods; docs/benchmarks/learning.md has the
 * method. `--tune NAME` searches that method's constants instead, on other seeds, ranges and real
 * results. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench/bench.h"
#include "bench/learning/learning.h"

enum {
    CELL_COUNT = 6,
    METHOD_COUNT = OUR_VARIANT_COUNT + BASELINE_COUNT,
    REPORT_SERIES = 150,
    TUNING_SERIES = 30,
    TUNING_TRIES = 24, /* the same for every method */
    RPS_SERIES = 500
};

static const struct {
    int games, options;
} cells[CELL_COUNT] = {{10, 5}, {30, 5}, {100, 5}, {10, 50}, {30, 50}, {100, 50}};

static const char *const scenario_names[SCENARIO_COUNT] = {
    "fixed",  "new version",       "counters",    "learns",
    "by map", "few weaknesses",    "circle",      "drifts",
    "real",   "real, new version", "real, learns"};

/* In percent. Every length, number of options and family that was played counts the same. */
struct result {
    double win_rate[SCENARIO_COUNT]; /* NAN if the family was skipped */
    double regret;
};

static struct method method_at(int index)
{
    return index < OUR_VARIANT_COUNT ? our_method(index)
                                     : baseline_method(index - OUR_VARIANT_COUNT);
}

static struct result evaluate(const struct method *method, struct trial trial)
{
    static const enum scenario kinds[] = {FIXED, FEW_WEAKNESSES, REAL};
    struct result result = {0};
    int played = 0, series = trial.series;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        struct score scores[SCENARIO_COUNT] = {{0}};
        trial.series = series * 30 / cells[cell].games; /* as many games for each length */
        for (int i = 0; i < COUNT_OF(kinds); i++)
            play_world(scores, method, &trial, kinds[i], cells[cell].games, cells[cell].options);
        for (int i = 0; i < SCENARIO_COUNT; i++) {
            struct score score = scores[i];
            result.win_rate[i] +=
                score.games > 0 ? 100 * score.wins / score.games / CELL_COUNT : NAN;
            result.regret += score.games > 0 ? 100 * (score.best - score.wins) / score.games : 0;
            played += score.games > 0;
        }
    }
    result.regret /= played;
    return result;
}

/* Tries the constants in turn, larger and smaller, and goes on while that helps. The steps shrink
 * with each pass. */
static void tune(struct method method, struct trial trial)
{
    double best = evaluate(&method, trial).regret, factor = 2.5;
    for (int tries = 0; tries < TUNING_TRIES;) {
        for (struct constant *constant = method.constants; constant->name; constant++) {
            double first = constant->value, kept = first;
            for (int down = 0; down < 2 && kept == first; down++) {
                while (tries++ < TUNING_TRIES) {
                    double next = down ? kept / factor : kept * factor;
                    constant->value = fmax(constant->least, fmin(next, constant->most));
                    double regret =
                        constant->value == kept ? best : evaluate(&method, trial).regret;
                    if (regret > best - 0.05)
                        break;
                    best = regret;
                    kept = constant->value;
                }
            }
            constant->value = kept;
        }
        factor = pow(factor, 0.7);
    }
    printf("%s: regret %.2f with", method.name, best);
    for (const struct constant *constant = method.constants; constant->name; constant++)
        printf(" %s %.3g;", constant->name, constant->value);
    printf("\n");
}

static void print_row(const char *title, const double values[METHOD_COUNT])
{
    fprintf(stderr, "%-20s", title);
    for (int i = 0; i < METHOD_COUNT; i++)
        fprintf(stderr, " %12.1f", values[i]);
    fprintf(stderr, "\n");
}

static void compare_family(const struct result *results, int scenario)
{
    double row[METHOD_COUNT], best = 0;
    char name[128];
    for (int i = 0; i < METHOD_COUNT; i++) {
        row[i] = results[i].win_rate[scenario];
        best = i < OUR_VARIANT_COUNT ? best : fmax(best, row[i]);
    }
    if (isnan(row[ORDINARY]))
        return;
    print_row(scenario_names[scenario], row);
    snprintf(name, sizeof name, "learning: %% won against the family '%s'",
             scenario_names[scenario]);
    bench_goal(name, row[ORDINARY], best, "not behind the best baseline", row[ORDINARY] >= best);
}

static void report_families(struct trial trial)
{
    struct result results[METHOD_COUNT];
    double regrets[METHOD_COUNT], best = INFINITY;
    fprintf(stderr, "%-20s", "win rate, %");
    for (int i = 0; i < METHOD_COUNT; i++) {
        struct method method = method_at(i);
        fprintf(stderr, " %12s", method.name);
        results[i] = evaluate(&method, trial);
        regrets[i] = results[i].regret;
        best = i < OUR_VARIANT_COUNT ? best : fmin(best, regrets[i]);
    }
    fprintf(stderr, "\n");
    bench_goal("learning: mean regret in points a game, with the defaults", regrets[ORDINARY], best,
               "at most 0.7 of the best baseline's", regrets[ORDINARY] <= 0.7 * best);
    for (int scenario = 0; scenario < SCENARIO_COUNT; scenario++)
        compare_family(results, scenario);
    print_row("regret", regrets);
    for (int i = 0; i < OUR_VARIANT_COUNT; i++)
        fprintf(stderr, "%s: %.2f of the best baseline's regret\n", method_at(i).name,
                regrets[i] / best);
}

static void name_rps_opponent(char *out, size_t size, int opponent)
{
    static const char *const names[RPS_PEERS] = {
        "a fixed opening",  "favourite of 5",  "latest follower",  "usual follower",
        "fading favourite", "follower of two", "follower of three"};
    int peer = opponent - RPS_PEERS;
    if (peer < 0)
        snprintf(out, size, "%s", names[opponent]);
    else
        snprintf(out, size, "%s%s", peer < BASELINE_COUNT ? "" : "tuned ",
                 baseline_method(peer % BASELINE_COUNT).name);
}

static void report_rps(void)
{
    fprintf(stderr, "\nrock, paper, scissors, with the same columns\n");
    for (int opponent = 0; opponent < RPS_OPPONENTS; opponent++) {
        double row[METHOD_COUNT], best = 0, goal = opponent == RPS_FIXED ? 82 : 50;
        char title[32], name[128];
        for (int i = 0; i < METHOD_COUNT; i++) {
            struct method method = method_at(i);
            /* With one opponent there is nobody to borrow from. */
            row[i] = i == NO_BORROWING
                         ? row[ORDINARY]
                         : rps_win_rate(&method, opponent, &(struct trial){.series = RPS_SERIES});
            best = i < OUR_VARIANT_COUNT ? best : fmax(best, row[i]);
        }
        name_rps_opponent(title, sizeof title, opponent);
        print_row(title, row);
        snprintf(name, sizeof name,
                 "learning: %% won in rock, paper, scissors from results alone, against %s", title);
        bench_goal(name, row[RESULTS_ONLY], best,
                   opponent == RPS_FIXED ? "at least 82" : "at least 50",
                   row[RESULTS_ONLY] >= goal);
    }
}

int main(int argc, char **argv)
{
    bool tuning = argc == 3 && strcmp(argv[1], "--tune") == 0;
    if (argc != 1 && !tuning) {
        fprintf(stderr, "Usage: bench_learning [--tune METHOD]\n");
        return 2;
    }
    struct trial trial = {.tuning = tuning, .series = tuning ? TUNING_SERIES : REPORT_SERIES};
    trial.real[0] = real_rates_load(tuning ? "starcraftnash/andromeda1000.txt.gz"
                                           : "starcraftnash/python1000.txt.gz");
    trial.real[1] = real_rates_load(tuning ? "basil-scraper/games-2025-04-03.csv"
                                           : "sscait/sscait-2017-games.html");
    for (int i = 0; tuning && i < METHOD_COUNT; i++) {
        if (strcmp(argv[2], method_at(i).name) == 0)
            tune(method_at(i), trial);
    }
    if (!tuning) {
        report_families(trial);
        report_rps();
    }
    free(trial.real[0]);
    free(trial.real[1]);
    return 0;
}

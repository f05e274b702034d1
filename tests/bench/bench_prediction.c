/* How well bwkb_forecast_plan() names the opening of a real game from its first minutes, by 10-fold
 * cross-validation on the timing tables. docs/benchmarks/prediction.md has the method.
 *
 *     bench_prediction [DRAWS [TABLES]]    fewer hidden draws or tables, for a quick look
 */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/random.h"
#include "bench/bench.h"
#include "bench/prediction_table.h"
#include "forecast/forecaster.h"
#include "support/engine.h"

enum { FOLDS = 10, DRAWS = 10, BINS = 10, CELLS = 6, TABLES = 9, TUNING_TABLES = 3 };

/* The model's constants were chosen on the first TUNING_TABLES alone. */
static const char *const table_names[TABLES] = {"PvP_Protoss", "PvT_Terran",  "TvZ_Zerg",
                                                "PvT_Protoss", "PvZ_Protoss", "PvZ_Zerg",
                                                "TvT_Terran",  "TvZ_Terran",  "ZvZ_Zerg"};

static const struct cell {
    const char *name;
    int32_t minutes;
    bool half_hidden;
    double baseline; /* the best of six methods, in per cent */
} cells[CELLS] = {{"3:00", 3, false, 53.8},     {"5:00", 5, false, 80.6},
                  {"8:00", 8, false, 97.5},     {"10:00", 10, false, 99.5},
                  {"5:00 half", 5, true, 64.1}, {"8:00 half", 8, true, 74.4}};

struct score {
    double asked, right;
    double excess[BINS]; /* of the named plan's probability over its being right */
};

struct trial {
    const struct table *table;
    bwkb *kb;
    bool half_hidden;
    bwkb_game *lender;
};

static bwkb_game *start_game(const struct trial *trial, uint32_t flags)
{
    bwkb_start start;
    bwkb_start_init(&start, sizeof start);
    start.flags = flags | BWKB_GAME_UNSAVED | (trial->half_hidden ? 0 : BWKB_GAME_ORDERS);
    start.self_race = trial->table->file.opponent_race;
    start.enemy_race = trial->table->file.race;
    bwkb_game *game = NULL;
    need_ok(trial->kb, bwkb_game_start(&game, trial->kb, &start));
    return game;
}

static void ask(struct score *score, const struct trial *trial, bwkb_game *game, const char *truth)
{
    const struct timing_table *file = &trial->table->file;
    const char *named = "";
    double best = -1;
    for (int i = 0; i < file->label_count; i++) {
        bwkb_chance chance = {.size = sizeof chance};
        int32_t status = bwkb_forecast_plan(&chance, game, file->labels[i].plan);
        if (status != BWKB_ENOTFOUND) /* A rare label may be in no other fold. */
            need_ok(trial->kb, status);
        if (chance.probability > best) {
            best = chance.probability;
            named = file->labels[i].plan;
        }
    }
    bool right = strcmp(named, truth) == 0;
    score->asked++;
    score->right += right;
    score->excess[min32((int32_t)(best * BINS), BINS - 1)] += best - right;
}

/* A column such as "third hatchery" tells of the earlier ones, though not when they came. */
static void show_order(const struct trial *trial, bwkb_game *game, const bwkb_event *events,
                       bool *shown, int32_t index)
{
    const bwkb_event *order = &events[index];
    for (int32_t i = 0; i <= index; i++) {
        bool same = events[i].kind == order->kind && events[i].type == order->type &&
                    events[i].amount == order->amount;
        if (same && !shown[i])
            need_ok(trial->kb, bwkb_feed(game, order));
        shown[i] |= same;
    }
}

/* Feeds the orders, never the label, and asks at each cell's time. */
static void play_row(struct score *scores, const struct trial *trial, bwkb_game *game,
                     const struct timing_row *row, struct random *random)
{
    bool shown[COUNT_OF(row->events)] = {0};
    int32_t next = 0;
    for (int32_t c = 0; c < CELLS; c++) {
        if (cells[c].half_hidden != trial->half_hidden)
            continue;
        int32_t frame = cells[c].minutes * 60 * BWKB_FRAMES_PER_SECOND;
        for (; row->events[next].what == BWKB_EVENT_ORDER && row->events[next].frame <= frame;
             next++) {
            if (!trial->half_hidden || random_below(random, 2))
                show_order(trial, game, row->events, shown, next);
        }
        need_ok(trial->kb, bwkb_frame_begin(game, frame));
        ask(&scores[c], trial, game, row->plan);
    }
}

/* Reading one history for 70,000 games would take most of the time, so they borrow a copy. */
static void play_on_borrowed_history(struct score *scores, const struct trial *trial,
                                     const struct timing_row *row, struct random *random)
{
    bwkb_game *game = start_game(trial, BWKB_GAME_NO_HISTORY);
    struct forecaster *own = game->forecaster;
    game->forecaster = trial->lender->forecaster;
    game->forecaster->game = game;
    game->forecaster->clue_frame = NONE;
    play_row(scores, trial, game, row, random);
    game->forecaster->game = trial->lender;
    game->forecaster = own;
    bwkb_game_free(game);
}

static void check_borrowing(const struct trial *trial, const struct timing_row *row)
{
    struct score borrowed[CELLS] = {0}, read[CELLS] = {0};
    bwkb_game *game = start_game(trial, 0);
    play_row(read, trial, game, row, &(struct random){row->hash});
    bwkb_game_free(game);
    play_on_borrowed_history(borrowed, trial, row, &(struct random){row->hash});
    for (int32_t i = 0; i < CELLS * BINS; i++) {
        if (fabs(borrowed[i / BINS].excess[i % BINS] - read[i / BINS].excess[i % BINS]) > 1e-9) {
            fputs("prediction: a borrowed history gave another answer\n", stderr);
            exit(1);
        }
    }
}

static void run_trial(struct score *scores, struct trial trial, uint64_t fold, int32_t draws)
{
    struct random random = {fold};
    const struct timing_row *last = NULL;
    trial.lender = start_game(&trial, 0);
    for (int32_t r = 0; r < trial.table->rows.count; r++) {
        if (!row_in_fold(&trial.table->rows.at[r], fold, FOLDS))
            continue;
        last = &trial.table->rows.at[r];
        for (int32_t draw = 0; draw < draws; draw++)
            play_on_borrowed_history(scores, &trial, last, &random);
    }
    if (last)
        check_borrowing(&trial, last);
    bwkb_game_free(trial.lender);
}

static bool score_table(struct score *scores, const char *name, int32_t draws)
{
    struct table table;
    if (!table_load(&table, name))
        return false;
    for (uint64_t fold = 0; fold < FOLDS; fold++) {
        bwkb *kb = table_store_others(&table, fold, FOLDS);
        run_trial(scores, (struct trial){&table, kb, false, NULL}, fold, 1);
        run_trial(scores, (struct trial){&table, kb, true, NULL}, fold, draws);
        bwkb_close(kb);
    }
    table_free(&table);
    return true;
}

struct summary {
    double accuracy, calibration_error;
};

/* Accuracy is the mean of the tables; calibration pools their answers. */
static struct summary summarise(struct score (*scores)[CELLS], int32_t tables, int32_t cell)
{
    struct summary summary = {0};
    double asked = 0;
    for (int32_t t = 0; t < tables; t++) {
        summary.accuracy += 100 * scores[t][cell].right / scores[t][cell].asked / tables;
        asked += scores[t][cell].asked;
    }
    for (int32_t bin = 0; bin < BINS; bin++) {
        double excess = 0;
        for (int32_t t = 0; t < tables; t++)
            excess += scores[t][cell].excess[bin];
        summary.calibration_error += fabs(excess) / asked;
    }
    return summary;
}

static void print_line(const char *name, struct score (*scores)[CELLS], int32_t tables)
{
    fprintf(stderr, "%-12s", name);
    for (int32_t c = 0; c < CELLS; c++) {
        struct summary summary = summarise(scores, tables, c);
        fprintf(stderr, " %5.1f (%.3f)", summary.accuracy, summary.calibration_error);
    }
    fputc('\n', stderr);
}

static void report_goals(struct score (*scores)[CELLS])
{
    for (int32_t c = 0; c < CELLS; c++) {
        struct summary ours = summarise(scores, TABLES, c);
        char name[64], goal[32];
        snprintf(name, sizeof name, "opening named at %s (%%)", cells[c].name);
        snprintf(goal, sizeof goal, ">= %.1f", cells[c].baseline);
        bench_goal(name, ours.accuracy, cells[c].baseline, goal,
                   ours.accuracy >= cells[c].baseline);
        snprintf(name, sizeof name, "calibration error at %s", cells[c].name);
        bench_goal(name, ours.calibration_error, NAN, "< 0.05", ours.calibration_error < 0.05);
    }
}

int main(int argc, char **argv)
{
    int32_t draws = argc > 1 ? max32((int32_t)strtol(argv[1], NULL, 10), 1) : DRAWS;
    int32_t tables = argc > 2 ? clamp32((int32_t)strtol(argv[2], NULL, 10), 1, TABLES) : TABLES;
    struct score scores[TABLES][CELLS] = {0};
    fprintf(stderr, "%-12s", "% (error)");
    for (int32_t c = 0; c < CELLS; c++)
        fprintf(stderr, " %13s", cells[c].name);
    fputc('\n', stderr);
    for (int32_t t = 0; t < tables; t++) {
        if (!score_table(scores[t], table_names[t], draws))
            return 0;
        print_line(table_names[t], &scores[t], 1);
    }
    print_line("all", scores, tables);
    if (tables == TABLES) {
        print_line("not tuned on", &scores[TUNING_TABLES], TABLES - TUNING_TABLES);
        report_goals(scores);
    }
    return 0;
}

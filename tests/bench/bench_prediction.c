/* How well bwkb_forecast_plan() names the opening of a real game from its first minutes, by
 * cross-validation on the timing tables. Each question goes to prediction.py as a line of JSON,
 * with all that bwkb knew and with its answer. That script runs the baselines and scores them all.
 * docs/benchmarks/prediction.md has the method. `--questions [TABLE]` prints the lines instead. */
#include <stdio.h>
#include <stdlib.h>

#include "bench/prediction_table.h"
#include "forecast/forecaster.h"
#include "support/engine.h"
#include "support/random.h"

/* A baseline learns from HIDDEN_DRAWS ways to hide each row. Only the first is scored. */
enum { FOLDS = 5, HIDDEN_DRAWS = 3 };

static const struct cell {
    const char *name;
    int32_t minutes;
    bool half_hidden;
} cells[] = {{"3:00", 3, false},   {"5:00", 5, false},     {"8:00", 8, false},
             {"10:00", 10, false}, {"5:00 half", 5, true}, {"8:00 half", 8, true}};

struct trial {
    FILE *out;
    const struct table *table;
    int32_t table_index;
    bwkb *kb;
    bool half_hidden;
    bwkb_game *lender; /* of the history; NULL if bwkb is not asked */
};

/* The priors were made from these tables, so they stay out. */
static bwkb_game *start_game(const struct trial *trial, uint32_t flags)
{
    flags |= BWKB_GAME_UNSAVED | BWKB_GAME_NO_PRIORS | (trial->half_hidden ? 0 : BWKB_GAME_ORDERS);
    return table_start_game(trial->table, trial->kb, flags);
}

static void write_answer(const struct trial *trial, bwkb_game *game)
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
    fprintf(trial->out, ", \"answer\": \"%s\", \"chance\": %.6f", named, best);
}

/* 1 for each rule that holds, and -1 for each that is ruled out. */
static void write_rules(const struct trial *trial, bwkb_game *game)
{
    bwkb_rule rule = {.size = sizeof rule};
    const char *comma = "";
    fputs(", \"rules\": {", trial->out);
    for (int32_t i = 0; bwkb_rule_at(&rule, trial->kb, i) == BWKB_OK; i++) {
        if (rule.kind == BWKB_TACTIC || !(rule.enemy_races >> trial->table->file.race & 1U))
            continue;
        int state = bwkb_rule_holds(game, i) - bwkb_rule_ruled_out(game, i);
        if (state) {
            fprintf(trial->out, "%s\"%s\": %d", comma, rule.name, state);
            comma = ", ";
        }
    }
    fputc('}', trial->out);
}

static bool same_thing(const bwkb_event *a, const bwkb_event *b)
{
    return a->kind == b->kind && a->type == b->type && a->amount == b->amount;
}

static void write_starts(FILE *out, const bwkb_event *events, const int32_t *shown_at,
                         int32_t count)
{
    const char *comma = "";
    fputs(", \"starts\": {", out);
    for (int32_t i = 0; i < count; i++) {
        int nth = 0;
        for (int32_t earlier = 0; earlier <= i; earlier++)
            nth += same_thing(&events[earlier], &events[i]);
        if (shown_at[i]) {
            fprintf(out, "%s\"%d %d %d %d\": %d", comma, (int)events[i].kind, (int)events[i].type,
                    (int)events[i].amount, nth, (int)shown_at[i]);
            comma = ", ";
        }
    }
    fputc('}', out);
}

/* A column such as "third hatchery" tells of the earlier ones, though not when they came. */
static void show_order(const struct trial *trial, bwkb_game *game, const bwkb_event *events,
                       int32_t *shown_at, int32_t index)
{
    const bwkb_event *order = &events[index];
    for (int32_t i = 0; i <= index; i++) {
        if (same_thing(&events[i], order) && !shown_at[i]) {
            need_ok(trial->kb, bwkb_feed(game, order));
            shown_at[i] = order->frame;
        }
    }
}

/* Feeds the orders, never the label, and asks at each cell's time. */
static void play_row(const struct trial *trial, bwkb_game *game, const struct timing_row *row,
                     int32_t draw)
{
    struct random random = {row->hash + (uint64_t)draw};
    int32_t shown_at[COUNT_OF(row->events)] = {0}, next = 0;
    for (int32_t c = 0; c < COUNT_OF(cells); c++) {
        if (cells[c].half_hidden != trial->half_hidden)
            continue;
        int32_t frame = cells[c].minutes * 60 * BWKB_FRAMES_PER_SECOND;
        for (; row->events[next].what == BWKB_EVENT_ORDER && row->events[next].frame <= frame;
             next++) {
            if (!trial->half_hidden || random_below(&random, 2))
                show_order(trial, game, row->events, shown_at, next);
        }
        need_ok(trial->kb, bwkb_frame_begin(game, frame));
        fprintf(trial->out,
                "{\"table\": \"%s\", \"tuning\": %d, \"cell\": \"%s\", \"frame\": %d, "
                "\"fold\": %d, \"draw\": %d, \"label\": \"%s\"",
                table_names[trial->table_index], trial->table_index < TUNING_TABLES, cells[c].name,
                (int)frame, (int)(row->hash % FOLDS), (int)draw, row->plan);
        write_starts(trial->out, row->events, shown_at, next);
        write_rules(trial, game);
        if (trial->lender && draw == 0)
            write_answer(trial, game);
        fputs("}\n", trial->out);
    }
}

/* Reading one history for every game would take most of the time, so they borrow a copy. */
static void play_on_borrowed_history(const struct trial *trial, const struct timing_row *row,
                                     int32_t draw)
{
    bwkb_game *game = start_game(trial, BWKB_GAME_NO_HISTORY);
    struct forecaster *own = game->forecaster;
    if (trial->lender && draw == 0) {
        game->forecaster = trial->lender->forecaster;
        game->forecaster->game = game;
        game->forecaster->clue_frame = NONE;
    }
    play_row(trial, game, row, draw);
    game->forecaster = own;
    if (trial->lender)
        trial->lender->forecaster->game = trial->lender;
    bwkb_game_free(game);
}

static void check_borrowing(struct trial trial, const struct timing_row *row)
{
    char *read = NULL, *borrowed = NULL;
    size_t size = 0;
    bwkb_game *game = start_game(&trial, 0);
    trial.out = open_memstream(&read, &size);
    play_row(&trial, game, row, 0);
    fclose(trial.out);
    bwkb_game_free(game);
    trial.out = open_memstream(&borrowed, &size);
    play_on_borrowed_history(&trial, row, 0);
    fclose(trial.out);
    if (strcmp(read, borrowed) != 0) {
        fputs("prediction: a borrowed history gave another answer\n", stderr);
        exit(1);
    }
    free(read);
    free(borrowed);
}

static void ask_fold(struct trial trial, uint64_t fold)
{
    const struct timing_row *last = NULL;
    trial.lender = trial.table_index < TUNING_TABLES ? NULL : start_game(&trial, 0);
    for (int32_t r = 0; r < trial.table->rows.count; r++) {
        if (!row_in_fold(&trial.table->rows.at[r], fold, FOLDS))
            continue;
        last = &trial.table->rows.at[r];
        for (int32_t draw = 0; draw < (trial.half_hidden ? HIDDEN_DRAWS : 1); draw++)
            play_on_borrowed_history(&trial, last, draw);
    }
    if (last && trial.lender)
        check_borrowing(trial, last);
    bwkb_game_free(trial.lender);
}

int main(int argc, char **argv)
{
    struct table tables[TABLES];
    for (int32_t t = 0; t < TABLES; t++) {
        if (!table_load(&tables[t], table_names[t]))
            return 0;
    }
    static const char script[] = "/usr/bin/python3 -B '" BWKB_SOURCE "/tests/bench/prediction.py'";
    bool prints = argc > 1 && strcmp(argv[1], "--questions") == 0;
    FILE *out = prints ? stdout : popen(script, "w"); /* NOLINT(cert-env33-c) */
    for (int32_t t = 0; out && t < TABLES; t++) {
        bool is_wanted = argc < 3 || strcmp(argv[2], table_names[t]) == 0;
        for (uint64_t fold = 0; is_wanted && fold < FOLDS; fold++) {
            bwkb *kb =
                t < TUNING_TABLES ? open_memory_kb() : table_store_others(&tables[t], fold, FOLDS);
            ask_fold((struct trial){out, &tables[t], t, kb, false, NULL}, fold);
            ask_fold((struct trial){out, &tables[t], t, kb, true, NULL}, fold);
            bwkb_close(kb);
        }
        table_free(&tables[t]);
    }
    return !prints && (!out || pclose(out) != 0);
}

#include <stdio.h>
#include <stdlib.h>

#include "cli/answer.h"
#include "cli/filters.h"
#include "cli/labels.h"
#include "cli/rule_json.h"
#include "cli/rule_score.h"
#include "cli/views.h"
#include "importers/alloc.h"

static struct {
    char *self, *opponent, *at, *labels;
} given;

static const struct poptOption options[] = {
    {"self", 0, POPT_ARG_STRING, &given.self, 0, "only games as this player saw them", "NAME"},
    {"opponent", 0, POPT_ARG_STRING, &given.opponent, 0, "only games against this one", "NAME"},
    {"at", 0, POPT_ARG_STRING, &given.at, 0,
     "judge at this frame or m:ss (default: each game's end)", "TIME"},
    {"labels", 0, POPT_ARG_STRING, &given.labels, 0, "a table of files or games, and their plans",
     "FILE"},
    POPT_TABLEEND};

struct backtest {
    bwkb *kb;
    int32_t frame;
    json_t *labels;
    struct rule_score *scores;
    int score_count, games;
};

static int choose_rules(struct backtest *test, const struct invocation *invocation, int32_t games)
{
    int count = invocation->argument_count ? invocation->argument_count : bwkb_rule_count(test->kb);
    test->scores = need(calloc((size_t)count + 1, sizeof *test->scores));
    for (int i = 0; i < count; i++) {
        int32_t index = i;
        if (invocation->argument_count &&
            find_rule(&index, test->kb, invocation->arguments[i]) != BWKB_OK)
            return fail_with(test->kb);
        uint32_t needs = 0;
        if (bwkb_rule_needs(&needs, test->kb, index) != BWKB_OK)
            return fail_with(test->kb);
        test->scores[test->score_count++] =
            (struct rule_score){.index = index,
                                .rule = rule_at(test->kb, index),
                                .needs = needs,
                                .fired_in = need(json_array()),
                                .fired_at = need(calloc((size_t)games + 1, sizeof(int32_t)))};
    }
    return EXIT_SUCCESS;
}

static int32_t play_and_score(struct backtest *test, const bwkb_report *report)
{
    bwkb_game *game = NULL;
    int32_t status = bwkb_play(&game, test->kb, report, 0, test->frame);
    if (status != BWKB_OK) {
        bwkb_game_free(game);
        return status;
    }
    json_t *plans = labels_of_report(test->labels, report, test->kb, game);
    struct scored_game scored = {game, report, plans, needs_met_by(game, report)};
    for (int i = 0; i < test->score_count; i++)
        score_game(&test->scores[i], &scored);
    json_decref(plans);
    bwkb_game_free(game);
    test->games++;
    return status;
}

/* A game that several sources reported from the same side counts once. */
static int play_games(struct backtest *test, int32_t count)
{
    json_t *played = json_object();
    bwkb_report report;
    bwkb_report_init(&report, sizeof report);
    int32_t status = BWKB_OK;
    for (int32_t i = 0; i < count && status == BWKB_OK; i++) {
        status = bwkb_selected_at(&report, test->kb, i);
        json_t *key = status == BWKB_OK ? json_view_key(&report) : NULL;
        if (key && !json_object_get(played, json_string_value(key))) {
            json_object_set_new(played, json_string_value(key), json_true());
            status = play_and_score(test, &report);
        }
        json_decref(key);
    }
    json_decref(played);
    return status == BWKB_OK ? EXIT_SUCCESS : fail_with(test->kb);
}

static bool any_row_has(const json_t *rows, const char *key)
{
    for (size_t i = 0; i < json_array_size(rows); i++) {
        if (!json_is_null(json_object_get(json_array_get(rows, i), key)))
            return true;
    }
    return false;
}

static void print_scores(const json_t *answer)
{
    static const struct column all[] = {{"rule", "rule", CELL_TEXT},
                                        {"kind", "kind", CELL_TEXT},
                                        {"games", "games", CELL_NUMBER},
                                        {"fired", "fired", CELL_NUMBER},
                                        {"share", "share", CELL_PERCENT},
                                        {"early", "low", CELL_TIME},
                                        {"median", "median", CELL_TIME},
                                        {"late", "high", CELL_TIME},
                                        {"we won", "win_rate", CELL_PERCENT},
                                        {"otherwise", "win_rate_otherwise", CELL_PERCENT},
                                        {"precision", "precision", CELL_PERCENT},
                                        {"recall", "recall", CELL_PERCENT},
                                        {"some games lack", "lacking", CELL_TEXT}};
    const json_t *rows = json_object_get(answer, "rules");
    int games = (int)integer_in(answer, "games");
    struct column columns[sizeof all / sizeof *all + 1] = {{0}};
    for (size_t i = 0, count = 0; i < sizeof all / sizeof *all; i++) {
        if (any_row_has(rows, all[i].key))
            columns[count++] = all[i];
    }
    print_heading("%d %s played", games, games == 1 ? "game" : "games");
    print_table(rows, columns);
}

static void print_games(const struct rule_score *score)
{
    static const struct column columns[] = {{"game", "game", CELL_TEXT},
                                            {"player", "player", CELL_TEXT},
                                            {"opponent", "opponent", CELL_TEXT},
                                            {"fired at", "frame", CELL_TIME},
                                            {0}};
    printf("\n");
    print_heading("The games in which %s fired", score->rule.name);
    print_table(score->fired_in, columns);
}

static void report_scores(struct backtest *test, const struct invocation *invocation)
{
    json_t *rows = json_array();
    for (int i = 0; i < test->score_count; i++) {
        struct rule_score *score = &test->scores[i];
        bool tells = score->fired || score->with_label || !score->rule.shipped;
        if (tells || invocation->argument_count || invocation->json)
            json_array_append_new(rows, json_score(score));
    }
    int left_out = test->score_count - (int)json_array_size(rows);
    answer_with(invocation, json_pack("{si so}", "games", test->games, "rules", rows),
                print_scores);
    for (int i = 0; !invocation->json && i < invocation->argument_count; i++) {
        if (test->scores[i].fired)
            print_games(&test->scores[i]);
    }
    if (left_out && test->games)
        printf("Shipped rules that never fired are left out: %d.\n", left_out);
}

static int run_backtest(struct backtest *test, const struct invocation *invocation)
{
    bwkb_selection selection;
    bwkb_selection_init(&selection, sizeof selection);
    selection.what = BWKB_SELECT_PLAYABLE;
    selection.player = given.self;
    selection.opponent = given.opponent;
    int32_t count = 0;
    if (given.at && bwkb_time_parse(&test->frame, test->kb, given.at) != BWKB_OK)
        return fail_usage(invocation, "--at: %s", bwkb_error(test->kb));
    if (given.labels) {
        sqlite3 *db = views_of(test->kb);
        test->labels =
            db ? labels_read(given.labels, test->kb, db, has_filters(&invocation->filter)) : NULL;
        if (!test->labels)
            return EXIT_FAILURE;
    }
    if (bwkb_select(&count, test->kb, &selection) != BWKB_OK)
        return fail_with(test->kb);
    if (choose_rules(test, invocation, count) != EXIT_SUCCESS ||
        play_games(test, count) != EXIT_SUCCESS)
        return EXIT_FAILURE;
    if (count == 0)
        fprintf(stderr, "bwkb: %s has no such games with events; results alone cannot be played\n",
                invocation->db);
    report_scores(test, invocation);
    return EXIT_SUCCESS;
}

static int run(const struct invocation *invocation)
{
    struct backtest test = {.kb = open_kb(invocation, BWKB_OPEN_READ_ONLY), .frame = BWKB_NEVER};
    int status = test.kb ? run_backtest(&test, invocation) : EXIT_FAILURE;
    for (int i = 0; i < test.score_count; i++) {
        free(test.scores[i].fired_at);
        json_decref(test.scores[i].fired_in);
    }
    json_decref(test.labels);
    free(test.scores);
    bwkb_close(test.kb);
    return status;
}

const struct command backtest_command = {
    .name = "backtest",
    .arguments = "[RULE...]",
    .summary = "run rules over the stored games: how often, how early and how rightly they fire",
    .examples = "bwkb backtest --db bot.db\n"
                "bwkb backtest --db bot.db --rules my_rules.yaml my_plan\n"
                "bwkb backtest --db bot.db --opponent Skynet --at 5:00 --json",
    .shared = NEEDS_DB | TAKES_RULES | TAKES_FACTS | TAKES_FILTERS,
    .most = ANY_NUMBER,
    .options = options,
    .run = run};

#include "cli/played_game.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/rule_json.h"
#include "importers/format.h"
#include "importers/replay/report.h"
#include "importers/trace_report.h"

static struct {
    char *at, *game, *self;
} given;

const struct poptOption played_game_options[] = {
    {"at", 0, POPT_ARG_STRING, &given.at, 0, "stop at this frame or m:ss (default: the end)",
     "TIME"},
    {"game", 0, POPT_ARG_STRING, &given.game, 0,
     "in place of a trace, the stored game whose id starts so", "ID"},
    {"self", 0, POPT_ARG_STRING, &given.self, 0, "whose view of a replay or a stored game", "NAME"},
    POPT_TABLEEND};

/* The side that --self names. Without it, the first one whose opponent left any orders. */
static int choose_side(const bwkb_report *report, struct input *input)
{
    int side = given.self ? strcmp(given.self, report->player[0]) != 0
                          : report->event_count[0] == 0 && report->event_count[1] > 0;
    if (given.self && strcmp(given.self, report->player[side]) != 0)
        input_fail_at(input, 0, "its players are \"%s\" and \"%s\", not \"%s\"", report->player[0],
                      report->player[1], given.self);
    else if (report->event_count[side] == 0)
        input_fail_at(input, 0, "the replay holds no orders of \"%s\"", report->player[!side]);
    else if (!given.self && report->event_count[!side] > 0)
        fprintf(stderr, "This is what %s built. For the other side, add --self '%s'.\n",
                report->player[1], report->player[1]);
    return side;
}

static bwkb_game *play_replay(bwkb *kb, struct input *input, int32_t frame)
{
    struct replay replay;
    struct replay_duel duel;
    bwkb_report report = {0};
    bwkb_game *game = NULL;
    const char *no_duel = replay_read(&replay, input) ? replay_find_duel(&duel, &replay) : NULL;
    if (no_duel)
        input_fail_at(input, 0, "this is %s, and only games of two can be analysed", no_duel);
    if (!input_error(input) && replay_report(&report, kb, &replay, &duel, input)) {
        struct trace trace = trace_of_report(&report, choose_side(&report, input));
        game = input_error(input) ? NULL : trace_feed(kb, &trace, input, frame, 0);
        free(trace.lines);
    }
    replay_report_free(&report);
    replay_free(&replay);
    return game;
}

static bwkb_game *play_file(bwkb *kb, const char *path, int32_t frame)
{
    struct input *input = input_open(path);
    bwkb_game *game = NULL;
    if (replay_has_magic(input))
        game = require_brood_war(input, kb, "replay") ? play_replay(kb, input, frame) : NULL;
    else if (given.self)
        input_fail_at(input, 0, "a trace has only one side; --self is for a replay or --game");
    else
        game = trace_play(kb, input, frame, 0);
    if (!game)
        fail("%s", input_error(input));
    input_close(input);
    return game;
}

/* Several reports of one game from one side, such as the bot's and a replay, are not a choice. */
static bool is_one_view(bwkb *kb, int32_t count)
{
    bwkb_report report;
    bwkb_report_init(&report, sizeof report);
    json_t *first = NULL;
    bool same = true;
    for (int32_t i = 0; same && i < count && bwkb_selected_at(&report, kb, i) == BWKB_OK; i++) {
        json_t *view = json_view_key(&report);
        same = !first || json_equal(first, view);
        json_decref(first);
        first = view;
    }
    json_decref(first);
    return same;
}

static bwkb_game *play_stored(bwkb *kb, int32_t frame)
{
    bwkb_selection selection;
    bwkb_report report;
    bwkb_selection_init(&selection, sizeof selection);
    bwkb_report_init(&report, sizeof report);
    selection.what = BWKB_SELECT_PLAYABLE;
    selection.game = given.game;
    selection.player = given.self;
    bwkb_game *game = NULL;
    int32_t count = 0;
    int32_t status = bwkb_select(&count, kb, &selection);
    if (status == BWKB_OK && count == 0)
        fail("no stored game with events has an id that starts with \"%s\"", given.game);
    else if (status == BWKB_OK && !is_one_view(kb, count))
        fail("\"%s\" fits several games or both sides of one; give more of the id, or --self",
             given.game);
    else if (status != BWKB_OK || bwkb_selected_at(&report, kb, 0) != BWKB_OK ||
             bwkb_play(&game, kb, &report, 0, frame) != BWKB_OK)
        fail_with(kb);
    return game;
}

int with_played_game(const struct invocation *invocation, const char *trace,
                     int (*show)(const struct invocation *invocation, bwkb *kb, bwkb_game *game))
{
    if (!trace == !given.game)
        return fail_usage(invocation, "give a TRACE or --game ID, and not both");
    if (given.game && !invocation->db)
        return fail_usage(invocation, "--game needs --db FILE");
    bwkb *kb = open_kb(invocation, BWKB_OPEN_READ_ONLY);
    if (!kb)
        return EXIT_FAILURE;
    bwkb_game *game = NULL;
    int32_t frame = BWKB_NEVER;
    int status = EXIT_FAILURE;
    if (given.at && bwkb_time_parse(&frame, kb, given.at) != BWKB_OK)
        status = fail_usage(invocation, "--at: %s", bwkb_error(kb));
    else
        game = trace ? play_file(kb, trace, frame) : play_stored(kb, frame);
    if (game)
        status = show(invocation, kb, game);
    bwkb_game_free(game);
    bwkb_close(kb);
    return status;
}

#include "cli/played_game.h"

#include <stdlib.h>

#include "cli/rule_json.h"
#include "importers/trace.h"

static struct {
    char *at, *game, *self;
} given;

const struct poptOption played_game_options[] = {
    {"at", 0, POPT_ARG_STRING, &given.at, 0, "stop at this frame or m:ss (default: the end)",
     "TIME"},
    {"game", 0, POPT_ARG_STRING, &given.game, 0,
     "in place of a trace, the stored game whose id starts so", "ID"},
    {"self", 0, POPT_ARG_STRING, &given.self, 0, "whose view of that game, if both are stored",
     "NAME"},
    POPT_TABLEEND};

static bwkb_game *play_trace(bwkb *kb, const char *path, int32_t frame)
{
    struct input *input = input_open(path);
    bwkb_game *game = trace_play(kb, input, frame, 0);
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
    if (given.self && !given.game)
        return fail_usage(invocation, "--self goes with --game");
    bwkb *kb = open_kb(invocation, BWKB_OPEN_READ_ONLY);
    if (!kb)
        return EXIT_FAILURE;
    bwkb_game *game = NULL;
    int32_t frame = BWKB_NEVER;
    int status = EXIT_FAILURE;
    if (given.at && bwkb_time_parse(&frame, kb, given.at) != BWKB_OK)
        status = fail_usage(invocation, "--at: %s", bwkb_error(kb));
    else
        game = trace ? play_trace(kb, trace, frame) : play_stored(kb, frame);
    if (game)
        status = show(invocation, kb, game);
    bwkb_game_free(game);
    bwkb_close(kb);
    return status;
}

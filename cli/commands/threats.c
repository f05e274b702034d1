#include <stdlib.h>
#include <string.h>

#include "cli/command.h"
#include "cli/out_file.h"
#include "cli/output.h"
#include "cli/threat_bases.h"
#include "cli/threat_map.h"
#include "importers/trace.h"

static struct {
    char *at, *layer, *out;
    int margin;
} given;

static const struct poptOption options[] = {
    {"at", 0, POPT_ARG_STRING, &given.at, 0, "stop at this frame or m:ss (default: the end)",
     "TIME"},
    {"layer", 0, POPT_ARG_STRING, &given.layer, 0,
     "the damage to shade: ground (default), air, ground_splash, air_splash, static_ground or "
     "static_air",
     "NAME"},
    {"margin", 0, POPT_ARG_INT, &given.margin, 0, "pixels to add to every range (default: 0)", "N"},
    {"out", 0, POPT_ARG_STRING, &given.out, 0, "write the picture here, and print the bases",
     "FILE"},
    POPT_TABLEEND};

static int write_picture(const struct invocation *invocation, const json_t *map)
{
    struct out_file out;
    int status = out_file_open(&out, invocation, given.out);
    if (status != EXIT_SUCCESS)
        return status;
    threat_map_draw(out.stream, map);
    return out_file_close(&out, EXIT_SUCCESS);
}

static int show_game(const struct invocation *invocation, bwkb *kb, bwkb_game *game, int32_t layer)
{
    json_t *map = threat_map_of(kb, game, layer, given.margin);
    if (!map)
        return fail_with(kb);
    int status = given.out ? write_picture(invocation, map) : EXIT_SUCCESS;
    if (status == EXIT_SUCCESS && invocation->json)
        print_json(map);
    else if (!given.out)
        threat_map_draw(stdout, map);
    else if (status == EXIT_SUCCESS)
        print_bases(map);
    json_decref(map);
    return status;
}

static int show_trace(const struct invocation *invocation, bwkb *kb, int32_t layer)
{
    int32_t frame = BWKB_NEVER;
    if (given.at && bwkb_time_parse(&frame, kb, given.at) != BWKB_OK)
        return fail_usage(invocation, "--at: %s", bwkb_error(kb));
    struct input *input = input_open(invocation->arguments[0]);
    bwkb_game *game = trace_play(kb, input, frame, BWKB_GAME_NO_HISTORY);
    int status = game ? show_game(invocation, kb, game, layer) : fail("%s", input_error(input));
    bwkb_game_free(game);
    input_close(input);
    return status;
}

static int run(const struct invocation *invocation)
{
    int32_t layer = given.layer ? threat_layer_named(given.layer) : BWKB_LAYER_GROUND;
    if (layer == BWKB_UNSET)
        return fail_usage(
            invocation,
            "--layer needs ground, air, ground_splash, air_splash, static_ground or static_air");
    if (given.margin < 0 || given.margin > BWKB_MAX_MARGIN)
        return fail_usage(invocation, "--margin needs a number from 0 to %d", BWKB_MAX_MARGIN);
    if (out_file_check(invocation, given.out) != EXIT_SUCCESS)
        return EXIT_USAGE;
    bwkb *kb = open_kb(invocation, BWKB_OPEN_NO_RULES);
    int status = kb ? show_trace(invocation, kb, layer) : EXIT_FAILURE;
    bwkb_close(kb);
    return status;
}

const struct command threats_command = {
    .name = "threats",
    .arguments = "TRACE",
    .summary = "draw a trace's terrain, bases, units and threats as SVG",
    .examples = "bwkb threats game.jsonl --at 6:00 --out threats.svg\n"
                "bwkb threats game.jsonl --layer air --margin 32 > air.svg\n"
                "bwkb threats game.jsonl --at 6:00 --json",
    .shared = TAKES_FACTS,
    .least = 1,
    .most = 1,
    .options = options,
    .run = run};

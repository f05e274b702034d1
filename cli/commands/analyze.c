#include <stdlib.h>

#include "cli/answer.h"
#include "cli/knowledge.h"
#include "importers/trace.h"

static char *at;

static const struct poptOption options[] = {
    {"at", 0, POPT_ARG_STRING, &at, 0, "stop at this frame or m:ss (default: the end)", "TIME"},
    POPT_TABLEEND};

static int analyze_trace(const struct invocation *invocation, bwkb *kb)
{
    int32_t frame = BWKB_NEVER;
    if (at && bwkb_time_parse(&frame, kb, at) != BWKB_OK)
        return fail_usage(invocation, "--at: %s", bwkb_error(kb));
    struct input *input = input_open(invocation->arguments[0]);
    bwkb_game *game = trace_play(kb, input, frame, 0);
    int status = game ? answer_with(invocation, knowledge_of(kb, game), print_knowledge)
                      : fail("%s", input_error(input));
    bwkb_game_free(game);
    input_close(input);
    return status;
}

static int run(const struct invocation *invocation)
{
    bwkb *kb = open_kb(invocation, BWKB_OPEN_READ_ONLY);
    int status = kb ? analyze_trace(invocation, kb) : EXIT_FAILURE;
    bwkb_close(kb);
    return status;
}

const struct command analyze_command = {
    .name = "analyze",
    .arguments = "TRACE",
    .summary = "play a trace and show what is known, recognised and advised",
    .examples = "bwkb analyze game.jsonl\n"
                "bwkb analyze game.jsonl --db bot.db --at 4:00\n"
                "bwkb analyze game.jsonl --json",
    .shared = TAKES_DB | TAKES_RULES | TAKES_FACTS,
    .least = 1,
    .most = 1,
    .options = options,
    .run = run};

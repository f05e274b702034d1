#include <stdlib.h>

#include "cli/answer.h"

static struct {
    int map, remove;
} given;

static const struct poptOption own_options[] = {
    {"map", 0, POPT_ARG_NONE, &given.map, 0, "the names are a map's, not a player's", NULL},
    {"remove", 0, POPT_ARG_NONE, &given.remove, 0, "let NAME stand for itself again", NULL},
    POPT_TABLEEND};

static int run(const struct invocation *invocation)
{
    static const struct column columns[] = {{"kind", "kind", CELL_TEXT},
                                            {"name", "name", CELL_TEXT},
                                            {"same as", "same_as", CELL_TEXT},
                                            {0}};
    const char *const *names = invocation->arguments;
    int count = invocation->argument_count;
    if (given.remove ? count != 1 : count == 1)
        return fail_usage(invocation, "expected NAME SAME_AS, or --remove NAME");
    bwkb *kb = open_kb(invocation,
                       BWKB_OPEN_NO_RULES | (count ? BWKB_OPEN_EXISTING : BWKB_OPEN_READ_ONLY));
    if (!kb)
        return EXIT_FAILURE;
    int32_t kind = given.map ? BWKB_ALIAS_MAP : BWKB_ALIAS_PLAYER;
    int status = count && bwkb_alias(kb, kind, names[0], given.remove ? NULL : names[1]) != BWKB_OK
                     ? fail_with(kb)
                     : answer_query(invocation, kb,
                                    "SELECT * FROM aliases ORDER BY kind, same_as, name", columns);
    bwkb_close(kb);
    return status;
}

const struct command alias_command = {
    .name = "alias",
    .arguments = "[NAME SAME_AS]",
    .summary = "join two names of one player or map, and list the aliases",
    .examples = "bwkb alias --db bot.db Skynet2 Skynet\n"
                "bwkb alias --db bot.db --map '(4)Python.scx' Python\n"
                "bwkb alias --db bot.db --remove Skynet2",
    .shared = NEEDS_DB | TAKES_FACTS,
    .most = 2,
    .options = own_options,
    .run = run,
};

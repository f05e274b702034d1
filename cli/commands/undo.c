#include <stdio.h>
#include <stdlib.h>

#include "cli/answer.h"
#include "importers/values.h"

static int list;

static const struct poptOption own_options[] = {
    {"list", 0, POPT_ARG_NONE, &list, 0, "list the imports, and stop", NULL}, POPT_TABLEEND};

static int undo(const struct invocation *invocation, bwkb *kb, int32_t import)
{
    bwkb_changes changes;
    bwkb_changes_init(&changes, sizeof changes);
    if (bwkb_undo(&changes, kb, import) != BWKB_OK)
        return fail_with(kb);
    json_t *answer = json_pack("{si si}", "import", changes.number, "removed", changes.removed);
    return answer_line(invocation, answer, "Took back import %d, and with it %d game%s.",
                       (int)changes.number, (int)changes.removed, changes.removed == 1 ? "" : "s");
}

static int run(const struct invocation *invocation)
{
    static const struct column columns[] = {{"import", "import", CELL_NUMBER},
                                            {"time (UTC)", "time", CELL_TEXT},
                                            {"files", "files", CELL_NUMBER},
                                            {"note", "note", CELL_TEXT},
                                            {0}};
    int32_t import = BWKB_UNSET;
    if (list && invocation->argument_count)
        return fail_usage(invocation, "--list takes no import");
    if (invocation->argument_count &&
        (!parse_integer(&import, invocation->arguments[0]) || import < 1))
        return fail_usage(invocation, "IMPORT is one of the numbers that --list shows");
    bwkb *kb = open_kb(invocation, list ? BWKB_OPEN_READ_ONLY : BWKB_OPEN_EXISTING);
    if (!kb)
        return EXIT_FAILURE;
    int status =
        list ? answer_query(invocation, kb, "SELECT * FROM imports ORDER BY import", columns)
             : undo(invocation, kb, import);
    bwkb_close(kb);
    return status;
}

const struct command undo_command = {
    .name = "undo",
    .arguments = "[IMPORT]",
    .summary = "take back the last import or merge, or the one with this number",
    .examples = "bwkb undo --db bot.db\n"
                "bwkb undo --db bot.db --list\n"
                "bwkb undo --db bot.db 3",
    .shared = NEEDS_DB | TAKES_RULES | TAKES_FACTS,
    .most = 1,
    .options = own_options,
    .run = run,
};

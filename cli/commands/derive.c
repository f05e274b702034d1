#include <stdio.h>
#include <stdlib.h>

#include "cli/answer.h"

static int all, drop;

static const struct poptOption own_options[] = {
    {"all", 0, POPT_ARG_NONE, &all, 0, "also the games that these rules have judged already", NULL},
    {"drop", 0, POPT_ARG_NONE, &drop, 0, "drop the verdicts of rules that are not loaded", NULL},
    POPT_TABLEEND};

static int run(const struct invocation *invocation)
{
    bwkb *kb = open_kb(invocation, BWKB_OPEN_EXISTING);
    if (!kb)
        return EXIT_FAILURE;
    bwkb_changes changes;
    bwkb_changes_init(&changes, sizeof changes);
    int32_t status =
        bwkb_derive(&changes, kb, (all ? BWKB_DERIVE_ALL : 0) | (drop ? BWKB_DERIVE_DROP : 0));
    if (status == BWKB_ENOTFOUND)
        fail("%s; give the same --rules as before, or --drop to drop those verdicts",
             bwkb_error(kb));
    else if (status != BWKB_OK)
        fail_with(kb);
    bwkb_close(kb);
    if (status != BWKB_OK)
        return EXIT_FAILURE;
    json_t *answer = json_pack("{si si}", "derived", changes.derived, "outdated", changes.outdated);
    if (changes.outdated > 0)
        return answer_line(invocation, answer,
                           "Stored games played again: %d. Games that keep their earlier verdicts, "
                           "because their events were dropped to save space: %d.",
                           (int)changes.derived, (int)changes.outdated);
    if (changes.derived == 0)
        return answer_line(invocation, answer,
                           "Every game is up to date with these facts and rules.");
    return answer_line(invocation, answer, "Played %d stored game%s again.", (int)changes.derived,
                       changes.derived == 1 ? "" : "s");
}

const struct command derive_command = {
    .name = "derive",
    .arguments = "",
    .summary = "work out the stored games' inferences and plans again, with today's rules",
    .examples = "bwkb derive --db bot.db\n"
                "bwkb derive --db bot.db --rules my_rules/",
    .shared = NEEDS_DB | TAKES_RULES | TAKES_FACTS,
    .options = own_options,
    .run = run,
};

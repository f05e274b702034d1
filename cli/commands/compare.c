#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/answer.h"
#include "cli/comparison.h"
#include "cli/players.h"
#include "cli/views.h"

static char *given_self;

static const struct poptOption own_options[] = {{"self", 0, POPT_ARG_STRING, &given_self, 0,
                                                 "the bot whose versions are compared (required)",
                                                 "NAME"},
                                                POPT_TABLEEND};

static void print_changes(const json_t *rows, const char *key)
{
    const struct column columns[] = {{key, key, CELL_TEXT},
                                     {"games of A", "games_a", CELL_NUMBER},
                                     {"wins of A", "wins_a", CELL_NUMBER},
                                     {"games of B", "games_b", CELL_NUMBER},
                                     {"wins of B", "wins_b", CELL_NUMBER},
                                     {"B's extra wins", "extra_wins", CELL_NUMBER},
                                     {0}};
    if (!json_array_size(rows))
        return;
    printf("\n");
    print_table(rows, columns);
}

static void print_comparison(const json_t *answer)
{
    const char *verdict = text_in(answer, "verdict");
    const char *relation = strcmp(verdict, "better") == 0  ? "is better than"
                           : strcmp(verdict, "worse") == 0 ? "is worse than"
                           : strcmp(verdict, "equal") == 0 ? "is about as strong as"
                                                           : "cannot yet be told from";
    print_heading("Version %s (B) %s version %s (A)", text_in(answer, "b"), relation,
                  text_in(answer, "a"));
    printf("The gain is %+d Elo, with a 95%% interval from %+d to %+d.\n",
           (int)integer_in(answer, "gain"), (int)integer_in(answer, "low"),
           (int)integer_in(answer, "high"));
    if (integer_in(answer, "more_games"))
        printf("It would take about %.0f more games, shared between both versions, to tell.\n",
               (double)integer_in(answer, "more_games"));
    print_changes(json_object_get(answer, "opponents"), "opponent");
    print_changes(json_object_get(answer, "maps"), "map");
}

static int run(const struct invocation *invocation)
{
    const char *const *versions = invocation->arguments;
    if (!given_self)
        return fail_usage(invocation, "--self is required");
    if (strcmp(versions[0], versions[1]) == 0)
        return fail_usage(invocation, "the two versions are the same");
    bwkb *kb = open_kb(invocation, BWKB_OPEN_NO_RULES | BWKB_OPEN_READ_ONLY);
    sqlite3 *db = views_of(kb);
    char *self = NULL;
    json_t *answer = db && find_player(&self, db, given_self)
                         ? compare_versions(db, self, versions[0], versions[1])
                         : NULL;
    int status = answer ? answer_with(invocation, answer, print_comparison) : EXIT_FAILURE;
    free(self);
    bwkb_close(kb);
    return status;
}

const struct command compare_command = {
    .name = "compare",
    .arguments = "A B",
    .summary = "say whether version B of a bot is stronger than version A",
    .examples = "bwkb compare --db bot.db --self MyBot 1.0 2.0\n"
                "bwkb compare --db bot.db --self MyBot 1.0 2.0 --json",
    .shared = NEEDS_DB | TAKES_FACTS | TAKES_FILTERS,
    .least = 2,
    .most = 2,
    .options = own_options,
    .run = run,
};

#include <stdlib.h>

#include "cli/answer.h"
#include "cli/players.h"
#include "cli/ratings.h"
#include "cli/views.h"

static char *self;

static const struct poptOption own_options[] = {
    {"self", 0, POPT_ARG_STRING, &self, 0, "the player whose version --version names", "NAME"},
    POPT_TABLEEND};

static void print_groups(const json_t *rows)
{
    static const struct column columns[] = {{"player", "player", CELL_TEXT},
                                            {"rating", "rating", CELL_NUMBER},
                                            {"low", "low", CELL_NUMBER},
                                            {"high", "high", CELL_NUMBER},
                                            {"games", "games", CELL_NUMBER},
                                            {"wins", "wins", CELL_NUMBER},
                                            {0}};
    size_t count = json_array_size(rows);
    json_int_t groups = count ? integer_in(json_array_get(rows, count - 1), "group") : 1;
    size_t next = 0;
    for (json_int_t group = 1; group <= groups; group++) {
        json_t *members = json_array();
        for (; next < count && integer_in(json_array_get(rows, next), "group") == group; next++)
            json_array_append(members, json_array_get(rows, next));
        if (groups == 1)
            print_heading("Ratings in Elo, with their 95%% intervals");
        else
            print_heading("Group %d, which no game joins to the others", (int)group);
        print_table(members, columns);
        json_decref(members);
    }
}

static int run(const struct invocation *invocation)
{
    bwkb *kb = open_kb(invocation, BWKB_OPEN_NO_RULES | BWKB_OPEN_READ_ONLY);
    sqlite3 *db = views_of(kb);
    char *found = NULL;
    json_t *rows = db && find_player(&found, db, self) ? rated_standings(db) : NULL;
    free(found);
    int status = rows ? answer_with(invocation, rows, print_groups) : EXIT_FAILURE;
    bwkb_close(kb);
    return status;
}

const struct command standings_command = {
    .name = "standings",
    .arguments = "",
    .summary = "rate every player from all games at once",
    .examples = "bwkb standings --db bot.db\n"
                "bwkb standings --db bot.db --json",
    .shared = NEEDS_DB | TAKES_FACTS | TAKES_FILTERS,
    .options = own_options,
    .run = run,
};

#include <stdlib.h>
#include <string.h>

#include "cli/answer.h"
#include "cli/out_file.h"
#include "cli/players.h"
#include "cli/report/contents.h"
#include "cli/views.h"

/* page.html with its style and scripts; cmake/report_page.cmake puts them together. */
static const unsigned char page[] = {
#include "report_page.inc"
};

static const char data_mark[] = "{{data}}";

static struct {
    char *out, *self;
    int timelines;
} given = {.timelines = 1000};

static const struct poptOption own_options[] = {
    {"out", 0, POPT_ARG_STRING, &given.out, 0, "the HTML file to write", "FILE"},
    {"self", 0, POPT_ARG_STRING, &given.self, 0,
     "our bot; default: the one with the most games of its own", "NAME"},
    {"timelines", 0, POPT_ARG_INT, &given.timelines, 0,
     "the most timelines to hold, ours and the newest first (default: 1000)", "N"},
    POPT_TABLEEND};

/* Our bot is the busiest of those whose scouting or choices are stored. A few games make a poor
 * first page, so then the busiest of all players is taken. */
static const char our_bot_sql[] =
    "SELECT player FROM (SELECT player, sum(own) AS own, sum(games) AS games FROM ("
    "    SELECT player, 1 AS own, 0 AS games FROM viewpoints WHERE basis = 'scouting' "
    "    UNION ALL SELECT player, games, 0 FROM opening_results "
    "    UNION ALL SELECT player, games, 0 FROM tallies "
    "    UNION ALL SELECT player, 0, games FROM standings) GROUP BY player) "
    "ORDER BY player <> '' DESC, iif(own >= 10, own, 0) DESC, own > 0 AND games >= 10 DESC, "
    "    games DESC, own DESC, player LIMIT 1";

static bool write_page(FILE *out, struct contents *contents)
{
    const char *start = (const char *)page, *mark = strstr(start, data_mark);
    fwrite(start, 1, (size_t)(mark - start), out);
    bool done = write_contents(out, contents);
    fputs(mark + strlen(data_mark), out);
    return done;
}

static void print_outcome(const struct invocation *invocation, const struct contents *contents,
                          size_t size)
{
    json_t *answer =
        json_pack("{so so sI sI sI}", "out", json_text(given.out), "self",
                  json_text(contents->self), "games", (json_int_t)contents->games, "timelines",
                  (json_int_t)contents->timelines, "bytes", (json_int_t)size);
    json_object_set_new(answer, "games_left_out", json_integer(contents->games_left_out));
    if (contents->games_left_out)
        answer_line(invocation, answer,
                    "Wrote a report on %ld games to %s. To stay under 10 MB it lists %ld of them, "
                    "and the others count only in the totals.",
                    contents->games + contents->games_left_out, given.out, contents->games);
    else
        answer_line(invocation, answer, "Wrote a report on %ld game%s to %s.", contents->games,
                    contents->games == 1 ? "" : "s", given.out);
}

static bool make_report(const struct invocation *invocation, struct contents *contents)
{
    struct out_file out;
    if (out_file_open(&out, invocation, given.out) != EXIT_SUCCESS)
        return false;
    int status = write_page(out.stream, contents) ? EXIT_SUCCESS : EXIT_FAILURE;
    long size = ftell(out.stream);
    if (out_file_close(&out, status) != EXIT_SUCCESS)
        return false;
    print_outcome(invocation, contents, size > 0 ? (size_t)size : 0);
    return true;
}

static bool report_on(const struct invocation *invocation, bwkb *kb, sqlite3 *db)
{
    char *self = NULL;
    /* All tables are of one moment, even while a bot adds games. */
    sqlite3_exec(db, "BEGIN", NULL, NULL, NULL);
    json_t *ours = find_player(&self, db, given.self) ? views_query(db, our_bot_sql, NULL) : NULL;
    const char *found = text_in(json_array_get(ours, 0), "player");
    struct contents contents = {
        kb, db, self ? self : found, invocation->filter_text, given.timelines, 0, 0, 0};
    bool done = ours && make_report(invocation, &contents);
    json_decref(ours);
    free(self);
    return done;
}

static int run_report(const struct invocation *invocation)
{
    if (!given.out || !*given.out)
        return fail_usage(invocation, "--out FILE is missing");
    if (out_file_check(invocation, given.out) != EXIT_SUCCESS)
        return EXIT_USAGE;
    if (given.timelines < 0)
        return fail_usage(invocation, "--timelines takes a number from 0");
    bwkb *kb = open_kb(invocation, BWKB_OPEN_READ_ONLY);
    sqlite3 *db = views_of(kb);
    bool done = db && report_on(invocation, kb, db);
    bwkb_close(kb);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}

const struct command report_command = {
    .name = "report",
    .summary = "write a web page that shows what costs a bot its games",
    .examples = "bwkb report --db bot.db --out report.html\n"
                "bwkb report --db bot.db --self MyBot --timelines 50 --out report.html",
    .shared = NEEDS_DB | TAKES_RULES | TAKES_FACTS | TAKES_FILTERS,
    .options = own_options,
    .run = run_report};

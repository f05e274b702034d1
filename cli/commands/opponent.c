#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/answer.h"
#include "cli/opponent_json.h"
#include "cli/players.h"
#include "cli/views.h"

static struct {
    char *self, *self_race, *enemy_race, *map;
} given;

static const struct poptOption own_options[] = {
    {"self", 0, POPT_ARG_STRING, &given.self, 0,
     "our bot; default: the one with the most games of its own against it", "NAME"},
    {"self-race", 0, POPT_ARG_STRING, &given.self_race, 0, "default: as in the last game", "RACE"},
    {"enemy-race", 0, POPT_ARG_STRING, &given.enemy_race, 0, "default: as in the last game",
     "RACE"},
    {"map", 0, POPT_ARG_STRING, &given.map, 0, "of the next game", "NAME"},
    POPT_TABLEEND};

/* A bot is ours if the database has what it saw or chose. */
static const char our_bot_sql[] =
    "SELECT player FROM ("
    "    SELECT player, count(*) AS games FROM viewpoints "
    "    WHERE opponent = ?1 AND basis = 'scouting' GROUP BY player "
    "    UNION ALL SELECT player, sum(games) FROM opening_results WHERE opponent = ?1 GROUP BY "
    "player "
    "    UNION ALL SELECT player, games FROM tallies WHERE opponent = ?1) "
    "GROUP BY player ORDER BY max(games) DESC, player LIMIT 1";

static void print_record(const char *whose, const json_t *record)
{
    if (json_is_object(record))
        printf("  %s won %d of %d (%.0f%%)\n", whose, (int)integer_in(record, "wins"),
               (int)integer_in(record, "games"),
               100 * json_number_value(json_object_get(record, "win_rate")));
}

static void print_part(const char *title, const json_t *rows, const struct column *columns)
{
    if (json_array_size(rows) == 0)
        return;
    putchar('\n');
    print_heading("%s", title);
    print_table(rows, columns);
}

static void print_past(const json_t *answer)
{
    static const struct column games[] = {
        {"game", "game", CELL_TEXT},       {"time", "time", CELL_TEXT},
        {"player", "player", CELL_TEXT},   {"result", "result", CELL_TEXT},
        {"opening", "opening", CELL_TEXT}, {"map", "map", CELL_TEXT},
        {"length", "frames", CELL_TIME},   {0}};
    static const struct column openings[] = {{"opening", "opening", CELL_TEXT},
                                             {"games", "games", CELL_NUMBER},
                                             {"wins", "wins", CELL_NUMBER},
                                             {"rate", "win_rate", CELL_PERCENT},
                                             {0}};
    static const struct column races[] = {{"picked", "picked", CELL_TEXT},
                                          {"played", "played", CELL_TEXT},
                                          {"games", "games", CELL_NUMBER},
                                          {0}};
    const char *self = text_in(answer, "self");
    if (self)
        print_heading("%s (%s), against %s (%s)", text_in(answer, "opponent"),
                      text_in(answer, "enemy_race"), self, text_in(answer, "self_race"));
    else
        print_heading("%s (%s)", text_in(answer, "opponent"), text_in(answer, "enemy_race"));
    print_record("Against it, we", json_object_get(answer, "record"));
    print_record("Against everybody, it", json_object_get(answer, "overall"));
    print_part("Last games", json_object_get(answer, "last_games"), games);
    print_part("Its races", json_object_get(answer, "races"), races);
    print_part("Our openings", json_object_get(answer, "openings"), openings);
    print_part("Its openings", json_object_get(answer, "opponent_openings"), openings);
}

static void print_future(const json_t *answer)
{
    static const struct column plans[] = {
        {"plan", "plan", CELL_TEXT},       {"next game", "probability", CELL_PERCENT},
        {"played", "played", CELL_NUMBER}, {"we met", "games", CELL_NUMBER},
        {"we won", "wins", CELL_NUMBER},   {0}};
    static const struct column timings[] = {{"what", "name", CELL_TEXT},
                                            {"nth", "nth", CELL_NUMBER},
                                            {"median", "median", CELL_TIME},
                                            {"low", "low", CELL_TIME},
                                            {"high", "high", CELL_TIME},
                                            {"comes", "probability", CELL_PERCENT},
                                            {0}};
    static const struct column options[] = {
        {"opening", "option", CELL_TEXT},   {"expected", "win_rate", CELL_PERCENT},
        {"low", "low", CELL_PERCENT},       {"high", "high", CELL_PERCENT},
        {"chosen", "chance", CELL_PERCENT}, {0}};
    static const struct column advice[] = {
        {"tactic", "tactic", CELL_TEXT},     {"get", "get", CELL_TEXT},
        {"start at", "start_at", CELL_TIME}, {"ready by", "ready_by", CELL_TIME},
        {"why", "reason", CELL_TEXT},        {0}};
    const json_t *next = json_object_get(answer, "next");
    print_part("Its plans", json_object_get(answer, "plans"), plans);
    print_part("Its usual timings", json_object_get(answer, "timings"), timings);
    if (json_is_object(next)) {
        putchar('\n');
        print_heading("Next opening: %s", text_in(next, "choice"));
        print_table(json_object_get(next, "options"), options);
    }
    print_part("Advice at the start", json_object_get(answer, "advice"), advice);
}

static void print_opponent(const json_t *answer)
{
    print_past(answer);
    print_future(answer);
}

static int describe(const struct invocation *invocation, struct next_game *next)
{
    bwkb *kb = next->kb;
    if ((given.enemy_race && bwkb_race_find(&next->enemy_race, kb, given.enemy_race) != BWKB_OK) ||
        (given.self_race && bwkb_race_find(&next->self_race, kb, given.self_race) != BWKB_OK))
        return fail_usage(invocation, "%s", bwkb_error(kb));
    json_t *answer = json_opponent(next);
    return answer ? answer_with(invocation, answer, print_opponent) : EXIT_FAILURE;
}

static int describe_in(const struct invocation *invocation, bwkb *kb, sqlite3 *db)
{
    char *self = NULL, *opponent = NULL;
    json_t *ours = NULL;
    int status = EXIT_FAILURE;
    if (find_player(&opponent, db, invocation->arguments[0]) && find_player(&self, db, given.self))
        ours = views_query(db, our_bot_sql, (const char *const[]){opponent});
    if (ours) {
        const char *us = self ? self : text_in(json_array_get(ours, 0), "player");
        status = describe(
            invocation,
            &(struct next_game){kb, db, NULL, {us, opponent}, BWKB_UNSET, BWKB_UNSET, given.map});
    }
    json_decref(ours);
    free(self);
    free(opponent);
    return status;
}

static int run_opponent(const struct invocation *invocation)
{
    if (invocation->filter.version && !given.self)
        return fail_usage(invocation, "--version needs --self, to say whose version it is");
    bwkb *kb = open_kb(invocation, BWKB_OPEN_READ_ONLY);
    sqlite3 *db = views_of(kb);
    int status = db ? describe_in(invocation, kb, db) : EXIT_FAILURE;
    bwkb_close(kb);
    return status;
}

const struct command opponent_command = {
    .name = "opponent",
    .arguments = "NAME",
    .summary = "show an opponent's record, plans and timings, and what to play next",
    .examples = "bwkb opponent --db bot.db Skynet\n"
                "bwkb opponent --db bot.db Skynet --self MyBot --map Python --json",
    .shared = NEEDS_DB | TAKES_RULES | TAKES_FACTS | TAKES_FILTERS,
    .least = 1,
    .most = 1,
    .options = own_options,
    .run = run_opponent};

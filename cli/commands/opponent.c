#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/command.h"
#include "cli/outlook.h"
#include "cli/output.h"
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

/* In each query ?1 is our bot, or NULL, and ?2 the opponent. */
static const struct {
    const char *key, *sql;
    bool one_row;
} records[] = {{"overall",
                "SELECT games, wins, losses, draws, win_rate FROM standings WHERE player = ?2",
                true},
               {"record",
                "SELECT games, wins, losses, draws, win_rate FROM matchups "
                "WHERE player = ?1 AND opponent = ?2",
                true},
               {"last_games",
                "SELECT game, time, player, result, map, frames, opening, player_race, "
                "opponent_race FROM results WHERE opponent = ?2 AND (?1 IS NULL OR player = ?1) "
                "AND ending <> 'never started' ORDER BY time DESC, sequence DESC, game LIMIT 5",
                false},
               {"openings",
                "SELECT opening, games, wins, win_rate FROM opening_results "
                "WHERE player = ?1 AND opponent = ?2 ORDER BY games DESC, opening",
                false},
               {"its_openings",
                "SELECT opening, sum(games) AS games, sum(wins) AS wins, "
                "1.0 * sum(wins) / sum(games) AS win_rate FROM opening_results "
                "WHERE player = ?2 GROUP BY opening ORDER BY games DESC, opening",
                false}};

static const struct {
    const char *key;
    json_t *(*make)(const struct outlook *outlook);
} forecasts[] = {{"plans", outlook_plans},
                 {"timings", outlook_timings},
                 {"next", outlook_choice},
                 {"advice", outlook_advice}};

static const char *text_at(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

static bool add_records(json_t *answer, const struct outlook *outlook)
{
    for (size_t i = 0; i < sizeof records / sizeof *records; i++) {
        json_t *rows = views_query(outlook->db, records[i].sql, outlook->players);
        if (!rows)
            return false;
        json_t *value = records[i].one_row ? json_array_get(rows, 0) : rows;
        json_object_set(answer, records[i].key, value ? value : json_null());
        json_decref(rows);
    }
    return true;
}

/* Gives false if `typed` is no race. Otherwise the newest game that knows the race decides. */
static bool settle_race(int32_t *race, bwkb *kb, const char *typed, const json_t *games,
                        const char *key)
{
    if (typed)
        return bwkb_race_find(race, kb, typed) == BWKB_OK;
    for (size_t i = 0; i < json_array_size(games) && *race == BWKB_UNKNOWN_RACE; i++) {
        const char *name = text_at(json_array_get(games, i), key);
        if (name && bwkb_race_find(race, kb, name) != BWKB_OK)
            *race = BWKB_UNKNOWN_RACE;
    }
    return true;
}

static int add_next_game(json_t *answer, struct outlook *outlook,
                         const struct invocation *invocation)
{
    bwkb *kb = outlook->kb;
    bwkb_start start;
    bwkb_start_init(&start, sizeof start);
    start.flags = BWKB_GAME_UNSAVED;
    start.seed = 1;
    start.self = outlook->players[0];
    start.enemy = outlook->players[1];
    start.map = given.map;
    const json_t *games = json_object_get(answer, "last_games");
    if (!settle_race(&start.enemy_race, kb, given.enemy_race, games, "opponent_race") ||
        !settle_race(&start.self_race, kb, given.self_race, start.self ? games : NULL,
                     "player_race"))
        return fail_usage(invocation, "%s", bwkb_error(kb));
    json_object_set_new(answer, "self_race", json_text(bwkb_race_name(kb, start.self_race)));
    json_object_set_new(answer, "enemy_race", json_text(bwkb_race_name(kb, start.enemy_race)));
    if (bwkb_game_start(&outlook->game, kb, &start) != BWKB_OK)
        return fail_with(kb);
    bool done = true;
    for (size_t i = 0; done && i < sizeof forecasts / sizeof *forecasts; i++)
        done = json_object_set_new(answer, forecasts[i].key, forecasts[i].make(outlook)) == 0;
    bwkb_game_free(outlook->game);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}

static void print_record(const char *whose, const json_t *record)
{
    if (json_is_object(record))
        printf("  %s won %d of %d (%.0f%%)\n", whose,
               (int)json_integer_value(json_object_get(record, "wins")),
               (int)json_integer_value(json_object_get(record, "games")),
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
    const char *self = text_at(answer, "self");
    if (self)
        print_heading("%s (%s), against %s (%s)", text_at(answer, "opponent"),
                      text_at(answer, "enemy_race"), self, text_at(answer, "self_race"));
    else
        print_heading("%s (%s)", text_at(answer, "opponent"), text_at(answer, "enemy_race"));
    print_record("Against it, we", json_object_get(answer, "record"));
    print_record("Against everybody, it", json_object_get(answer, "overall"));
    print_part("Last games", json_object_get(answer, "last_games"), games);
    print_part("Our openings", json_object_get(answer, "openings"), openings);
    print_part("Its openings", json_object_get(answer, "its_openings"), openings);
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
        print_heading("Next opening: %s", text_at(next, "choice"));
        print_table(json_object_get(next, "options"), options);
    }
    print_part("Advice at the start", json_object_get(answer, "advice"), advice);
}

static int describe(const struct invocation *invocation, struct outlook *outlook)
{
    json_t *answer = json_pack("{so so}", "opponent", json_text(outlook->players[1]), "self",
                               json_text(outlook->players[0]));
    int status =
        add_records(answer, outlook) ? add_next_game(answer, outlook, invocation) : EXIT_FAILURE;
    if (status == EXIT_SUCCESS && invocation->json) {
        print_json(answer);
    } else if (status == EXIT_SUCCESS) {
        print_past(answer);
        print_future(answer);
    }
    json_decref(answer);
    return status;
}

static int describe_in(const struct invocation *invocation, bwkb *kb, sqlite3 *db)
{
    char *self = NULL, *opponent = NULL;
    json_t *ours = NULL;
    int status = EXIT_FAILURE;
    if (find_player(&opponent, db, invocation->arguments[0]) && find_player(&self, db, given.self))
        ours = views_query(db, our_bot_sql, (const char *const[]){opponent});
    if (ours) {
        const char *us = self ? self : text_at(json_array_get(ours, 0), "player");
        status = describe(invocation, &(struct outlook){kb, db, NULL, {us, opponent}});
    }
    json_decref(ours);
    free(self);
    free(opponent);
    return status;
}

static int run_opponent(const struct invocation *invocation)
{
    bwkb *kb = open_kb(invocation, BWKB_OPEN_READ_ONLY);
    sqlite3 *db = kb ? views_open(invocation->db) : NULL;
    int status = db ? describe_in(invocation, kb, db) : EXIT_FAILURE;
    sqlite3_close(db);
    bwkb_close(kb);
    return status;
}

const struct command opponent_command = {
    .name = "opponent",
    .arguments = "NAME",
    .summary = "show an opponent's record, plans and timings, and what to play next",
    .examples = "bwkb opponent --db bot.db Skynet\n"
                "bwkb opponent --db bot.db Skynet --self MyBot --map Python --json",
    .shared = NEEDS_DB | TAKES_RULES | TAKES_FACTS,
    .least = 1,
    .most = 1,
    .options = own_options,
    .run = run_opponent};

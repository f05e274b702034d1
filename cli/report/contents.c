#include "cli/report/contents.h"

#include <string.h>

#include "cli/command.h"
#include "cli/comparison.h"
#include "cli/opponent_json.h"
#include "cli/output.h"
#include "cli/ratings.h"
#include "cli/report/playback.h"
#include "cli/report/tables.h"
#include "cli/rule_json.h"
#include "cli/views.h"

/* Each part stops when it has filled its room, in bytes. The games take what the others leave. */
enum {
    KB = 1000,
    RULES_ROOM = 300 * KB,
    STANDINGS_ROOM = 400 * KB,
    COMPARISONS_ROOM = 100 * KB,
    NEXT_GAMES_ROOM = 900 * KB,
    TIMELINES_ROOM = 3500 * KB,
    ALL_ROOM = 9600 * KB
};

/* These take long to work out. No more games than this fit in any case. */
enum { MOST_COMPARISONS = 8, MOST_NEXT_GAMES = 200, MOST_GAMES = 200000 };

struct named_query {
    const char *key, *sql;
    int room;
};

/* ?1 is our bot, whose rows come first, and ?2 the most games to list. */
static const struct named_query tables[] = {
    {"items",
     "SELECT name, is_building, race, build_frames, supply, minerals + gas AS price "
     "FROM items WHERE level = 1",
     100 * KB},
    {"needs", "SELECT name, relation, needs FROM tech_tree WHERE level = 1", 100 * KB},
    {"matchups",
     "SELECT player, opponent, games, wins, losses FROM matchups "
     "ORDER BY player = ?1 DESC, games DESC, player, opponent",
     1500 * KB},
    {"openings",
     "SELECT player, opponent, opening, games, wins, losses FROM opening_results "
     "ORDER BY player = ?1 DESC, player, opponent, opening",
     500 * KB},
    {"effects",
     "SELECT player, opponent, tactic, uses, mean_value, games, wins FROM tactic_effects "
     "ORDER BY player = ?1 DESC, player, opponent, tactic",
     100 * KB},
    {"plans",
     "SELECT CAST(game AS BLOB) AS game, player, "
     "    (SELECT group_concat(plan, char(10)) FROM plans "
     "     WHERE viewpoint = side.viewpoint) AS plans "
     "FROM viewpoints AS side WHERE is_fullest "
     "ORDER BY player = ?1 DESC, time DESC, sequence DESC, viewpoint",
     800 * KB},
    {"games",
     "SELECT CAST(game AS BLOB) AS game, unixepoch(time) AS time, sequence, player, opponent, "
     "    result, map, frames, player_race, opponent_race, opening, opponent_opening, version, "
     "    opponent_version, ending, culprit "
     "FROM games ORDER BY ?1 IN (player, opponent) DESC, "
     "    game IN (SELECT game FROM viewpoints) DESC, 2 DESC, sequence DESC, 1 LIMIT ?2",
     ALL_ROOM}};

static const char scouted_sql[] =
    "SELECT game, player, basis, opponent_race, viewpoint, opponent FROM viewpoints "
    "ORDER BY player = ?1 DESC, opponent <> '' DESC, basis = 'scouting' DESC, time DESC, "
    "    sequence DESC, viewpoint LIMIT ?2";

/* The parameters are the columns of scouted_sql. */
static const struct named_query details[] = {
    {"side", "SELECT CAST(?1 AS BLOB) AS game, ?2 AS player, ?3 AS basis, ?4 AS race", 0},
    {"known",
     "SELECT name, level, status, started_by_frame AS started_by "
     "FROM inferences WHERE viewpoint = ?5 ORDER BY started_by_frame, name, level",
     0},
    {"moments",
     "SELECT recognised_frame AS frame, 'plan' AS event, plan AS name, NULL AS detail, "
     "    happened_by_frame AS began FROM plans WHERE viewpoint = ?5 "
     "UNION ALL SELECT advised_frame, 'advice', tactic, reason, NULL FROM advice "
     "WHERE viewpoint = ?5 "
     "UNION ALL SELECT frame, 'choice', decision, option, NULL FROM choices WHERE viewpoint = ?5 "
     "UNION ALL SELECT used_at_frame, 'use', tactic, "
     "    iif(value IS NULL, NULL, printf('gained %.2f', value)), NULL FROM tactic_uses "
     "WHERE viewpoint = ?5 ORDER BY 1, 2, 3",
     0}};

enum { DETAIL_COUNT = sizeof details / sizeof *details };

/* Our bot's opponents, and then the other pairs of which more is known than the results. */
static const char pairs_sql[] =
    "SELECT player, opponent FROM ("
    "    SELECT player, opponent, losses AS weight FROM matchups WHERE player = ?1 "
    "    UNION ALL SELECT player, opponent, losses FROM opening_results "
    "    UNION ALL SELECT player, opponent, 1 FROM viewpoints) "
    "WHERE player <> '' AND opponent <> '' GROUP BY player, opponent "
    "ORDER BY player = ?1 DESC, sum(weight) DESC, player, opponent LIMIT ?2";

/* Each version with the one before it: our bot's first, and the newest first. */
static const char versions_sql[] =
    "SELECT player, before, version FROM ("
    "    SELECT player, version, since, "
    "        lag(version) OVER (PARTITION BY player ORDER BY since, place, version) AS before "
    "    FROM (SELECT player, version, min(time) AS since, min(sequence) AS place FROM results "
    "          WHERE version IS NOT NULL AND won IS NOT NULL AND player <> opponent "
    "          GROUP BY player, version)) "
    "WHERE before IS NOT NULL ORDER BY player = ?1 DESC, since DESC, player, version LIMIT ?2";

static bool fail_query(sqlite3 *db)
{
    fail("%s: %s", sqlite3_db_filename(db, "main"), sqlite3_errmsg(db));
    return false;
}

/* Binds ?1 and ?2 if the query has them. */
static bool prepare(sqlite3_stmt **query, const struct contents *contents, const char *sql,
                    int limit)
{
    if (sqlite3_prepare_v2(contents->db, sql, -1, query, NULL) != SQLITE_OK)
        return fail_query(contents->db);
    sqlite3_bind_text(*query, 1, contents->self, -1, SQLITE_STATIC);
    sqlite3_bind_int(*query, 2, limit);
    return true;
}

static const char *text_at(sqlite3_stmt *row, int column)
{
    return (const char *)sqlite3_column_text(row, column);
}

static bool write_tables(struct table_writer *writer, struct contents *contents)
{
    long rows = 0;
    for (size_t i = 0; rows >= 0 && i < sizeof tables / sizeof *tables; i++) {
        sqlite3_stmt *query = NULL;
        size_t full_at = writer->bytes + (size_t)tables[i].room;
        writer->full_at = full_at < ALL_ROOM ? full_at : ALL_ROOM;
        write_key(writer, tables[i].key);
        rows =
            prepare(&query, contents, tables[i].sql, MOST_GAMES) ? write_table(writer, query) : -1;
        sqlite3_finalize(query);
    }
    contents->games = rows; /* They come last. */
    return rows >= 0;
}

static bool write_timeline(struct table_writer *writer, const struct contents *contents,
                           sqlite3_stmt *side, sqlite3_stmt *const *queries)
{
    json_t *plans = views_query(contents->db,
                                "SELECT plan, recognised_frame AS frame FROM plans "
                                "WHERE viewpoint = ?1 ORDER BY frame, plan",
                                (const char *const[]){text_at(side, 4)});
    if (!plans)
        return false;
    write_text(writer, "{\"played\":");
    write_playback(writer, contents->kb,
                   &(struct stored_side){text_at(side, 0), text_at(side, 1), text_at(side, 5),
                                         strcmp(text_at(side, 2), "orders") == 0, plans});
    json_decref(plans);
    for (int i = 0; i < DETAIL_COUNT; i++) {
        for (int at = 0; at < sqlite3_bind_parameter_count(queries[i]); at++)
            sqlite3_bind_value(queries[i], at + 1, sqlite3_column_value(side, at));
        write_key(writer, details[i].key);
        if (write_table(writer, queries[i]) < 0)
            return false;
    }
    write_text(writer, "}");
    return true;
}

static bool write_timelines(struct table_writer *writer, struct contents *contents)
{
    sqlite3_stmt *sides = NULL, *queries[DETAIL_COUNT] = {0};
    bool done = prepare(&sides, contents, scouted_sql, contents->most_timelines);
    for (int i = 0; done && i < DETAIL_COUNT; i++)
        done = prepare(&queries[i], contents, details[i].sql, 0);
    write_text(writer, ",\n\"timelines\":[");
    size_t last_start = writer->bytes + TIMELINES_ROOM;
    int status = SQLITE_DONE;
    while (done && writer->bytes < last_start && (status = sqlite3_step(sides)) == SQLITE_ROW) {
        writer->full_at = writer->bytes + (size_t)300 * KB; /* Only a game of hours needs more. */
        write_text(writer, contents->timelines++ ? ",\n" : "");
        done = write_timeline(writer, contents, sides, queries);
    }
    write_text(writer, "]");
    done = done && (status == SQLITE_DONE || status == SQLITE_ROW || fail_query(contents->db));
    for (int i = 0; i < DETAIL_COUNT; i++)
        sqlite3_finalize(queries[i]);
    sqlite3_finalize(sides);
    return done;
}

static json_t *json_next_game(const struct contents *contents, sqlite3_stmt *pair)
{
    json_t *answer =
        json_opponent(&(struct next_game){.kb = contents->kb,
                                          .db = contents->db,
                                          .players = {text_at(pair, 0), text_at(pair, 1)},
                                          .self_race = BWKB_UNSET,
                                          .enemy_race = BWKB_UNSET});
    const json_t *advice = json_object_get(answer, "advice");
    for (size_t i = 0; i < json_array_size(advice); i++)
        json_object_del(json_array_get(advice, i), "tests");
    json_object_del(answer, "last_games");
    json_object_del(answer, "opponent_openings");
    return answer;
}

static json_t *json_comparison(const struct contents *contents, sqlite3_stmt *row)
{
    json_t *answer =
        compare_versions(contents->db, text_at(row, 0), text_at(row, 1), text_at(row, 2));
    json_object_del(answer, "maps");
    json_t *opponents = json_object_get(answer, "opponents");
    while (json_array_size(opponents) > 3)
        json_array_remove(opponents, json_array_size(opponents) - 1);
    return answer;
}

/* A list with an answer for each row of a query. */
static const struct answers {
    struct named_query query;
    int most;
    json_t *(*make)(const struct contents *contents, sqlite3_stmt *row);
} answer_lists[] = {
    {{"comparisons", versions_sql, COMPARISONS_ROOM}, MOST_COMPARISONS, json_comparison},
    {{"next_games", pairs_sql, NEXT_GAMES_ROOM}, MOST_NEXT_GAMES, json_next_game}};

static bool write_answers(struct table_writer *writer, const struct contents *contents,
                          const struct answers *list)
{
    sqlite3_stmt *rows = NULL;
    json_t *answers = json_array();
    bool done = prepare(&rows, contents, list->query.sql, list->most);
    int status = SQLITE_DONE;
    while (done && (status = sqlite3_step(rows)) == SQLITE_ROW)
        done = json_array_append_new(answers, list->make(contents, rows)) == 0;
    done = done && (status == SQLITE_DONE || fail_query(contents->db));
    sqlite3_finalize(rows);
    write_list(writer, list->query.key, answers, (size_t)list->query.room);
    return done;
}

static json_t *json_rules(bwkb *kb)
{
    json_t *rules = json_array();
    for (int32_t i = 0; i < bwkb_rule_count(kb); i++) {
        bwkb_rule rule = rule_at(kb, i);
        json_array_append_new(rules,
                              json_pack("{so so si}", "name", json_text(rule.name), "about",
                                        json_text(rule.about), "priority", (int)rule.priority));
    }
    return rules;
}

/* Each building's name, width and height in tiles. */
static json_t *json_footprints(bwkb *kb)
{
    json_t *rows = json_array();
    bwkb_item item;
    bwkb_item_init(&item, sizeof item);
    for (int32_t i = 0; bwkb_item_at(&item, kb, i) == BWKB_OK; i++) {
        if (item.building)
            json_array_append_new(
                rows, json_pack("[oii]", json_text(item.name), item.tile_width, item.tile_height));
    }
    return rows;
}

/* How much there was, so that the page can say what it leaves out. */
static bool write_about(struct table_writer *writer, struct contents *contents)
{
    json_t *rows = views_query(contents->db,
                               "SELECT (SELECT count(*) FROM games) AS all_games, "
                               "    (SELECT count(*) FROM viewpoints) AS all_timelines, "
                               "    (SELECT count(*) FROM players) AS all_players",
                               NULL);
    json_t *about = json_array_get(rows, 0);
    if (!about)
        return false;
    contents->games_left_out = (long)integer_in(about, "all_games") - contents->games;
    json_object_update_new(
        about,
        json_pack("{ss si so so si}", "version", bwkb_version(), "frames_per_minute",
                  bwkb_frames_per_minute(contents->kb), "made_with", json_text(contents->filters),
                  "self", json_text(contents->self), "most_timelines", contents->most_timelines));
    write_key(writer, "about");
    write_json(writer, about);
    json_decref(rows);
    return true;
}

static bool write_parts(struct table_writer *writer, struct contents *contents)
{
    json_t *standings = rated_standings(contents->db);
    if (!standings)
        return false;
    write_list(writer, "standings", standings, STANDINGS_ROOM);
    write_list(writer, "rules", json_rules(contents->kb), RULES_ROOM);
    write_list(writer, "footprints", json_footprints(contents->kb), RULES_ROOM);
    return write_answers(writer, contents, &answer_lists[0]) &&
           write_answers(writer, contents, &answer_lists[1]) && write_timelines(writer, contents) &&
           write_tables(writer, contents) && write_about(writer, contents);
}

bool write_contents(FILE *out, struct contents *contents)
{
    struct table_writer writer = {
        .out = out, .db = contents->db, .texts = json_array(), .numbers = json_object()};
    write_text(&writer, "{\"made_by\":\"bwkb\"");
    bool done = write_parts(&writer, contents);
    write_key(&writer, "texts");
    write_json(&writer, writer.texts);
    write_text(&writer, "}");
    json_decref(writer.texts);
    json_decref(writer.numbers);
    return done;
}

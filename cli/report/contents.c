#include "cli/report/contents.h"

#include "cli/command.h"
#include "cli/opponent_json.h"
#include "cli/output.h"
#include "cli/report/tables.h"
#include "cli/rule_json.h"

enum { MOST_GAMES = 250000, MOST_OUTLOOKS = 200 };

struct named_query {
    const char *key, *sql;
};

/* ?1 is our bot, and ?2 the most games to list. */
static const struct named_query tables[] = {
    {"standings", "SELECT player, games, wins, losses, draws, opponents FROM standings"},
    {"matchups", "SELECT player, opponent, games, wins, losses, draws, tallied FROM matchups"},
    {"openings", "SELECT player, opponent, opening, games, wins, losses FROM opening_results"},
    {"plans", "SELECT CAST(game AS BLOB) AS game, player, "
              "    (SELECT group_concat(plan, char(10)) FROM plans "
              "     WHERE viewpoint = side.viewpoint) AS plans "
              "FROM viewpoints AS side WHERE is_fullest"},
    {"effects",
     "SELECT player, opponent, tactic, uses, mean_value, games, wins FROM tactic_effects"},
    {"items", "SELECT name, is_building, race, build_frames FROM items WHERE level = 1"},
    {"needs", "SELECT name, relation, needs FROM tech_tree WHERE level = 1"},
    {"games",
     "SELECT CAST(game AS BLOB) AS game, unixepoch(time) AS time, sequence, player, opponent, "
     "    result, map, frames, player_race, opponent_race, opening, opponent_opening, version, "
     "    opponent_version, ending, culprit "
     "FROM games ORDER BY ?1 IN (player, opponent) DESC, "
     "    game IN (SELECT game FROM viewpoints) DESC, 2 DESC, sequence DESC, 1 LIMIT ?2"}};

static const char scouted_sql[] =
    "SELECT game, player, basis, opponent_race, viewpoint FROM viewpoints "
    "ORDER BY player = ?1 DESC, opponent <> '' DESC, time DESC, sequence DESC, viewpoint LIMIT ?2";

/* The parameters are the columns of scouted_sql. */
static const struct named_query details[] = {
    {"side", "SELECT CAST(?1 AS BLOB) AS game, ?2 AS player, ?3 AS basis, ?4 AS race"},
    {"known", "SELECT name, level, status, started_by_frame AS started_by, "
              "    coalesce(first_seen_frame, evidence_frame) AS frame, reason, because "
              "FROM inferences WHERE viewpoint = ?5 ORDER BY started_by_frame, name, level"},
    {"moments",
     "SELECT recognised_frame AS frame, 'plan' AS event, plan AS name, evidence AS detail "
     "FROM plans WHERE viewpoint = ?5 "
     "UNION ALL SELECT advised_frame, 'advice', tactic, reason FROM advice WHERE viewpoint = ?5 "
     "UNION SELECT frame, event, name, detail FROM timeline "
     "WHERE game = ?1 AND player = ?2 AND basis = ?3 "
     "    AND event NOT IN ('seen', 'inferred', 'ordered', 'plan', 'advice') ORDER BY 1, 2, 3"}};

enum { DETAIL_COUNT = sizeof details / sizeof *details };

/* Our bot's opponents, and then the other pairs of which more is known than the results. */
static const char pairs_sql[] =
    "SELECT player, opponent FROM ("
    "    SELECT player, opponent, losses AS weight FROM matchups WHERE player = ?1 "
    "    UNION ALL SELECT player, opponent, losses FROM opening_results "
    "    UNION ALL SELECT player, opponent, 1 FROM viewpoints) "
    "WHERE player <> '' AND opponent <> '' GROUP BY player, opponent "
    "ORDER BY player = ?1 DESC, sum(weight) DESC, player, opponent LIMIT ?2";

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

static bool write_tables(struct table_writer *writer, struct contents *contents)
{
    long rows = 0;
    for (size_t i = 0; rows >= 0 && i < sizeof tables / sizeof *tables; i++) {
        sqlite3_stmt *query = NULL;
        fprintf(writer->out, ",\n\"%s\":", tables[i].key);
        rows =
            prepare(&query, contents, tables[i].sql, MOST_GAMES) ? write_table(writer, query) : -1;
        sqlite3_finalize(query);
    }
    contents->games = rows; /* They come last. */
    return rows >= 0;
}

static bool write_timeline(struct table_writer *writer, sqlite3_stmt *side,
                           sqlite3_stmt *const *queries)
{
    for (int i = 0; i < DETAIL_COUNT; i++) {
        for (int at = 0; at < sqlite3_bind_parameter_count(queries[i]); at++)
            sqlite3_bind_value(queries[i], at + 1, sqlite3_column_value(side, at));
        fprintf(writer->out, "%c\"%s\":", i ? ',' : '{', details[i].key);
        if (write_table(writer, queries[i]) < 0)
            return false;
    }
    fputc('}', writer->out);
    return true;
}

static bool write_timelines(struct table_writer *writer, struct contents *contents)
{
    sqlite3_stmt *sides = NULL, *queries[DETAIL_COUNT] = {0};
    bool done = prepare(&sides, contents, scouted_sql, contents->most_timelines);
    for (int i = 0; done && i < DETAIL_COUNT; i++)
        done = prepare(&queries[i], contents, details[i].sql, 0);
    fputs(",\n\"timelines\":[", writer->out);
    int status = SQLITE_DONE;
    while (done && (status = sqlite3_step(sides)) == SQLITE_ROW) {
        fputs(contents->timelines++ ? ",\n" : "", writer->out);
        done = write_timeline(writer, sides, queries);
    }
    fputc(']', writer->out);
    done = done && (status == SQLITE_DONE || fail_query(contents->db));
    for (int i = 0; i < DETAIL_COUNT; i++)
        sqlite3_finalize(queries[i]);
    sqlite3_finalize(sides);
    return done;
}

static bool write_outlook(FILE *out, const struct contents *contents, sqlite3_stmt *pair)
{
    struct outlook outlook = {.kb = contents->kb, .db = contents->db};
    for (int i = 0; i < 2; i++)
        outlook.players[i] = (const char *)sqlite3_column_text(pair, i);
    json_t *answer = json_opponent(&outlook, &(struct next_game){BWKB_UNSET, BWKB_UNSET, NULL});
    if (!answer)
        return false;
    write_json(out, answer);
    json_decref(answer);
    return true;
}

static bool write_outlooks(FILE *out, const struct contents *contents)
{
    sqlite3_stmt *pairs = NULL;
    bool done = prepare(&pairs, contents, pairs_sql, MOST_OUTLOOKS);
    fputs(",\n\"outlooks\":[", out);
    int status = SQLITE_DONE;
    for (int i = 0; done && (status = sqlite3_step(pairs)) == SQLITE_ROW; i++) {
        fputs(i ? ",\n" : "", out);
        done = write_outlook(out, contents, pairs);
    }
    fputc(']', out);
    done = done && (status == SQLITE_DONE || fail_query(contents->db));
    sqlite3_finalize(pairs);
    return done;
}

static json_t *json_about(const struct contents *contents)
{
    json_t *rules = json_array();
    for (int32_t i = 0; i < bwkb_rule_count(contents->kb); i++) {
        bwkb_rule rule = rule_at(contents->kb, i);
        json_array_append_new(rules,
                              json_pack("{so so si}", "name", json_text(rule.name), "about",
                                        json_text(rule.about), "priority", (int)rule.priority));
    }
    return json_pack("{ss so si so}", "version", bwkb_version(), "self", json_text(contents->self),
                     "most_games", MOST_GAMES, "rules", rules);
}

bool write_contents(FILE *out, struct contents *contents)
{
    struct table_writer writer = {out, contents->db, json_array(), json_object()};
    json_t *about = json_about(contents);
    fputs("{\"about\":", out);
    write_json(out, about);
    bool done = write_tables(&writer, contents) && write_timelines(&writer, contents) &&
                write_outlooks(out, contents);
    fputs(",\n\"texts\":", out);
    write_json(out, writer.texts);
    fputc('}', out);
    json_decref(about);
    json_decref(writer.texts);
    json_decref(writer.numbers);
    return done;
}

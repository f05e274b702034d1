#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "cli/answer.h"
#include "cli/players.h"
#include "cli/rule_json.h"
#include "cli/timing_json.h"
#include "cli/views.h"

enum { MOST_NTH = 8 }; /* that games keep of an enemy's units */

static struct {
    char *by, *self, *opponent, *self_race, *enemy_race;
    int nth, own;
} given = {.nth = 1};

static const struct poptOption own_options[] = {
    {"by", 0, POPT_ARG_STRING, &given.by, 0,
     "one row for each opponent, opening (ours), plan (theirs), map or matchup; "
     "default: opponent, or opening with --opponent or --own",
     "WHAT"},
    {"nth", 0, POPT_ARG_INT, &given.nth, 0,
     "the Nth unit, starting units included, or an upgrade's level", "N"},
    {"own", 0, POPT_ARG_NONE, &given.own, 0, "when we started it, not the enemy", NULL},
    {"self", 0, POPT_ARG_STRING, &given.self, 0, "only this player's games", "NAME"},
    {"opponent", 0, POPT_ARG_STRING, &given.opponent, 0, "only games against this one", "NAME"},
    {"self-race", 0, POPT_ARG_STRING, &given.self_race, 0, "only games that we played as", "RACE"},
    {"enemy-race", 0, POPT_ARG_STRING, &given.enemy_race, 0, "only games against", "RACE"},
    POPT_TABLEEND};

/* The parameters of the query, from ?1 on. */
enum { ASK_NAME, ASK_NTH, ASK_SELF, ASK_OPPONENT, ASK_SELF_RACE, ASK_ENEMY_RACE, ASK_COUNT };

/* Each gives a viewpoint's row in the table, as `grouped`. */
static const struct grouping {
    const char *name, *sql;
} groupings[] = {
    {"opponent", "SELECT viewpoint, opponent AS name FROM chosen"},
    {"opening", "SELECT viewpoint, opening AS name FROM chosen"},
    {"map", "SELECT viewpoint, map AS name FROM chosen"},
    {"matchup",
     "SELECT viewpoint, player_race || ' against ' || opponent_race AS name FROM chosen"},
    {"plan", "SELECT viewpoint, plan AS name FROM plans UNION SELECT viewpoint, label FROM labels "
             "UNION SELECT viewpoint, opponent_opening FROM chosen WHERE opponent_opening <> ''"},
    {0}};

/* Where the times come from. `found` gives a start's bounds, or a NULL `latest` if it was ruled
 * out. `whole` is whether a game that lacks it did not have it, up to `watched`. */
struct source {
    const char *games, *found, *whole, *watched;
};

static const struct source enemy_items = {
    "is_fullest",
    "SELECT viewpoint, started_after_frame AS earliest, started_by_frame AS latest FROM timings "
    "WHERE name = ?1 AND max(nth, level) = CAST(?2 AS INTEGER)",
    "basis = 'orders'", "watched_frame"};

/* A no that only the game's end brought is none. */
static const struct source enemy_rules = {
    "is_fullest AND viewpoint IN (SELECT viewpoint FROM verdicts WHERE name = ?1)",
    "SELECT viewpoint, iif(d.basis = 'orders', happened_by_frame, 0) AS earliest, "
    "    iif(state = 'yes', happened_by_frame, NULL) AS latest "
    "FROM verdicts d JOIN chosen USING (viewpoint) WHERE name = ?1 AND (state = 'yes' "
    "    OR (state = 'no' AND (d.basis <> 'orders' OR since_frame < watched_frame)))",
    "basis = 'orders'", "watched_frame"};

static const struct source own_items = {
    "viewpoint IN (SELECT viewpoint FROM events WHERE event = 'own' AND basis = 'scouting')",
    "SELECT viewpoint, min(frame) AS earliest, min(frame) AS latest FROM events "
    "WHERE event = 'own' AND basis = 'scouting' AND name = ?1 "
    "    AND coalesce(amount, 0) + coalesce(extra, 0) >= CAST(?2 AS INTEGER) GROUP BY viewpoint",
    "1", "frames"};

#define FROM_TABLE "(basis = 'orders' AND coalesce(opponent, '') = '')"

static json_t *query_samples(sqlite3 *db, const struct source *source,
                             const struct grouping *grouping, const char *const *asked)
{
    char *sql = sqlite3_mprintf(
        "WITH chosen AS MATERIALIZED (SELECT * FROM viewpoints WHERE %s "
        "    AND (?3 IS NULL OR player = ?3) AND (?4 IS NULL OR opponent = ?4) "
        "    AND (?5 IS NULL OR player_race = ?5) AND (?6 IS NULL OR opponent_race = ?6)), "
        "found AS MATERIALIZED (%s), grouped AS MATERIALIZED (%s) "
        "SELECT nullif(name, '') AS name, won, coalesce(%s, 0) AS watched, "
        "    coalesce(latest, %d) AS latest, "
        "    CASE WHEN latest IS NOT NULL THEN earliest WHEN found.viewpoint IS NOT NULL THEN %d "
        "         WHEN %s THEN coalesce(%s, 0) ELSE 0 END AS earliest "
        "FROM chosen LEFT JOIN found USING (viewpoint) LEFT JOIN grouped USING (viewpoint) "
        /* If no game of a timing table has it, the tables have no column for it. */
        "WHERE NOT " FROM_TABLE " OR EXISTS (SELECT 1 FROM chosen JOIN found USING (viewpoint) "
        "    WHERE latest IS NOT NULL AND " FROM_TABLE ") "
        "ORDER BY 1",
        source->games, source->found, grouping->sql, source->watched, BWKB_NEVER, BWKB_NEVER,
        source->whole, source->watched);
    json_t *samples = sql ? views_query(db, sql, asked) : NULL;
    sqlite3_free(sql);
    return samples;
}

static int32_t number_in(const json_t *row, const char *key)
{
    return (int32_t)integer_in(row, key);
}

/* Adds the row of the `count` samples from `first` on. */
static bool add_group(json_t *rows, bwkb *kb, const json_t *samples, size_t first, size_t count)
{
    int32_t *earliest = calloc(3 * count, sizeof *earliest);
    if (!earliest)
        return !fail("out of memory");
    int32_t *latest = earliest + count, *watched = latest + count;
    int32_t wins = 0, results = 0;
    for (size_t i = 0; i < count; i++) {
        const json_t *sample = json_array_get(samples, first + i);
        earliest[i] = number_in(sample, "earliest");
        latest[i] = number_in(sample, "latest");
        watched[i] = number_in(sample, "watched");
        wins += number_in(sample, "won");
        results += json_is_integer(json_object_get(sample, "won"));
    }
    bwkb_timing timing;
    bwkb_timing_init(&timing, sizeof timing);
    int32_t status = bwkb_timing_estimate(&timing, kb, earliest, latest, watched, (int32_t)count);
    free(earliest);
    if (status != BWKB_OK)
        return !fail_with(kb);
    json_t *row = json_pack(
        "{sO sI so}", "name", json_object_get(json_array_get(samples, first), "name"), "played",
        (json_int_t)count, "win_rate", results ? json_real((double)wins / results) : json_null());
    json_add_timing(row, &timing);
    json_array_append_new(rows, row);
    return true;
}

static bool add_groups(json_t *rows, bwkb *kb, const json_t *samples)
{
    size_t first = 0, count = json_array_size(samples);
    for (size_t i = 1; i <= count; i++) {
        const json_t *name = json_object_get(json_array_get(samples, first), "name");
        if (json_equal(name, json_object_get(json_array_get(samples, i), "name")))
            continue;
        if (!add_group(rows, kb, samples, first, i - first))
            return false;
        first = i;
    }
    json_sort_by(rows, "median", false);
    return true;
}

static void print_timings(const json_t *answer)
{
    const struct column columns[] = {{text_in(answer, "by"), "name", CELL_TEXT},
                                     {"median", "median", CELL_TIME},
                                     {"low", "low", CELL_TIME},
                                     {"high", "high", CELL_TIME},
                                     {"comes", "probability", CELL_PERCENT},
                                     {"seen", "seen", CELL_NUMBER},
                                     {"played", "played", CELL_NUMBER},
                                     {"we won", "win_rate", CELL_PERCENT},
                                     {0}};
    char number[32] = "";
    if (given.nth > 1)
        snprintf(number, sizeof number, " %d", given.nth);
    print_heading("When %s started %s%s", given.own ? "we" : "the enemy", text_in(answer, "event"),
                  number);
    print_table(json_object_get(answer, "rows"), columns);
}

static int compare(const struct invocation *invocation, bwkb *kb, sqlite3 *db,
                   const struct source *source, const struct grouping *grouping,
                   const char *const *asked)
{
    json_t *samples = query_samples(db, source, grouping, asked);
    json_t *rows = json_array();
    bool done = samples && add_groups(rows, kb, samples);
    json_t *answer = json_pack("{so si sb ss so}", "event", json_text(asked[ASK_NAME]), "nth",
                               given.nth, "own", given.own, "by", grouping->name, "rows", rows);
    if (done)
        answer_with(invocation, answer, print_timings);
    else
        json_decref(answer);
    json_decref(samples);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}

static bool is_stored_rule(sqlite3 *db, const char *name)
{
    json_t *rows = views_query(db, "SELECT 1 FROM verdicts WHERE name = ?1 LIMIT 1", &name);
    bool found = json_array_size(rows) > 0;
    json_decref(rows);
    return found;
}

static int choose_item(const struct source **source, const char **asked, bwkb *kb,
                       const bwkb_item *item)
{
    given.nth = item->level > 1 ? item->level : given.nth;
    int most = item->kind != BWKB_UNIT ? item->max_level : given.own ? given.nth : MOST_NTH;
    if (given.nth > most)
        return fail("for %s, --nth goes up to %d", item->name, most);
    *source = given.own ? &own_items : &enemy_items;
    asked[ASK_NAME] = item->name;
    /* Games against other races would only say that it never comes. */
    const char **race = &asked[given.own ? ASK_SELF_RACE : ASK_ENEMY_RACE];
    if (!*race && item->race >= 0 && item->race < BWKB_RANDOM)
        *race = bwkb_race_name(kb, item->race);
    return EXIT_SUCCESS;
}

/* Takes a rule's exact name, then any spelling of an item, then any spelling of a rule. */
static int choose_event(const struct source **source, const char **asked, bwkb *kb, sqlite3 *db)
{
    const char *name = asked[ASK_NAME];
    bwkb_item item;
    bwkb_item_init(&item, sizeof item);
    if (given.own || !is_stored_rule(db, name)) {
        if (bwkb_item_find(&item, kb, BWKB_UNIT | BWKB_TECH | BWKB_UPGRADE, name) == BWKB_OK)
            return choose_item(source, asked, kb, &item);
        char no_item[512];
        snprintf(no_item, sizeof no_item, "%s", bwkb_error(kb));
        int32_t rule = 0;
        if (given.own)
            return fail_with(kb);
        if (bwkb_rule_find(&rule, kb, BWKB_PLAN | BWKB_CONDITION, name) != BWKB_OK)
            return fail("%s\nbwkb: %s", no_item, bwkb_error(kb));
        asked[ASK_NAME] = rule_at(kb, rule).name;
    }
    *source = &enemy_rules;
    return given.nth == 1 ? EXIT_SUCCESS : fail("--nth is for units and upgrades, not for rules");
}

static bool spell_race(const char **out, bwkb *kb, const char *name)
{
    int32_t race = 0;
    if (name && bwkb_race_find(&race, kb, name) != BWKB_OK)
        return false;
    *out = name ? bwkb_race_name(kb, race) : NULL;
    return true;
}

static int timings_in(const struct invocation *invocation, bwkb *kb, sqlite3 *db,
                      const struct grouping *grouping)
{
    const char *asked[ASK_COUNT] = {invocation->arguments[0]};
    if (!spell_race(&asked[ASK_SELF_RACE], kb, given.self_race) ||
        !spell_race(&asked[ASK_ENEMY_RACE], kb, given.enemy_race))
        return fail_usage(invocation, "%s", bwkb_error(kb));
    const struct source *source = &enemy_items;
    char nth[16], *self = NULL, *opponent = NULL;
    int status = EXIT_FAILURE;
    if (choose_event(&source, asked, kb, db) == EXIT_SUCCESS &&
        find_player(&self, db, given.self) && find_player(&opponent, db, given.opponent)) {
        snprintf(nth, sizeof nth, "%d", given.nth);
        asked[ASK_NTH] = nth;
        asked[ASK_SELF] = self;
        asked[ASK_OPPONENT] = opponent;
        status = compare(invocation, kb, db, source, grouping, asked);
    }
    free(self);
    free(opponent);
    return status;
}

static int run_timings(const struct invocation *invocation)
{
    const char *by = given.by ? given.by : given.opponent || given.own ? "opening" : "opponent";
    const struct grouping *grouping = groupings;
    while (grouping->name && strcasecmp(grouping->name, by) != 0)
        grouping++;
    if (!grouping->name)
        return fail_usage(invocation,
                          "--by takes opponent, opening, plan, map or matchup, not \"%s\"", by);
    if (given.nth < 1)
        return fail_usage(invocation, "--nth counts from 1");
    bwkb *kb = open_kb(invocation, BWKB_OPEN_READ_ONLY);
    sqlite3 *db = views_of(kb);
    int status = db ? timings_in(invocation, kb, db, grouping) : EXIT_FAILURE;
    bwkb_close(kb);
    return status;
}

const struct command timings_command = {
    .name = "timings",
    .arguments = "UNIT|TECH|UPGRADE|RULE",
    .summary = "compare opponents or openings on when one thing is started",
    .examples = "bwkb timings --db bot.db expansion\n"
                "bwkb timings --db bot.db gateway --nth 2 --opponent Skynet --by plan\n"
                "bwkb timings --db bot.db mutalisk --own --by opening --json",
    .shared = NEEDS_DB | TAKES_FACTS | TAKES_FILTERS,
    .least = 1,
    .most = 1,
    .options = own_options,
    .run = run_timings};

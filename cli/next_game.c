#include "cli/next_game.h"

#include <string.h>

#include "cli/command.h"
#include "cli/estimate_json.h"
#include "cli/output.h"
#include "cli/rule_json.h"
#include "cli/timing_json.h"
#include "cli/views.h"

/* Rarer things are left out, unless they are plans that the opponent has played. */
#define WORTH_SHOWING 0.2

static json_t *played_plans(const struct next_game *next)
{
    return views_query(
        next->db,
        "SELECT plan, sum(played) AS played, sum(iif(player = ?1, games, 0)) AS games, "
        "    sum(iif(player = ?1, wins, 0)) AS wins "
        "FROM plan_results WHERE opponent = ?2 GROUP BY plan ORDER BY plan",
        next->players);
}

static bool lists_plan(const json_t *rows, const char *plan)
{
    for (size_t i = 0; i < json_array_size(rows); i++) {
        if (strcmp(text_in(json_array_get(rows, i), "plan"), plan) == 0)
            return true;
    }
    return false;
}

/* Negative if no game tells, as of a rule that has since been removed. */
static double chance_of(const struct next_game *next, const char *plan)
{
    bwkb_chance chance;
    bwkb_chance_init(&chance, sizeof chance);
    bool told = bwkb_forecast_plan(&chance, next->game, plan) == BWKB_OK && chance.games > 0;
    return told ? chance.probability : -1;
}

json_t *next_game_plans(const struct next_game *next)
{
    json_t *rows = played_plans(next);
    for (int32_t i = 0; rows && i < bwkb_rule_count(next->kb); i++) {
        bwkb_rule rule = rule_at(next->kb, i);
        if (rule.kind == BWKB_PLAN && !lists_plan(rows, rule.name) &&
            chance_of(next, rule.name) >= WORTH_SHOWING)
            json_array_append_new(rows, json_pack("{so si si si}", "plan", json_text(rule.name),
                                                  "played", 0, "games", 0, "wins", 0));
    }
    for (size_t i = 0; i < json_array_size(rows); i++) {
        json_t *row = json_array_get(rows, i);
        double chance = chance_of(next, text_in(row, "plan"));
        json_object_set_new(row, "probability", chance < 0 ? json_null() : json_real(chance));
    }
    json_sort_by(rows, "probability", true);
    return rows;
}

/* `row` has a name and nth. Starting units and techs that need no research are no news. */
static void add_usual_timing(json_t *rows, json_t *row, const struct next_game *next)
{
    bwkb_subject subject;
    bwkb_item item;
    bwkb_timing timing;
    bwkb_subject_init(&subject, sizeof subject);
    bwkb_item_init(&item, sizeof item);
    bwkb_timing_init(&timing, sizeof timing);
    subject.nth = (int32_t)integer_in(row, "nth");
    if (strcmp(text_in(row, "kind"), "condition") == 0) {
        subject.rule = text_in(row, "name");
    } else if (bwkb_item_find(&item, next->kb, BWKB_UNIT | BWKB_TECH | BWKB_UPGRADE,
                              text_in(row, "name")) == BWKB_OK &&
               (item.kind == BWKB_UNIT || item.frames > 0)) {
        subject.kind = item.kind;
        subject.type = item.type;
    }
    if (bwkb_forecast_timing(&timing, next->game, &subject) != BWKB_OK || timing.median <= 0 ||
        timing.probability < WORTH_SHOWING)
        return;
    json_add_timing(row, &timing);
    json_array_append(rows, row);
}

json_t *next_game_timings(const struct next_game *next)
{
    json_t *met = views_query(next->db,
                              "SELECT name, 'item' AS kind, max(nth, level) AS nth FROM timings "
                              "WHERE opponent = ?1 AND (nth = 1 OR (is_building AND nth <= 3)) "
                              "UNION SELECT name, kind, 1 FROM verdicts "
                              "WHERE opponent = ?1 AND kind = 'condition' AND state = 'yes'",
                              &next->players[1]);
    json_t *rows = met ? json_array() : NULL;
    for (size_t i = 0; i < json_array_size(met); i++)
        add_usual_timing(rows, json_array_get(met, i), next);
    json_decref(met);
    json_sort_by(rows, "median", false);
    return rows;
}

/* In the bot's order, which breaks ties. Imported games do not say what was on offer: then it is
 * all that has been played. */
static json_t *offered_openings(const struct next_game *next)
{
    return views_query(
        next->db,
        "WITH RECURSIVE offered (option, rest) AS ( "
        "    SELECT NULL, (SELECT options || char(10) FROM choices WHERE player = ?1 "
        "        AND opponent = ?2 AND decision = 'opening' AND instr(options, char(10)) "
        "        ORDER BY time DESC, frame DESC LIMIT 1) "
        "    UNION ALL SELECT substr(rest, 1, instr(rest, char(10)) - 1), "
        "        substr(rest, instr(rest, char(10)) + 1) FROM offered WHERE rest <> '') "
        "SELECT DISTINCT option FROM offered WHERE option <> '' "
        "UNION ALL SELECT DISTINCT opening FROM opening_results "
        "WHERE player = ?1 AND opponent = ?2 AND NOT instr(opening, char(10)) "
        "    AND NOT EXISTS (SELECT 1 FROM offered WHERE option <> '')",
        next->players);
}

static json_t *choose_among(const struct next_game *next, const json_t *offered)
{
    const char *options[BWKB_MAX_OPTIONS];
    int32_t count = 0, chosen = 0;
    for (; count < BWKB_MAX_OPTIONS && (size_t)count < json_array_size(offered); count++)
        options[count] = text_in(json_array_get(offered, (size_t)count), "option");
    if (count == 0)
        return json_null();
    int32_t status = bwkb_choose(&chosen, next->game, "opening", options, count);
    if (status == BWKB_ELIMIT) /* No bot can have offered all of these at once. */
        return json_null();
    if (status != BWKB_OK) {
        fail_with(next->kb);
        return NULL;
    }
    json_t *estimates = json_estimates(next->game, options);
    json_sort_by(estimates, "win_rate", true);
    return json_pack("{so so}", "choice", json_text(options[chosen]), "options", estimates);
}

json_t *next_game_choice(const struct next_game *next)
{
    json_t *offered = offered_openings(next);
    json_t *choice = offered ? choose_among(next, offered) : NULL;
    json_decref(offered);
    return choice;
}

json_t *next_game_advice(const struct next_game *next)
{
    json_t *rows = json_array();
    bwkb_advice advice;
    bwkb_advice_init(&advice, sizeof advice);
    for (int32_t i = 0; bwkb_advice_at(&advice, next->game, i) == BWKB_OK; i++) {
        json_t *row = json_advice(next->kb, next->game, &advice);
        int32_t count = 0;
        (void)bwkb_rule_explain(&count, next->game, advice.rule);
        json_object_set_new(row, "tests", json_clauses(next->game, count));
        json_array_append_new(rows, row);
    }
    return rows;
}

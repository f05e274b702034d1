#include "cli/rule_score.h"

#include <stdbool.h>
#include <stdlib.h>

#include "cli/output.h"
#include "cli/rule_json.h"

static bool is_for_race(uint32_t races, int32_t announced, int32_t race)
{
    return !races || (races >> announced & 1U) || (races >> race & 1U);
}

uint32_t needs_met_by(bwkb_game *game, const bwkb_report *report)
{
    const bwkb_tile *tiles = NULL;
    int32_t side = 0;
    uint32_t met =
        (bwkb_base_count(game) ? BWKB_NEEDS_BASES : 0) |
        (bwkb_terrain_get(&tiles, &side, &side, game) == BWKB_OK ? BWKB_NEEDS_TERRAIN : 0);
    for (int32_t i = 0; i < report->event_count[0]; i++) {
        int32_t what = report->events[0][i].what;
        met |= what == BWKB_EVENT_OWN     ? BWKB_NEEDS_OWN
               : what == BWKB_EVENT_VALUE ? BWKB_NEEDS_VALUES
                                          : 0;
    }
    return met;
}

static void score_labels(struct rule_score *score, const json_t *plans, bool fired)
{
    bool labelled = plans != NULL;
    bool has_label =
        json_object_get(plans, score->rule.label) || json_object_get(plans, score->rule.name);
    score->labelled += labelled;
    score->with_label += has_label;
    score->fired_labelled += fired && labelled;
    score->fired_rightly += fired && has_label;
}

void score_game(struct rule_score *score, const struct scored_game *scored)
{
    bwkb_game *game = scored->game;
    const bwkb_report *report = scored->report;
    const bwkb_rule *rule = &score->rule;
    if (!is_for_race(rule->self_races, report->race[0], report->race[0]) ||
        !is_for_race(rule->enemy_races, report->race[1], bwkb_enemy_race(game)))
        return;
    bwkb_verdict verdict;
    bwkb_verdict_init(&verdict, sizeof verdict);
    (void)bwkb_rule_verdict(&verdict, game, score->index);
    /* A plan counts by its last word. Tactics and conditions come and go by design. */
    bool ever = verdict.first_yes != BWKB_UNSET;
    bool fired = rule->kind == BWKB_PLAN ? verdict.state == BWKB_YES : ever;
    if (!ever && (score->needs & ~scored->holds)) {
        score->lacked |= score->needs & ~scored->holds;
        score->unfit++;
        return;
    }
    score->games++;
    score->ruled_out += !fired && verdict.state == BWKB_NO;
    score->withdrawn += ever && !fired;
    if (fired) {
        score->fired_at[score->fired++] = verdict.first_yes;
        json_array_append_new(score->fired_in,
                              json_pack("{ss so so si}", "game", report->game, "player",
                                        json_text(report->player[0]), "opponent",
                                        json_text(report->player[1]), "frame", verdict.first_yes));
    }
    struct win_count *results = fired ? &score->when_fired : &score->otherwise;
    results->games += report->result != BWKB_NO_RESULT;
    results->wins += report->result == BWKB_WIN;
    score_labels(score, scored->plans, fired);
}

static json_t *json_share(int part, int whole)
{
    return whole ? json_real((double)part / whole) : json_null();
}

static int compare_frames(const void *a, const void *b)
{
    return *(const int32_t *)a - *(const int32_t *)b;
}

static json_t *json_firing_frame(const struct rule_score *score, double quantile)
{
    if (!score->fired)
        return json_null();
    return json_integer(score->fired_at[(int)(quantile * (score->fired - 1) + 0.5)]);
}

static json_t *json_lacks(uint32_t lacked)
{
    static const char *const names[] = {"bases", "terrain", "our own units", "the bot's values"};
    json_t *list = lacked ? json_array() : json_null();
    for (size_t bit = 0; bit < sizeof names / sizeof *names; bit++) {
        if (lacked >> bit & 1U)
            json_array_append_new(list, json_string(names[bit]));
    }
    return list;
}

json_t *json_score(struct rule_score *score)
{
    qsort(score->fired_at, (size_t)score->fired, sizeof *score->fired_at, compare_frames);
    /* Labels say nothing of a rule that none of them names. */
    bool has_labels = score->with_label > 0;
    return json_pack(
        "{so ss si si so si si so so so si so so si si so so si so sO}", "rule",
        json_text(score->rule.name), "kind", rule_kind_name(score->rule.kind), "games",
        score->games, "fired", score->fired, "share", json_share(score->fired, score->games),
        "ruled_out", score->ruled_out, "withdrawn", score->withdrawn, "low",
        json_firing_frame(score, 0.1), "median", json_firing_frame(score, 0.5), "high",
        json_firing_frame(score, 0.9), "results", score->when_fired.games, "win_rate",
        json_share(score->when_fired.wins, score->when_fired.games), "win_rate_otherwise",
        json_share(score->otherwise.wins, score->otherwise.games), "labelled",
        has_labels ? score->labelled : 0, "with_label", score->with_label, "precision",
        json_share(score->fired_rightly, has_labels ? score->fired_labelled : 0), "recall",
        json_share(score->fired_rightly, score->with_label), "left_out", score->unfit, "lacking",
        json_lacks(score->lacked), "fired_in", score->fired_in);
}

#include "cli/knowledge.h"

#include <bwkb/tool.h>

#include <stdbool.h>
#include <stdlib.h>

#include "cli/army_json.h"
#include "cli/build_json.h"
#include "cli/counters_json.h"
#include "cli/output.h"
#include "cli/rule_json.h"
#include "importers/alloc.h"

static json_t *name_of(bwkb *kb, int32_t kind, int32_t type)
{
    return json_text(bwkb_name(kb, kind, type));
}

static json_t *known_items(bwkb *kb, bwkb_game *game)
{
    json_t *rows = json_array();
    bwkb_known known;
    bwkb_known_init(&known, sizeof known);
    for (int32_t i = 0; bwkb_known_at(&known, game, i) == BWKB_OK; i++) {
        const char *reason = "";
        bwkb_known_reason(&reason, game, known.kind, known.type, known.level);
        json_array_append_new(rows, json_pack("{so ss si ss so so so si si so}", "name",
                                              name_of(kb, known.kind, known.type), "kind",
                                              bwkb_kind_name(known.kind), "level", known.level,
                                              "status", bwkb_known_status_name(known.status),
                                              "started_by", json_optional(known.started_by),
                                              "done_by", json_optional(known.done_by), "first_seen",
                                              json_optional(known.first_seen), "had", known.had,
                                              "now", known.now, "reason", json_text(reason)));
    }
    return rows;
}

static int compare_ids(const void *a, const void *b)
{
    const int32_t *first = a, *second = b;
    return (*first > *second) - (*first < *second);
}

/* By id, so that the order of events within a frame does not show. */
static json_t *remembered_units(bwkb *kb, bwkb_game *game)
{
    static const char *const presences[] = {
        [BWKB_VISIBLE] = "visible", [BWKB_HIDDEN] = "hidden", [BWKB_MOVED] = "moved"};
    json_t *rows = json_array();
    bwkb_unit unit;
    bwkb_unit_init(&unit, sizeof unit);
    int32_t *ids = need(calloc((size_t)bwkb_unit_count(game) + 1, sizeof *ids));
    size_t count = 0;
    for (int32_t i = 0; bwkb_unit_at(&unit, game, i) == BWKB_OK; i++) {
        if (unit.enemy)
            ids[count++] = unit.id;
    }
    qsort(ids, count, sizeof *ids, compare_ids);
    for (size_t i = 0; i < count && bwkb_unit_get(&unit, game, ids[i]) == BWKB_OK; i++) {
        json_array_append_new(
            rows, json_pack("{si so si si ss so so so so so sb sb sf si si so so si}", "id",
                            unit.id, "type", name_of(kb, BWKB_UNIT, unit.type), "first_seen",
                            unit.first_seen, "last_seen", unit.last_seen, "presence",
                            presences[unit.presence], "x", json_optional(unit.x), "y",
                            json_optional(unit.y), "hp", json_optional(unit.hp), "shields",
                            json_optional(unit.shields), "energy", json_optional(unit.energy),
                            "completed", !(unit.flags & BWKB_UNFINISHED), "captured", unit.captured,
                            "confidence", unit.confidence, "hp_now", unit.hp_now, "shields_now",
                            unit.shields_now, "energy_now", json_optional(unit.energy_now),
                            "finish_frame", json_optional(unit.finish_frame), "reach", unit.reach));
    }
    free(ids);
    return rows;
}

static json_t *plan_states(bwkb *kb, bwkb_game *game)
{
    json_t *rows = json_array();
    bwkb_rule rule;
    bwkb_verdict verdict;
    bwkb_chance chance;
    bwkb_rule_init(&rule, sizeof rule);
    bwkb_verdict_init(&verdict, sizeof verdict);
    bwkb_chance_init(&chance, sizeof chance);
    for (int32_t i = 0; bwkb_rule_at(&rule, kb, i) == BWKB_OK; i++) {
        if (rule.kind != BWKB_PLAN)
            continue;
        bool forecast = bwkb_forecast_plan(&chance, game, rule.name) == BWKB_OK &&
                        (chance.games || chance.has_priors);
        bwkb_rule_verdict(&verdict, game, i);
        json_array_append_new(
            rows, json_pack("{so ss sb so so so}", "name", json_text(rule.name), "state",
                            state_name(verdict.state), "settled", verdict.settled, "since",
                            json_optional(verdict.since), "evidence", json_text(verdict.evidence),
                            "probability", forecast ? json_real(chance.probability) : json_null()));
    }
    return rows;
}

static json_t *advised_tactics(bwkb *kb, bwkb_game *game)
{
    json_t *rows = json_array();
    bwkb_advice advice;
    bwkb_advice_init(&advice, sizeof advice);
    for (int32_t i = 0; bwkb_advice_at(&advice, game, i) == BWKB_OK; i++)
        json_array_append_new(rows, json_advice(kb, game, &advice));
    return rows;
}

static json_t *role_names(uint32_t roles)
{
    json_t *list = json_array();
    const bwkb_flag_format *role = NULL;
    for (int32_t i = 0; (role = bwkb_flag_format_at(i)); i++) {
        if (role->what == BWKB_EVENT_BASE && (roles & role->flag))
            json_array_append_new(list, json_string(role->key));
    }
    return list;
}

static json_t *base_entrances(bwkb_game *game, int32_t base)
{
    json_t *rows = json_array();
    bwkb_entrance entrances[BWKB_MAX_ENTRANCES];
    int32_t count = 0;
    bwkb_entrance_init(entrances, sizeof *entrances);
    bwkb_entrances(&count, entrances, BWKB_MAX_ENTRANCES, game, base);
    for (int32_t i = 0; i < count; i++)
        json_array_append_new(rows, json_pack("{si si si s[iiii]}", "x", entrances[i].x, "y",
                                              entrances[i].y, "width", entrances[i].width, "ends",
                                              entrances[i].x1, entrances[i].y1, entrances[i].x2,
                                              entrances[i].y2));
    return rows;
}

json_t *surveyed_bases(bwkb_game *game)
{
    static const char *const owners[] = {
        [BWKB_SELF] = "self", [BWKB_ENEMY] = "enemy", [BWKB_NOBODY] = "nobody"};
    json_t *rows = json_array();
    bwkb_base base;
    bwkb_base_init(&base, sizeof base);
    for (int32_t id = 0; id < bwkb_base_count(game); id++) {
        if (bwkb_base_get(&base, game, id) != BWKB_OK)
            continue;
        json_array_append_new(
            rows,
            json_pack("{si si si si so so so so ss so so so sb}", "id", id, "x", base.x, "y",
                      base.y, "radius", base.radius, "roles", role_names(base.roles), "natural",
                      json_optional(base.natural), "ground_distance",
                      json_optional(base.ground_distance), "entrances", base_entrances(game, id),
                      "owner", base.owner == BWKB_UNSET ? "unknown" : owners[base.owner],
                      "last_scouted", json_optional(base.last_scouted), "minerals",
                      json_optional(base.minerals), "gas", json_optional(base.gas), "mined_out",
                      base.mined_out));
    }
    return rows;
}

static json_t *enemy_economy(bwkb_game *game)
{
    bwkb_economy economy;
    bwkb_economy_init(&economy, sizeof economy);
    if (bwkb_economy_get(&economy, game) != BWKB_OK)
        return json_null();
    return json_pack("{si si si si si si}", "minerals_mined", economy.minerals_mined, "gas_mined",
                     economy.gas_mined, "minerals_spent", economy.minerals_spent, "gas_spent",
                     economy.gas_spent, "minerals_hidden", economy.minerals_hidden, "gas_hidden",
                     economy.gas_hidden);
}

static json_t *best_places(bwkb_game *game, int32_t purpose)
{
    enum { SHOWN_PLACES = 5 };
    json_t *rows = json_array();
    bwkb_place places[SHOWN_PLACES];
    int32_t count = 0;
    bwkb_place_init(places, sizeof *places);
    bwkb_places_rank(&count, places, SHOWN_PLACES, game, purpose);
    for (const bwkb_place *place = places; place < places + count; place++)
        json_array_append_new(
            rows, json_pack("{si si so so so sf}", "x", place->x, "y", place->y, "base",
                            json_optional(place->base), "unit", json_optional(place->unit),
                            "last_seen", json_optional(place->last_seen), "score", place->score));
    return rows;
}

json_t *knowledge_of(bwkb *kb, bwkb_game *game)
{
    static const char *const results[] = {NULL, "win", "loss", "draw"};
    bwkb_start start;
    bwkb_start_init(&start, sizeof start);
    bwkb_game_info(&start, game);
    json_t *knowledge = json_pack(
        "{si so ss so ss so so}", "frame", bwkb_game_frame(game), "self", json_text(start.self),
        "self_race", bwkb_race_name(kb, start.self_race), "enemy", json_text(start.enemy),
        "enemy_race", bwkb_race_name(kb, bwkb_enemy_race(game)), "map", json_text(start.map),
        "result", json_text(results[bwkb_game_result(game)]));
    json_object_set_new(knowledge, "known", known_items(kb, game));
    json_object_set_new(knowledge, "units", remembered_units(kb, game));
    json_object_set_new(knowledge, "army", json_army(kb, game));
    json_object_set_new(knowledge, "build", json_build(game));
    json_object_set_new(knowledge, "plans", plan_states(kb, game));
    json_object_set_new(knowledge, "advice", advised_tactics(kb, game));
    json_object_set_new(knowledge, "counters", json_counters(kb, game));
    json_object_set_new(knowledge, "scout", json_questions(kb, game, BWKB_UNSET));
    json_object_set_new(knowledge, "bases", surveyed_bases(game));
    json_object_set_new(knowledge, "economy", enemy_economy(game));
    json_object_set_new(knowledge, "places",
                        json_pack("{so so so}", "next_expansion",
                                  best_places(game, BWKB_NEXT_EXPANSION), "worth_scouting",
                                  best_places(game, BWKB_WORTH_SCOUTING), "last_buildings",
                                  best_places(game, BWKB_LAST_BUILDINGS)));
    return knowledge;
}

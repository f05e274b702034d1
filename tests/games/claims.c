/* Compares what bwkb states as certain in a real game with what the enemy really did. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "games/sides.h"
#include "infer/budget.h"
#include "support/engine.h"

struct check {
    const struct side *side;
    struct verdict *verdict;
    const struct facts *facts;
    const char *subject;
};

static void claim(const struct check *check, bool holds, const char *what, int32_t said,
                  int32_t real)
{
    check->verdict->claims++;
    if (holds)
        return;
    check->verdict->false_claims++;
    fprintf(stderr, "%s, frame %d: %s: %s is %d, but really %d\n", check->side->name,
            (int)check->side->frame, check->subject, what, (int)said, (int)real);
}

/* The truth holds neither spells that belong to nobody nor techs that take no research. It holds
 * what they come from. */
static int32_t stand_in_for(const struct facts *facts, int32_t item)
{
    static const char *const sources[][2] = {{"Spell_Dark_Swarm", "Zerg_Defiler"},
                                             {"Spell_Disruption_Web", "Disruption_Web"},
                                             {"Dark_Swarm", "Zerg_Defiler"},
                                             {"Parasite", "Zerg_Queen"},
                                             {"Infestation", "Zerg_Queen"},
                                             {"Defensive_Matrix", "Terran_Science_Vessel"},
                                             {"Feedback", "Protoss_Dark_Archon"},
                                             {"Scanner_Sweep", "Terran_Comsat_Station"},
                                             {"Healing", "Terran_Medic"},
                                             {"Nuclear_Strike", "Terran_Nuclear_Missile"},
                                             {"Archon_Warp", "Protoss_High_Templar"},
                                             {"Dark_Archon_Meld", "Protoss_Dark_Templar"}};
    for (int32_t i = 0; i < COUNT_OF(sources); i++) {
        if (strcmp(facts->items[item].name, sources[i][0]) == 0)
            return real_item_named(facts, BWKB_UNIT | BWKB_TECH, sources[i][1]);
    }
    return item;
}

static void check_item(struct check *check, int32_t index, int32_t most_now)
{
    const struct item *item = &check->facts->items[index];
    bwkb_known known;
    bwkb_known_init(&known, sizeof known);
    bwkb_known_get(&known, check->side->game, item->kind, item->id, item->level);
    check->subject = item->name;
    const struct real_item *real = &check->side->truth->items[index];
    if (real->starts && !real->is_free) {
        claim(check, known.earliest_start <= real->started, "earliest_start", known.earliest_start,
              real->started);
        claim(check, known.earliest_ready <= real->finished, "earliest_ready", known.earliest_ready,
              real->finished);
    }
    if (known.status == BWKB_NOT_KNOWN)
        return;
    int32_t stand_in = stand_in_for(check->facts, index);
    real = &check->side->truth->items[stand_in];
    claim(check, real->started <= known.started_by, "started_by", known.started_by, real->started);
    claim(check, real->finished <= known.done_by, "done_by", known.done_by, real->finished);
    if (item->kind != BWKB_UNIT || stand_in != index)
        return;
    claim(check, known.had <= real->starts, "had", known.had, real->starts);
    claim(check, known.now <= most_now, "now", known.now, most_now);
}

static void check_unit(struct check *check, const bwkb_unit *unit)
{
    int32_t type = facts_item(check->facts, BWKB_UNIT, unit->type);
    const struct item *item = &check->facts->items[type];
    const struct real_unit *real = real_truth_unit(check->side->truth, unit->id);
    bwkb_unit newest = *unit;
    bwkb_unit_get(&newest, check->side->game, unit->id);
    bool is_resource = item_is(item, TRAIT_RESOURCE_CONTAINER) && !item_is(item, TRAIT_REFINERY);
    if (is_resource || newest.first_seen != unit->first_seen ||
        (item_is(item, TRAIT_SPELL) && !real->known))
        return;
    check->subject = item->name;
    if (!unit->enemy) {
        claim(check, real->type == NONE, "the id of a unit that is gone", unit->id, NONE);
        return;
    }
    claim(check, real->type_when_seen == type, "the type", type, real->type_when_seen);
    claim(check, unit->presence != BWKB_VISIBLE || real->type != NONE, "the id of a unit in sight",
          unit->id, NONE);
}

static void check_economy(struct check *check)
{
    enum { LOAD = 8 };
    const struct real_truth *truth = check->side->truth;
    int32_t carried = 0; /* A worker may hold one load, or have died with it. */
    for (int32_t i = 0; i < check->facts->unit_count; i++)
        carried +=
            item_is(&check->facts->items[i], TRAIT_WORKER) ? LOAD * truth->items[i].starts : 0;
    bwkb_economy economy;
    bwkb_economy_init(&economy, sizeof economy);
    bwkb_economy_get(&economy, check->side->game);
    const int32_t mined[] = {economy.minerals_mined, economy.gas_mined};
    const int32_t spent[] = {economy.minerals_spent, economy.gas_spent};
    for (int32_t i = 0; i < 2; i++) {
        int32_t net = truth->gathered[i] - truth->banked[i];
        check->subject = i ? "gas" : "minerals";
        claim(check, mined[i] <= truth->gathered[i] + carried, "mined", mined[i],
              truth->gathered[i]);
        claim(check, spent[i] <= net, "spent", spent[i], net);
    }
}

static void check_army(struct check *check)
{
    const struct real_truth *truth = check->side->truth;
    struct inference *inference = check->side->game->inference;
    int32_t race = infer_race(inference);
    check->subject = "their spending";
    if (facts_is_race(check->facts, race))
        claim(check, budget_economy(inference, check->facts->races[race].worker), "affordable", 0,
              1);
    for (int32_t item = 0; item < check->facts->unit_count; item++) {
        if (!truth->completed[item] || !check->facts->items[item].unit.supply)
            continue;
        int32_t most = infer_at_most(inference, item, check->side->frame);
        check->subject = check->facts->items[item].name;
        claim(check, truth->completed[item] <= most, "at_most", most, truth->completed[item]);
    }
}

static void check_owner(struct check *check, const bwkb_base *base)
{
    enum { BASE_RADIUS = 640 };
    const struct real_truth *truth = check->side->truth;
    bool had_depot = false;
    for (int32_t i = 0; i < truth->depots.count; i++)
        had_depot |=
            hypot(truth->depots.at[i].x - base->x, truth->depots.at[i].y - base->y) <= BASE_RADIUS;
    /* The truth does not say where a command center has flown. */
    bwkb_query query;
    int32_t landed = 0;
    bwkb_query_init(&query, sizeof query);
    query.type = check->facts->items[check->facts->races[BWKB_TERRAN].depot].id;
    query.x = base->x;
    query.y = base->y;
    query.radius = BASE_RADIUS;
    bwkb_units_find(&landed, NULL, 0, check->side->game, &query);
    check->subject = "bases";
    claim(check, had_depot || landed, "one of theirs", base->id, NONE);
}

static void check_base(struct check *check, const bwkb_base *base)
{
    enum { FIRST_CENSUS = 240 };
    if (base->owner == BWKB_ENEMY)
        check_owner(check, base);
    check->subject = "bases";
    const struct real_depot *first = &check->side->truth->depots.at[0];
    if (base->roles & BWKB_BASE_ENEMY_MAIN)
        claim(check, hypot(first->x - base->x, first->y - base->y) <= 64, "their main", base->id,
              NONE);
    int32_t worker = check->facts->items[check->facts->races[BWKB_ZERG].worker].id;
    int32_t closed = 0;
    if (check->side->frame == FIRST_CENSUS &&
        bwkb_enemy_wall_closes(&closed, check->side->game, base->id, 0, worker) == BWKB_OK)
        claim(check, !closed, "walled in before anything is built", base->id, NONE);
}

void side_check(const struct side *side, void *verdict)
{
    struct check check = {side, verdict, side->truth->facts, ""};
    int32_t counts[FACTS_MAX_ITEMS];
    real_truth_count(counts, side->truth);
    for (int32_t item = 0; item < check.facts->tree_count; item++)
        check_item(&check, item, counts[item]);
    bwkb_unit unit;
    bwkb_unit_init(&unit, sizeof unit);
    for (int32_t i = 0; i < bwkb_unit_count(side->game); i++) {
        bwkb_unit_at(&unit, side->game, i);
        check_unit(&check, &unit);
    }
    check_economy(&check);
    check_army(&check);
    bwkb_base base;
    bwkb_base_init(&base, sizeof base);
    for (int32_t id = 0; id < bwkb_base_count(side->game); id++) {
        if (bwkb_base_get(&base, side->game, id) == BWKB_OK)
            check_base(&check, &base);
    }
}

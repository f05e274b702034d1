#include "forecast/army_evidence.h"

#include <math.h>

#include "infer/state.h"
#include "memory/aging.h"

enum { ARMY_MINUTE = 60 * BWKB_FRAMES_PER_SECOND };

/* What happened longer ago than this many minutes says no more than if it never had. */
static const double army_longest_wait = 4;

const char *army_input_name(enum army_input input)
{
    static const char *const names[ARMY_INPUTS] = {"minutes",
                                                   "early_minutes",
                                                   "late_minutes",
                                                   "minutes_ahead",
                                                   "halfway_minutes",
                                                   "supply_remembered",
                                                   "supply_found",
                                                   "supply_found_recently",
                                                   "supply_lost",
                                                   "supply_lost_recently",
                                                   "supply_room",
                                                   "workers_remembered",
                                                   "workers_found_recently",
                                                   "workers_lost",
                                                   "workers_lost_recently",
                                                   "buildings_found_recently",
                                                   "buildings_lost",
                                                   "depots",
                                                   "depots_lost",
                                                   "expansion_minutes",
                                                   "producers",
                                                   "producer_minutes",
                                                   "defences",
                                                   "building_types",
                                                   "research",
                                                   "since_new_unit",
                                                   "since_main_scouted",
                                                   "since_natural_scouted"};
    return names[input];
}

const char *army_type_input_name(enum army_type_input input)
{
    static const char *const names[ARMY_TYPE_INPUTS] = {
        "known",        "remembered", "found_recently", "lost",
        "tech_missing", "tech_known", "tech_new",       "producers"};
    return names[input];
}

static double minutes_since(int32_t frame, int32_t now)
{
    return frame < now ? (double)(now - frame) / ARMY_MINUTE : 0;
}

/* Falls from 1 as a thing gets older, and is a half after `minutes`. */
static double recency(int32_t frame, int32_t now, double minutes)
{
    double age = minutes_since(frame, now);
    return minutes * minutes / (minutes * minutes + age * age);
}

static bool is_army_type(const struct tech_tree *tree, int32_t item)
{
    const struct item *type = &tree->facts->items[item];
    return type->unit.supply && tree->nodes[item].race != NONE && !tree->nodes[item].worker &&
           !tree->nodes[item].stands_in && !item_is(type, TRAIT_INVINCIBLE);
}

static int32_t type_counted_as(const struct tech_tree *tree, int32_t item)
{
    return tree->nodes[item].stands_in ? tree->nodes[item].source : item;
}

int32_t army_find_type(const struct army_evidence *evidence, const struct army_sources *sources,
                       int32_t item)
{
    item = type_counted_as(sources->inference->tree, item);
    int32_t low = 0;
    for (int32_t high = evidence->type_count; low < high;) {
        int32_t middle = (low + high) / 2;
        if (evidence->types[middle].item < item)
            low = middle + 1;
        else
            high = middle;
    }
    return low < evidence->type_count && evidence->types[low].item == item ? low : NONE;
}

static void list_army_types(struct army_evidence *evidence, const struct army_sources *sources)
{
    const struct tech_tree *tree = sources->inference->tree;
    for (int32_t item = 0; item < tree->facts->unit_count; item++) {
        if (!is_army_type(tree, item) || evidence->type_count == BWKB_MAX_ARMY_TYPES)
            continue;
        const struct type_aging *price = &sources->memory->aging->types[item];
        evidence->types[evidence->type_count++] =
            (struct army_type_evidence){.item = item,
                                        .race = tree->nodes[item].race,
                                        .supply = tree->facts->items[item].unit.supply / 2.0,
                                        .value = price->minerals + price->gas};
    }
}

static void weigh_army_unit(struct army_evidence *evidence, const struct army_sources *sources,
                            const struct unit *unit, int32_t now)
{
    int32_t index = army_find_type(evidence, sources, unit->type);
    if (index == NONE)
        return;
    struct army_type_evidence *type = &evidence->types[index];
    double *inputs = evidence->inputs;
    /* A tank is no news each time that it changes its mode. */
    bool morphed = sources->inference->tree->nodes[type->item].morphed;
    int32_t found_at = morphed ? unit->type_since : unit->first_seen;
    type->found++;
    type->inputs[ARMY_TYPE_FOUND_RECENTLY] += type->supply * recency(found_at, now, 1.5);
    inputs[ARMY_SUPPLY_FOUND] += type->supply * recency(found_at, now, 4);
    inputs[ARMY_SUPPLY_FOUND_RECENTLY] += type->supply * recency(found_at, now, 0.5);
    double age = minutes_since(found_at, now);
    if (age < inputs[ARMY_SINCE_NEW_UNIT])
        inputs[ARMY_SINCE_NEW_UNIT] = age;
    if (unit_exists(unit)) {
        type->remembered++;
        return;
    }
    type->lost++;
    inputs[ARMY_SUPPLY_LOST] += type->supply * recency(unit->changed_at, now, 4);
    inputs[ARMY_SUPPLY_LOST_RECENTLY] += type->supply * recency(unit->changed_at, now, 0.5);
}

static void weigh_worker(struct army_evidence *evidence, const struct unit *unit, int32_t now)
{
    evidence->inputs[ARMY_WORKERS_FOUND_RECENTLY] += recency(unit->first_seen, now, 2);
    if (unit_exists(unit)) {
        evidence->workers++;
        return;
    }
    evidence->workers_lost++;
    evidence->inputs[ARMY_WORKERS_LOST_RECENTLY] += recency(unit->changed_at, now, 2);
}

static void weigh_building(double *inputs, const struct item *type, const struct unit *unit,
                           int32_t now)
{
    inputs[ARMY_BUILDINGS_FOUND_RECENTLY] += recency(unit->first_seen, now, 1.5);
    if (unit_exists(unit)) {
        inputs[ARMY_DEFENCES] += item_is(type, TRAIT_CAN_ATTACK) || type->unit.space_provided;
        return;
    }
    inputs[ARMY_BUILDINGS_LOST]++;
    inputs[ARMY_DEPOTS_LOST] += item_is(type, TRAIT_RESOURCE_DEPOT);
}

static void weigh_units(struct army_evidence *evidence, const struct army_sources *sources,
                        int32_t now)
{
    const struct memory *memory = sources->memory;
    evidence->inputs[ARMY_SINCE_NEW_UNIT] = fmin(minutes_since(0, now), army_longest_wait);
    for (int32_t slot = 0; slot < memory->units.count; slot++) {
        const struct unit *unit = &memory->units.at[slot];
        const struct item *type = &memory->facts->items[unit->type];
        if (!facts_is_race(memory->facts, type->race))
            continue;
        if (item_is(type, TRAIT_BUILDING))
            weigh_building(evidence->inputs, type, unit, now);
        else if (unit->flags & (BWKB_UNFINISHED | BWKB_HALLUCINATION))
            continue;
        else if (item_is(type, TRAIT_WORKER))
            weigh_worker(evidence, unit, now);
        else if (type->unit.supply)
            weigh_army_unit(evidence, sources, unit, now);
    }
}

/* Adds up how long each of a building has stood, to at most `longest` minutes for one. */
static double minutes_stood(struct inference *inference, int32_t item, int32_t count, int32_t now,
                            double longest)
{
    enum { MOST_COUNTED = 12 };
    const struct tree_node *node = &inference->tree->nodes[item];
    double minutes = 0;
    for (int32_t n = node->start_count + 1; n <= min32(count, MOST_COUNTED); n++) {
        int32_t started = infer_nth(inference, item, n).started;
        if (started != BWKB_NEVER)
            minutes += fmin(minutes_since(started + node->frames, now), longest);
    }
    return minutes;
}

static void weigh_producers(struct army_evidence *evidence, struct inference *inference,
                            int32_t building, struct census census, int32_t now)
{
    bool makes_army = false;
    for (int32_t i = 0; i < evidence->type_count; i++) {
        if (inference->tree->nodes[evidence->types[i].item].source != building)
            continue;
        evidence->types[i].inputs[ARMY_TYPE_PRODUCERS] = log1p(census.now);
        makes_army = true;
    }
    if (!makes_army)
        return;
    evidence->inputs[ARMY_PRODUCERS] += census.now;
    evidence->inputs[ARMY_PRODUCER_MINUTES] +=
        minutes_stood(inference, building, census.had, now, army_longest_wait);
}

/* Gives the supply that what we know of provides. */
static double weigh_tech(struct army_evidence *evidence, struct inference *inference, int32_t now)
{
    const struct tech_tree *tree = inference->tree;
    double *inputs = evidence->inputs;
    double provided = 0;
    for (int32_t item = 0; item < tree->facts->tree_count; item++) {
        const struct item *type = &tree->facts->items[item];
        const struct tree_node *node = &tree->nodes[item];
        if (node->race == NONE || infer_status(inference, item) == BWKB_NOT_KNOWN)
            continue;
        bool is_building = item_is(type, TRAIT_BUILDING);
        inputs[ARMY_RESEARCH] += type->kind != BWKB_UNIT;
        inputs[ARMY_BUILDING_TYPES] += is_building;
        if (node->stands_in || (!is_building && !type->unit.supply_provided))
            continue;
        struct census census = infer_census(inference, item);
        provided += census.now * type->unit.supply_provided / 2.0;
        weigh_producers(evidence, inference, item, census, now);
        if (item_is(type, TRAIT_RESOURCE_DEPOT)) {
            inputs[ARMY_DEPOTS] += census.now;
            inputs[ARMY_EXPANSION_MINUTES] +=
                minutes_stood(inference, item, census.had, now, INFINITY);
        }
    }
    return provided;
}

static void weigh_type(struct army_type_evidence *type, const struct army_evidence *evidence,
                       struct inference *inference, int32_t now, int32_t frame)
{
    const struct tree_node *node = &inference->tree->nodes[type->item];
    /* One of two that merged may still be remembered. */
    if (node->merges_into != NONE && type->remembered)
        type->remembered = min32(type->remembered, infer_census(inference, type->item).now_done);
    int32_t at_most = infer_at_most(inference, type->item, frame);
    type->at_most = max32(at_most, type->remembered);
    type->can_be_hidden = type->at_most > type->remembered &&
                          (evidence->enemy_race == NONE || evidence->enemy_race == type->race);
    if (!type->can_be_hidden)
        return;
    double *inputs = type->inputs;
    int32_t tech_ready = 0;
    for (int32_t i = 0; i < node->requirement_count; i++) {
        const struct conclusion *required = &inference->items[node->requirements[i].item];
        if (required->known_at == BWKB_NEVER)
            inputs[ARMY_TYPE_TECH_MISSING]++;
        else if (required->had.started_by != BWKB_NEVER)
            tech_ready = max32(tech_ready, required->had.started_by);
    }
    inputs[ARMY_TYPE_KNOWN] = infer_status(inference, type->item) != BWKB_NOT_KNOWN;
    inputs[ARMY_TYPE_TECH_KNOWN] = inputs[ARMY_TYPE_TECH_MISSING] == 0;
    inputs[ARMY_TYPE_TECH_NEW] = inputs[ARMY_TYPE_TECH_KNOWN] * recency(tech_ready, now, 3);
    inputs[ARMY_TYPE_REMEMBERED] = log1p(type->remembered * type->supply);
    inputs[ARMY_TYPE_FOUND_RECENTLY] = log1p(inputs[ARMY_TYPE_FOUND_RECENTLY]);
    inputs[ARMY_TYPE_LOST] = log1p(type->lost * type->supply);
}

static double minutes_unscouted(const struct bases *bases, uint32_t role, int32_t now)
{
    int32_t base = bases_with_role(bases, role);
    int32_t scouted = base == NONE ? 0 : max32(bases->at[base].depot_scouted, 0);
    return fmin(minutes_since(scouted, now), army_longest_wait);
}

static void add_past_game(struct army_evidence *evidence, const struct army_sources *sources,
                          const struct past_game *game, int32_t frame)
{
    const struct tech_tree *tree = sources->inference->tree;
    const struct past_timing *timings = &sources->history->timings.at[game->timings.first];
    for (const struct past_timing *made = timings; made < timings + game->timings.count; made++) {
        if (made->by > frame - tree->nodes[made->item].frames || !is_army_type(tree, made->item))
            continue;
        int32_t index = army_find_type(evidence, sources, made->item);
        if (index != NONE && made->nth >= 1 && made->nth <= HISTORY_MAX_NTH)
            evidence->types[index].games_with[made->nth - 1]++;
    }
    evidence->past_games++;
}

/* Takes the opponent's latest games in this matchup that were watched for long enough. */
static void weigh_past_games(struct army_evidence *evidence, const struct army_sources *sources,
                             int32_t frame)
{
    enum { FEWEST_GAMES = 3, LATEST_GAMES = 8 };
    const struct history *history = sources->history;
    for (int32_t i = history->games.count - 1; i >= 0 && evidence->past_games < LATEST_GAMES; i--) {
        const struct past_game *game = &history->games.at[i];
        if (game->same_opponent && game->played_race == evidence->enemy_race &&
            game->self_race == evidence->self_race && game->watched >= frame && game->timings.count)
            add_past_game(evidence, sources, game, frame);
    }
    if (evidence->past_games < FEWEST_GAMES)
        evidence->past_games = 0;
    for (int32_t i = 0; evidence->past_games && i < evidence->type_count; i++) {
        struct army_type_evidence *type = &evidence->types[i];
        for (int32_t n = 0; n < HISTORY_MAX_NTH; n++)
            type->usual += 4 * type->games_with[n] >= 3 * evidence->past_games;
    }
}

static void bound_workers(struct army_evidence *evidence, struct inference *inference,
                          int32_t frame)
{
    const struct tech_tree *tree = inference->tree;
    evidence->workers_at_most = evidence->workers;
    for (int32_t race = 0; race < FACTS_RACES; race++) {
        if (!facts_is_race(tree->facts, race) ||
            (inference->race != NONE && inference->race != race))
            continue;
        int32_t worker = tree->facts->races[race].worker;
        evidence->starting_workers = tree->nodes[worker].start_count;
        evidence->workers_at_most =
            max32(evidence->workers_at_most, infer_at_most(inference, worker, frame));
    }
}

/* The priors were fitted from the first half minute on, with a known race and so a known depot. */
static void assume_an_opening(struct army_evidence *evidence)
{
    static const enum army_input times[] = {ARMY_MINUTES, ARMY_EARLY_MINUTES, ARMY_SINCE_NEW_UNIT,
                                            ARMY_SINCE_MAIN_SCOUTED, ARMY_SINCE_NATURAL_SCOUTED};
    for (int32_t i = 0; evidence->minutes < 0.5 && i < COUNT_OF(times); i++)
        evidence->inputs[times[i]] = 0.5;
    if (evidence->enemy_race == NONE)
        evidence->inputs[ARMY_DEPOTS] = evidence->inputs[ARMY_BUILDING_TYPES] = 1;
}

void army_gather_evidence(struct army_evidence *out, const struct army_sources *sources,
                          int32_t now, int32_t frame)
{
    /* Armies grow slowly until the first of these minutes, and fast from the second. The priors
     * come from games that were followed until the third. */
    enum { EARLY_UNTIL = 5, LATE_FROM = 8, LAST_MINUTE = 20, USUAL_WORKERS_A_MINUTE = 4 };
    struct inference *inference = sources->inference;
    inference_settle(inference);
    *out = (struct army_evidence){.self_race = sources->self_race,
                                  .enemy_race = inference->race,
                                  .minutes = fmin(minutes_since(0, now), LAST_MINUTE),
                                  .minutes_ahead =
                                      minutes_since(now, min32(frame, now + BWKB_MAX_ARMY_AHEAD))};
    list_army_types(out, sources);
    weigh_units(out, sources, now);
    double provided = weigh_tech(out, inference, now);
    double *inputs = out->inputs;
    for (struct army_type_evidence *type = out->types; type < out->types + out->type_count;
         type++) {
        weigh_type(type, out, inference, now, frame);
        inputs[ARMY_SUPPLY_REMEMBERED] += type->remembered * type->supply;
    }
    weigh_past_games(out, sources, frame);
    bound_workers(out, inference, frame);
    double workers = fmax(out->workers, USUAL_WORKERS_A_MINUTE * fmin(out->minutes + 1, 12));
    inputs[ARMY_SUPPLY_ROOM] = provided - workers - inputs[ARMY_SUPPLY_REMEMBERED];
    inputs[ARMY_MINUTES] = out->minutes;
    inputs[ARMY_EARLY_MINUTES] = fmin(out->minutes, EARLY_UNTIL);
    inputs[ARMY_LATE_MINUTES] = out->minutes - LATE_FROM;
    inputs[ARMY_MINUTES_AHEAD] = out->minutes_ahead;
    inputs[ARMY_HALFWAY_MINUTES] = fmin(out->minutes + out->minutes_ahead / 2, LATE_FROM);
    inputs[ARMY_WORKERS_REMEMBERED] = out->workers;
    inputs[ARMY_WORKERS_LOST] = out->workers_lost;
    inputs[ARMY_SINCE_MAIN_SCOUTED] = minutes_unscouted(sources->bases, BWKB_BASE_ENEMY_MAIN, now);
    inputs[ARMY_SINCE_NATURAL_SCOUTED] =
        minutes_unscouted(sources->bases, BWKB_BASE_ENEMY_NATURAL, now);
    assume_an_opening(out);
    for (int32_t i = 0; i < ARMY_INPUTS; i++)
        inputs[i] = sqrt(fmax(inputs[i], 0));
}

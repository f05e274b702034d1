#include "map/survey.h"

#include <stdlib.h>

#include "map/roles.h"
#include "memory/aging.h"

enum {
    /* A displaced depot still mines a base from this far, and its resources lie within it. */
    MINING_RADIUS = 12 * TILE_PIXELS,
    MAX_OBSTACLES = 2 * MAX_DEPOSITS,
    /* Amounts change with every worker's trip; the journal keeps one in this many frames. */
    DEPOSIT_NOTE_FRAMES = 10 * BWKB_FRAMES_PER_SECOND,
    /* Only their first depot can be finished, or in the air, by these frames. */
    ONLY_DEPOT_FRAMES = 150 * BWKB_FRAMES_PER_SECOND,
    ONLY_FLYING_DEPOT_FRAMES = 210 * BWKB_FRAMES_PER_SECOND
};

void survey_forget_base(struct survey *survey, int32_t base)
{
    survey->holdings[base] = (struct holding){.taken_by = NONE,
                                              .lost_at = NONE,
                                              .in_sight = NONE,
                                              .finished_depot_by = BWKB_NEVER,
                                              .mined_by = BWKB_NEVER,
                                              .built_on_by = BWKB_NEVER};
}

void survey_init(struct survey *survey, struct memory *memory, struct bases *bases,
                 const bwkb_start *start)
{
    *survey = (struct survey){
        .memory = memory, .bases = bases, .depot_flew_by = BWKB_NEVER, .next_expiry = BWKB_NEVER};
    survey->vision.width = map_side(start->width);
    survey->vision.height = map_side(start->height);
    survey->vision.terrain = &survey->ground.terrain;
    for (int32_t base = 0; base < BWKB_MAX_BASES; base++)
        survey_forget_base(survey, base);
}

int32_t survey_reserve(struct survey *survey, const bwkb_start *start, const bwkb_event *event,
                       struct error *error)
{
    enum { USUAL_DEPOSITS = 256 };
    struct ground *ground = &survey->ground;
    if (event->what == BWKB_EVENT_TERRAIN)
        return terrain_reserve(&ground->terrain, start, event, error);
    if (event->what != BWKB_EVENT_SEE && event->what != BWKB_EVENT_CAPTURE)
        return BWKB_OK;
    if (!ARRAY_RESERVE(survey->deposit_of_slot, survey->memory->units.capacity) ||
        !ARRAY_RESERVE(survey->deposits, max32(survey->deposits.count + 1, USUAL_DEPOSITS)) ||
        !ARRAY_RESERVE(ground->obstacles, max32(ground->obstacles.count + 1, USUAL_DEPOSITS)))
        return FAIL_MEMORY(error);
    return BWKB_OK;
}

void survey_free(struct survey *survey)
{
    free(survey->deposits.at);
    free(survey->deposit_of_slot.at);
    vision_free(&survey->vision);
    ground_free(&survey->ground);
}

static int32_t base_mined_from(const struct bases *bases, int32_t x, int32_t y)
{
    int32_t nearest = NONE;
    int32_t least = x == BWKB_UNSET ? 0 : MINING_RADIUS + 1;
    for (int32_t i = 0; i < bases->count; i++) {
        int32_t distance = distance_of(x - bases->at[i].x, y - bases->at[i].y);
        if (bases->at[i].given && distance < least) {
            nearest = i;
            least = distance;
        }
    }
    return nearest;
}

void survey_assign_deposits(struct survey *survey)
{
    for (int32_t i = 0; i < survey->deposits.count; i++) {
        struct deposit *deposit = &survey->deposits.at[i];
        deposit->base = base_mined_from(survey->bases, deposit->x, deposit->y);
    }
}

/* Gives the base that the depot mines, or NONE. */
static int32_t note_depot(struct survey *survey, const struct unit *unit)
{
    int32_t base = base_mined_from(survey->bases, unit->x, unit->y);
    bool is_lifted = unit->flags & BWKB_LIFTED;
    bool is_finished = !(unit->flags & BWKB_UNFINISHED);
    bool is_at_start = base != NONE && (survey->bases->at[base].given_roles & MAIN_ROLES);
    bool has_landed = is_finished && !is_at_start && unit->x != BWKB_UNSET &&
                      item_is(&survey->memory->facts->items[unit->type], TRAIT_FLYING_BUILDING);
    if (is_lifted ? unit->last_seen <= ONLY_FLYING_DEPOT_FRAMES
                  : has_landed && unit->last_seen <= ONLY_DEPOT_FRAMES)
        survey->depot_flew_by = min32(survey->depot_flew_by, unit->last_seen);
    if (base == NONE || is_lifted)
        return NONE;
    const struct base *place = &survey->bases->at[base];
    struct holding *holding = &survey->holdings[base];
    if (holding->taken_by == NONE)
        holding->taken_by = unit->last_seen;
    bool expands_early = item_is(&survey->memory->facts->items[unit->type], TRAIT_PRODUCES_LARVA);
    holding->is_first_expansion |=
        unit->last_seen <= (expands_early ? ONLY_DEPOT_FRAMES : EARLY_BUILDING_FRAMES);
    if (is_finished || survey->memory->aging->types[unit->type].morphs_in_place)
        holding->finished_depot_by = min32(holding->finished_depot_by, unit->last_seen);
    else if (distance_of(unit->x - place->x, unit->y - place->y) <= 2 * TILE_PIXELS)
        holding->built_on_by = min32(holding->built_on_by, unit->last_seen);
    return base;
}

static void note_early_building(struct survey *survey, const struct unit *unit)
{
    const struct item *type = &survey->memory->facts->items[unit->type];
    int32_t base = bases_holding(survey->bases, unit->x, unit->y);
    if (base == NONE)
        return;
    survey->holdings[base].early_buildings++;
    survey->holdings[base].has_home_building |=
        item_is(type, TRAIT_REFINERY) || item_is(type, TRAIT_REQUIRES_CREEP);
}

void survey_update_bases(struct survey *survey)
{
    const struct memory *memory = survey->memory;
    int32_t depots[BWKB_MAX_BASES] = {0};
    for (int32_t base = 0; base < survey->bases->count; base++)
        survey->holdings[base].early_buildings = 0;
    for (int32_t slot = 0; slot < memory->units.count; slot++) {
        const struct unit *unit = &memory->units.at[slot];
        const struct item *type = &memory->facts->items[unit->type];
        if (!item_is(type, TRAIT_BUILDING) || item_is(type, TRAIT_NEUTRAL))
            continue;
        if (item_is(type, TRAIT_RESOURCE_DEPOT)) {
            int32_t base = unit->presence <= PRESENCE_HIDDEN ? note_depot(survey, unit) : NONE;
            if (base != NONE)
                depots[base]++;
        } else if (unit->type_since <= EARLY_BUILDING_FRAMES && unit->x != BWKB_UNSET &&
                   !(unit->flags & BWKB_LIFTED)) {
            note_early_building(survey, unit);
        }
    }
    for (int32_t i = 0; i < survey->deposits.count; i++) {
        const struct deposit *deposit = &survey->deposits.at[i];
        if (deposit->base != NONE)
            survey->holdings[deposit->base].mined_by =
                min32(survey->holdings[deposit->base].mined_by, deposit->mined_by);
    }
    for (int32_t base = 0; base < survey->bases->count; base++) {
        struct holding *holding = &survey->holdings[base];
        if (holding->enemy_depots && !depots[base])
            holding->lost_at = survey->frame;
        holding->enemy_depots = depots[base];
        holding->ever_ours |=
            (survey->bases->at[base].roles & (BWKB_BASE_OURS | BWKB_BASE_OUR_MAIN)) != 0;
    }
    deduce_roles(survey);
    survey->changes++;
}

/* What was worked out from the terrain does not hold until layout_update(). */
static void change_layout(struct survey *survey)
{
    survey->layout_changed = true;
    survey->bases->ground = NULL;
}

static bool add_obstacle(struct survey *survey, int32_t id, int32_t item, int32_t x, int32_t y)
{
    struct ground *ground = &survey->ground;
    struct obstacle *obstacle = ground_obstacle(ground, id);
    if (obstacle ? !obstacle->gone : ground->obstacles.count == MAX_OBSTACLES)
        return false;
    obstacle = obstacle ? obstacle : &ground->obstacles.at[ground->obstacles.count++];
    *obstacle =
        (struct obstacle){id, box_of(&survey->memory->facts->items[item].unit, x, y), false};
    change_layout(survey);
    return true;
}

static bool remove_obstacle(struct survey *survey, int32_t id)
{
    struct obstacle *obstacle = ground_obstacle(&survey->ground, id);
    if (!obstacle || obstacle->gone)
        return false;
    struct box box = obstacle->box;
    struct box other = survey->opened.right > 0 ? survey->opened : box;
    survey->opened = (struct box){min32(box.left, other.left), min32(box.top, other.top),
                                  max32(box.right, other.right), max32(box.bottom, other.bottom)};
    obstacle->gone = true;
    return true;
}

bool survey_is_about_obstacle(struct survey *survey, const bwkb_event *event, int32_t item)
{
    if (event->what == BWKB_EVENT_DESTROY || event->what == BWKB_EVENT_VACATE) {
        const struct obstacle *obstacle = survey->ground.obstacles.count > survey->deposits.count
                                              ? ground_obstacle(&survey->ground, event->id)
                                              : NULL;
        return obstacle && !obstacle->gone && memory_find(survey->memory, event->id) == NONE;
    }
    if (event->what != BWKB_EVENT_SEE)
        return false;
    const struct item *type = &survey->memory->facts->items[item];
    if (item_is(type, TRAIT_RESOURCE_CONTAINER) && !item_is(type, TRAIT_REFINERY))
        return false;
    /* No player of a melee game can own a temple. */
    return (event->flags & BWKB_NEUTRAL) ||
           (item_is(type, TRAIT_CAMPAIGN) && item_is(type, TRAIT_BUILDING) &&
            (event->frame == 0 || ground_obstacle(&survey->ground, event->id)));
}

static bool take_base_event(struct survey *survey, const bwkb_event *event)
{
    struct bases *bases = survey->bases;
    if (event->what == BWKB_EVENT_BASE && bases_changed_by(bases, event)) {
        if (bases_replaced_by(bases, event))
            survey_forget_base(survey, event->id);
        change_layout(survey);
    }
    bool changed = bases_apply(bases, event);
    if (!survey->layout_changed)
        survey_update_bases(survey);
    return changed;
}

bool survey_take(struct survey *survey, bwkb_event *event, int32_t item)
{
    survey->frame = event->frame;
    switch (event->what) {
    case BWKB_EVENT_TERRAIN:
        change_layout(survey);
        return terrain_take_row(&survey->ground.terrain, event);
    case BWKB_EVENT_BASE:
    case BWKB_EVENT_SCOUT:
        return take_base_event(survey, event);
    case BWKB_EVENT_SEE:
        return event->x != BWKB_UNSET &&
               !item_is(&survey->memory->facts->items[item], TRAIT_CRITTER) &&
               !item_is(&survey->memory->facts->items[item], TRAIT_FLYER) &&
               !item_is(&survey->memory->facts->items[item], TRAIT_SPELL) &&
               add_obstacle(survey, event->id, item, event->x, event->y);
    default:
        return remove_obstacle(survey, event->id);
    }
}

/* Mineral fields can be stacked, so only geysers are matched by place. */
static int32_t find_or_add_deposit(struct survey *survey, const struct unit *unit, bool is_gas)
{
    for (int32_t i = 0; is_gas && i < survey->deposits.count; i++) {
        const struct deposit *deposit = &survey->deposits.at[i];
        if (deposit->is_gas &&
            distance_of(deposit->x - unit->x, deposit->y - unit->y) < TILE_PIXELS)
            return i;
    }
    if (survey->deposits.count == MAX_DEPOSITS)
        return NONE;
    survey->deposits.at[survey->deposits.count] =
        (struct deposit){.x = unit->x,
                         .y = unit->y,
                         .base = base_mined_from(survey->bases, unit->x, unit->y),
                         .slot = NONE,
                         .is_gas = is_gas,
                         .most = BWKB_UNSET,
                         .last = BWKB_UNSET,
                         .noted = BWKB_UNSET,
                         .mined_by = BWKB_NEVER};
    add_obstacle(survey, -1 - survey->deposits.count, unit->type, unit->x, unit->y);
    /* An empty geyser is the post of a gate, as on Troy. Units pass until its refinery dies. */
    if (is_gas && unit->resources == 0)
        remove_obstacle(survey, -1 - survey->deposits.count);
    return survey->deposits.count++;
}

static bool note_amount(struct survey *survey, struct deposit *deposit, int32_t amount,
                        int32_t frame)
{
    deposit->last = amount;
    bool ours = deposit->base != NONE && survey->holdings[deposit->base].ever_ours;
    /* More than was noted, as of a field wrongly taken for gone, would overstate what was mined. */
    bool due = amount > deposit->noted || amount == 0 ||
               (!ours && frame >= deposit->noted_at + DEPOSIT_NOTE_FRAMES);
    if (amount == deposit->noted || !due)
        return false;
    deposit->most = max32(deposit->most, amount);
    deposit->noted = amount;
    deposit->noted_at = frame;
    survey->changes++;
    if (amount < deposit->most && deposit->mined_by == BWKB_NEVER) {
        deposit->mined_by = frame;
        if (frame <= EARLY_BUILDING_FRAMES)
            survey_update_bases(survey);
    }
    return true;
}

static bool observe_deposit(struct survey *survey, const bwkb_event *event, int32_t slot,
                            bool routine)
{
    const struct unit *unit = &survey->memory->units.at[slot];
    bool is_gas = !item_is(&survey->memory->facts->items[unit->type], TRAIT_MINERAL_FIELD);
    int32_t *index = &survey->deposit_of_slot.at[slot];
    if (!*index && !routine && unit->x != BWKB_UNSET)
        *index = find_or_add_deposit(survey, unit, is_gas) + 1;
    if (!*index)
        return false;
    struct deposit *deposit = &survey->deposits.at[*index - 1];
    if (event->what == BWKB_EVENT_SEE && deposit->slot != slot) {
        if (deposit->slot != NONE)
            memory_vanish(survey->memory, deposit->slot, event->frame);
        deposit->slot = slot;
    }
    deposit->type = unit->type;
    bool was_gone = deposit->gone;
    deposit->gone = !is_gas && !unit_exists(unit);
    if (deposit->gone && !was_gone)
        remove_obstacle(survey, -*index);
    else if (was_gone && !deposit->gone)
        add_obstacle(survey, -*index, unit->type, deposit->x, deposit->y);
    if (deposit->gone)
        return note_amount(survey, deposit, 0, event->frame);
    return event->what == BWKB_EVENT_SEE && event->amount != BWKB_UNSET &&
           note_amount(survey, deposit, event->amount, event->frame);
}

bool survey_observe(struct survey *survey, const bwkb_event *event, int32_t slot, bool routine)
{
    const struct memory *memory = survey->memory;
    const struct unit *unit = &memory->units.at[slot];
    const struct item *type = &memory->facts->items[unit->type];
    survey->frame = event->frame;
    bool keep =
        item_is(type, TRAIT_RESOURCE_CONTAINER) && observe_deposit(survey, event, slot, routine);
    if (routine || event->what == BWKB_EVENT_HIDE)
        return keep;
    survey->next_expiry = min32(survey->next_expiry, unit_expires_at(memory, unit));
    survey->owner_died |= event->what == BWKB_EVENT_DESTROY && unit_has_dependants(memory, unit);
    /* A worker may be a cancelled depot. */
    bool may_be_depot = item_is(type, TRAIT_RESOURCE_DEPOT) ||
                        (item_is(type, TRAIT_WORKER) && unit->type_since == event->frame &&
                         unit->first_seen < event->frame);
    bool is_early_building = event->frame <= EARLY_BUILDING_FRAMES &&
                             item_is(type, TRAIT_BUILDING) && !item_is(type, TRAIT_NEUTRAL);
    if ((may_be_depot || is_early_building) && survey->bases->count)
        survey_update_bases(survey);
    return keep;
}

void survey_expire(struct survey *survey, int32_t now, int32_t frame)
{
    if (survey->owner_died)
        aging_drop_dependants(survey->memory, now);
    survey->owner_died = false;
    if (frame < survey->next_expiry)
        return;
    survey->next_expiry = BWKB_NEVER;
    for (EACH_LIVING(survey->memory, slot)) {
        const struct unit *unit = &survey->memory->units.at[slot];
        int32_t expiry = unit_exists(unit) ? unit_expires_at(survey->memory, unit) : BWKB_NEVER;
        if (expiry <= frame)
            memory_vanish(survey->memory, slot, expiry);
        else
            survey->next_expiry = min32(survey->next_expiry, expiry);
    }
}

int32_t survey_owner(const struct survey *survey, int32_t base)
{
    const struct base *place = &survey->bases->at[base];
    const struct holding *holding = &survey->holdings[base];
    if (holding->enemy_depots)
        return BWKB_ENEMY;
    if (place->roles & (BWKB_BASE_OURS | BWKB_BASE_OUR_MAIN))
        return BWKB_SELF;
    if (place->depot_scouted != NONE || holding->lost_at != NONE)
        return BWKB_NOBODY;
    return place->roles & BWKB_BASE_ENEMY_MAIN ? BWKB_ENEMY : BWKB_UNSET;
}

int32_t survey_last_scouted(const struct survey *survey, int32_t base)
{
    const struct holding *holding = &survey->holdings[base];
    return max32(max32(holding->in_sight, survey->bases->at[base].depot_scouted),
                 max32(holding->taken_by, holding->lost_at));
}

struct base_resources survey_resources(const struct survey *survey, int32_t base)
{
    struct base_resources found = {{BWKB_UNSET, BWKB_UNSET}, 0, 0, false};
    for (int32_t i = 0; i < survey->deposits.count; i++) {
        const struct deposit *deposit = &survey->deposits.at[i];
        if (deposit->base != base)
            continue;
        int32_t *left = deposit->is_gas ? &found.left.gas : &found.left.minerals;
        if (deposit->last != BWKB_UNSET)
            *left = min32(max32(*left, 0) + deposit->last, INT32_MAX / 2);
        found.geysers += deposit->is_gas;
        found.mineral_fields += !deposit->is_gas && !deposit->gone;
        found.mined_out |= deposit->gone;
    }
    found.mined_out &= !found.mineral_fields;
    return found;
}

struct box survey_mineral_line(const struct survey *survey, int32_t base)
{
    const struct base *depot = &survey->bases->at[base];
    int32_t x = 0;
    int32_t y = 0;
    int32_t count = 0;
    for (int32_t i = 0; i < survey->deposits.count; i++) {
        const struct deposit *deposit = &survey->deposits.at[i];
        if (deposit->base == base && !deposit->is_gas) {
            x += deposit->x - depot->x;
            y += deposit->y - depot->y;
            count++;
        }
    }
    x = depot->x + x / max32(2 * count, 1);
    y = depot->y + y / max32(2 * count, 1);
    return (struct box){x, y, x, y};
}

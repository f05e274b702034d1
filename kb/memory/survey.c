#include "memory/survey.h"

#include <stdlib.h>

#include "facts/distance.h"
#include "memory/aging.h"

enum {
    /* A displaced depot still mines a base from this far, and its resources lie within it. */
    MINING_RADIUS = 12 * TILE_PIXELS,
    MAX_DEPOSITS = 2048,
    /* Amounts change with every worker's trip; the journal keeps one in this many frames. */
    DEPOSIT_NOTE_FRAMES = 10 * BWKB_FRAMES_PER_SECOND,
    /* Nobody expands to another start location this early. */
    FIRST_DEPOT_FRAMES = 4 * 60 * BWKB_FRAMES_PER_SECOND
};

void survey_init(struct survey *survey, struct memory *memory, struct bases *bases)
{
    *survey = (struct survey){.memory = memory, .bases = bases, .next_expiry = BWKB_NEVER};
    for (int32_t base = 0; base < BWKB_MAX_BASES; base++)
        survey->holdings[base] = (struct holding){0, NONE, NONE, NONE, false};
}

int32_t survey_reserve(struct survey *survey, struct error *error)
{
    enum { USUAL_DEPOSITS = 256 };
    if (!ARRAY_RESERVE(survey->deposit_of_slot, survey->memory->units.capacity) ||
        !ARRAY_RESERVE(survey->deposits, max32(survey->deposits.count + 1, USUAL_DEPOSITS)))
        return FAIL_MEMORY(error);
    return BWKB_OK;
}

void survey_free(struct survey *survey)
{
    free(survey->deposits.at);
    free(survey->deposit_of_slot.at);
    vision_free(&survey->vision);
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

static void count_enemy_depots(struct survey *survey, int32_t frame)
{
    const struct memory *memory = survey->memory;
    int32_t depots[BWKB_MAX_BASES] = {0};
    for (int32_t slot = 0; slot < memory->units.count; slot++) {
        const struct unit *unit = &memory->units.at[slot];
        if (!item_is(&memory->facts->items[unit->type], TRAIT_RESOURCE_DEPOT) ||
            unit->presence > PRESENCE_HIDDEN || (unit->flags & BWKB_LIFTED))
            continue;
        int32_t base = base_mined_from(survey->bases, unit->x, unit->y);
        if (base == NONE)
            continue;
        depots[base]++;
        if (survey->holdings[base].taken_by == NONE)
            survey->holdings[base].taken_by = unit->last_seen;
    }
    for (int32_t base = 0; base < survey->bases->count; base++) {
        struct holding *holding = &survey->holdings[base];
        if (holding->enemy_depots && !depots[base])
            holding->lost_at = frame;
        holding->enemy_depots = depots[base];
        holding->ever_ours |=
            (survey->bases->at[base].roles & (BWKB_BASE_OURS | BWKB_BASE_OUR_MAIN)) != 0;
    }
}

/* The start location with an early enemy depot, or the only one that was not found empty. */
static int32_t deduce_enemy_main(const struct survey *survey)
{
    int32_t open = NONE;
    int32_t open_count = 0;
    bool ours_known = false;
    for (int32_t i = 0; i < survey->bases->count; i++) {
        const struct base *base = &survey->bases->at[i];
        const struct holding *holding = &survey->holdings[i];
        ours_known |= (base->roles & BWKB_BASE_OUR_MAIN) != 0;
        if (!(base->roles & BWKB_BASE_START) || (base->roles & BWKB_BASE_OUR_MAIN))
            continue;
        if (holding->taken_by != NONE && holding->taken_by <= FIRST_DEPOT_FRAMES)
            return i;
        bool found_empty = base->first_scouted != NONE &&
                           (holding->taken_by == NONE || holding->taken_by > base->first_scouted);
        if (!found_empty) {
            open = i;
            open_count++;
        }
    }
    return open_count == 1 && ours_known ? open : NONE;
}

static int32_t nearest_expansion(const struct bases *bases, const struct base *home)
{
    const uint32_t other_roles = BWKB_BASE_START | BWKB_BASE_ISLAND | BWKB_BASE_OUR_MAIN |
                                 BWKB_BASE_OUR_NATURAL | BWKB_BASE_ENEMY_MAIN |
                                 BWKB_BASE_ENEMY_NATURAL;
    int32_t nearest = NONE;
    int32_t least = 64 * TILE_PIXELS; /* No map has a natural farther off. */
    for (int32_t i = 0; i < bases->count; i++) {
        int32_t distance = distance_of(home->x - bases->at[i].x, home->y - bases->at[i].y);
        if (bases->at[i].given && !(bases->at[i].roles & other_roles) && distance < least) {
            nearest = i;
            least = distance;
        }
    }
    return nearest;
}

static void deduce_natural(struct bases *bases, uint32_t main_role, uint32_t natural_role)
{
    int32_t home = bases_with_role(bases, main_role);
    if (home == NONE || bases_with_role(bases, natural_role) != NONE)
        return;
    int32_t natural = nearest_expansion(bases, &bases->at[home]);
    if (natural != NONE)
        bases->at[natural].roles |= natural_role;
}

static void deduce_roles(struct survey *survey)
{
    struct bases *bases = survey->bases;
    uint32_t before[BWKB_MAX_BASES];
    int32_t count = bases->count;
    for (int32_t i = 0; i < count; i++) {
        before[i] = bases->at[i].roles;
        bases->at[i].roles = bases->at[i].given_roles;
    }
    if (bases_with_role(bases, BWKB_BASE_ENEMY_MAIN) == NONE) {
        int32_t home = deduce_enemy_main(survey);
        if (home != NONE)
            bases->at[home].roles |= BWKB_BASE_ENEMY_MAIN;
    }
    deduce_natural(bases, BWKB_BASE_OUR_MAIN, BWKB_BASE_OUR_NATURAL);
    deduce_natural(bases, BWKB_BASE_ENEMY_MAIN, BWKB_BASE_ENEMY_NATURAL);
    for (int32_t i = 0; i < count; i++)
        bases->changes += before[i] != bases->at[i].roles;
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
                         .noted = BWKB_UNSET};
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
    deposit->gone = !is_gas && !unit_exists(unit);
    if (deposit->gone)
        return note_amount(survey, deposit, 0, event->frame);
    return event->what == BWKB_EVENT_SEE && event->amount != BWKB_UNSET &&
           note_amount(survey, deposit, event->amount, event->frame);
}

bool survey_observe(struct survey *survey, const bwkb_event *event, int32_t slot, bool routine)
{
    const struct memory *memory = survey->memory;
    bool about_bases = event->what == BWKB_EVENT_BASE || event->what == BWKB_EVENT_SCOUT;
    if (slot != NONE) {
        const struct unit *unit = &memory->units.at[slot];
        const struct item *type = &memory->facts->items[unit->type];
        if (item_is(type, TRAIT_RESOURCE_CONTAINER))
            return observe_deposit(survey, event, slot, routine);
        if (routine || event->what == BWKB_EVENT_HIDE)
            return false;
        survey->next_expiry = min32(survey->next_expiry, unit_expires_at(memory, unit));
        survey->owner_died |=
            event->what == BWKB_EVENT_DESTROY && unit_has_dependants(memory, unit);
        /* A worker may be a cancelled depot. */
        about_bases = item_is(type, TRAIT_RESOURCE_DEPOT) ||
                      (unit->type_since == event->frame && unit->first_seen < event->frame);
    }
    if (!about_bases || !survey->bases->count)
        return false;
    for (int32_t i = 0; event->what == BWKB_EVENT_BASE && i < survey->deposits.count; i++) {
        struct deposit *deposit = &survey->deposits.at[i];
        deposit->base = base_mined_from(survey->bases, deposit->x, deposit->y);
    }
    count_enemy_depots(survey, event->frame);
    deduce_roles(survey);
    survey->changes++;
    return false;
}

void survey_expire(struct survey *survey, int32_t now, int32_t frame)
{
    if (survey->owner_died)
        aging_drop_dependants(survey->memory, now);
    survey->owner_died = false;
    if (frame < survey->next_expiry)
        return;
    survey->next_expiry = BWKB_NEVER;
    for (int32_t slot = 0; slot < survey->memory->units.count; slot++) {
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

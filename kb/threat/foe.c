#include "threat/foe.h"

#include "memory/aging.h"

enum { FOE_MAX_DAMAGE = 30000, FOE_MIN_COOLDOWN = 5, FOE_MAX_COOLDOWN = 250 };

static const struct attack no_attack = {.weapon = NONE, .splash = {NONE, NONE, NONE}};

/* Gives whether `frame` is before `end`, and notes that the answer changes there. */
static bool holds_until(struct foe *foe, int32_t end, int32_t frame)
{
    if (frame < end)
        foe->valid_until = min32(foe->valid_until, end);
    return frame < end;
}

static bool effect_holds(struct foe *foe, const struct unit *unit, uint32_t flag, int32_t lasts,
                         int32_t frame)
{
    return (unit->flags & flag) &&
           (foe->in_sight || holds_until(foe, unit->last_seen + lasts, frame));
}

struct attack attack_with(const struct upgrades *upgrades, const struct arms *arms, int32_t haste)
{
    if (arms->weapon == NONE)
        return no_attack;
    const struct weapon_facts *weapon = &upgrades->items[arms->weapon].weapon;
    int32_t cooldown = haste > 0   ? arms->cooldown / 2
                       : haste < 0 ? arms->cooldown + arms->cooldown / 4
                                   : arms->cooldown;
    int32_t damage = weapon->damage + weapon->bonus * upgrade_level(upgrades, weapon->upgrade);
    struct attack attack = no_attack;
    attack.weapon = arms->weapon;
    attack.damage = min32(damage, FOE_MAX_DAMAGE);
    attack.hits = arms->hits;
    attack.range = min32(arms->range + boost_amount(upgrades, arms->range_boost), COMBAT_MAX_RANGE);
    attack.min_range = min32(weapon->min_range, attack.range);
    attack.cooldown = clamp32(cooldown, FOE_MIN_COOLDOWN, FOE_MAX_COOLDOWN);
    if (weapon->splash[SPLASH_RINGS - 1] == 0)
        return attack;
    for (int32_t ring = arms->spares_inner_ring, radius = 0; ring < SPLASH_RINGS; ring++)
        attack.splash[ring] = radius = clamp32(weapon->splash[ring], radius, COMBAT_MAX_RANGE);
    return attack;
}

static void arm_foe(struct foe *foe, const struct foe_sources *sources, const struct unit *unit,
                    const struct combat_type *type, int32_t frame)
{
    const struct combat *combat = sources->combat;
    int32_t haste = effect_holds(foe, unit, BWKB_STIMMED, combat->stim_lasts, frame) +
                    has_upgrade(&sources->upgrades, type->cooldown_upgrade) -
                    effect_holds(foe, unit, BWKB_ENSNARED, combat->ensnare_lasts, frame);
    bool burrowed = unit->flags & BWKB_BURROWED;
    foe->in_stance = type->fires == STANCE_ALWAYS || burrowed == (type->fires == STANCE_BURROWED);
    foe->crew = unit->crew != BWKB_UNSET && type->guessed
                    ? unit->crew
                    : type->crew + boost_amount(&sources->upgrades, type->crew_boost);
    if (foe->crew == 0)
        return;
    for (int32_t altitude = 0; altitude < ALTITUDE_COUNT && type->fires != STANCE_NEVER; altitude++)
        foe->attacks[altitude] = attack_with(&sources->upgrades, &type->arms[altitude], haste);
    if (!type->trigger)
        return;
    foe->extent = (struct box){-type->trigger, -type->trigger, type->trigger, type->trigger};
    for (int32_t altitude = 0; altitude < ALTITUDE_COUNT; altitude++)
        foe->attacks[altitude].range = foe->attacks[altitude].min_range = 0;
}

int32_t detection_range(const struct combat *combat, const struct upgrades *upgrades, int32_t item)
{
    const struct item *type = &combat->facts->items[item];
    if (!item_is(type, TRAIT_DETECTOR))
        return NONE;
    if (item_is(type, TRAIT_BUILDING) && combat->building_detection)
        return combat->building_detection;
    return min32(type->unit.sight + boost_amount(upgrades, combat->types[item].sight_boost),
                 COMBAT_MAX_RANGE);
}

/* What is unfinished or disabled in sight stays so until we are told; out of sight, time tells. */
static void time_foe(struct foe *foe, const struct foe_sources *sources, const struct unit *unit,
                     int32_t frame)
{
    bool idle = effect_holds(foe, unit, BWKB_DISABLED, sources->combat->disable_lasts, frame);
    int32_t finish = unit_finish_frame(sources->memory, unit);
    if (finish != BWKB_UNSET && (foe->in_sight || holds_until(foe, finish, frame)))
        idle = true;
    foe->works_from = max32(finish, 0);
    if (idle) {
        foe->works_from = max32(finish, frame + 1);
        foe->valid_until = frame + 1;
    }
    foe->counts = holds_until(foe, unit_fades_at(sources->memory, unit), frame) && !idle;
}

static void clear_foe(struct foe *foe)
{
    *foe = (struct foe){
        .valid_until = BWKB_NEVER, .detection = NONE, .attacks = {no_attack, no_attack}};
}

void foe_describe_as(struct foe *foe, const struct foe_sources *sources, const struct unit *unit,
                     int32_t item, int32_t frame)
{
    const struct combat_type *type = &sources->combat->types[item];
    clear_foe(foe);
    if (!unit_exists(unit) || unit->x == BWKB_UNSET ||
        (unit->flags & (BWKB_HALLUCINATION | BWKB_UNPOWERED)))
        return;
    foe->x = unit->x;
    foe->y = unit->y;
    foe->in_sight = unit->presence == PRESENCE_VISIBLE;
    foe->extent = box_of(&sources->combat->facts->items[item].unit, 0, 0);
    foe->ends_at = unit_expires_at(sources->memory, unit);
    foe->detection = unit->flags & BWKB_BLIND
                         ? NONE
                         : detection_range(sources->combat, &sources->upgrades, item);
    arm_foe(foe, sources, unit, type, frame);
    bool armed = foe->attacks[ALTITUDE_GROUND].weapon != NONE ||
                 foe->attacks[ALTITUDE_AIR].weapon != NONE || foe->detection != NONE;
    if (!armed || !holds_until(foe, foe->ends_at, frame))
        return;
    foe->kind = type->trigger ? FOE_TRAP : FOE_UNIT;
    foe->is_static = item_is(&sources->combat->facts->items[item], TRAIT_BUILDING) ||
                     type->speed == 0 || type->fires == STANCE_BURROWED;
    time_foe(foe, sources, unit, frame);
}

static void describe_spell(struct foe *foe, const struct combat *combat,
                           const struct cast_spell *spell, int32_t frame)
{
    clear_foe(foe);
    if (!holds_until(foe, spell->ends_at, frame))
        return;
    const struct spell_kind *kind = &combat->spells[spell->kind];
    const struct weapon_facts *weapon = &combat->facts->items[kind->weapon].weapon;
    struct attack attack = no_attack;
    attack.weapon = kind->weapon;
    attack.damage = min32(weapon->damage, FOE_MAX_DAMAGE);
    attack.hits = 1;
    attack.range = min32(weapon->splash[SPLASH_RINGS - 1], COMBAT_MAX_RANGE);
    attack.cooldown = kind->cooldown;
    foe->attacks[ALTITUDE_GROUND] = weapon->hits_ground ? attack : no_attack;
    foe->attacks[ALTITUDE_AIR] = weapon->hits_air ? attack : no_attack;
    foe->x = spell->x;
    foe->y = spell->y;
    foe->kind = FOE_SPELL;
    foe->in_sight = foe->in_stance = foe->counts = true;
    foe->ends_at = spell->ends_at;
    foe->crew = 1;
}

void foe_describe(struct foe *foe, const struct foe_sources *sources, int32_t index, int32_t frame)
{
    const struct unit *unit = foe_unit(sources, index);
    if (unit)
        foe_describe_as(foe, sources, unit, unit->type, frame);
    else
        describe_spell(foe, sources->combat, &sources->spells[index], frame);
}

int32_t foe_loaded_at(const struct foe_sources *sources, int32_t index, int32_t now)
{
    const struct unit *unit = foe_unit(sources, index);
    return unit ? max32(now, unit->last_seen + unit->cooldown) : now;
}

#include "threat/damage.h"

enum { LEAST_DAMAGE = FINE / 2 };

static int32_t victim_speed(const struct combat_type *type, const struct upgrades *upgrades,
                            uint32_t flags)
{
    int32_t haste = !!(flags & BWKB_STIMMED) + has_upgrade(upgrades, type->speed_upgrade) -
                    !!(flags & BWKB_ENSNARED);
    return haste > 0 ? type->fast_speed : haste < 0 ? type->speed / 2 : type->speed;
}

struct victim victim_of(const struct combat *combat, const struct upgrades *upgrades, int32_t item,
                        const bwkb_target *target)
{
    const struct facts *facts = combat->facts;
    const struct item *type = &facts->items[item];
    const struct combat_type *traits = &combat->types[item];
    bool flies = item_is(type, TRAIT_FLYER) || (target->flags & BWKB_LIFTED);
    bool building = item_is(type, TRAIT_BUILDING);
    bool cloaked =
        item_is(type, TRAIT_PERMANENT_CLOAK) || (target->flags & (BWKB_CLOAKED | BWKB_BURROWED));
    bool revealed = target->revealed || (target->flags & (BWKB_ENSNARED | BWKB_DISABLED)) ||
                    target->acid_spores || target->matrix;
    int32_t hp = target->hp == BWKB_UNSET ? max32(type->unit.hp, 1) : target->hp;
    int32_t shields = target->shields == BWKB_UNSET ? type->unit.shields : target->shields;
    return (struct victim){
        .facts = facts,
        .x = target->x,
        .y = target->y,
        .margin = target->margin,
        .extent = box_of(&type->unit, 0, 0),
        .health = {hp * FINE, shields * FINE, target->matrix * FINE},
        .altitude = flies ? ALTITUDE_AIR : ALTITUDE_GROUND,
        .size = type->unit.size,
        .armor = type->unit.armor + upgrade_level(upgrades, type->unit.armor_upgrade) +
                 boost_amount(upgrades, traits->armor_boost),
        .shield_armor = upgrade_level(upgrades, combat->shield_upgrade),
        .acid_spores = target->acid_spores,
        .speed = building && !flies ? 0 : victim_speed(traits, upgrades, target->flags),
        .cloaked = cloaked && !revealed,
        .revealed = cloaked && revealed,
        .may_share_sight = target->revealed,
        .burrowed = target->flags & BWKB_BURROWED,
        .hallucinated = target->flags & BWKB_HALLUCINATION,
        .crowded = target->crowded,
        .building = building,
        .trips_traps = !building && !traits->hovers};
}

int32_t splash_ring(const struct attack *attack, const struct victim *victim, int32_t distance)
{
    for (int32_t ring = 0; ring < (victim->burrowed ? 1 : SPLASH_RINGS); ring++) {
        if (distance <= attack->splash[ring])
            return ring;
    }
    return NONE;
}

static int32_t deal_hit(struct health *health, const struct victim *victim, int32_t damage,
                        int32_t damage_type)
{
    /* By damage type, then by size: independent, small, medium and large. */
    static const int8_t quarters[][4] = {[DAMAGE_INDEPENDENT] = {0, 0, 0, 0},
                                         [DAMAGE_EXPLOSIVE] = {0, 2, 3, 4},
                                         [DAMAGE_CONCUSSIVE] = {0, 4, 2, 1},
                                         [DAMAGE_NORMAL] = {4, 4, 4, 4},
                                         [DAMAGE_IGNORE_ARMOR] = {4, 4, 4, 4}};
    bool armored = damage_type != DAMAGE_IGNORE_ARMOR;
    int32_t absorbed = min32(damage, health->matrix);
    int32_t to_shields = 0;
    health->matrix -= absorbed;
    damage -= absorbed;
    if (health->shields >= FINE) {
        int32_t shield_armor = victim->shield_armor * FINE;
        if (armored)
            damage = damage > shield_armor ? damage - shield_armor : LEAST_DAMAGE;
        to_shields = min32(damage, health->shields);
        damage -= to_shields;
    }
    if (armored)
        damage = max32(damage - victim->armor * FINE, 0);
    damage = damage * quarters[damage_type][victim->size] / 4;
    if (!to_shields)
        damage = max32(damage, LEAST_DAMAGE);
    health->shields -= to_shields;
    health->hp = max32(health->hp - damage, 0);
    return to_shields + damage;
}

int64_t deal_hits(struct health *health, const struct victim *victim, const struct attack *attack,
                  int32_t ring)
{
    int32_t damage_type = victim->facts->items[attack->weapon].weapon.damage_type;
    int32_t damage = (attack->damage * FINE << victim->hallucinated) >> ring;
    damage = max32(damage + victim->acid_spores * FINE, LEAST_DAMAGE);
    int64_t dealt = 0;
    for (int32_t hit = 0; hit < attack->hits; hit++)
        dealt += deal_hit(health, victim, damage, damage_type);
    return dealt;
}

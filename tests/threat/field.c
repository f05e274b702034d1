#include "threat/field.h"

#include "support/engine.h"

static int32_t edge;

const struct unit_facts *field_figures(const char *type)
{
    const struct facts *facts = scene_kb->facts;
    return &facts->items[facts_item(facts, BWKB_UNIT, type_of(scene_kb, type))].unit;
}

void field_with(const char *type, uint32_t flags)
{
    scene_restart("Them", NULL);
    field_add(1, type, FIELD, flags);
}

void field_add(int32_t id, const char *type, int32_t x, uint32_t flags)
{
    bwkb_sighting sighting = scene_sighting(id, type, x, FIELD);
    sighting.flags = flags;
    scene_ok(bwkb_see(scene_game, &sighting));
    edge = x + field_figures(type)->right + 1;
}

void field_upgrade(const char *upgrade, int32_t level)
{
    scene_ok(bwkb_see_upgrade(scene_game, type_of(scene_kb, upgrade), level));
}

void field_own(const char *upgrade, int32_t level)
{
    scene_ok(bwkb_set_own(scene_game, BWKB_UPGRADE, type_of(scene_kb, upgrade), level, 0));
}

void field_storm(int32_t x)
{
    bwkb_item bullet;
    bwkb_item_init(&bullet, sizeof bullet);
    scene_ok(bwkb_item_find(&bullet, scene_kb, BWKB_BULLET, "Psionic_Storm"));
    scene_ok(bwkb_see_bullet(scene_game, bullet.type, x, FIELD));
    edge = x;
}

int32_t field_value(int32_t layer, int32_t gap)
{
    int32_t value = -1;
    scene_ok(bwkb_threat_at(&value, scene_game, layer, 0, edge + gap, FIELD));
    return value;
}

bwkb_target field_target(const char *type, int32_t gap)
{
    bwkb_target target;
    bwkb_target_init(&target, sizeof target);
    target.type = type_of(scene_kb, type);
    target.x = edge + gap + field_figures(type)->left;
    target.y = FIELD;
    return target;
}

bwkb_danger field_danger(const bwkb_target *target)
{
    bwkb_danger danger;
    bwkb_danger_init(&danger, sizeof danger);
    scene_ok(bwkb_danger_now(&danger, scene_game, target));
    return danger;
}

bwkb_attacker field_attacker(int32_t index)
{
    bwkb_attacker attacker;
    bwkb_attacker_init(&attacker, sizeof attacker);
    scene_ok(bwkb_attacker_at(&attacker, scene_game, index));
    return attacker;
}

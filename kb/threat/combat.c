#include "threat/combat.h"

#include <string.h>

enum { COMBAT_MAX_CREW = 64, COMBAT_MAX_HITS = 64, COMBAT_MAX_SPEED = 1024 };

/* One entry of `units`, and what reading it needs. */
struct combat_entry {
    const struct facts *facts;
    const struct node *map;
    struct error *error;
};

static int32_t read_combat_item(int32_t *item, const struct combat_entry *entry, const char *key,
                                int32_t kind)
{
    return facts_node_item(item, entry->facts, kind, node_get(entry->map, key), entry->error);
}

static int32_t read_combat_number(int32_t *number, const struct combat_entry *entry,
                                  const char *key, int32_t low, int32_t high)
{
    return node_int(number, node_get(entry->map, key), low, high, entry->error);
}

static int32_t read_boost(struct boost *boost, const struct combat_entry *entry, const char *key,
                          int32_t most)
{
    const struct node *node = node_get(entry->map, key);
    if (!node)
        return BWKB_OK;
    if (node->kind != NODE_MAP || node->count != 1)
        return NODE_FAIL(entry->error, node, "expected an upgrade and what it adds: {NAME: 32}");
    TRY(facts_node_item(&boost->upgrade, entry->facts, BWKB_UPGRADE, node->keys[0], entry->error));
    return node_int(&boost->amount, node->values[0], 0, most, entry->error);
}

static struct arms arms_of(const struct facts *facts, int32_t weapon, int32_t hits)
{
    struct arms arms = {.weapon = weapon, .range_boost = {NONE, 0}};
    if (weapon == NONE)
        return arms;
    const struct weapon_facts *figures = &facts->items[weapon].weapon;
    arms.hits = clamp32(hits, 1, COMBAT_MAX_HITS) * clamp32(figures->factor, 1, COMBAT_MAX_HITS);
    arms.range = figures->max_range;
    arms.cooldown = figures->cooldown;
    arms.spares_inner_ring = strcmp(figures->explosion, "air_splash") == 0;
    return arms;
}

static void arm_as(struct combat_type *type, const struct facts *facts, int32_t item)
{
    const struct unit_facts *unit = &facts->items[item].unit;
    type->arms[ALTITUDE_GROUND] = arms_of(facts, unit->ground_weapon, unit->ground_hits);
    type->arms[ALTITUDE_AIR] = arms_of(facts, unit->air_weapon, unit->air_hits);
}

static int32_t fine_speed(double speed)
{
    return (int32_t)((speed < COMBAT_MAX_SPEED ? speed : COMBAT_MAX_SPEED) * FINE + 0.5);
}

static struct combat_type plain_combat_type(const struct facts *facts, int32_t item)
{
    int32_t speed = fine_speed(facts->items[item].unit.speed);
    struct combat_type type = {.crew = 1,
                               .becomes = NONE,
                               .speed = speed,
                               .fast_speed = speed + speed / 2,
                               .speed_upgrade = NONE,
                               .cooldown_upgrade = NONE,
                               .crew_boost = {NONE, 0},
                               .sight_boost = {NONE, 0},
                               .armor_boost = {NONE, 0},
                               .never_misses = item_is(&facts->items[item], TRAIT_FLYER)};
    arm_as(&type, facts, item);
    return type;
}

static int32_t read_attack_exceptions(struct combat_type *type, const struct combat_entry *entry)
{
    static const char *const stances[] = {"unburrowed", "burrowed", "always", "never", NULL};
    int32_t fires_as = NONE;
    TRY(read_combat_item(&fires_as, entry, "fires_as", BWKB_UNIT));
    if (fires_as != NONE)
        arm_as(type, entry->facts, fires_as);
    for (struct arms *arms = type->arms; arms < type->arms + ALTITUDE_COUNT; arms++) {
        TRY(read_combat_number(&arms->range, entry, "range", 0, COMBAT_MAX_RANGE));
        TRY(read_combat_number(&arms->cooldown, entry, "cooldown", 1, BWKB_MAX_FRAME));
        TRY(read_boost(&arms->range_boost, entry, "range_upgrade", COMBAT_MAX_RANGE));
    }
    TRY(read_boost(&type->arms[ALTITUDE_AIR].range_boost, entry, "air_range_upgrade",
                   COMBAT_MAX_RANGE));
    TRY(node_word(&type->fires, node_get(entry->map, "fires"), stances, entry->error));
    TRY(read_combat_number(&type->crew, entry, "crew", 1, COMBAT_MAX_CREW));
    TRY(read_boost(&type->crew_boost, entry, "crew_upgrade", COMBAT_MAX_CREW));
    TRY(read_combat_number(&type->trigger, entry, "trigger", 1, COMBAT_MAX_RANGE));
    TRY(read_combat_item(&type->cooldown_upgrade, entry, "cooldown_upgrade", BWKB_UPGRADE));
    TRY(node_bool(&type->once, node_get(entry->map, "once"), entry->error));
    TRY(node_bool(&type->never_misses, node_get(entry->map, "never_misses"), entry->error));
    return node_bool(&type->guessed, node_get(entry->map, "guessed"), entry->error);
}

static int32_t read_body_exceptions(struct combat_type *type, const struct combat_entry *entry)
{
    const struct node *fast = node_get(entry->map, "fast_speed");
    double speed = 0;
    TRY(node_real(&speed, fast, entry->error));
    if (!(speed >= 0 && speed <= COMBAT_MAX_SPEED))
        return NODE_FAIL(entry->error, fast, "a speed must be from 0 to %d", COMBAT_MAX_SPEED);
    type->fast_speed = fast ? fine_speed(speed) : type->fast_speed;
    TRY(read_combat_item(&type->speed_upgrade, entry, "speed_upgrade", BWKB_UPGRADE));
    TRY(read_combat_item(&type->becomes, entry, "becomes", BWKB_UNIT));
    TRY(facts_node_frame(&type->setup, entry->facts, node_get(entry->map, "setup"), entry->error));
    TRY(read_boost(&type->sight_boost, entry, "sight_upgrade", COMBAT_MAX_RANGE));
    TRY(read_boost(&type->armor_boost, entry, "armor_upgrade", UINT8_MAX));
    return node_bool(&type->hovers, node_get(entry->map, "hovers"), entry->error);
}

static int32_t read_combat_units(struct combat *combat, const struct node *units,
                                 struct error *error)
{
    static const char *const keys[] = {"fires_as",
                                       "range",
                                       "cooldown",
                                       "range_upgrade",
                                       "air_range_upgrade",
                                       "fires",
                                       "crew",
                                       "crew_upgrade",
                                       "trigger",
                                       "cooldown_upgrade",
                                       "once",
                                       "guessed",
                                       "fast_speed",
                                       "speed_upgrade",
                                       "sight_upgrade",
                                       "armor_upgrade",
                                       "becomes",
                                       "setup",
                                       "hovers",
                                       "never_misses",
                                       NULL};
    if (!units)
        return BWKB_OK;
    TRY(node_expect(units, NODE_MAP, error));
    for (int32_t i = 0; i < units->count; i++) {
        struct combat_entry entry = {combat->facts, units->values[i], error};
        int32_t item = 0;
        TRY(facts_node_item(&item, combat->facts, BWKB_UNIT, units->keys[i], error));
        TRY(node_check_keys(entry.map, keys, error));
        TRY(read_attack_exceptions(&combat->types[item], &entry));
        TRY(read_body_exceptions(&combat->types[item], &entry));
    }
    return BWKB_OK;
}

static int32_t read_spell_kinds(struct combat *combat, const struct node *list, struct error *error)
{
    static const char *const keys[] = {"bullet", "weapon", "frames", "cooldown", "lingers", NULL};
    if (node_length(list) > COMBAT_MAX_SPELL_KINDS)
        return NODE_FAIL(error, list, "more than the limit of %d spells", COMBAT_MAX_SPELL_KINDS);
    for (int32_t i = 0; i < node_length(list); i++) {
        struct combat_entry entry = {combat->facts, node_at(list, i), error};
        struct spell_kind *spell = &combat->spells[combat->spell_count++];
        const struct node *required = NULL;
        TRY(node_check_keys(entry.map, keys, error));
        for (const char *const *key = keys; key[1]; key++) /* All but the last. */
            TRY(node_require(&required, entry.map, *key, error));
        TRY(read_combat_item(&spell->bullet, &entry, "bullet", BWKB_BULLET));
        TRY(read_combat_item(&spell->weapon, &entry, "weapon", BWKB_WEAPON));
        TRY(read_combat_number(&spell->frames, &entry, "frames", 1, BWKB_MAX_FRAME));
        TRY(read_combat_number(&spell->cooldown, &entry, "cooldown", 1, BWKB_MAX_FRAME));
        TRY(read_combat_number(&spell->lingers, &entry, "lingers", 0, BWKB_MAX_FRAME));
    }
    return BWKB_OK;
}

static int32_t read_effect_times(struct combat *combat, const struct node *map, struct error *error)
{
    static const char *const keys[] = {"stimmed", "ensnared", "disabled", NULL};
    int32_t *times[] = {&combat->stim_lasts, &combat->ensnare_lasts, &combat->disable_lasts};
    if (map)
        TRY(node_check_keys(map, keys, error));
    for (int32_t i = 0; i < COUNT_OF(times); i++)
        TRY(facts_node_frame(times[i], combat->facts, node_get(map, keys[i]), error));
    return BWKB_OK;
}

int32_t combat_load(struct combat *combat, struct facts *facts, struct error *error)
{
    static const char *const keys[] = {
        "building_detection", "shield_upgrade", "lasts", "spells", "units", NULL};
    struct combat_entry section = {facts, facts_section(facts, "combat"), error};
    *combat = (struct combat){
        .facts = facts, .kernels = kernels_up_to(KERNELS_AVX2), .shield_upgrade = NONE};
    bit_lists_fill(&combat->bit_lists);
    combat->types = arena_alloc(&facts->arena, (size_t)facts->unit_count, sizeof *combat->types);
    if (!combat->types)
        return FAIL_MEMORY(error);
    for (int32_t item = 0; item < facts->unit_count; item++)
        combat->types[item] = plain_combat_type(facts, item);
    if (!section.map)
        return BWKB_OK;
    TRY(node_check_keys(section.map, keys, error));
    TRY(read_combat_number(&combat->building_detection, &section, "building_detection", 0,
                           COMBAT_MAX_RANGE));
    TRY(read_combat_item(&combat->shield_upgrade, &section, "shield_upgrade", BWKB_UPGRADE));
    TRY(read_effect_times(combat, node_get(section.map, "lasts"), error));
    TRY(read_spell_kinds(combat, node_get(section.map, "spells"), error));
    return read_combat_units(combat, node_get(section.map, "units"), error);
}

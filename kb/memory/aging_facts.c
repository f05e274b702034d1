/* Reads the `memory` section of the facts. */
#include "memory/aging.h"

enum { MAX_AGING_RATE = 25600, MAX_MORPH_CHAIN = 8, MAX_FINISH_DELAY = 100000 };

static int32_t read_aging_rates(struct aging *aging, const struct facts *facts,
                                const struct node *section, struct error *error)
{
    static const char *const burning_keys[] = {"race", "at_percent", "rate", NULL};
    const struct node *burning = node_get(section, "burning");
    const struct node *race = NULL;
    TRY(node_int(&aging->hp_rate, node_get(section, "hp_regeneration"), 0, MAX_AGING_RATE, error));
    TRY(node_int(&aging->shield_rate, node_get(section, "shield_regeneration"), 0, MAX_AGING_RATE,
                 error));
    TRY(node_int(&aging->energy_rate, node_get(section, "energy_regeneration"), 0, MAX_AGING_RATE,
                 error));
    TRY(facts_node_frame(&aging->hallucination_lifetime, facts,
                         node_get(section, "hallucination_lifetime"), error));
    TRY(node_int(&aging->starting_minerals, node_get(section, "starting_minerals"), 0, 100000,
                 error));
    TRY(node_int(&aging->depot_clearance, node_get(section, "depot_clearance"), 0, 8, error));
    if (!burning)
        return BWKB_OK;
    TRY(node_check_keys(burning, burning_keys, error));
    TRY(node_require(&race, burning, "race", error));
    TRY(facts_node_race(&aging->burning_race, facts, race, error));
    TRY(node_int(&aging->burning_percent, node_get(burning, "at_percent"), 0, 100, error));
    return node_int(&aging->burning_rate, node_get(burning, "rate"), 0, MAX_AGING_RATE, error);
}

enum aging_table { TABLE_CLOAK_DRAIN, TABLE_LIFETIMES, TABLE_TAKES_ALONG, TABLE_BEST_SPEEDS };

static int32_t read_aging_table(struct aging *aging, const struct facts *facts,
                                const struct node *map, enum aging_table table, struct error *error)
{
    if (!map)
        return BWKB_OK;
    TRY(node_expect(map, NODE_MAP, error));
    for (int32_t i = 0; i < map->count; i++) {
        int32_t item = 0;
        TRY(facts_node_item(&item, facts, BWKB_UNIT, map->keys[i], error));
        struct type_aging *type = &aging->types[item];
        if (table == TABLE_CLOAK_DRAIN)
            TRY(node_int(&type->cloak_drain, map->values[i], 0, MAX_AGING_RATE, error));
        else if (table == TABLE_LIFETIMES)
            TRY(facts_node_frame(&type->lifetime, facts, map->values[i], error));
        else if (table == TABLE_TAKES_ALONG)
            TRY(facts_node_item(&type->takes_along, facts, BWKB_UNIT, map->values[i], error));
        else
            TRY(node_real(&type->best_speed, map->values[i], error));
        if (type->best_speed < 0 || type->best_speed > 1024)
            return NODE_FAIL(error, map->values[i], "a speed must be from 0 to 1024");
    }
    return BWKB_OK;
}

static int32_t read_finish_delays(struct aging *aging, const struct facts *facts,
                                  const struct node *map, struct error *error)
{
    if (!map)
        return BWKB_OK;
    TRY(node_expect(map, NODE_MAP, error));
    for (int32_t i = 0; i < map->count; i++) {
        int32_t race = 0;
        int32_t delay = 0;
        TRY(facts_node_race(&race, facts, map->keys[i], error));
        TRY(node_int(&delay, map->values[i], 0, MAX_FINISH_DELAY, error));
        for (int32_t item = 0; item < facts->unit_count; item++) {
            if (facts->items[item].race == race && item_is(&facts->items[item], TRAIT_BUILDING))
                aging->types[item].finish_delay = delay;
        }
    }
    return BWKB_OK;
}

/* A price of 1 is BWAPI's placeholder for none. */
static void price_with_sources(struct type_aging *aged, const struct facts *facts, int32_t item,
                               struct item_list used_up)
{
    int32_t count = 1;
    for (int32_t step = 0; step < MAX_MORPH_CHAIN; step++) {
        const struct item *type = &facts->items[item];
        int32_t pair = item_is(type, TRAIT_TWO_IN_ONE_EGG) ? 2 : 1;
        aged->minerals += type->minerals > 1 ? count * type->minerals / pair : 0;
        aged->gas += type->gas > 1 ? count * type->gas / pair : 0;
        if (!item_list_has(used_up, type->maker))
            return;
        count = min32(count * type->maker_count, 64);
        item = type->maker;
    }
}

int32_t aging_load(struct aging *aging, struct facts *facts, struct error *error)
{
    static const char *const keys[] = {"hp_regeneration",
                                       "shield_regeneration",
                                       "energy_regeneration",
                                       "burning",
                                       "cloak_drain",
                                       "lifetimes",
                                       "hallucination_lifetime",
                                       "takes_along",
                                       "morph_in_place",
                                       "used_up",
                                       "starting_minerals",
                                       "depot_clearance",
                                       "best_speeds",
                                       "finish_delay",
                                       NULL};
    const struct node *section = facts_section(facts, "memory");
    struct item_list in_place;
    struct item_list used_up;
    aging->burning_race = NONE;
    aging->types = arena_alloc(&facts->arena, (size_t)facts->unit_count, sizeof *aging->types);
    if (!aging->types)
        return FAIL_MEMORY(error);
    if (section)
        TRY(node_check_keys(section, keys, error));
    TRY(read_aging_rates(aging, facts, section, error));
    TRY(facts_node_items(&in_place, &facts->arena, facts, BWKB_UNIT,
                         node_get(section, "morph_in_place"), error));
    TRY(facts_node_items(&used_up, &facts->arena, facts, BWKB_UNIT, node_get(section, "used_up"),
                         error));
    for (int32_t item = 0; item < facts->unit_count; item++) {
        aging->types[item].best_speed = facts->items[item].unit.speed;
        aging->types[item].takes_along = NONE;
        aging->types[item].morphs_in_place = item_list_has(in_place, item);
        int32_t maker = facts->items[item].maker;
        aging->types[item].was_worker = item_list_has(used_up, maker) &&
                                        item_is(&facts->items[maker], TRAIT_WORKER) &&
                                        !item_is(&facts->items[item], TRAIT_REFINERY);
        price_with_sources(&aging->types[item], facts, item, used_up);
    }
    TRY(read_finish_delays(aging, facts, node_get(section, "finish_delay"), error));
    TRY(read_aging_table(aging, facts, node_get(section, "cloak_drain"), TABLE_CLOAK_DRAIN, error));
    TRY(read_aging_table(aging, facts, node_get(section, "lifetimes"), TABLE_LIFETIMES, error));
    TRY(read_aging_table(aging, facts, node_get(section, "takes_along"), TABLE_TAKES_ALONG, error));
    return read_aging_table(aging, facts, node_get(section, "best_speeds"), TABLE_BEST_SPEEDS,
                            error);
}

/* Picks among the enemy's units, by what they are and where they can be. */
#include "map/api.h"
#include "memory/aging.h"

static const bwkb_query default_query = {.size = sizeof(bwkb_query),
                                         .type = BWKB_UNSET,
                                         .x = BWKB_UNSET,
                                         .y = BWKB_UNSET,
                                         .radius = BWKB_UNSET,
                                         .base = BWKB_UNSET,
                                         .frame = BWKB_UNSET};

void bwkb_query_init(bwkb_query *out, uint32_t size)
{
    SIZED_INIT(out, size, default_query);
}

void bwkb_total_init(bwkb_total *out, uint32_t size)
{
    static const bwkb_total defaults = {0};
    SIZED_INIT(out, size, defaults);
}

static int32_t read_unit_query(bwkb_query *full, bwkb_game *game, const bwkb_query *query)
{
    struct error *error = &game->kb->error;
    int32_t item = NONE;
    *full = default_query;
    SIZED_READ(*full, query);
    if (full->type != BWKB_UNSET)
        TRY(api_item(&item, game->kb, BWKB_UNIT, full->type, 1));
    bool on_map =
        full->x >= 0 && full->x < MAP_MAX_PIXELS && full->y >= 0 && full->y < MAP_MAX_PIXELS;
    bool has_circle = full->radius != BWKB_UNSET || full->x != BWKB_UNSET || full->y != BWKB_UNSET;
    if (has_circle && (full->radius < 0 || !on_map))
        return FAIL(error, BWKB_EINVAL, "a query needs both a radius and a point on the map");
    if (full->flags >= 2 * BWKB_QUERY_REACH)
        return FAIL(error, BWKB_EINVAL, "the query has unknown flags");
    if (!(full->min_confidence >= 0 && full->min_confidence <= 1))
        return FAIL(error, BWKB_EINVAL, "a confidence must be from 0 to 1");
    if (full->base != BWKB_UNSET &&
        (full->base < 0 || full->base >= game->bases->count || !game->bases->at[full->base].given))
        return FAIL(error, BWKB_EINVAL, "no base has the id %d", (int)full->base);
    full->frame = full->frame == BWKB_UNSET ? game->frame : full->frame;
    if (full->frame < game->frame)
        return FAIL(error, BWKB_EINVAL, "a query's frame must not be in the past");
    return BWKB_OK;
}

static bool lies_in_query_radius(const bwkb_game *game, const bwkb_query *query,
                                 const struct unit *unit)
{
    const struct memory *memory = game->memory;
    bool by_reach = query->flags & BWKB_QUERY_REACH;
    if (unit->x == BWKB_UNSET || (unit->presence == PRESENCE_MOVED && !by_reach))
        return false;
    struct box point = {query->x, query->y, query->x, query->y};
    int32_t distance =
        box_distance(box_of(&memory->facts->items[unit->type].unit, unit->x, unit->y), point);
    struct ground *ground = game->bases->ground;
    bool walks = !item_is(&memory->facts->items[unit->type], TRAIT_FLYER) &&
                 !item_is(&memory->facts->items[unit->type], TRAIT_BUILDING);
    if (by_reach && ground && walks && distance > query->radius) {
        /* The circle grows by the half of the largest unit, as the radius is to a unit's edge. */
        int32_t radius = min32(query->radius, MAP_MAX_PIXELS) + TILE_PIXELS;
        const uint16_t *map = ground_map_around(ground, query->x, query->y, radius);
        int32_t walk = ground_least_walk(ground_read_map(map, ground, unit->x, unit->y));
        if (walk > unit_reach(memory, unit, game->frame, query->frame))
            return false;
    }
    return distance - (by_reach ? unit_reach(memory, unit, game->frame, query->frame) : 0) <=
           query->radius;
}

static bool lies_in_base(const bwkb_game *game, int32_t base, const struct unit *unit)
{
    return unit->x != BWKB_UNSET && unit->presence != PRESENCE_MOVED &&
           bases_holding(game->bases, unit->x, unit->y) == base;
}

static bool matches_unit_query(const bwkb_game *game, const bwkb_query *query,
                               const struct unit *unit)
{
    const struct memory *memory = game->memory;
    const struct item *type = &memory->facts->items[unit->type];
    return unit_counts(memory, unit) && (query->type == BWKB_UNSET || query->type == type->id) &&
           (!(query->flags & BWKB_QUERY_BUILDINGS) || item_is(type, TRAIT_BUILDING)) &&
           (!(query->flags & BWKB_QUERY_ARMY) || unit_is_army(memory, unit)) &&
           (!(query->flags & BWKB_QUERY_VISIBLE) || unit->presence == PRESENCE_VISIBLE) &&
           (query->radius == BWKB_UNSET || lies_in_query_radius(game, query, unit)) &&
           (query->base == BWKB_UNSET || lies_in_base(game, query->base, unit)) &&
           (query->min_confidence <= 0 ||
            unit_confidence(memory, unit, game->frame) >= query->min_confidence);
}

int32_t bwkb_units_find(int32_t *out_count, int32_t *out_ids, int32_t capacity, bwkb_game *game,
                        const bwkb_query *query)
{
    bwkb_query full;
    TRY(api_check_game(game, out_count && (out_ids || capacity <= 0) && sized_valid(query)));
    TRY(read_unit_query(&full, game, query));
    *out_count = 0;
    for (EACH_LIVING(game->memory, slot)) {
        const struct unit *unit = &game->memory->units.at[slot];
        if (matches_unit_query(game, &full, unit) && (*out_count)++ < capacity)
            out_ids[*out_count - 1] = unit->id;
    }
    return BWKB_OK;
}

static bwkb_total total_of_query(const bwkb_game *game, const bwkb_query *query)
{
    bwkb_total total = {0};
    for (EACH_LIVING(game->memory, slot)) {
        const struct unit *unit = &game->memory->units.at[slot];
        if (!matches_unit_query(game, query, unit))
            continue;
        total.units++;
        total.minerals += game->kb->aging->types[unit->type].minerals;
        total.gas += game->kb->aging->types[unit->type].gas;
        total.supply += game->facts->items[unit->type].unit.supply;
    }
    return total;
}

bwkb_total remembered_army(const bwkb_game *game)
{
    bwkb_query query = default_query;
    query.flags = BWKB_QUERY_ARMY;
    return total_of_query(game, &query);
}

int32_t bwkb_units_total(bwkb_total *out, bwkb_game *game, const bwkb_query *query)
{
    bwkb_query full;
    TRY(api_check_game(game, sized_valid(out) && sized_valid(query)));
    TRY(read_unit_query(&full, game, query));
    bwkb_total total = total_of_query(game, &full);
    SIZED_WRITE(out, total);
    return BWKB_OK;
}

#include "threat/high_ground.h"

#include "memory/aging.h"

int32_t ring_of_miss(const struct attack *attack, const struct victim *victim)
{
    /* A shot aims a quarter of the way into its target's box, and a miss falls short of that. */
    enum { MISS_PIXELS = 30 };
    struct box box = victim->extent;
    int32_t depth = max32(box.right - box.left, box.bottom - box.top) / 4;
    return splash_ring(attack, victim, max32(MISS_PIXELS - depth, 0));
}

/* A unit shows if any of its tiles does, and the first tile of high ground shows from below. */
static int32_t lowest_ground_around(const struct foe_sources *sources, struct box box)
{
    int32_t lowest = INT32_MAX;
    for (int32_t y = box.top - TILE_PIXELS; y < box.bottom + 2 * TILE_PIXELS; y += TILE_PIXELS) {
        for (int32_t x = box.left - TILE_PIXELS; x < box.right + 2 * TILE_PIXELS; x += TILE_PIXELS)
            lowest = min32(lowest, height_at(sources, x, y));
    }
    return lowest;
}

static bool can_see_up_to(const struct foe_sources *sources, const struct unit *unit,
                          struct box box, int32_t height)
{
    const struct item *type = &sources->combat->facts->items[unit->type];
    int32_t sight = type->unit.sight + sources->combat->types[unit->type].sight_boost.amount;
    struct box eye = {unit->x, unit->y, unit->x, unit->y};
    if (unit->x == BWKB_UNSET || widest_gap(eye, box) > sight + TILE_PIXELS)
        return false;
    return item_is(type, TRAIT_FLYER) || item_is(type, TRAIT_SPELL) ||
           (unit->flags & BWKB_LIFTED) || height_at(sources, unit->x, unit->y) >= height;
}

bool is_above_enemy_sight(const struct foe_sources *sources, const struct victim *victim,
                          int32_t frame)
{
    const struct memory *memory = sources->memory;
    struct box box = box_moved(victim->extent, victim->x, victim->y);
    int32_t height = victim->may_share_sight || !height_at(sources, victim->x, victim->y)
                         ? 0
                         : lowest_ground_around(sources, box);
    if (height <= 0)
        return false;
    for (EACH_LIVING(memory, slot)) {
        const struct unit *unit = &memory->units.at[slot];
        if (unit_is_enemy(memory, unit) && can_see_up_to(sources, unit, box, height) &&
            frame < unit_fades_at(memory, unit))
            return false;
    }
    return true;
}

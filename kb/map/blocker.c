#include "map/blocker.h"

#include <stdlib.h>

#include "facts/distance.h"
#include "memory/aging.h"

enum {
    MAX_SHIFT = 8, /* tiles by which a depot is moved at most */
    MAX_SITES = (2 * MAX_SHIFT + 1) * (2 * MAX_SHIFT + 1),
    MAX_DETOUR = 8 * TILE_PIXELS, /* A site that is farther round lies beyond a cliff. */
    MAX_BASE_DEPOSITS = 64,
    WORKERS_ON_MINERALS = 2,
    WORKERS_ON_GAS = 3,
    BLOCKER_STEP = 4 /* pixels between the places that are tried for a unit */
};

struct depot_site {
    struct box tiles; /* in pixels */
    struct box body;  /* smaller than its tiles: a unit that stands outside it is not in the way */
    int32_t way;      /* the workers' summed distance to the resources */
};

struct mining_area {
    const struct vision *vision;
    struct box deposits[MAX_BASE_DEPOSITS];
    int32_t workers[MAX_BASE_DEPOSITS];
    int32_t deposit_count, worker_count;
    struct depot_site sites[MAX_SITES]; /* best first */
    int32_t site_count;
};

static struct box footprint_at(const struct unit_facts *type, int32_t x, int32_t y)
{
    int32_t width = type->tile_width * TILE_PIXELS;
    int32_t height = type->tile_height * TILE_PIXELS;
    int32_t left = (x - width / 2 + TILE_PIXELS / 2) & -TILE_PIXELS;
    int32_t top = (y - height / 2 + TILE_PIXELS / 2) & -TILE_PIXELS;
    return (struct box){left, top, left + width, top + height};
}

/* Without the last pixel to the right and below, which the game's test of a place leaves out. */
static struct box inner_box_of(const struct unit_facts *type, int32_t x, int32_t y)
{
    return (struct box){x - type->left, y - type->up, x + type->right, y + type->down};
}

static struct box body_on(const struct unit_facts *type, struct box tiles)
{
    return inner_box_of(type, (tiles.left + tiles.right) / 2, (tiles.top + tiles.bottom) / 2);
}

static bool boxes_overlap(struct box a, struct box b, int32_t margin)
{
    return a.left < b.right + margin && b.left < a.right + margin && a.top < b.bottom + margin &&
           b.top < a.bottom + margin;
}

static bool can_build_on(const struct mining_area *area, struct box tiles, int32_t clearance)
{
    for (int32_t i = 0; i < area->deposit_count; i++) {
        if (boxes_overlap(tiles, area->deposits[i], clearance))
            return false;
    }
    for (int32_t y = tiles.top; y < tiles.bottom; y += TILE_PIXELS) {
        for (int32_t x = tiles.left; x < tiles.right; x += TILE_PIXELS) {
            if (!vision_buildable(area->vision, x / TILE_PIXELS, y / TILE_PIXELS))
                return false;
        }
    }
    return true;
}

static bool can_stand_on(const struct survey *survey, struct box box)
{
    const struct terrain *terrain = &survey->ground.terrain;
    return !terrain_is_known(terrain) || (terrain_is_walkable(terrain, box.left, box.top) &&
                                          terrain_is_walkable(terrain, box.right, box.top) &&
                                          terrain_is_walkable(terrain, box.left, box.bottom) &&
                                          terrain_is_walkable(terrain, box.right, box.bottom));
}

static int32_t way_to_deposits(const struct mining_area *area, struct box tiles)
{
    int32_t way = 0;
    for (int32_t i = 0; i < area->deposit_count; i++)
        way += area->workers[i] * box_distance(tiles, area->deposits[i]);
    return way;
}

static int compare_depot_sites(const void *a, const void *b)
{
    const struct depot_site *first = a;
    const struct depot_site *second = b;
    if (first->way != second->way)
        return first->way - second->way;
    return first->tiles.top != second->tiles.top ? first->tiles.top - second->tiles.top
                                                 : first->tiles.left - second->tiles.left;
}

static void lay_out_area(struct mining_area *area, const struct survey *survey, int32_t base,
                         const struct unit_facts *depot, struct box home)
{
    const struct facts *facts = survey->memory->facts;
    for (int32_t i = 0; i < survey->deposits.count && area->deposit_count < MAX_BASE_DEPOSITS;
         i++) {
        const struct deposit *deposit = &survey->deposits.at[i];
        if (deposit->base != base || deposit->gone)
            continue;
        int32_t workers = deposit->is_gas ? WORKERS_ON_GAS : WORKERS_ON_MINERALS;
        area->deposits[area->deposit_count] =
            footprint_at(&facts->items[deposit->type].unit, deposit->x, deposit->y);
        area->workers[area->deposit_count++] = workers;
        area->worker_count += workers;
    }
    for (int32_t i = 0; i < MAX_SITES; i++) {
        int32_t dx = (i % (2 * MAX_SHIFT + 1) - MAX_SHIFT) * TILE_PIXELS;
        int32_t dy = (i / (2 * MAX_SHIFT + 1) - MAX_SHIFT) * TILE_PIXELS;
        struct box tiles = {home.left + dx, home.top + dy, home.right + dx, home.bottom + dy};
        int32_t walk = bases_distance(survey->bases, base, (tiles.left + tiles.right) / 2,
                                      (tiles.top + tiles.bottom) / 2);
        if (walk <= distance_of(dx, dy) + MAX_DETOUR &&
            can_build_on(area, tiles, survey->memory->aging->depot_clearance * TILE_PIXELS))
            area->sites[area->site_count++] =
                (struct depot_site){tiles, body_on(depot, tiles), way_to_deposits(area, tiles)};
    }
    qsort(area->sites, (size_t)area->site_count, sizeof *area->sites, compare_depot_sites);
}

/* The index of the best site that is still free, or the number of sites. */
static int32_t first_free_site(const struct mining_area *area, struct box blocked, bool by_tiles)
{
    int32_t site = 0;
    while (site < area->site_count &&
           boxes_overlap(by_tiles ? area->sites[site].tiles : area->sites[site].body, blocked, 0))
        site++;
    return site;
}

bool blocker_find(bwkb_block *out, const struct survey *survey, int32_t base, int32_t depot,
                  int32_t blocker)
{
    const struct item *items = survey->memory->facts->items;
    const struct base *place = &survey->bases->at[base];
    const struct unit_facts *type = &items[blocker].unit;
    bool is_building = item_is(&items[blocker], TRAIT_BUILDING);
    struct box home = footprint_at(&items[depot].unit, place->x, place->y);
    struct mining_area area = {.vision = &survey->vision};
    struct box to_touch = is_building ? home : body_on(&items[depot].unit, home);
    lay_out_area(&area, survey, base, &items[depot].unit, home);
    int32_t step = is_building ? TILE_PIXELS : BLOCKER_STEP;
    int32_t margin = is_building ? 4 * TILE_PIXELS : TILE_PIXELS;
    int32_t best_site = NONE;
    int32_t best_offset = 0;
    for (int32_t y = home.top - margin; y <= home.bottom + margin; y += step) {
        for (int32_t x = home.left - margin; x <= home.right + margin; x += step) {
            struct box blocked = is_building ? footprint_at(type, x, y) : inner_box_of(type, x, y);
            if (!boxes_overlap(blocked, to_touch, 0) ||
                !(is_building ? can_build_on(&area, blocked, 0) : can_stand_on(survey, blocked)))
                continue;
            int32_t site = first_free_site(&area, blocked, is_building);
            /* Among equals the most central spot forgives a unit that stops a little short. */
            int32_t offset = distance_of(x - place->x, y - place->y);
            if (site < best_site || (site == best_site && offset >= best_offset))
                continue;
            best_site = site;
            best_offset = offset;
            out->x = is_building ? (blocked.left + blocked.right) / 2 : x;
            out->y = is_building ? (blocked.top + blocked.bottom) / 2 : y;
        }
    }
    if (best_site == NONE || !area.worker_count)
        return false;
    out->depot_x = out->depot_y = out->extra_distance = BWKB_UNSET;
    if (best_site < area.site_count) {
        const struct depot_site *site = &area.sites[best_site];
        out->depot_x = (site->tiles.left + site->tiles.right) / 2;
        out->depot_y = (site->tiles.top + site->tiles.bottom) / 2;
        out->extra_distance =
            max32(0, site->way - way_to_deposits(&area, home)) / area.worker_count;
    }
    return true;
}

#include "map/ground.h"

#include <stdlib.h>
#include <string.h>

enum { DIAGONAL_PIXELS = 45, NEAREST_GROUND_PIXELS = 3 * TILE_PIXELS };

struct obstacle *ground_obstacle(struct ground *ground, int32_t id)
{
    for (int32_t i = 0; i < ground->obstacles.count; i++) {
        if (ground->obstacles.at[i].id == id)
            return &ground->obstacles.at[i];
    }
    return NULL;
}

static void find_open_cells(struct ground *ground, struct box tiles)
{
    for (int32_t y = tiles.top; y < tiles.bottom; y++) {
        for (int32_t tile = y * ground->width + tiles.left; tile < y * ground->width + tiles.right;
             tile++)
            ground->open_cells[tile] = ground->terrain.tiles[tile].walkable;
    }
    for (int32_t i = 0; i < ground->obstacles.count; i++) {
        struct box box = ground->obstacles.at[i].box;
        if (ground->obstacles.at[i].gone)
            continue;
        int32_t bottom = min32(box.bottom, tiles.bottom * TILE_PIXELS);
        int32_t right = min32(box.right, tiles.right * TILE_PIXELS);
        for (int32_t y = max32(box.top, tiles.top * TILE_PIXELS) / CELL_PIXELS;
             y * CELL_PIXELS < bottom; y++) {
            for (int32_t x = max32(box.left, tiles.left * TILE_PIXELS) / CELL_PIXELS;
                 x * CELL_PIXELS < right; x++)
                ground->open_cells[y / TILE_CELLS * ground->width + x / TILE_CELLS] &=
                    (uint16_t) ~(1U << (y % TILE_CELLS * TILE_CELLS + x % TILE_CELLS));
        }
    }
}

/* The tile's quarters that are wholly open, at the bits of their first cells: 0, 2, 8 and 10. */
static uint32_t open_quarters(const struct ground *ground, int32_t x, int32_t y)
{
    if (x < 0 || y < 0 || x >= ground->width || y >= ground->height)
        return 0;
    uint32_t cells = ground->open_cells[y * ground->width + x];
    return cells & cells >> 1 & cells >> 4 & cells >> 5 & 0x0505;
}

static uint8_t straight_ways(const struct ground *ground, int32_t x, int32_t y)
{
    uint32_t here = open_quarters(ground, x, y);
    return (uint8_t)(((here >> 2 & open_quarters(ground, x + 1, y) & 0x0101) != 0) << EAST |
                     ((here >> 8 & open_quarters(ground, x, y + 1) & 0x0005) != 0) << SOUTH |
                     ((here & open_quarters(ground, x - 1, y) >> 2 & 0x0101) != 0) << WEST |
                     ((here & open_quarters(ground, x, y - 1) >> 8 & 0x0005) != 0) << NORTH);
}

static bool leads_round_corner(const struct ground *ground, int32_t tile, int32_t first,
                               int32_t second)
{
    return (ground->ways[tile] >> first & 1) &&
           (ground->ways[tile + ground->steps[first]] >> second & 1);
}

static void find_ways(struct ground *ground, struct box tiles)
{
    for (int32_t y = tiles.top; y < tiles.bottom; y++) {
        for (int32_t x = tiles.left; x < tiles.right; x++)
            ground->ways[y * ground->width + x] = straight_ways(ground, x, y);
    }
    for (int32_t y = tiles.top; y < tiles.bottom; y++) {
        for (int32_t x = tiles.left; x < tiles.right; x++) {
            int32_t tile = y * ground->width + x;
            for (int32_t side = EAST; side <= NORTH; side++) {
                int32_t next = (side + 1) % 4;
                if (leads_round_corner(ground, tile, side, next) ||
                    leads_round_corner(ground, tile, next, side))
                    ground->ways[tile] |= (uint8_t)(1U << (SOUTH_EAST + side));
            }
        }
    }
}

void ground_reopen(struct ground *ground, struct box box)
{
    find_open_cells(ground, ground_tiles_under(ground, box, 0));
    find_ways(ground, ground_tiles_under(ground, box, 2 * TILE_PIXELS));
    ground->last_circle[2] = NONE;
}

int32_t ground_build(struct ground *ground, struct error *error)
{
    int32_t width = ground->width = ground->terrain.width;
    ground->height = ground->terrain.height;
    ground->tile_count = width * ground->height;
    const int32_t steps[] = {1, width, -1, -width, width + 1, width - 1, -width - 1, -width + 1};
    memcpy(ground->steps, steps, sizeof steps);
    size_t count = (size_t)ground->tile_count;
    arena_free(&ground->arena);
    ground->open_cells = arena_alloc(&ground->arena, count, sizeof *ground->open_cells);
    ground->ways = arena_alloc(&ground->arena, count, sizeof *ground->ways);
    ground->queue = arena_alloc(&ground->arena, 2 * count, sizeof *ground->queue);
    ground->queued = arena_alloc(&ground->arena, count, sizeof *ground->queued);
    ground->last_map = arena_alloc(&ground->arena, count, sizeof *ground->last_map);
    if (!ground->open_cells || !ground->ways || !ground->queue || !ground->queued ||
        !ground->last_map)
        return FAIL_MEMORY(error);
    ground_reopen(ground, (struct box){0, 0, MAP_MAX_PIXELS, MAP_MAX_PIXELS});
    return BWKB_OK;
}

void ground_free(struct ground *ground)
{
    free(ground->terrain.tiles);
    free(ground->obstacles.at);
    arena_free(&ground->arena);
}

/* Spreads from the reached tiles among `tiles`. With only two lengths of step, a plain queue seldom
 * meets a tile twice and is quicker than a heap. */
static void spread_distances(uint16_t *map, struct ground *ground, struct box tiles)
{
    int32_t *queue = ground->queue;
    int32_t room = ground->tile_count + 1;
    int32_t end = 0;
    for (int32_t y = tiles.top; y < tiles.bottom; y++) {
        for (int32_t tile = y * ground->width + tiles.left; tile < y * ground->width + tiles.right;
             tile++) {
            ground->queued[tile] = map[tile] != UNREACHED;
            if (ground->queued[tile])
                queue[end++] = tile;
        }
    }
    for (int32_t at = 0; at != end; at = at + 1 == room ? 0 : at + 1) {
        int32_t tile = queue[at];
        uint32_t ways = ground->ways[tile];
        int32_t here = map[tile];
        ground->queued[tile] = false;
        for (int32_t direction = 0; direction < DIRECTIONS; direction++) {
            int32_t next = tile + ground->steps[direction];
            int32_t there = here + (direction <= NORTH ? TILE_PIXELS : DIAGONAL_PIXELS);
            if (!(ways >> direction & 1) || there >= map[next])
                continue;
            map[next] = (uint16_t)there;
            if (ground->queued[next])
                continue;
            ground->queued[next] = true;
            queue[end] = next;
            end = end + 1 == room ? 0 : end + 1;
        }
    }
}

int32_t ground_nearest_tile(const struct ground *ground, int32_t x, int32_t y)
{
    int32_t nearest = ground_tile(ground, x, y);
    if (ground->ways[nearest])
        return nearest;
    nearest = NONE;
    int32_t least = INT32_MAX;
    struct box tiles =
        ground_tiles_under(ground, (struct box){x, y, x + 1, y + 1}, NEAREST_GROUND_PIXELS);
    for (int32_t row = tiles.top; row < tiles.bottom; row++) {
        for (int32_t tile = row * ground->width + tiles.left;
             tile < row * ground->width + tiles.right; tile++) {
            int32_t distance = distance_of(ground_x(ground, tile) - x, ground_y(ground, tile) - y);
            if (ground->ways[tile] && distance < least) {
                nearest = tile;
                least = distance;
            }
        }
    }
    return nearest;
}

void ground_fill_map(uint16_t *map, struct ground *ground, int32_t x, int32_t y, int32_t radius)
{
    memset(map, 0xff, (size_t)ground->tile_count * sizeof *map);
    int32_t nearest = ground_nearest_tile(ground, x, y);
    if (nearest != NONE)
        map[nearest] = 0;
    radius = min32(radius, 2 * MAP_MAX_PIXELS);
    struct box tiles = ground_tiles_under(ground, (struct box){x, y, x + 1, y + 1},
                                          radius + NEAREST_GROUND_PIXELS);
    for (int32_t row = tiles.top; row < tiles.bottom; row++) {
        for (int32_t tile = row * ground->width + tiles.left;
             tile < row * ground->width + tiles.right; tile++) {
            if (ground->ways[tile] &&
                distance_of(ground_x(ground, tile) - x, ground_y(ground, tile) - y) <= radius)
                map[tile] = 0;
        }
    }
    spread_distances(map, ground, tiles);
}

const uint16_t *ground_map_around(struct ground *ground, int32_t x, int32_t y, int32_t radius)
{
    const int32_t circle[] = {x, y, radius};
    if (memcmp(circle, ground->last_circle, sizeof circle) != 0)
        ground_fill_map(ground->last_map, ground, x, y, radius);
    memcpy(ground->last_circle, circle, sizeof circle);
    return ground->last_map;
}

void ground_repair_map(uint16_t *map, struct ground *ground, struct box box)
{
    spread_distances(map, ground, ground_tiles_under(ground, box, 2 * TILE_PIXELS));
}

int32_t ground_read_map(const uint16_t *map, const struct ground *ground, int32_t x, int32_t y)
{
    int32_t tile = ground_nearest_tile(ground, x, y);
    return tile == NONE || map[tile] == UNREACHED ? BWKB_NEVER : map[tile];
}

#include "cli/threat_map.h"

#include <ctype.h>
#include <stddef.h>

#include "cli/knowledge.h"
#include "cli/output.h"

enum { TILE_PIXELS = 32, TILE_CELLS = TILE_PIXELS / BWKB_CELL_PIXELS, MAX_TILES = 256 };

static const char *const layer_names[] = {
    [BWKB_LAYER_GROUND] = "ground",         [BWKB_LAYER_AIR] = "air",
    [BWKB_LAYER_DETECTION] = "detection",   [BWKB_LAYER_GROUND_SPLASH] = "ground_splash",
    [BWKB_LAYER_AIR_SPLASH] = "air_splash", [BWKB_LAYER_STATIC_GROUND] = "static_ground",
    [BWKB_LAYER_STATIC_AIR] = "static_air"};

int32_t threat_layer_named(const char *name)
{
    for (int32_t layer = 0; layer <= BWKB_LAYER_STATIC_AIR; layer++) {
        const char *known = layer_names[layer];
        size_t i = 0;
        while (known[i] && known[i] == (name[i] == '-' ? '_' : tolower((unsigned char)name[i])))
            i++;
        if (!known[i] && !name[i] && layer != BWKB_LAYER_DETECTION)
            return layer;
    }
    return BWKB_UNSET;
}

/* Each run is [row, first column, length, value]; cells of 0 are left out. */
static void add_runs(json_t *runs, int32_t row, const uint16_t *cells, int32_t columns)
{
    for (int32_t first = 0, end = 1; first < columns; first = end++) {
        while (end < columns && cells[end] == cells[first])
            end++;
        if (cells[first])
            json_array_append_new(runs, json_pack("[iiii]", row, first, end - first, cells[first]));
    }
}

static json_t *layer_runs(bwkb_game *game, int32_t layer, int32_t margin)
{
    bwkb_grid grid;
    bwkb_grid_init(&grid, sizeof grid);
    if (bwkb_threat_grid(&grid, game, layer, margin, 0, 0, INT32_MAX, INT32_MAX) != BWKB_OK)
        return NULL;
    json_t *runs = json_array();
    for (int32_t row = 0; row < grid.rows; row++)
        add_runs(runs, row, grid.cells + (ptrdiff_t)row * grid.stride, grid.columns);
    return runs;
}

/* A walkable cell holds its height plus 1. */
static json_t *ground_runs(const bwkb_tile *tiles, int32_t width, int32_t height)
{
    json_t *runs = json_array();
    uint16_t cells[MAX_TILES * TILE_CELLS];
    for (int32_t row = 0; row < height * TILE_CELLS; row++) {
        for (int32_t column = 0; column < width * TILE_CELLS; column++) {
            bwkb_tile tile = tiles[row / TILE_CELLS * width + column / TILE_CELLS];
            int32_t bit = row % TILE_CELLS * TILE_CELLS + column % TILE_CELLS;
            cells[column] = (uint16_t)(tile.walkable >> bit & 1 ? tile.height + 1 : 0);
        }
        add_runs(runs, row, cells, width * TILE_CELLS);
    }
    return runs;
}

/* A tile holds the id of its base plus 1. */
static json_t *area_runs(bwkb_game *game, const bwkb_tile *tiles, int32_t width, int32_t height)
{
    json_t *runs = json_array();
    uint16_t bases[MAX_TILES];
    for (int32_t row = 0; row < height; row++) {
        for (int32_t column = 0; column < width; column++) {
            int32_t base = BWKB_UNSET;
            if (tiles[row * width + column].walkable)
                bwkb_base_at(&base, game, column * TILE_PIXELS + TILE_PIXELS / 2,
                             row * TILE_PIXELS + TILE_PIXELS / 2);
            bases[column] = (uint16_t)(base + 1);
        }
        add_runs(runs, row, bases, width);
    }
    return runs;
}

static json_t *placed_units(bwkb *kb, bwkb_game *game)
{
    json_t *units = json_array();
    bwkb_unit unit;
    bwkb_item type;
    bwkb_unit_init(&unit, sizeof unit);
    bwkb_item_init(&type, sizeof type);
    for (int32_t i = 0; bwkb_unit_at(&unit, game, i) == BWKB_OK; i++) {
        if (unit.presence > BWKB_MOVED || unit.x == BWKB_UNSET ||
            bwkb_item_get(&type, kb, BWKB_UNIT, unit.type, 1) != BWKB_OK)
            continue;
        json_array_append_new(
            units,
            json_pack("{si so si si sb sb si si sb si sf}", "id", unit.id, "type",
                      json_text(type.name), "x", unit.x, "y", unit.y, "enemy", unit.enemy,
                      "building", type.building, "width", type.tile_width * TILE_PIXELS, "height",
                      type.tile_height * TILE_PIXELS, "visible", unit.presence == BWKB_VISIBLE,
                      "last_seen", unit.last_seen, "confidence", unit.confidence));
    }
    return units;
}

static json_t *pixels_of(int32_t tiles)
{
    return json_optional(tiles == BWKB_UNSET ? BWKB_UNSET : tiles * TILE_PIXELS);
}

json_t *threat_map_of(bwkb *kb, bwkb_game *game, int32_t layer, int32_t margin)
{
    bwkb_start start;
    bwkb_start_init(&start, sizeof start);
    bwkb_game_info(&start, game);
    const bwkb_tile *tiles = NULL;
    bwkb_terrain_get(&tiles, &start.width, &start.height, game);
    json_t *ground = tiles ? ground_runs(tiles, start.width, start.height) : json_null();
    json_t *areas = tiles ? area_runs(game, tiles, start.width, start.height) : json_null();
    return json_pack("{si so so so so si ss si so so so so so so}", "frame", bwkb_game_frame(game),
                     "enemy", json_text(start.enemy), "map", json_text(start.map), "width",
                     pixels_of(start.width), "height", pixels_of(start.height), "cell",
                     BWKB_CELL_PIXELS, "layer", layer_names[layer], "margin", margin, "damage",
                     layer_runs(game, layer, margin), "detection",
                     layer_runs(game, BWKB_LAYER_DETECTION, margin), "ground", ground, "areas",
                     areas, "units", placed_units(kb, game), "bases", surveyed_bases(game));
}

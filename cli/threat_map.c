#include "cli/threat_map.h"

#include <ctype.h>
#include <stddef.h>

#include "cli/output.h"

enum { TILE_PIXELS = 32 };

static const char *const layer_names[] = {[BWKB_LAYER_GROUND] = "ground",
                                          [BWKB_LAYER_AIR] = "air",
                                          [BWKB_LAYER_DETECTION] = "detection",
                                          [BWKB_LAYER_GROUND_SPLASH] = "ground_splash",
                                          [BWKB_LAYER_AIR_SPLASH] = "air_splash"};

int32_t threat_layer_named(const char *name)
{
    for (int32_t layer = 0; layer <= BWKB_LAYER_AIR_SPLASH; layer++) {
        const char *known = layer_names[layer];
        size_t i = 0;
        while (known[i] && known[i] == (name[i] == '-' ? '_' : tolower((unsigned char)name[i])))
            i++;
        if (!known[i] && !name[i] && layer != BWKB_LAYER_DETECTION)
            return layer;
    }
    return BWKB_UNSET;
}

/* Each is [row, first column, length, value]; cells of 0 are left out. */
static json_t *runs_of(bwkb_game *game, int32_t layer, int32_t margin, bwkb_grid *grid)
{
    if (bwkb_threat_grid(grid, game, layer, margin, 0, 0, INT32_MAX, INT32_MAX) != BWKB_OK)
        return NULL;
    json_t *runs = json_array();
    for (int32_t row = 0; row < grid->rows; row++) {
        const uint16_t *cells = grid->cells + (ptrdiff_t)row * grid->stride;
        for (int32_t first = 0, end = 1; first < grid->columns; first = end++) {
            while (end < grid->columns && cells[end] == cells[first])
                end++;
            if (cells[first])
                json_array_append_new(runs,
                                      json_pack("[iiii]", row, first, end - first, cells[first]));
        }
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

static json_t *placed_bases(bwkb_game *game)
{
    static const char *const owners[] = {
        [BWKB_SELF] = "self", [BWKB_ENEMY] = "enemy", [BWKB_NOBODY] = "nobody"};
    json_t *bases = json_array();
    bwkb_base base;
    bwkb_base_init(&base, sizeof base);
    for (int32_t id = 0; id < bwkb_base_count(game); id++) {
        if (bwkb_base_get(&base, game, id) == BWKB_OK)
            json_array_append_new(
                bases, json_pack("{si si si si ss so}", "id", id, "x", base.x, "y", base.y,
                                 "radius", base.radius, "owner",
                                 base.owner == BWKB_UNSET ? "unknown" : owners[base.owner],
                                 "last_scouted", json_optional(base.last_scouted)));
    }
    return bases;
}

json_t *threat_map_of(bwkb *kb, bwkb_game *game, int32_t layer, int32_t margin)
{
    bwkb_start start;
    bwkb_grid grid;
    bwkb_start_init(&start, sizeof start);
    bwkb_grid_init(&grid, sizeof grid);
    bwkb_game_info(&start, game);
    json_t *damage = runs_of(game, layer, margin, &grid);
    json_t *detection = runs_of(game, BWKB_LAYER_DETECTION, margin, &grid);
    return json_pack(
        "{si so so so so si ss si so so so so}", "frame", bwkb_game_frame(game), "enemy",
        json_text(start.enemy), "map", json_text(start.map), "width",
        json_optional(start.width == BWKB_UNSET ? BWKB_UNSET : start.width * TILE_PIXELS), "height",
        json_optional(start.height == BWKB_UNSET ? BWKB_UNSET : start.height * TILE_PIXELS), "cell",
        BWKB_CELL_PIXELS, "layer", layer_names[layer], "margin", margin, "damage", damage,
        "detection", detection, "units", placed_units(kb, game), "bases", placed_bases(game));
}

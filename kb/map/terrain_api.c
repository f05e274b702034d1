/* The questions that need the terrain. */
#include "map/api.h"
#include "map/wall.h"

void bwkb_entrance_init(bwkb_entrance *out, uint32_t size)
{
    static const bwkb_entrance defaults = {0};
    SIZED_INIT(out, size, defaults);
}

static int32_t check_terrain(bwkb_game *game, bool given)
{
    TRY(api_check_game(game, given));
    return game->bases->ground ? BWKB_OK
                               : FAIL(&game->kb->error, BWKB_ENOTFOUND, "the game has no terrain");
}

static int32_t check_point(bwkb_game *game, int32_t x, int32_t y)
{
    const struct ground *ground = game->bases->ground;
    if (x < 0 || y < 0 || x >= (ground ? ground->width : MAP_MAX_TILES) * TILE_PIXELS ||
        y >= (ground ? ground->height : MAP_MAX_TILES) * TILE_PIXELS)
        return FAIL(&game->kb->error, BWKB_EINVAL, "%d, %d is not on the map", (int)x, (int)y);
    return BWKB_OK;
}

int32_t bwkb_terrain_get(const bwkb_tile **out, int32_t *out_width, int32_t *out_height,
                         bwkb_game *game)
{
    TRY(check_terrain(game, out && out_width && out_height));
    *out = game->bases->ground->terrain.tiles;
    *out_width = game->bases->ground->width;
    *out_height = game->bases->ground->height;
    return BWKB_OK;
}

int32_t bwkb_ground_distance(int32_t *out, bwkb_game *game, int32_t from_x, int32_t from_y,
                             int32_t to_x, int32_t to_y)
{
    TRY(check_terrain(game, out != NULL));
    TRY(check_point(game, from_x, from_y));
    TRY(check_point(game, to_x, to_y));
    const struct bases *bases = game->bases;
    for (int32_t id = 0; id < bases->count; id++) {
        const struct base *base = &bases->at[id];
        bool is_start = base->x == from_x && base->y == from_y;
        if (base->given && (is_start || (base->x == to_x && base->y == to_y))) {
            *out = bases_distance(bases, id, is_start ? to_x : from_x, is_start ? to_y : from_y);
            return BWKB_OK;
        }
    }
    const uint16_t *map = ground_map_around(bases->ground, to_x, to_y, 0);
    *out = max32(ground_read_map(map, bases->ground, from_x, from_y),
                 distance_of(to_x - from_x, to_y - from_y));
    return BWKB_OK;
}

int32_t bwkb_base_at(int32_t *out, bwkb_game *game, int32_t x, int32_t y)
{
    TRY(api_check_game(game, out != NULL));
    TRY(check_point(game, x, y));
    *out = bases_holding(game->bases, x, y);
    return BWKB_OK;
}

int32_t bwkb_entrances(int32_t *out_count, bwkb_entrance *out, int32_t capacity, bwkb_game *game,
                       int32_t base)
{
    TRY(check_terrain(game, out_count && capacity > 0 && sized_valid(out)));
    TRY(api_check_base(game, base));
    *out_count = min32(game->bases->at[base].entrance_count, capacity);
    sized_write_list(out, game->bases->at[base].entrances, *out_count, sizeof *out);
    return BWKB_OK;
}

static int32_t check_wall(int32_t *out, bwkb_game *game, int32_t base, int32_t entrance,
                          int32_t type, const bwkb_building *buildings, int32_t count)
{
    struct error *error = &game->kb->error;
    int32_t item = NONE;
    TRY(api_check_base(game, base));
    if (entrance < BWKB_UNSET || max32(entrance, 0) >= game->bases->at[base].entrance_count)
        return FAIL(error, BWKB_ENOTFOUND, "base %d has no such entrance", (int)base);
    for (int32_t i = 0; i < count; i++) {
        TRY(api_item(&item, game->kb, BWKB_UNIT, buildings[i].type, 1));
        TRY(check_point(game, buildings[i].x, buildings[i].y));
    }
    TRY(api_item(&item, game->kb, BWKB_UNIT, type, 1));
    *out = !item_is(&game->facts->items[item], TRAIT_FLYER) &&
           wall_closes(game->survey, base, entrance, item, buildings, count);
    return BWKB_OK;
}

int32_t bwkb_wall_closes(int32_t *out, bwkb_game *game, int32_t base, int32_t entrance,
                         int32_t type, const bwkb_building *buildings, int32_t count)
{
    static const bwkb_building none = {0};
    TRY(api_check_handle(game, true));
    TRY(facts_require_brood_war(game->facts, "walls", &game->kb->error));
    TRY(check_terrain(game, out && (count == 0 || (buildings && count > 0))));
    return check_wall(out, game, base, entrance, type, count ? buildings : &none, count);
}

int32_t bwkb_enemy_wall_closes(int32_t *out, bwkb_game *game, int32_t base, int32_t entrance,
                               int32_t type)
{
    TRY(api_check_handle(game, true));
    TRY(facts_require_brood_war(game->facts, "walls", &game->kb->error));
    TRY(check_terrain(game, out != NULL));
    return check_wall(out, game, base, entrance, type, NULL, 0);
}

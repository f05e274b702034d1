#include "memory/scene.h"

enum { SIDE = 128 };

bwkb *scene_kb;
bwkb_game *scene_game;

void scene_restart(const char *enemy, const char *map)
{
    bwkb_start start;
    bwkb_start_init(&start, sizeof start);
    start.self = "Us";
    start.enemy = enemy;
    start.map = map;
    start.self_race = BWKB_ZERG;
    start.width = start.height = SIDE;
    bwkb_game_free(scene_game);
    scene_ok(bwkb_game_start(&scene_game, scene_kb, &start));
}

int scene_open(void **state)
{
    int status = open_test_kb(state);
    scene_kb = *state;
    scene_game = NULL;
    scene_restart("Them", NULL);
    return status;
}

int scene_close(void **state)
{
    bwkb_game_free(scene_game);
    return close_test_kb(state);
}

void scene_frame(int32_t frame)
{
    scene_ok(bwkb_frame_begin(scene_game, frame));
}

bwkb_sighting scene_sighting(int32_t id, const char *type, int32_t x, int32_t y)
{
    bwkb_sighting sighting = sighting_of(scene_kb, id, type);
    sighting.x = x;
    sighting.y = y;
    return sighting;
}

void scene_glimpse(const bwkb_sighting *sighting)
{
    scene_ok(bwkb_see(scene_game, sighting));
    scene_ok(bwkb_hide(scene_game, sighting->id));
}

bwkb_unit scene_unit(int32_t id)
{
    bwkb_unit unit;
    bwkb_unit_init(&unit, sizeof unit);
    scene_ok(bwkb_unit_get(&unit, scene_game, id));
    return unit;
}

void scene_base(int32_t id, int32_t x, int32_t y, uint32_t roles)
{
    bwkb_base base;
    bwkb_base_init(&base, sizeof base);
    base.id = id;
    base.x = x;
    base.y = y;
    base.roles = roles;
    scene_ok(bwkb_set_base(scene_game, &base));
}

void scene_glance(int32_t x, int32_t y, int32_t radius, uint8_t flags)
{
    static uint8_t tiles[SIDE * SIDE];
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        int32_t dx = i % SIDE * 32 + 16 - x;
        int32_t dy = i / SIDE * 32 + 16 - y;
        tiles[i] = dx * dx + dy * dy <= radius * radius ? flags : 0;
    }
    scene_ok(bwkb_see_tiles(scene_game, tiles, SIDE * SIDE));
}

void scene_look(int32_t x, int32_t y, int32_t radius, uint8_t flags)
{
    scene_glance(x, y, radius, flags);
    scene_frame(bwkb_game_frame(scene_game) + (flags & BWKB_TILE_DETECTED ? 64 : 4));
    scene_glance(x, y, radius, flags);
}

#include "bench/frame_scene.h"

#include <math.h>
#include <stdlib.h>

#include "support/random.h"

enum { ARMY_SIZE = 25, ARMY_RADIUS = 256, NEAR_PIXELS = 384, DEATH_EVERY = 24 };

const struct scene_kind scene_kinds[SCENE_KINDS] = {
    {"Zerg_Zergling", 8, 4, 7, 11, 5.49, {{5, 15}}},
    {"Zerg_Hydralisk", 10, 10, 10, 12, 3.66, {{10, 128}, {10, 128}}},
    {"Zerg_Mutalisk", 22, 22, 21, 21, 6.67, {{9, 96}, {9, 96}}},
    {"Zerg_Drone", 11, 11, 11, 11, 4.92, {{5, 32}}},
    {"Zerg_Overlord", 25, 25, 24, 24, 0.83, {{0}, {0}, {1, 288}}},
    {"Zerg_Lurker", 15, 15, 16, 16, 0, {{20, 192}}, 0, BWKB_BURROWED},
    {"Zerg_Sunken_Colony", 24, 24, 23, 23, 0, {{40, 224}}},
    {"Terran_Marine", 8, 9, 8, 10, 4, {{6, 128}, {6, 128}}},
    {"Terran_Vulture", 16, 16, 15, 15, 6.4, {{20, 160}}},
    {"Terran_Goliath", 16, 16, 15, 15, 4.57, {{12, 192}, {20, 160}}},
    {"Terran_SCV", 11, 11, 11, 11, 4.92, {{5, 10}}},
    {"Terran_Science_Vessel", 32, 33, 32, 16, 5, {{0}, {0}, {1, 320}}},
    {"Terran_Siege_Tank_Siege_Mode", 16, 16, 15, 15, 0, {{70, 384}}, 64},
    {"Terran_Missile_Turret", 16, 32, 16, 16, 0, {{0}, {20, 224}, {1, 224}}},
    {"Terran_Bunker", 32, 24, 32, 16, 0, {{24, 192}, {24, 192}}},
    {"Protoss_Zealot", 11, 5, 11, 13, 4, {{16, 15}}},
    {"Protoss_Dragoon", 15, 15, 16, 16, 5, {{20, 128}, {20, 128}}},
    {"Protoss_Probe", 11, 11, 11, 11, 4.92, {{5, 32}}},
    {"Protoss_Reaver", 16, 16, 15, 15, 1.78, {{100, 256}}},
    {"Protoss_Corsair", 18, 16, 17, 15, 6.67, {{0}, {5, 160}}},
    {"Protoss_Observer", 16, 16, 15, 15, 3.33, {{0}, {0}, {1, 288}}},
    {"Protoss_Photon_Cannon", 20, 16, 20, 16, 0, {{20, 224}, {20, 224}, {1, 224}}},
    {"Protoss_Archon", 16, 16, 15, 15, 4.92, {{30, 64}, {30, 64}}},
    {"Terran_Siege_Tank_Tank_Mode", 16, 16, 15, 15, 4, {{30, 224}}},
    {"Zerg_Scourge", 12, 12, 11, 11, 6.67, {{0}, {110, 3}}},
    {"Zerg_Spore_Colony", 24, 24, 23, 23, 0, {{0}, {15, 224}, {1, 224}}}};

const int scene_query_starts[SCENE_LAYERS + 1] = {0, 600, 900, SCENE_QUERIES};

/* By race, the kinds that its armies are drawn from, each as often as it is listed. */
static const int armies[3][12] = {{0, 0, 0, 1, 1, 1, 2, 2, 3, 4, 5, 6},
                                  {7, 7, 7, 8, 8, 9, 10, 11, 12, 12, 13, 14},
                                  {15, 15, 16, 16, 16, 16, 17, 17, 18, 19, 20, 21}};

static int around(struct random *random, int centre, int radius, int side)
{
    return clamp32(centre - radius + random_below(random, 2 * radius + 1), 0, side - 1);
}

/* A moving unit walks at its top speed from one random spot near (army_x, army_y) to the next. */
static void walk_unit(struct scene *scene, struct random *random, int unit,
                      struct placed_unit start, int army_x, int army_y)
{
    int side = scene->tiles * 32;
    double speed = start.moves ? scene_kinds[start.kind].speed : 0;
    double x = start.x;
    double y = start.y;
    scene->kinds[unit] = start.kind;
    double to_x = x;
    double to_y = y;
    for (int frame = 0; frame < SCENE_FRAMES; frame++) {
        scene->frames[frame].units[unit] = (struct scene_unit){unit, (int16_t)x, (int16_t)y};
        while (hypot(to_x - x, to_y - y) <= speed) {
            to_x = around(random, army_x, ARMY_RADIUS, side);
            to_y = around(random, army_y, ARMY_RADIUS, side);
        }
        double share = speed / hypot(to_x - x, to_y - y);
        x += (to_x - x) * share;
        y += (to_y - y) * share;
    }
}

/* Half of the points lie near an enemy and half anywhere, in no order. */
static void draw_questions(struct scene *scene, struct random *random, struct scene_frame *frame)
{
    int side = scene->tiles * 32;
    for (int i = 0; i < SCENE_QUERIES; i++) {
        const struct scene_unit *unit = &frame->units[random_below(random, scene->unit_count)];
        bool close = random_below(random, 2);
        frame->queries[2 * i] =
            close ? around(random, unit->x, NEAR_PIXELS, side) : random_below(random, side);
        frame->queries[2 * i + 1] =
            close ? around(random, unit->y, NEAR_PIXELS, side) : random_below(random, side);
    }
    frame->window_left = clamp32(frame->units[0].x - SCENE_WINDOW / 2, 0, side - SCENE_WINDOW);
    frame->window_top = clamp32(frame->units[0].y - SCENE_WINDOW / 2, 0, side - SCENE_WINDOW);
}

static struct scene *empty_scene(int unit_count, int tiles)
{
    struct scene *scene = calloc(1, sizeof *scene);
    if (!scene)
        abort();
    scene->unit_count = unit_count;
    scene->tiles = tiles;
    return scene;
}

static void add_questions_and_deaths(struct scene *scene, struct random *random)
{
    for (int frame = 0, next_id = scene->unit_count; frame < SCENE_FRAMES; frame++) {
        draw_questions(scene, random, &scene->frames[frame]);
        if (frame % DEATH_EVERY != DEATH_EVERY - 1)
            continue;
        int unit = random_below(random, scene->unit_count);
        for (int later = frame; later < SCENE_FRAMES; later++)
            scene->frames[later].units[unit].id = next_id;
        next_id++;
    }
}

struct scene *scene_new(int unit_count, int tiles, int race)
{
    struct random random = {(uint64_t)unit_count * 1000 + (uint64_t)tiles};
    struct scene *scene = empty_scene(unit_count, tiles);
    for (int unit = 0, army_x = 0, army_y = 0; unit < unit_count; unit++) {
        if (unit % ARMY_SIZE == 0) {
            army_x = ARMY_RADIUS + random_below(&random, tiles * 32 - 2 * ARMY_RADIUS);
            army_y = ARMY_RADIUS + random_below(&random, tiles * 32 - 2 * ARMY_RADIUS);
        }
        const int *army = armies[race == BWKB_RANDOM ? (unit / ARMY_SIZE + 2) % 3 : race];
        struct placed_unit start = {.moves = unit % 3 == 0};
        do
            start.kind = army[random_below(&random, COUNT_OF(armies[0]))];
        while (start.moves && scene_kinds[start.kind].speed == 0);
        start.x = around(&random, army_x, ARMY_RADIUS, tiles * 32);
        start.y = around(&random, army_y, ARMY_RADIUS, tiles * 32);
        walk_unit(scene, &random, unit, start, army_x, army_y);
    }
    add_questions_and_deaths(scene, &random);
    return scene;
}

struct scene *scene_around(const struct placed_unit *units, int unit_count, int tiles)
{
    struct random random = {(uint64_t)unit_count};
    struct scene *scene = empty_scene(unit_count, tiles);
    for (int unit = 0; unit < unit_count; unit++)
        walk_unit(scene, &random, unit, units[unit], units[unit].x, units[unit].y);
    add_questions_and_deaths(scene, &random);
    return scene;
}

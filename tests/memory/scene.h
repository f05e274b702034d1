/* One game against the enemy on a 128 by 128 map, for the tests of memory. */
#ifndef TESTS_MEMORY_SCENE_H
#define TESTS_MEMORY_SCENE_H

#include "support/test.h"

extern bwkb *scene_kb;
extern bwkb_game *scene_game;

/* Fixtures of one test. */
int scene_open(void **state);
int scene_close(void **state);
#define scene_test(test) cmocka_unit_test_setup_teardown(test, scene_open, scene_close)
#define scene_ok(call) assert_ok(scene_kb, call)

/* Starts the game again, as one that uses history and is saved. */
void scene_restart(const char *enemy, const char *map);

void scene_frame(int32_t frame);
bwkb_sighting scene_sighting(int32_t id, const char *type, int32_t x, int32_t y);
/* Sees the unit, and loses sight of it in the same frame. */
void scene_glimpse(const bwkb_sighting *sighting);
bwkb_unit scene_unit(int32_t id);
void scene_base(int32_t id, int32_t x, int32_t y, uint32_t roles);
/* Tells the game that just the tiles within `radius` of a point have these flags. */
void scene_glance(int32_t x, int32_t y, int32_t radius, uint8_t flags);
/* The same until that counts, which is 4 frames later, or 64 with detection. */
void scene_look(int32_t x, int32_t y, int32_t radius, uint8_t flags);

#endif

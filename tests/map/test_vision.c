/* A place is empty only once a unit there would have shown, however often the tiles are given. */
#include "memory/scene.h"

enum { PLACE = 1000, FIRST_LOOK = 1000, SEEN = BWKB_TILE_VISIBLE };

static void glimpse(const char *type, uint32_t flags)
{
    bwkb_sighting sighting = scene_sighting(1, type, PLACE, PLACE);
    sighting.flags = flags;
    scene_glimpse(&sighting);
}

static void glance_at(int32_t frame, uint8_t flags)
{
    scene_frame(frame);
    scene_glance(PLACE, PLACE, 300, flags);
}

static int32_t frames_to_forget(int32_t interval, uint8_t flags)
{
    for (int32_t waited = 0; waited < 300; waited += interval) {
        glance_at(FIRST_LOOK + waited, flags);
        if (scene_unit(1).presence != BWKB_HIDDEN)
            return waited;
    }
    return BWKB_NEVER;
}

static void sight_takes_4_frames_and_detection_64(void **state)
{
    (void)state;
    static const struct {
        int32_t interval, sight, detection;
    } cases[] = {{1, 4, 64}, {3, 6, 66}, {8, 8, 64}, {24, 24, 72}, {100, 100, 100}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        int32_t interval = cases[i].interval;
        scene_restart("Them", NULL);
        glimpse("turret", 0);
        assert_int_equal(frames_to_forget(interval, SEEN), cases[i].sight);
        scene_restart("Them", NULL);
        glimpse("lurker", BWKB_BURROWED);
        assert_int_equal(frames_to_forget(interval, SEEN | BWKB_TILE_DETECTED), cases[i].detection);
    }
}

static void the_wait_starts_again_after_a_break(void **state)
{
    (void)state;
    glimpse("lurker", BWKB_BURROWED);
    glance_at(500, SEEN | BWKB_TILE_DETECTED);
    glance_at(540, SEEN);
    assert_int_equal(frames_to_forget(8, SEEN | BWKB_TILE_DETECTED), 64);
}

static void looks_that_fall_on_each_reset_of_sight_lose_no_turret(void **state)
{
    (void)state;
    for (int32_t frame = 99; frame < 500; frame += 100) {
        scene_frame(frame);
        glimpse("turret", 0);
        glance_at(frame, SEEN);
        glance_at(frame + 1, SEEN);
        assert_int_equal(scene_unit(1).presence, BWKB_HIDDEN);
    }
}

static void a_base_is_not_empty_before_its_depot_can_show(void **state)
{
    (void)state;
    bwkb_base base;
    bwkb_base_init(&base, sizeof base);
    scene_base(0, PLACE, PLACE, 0);
    for (int32_t waited = 0; waited <= 4; waited++) {
        glance_at(FIRST_LOOK + waited, SEEN);
        scene_ok(bwkb_base_get(&base, scene_game, 0));
        assert_int_equal(base.owner, waited < 4 ? BWKB_UNSET : BWKB_NOBODY);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scene_test(sight_takes_4_frames_and_detection_64),
        scene_test(the_wait_starts_again_after_a_break),
        scene_test(looks_that_fall_on_each_reset_of_sight_lose_no_turret),
        scene_test(a_base_is_not_empty_before_its_depot_can_show)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

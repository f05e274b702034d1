#include "memory/scene.h"

static void glimpse(int32_t id, const char *type, int32_t hp, uint32_t flags)
{
    bwkb_sighting sighting = scene_sighting(id, type, 1000, 1000);
    sighting.hp = hp;
    sighting.flags = flags;
    scene_glimpse(&sighting);
}

static void points_regenerate_and_burn(void **state)
{
    (void)state;
    bwkb_sighting templar = scene_sighting(1, "high templar", 5, 5);
    templar.hp = 10;
    templar.shields = 0;
    templar.energy = 50;
    scene_glimpse(&templar);
    bwkb_sighting wraith = scene_sighting(2, "wraith", 5, 5);
    wraith.energy = 100;
    wraith.flags = BWKB_CLOAKED;
    scene_glimpse(&wraith);
    glimpse(3, "mutalisk", 100, 0);
    glimpse(4, "barracks", 330, 0);
    glimpse(5, "barracks", 331, 0);
    scene_frame(256);
    assert_true(scene_unit(1).hp_now == 10 && scene_unit(1).shields_now == 7);
    assert_int_equal(scene_unit(1).energy_now, 58);
    assert_int_equal(scene_unit(2).energy_now, 87);
    assert_int_equal(scene_unit(3).hp_now, 104);
    assert_int_equal(scene_unit(4).hp_now, 310);
    assert_int_equal(scene_unit(5).hp_now, 331);
    scene_frame(50000);
    assert_true(scene_unit(3).hp_now == 120 && scene_unit(4).hp_now == 0);
    assert_int_equal(scene_unit(1).energy_now, 200);
}

static void hit_points_tell_when_a_building_finishes(void **state)
{
    (void)state;
    scene_frame(7000);
    glimpse(1, "spire", 300, BWKB_UNFINISHED);
    glimpse(2, "lair", 1250, BWKB_UNFINISHED);
    glimpse(3, "spire", 300, 0);
    assert_int_equal(scene_unit(1).finish_frame, 7000 - 795 + 1800 + 8);
    assert_int_equal(scene_unit(2).finish_frame, 8508);
    assert_int_equal(scene_unit(3).finish_frame, BWKB_UNSET);
    scene_frame(7500);
    assert_in_range(scene_unit(1).hp_now, 448, 452);
    scene_frame(8508);
    assert_true(scene_unit(1).hp_now == 600 && scene_unit(2).hp_now == 1800);
}

static void confidence_fades_by_mobility(void **state)
{
    (void)state;
    glimpse(1, "mutalisk", 120, 0);
    glimpse(2, "sieged tank", 150, 0);
    glimpse(3, "lurker", 125, BWKB_BURROWED);
    glimpse(4, "barracks", 1000, 0);
    glimpse(5, "barracks", 1000, BWKB_LIFTED);
    glimpse(6, "spider mine", 20, 0);
    scene_frame(72);
    assert_float_equal(scene_unit(1).confidence, 0.5, 0.02);
    assert_in_range(scene_unit(1).reach, 480, 481);
    assert_int_equal(scene_unit(2).reach, 288);
    scene_frame(20000);
    const double expected[] = {0, 1, 1, 1, 0, 1};
    for (int32_t id = 1; id <= 6; id++) {
        assert_true(scene_unit(id).confidence == expected[id - 1]);
        assert_true(scene_unit(id).enemy);
    }
}

static void a_place_seen_empty_ends_the_memory(void **state)
{
    (void)state;
    glimpse(1, "sieged tank", 150, 0);
    glimpse(2, "pylon", 300, 0);
    glimpse(3, "barracks", 1000, 0);
    glimpse(4, "lurker", 125, BWKB_BURROWED);
    scene_frame(100);
    scene_look(2000, 1000, 300, BWKB_TILE_VISIBLE);
    assert_int_equal(scene_unit(1).presence, BWKB_HIDDEN);
    scene_look(1000, 1000, 300, BWKB_TILE_VISIBLE);
    assert_true(scene_unit(1).presence == BWKB_MOVED && scene_unit(1).confidence == 0);
    assert_int_equal(scene_unit(2).presence, BWKB_VANISHED);
    assert_int_equal(scene_unit(3).presence, BWKB_MOVED);
    assert_int_equal(scene_unit(4).presence, BWKB_HIDDEN);
    scene_look(1000, 1000, 300, BWKB_TILE_VISIBLE | BWKB_TILE_DETECTED);
    assert_int_equal(scene_unit(4).presence, BWKB_MOVED);
}

static void a_unit_that_walks_into_the_fog_is_not_forgotten_at_once(void **state)
{
    (void)state;
    glimpse(1, "marine", 40, 0);
    scene_frame(1);
    scene_look(750, 1000, 280, BWKB_TILE_VISIBLE);
    assert_int_equal(scene_unit(1).presence, BWKB_HIDDEN);
    scene_look(900, 1000, 280, BWKB_TILE_VISIBLE);
    assert_int_equal(scene_unit(1).presence, BWKB_MOVED);
}

static void broodlings_and_hallucinations_expire(void **state)
{
    (void)state;
    glimpse(1, "broodling", 30, 0);
    glimpse(2, "zealot", 100, BWKB_HALLUCINATION);
    scene_frame(1349);
    assert_true(scene_unit(2).enemy);
    scene_frame(1350);
    assert_true(scene_unit(1).enemy && !scene_unit(2).enemy);
    scene_frame(1800);
    assert_int_equal(scene_unit(1).presence, BWKB_VANISHED);
}

static void interceptors_stop_counting_with_the_last_carrier(void **state)
{
    (void)state;
    glimpse(1, "carrier", 300, 0);
    glimpse(2, "carrier", 300, 0);
    glimpse(3, "carrier", 300, BWKB_HALLUCINATION);
    glimpse(4, "interceptor", 40, 0);
    glimpse(5, "interceptor", 40, 0);
    scene_frame(100);
    scene_ok(bwkb_destroy(scene_game, 1));
    scene_frame(200);
    assert_true(scene_unit(4).enemy);
    scene_ok(bwkb_destroy(scene_game, 2));
    scene_frame(201);
    glimpse(5, "interceptor", 40, 0);
    assert_int_equal(scene_unit(4).presence, BWKB_MOVED); /* An unseen carrier may own it. */
    bwkb_query query;
    bwkb_query_init(&query, sizeof query);
    query.type = scene_unit(4).type;
    int32_t count = 0;
    scene_ok(bwkb_units_find(&count, NULL, 0, scene_game, &query));
    assert_int_equal(count, 1);
    scene_ok(bwkb_destroy(scene_game, 3));
    scene_frame(300);
    assert_true(scene_unit(5).enemy);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scene_test(points_regenerate_and_burn),
        scene_test(hit_points_tell_when_a_building_finishes),
        scene_test(confidence_fades_by_mobility),
        scene_test(a_place_seen_empty_ends_the_memory),
        scene_test(a_unit_that_walks_into_the_fog_is_not_forgotten_at_once),
        scene_test(broodlings_and_hallucinations_expire),
        scene_test(interceptors_stop_counting_with_the_last_carrier),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "memory/scene.h"

static void a_unit_is_remembered_through_hiding_morph_and_death(void **state)
{
    (void)state;
    bwkb_sighting sighting = scene_sighting(7, "hydralisk", 100, 200);
    sighting.hp = 60;
    scene_frame(1000);
    scene_ok(bwkb_see(scene_game, &sighting));
    scene_frame(1010);
    scene_ok(bwkb_hide(scene_game, 7));
    bwkb_unit unit = scene_unit(7);
    assert_true(unit.presence == BWKB_HIDDEN && unit.enemy && unit.hp == 60 && unit.y == 200);
    assert_int_equal(unit.last_seen, 1000);

    see_at(scene_kb, scene_game, 9000, 7, "lurker");
    unit = scene_unit(7);
    assert_int_equal(unit.type, type_of(scene_kb, "lurker"));
    assert_true(unit.first_seen == 1000 && unit.x == 100 && unit.hp == BWKB_UNSET);

    scene_ok(bwkb_destroy(scene_game, 7));
    assert_int_equal(scene_unit(7).presence, BWKB_DESTROYED);
    assert_false(scene_unit(7).enemy);
}

static void an_undetected_unit_keeps_its_last_hit_points(void **state)
{
    (void)state;
    bwkb_sighting sighting = scene_sighting(1, "dark templar", 5, 5);
    sighting.hp = 33;
    scene_ok(bwkb_see(scene_game, &sighting));
    sighting.hp = 0;
    sighting.flags = BWKB_CLOAKED | BWKB_UNDETECTED;
    scene_frame(10);
    scene_ok(bwkb_see(scene_game, &sighting));
    assert_int_equal(scene_unit(1).hp, 33);
}

static void owners_change_both_ways(void **state)
{
    (void)state;
    int32_t scout = type_of(scene_kb, "scout");
    scene_ok(bwkb_capture(scene_game, 3, scout, BWKB_ENEMY));
    assert_true(scene_unit(3).enemy && scene_unit(3).captured);
    scene_frame(10);
    scene_ok(bwkb_capture(scene_game, 3, scout, BWKB_SELF));
    assert_int_equal(scene_unit(3).presence, BWKB_TAKEN);
    scene_frame(20);
    scene_ok(bwkb_capture(scene_game, 3, scout, BWKB_ENEMY));
    assert_true(scene_unit(3).enemy);
    assert_int_equal(bwkb_unit_count(scene_game), 1);
}

static void a_dead_id_that_returns_is_a_new_unit(void **state)
{
    (void)state;
    see_at(scene_kb, scene_game, 10, 1, "marine");
    scene_ok(bwkb_destroy(scene_game, 1));
    see_at(scene_kb, scene_game, 11, 1, "medic");
    assert_int_equal(bwkb_unit_count(scene_game), 2);
    assert_int_equal(scene_unit(1).first_seen, 11);
}

static void a_death_counts_wherever_it_stands_in_its_frame(void **state)
{
    (void)state;
    scene_frame(10);
    scene_ok(bwkb_destroy(scene_game, 1));
    scene_ok(bwkb_destroy(scene_game, 2));
    see_at(scene_kb, scene_game, 10, 1, "marine");
    see_at(scene_kb, scene_game, 11, 2, "marine");
    assert_int_equal(scene_unit(1).presence, BWKB_DESTROYED);
    assert_int_equal(scene_unit(2).presence, BWKB_VISIBLE);
}

static void thousands_of_ids_stay_apart(void **state)
{
    (void)state;
    for (int32_t i = 0; i < 5000; i++) {
        bwkb_sighting sighting = scene_sighting(i * 4096, "zergling", i, 1);
        scene_ok(bwkb_see(scene_game, &sighting));
    }
    for (int32_t i = 0; i < 5000; i++)
        assert_int_equal(scene_unit(i * 4096).x, i);
}

static void bad_events_are_refused_and_change_nothing(void **state)
{
    (void)state;
    bwkb_sighting sighting = scene_sighting(1, "marine", 10, BWKB_UNSET);
    scene_frame(100);
    assert_int_equal(bwkb_see(scene_game, &sighting), BWKB_EINVAL);
    assert_contains(bwkb_error(scene_kb), "both x and y");
    sighting = scene_sighting(1, "marine", 10, 10);
    sighting.type = 999;
    assert_int_equal(bwkb_see(scene_game, &sighting), BWKB_EINVAL);
    assert_int_equal(bwkb_see(scene_game, NULL), BWKB_EINVAL);
    assert_int_equal(bwkb_see_upgrade(scene_game, type_of(scene_kb, "legs"), 2), BWKB_EINVAL);
    assert_int_equal(bwkb_frame_begin(scene_game, 99), BWKB_EINVAL);
    assert_int_equal(bwkb_unit_count(scene_game), 0);
    scene_ok(bwkb_game_end(scene_game, BWKB_WIN));
    assert_int_equal(bwkb_hide(scene_game, 1), BWKB_ESTATE);
    assert_int_equal(bwkb_game_end(scene_game, BWKB_WIN), BWKB_ESTATE);
}

static void a_shorter_struct_from_an_older_header_works(void **state)
{
    (void)state;
    bwkb_sighting sighting;
    bwkb_unit unit;
    memset(&sighting, 0x7f, sizeof sighting);
    memset(&unit, 0x7f, sizeof unit);
    bwkb_sighting_init(&sighting, offsetof(bwkb_sighting, x));
    bwkb_unit_init(&unit, offsetof(bwkb_unit, presence));
    sighting.id = 4;
    sighting.type = 0;
    scene_ok(bwkb_see(scene_game, &sighting));
    scene_ok(bwkb_unit_get(&unit, scene_game, 4));
    assert_true(unit.id == 4 && unit.presence == 0x7f7f7f7f);
    assert_int_equal(scene_unit(4).x, BWKB_UNSET);
}

static void queries_pick_by_type_place_and_kind(void **state)
{
    (void)state;
    static const char *const types[] = {"lurker", "zergling", "zergling",
                                        "drone",  "lair",     "geyser"};
    for (int32_t i = 0; i < 6; i++) {
        bwkb_sighting sighting = scene_sighting(i, types[i], 100 + 200 * i, 100);
        scene_glimpse(&sighting);
    }
    bwkb_query query;
    bwkb_total total;
    int32_t ids[2];
    int32_t count = 0;
    bwkb_query_init(&query, sizeof query);
    bwkb_total_init(&total, sizeof total);
    scene_ok(bwkb_units_find(&count, ids, 2, scene_game, &query));
    assert_int_equal(count, 5);
    query.flags = BWKB_QUERY_ARMY;
    scene_ok(bwkb_units_total(&total, scene_game, &query));
    assert_true(total.units == 3 && total.minerals == 175 && total.gas == 125 && total.supply == 6);

    query.type = type_of(scene_kb, "zergling");
    query.x = 600;
    query.y = 100;
    query.radius = 100;
    scene_ok(bwkb_units_find(&count, ids, 2, scene_game, &query));
    assert_true(count == 1 && ids[0] == 2);
    scene_frame(24);
    query.flags = BWKB_QUERY_REACH;
    scene_ok(bwkb_units_find(&count, NULL, 0, scene_game, &query));
    assert_int_equal(count, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scene_test(a_unit_is_remembered_through_hiding_morph_and_death),
        scene_test(an_undetected_unit_keeps_its_last_hit_points),
        scene_test(owners_change_both_ways),
        scene_test(a_dead_id_that_returns_is_a_new_unit),
        scene_test(a_death_counts_wherever_it_stands_in_its_frame),
        scene_test(thousands_of_ids_stay_apart),
        scene_test(bad_events_are_refused_and_change_nothing),
        scene_test(a_shorter_struct_from_an_older_header_works),
        scene_test(queries_pick_by_type_place_and_kind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

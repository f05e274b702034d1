/* Moments of real games in which the tables alone give a wrong answer. The values are OpenBW's. */
#include "infer/scene.h"

static bwkb_unit unit_of(bwkb *kb, bwkb_game *game, int32_t id)
{
    bwkb_unit unit;
    bwkb_unit_init(&unit, sizeof unit);
    assert_ok(kb, bwkb_unit_get(&unit, game, id));
    return unit;
}

static void a_dark_archon_keeps_its_cloak_for_a_moment(void **state)
{
    bwkb_game *game = scene_of(*state, BWKB_ZERG, BWKB_PROTOSS,
                               "[{frame: 9000, id: 1, type: dark templar, cloaked: yes},"
                               " {frame: 9010, id: 1, type: dark archon, cloaked: yes},"
                               " {frame: 9046, id: 1, type: dark archon}]");
    assert_int_equal(known_of(*state, game, "stargate").status, BWKB_NOT_KNOWN);
    feed_events(*state, game, "[{frame: 20000, id: 2, type: zealot, cloaked: yes}]");
    assert_int_equal(known_of(*state, game, "arbiter").status, BWKB_INFERRED);
    bwkb_game_free(game);
}

static void a_captured_unit_may_still_wear_our_cloak(void **state)
{
    bwkb_game *game = scene_of(*state, BWKB_PROTOSS, BWKB_PROTOSS,
                               "[{frame: 20000, event: capture, id: 1, type: dragoon, by: enemy},"
                               " {frame: 20001, id: 1, type: dragoon, cloaked: yes}]");
    assert_int_equal(known_of(*state, game, "arbiter").status, BWKB_NOT_KNOWN);
    bwkb_game_free(game);
}

static void a_nydus_exit_needs_no_hive(void **state)
{
    bwkb_game *game = scene_of(*state, BWKB_TERRAN, BWKB_ZERG,
                               "[{frame: 16000, id: 1, type: hive},"
                               " {frame: 16000, id: 2, type: nydus canal},"
                               " {frame: 17000, event: destroy, id: 1},"
                               " {frame: 19000, id: 3, type: nydus canal, completed: no, hp: 30}]");
    assert_int_equal(known_of(*state, game, "hive").had, 1);
    assert_int_equal(known_of(*state, game, "hive").now, 0);
    bwkb_game_free(game);
}

static void a_building_can_land_beside_its_addon_again(void **state)
{
    bwkb_game *game =
        scene_of(*state, BWKB_ZERG, BWKB_TERRAN, "[{frame: 8000, id: 2, type: comsat station}]");
    assert_ok(*state, bwkb_frame_begin(game, 8100));
    assert_ok(*state, bwkb_vacate(game, 2));
    assert_int_equal(known_of(*state, game, "comsat station").now, 0);
    assert_int_equal(unit_of(*state, game, 2).presence, BWKB_MOVED);
    feed_events(*state, game, "[{frame: 9000, id: 3, type: Spell_Scanner_Sweep}]");
    assert_int_equal(known_of(*state, game, "comsat station").had, 1);
    assert_int_equal(known_of(*state, game, "comsat station").now, 1);
    bwkb_game_free(game);
}

static void a_destroyed_addon_does_not_come_back(void **state)
{
    bwkb_game *game = scene_of(*state, BWKB_ZERG, BWKB_TERRAN,
                               "[{frame: 8000, id: 2, type: comsat station},"
                               " {frame: 8100, event: destroy, id: 2},"
                               " {frame: 9000, id: 3, type: Spell_Scanner_Sweep}]");
    assert_int_equal(known_of(*state, game, "comsat station").had, 2);
    bwkb_game_free(game);
}

static void a_zerg_building_that_is_gone_may_be_a_drone_again(void **state)
{
    bwkb_game *game = scene_of(*state, BWKB_TERRAN, BWKB_ZERG,
                               "[{frame: 5000, id: 1, type: hydralisk den, completed: no},"
                               " {frame: 5000, id: 2, type: evolution chamber}]");
    assert_ok(*state, bwkb_frame_begin(game, 5400));
    assert_ok(*state, bwkb_vacate(game, 1));
    assert_ok(*state, bwkb_vacate(game, 2));
    assert_int_equal(unit_of(*state, game, 1).presence, BWKB_MOVED);
    assert_int_equal(unit_of(*state, game, 2).presence, BWKB_VANISHED);
    assert_int_equal(known_of(*state, game, "hydralisk den").now, 0);
    bwkb_game_free(game);
}

static void queries_leave_out_resources_and_buildings_that_have_left(void **state)
{
    bwkb_game *game = scene_of(*state, BWKB_ZERG, BWKB_TERRAN,
                               "[{frame: 8000, id: 1, type: Resource_Mineral_Field},"
                               " {frame: 8000, id: 2, type: Resource_Vespene_Geyser},"
                               " {frame: 8000, id: 3, type: machine shop},"
                               " {frame: 8000, id: 4, type: refinery}]");
    assert_ok(*state, bwkb_vacate(game, 3));
    bwkb_query query;
    int32_t count = 0;
    int32_t id = 0;
    bwkb_query_init(&query, sizeof query);
    assert_ok(*state, bwkb_units_find(&count, &id, 1, game, &query));
    assert_true(count == 1 && id == 4);
    bwkb_game_free(game);
}

static void refineries_and_addons_show_with_work_done(void **state)
{
    bwkb_game *game = scene_of(*state, BWKB_TERRAN, BWKB_ZERG,
                               "[{frame: 3142, id: 78, type: extractor, hp: 77, completed: no}]");
    assert_int_equal(known_of(*state, game, "extractor").started_by, 3142);
    bwkb_game_free(game);
    game = scene_of(*state, BWKB_ZERG, BWKB_TERRAN,
                    "[{frame: 6000, id: 1, type: machine shop, hp: 77, completed: no}]");
    assert_int_equal(known_of(*state, game, "machine shop").started_by, 6000);
    bwkb_game_free(game);
}

static void a_protoss_building_warps_in_after_its_build_time(void **state)
{
    bwkb_game *game = scene_of(*state, BWKB_TERRAN, BWKB_PROTOSS,
                               "[{frame: 3170, id: 58, type: assimilator, hp: 83, completed: no}]");
    assert_int_equal(unit_of(*state, game, 58).finish_frame, 3786);
    bwkb_game_free(game);
}

static void a_nuclear_strike_proves_a_missile_and_a_silo(void **state)
{
    bwkb_game *game = scene_of(*state, BWKB_ZERG, BWKB_TERRAN,
                               "[{frame: 20000, event: tech, name: Nuclear_Strike}]");
    assert_int_equal(known_of(*state, game, "Terran_Nuclear_Missile").started_by, 18500);
    assert_int_equal(known_of(*state, game, "Terran_Nuclear_Silo").done_by, 18500);
    assert_int_equal(known_of(*state, game, "ghost").done_by, 20000);
    bwkb_game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dark_archon_keeps_its_cloak_for_a_moment),
        cmocka_unit_test(a_captured_unit_may_still_wear_our_cloak),
        cmocka_unit_test(a_nydus_exit_needs_no_hive),
        cmocka_unit_test(a_building_can_land_beside_its_addon_again),
        cmocka_unit_test(a_destroyed_addon_does_not_come_back),
        cmocka_unit_test(a_zerg_building_that_is_gone_may_be_a_drone_again),
        cmocka_unit_test(queries_leave_out_resources_and_buildings_that_have_left),
        cmocka_unit_test(refineries_and_addons_show_with_work_done),
        cmocka_unit_test(a_protoss_building_warps_in_after_its_build_time),
        cmocka_unit_test(a_nuclear_strike_proves_a_missile_and_a_silo)};
    return cmocka_run_group_tests(tests, open_test_kb, close_test_kb);
}

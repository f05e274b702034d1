/* What the enemy must have mined and spent, and the estimate of what it hides. */
#include "infer/scene.h"

static bwkb_economy economy_of(bwkb *kb, bwkb_game *game)
{
    bwkb_economy economy;
    bwkb_economy_init(&economy, sizeof economy);
    assert_ok(kb, bwkb_economy_get(&economy, game));
    return economy;
}

static void a_building_that_may_be_cancelled_counts_a_quarter(void **state)
{
    bwkb_game *game = scene_of(*state, BWKB_ZERG, BWKB_PROTOSS,
                               "[{frame: 3000, id: 1, type: pylon, completed: no}]");
    assert_int_equal(economy_of(*state, game).minerals_spent, 100);
    feed_events(*state, game, "[{frame: 3010, event: hide, id: 1}]");
    assert_int_equal(economy_of(*state, game).minerals_spent, 25);
    feed_events(*state, game, "[{frame: 5000, id: 2, type: gateway}]");
    assert_int_equal(economy_of(*state, game).minerals_spent, 100 + 150);
    assert_int_equal(economy_of(*state, game).minerals_mined, 100 + 150 - 50);
    bwkb_game_free(game);
}

static void a_drone_that_cancels_an_extractor_is_paid_for_once(void **state)
{
    bwkb_game *game = start_test_game(*state, BWKB_ZERG, BWKB_ZERG);
    for (int32_t id = 1; id <= 9; id++)
        see_at(*state, game, 1400, id, "drone");
    assert_int_equal(economy_of(*state, game).minerals_spent, 5 * 50);
    feed_events(*state, game,
                "[{frame: 1500, event: destroy, id: 9},"
                " {frame: 1500, id: 20, type: extractor, completed: no},"
                " {frame: 1520, id: 20, type: Resource_Vespene_Geyser},"
                " {frame: 1520, id: 10, type: drone}]");
    assert_int_equal(economy_of(*state, game).minerals_spent, 5 * 50 + 13);
    /* The same may happen out of sight. */
    feed_events(*state, game,
                "[{frame: 1600, event: hide, id: 10}, {frame: 1700, id: 11, type: drone}]");
    assert_int_equal(economy_of(*state, game).minerals_spent, 5 * 50 + 13);
    /* A finished pool has used up one more. */
    feed_events(*state, game, "[{frame: 3000, id: 21, type: pool}]");
    assert_int_equal(economy_of(*state, game).minerals_spent, 6 * 50 + 13 + 200);
    bwkb_game_free(game);
}

static int32_t drone_done_by(bwkb *kb, bwkb_game *game, int32_t n)
{
    int32_t done_by = 0;
    assert_ok(kb, bwkb_known_nth(NULL, &done_by, game, type_of(kb, "drone"), n));
    return done_by;
}

static void a_drone_that_cancels_an_extractor_is_counted_once(void **state)
{
    bwkb_game *game = start_test_game(*state, BWKB_ZERG, BWKB_ZERG);
    for (int32_t id = 1; id <= 9; id++)
        see_at(*state, game, 1400, id, "drone");
    feed_events(*state, game,
                "[{frame: 1500, event: destroy, id: 9},"
                " {frame: 1500, id: 20, type: extractor, completed: no},"
                " {frame: 1520, id: 20, type: Resource_Vespene_Geyser},"
                " {frame: 1520, id: 10, type: drone}]");
    assert_int_equal(known_of(*state, game, "drone").had, 9);
    /* The same may happen out of sight. */
    feed_events(*state, game,
                "[{frame: 1600, event: hide, id: 10}, {frame: 1700, id: 11, type: drone}]");
    bwkb_known known = known_of(*state, game, "drone");
    assert_true(known.had == 9 && known.now == 9 && known.now_done == 9);
    assert_int_equal(drone_done_by(*state, game, 9), 1400);
    assert_int_equal(drone_done_by(*state, game, 10), BWKB_NEVER);
    /* Now it is certain that 10 and 11 are two. */
    see_at(*state, game, 1800, 10, "drone");
    assert_int_equal(known_of(*state, game, "drone").had, 10);
    assert_int_equal(drone_done_by(*state, game, 10), 1700);
    bwkb_game_free(game);
}

static void a_nydus_exit_is_free(void **state)
{
    bwkb_game *game =
        scene_of(*state, BWKB_TERRAN, BWKB_ZERG, "[{frame: 16000, id: 1, type: nydus canal}]");
    int32_t with_one = economy_of(*state, game).minerals_spent;
    feed_events(*state, game, "[{frame: 18000, id: 2, type: nydus canal}]");
    assert_int_equal(economy_of(*state, game).minerals_spent, with_one);
    feed_events(*state, game, "[{frame: 19000, id: 3, type: nydus canal}]");
    assert_int_equal(economy_of(*state, game).minerals_spent, with_one + 150);
    bwkb_game_free(game);
}

static void hidden_money_grows_with_time_and_bases(void **state)
{
    bwkb_game *one_base = start_test_game(*state, BWKB_ZERG, BWKB_TERRAN);
    assert_int_equal(economy_of(*state, one_base).minerals_hidden, 50);
    assert_ok(*state, bwkb_frame_begin(one_base, 12000));
    bwkb_economy unscouted = economy_of(*state, one_base);
    assert_true(unscouted.minerals_mined == 0 && unscouted.minerals_hidden > 3000);
    bwkb_game_free(one_base);

    bwkb_game *two_bases = scene_of(*state, BWKB_ZERG, BWKB_TERRAN,
                                    "[{frame: 6000, id: 1, type: command center},"
                                    " {frame: 6000, id: 2, type: command center}]");
    assert_ok(*state, bwkb_frame_begin(two_bases, 12000));
    assert_true(economy_of(*state, two_bases).minerals_hidden > unscouted.minerals_hidden);
    bwkb_game_free(two_bases);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_building_that_may_be_cancelled_counts_a_quarter),
        cmocka_unit_test(a_drone_that_cancels_an_extractor_is_paid_for_once),
        cmocka_unit_test(a_drone_that_cancels_an_extractor_is_counted_once),
        cmocka_unit_test(a_nydus_exit_is_free),
        cmocka_unit_test(hidden_money_grows_with_time_and_bases)};
    return cmocka_run_group_tests(tests, open_test_kb, close_test_kb);
}

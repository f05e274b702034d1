/* A building that was cancelled, or destroyed while it rose, was started and never done. */
#include "infer/infer.h"
#include "infer/scene.h"
#include "support/engine.h"

static struct frame_bounds uncancelled(bwkb *kb, bwkb_game *game, const char *name, int32_t n)
{
    int32_t item = facts_item(kb->facts, BWKB_UNIT, known_of(kb, game, name).type);
    return infer_nth_uncancelled(game->inference, item, n);
}

static void a_cancelled_pool_was_started_and_never_done(void **state)
{
    bwkb_game *game = scene_of(*state, BWKB_TERRAN, BWKB_ZERG,
                               "[{frame: 1500, id: 1, type: drone},"
                               " {frame: 1600, id: 1, type: pool, completed: no}]");
    assert_int_equal(uncancelled(*state, game, "pool", 1).started, 1600);
    feed_events(*state, game, "[{frame: 1700, id: 1, type: drone}]");
    assert_int_equal(known_of(*state, game, "pool").started_by, 1600);
    assert_int_equal(known_of(*state, game, "pool").done_by, BWKB_NEVER);
    assert_int_equal(uncancelled(*state, game, "pool", 1).started, BWKB_NEVER);

    feed_events(*state, game, "[{frame: 5000, id: 2, type: zergling}]");
    assert_int_equal(uncancelled(*state, game, "pool", 1).started, 5000 - 420 - 1200);
    assert_int_equal(uncancelled(*state, game, "pool", 2).started, BWKB_NEVER);
    bwkb_game_free(game);
}

static void a_second_try_counts_from_its_own_start(void **state)
{
    bwkb_game *game = scene_of(*state, BWKB_ZERG, BWKB_ZERG,
                               "[{frame: 4433, id: 1, type: lair, completed: no},"
                               " {frame: 4617, id: 1, type: hatchery}]");
    assert_int_equal(uncancelled(*state, game, "lair", 1).started, BWKB_NEVER);
    assert_int_equal(uncancelled(*state, game, "hatchery", 1).started, 0);
    feed_events(*state, game, "[{frame: 6000, id: 1, type: lair, completed: no}]");
    assert_int_equal(uncancelled(*state, game, "lair", 1).started, 6000);
    /* That one would be done by now, so it was cancelled out of sight. */
    feed_events(*state, game, "[{frame: 9000, id: 1, type: lair, completed: no}]");
    assert_int_equal(uncancelled(*state, game, "lair", 1).started, 9000);
    bwkb_game_free(game);
}

static void a_colony_that_is_started_again_is_another(void **state)
{
    bwkb_game *game = scene_of(*state, BWKB_ZERG, BWKB_ZERG,
                               "[{frame: 4140, id: 1, type: creep colony, completed: no},"
                               " {frame: 4400, id: 1, type: drone},"
                               " {frame: 4480, id: 1, type: creep colony, completed: no}]");
    assert_int_equal(uncancelled(*state, game, "creep colony", 1).started, 4480);
    assert_int_equal(known_of(*state, game, "creep colony").had, 2);
    bwkb_game_free(game);
}

static void only_a_building_that_died_unfinished_is_left_out(void **state)
{
    bwkb_game *game = scene_of(*state, BWKB_ZERG, BWKB_PROTOSS,
                               "[{frame: 2000, id: 1, type: gateway, completed: no},"
                               " {frame: 2100, event: destroy, id: 1},"
                               " {frame: 4000, id: 2, type: gateway},"
                               " {frame: 4100, event: destroy, id: 2}]");
    assert_int_equal(uncancelled(*state, game, "gateway", 1).started, 4000 - 900);
    assert_int_equal(uncancelled(*state, game, "gateway", 2).started, BWKB_NEVER);
    bwkb_game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cancelled_pool_was_started_and_never_done),
        cmocka_unit_test(a_second_try_counts_from_its_own_start),
        cmocka_unit_test(a_colony_that_is_started_again_is_another),
        cmocka_unit_test(only_a_building_that_died_unfinished_is_left_out)};
    return cmocka_run_group_tests(tests, open_test_kb, close_test_kb);
}

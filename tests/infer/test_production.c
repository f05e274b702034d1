/* What time, money, larvae and supply allow, and what a hallucination cannot prove. */
#include <stdio.h>

#include "infer/scene.h"
#include "support/engine.h"

enum { SECOND = BWKB_FRAMES_PER_SECOND, MINUTE = 60 * SECOND };

static void see_many(bwkb *kb, bwkb_game *game, const char *type, int32_t count, int32_t frame)
{
    for (int32_t i = 0; i < count; i++) {
        char yaml[200];
        snprintf(yaml, sizeof yaml, "[{frame: %d, id: %d, type: %s}]", (int)frame, 100 + (int)i,
                 type);
        feed_events(kb, game, yaml);
    }
}

static int32_t at_most(bwkb *kb, bwkb_game *game, const char *name, int32_t frame)
{
    int32_t item = facts_item(kb->facts, BWKB_UNIT, known_of(kb, game, name).type);
    return infer_at_most(game->inference, item, frame);
}

static int32_t producers_of(bwkb *kb, int32_t race, const char *producer, const char *type,
                            int32_t count, int32_t frame)
{
    bwkb_game *game = scene_of(kb, BWKB_TERRAN, race, "[]");
    see_many(kb, game, type, count, frame);
    bwkb_known known = known_of(kb, game, producer);
    assert_int_equal(known.had, known.now);
    bwkb_game_free(game);
    return known.now;
}

static void fourteen_dragoons_by_5_30_take_three_gateways(void **state)
{
    static const char *const scouted[] = {
        "[]", "[{frame: 4152, id: 1, type: Cybernetics Core}]",
        "[{frame: 2900, id: 1, type: Gateway}, {frame: 3300, id: 2, type: Cybernetics Core, "
        "completed: false}, {frame: 4152, id: 2, type: Cybernetics Core}]"};
    for (int32_t i = 0; i < COUNT_OF(scouted); i++) {
        bwkb_game *game = scene_of(*state, BWKB_TERRAN, BWKB_PROTOSS, scouted[i]);
        see_many(*state, game, "Dragoon", 14, 5 * MINUTE + 30 * SECOND);
        assert_int_equal(known_of(*state, game, "Gateway").now, 3);
        see_many(*state, game, "Dragoon", 14, 6 * MINUTE + 30 * SECOND);
        assert_int_equal(known_of(*state, game, "Dragoon").now, 14);
        bwkb_game_free(game);
    }
}

static void producers_follow_from_the_pace_of_units(void **state)
{
    assert_int_equal(producers_of(*state, BWKB_PROTOSS, "Gateway", "Dragoon", 5, 5 * MINUTE), 1);
    assert_int_equal(producers_of(*state, BWKB_TERRAN, "Barracks", "Marine", 7, 3 * MINUTE), 1);
    assert_int_equal(producers_of(*state, BWKB_TERRAN, "Barracks", "Marine", 9, 3 * MINUTE), 2);
    assert_int_equal(producers_of(*state, BWKB_ZERG, "Hatchery", "Zergling", 26, 4 * MINUTE), 1);
    assert_int_equal(producers_of(*state, BWKB_ZERG, "Hatchery", "Zergling", 36, 4 * MINUTE), 2);
}

static void the_earliest_time_allows_for_money(void **state)
{
    /* A pool costs 200, so four drones have to mine 150 first. */
    bwkb_game *game = scene_of(*state, BWKB_TERRAN, BWKB_ZERG, "[]");
    assert_in_range(known_of(*state, game, "Spawning Pool").earliest_start, 24 * SECOND,
                    30 * SECOND);
    bwkb_game_free(game);
}

static void what_they_spent_delays_what_they_lack(void **state)
{
    bwkb_game *game = scene_of(*state, BWKB_TERRAN, BWKB_PROTOSS, "[]");
    int32_t unscouted = known_of(*state, game, "Dark Templar").earliest_ready;
    assert_true(unscouted > 3 * MINUTE + 30 * SECOND);
    feed_events(*state, game,
                "[{frame: 3300, id: 1, type: Forge}, {frame: 3900, id: 2, type: Photon Cannon},"
                " {frame: 3900, id: 3, type: Photon Cannon}, {frame: 4700, id: 4, type: Nexus},"
                " {frame: 4700, id: 5, type: Nexus}]");
    assert_true(known_of(*state, game, "Dark Templar").earliest_ready > unscouted + 20 * SECOND);
    bwkb_game_free(game);
}

static void their_starting_depot_costs_nothing_whenever_it_is_seen(void **state)
{
    bwkb_game *game = scene_of(*state, BWKB_TERRAN, BWKB_PROTOSS, "[]");
    int32_t unscouted = known_of(*state, game, "Zealot").earliest_ready;
    feed_events(*state, game,
                "[{frame: 3000, id: 1, type: Nexus, completed: false},"
                " {frame: 3120, id: 2, type: Nexus}]");
    assert_int_equal(known_of(*state, game, "Zealot").earliest_ready, unscouted);
    bwkb_game_free(game);
}

static void money_sets_no_bound_in_a_game_that_is_no_melee(void **state)
{
    bwkb_game *game = scene_of(*state, BWKB_TERRAN, BWKB_PROTOSS, "[]");
    see_many(*state, game, "Gateway", 12, MINUTE);
    assert_int_equal(known_of(*state, game, "Dark Templar").earliest_ready,
                     3 * MINUTE + 20 * SECOND);
    bwkb_game_free(game);
}

static void the_most_of_a_type_grows_with_time_and_falls_with_spending(void **state)
{
    bwkb *kb = *state;
    bwkb_game *game = scene_of(kb, BWKB_TERRAN, BWKB_PROTOSS, "[]");
    assert_int_equal(at_most(kb, game, "Probe", 0), 4);
    assert_int_equal(at_most(kb, game, "Dragoon", 2 * MINUTE), 0);
    int32_t unscouted = at_most(kb, game, "Dragoon", 4 * MINUTE);
    assert_in_range(unscouted, 6, 12);
    assert_int_equal(at_most(kb, game, "Dragoon", 20 * MINUTE), 100);
    assert_int_equal(at_most(kb, game, "Marine", 4 * MINUTE), 0);
    assert_int_equal(at_most(kb, game, "Zergling", 20 * MINUTE), 0);
    see_many(kb, game, "Zealot", 6, 3 * MINUTE + 30 * SECOND);
    assert_in_range(at_most(kb, game, "Dragoon", 4 * MINUTE), 1, unscouted - 2);
    bwkb_game_free(game);
}

static void possible_hallucinations_raise_no_certain_count(void **state)
{
    bwkb *kb = *state;
    bwkb_game *game = scene_of(kb, BWKB_TERRAN, BWKB_PROTOSS, "[]");
    see_many(kb, game, "Dragoon", 24, 7 * MINUTE);
    bwkb_known dragoons = known_of(kb, game, "Dragoon");
    assert_int_equal(dragoons.had, 1);
    assert_int_equal(dragoons.now, 1);
    assert_int_equal(known_of(kb, game, "Gateway").had, 1);
    int32_t second = 0;
    assert_ok(kb, bwkb_known_nth(&second, NULL, game, dragoons.type, 2));
    assert_int_equal(second, BWKB_NEVER);
    bwkb_economy economy;
    bwkb_economy_init(&economy, sizeof economy);
    assert_ok(kb, bwkb_economy_get(&economy, game));
    assert_int_equal(economy.gas_spent, 50);

    /* No hallucination lives for a minute. */
    see_many(kb, game, "Dragoon", 24, 8 * MINUTE);
    assert_int_equal(known_of(kb, game, "Dragoon").now, 24);
    assert_true(known_of(kb, game, "Gateway").had >= 3);
    bwkb_game_free(game);
}

static void what_they_spent_delays_hallucinations(void **state)
{
    enum { FRAME = 4 * MINUTE + 55 * SECOND };
    static const char *const scouted[] = {
        "[]", "[{frame: 3300, id: 1, type: Forge}, {frame: 3900, id: 2, type: Photon Cannon},"
              " {frame: 3900, id: 3, type: Photon Cannon}, {frame: 4700, id: 4, type: Nexus},"
              " {frame: 4700, id: 5, type: Nexus}]"};
    for (int32_t i = 0; i < COUNT_OF(scouted); i++) {
        bwkb_game *game = scene_of(*state, BWKB_TERRAN, BWKB_PROTOSS, scouted[i]);
        see_many(*state, game, "Zealot", 3, FRAME);
        assert_int_equal(known_of(*state, game, "Zealot").now, i ? 3 : 1);
        bwkb_game_free(game);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fourteen_dragoons_by_5_30_take_three_gateways),
        cmocka_unit_test(producers_follow_from_the_pace_of_units),
        cmocka_unit_test(the_earliest_time_allows_for_money),
        cmocka_unit_test(what_they_spent_delays_what_they_lack),
        cmocka_unit_test(their_starting_depot_costs_nothing_whenever_it_is_seen),
        cmocka_unit_test(money_sets_no_bound_in_a_game_that_is_no_melee),
        cmocka_unit_test(the_most_of_a_type_grows_with_time_and_falls_with_spending),
        cmocka_unit_test(possible_hallucinations_raise_no_certain_count),
        cmocka_unit_test(what_they_spent_delays_hallucinations)};
    return cmocka_run_group_tests(tests, open_test_kb, close_test_kb);
}

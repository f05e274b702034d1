/* Bases, resources, the economy and the rankings of places. */
#include "memory/scene.h"

enum { OUR_MAIN, THEIR_MAIN, THEIR_NATURAL, THIRD, OTHER_START, FIELD = 100, GEYSER = 200 };

static void lay_out_map(void)
{
    scene_base(OUR_MAIN, 320, 304, BWKB_BASE_START | BWKB_BASE_OUR_MAIN);
    scene_base(THEIR_MAIN, 3712, 3696, BWKB_BASE_START);
    scene_base(THEIR_NATURAL, 2816, 3696, 0);
    scene_base(THIRD, 3712, 2096, 0);
    scene_base(OTHER_START, 320, 3696, BWKB_BASE_START);
}

static void see_resource(int32_t id, const char *type, int32_t x, int32_t y, int32_t amount)
{
    bwkb_sighting sighting = scene_sighting(id, type, x, y);
    sighting.resources = amount;
    scene_glimpse(&sighting);
}

static void see_unit(int32_t id, const char *type, int32_t x, int32_t y)
{
    see_resource(id, type, x, y, BWKB_UNSET);
}

static bwkb_base base_of(int32_t id)
{
    bwkb_base base;
    bwkb_base_init(&base, sizeof base);
    scene_ok(bwkb_base_get(&base, scene_game, id));
    return base;
}

static bwkb_economy economy_now(void)
{
    bwkb_economy economy;
    bwkb_economy_init(&economy, sizeof economy);
    scene_ok(bwkb_economy_get(&economy, scene_game));
    return economy;
}

static bwkb_place best_place(int32_t purpose)
{
    bwkb_place places[8];
    bwkb_place_init(places, sizeof *places);
    int32_t count = 0;
    scene_ok(bwkb_places_rank(&count, places, 8, scene_game, purpose));
    assert_in_range(count, 1, 8);
    for (int32_t i = 1; i < count; i++)
        assert_true(places[i].score <= places[i - 1].score);
    return places[0];
}

static void the_enemy_main_follows_from_empty_starts(void **state)
{
    (void)state;
    lay_out_map();
    assert_int_equal(base_of(THEIR_MAIN).owner, BWKB_UNSET);
    assert_int_equal(best_place(BWKB_WORTH_SCOUTING).base, OTHER_START);
    scene_frame(1996);
    scene_look(320, 3696, 200, BWKB_TILE_VISIBLE);
    assert_int_equal(base_of(OTHER_START).owner, BWKB_NOBODY);
    assert_int_equal(base_of(OTHER_START).last_scouted, 2000);
    assert_int_equal(base_of(THEIR_MAIN).owner, BWKB_ENEMY);
    assert_int_equal(base_of(THEIR_NATURAL).roles, 0); /* Without terrain it would be a guess. */
    assert_int_equal(best_place(BWKB_WORTH_SCOUTING).base, THEIR_MAIN);
    assert_int_equal(best_place(BWKB_NEXT_EXPANSION).base, THEIR_NATURAL);
}

static int32_t their_main(void)
{
    for (int32_t id = 0; id < bwkb_base_count(scene_game); id++) {
        if (base_of(id).roles & BWKB_BASE_ENEMY_MAIN)
            return id;
    }
    return BWKB_UNSET;
}

static void their_main_is_where_they_live(void **state)
{
    (void)state;
    lay_out_map();
    scene_frame(3400);
    see_unit(1, "pylon", 3800, 3400);
    see_unit(2, "gateway", 3872, 3472);
    assert_int_equal(their_main(), BWKB_UNSET); /* They may be hidden in an empty main. */
    assert_int_not_equal(best_place(BWKB_NEXT_EXPANSION).base, THEIR_MAIN);
    see_unit(3, "assimilator", 3712, 3536);
    assert_int_equal(their_main(), THEIR_MAIN);
}

static void a_depot_that_we_saw_being_built_is_not_their_first(void **state)
{
    (void)state;
    lay_out_map();
    bwkb_sighting hatchery = scene_sighting(1, "hatchery", 320, 3696);
    scene_frame(3000);
    hatchery.flags = BWKB_UNFINISHED;
    scene_glimpse(&hatchery);
    assert_int_equal(their_main(), THEIR_MAIN);
    scene_frame(4400);
    hatchery.flags = 0;
    scene_glimpse(&hatchery);
    assert_int_equal(their_main(), THEIR_MAIN);
}

static void a_base_that_is_moved_far_has_not_been_scouted(void **state)
{
    (void)state;
    lay_out_map();
    scene_frame(3000);
    see_unit(1, "nexus", 3712, 2096);
    scene_ok(bwkb_scout(scene_game, THIRD, 0));
    scene_base(THIRD, 3712, 2128, 0);
    assert_int_equal(base_of(THIRD).last_scouted, 3000);
    scene_base(THIRD, 2000, 2000, 0);
    assert_int_equal(base_of(THIRD).last_scouted, BWKB_UNSET);
    assert_int_equal(base_of(THIRD).owner, BWKB_UNSET);
}

static void a_look_at_a_found_base_keeps_our_natural(void **state)
{
    (void)state;
    scene_base(OUR_MAIN, 320, 304, BWKB_BASE_OUR_MAIN);
    bwkb_base natural;
    bwkb_base_init(&natural, sizeof natural);
    natural.id = 1;
    natural.x = natural.y = 900;
    natural.ground_distance = 1100;
    scene_ok(bwkb_set_base(scene_game, &natural));
    for (int32_t i = 0; i < 5; i++)
        see_resource(FIELD + i, "mineral patch", 3008, 3024 + 32 * i, 1500);
    scene_ok(bwkb_scout(scene_game, 2, 0));
    assert_int_equal(base_of(1).roles, BWKB_BASE_OUR_NATURAL);
}

static void their_main_is_where_minerals_go_early(void **state)
{
    (void)state;
    lay_out_map();
    see_resource(FIELD, "mineral patch", 3900, 3696, 1500);
    scene_frame(3000);
    see_resource(FIELD, "mineral patch", 3900, 3696, 1380);
    assert_int_equal(their_main(), THEIR_MAIN);
}

static void an_empty_start_says_nothing_once_their_depot_has_flown(void **state)
{
    (void)state;
    lay_out_map();
    scene_frame(2600);
    scene_ok(bwkb_scout(scene_game, OTHER_START, 0));
    scene_frame(3100);
    bwkb_sighting depot = scene_sighting(1, "command center", 1500, 3300);
    depot.flags = BWKB_LIFTED;
    scene_glimpse(&depot);
    assert_int_equal(their_main(), BWKB_UNSET);
    scene_frame(5000);
    see_unit(1, "command center", 3712, 3696);
    assert_int_equal(their_main(), BWKB_UNSET);
    assert_int_equal(base_of(THEIR_MAIN).owner, BWKB_ENEMY);
}

static void an_early_hatchery_at_another_start_is_no_main(void **state)
{
    (void)state;
    lay_out_map();
    scene_frame(5000);
    bwkb_sighting third = scene_sighting(1, "hatchery", 320, 3696);
    third.flags = BWKB_UNFINISHED;
    scene_glimpse(&third);
    assert_int_not_equal(their_main(), OTHER_START);
}

static void a_round_of_a_base_is_as_old_as_its_first_look(void **state)
{
    (void)state;
    lay_out_map();
    scene_frame(1996);
    scene_look(3712 - 400, 3696, 600, BWKB_TILE_VISIBLE);
    scene_frame(2296);
    scene_look(3712 + 300, 3696, 650, BWKB_TILE_VISIBLE);
    int32_t count = 0;
    bwkb_event event;
    bwkb_event_init(&event, sizeof event);
    scene_ok(bwkb_game_events(&count, scene_game));
    scene_ok(bwkb_game_event_at(&event, scene_game, count - 1));
    assert_true(event.what == BWKB_EVENT_SCOUT && event.flags == BWKB_SCOUT_WHOLE);
    assert_true(event.id == THEIR_MAIN && event.frame == 2300 && event.amount == 2000);
}

static void a_base_changes_hands_with_its_depot(void **state)
{
    (void)state;
    lay_out_map();
    scene_frame(9000);
    see_unit(1, "nexus", 3712, 2096);
    assert_int_equal(base_of(THIRD).owner, BWKB_ENEMY);
    assert_int_equal(base_of(THIRD).taken_by_frame, 9000);
    scene_frame(12000);
    scene_ok(bwkb_destroy(scene_game, 1));
    assert_int_equal(base_of(THIRD).owner, BWKB_NOBODY);
}

static void a_geyser_keeps_its_amount_through_a_refinery(void **state)
{
    (void)state;
    lay_out_map();
    see_resource(GEYSER, "geyser", 3712, 1888, 5000);
    scene_frame(9000);
    see_unit(GEYSER, "assimilator", 3712, 1888);
    assert_int_equal(base_of(THIRD).gas, 5000);
    scene_frame(12000);
    see_resource(GEYSER, "assimilator", 3712, 1888, 4200);
    scene_ok(bwkb_destroy(scene_game, GEYSER));
    scene_frame(12001);
    see_unit(GEYSER + 1, "geyser", 3712, 1888);
    assert_int_equal(base_of(THIRD).gas, 4200);
    assert_int_equal(base_of(THIRD).geysers, 1);
}

static void a_base_without_fields_is_mined_out_and_no_expansion(void **state)
{
    (void)state;
    lay_out_map();
    see_unit(1, "nexus", 3712, 3696);
    see_resource(FIELD, "mineral patch", 2816, 3900, 1500);
    assert_false(base_of(THEIR_NATURAL).mined_out);
    scene_frame(20000);
    scene_look(2816, 3900, 200, BWKB_TILE_VISIBLE);
    assert_true(base_of(THEIR_NATURAL).mined_out);
    assert_int_equal(base_of(THEIR_NATURAL).minerals, 0);
    assert_int_equal(best_place(BWKB_NEXT_EXPANSION).base, THIRD);
}

static void what_was_mined_and_not_seen_spent_is_hidden(void **state)
{
    (void)state;
    lay_out_map();
    see_resource(FIELD, "mineral patch", 3900, 3696, 1500);
    see_resource(FIELD + 1, "mineral patch", 100, 304, 1500);
    see_resource(GEYSER, "geyser", 3712, 3488, 5000);
    scene_frame(5000);
    see_unit(1, "nexus", 3712, 3696);
    see_unit(2, "dragoon", 3600, 3600);
    see_resource(FIELD, "mineral patch", 3900, 3696, 300);
    see_resource(FIELD + 1, "mineral patch", 100, 304, 100);
    see_resource(GEYSER, "assimilator", 3712, 3488, 4700);
    bwkb_economy economy = economy_now();
    assert_int_equal(economy.minerals_mined, 1200);
    assert_int_equal(economy.gas_mined, 300);
    /* Pylon, gateway, assimilator, core and dragoon. */
    assert_int_equal(economy.minerals_spent, 100 + 150 + 100 + 200 + 125);
    assert_true(economy.minerals_hidden >= 1200 + 50 - 675);
    assert_int_equal(economy.gas_hidden, 250);
}

static void morphs_and_pairs_are_paid_once(void **state)
{
    (void)state;
    scene_frame(6000);
    see_unit(1, "lair", 3712, 3696);
    see_unit(2, "zergling", 3600, 3600);
    see_unit(3, "zergling", 3600, 3600);
    /* Pool, extractor, lair and one pair; the hatchery was there from the start. */
    assert_int_equal(economy_now().minerals_spent, 200 + 50 + 150 + 50);
    assert_int_equal(economy_now().gas_spent, 100);
}

static void expansions_are_learned_for_an_opponent_on_a_map(void **state)
{
    (void)state;
    for (int32_t game = 0; game < 3; game++) {
        scene_restart("Greedy", "Python.scx");
        lay_out_map();
        see_unit(1, "nexus", 3712, 3696);
        scene_frame(7000);
        see_unit(2, "nexus", 3712, 2096);
        scene_ok(bwkb_game_end(scene_game, BWKB_LOSS));
    }
    const char *const maps[] = {"Python.scx", "Andromeda.scx"};
    for (int32_t i = 0; i < 2; i++) {
        scene_restart("Greedy", maps[i]);
        lay_out_map();
        see_unit(1, "nexus", 3712, 3696);
        assert_int_equal(best_place(BWKB_NEXT_EXPANSION).base, i ? THEIR_NATURAL : THIRD);
    }
}

static void the_last_buildings_are_where_we_saw_them_or_have_not_looked(void **state)
{
    (void)state;
    lay_out_map();
    see_unit(1, "nexus", 3712, 3696);
    see_unit(2, "pylon", 2000, 100);
    scene_frame(30000);
    scene_ok(bwkb_destroy(scene_game, 1));
    assert_int_equal(best_place(BWKB_LAST_BUILDINGS).unit, 2);
    scene_look(2000, 100, 300, BWKB_TILE_VISIBLE);
    assert_int_equal(best_place(BWKB_LAST_BUILDINGS).unit, BWKB_UNSET);
    assert_int_equal(best_place(BWKB_LAST_BUILDINGS).base, THEIR_MAIN);
}

/* The game tests the boxes of the two units, and a hatchery's is smaller than its tiles. */
static bool zergling_blocks_hatchery(bwkb_block at, int32_t x, int32_t y)
{
    return at.x - 8 < x + 49 && at.x + 7 > x - 49 && at.y - 4 < y + 32 && at.y + 11 > y - 32;
}

static void a_blocker_displaces_the_depot(void **state)
{
    (void)state;
    bwkb_block block;
    bwkb_block_init(&block, sizeof block);
    int32_t zergling = type_of(scene_kb, "zergling");
    lay_out_map();
    assert_int_equal(bwkb_block_find(&block, scene_game, THIRD, zergling), BWKB_ENOTFOUND);
    for (int32_t i = 0; i < 7; i++)
        see_resource(FIELD + i, "mineral patch", 3712 + 192, 2000 + 32 * i, 1500);
    scene_ok(bwkb_block_find(&block, scene_game, THIRD, zergling));
    assert_true(zergling_blocks_hatchery(block, 3712, 2096));
    assert_false(zergling_blocks_hatchery(block, block.depot_x, block.depot_y));
    assert_true(block.extra_distance > 0);
    assert_int_equal(bwkb_block_find(&block, scene_game, THIRD, type_of(scene_kb, "overlord")),
                     BWKB_EINVAL);
}

static void a_field_that_shows_again_was_not_mined(void **state)
{
    (void)state;
    lay_out_map();
    see_unit(1, "nexus", 3712, 3696);
    see_resource(FIELD, "mineral patch", 3900, 3696, 1500);
    scene_frame(5000);
    scene_ok(bwkb_vacate(scene_game, FIELD));
    scene_frame(5001);
    see_resource(FIELD, "mineral patch", 3900, 3696, 1400);
    assert_int_equal(economy_now().minerals_mined, 100);
}

static void giving_a_base_back_does_not_fix_its_deduced_roles(void **state)
{
    (void)state;
    lay_out_map();
    scene_ok(bwkb_scout(scene_game, OTHER_START, 0));
    bwkb_base base = base_of(THEIR_MAIN);
    assert_int_equal(base.deduced_roles, BWKB_BASE_ENEMY_MAIN);
    base.ground_distance = 5000;
    scene_ok(bwkb_set_base(scene_game, &base));
    assert_int_equal(base_of(THEIR_MAIN).ground_distance, 5000);
    scene_frame(2000);
    see_unit(1, "nexus", 320, 3696);
    assert_int_equal(base_of(THEIR_MAIN).roles, BWKB_BASE_START);
}

static void a_rule_reads_what_is_left_at_a_base(void **state)
{
    (void)state;
    int32_t rule = 0;
    bwkb_game_free(scene_game);
    scene_game = NULL;
    scene_ok(
        bwkb_rules_load_text(scene_kb, "dry.yaml",
                             "conditions:\n- name: dry\n  when: {base: minerals, in: enemy_main,"
                             " less_than: {base: gas, in: enemy_main}}"));
    scene_ok(bwkb_rule_find(&rule, scene_kb, BWKB_ANY_RULE, "dry"));
    scene_restart("Them", NULL);
    lay_out_map();
    see_unit(1, "nexus", 3712, 3696);
    see_resource(GEYSER, "geyser", 3712, 3488, 1000);
    for (int32_t left = 1000; left >= 999; left--) {
        scene_frame(bwkb_game_frame(scene_game) + 1000);
        see_resource(FIELD, "mineral patch", 3900, 3696, left);
        assert_int_equal(bwkb_rule_holds(scene_game, rule), left == 999);
    }
}

static int32_t count_of(const bwkb_query *query)
{
    int32_t count = 0;
    int32_t status = bwkb_units_find(&count, NULL, 0, scene_game, query);
    return status == BWKB_OK ? count : status;
}

static void a_query_picks_by_base_and_by_a_later_frame(void **state)
{
    (void)state;
    lay_out_map();
    see_unit(1, "zealot", 3712, 2096);
    see_unit(2, "probe", 3712, 3696);
    bwkb_query query;
    bwkb_query_init(&query, sizeof query);
    query.base = THIRD;
    assert_int_equal(count_of(&query), 1);
    query.flags = BWKB_QUERY_REACH;
    query.x = 3712 - 11 - 600; /* 100 frames from the zealot's edge, with its speed upgrade */
    query.y = 2096;
    query.radius = 0;
    query.frame = 99;
    assert_int_equal(count_of(&query), 0);
    query.frame = 100;
    assert_int_equal(count_of(&query), 1);
}

static void a_query_that_makes_no_sense_is_refused(void **state)
{
    (void)state;
    bwkb_query queries[5];
    for (int32_t i = 0; i < 5; i++)
        bwkb_query_init(&queries[i], sizeof *queries);
    scene_frame(10);
    queries[0].x = queries[0].y = 100;
    queries[1].flags = 1 << 20;
    queries[2].min_confidence = 50;
    queries[3].base = THIRD;
    queries[4].frame = 9;
    for (int32_t i = 0; i < 5; i++)
        assert_int_equal(count_of(&queries[i]), BWKB_EINVAL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scene_test(the_enemy_main_follows_from_empty_starts),
        scene_test(their_main_is_where_they_live),
        scene_test(a_depot_that_we_saw_being_built_is_not_their_first),
        scene_test(a_base_that_is_moved_far_has_not_been_scouted),
        scene_test(a_look_at_a_found_base_keeps_our_natural),
        scene_test(their_main_is_where_minerals_go_early),
        scene_test(an_empty_start_says_nothing_once_their_depot_has_flown),
        scene_test(an_early_hatchery_at_another_start_is_no_main),
        scene_test(a_round_of_a_base_is_as_old_as_its_first_look),
        scene_test(a_base_changes_hands_with_its_depot),
        scene_test(a_geyser_keeps_its_amount_through_a_refinery),
        scene_test(a_base_without_fields_is_mined_out_and_no_expansion),
        scene_test(what_was_mined_and_not_seen_spent_is_hidden),
        scene_test(morphs_and_pairs_are_paid_once),
        scene_test(expansions_are_learned_for_an_opponent_on_a_map),
        scene_test(the_last_buildings_are_where_we_saw_them_or_have_not_looked),
        scene_test(a_blocker_displaces_the_depot),
        scene_test(a_field_that_shows_again_was_not_mined),
        scene_test(giving_a_base_back_does_not_fix_its_deduced_roles),
        scene_test(a_rule_reads_what_is_left_at_a_base),
        scene_test(a_query_picks_by_base_and_by_a_later_frame),
        scene_test(a_query_that_makes_no_sense_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

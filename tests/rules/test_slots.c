/* What the enemy is playing, with the shipped plans and priors. */
#include "rules/rule_test.h"

#define AT(minutes, seconds) ((60 * (minutes) + (seconds)) * BWKB_FRAMES_PER_SECOND)

/* A slot's answer of this rank; its name is "" if there is none. */
static bwkb_build answer(bwkb *kb, bwkb_game *game, int32_t slot, int32_t rank)
{
    bwkb_build builds[BWKB_MAX_BUILDS], found;
    int32_t count = 0;
    double totals[BWKB_SLOT_CURRENT + 1] = {0};
    bwkb_build_init(builds, sizeof *builds);
    bwkb_build_init(&found, sizeof found);
    assert_ok(kb, bwkb_builds(&count, builds, BWKB_MAX_BUILDS, game));
    for (int32_t i = 0; i < count; i++) {
        assert_true((totals[builds[i].slot] += builds[i].probability) <= 1 + 1e-9);
        assert_true(builds[i].rank == 0 || builds[i].probability <= builds[i - 1].probability);
        assert_false(bwkb_rule_ruled_out(game, builds[i].rule));
        if (builds[i].slot == slot && builds[i].rank == rank)
            found = builds[i];
    }
    return found;
}

static bwkb_build opener(bwkb *kb, bwkb_game *game)
{
    return answer(kb, game, BWKB_SLOT_OPENER, 0);
}

static double chance_of(bwkb *kb, bwkb_game *game, const char *plan)
{
    bwkb_chance chance;
    bwkb_chance_init(&chance, sizeof chance);
    assert_ok(kb, bwkb_forecast_plan(&chance, game, plan));
    return chance.probability;
}

static void see_rising_pool(bwkb *kb, bwkb_game *game, int32_t frame)
{
    bwkb_sighting pool = sighting_of(kb, 1, "Spawning Pool");
    pool.flags = BWKB_UNFINISHED;
    pool.hp = 450;
    assert_ok(kb, bwkb_frame_begin(game, frame));
    assert_ok(kb, bwkb_see(game, &pool));
}

static void the_first_game_has_answers_at_frame_0(void **state)
{
    bwkb_game *game = start_test_game(*state, BWKB_TERRAN, BWKB_ZERG);
    assert_string_equal(opener(*state, game).name, "twelve_hatch");
    assert_in_range(100 * opener(*state, game).probability, 40, 80);
    assert_string_not_equal(answer(*state, game, BWKB_SLOT_OPENER, 3).name, "");
    assert_string_not_equal(answer(*state, game, BWKB_SLOT_TECH, 0).name, "");
    assert_in_range(100 * chance_of(*state, game, "four_pool"), 1, 10);

    bwkb_subject spire;
    bwkb_timing timing;
    bwkb_subject_init(&spire, sizeof spire);
    bwkb_timing_init(&timing, sizeof timing);
    spire.kind = BWKB_UNIT;
    spire.type = type_of(*state, "Spire");
    assert_ok(*state, bwkb_forecast_timing(&timing, game, &spire));
    assert_int_equal(timing.games, 0);
    assert_in_range(timing.median, AT(4, 0), AT(7, 0));
    bwkb_game_free(game);
}

static void a_random_enemy_has_answers_of_each_race_until_it_is_seen(void **state)
{
    bwkb_game *game = start_test_game(*state, BWKB_TERRAN, BWKB_RANDOM);
    assert_in_range(100 * opener(*state, game).probability, 15, 34);
    assert_true(chance_of(*state, game, "twelve_hatch") > 0.1);
    see_at(*state, game, AT(1, 0), 1, "Probe");
    assert_string_equal(opener(*state, game).name, "one_gate_core");
    assert_true(opener(*state, game).probability > 0.6);
    assert_true(chance_of(*state, game, "twelve_hatch") == 0);
    bwkb_game_free(game);
}

static void a_pool_is_named_only_as_far_as_the_look_allows(void **state)
{
    static const struct {
        int32_t frame;
        const char *name;
    } looks[] = {{AT(1, 35), "nine_pool"}, {AT(1, 47), "overpool"}, {AT(2, 7), "twelve_pool"}};
    for (size_t i = 0; i < sizeof looks / sizeof *looks; i++) {
        bwkb_game *game = start_test_game(*state, BWKB_PROTOSS, BWKB_ZERG);
        see_rising_pool(*state, game, looks[i].frame);
        assert_string_equal(opener(*state, game).name, looks[i].name);
        assert_true(opener(*state, game).probability > 0.85);
        bwkb_game_free(game);
    }
    bwkb_game *game = start_test_game(*state, BWKB_PROTOSS, BWKB_ZERG);
    see_at(*state, game, AT(2, 30), 1, "Spawning Pool");
    assert_true(opener(*state, game).probability < 0.7);
    assert_true(chance_of(*state, game, "twelve_pool") < 0.3);
    assert_true(chance_of(*state, game, "twelve_hatch") < 0.1);
    bwkb_game_free(game);
}

static void a_current_plan_ends_when_the_game_moves_on(void **state)
{
    bwkb *kb = *state;
    assert_ok(kb, bwkb_rules_load_text(kb, "test.yaml",
                                       "tactics: [{name: hold, when: {playing: zealot_all_in}}]"));
    bwkb_game *game = start_test_game(kb, BWKB_ZERG, BWKB_PROTOSS);
    for (int32_t id = 0; id < 8; id++)
        see_at(kb, game, AT(5, 0), id, "Zealot");
    assert_string_equal(answer(kb, game, BWKB_SLOT_CURRENT, 0).name, "zealot_all_in");
    assert_true(bwkb_rule_holds(game, rule_named(kb, "hold")));
    for (int32_t id = 8; id < 20; id++)
        see_at(kb, game, AT(9, 0), id, "Dragoon");
    assert_string_equal(answer(kb, game, BWKB_SLOT_CURRENT, 0).name, "mass_dragoons");
    assert_false(bwkb_rule_holds(game, rule_named(kb, "hold")));
    assert_true(bwkb_rule_holds(game, rule_named(kb, "zealot_all_in")));
    bwkb_game_free(game);
}

static void a_users_plan_takes_part_without_a_prior(void **state)
{
    bwkb *kb = *state;
    assert_ok(kb, bwkb_rules_load_text(kb, "test.yaml",
                                       "plans:\n"
                                       "- {name: mine, slot: opener, priority: 1,\n"
                                       "   when: [overpool, {seen: Extractor}]}\n"
                                       "- {name: proved, slot: tech, when: {seen: Queen}}\n"
                                       "- {name: four_pool, when: {seen: Zergling, by: 9000}}\n"));
    bwkb_game *game = start_test_game(kb, BWKB_PROTOSS, BWKB_ZERG);
    see_rising_pool(kb, game, AT(1, 47));
    assert_string_equal(opener(kb, game).name, "overpool");
    see_at(kb, game, AT(2, 0), 2, "Extractor");
    assert_string_equal(opener(kb, game).name, "mine");
    assert_string_equal(answer(kb, game, BWKB_SLOT_OPENER, 1).name, "overpool");
    see_at(kb, game, AT(3, 0), 3, "Zergling"); /* The replaced plan has kept its slot. */
    assert_string_equal(opener(kb, game).name, "four_pool");
    see_at(kb, game, AT(9, 0), 4, "Queen");
    assert_string_equal(answer(kb, game, BWKB_SLOT_TECH, 0).name, "proved");
    assert_true(answer(kb, game, BWKB_SLOT_TECH, 0).probability == 1);
    bwkb_game_free(game);
}

static bwkb_game *start_saved_game(bwkb *kb, int64_t time)
{
    bwkb_start start;
    bwkb_start_init(&start, sizeof start);
    start.time = time;
    start.self = "Us";
    start.enemy = "Rusher";
    start.self_race = BWKB_TERRAN;
    start.enemy_race = BWKB_ZERG;
    bwkb_game *game = NULL;
    assert_ok(kb, bwkb_game_start(&game, kb, &start));
    return game;
}

static void history_takes_over_from_the_priors(void **state)
{
    double before = 0;
    for (int32_t played = 0; played <= 6; played++) {
        bwkb_game *game = start_saved_game(*state, 1700000000 + 3600 * played);
        double now = chance_of(*state, game, "four_pool");
        assert_true(now > before);
        assert_true(played < 2 || strcmp(opener(*state, game).name, "four_pool") == 0);
        before = now;
        see_at(*state, game, AT(1, 40), 1, "Spawning Pool");
        see_at(*state, game, AT(6, 0), 2, "Zergling");
        assert_ok(*state, bwkb_game_end(game, BWKB_LOSS));
        bwkb_game_free(game);
    }
    assert_in_range(100 * before, 65, 98);
}

static void slots_are_checked_when_rules_are_loaded(void **state)
{
    static const char *const cases[][2] = {
        {"plans: [{name: a, slot: opening, when: proxy}]", "opener"},
        {"plans: [{name: a, slot: tech, when: proxy, until: proxy}]", "slot: current"},
        {"plans: [{name: a, when: {playing: overpool}}]", "use a tactic"},
        {"tactics: [{name: a, when: {playing: proxy}}]", "has no slot"},
        {"plans: [{name: a, when: {started: Gateway, min_supply: 9, max_supply: 8}}]", "9"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_int_equal(bwkb_rules_load_text(*state, "test.yaml", cases[i][0]), BWKB_EINVAL);
        assert_contains(bwkb_error(*state), cases[i][1]);
    }
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, open_test_kb, close_test_kb)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(the_first_game_has_answers_at_frame_0),
        TEST(a_random_enemy_has_answers_of_each_race_until_it_is_seen),
        TEST(a_pool_is_named_only_as_far_as_the_look_allows),
        TEST(a_current_plan_ends_when_the_game_moves_on),
        TEST(a_users_plan_takes_part_without_a_prior),
        TEST(history_takes_over_from_the_priors),
        TEST(slots_are_checked_when_rules_are_loaded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

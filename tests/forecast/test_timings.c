#include "forecast/forecast_games.h"

static bwkb_subject unit(bwkb *kb, const char *name, int32_t nth)
{
    bwkb_subject subject;
    bwkb_subject_init(&subject, sizeof subject);
    subject.kind = BWKB_UNIT;
    subject.type = type_of(kb, name);
    subject.nth = nth;
    return subject;
}

static bwkb_subject rule(const char *name)
{
    bwkb_subject subject;
    bwkb_subject_init(&subject, sizeof subject);
    subject.rule = name;
    return subject;
}

static bwkb_timing timing_of(bwkb *kb, const char *enemy, bwkb_subject subject)
{
    bwkb_timing timing;
    bwkb_timing_init(&timing, sizeof timing);
    bwkb_game *game = start_against(kb, enemy, BWKB_PROTOSS, BWKB_GAME_UNSAVED);
    assert_ok(kb, bwkb_forecast_timing(&timing, game, &subject));
    bwkb_game_free(game);
    return timing;
}

static double chance_before(bwkb *kb, const char *enemy, bwkb_subject first, bwkb_subject second)
{
    double chance = 0;
    bwkb_game *game = start_against(kb, enemy, BWKB_PROTOSS, BWKB_GAME_UNSAVED);
    assert_ok(kb, bwkb_forecast_before(&chance, game, &first, &second));
    bwkb_game_free(game);
    return chance;
}

static void store_expansion(bwkb *kb, const char *enemy, int32_t frame)
{
    const struct moment orders[] = {
        {1500, "Gateway"}, {frame, "Nexus"}, {MINUTES(15), "Zealot"}, {MINUTES(15), NULL}};
    store_game(kb, enemy, BWKB_GAME_ORDERS, BWKB_DRAW, orders);
}

static void the_nth_unit_and_a_named_condition_have_quantiles(void **state)
{
    for (int32_t i = 0; i < 5; i++)
        store_expansion(*state, "Other", 5000 + 500 * i);
    assert_int_equal(timing_of(*state, "New", unit(*state, "Nexus", 2)).median, 6000);
    assert_int_equal(timing_of(*state, "New", rule("expansion")).median, 6000);

    bwkb_game *game = start_against(*state, "New", BWKB_PROTOSS, BWKB_GAME_UNSAVED);
    bwkb_subject nexus = unit(*state, "Nexus", 2);
    const double quantiles[] = {0.05, 0.3, 0.95};
    const int32_t ranges[][2] = {{4000, 4900}, {5200, 5500}, {7100, 9000}};
    for (int32_t i = 0; i < 3; i++) {
        int32_t frame = 0;
        assert_ok(*state, bwkb_forecast_quantile(&frame, game, &nexus, quantiles[i]));
        assert_in_range(frame, ranges[i][0], ranges[i][1]);
    }
    double chance = 0;
    assert_ok(*state, bwkb_forecast_by(&chance, game, &nexus, 5700));
    assert_float_equal(chance, 0.4, 0.02);
    bwkb_game_free(game);
}

static void few_games_give_a_wider_interval_than_many(void **state)
{
    bwkb_timing timings[2];
    for (int32_t i = 0; i < 12; i++) {
        store_expansion(*state, "Them", 6000);
        if (i == 2 || i == 11)
            timings[i == 11] = timing_of(*state, "Them", unit(*state, "Nexus", 2));
    }
    assert_int_equal(timings[0].median, 6000);
    assert_in_range(timings[0].low, 5000, timings[1].low - 200);
    assert_in_range(timings[0].high, timings[1].high + 200, 7500);
    assert_in_range(timings[1].low, 5700, 5999);
    assert_in_range(timings[1].high, 6001, 6400);
}

static void the_opponents_own_times_replace_the_matchups(void **state)
{
    for (int32_t i = 0; i < 10; i++)
        store_expansion(*state, "Other", 9000);
    store_expansion(*state, "Them", 4000);
    store_expansion(*state, "Them", 4000);
    assert_int_equal(timing_of(*state, "Them", rule("expansion")).median, 4000);
}

static void a_sighting_bounds_the_start_of_what_it_implies(void **state)
{
    const struct moment seen[] = {{MINUTES(7), "Dark Templar"}, {MINUTES(8), NULL}};
    store_game(*state, "Them", 0, BWKB_LOSS, seen);
    store_game(*state, "Them", 0, BWKB_WIN, (struct moment[]){{3000, "Probe"}, {3000, NULL}});
    store_game(*state, "Them", 0, BWKB_WIN, (struct moment[]){{MINUTES(30), NULL}});
    bwkb_timing timing = timing_of(*state, "Them", unit(*state, "Templar Archives", 1));
    assert_true(timing.probability > 0.75);
    assert_int_equal(timing.seen, 1);
    assert_in_range(timing.median, MINUTES(4), MINUTES(7) - 750 - 900);
    assert_in_range(timing.low, MINUTES(2), timing.median);
}

static void a_build_order_that_ends_first_does_not_count_against_a_rule(void **state)
{
    for (int32_t i = 0; i < 3; i++) {
        store_expansion(*state, "Them", 6000);
        store_game(*state, "Them", BWKB_GAME_ORDERS, BWKB_DRAW,
                   (struct moment[]){{1500, "Gateway"}, {3000, NULL}});
    }
    assert_in_range(100 * timing_of(*state, "Them", rule("expansion")).probability, 75, 90);
}

/* The one long game has every later thing, and the short ones show only the earlier things. */
static void nothing_is_likelier_or_earlier_than_what_it_needs(void **state)
{
    const struct moment long_game[] = {{MINUTES(3), "Photon Cannon"},
                                       {MINUTES(4), "Photon Cannon"},
                                       {MINUTES(25), "Photon Cannon"},
                                       {MINUTES(26), "Carrier"},
                                       {MINUTES(30), NULL}};
    const struct moment short_game[] = {
        {MINUTES(2), "Gateway"}, {MINUTES(12), "Zealot"}, {MINUTES(12), NULL}};
    const struct moment beacon[] = {
        {MINUTES(7), "Fleet Beacon"}, {MINUTES(8), "Zealot"}, {MINUTES(8), NULL}};
    store_game(*state, "Them", 0, BWKB_DRAW, beacon);
    store_game(*state, "Them", 0, BWKB_DRAW, long_game);
    for (int32_t i = 0; i < 4; i++)
        store_game(*state, "Them", 0, BWKB_DRAW, short_game);
    const bwkb_subject pairs[][2] = {
        {unit(*state, "Photon Cannon", 3), unit(*state, "Photon Cannon", 2)},
        {unit(*state, "Carrier", 1), unit(*state, "Fleet Beacon", 1)},
        {unit(*state, "Fleet Beacon", 1), unit(*state, "Stargate", 1)}};
    bwkb_game *game = start_against(*state, "Them", BWKB_PROTOSS, BWKB_GAME_UNSAVED);
    for (size_t i = 0; i < sizeof pairs / sizeof *pairs; i++) {
        for (int32_t frame = 0; frame <= MINUTES(40); frame += MINUTES(1)) {
            double later = 0, need = 0;
            assert_ok(*state, bwkb_forecast_by(&later, game, &pairs[i][0], frame));
            assert_ok(*state, bwkb_forecast_by(&need, game, &pairs[i][1], frame));
            assert_true(later <= need + 1e-3);
        }
    }
    bwkb_game_free(game);
    assert_in_range(100 * timing_of(*state, "Them", pairs[1][0]).probability, 10, 45);
}

static void a_rule_is_timed_by_its_evidence_and_not_by_the_sighting(void **state)
{
    const struct moment seen[] = {{3000, "Nexus"}, {9000, "Nexus"}, {9000, NULL}};
    store_game(*state, "Them", 0, BWKB_DRAW, seen);
    assert_in_range(timing_of(*state, "Them", rule("expansion")).median, 5000, 9000 - 1800);
}

static void one_thing_comes_before_another(void **state)
{
    const struct moment one_base[] = {
        {MINUTES(6), "Observer"}, {MINUTES(20), "Zealot"}, {MINUTES(20), NULL}};
    const struct moment cut_short[] = {{MINUTES(2), "Probe"}, {MINUTES(2), NULL}};
    bwkb_subject observer = unit(*state, "Observer", 1);
    assert_float_equal(chance_before(*state, "Them", observer, rule("expansion")), BWKB_UNSET, 0);
    for (int32_t i = 0; i < 3; i++) {
        store_game(*state, "Them", 0, BWKB_DRAW, one_base);
        store_game(*state, "Them", 0, BWKB_DRAW, cut_short);
    }
    assert_true(chance_before(*state, "Them", observer, rule("expansion")) > 0.95);
    assert_true(chance_before(*state, "Them", rule("expansion"), observer) < 0.05);
    for (int32_t i = 0; i < 10; i++)
        store_expansion(*state, "Them", 4000);
    assert_true(chance_before(*state, "Them", observer, rule("expansion")) < 0.2);
}

static void bad_subjects_are_refused(void **state)
{
    bwkb_game *game = start_against(*state, "Them", BWKB_PROTOSS, BWKB_GAME_UNSAVED);
    int32_t frame = 0;
    bwkb_subject subject = unit(*state, "Nexus", 1);
    assert_int_equal(bwkb_forecast_quantile(&frame, game, &subject, 1.5), BWKB_EINVAL);
    assert_ok(*state, bwkb_forecast_quantile(&frame, game, &subject, 0.5));
    assert_int_equal(frame, BWKB_UNSET);
    subject.nth = 1000;
    assert_int_equal(bwkb_forecast_quantile(&frame, game, &subject, 0.5), BWKB_EINVAL);
    subject = rule(NULL);
    assert_int_equal(bwkb_forecast_quantile(&frame, game, &subject, 0.5), BWKB_EINVAL);
    subject = rule("expansoin");
    assert_int_equal(bwkb_forecast_quantile(&frame, game, &subject, 0.5), BWKB_ENOTFOUND);
    bwkb_game_free(game);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, open_forecast_kb, close_test_kb)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(the_nth_unit_and_a_named_condition_have_quantiles),
        TEST(few_games_give_a_wider_interval_than_many),
        TEST(the_opponents_own_times_replace_the_matchups),
        TEST(a_sighting_bounds_the_start_of_what_it_implies),
        TEST(a_build_order_that_ends_first_does_not_count_against_a_rule),
        TEST(nothing_is_likelier_or_earlier_than_what_it_needs),
        TEST(a_rule_is_timed_by_its_evidence_and_not_by_the_sighting),
        TEST(one_thing_comes_before_another),
        TEST(bad_subjects_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* The ranking of counters against what players know. */
#include "support/test.h"

struct ranking {
    bwkb_counter at[BWKB_MAX_COUNTERS];
    int32_t count;
};

static int32_t race_of(bwkb *kb, const char *type)
{
    const char *name = bwkb_name(kb, BWKB_UNIT, type_of(kb, type));
    return name[0] == 'Z' ? BWKB_ZERG : name[0] == 'T' ? BWKB_TERRAN : BWKB_PROTOSS;
}

static bwkb_game *face(bwkb *kb, int32_t our_race, int32_t count, const char *type)
{
    bwkb_game *game = start_test_game(kb, our_race, race_of(kb, type));
    for (int32_t id = 0; id < count; id++)
        see_at(kb, game, 14000, id, type);
    return game;
}

static struct ranking rank(bwkb *kb, bwkb_game *game)
{
    struct ranking ranking;
    bwkb_counter_init(ranking.at, sizeof *ranking.at);
    assert_ok(kb, bwkb_counters(&ranking.count, ranking.at, BWKB_MAX_COUNTERS, game, BWKB_UNSET));
    for (int32_t i = 1; i < ranking.count; i++)
        assert_true(ranking.at[i - 1].score >= ranking.at[i].score);
    return ranking;
}

/* All zeroes if the type is not ranked. */
static bwkb_counter counter_of(bwkb *kb, bwkb_game *game, const char *type)
{
    struct ranking ranking = rank(kb, game);
    for (int32_t i = 0; i < ranking.count; i++) {
        if (ranking.at[i].type == type_of(kb, type))
            return ranking.at[i];
    }
    return (bwkb_counter){0};
}

static void own(bwkb *kb, bwkb_game *game, const char *type)
{
    assert_ok(kb, bwkb_set_own(game, BWKB_UNIT, type_of(kb, type), 1, 0));
}

static void test_the_known_counters_are_stronger(void **state)
{
    static const struct {
        int32_t count;
        const char *enemy, *better, *worse;
    } cases[] = {
        {8, "Carrier", "Goliath", "Marine"},        {5, "Vulture", "Hydralisk", "Zergling"},
        {8, "Carrier", "Goliath", "Valkyrie"},      {24, "Mutalisk", "Archon", "Dragoon"},
        {24, "Mutalisk", "Corsair", "Scout"},       {24, "Mutalisk", "Marine", "Wraith"},
        {24, "Zealot", "Vulture", "Siege Tank"},    {24, "Zealot", "Vulture", "Goliath"},
        {24, "Dragoon", "Siege Tank", "Marine"},    {24, "Dragoon", "Siege Tank", "Vulture"},
        {50, "Marine", "Lurker", "Hydralisk"},      {24, "Vulture", "Dragoon", "Zealot"},
        {24, "Siege Tank", "Zealot", "Dragoon"},    {40, "Hydralisk", "Reaver", "Dragoon"},
        {80, "Zergling", "Firebat", "Marine"},      {80, "Zergling", "Zealot", "Dragoon"},
        {20, "Corsair", "Hydralisk", "Mutalisk"},   {20, "Lurker", "Dragoon", "Zealot"},
        {10, "Siege Tank", "Siege Tank", "Marine"}, {10, "Siege Tank", "Zealot", "Reaver"},
        {10, "Zergling", "Dragoon", "Scout"},       {10, "Zergling", "Zealot", "Carrier"},
        {12, "Marine", "Siege Tank", "Firebat"},    {8, "Battlecruiser", "Scourge", "Mutalisk"}};
    bwkb *kb = *state;
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        bwkb_game *game = face(kb, race_of(kb, cases[i].better), cases[i].count, cases[i].enemy);
        if (counter_of(kb, game, cases[i].better).strength <=
            counter_of(kb, game, cases[i].worse).strength)
            fail_msg("against %s, %s is no better than %s", cases[i].enemy, cases[i].better,
                     cases[i].worse);
        bwkb_game_free(game);
    }
}

static void test_the_wait_and_the_cost_follow_what_we_own(void **state)
{
    bwkb *kb = *state;
    bwkb_game *game = face(kb, BWKB_TERRAN, 8, "Carrier");
    own(kb, game, "Refinery");
    own(kb, game, "Barracks");
    own(kb, game, "Factory");
    bwkb_counter before = counter_of(kb, game, "Goliath");
    assert_int_equal(before.ready_in, 1200 + 600);
    assert_int_equal(before.minerals, 100 + 100);
    assert_int_equal(before.gas, 50 + 50);
    own(kb, game, "Armory");
    bwkb_counter after = counter_of(kb, game, "Goliath");
    assert_int_equal(after.ready_in, 600);
    assert_true(after.score > before.score);
    assert_int_equal(rank(kb, game).at[0].type, type_of(kb, "Goliath"));
    bwkb_game_free(game);
}

static void test_what_cannot_hit_them_or_be_made_is_left_out(void **state)
{
    bwkb *kb = *state;
    bwkb_game *game = face(kb, BWKB_ZERG, 10, "Carrier");
    assert_int_equal(counter_of(kb, game, "Zergling").size, 0);
    bwkb_game_free(game);
    game = face(kb, BWKB_ZERG, 20, "Marine");
    assert_int_equal(counter_of(kb, game, "Infested Terran").size, 0);
    assert_int_equal(counter_of(kb, game, "Drone").size, 0);
    bwkb_game_free(game);
    game = start_test_game(kb, BWKB_ZERG, BWKB_TERRAN);
    assert_int_equal(rank(kb, game).count, 0);
    bwkb_game_free(game);
}

static void test_a_hidden_army_asks_for_a_detector(void **state)
{
    bwkb *kb = *state;
    bwkb_game *game = face(kb, BWKB_PROTOSS, 6, "Lurker");
    assert_int_equal(rank(kb, game).at[0].detector, type_of(kb, "Photon Cannon"));
    own(kb, game, "Observer");
    assert_int_equal(rank(kb, game).at[0].detector, BWKB_UNSET);
    bwkb_game_free(game);
}

static void test_the_list_is_cut_to_fit_and_bad_calls_fail(void **state)
{
    bwkb *kb = *state;
    bwkb_game *game = face(kb, BWKB_TERRAN, 10, "Zealot");
    bwkb_counter best;
    int32_t count = 0;
    bwkb_counter_init(&best, sizeof best);
    assert_ok(kb, bwkb_counters(&count, &best, 1, game, BWKB_UNSET));
    assert_int_equal(count, 1);
    assert_int_equal(best.type, rank(kb, game).at[0].type);
    assert_int_equal(bwkb_counters(&count, &best, 1, game, 100), BWKB_EINVAL);
    assert_int_equal(bwkb_counters(&count, NULL, 1, game, BWKB_UNSET), BWKB_EINVAL);
    bwkb_game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_known_counters_are_stronger),
        cmocka_unit_test(test_the_wait_and_the_cost_follow_what_we_own),
        cmocka_unit_test(test_what_cannot_hit_them_or_be_made_is_left_out),
        cmocka_unit_test(test_a_hidden_army_asks_for_a_detector),
        cmocka_unit_test(test_the_list_is_cut_to_fit_and_bad_calls_fail)};
    return cmocka_run_group_tests(tests, open_test_kb, close_test_kb);
}

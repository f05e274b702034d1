#include "forecast/forecast_games.h"

static const struct moment templar[] = {{MINUTES(2), "Gateway"},
                                        {MINUTES(4), "Citadel of Adun"},
                                        {MINUTES(7), "Dark Templar"},
                                        {MINUTES(20), "Zealot"},
                                        {MINUTES(20), NULL}};
static const struct moment air[] = {{MINUTES(2), "Gateway"},
                                    {MINUTES(4), "Stargate"},
                                    {MINUTES(6), "Corsair"},
                                    {MINUTES(20), "Zealot"},
                                    {MINUTES(20), NULL}};
static const struct moment robo[] = {{MINUTES(2), "Gateway"},
                                     {MINUTES(4), "Robotics Facility"},
                                     {MINUTES(8), "Reaver"},
                                     {MINUTES(20), "Zealot"},
                                     {MINUTES(20), NULL}};

static void store_games(bwkb *kb, const char *enemy, int32_t times, const struct moment *moments)
{
    for (; times > 0; times--)
        store_game(kb, enemy, 0, BWKB_DRAW, moments);
}

static bwkb_chance chance_in(bwkb *kb, bwkb_game *game, const char *plan)
{
    bwkb_chance chance;
    bwkb_chance_init(&chance, sizeof chance);
    assert_ok(kb, bwkb_forecast_plan(&chance, game, plan));
    return chance;
}

static bwkb_chance chance_after(bwkb *kb, const char *enemy, const struct moment *seen,
                                const char *plan)
{
    bwkb_game *game = start_against(kb, enemy, BWKB_PROTOSS, BWKB_GAME_UNSAVED);
    play_moments(kb, game, seen);
    bwkb_chance chance = chance_in(kb, game, plan);
    bwkb_game_free(game);
    return chance;
}

static double next_game(bwkb *kb, const char *enemy, const char *plan)
{
    return chance_after(kb, enemy, (struct moment[]){{0, NULL}}, plan).probability;
}

static void without_history_only_the_rule_speaks(void **state)
{
    bwkb_chance chance = chance_after(*state, "New", (struct moment[]){{0, NULL}}, "templar");
    assert_int_equal(chance.games, 0);
    assert_float_equal(chance.probability, 0, 0);
    assert_float_equal(chance_after(*state, "New", templar, "templar").probability, 1, 0);
}

static void a_new_opponent_starts_at_the_matchup_and_leaves_it(void **state)
{
    for (int32_t i = 0; i < 5; i++) {
        store_games(*state, "Other", 3, air);
        store_games(*state, "Another", 1, templar);
    }
    assert_float_equal(next_game(*state, "New", "templar"), 0.25, 0.03);
    store_games(*state, "New", 3, templar);
    assert_in_range(100 * next_game(*state, "New", "templar"), 70, 85);
    bwkb_chance chance = chance_after(*state, "New", (struct moment[]){{0, NULL}}, "air");
    assert_true(chance.probability < 0.2);
    assert_int_equal(chance.games, 23);
    assert_int_equal(chance.opponent_games, 3);
}

static void old_games_fade(void **state)
{
    store_games(*state, "Them", 30, templar);
    store_games(*state, "Them", 8, air);
    assert_true(next_game(*state, "Them", "air") > 0.8);
}

static void games_without_scouting_do_not_count_against_a_plan(void **state)
{
    const struct moment blind[] = {{MINUTES(20), NULL}};
    const struct moment met_late[] = {{MINUTES(18), "Zealot"}, {MINUTES(20), NULL}};
    for (int32_t i = 0; i < 4; i++) {
        store_games(*state, "Them", 1, blind);
        store_games(*state, "Them", 1, met_late);
        store_games(*state, "Them", 1, templar);
    }
    assert_true(next_game(*state, "Them", "templar") > 0.55); /* and not a third */
}

static void a_plan_seen_in_a_third_of_the_games_is_not_certain(void **state)
{
    const struct moment cut_short[] = {{MINUTES(2), "Gateway"}, {MINUTES(20), NULL}};
    store_games(*state, "Them", 16, cut_short);
    store_games(*state, "Them", 8, templar);
    store_games(*state, "Often", 16, cut_short);
    for (int32_t i = 0; i < 8; i++) {
        store_games(*state, "Mixed", 2, cut_short);
        store_games(*state, "Mixed", 1, templar);
    }
    assert_true(next_game(*state, "Them", "templar") < 0.97);
    assert_in_range(100 * next_game(*state, "Mixed", "templar"), 50, 85);
    assert_in_range(100 * next_game(*state, "New", "templar"), 25, 70);
}

/* It keeps its plan when it has won, and takes the next when it has lost. */
static void an_opponent_repeats_after_a_win_and_switches_after_a_loss(void **state)
{
    const struct moment *builds[] = {templar, air, robo};
    const char *plans[] = {"templar", "air", "robo"};
    const char *we_won = "0110100110010110100101";
    int32_t plan = 0;
    for (int32_t i = 0; we_won[i]; i++) {
        bool won = we_won[i] == '1';
        store_game(*state, "Them", 0, won ? BWKB_WIN : BWKB_LOSS, builds[plan]);
        double again = next_game(*state, "Them", plans[plan]);
        if (i >= 10)
            assert_true(won ? again < 0.25 : again > 0.8);
        plan = (plan + won) % 3;
    }
}

static void the_opposite_habit_is_learned_too(void **state)
{
    for (int32_t i = 0; i < 12; i++)
        store_game(*state, "Them", 0, BWKB_LOSS, i % 2 ? air : templar);
    assert_true(next_game(*state, "Them", "templar") > 0.7);
    assert_true(next_game(*state, "Them", "air") < 0.3);
}

static void what_is_seen_outweighs_the_prior(void **state)
{
    for (int32_t i = 0; i < 4; i++) {
        store_games(*state, "Them", 1, templar);
        store_games(*state, "Them", 3, air);
    }
    const struct moment citadel[] = {{MINUTES(4.2), "Citadel of Adun"}, {MINUTES(4.5), NULL}};
    bwkb_chance chance = chance_after(*state, "Them", citadel, "templar");
    assert_true(chance.prior < 0.35);
    assert_true(chance.probability > 0.65);
    assert_true(chance_after(*state, "Them", citadel, "air").probability < 0.35);

    chance = chance_after(*state, "Them", (struct moment[]){{MINUTES(5), NULL}}, "templar");
    assert_float_equal(chance.probability, chance.prior, 1e-6);
}

static void one_past_game_that_fits_makes_nothing_sure(void **state)
{
    store_games(*state, "Them", 1, air);
    store_games(*state, "Them", 2, templar);
    const struct moment stargate[] = {{MINUTES(4), "Stargate"}, {MINUTES(4.5), NULL}};
    assert_in_range(100 * chance_after(*state, "Them", stargate, "air").probability, 40, 75);
}

static void one_past_game_that_conflicts_rules_nothing_out(void **state)
{
    store_game(*state, "Them", BWKB_GAME_ORDERS, BWKB_DRAW, air);
    store_game(*state, "Them", BWKB_GAME_ORDERS, BWKB_DRAW, templar);
    bwkb_game *game =
        start_against(*state, "Them", BWKB_PROTOSS, BWKB_GAME_UNSAVED | BWKB_GAME_ORDERS);
    const struct moment late[] = {
        {MINUTES(2), "Gateway"}, {MINUTES(6.5), "Stargate"}, {MINUTES(6.5), NULL}};
    play_moments(*state, game, late);
    assert_in_range(100 * chance_in(*state, game, "air").probability, 10, 50);
    bwkb_game_free(game);
}

static void an_answer_follows_the_game_that_is_being_played(void **state)
{
    store_games(*state, "Other", 4, templar);
    store_games(*state, "Other", 4, air);
    bwkb_game *game = start_against(*state, "Them", BWKB_PROTOSS, BWKB_GAME_UNSAVED);
    assert_float_equal(chance_in(*state, game, "air").probability, 0.5, 0.05);
    see_at(*state, game, MINUTES(4), 1, "Stargate");
    assert_true(chance_in(*state, game, "air").probability > 0.75);
    see_at(*state, game, MINUTES(6), 2, "Corsair");
    assert_float_equal(chance_in(*state, game, "air").probability, 1, 0);
    assert_true(chance_in(*state, game, "templar").probability < 0.2);
    bwkb_game_free(game);
}

static void a_random_opponent_is_judged_by_the_race_it_turns_out_to_have(void **state)
{
    for (int32_t i = 0; i < 8; i++) {
        bwkb_game *game = start_against(*state, "Dice", BWKB_RANDOM, 0);
        const struct moment terran[] = {
            {MINUTES(2), "Barracks"}, {MINUTES(20), "Marine"}, {MINUTES(20), NULL}};
        play_moments(*state, game, i % 2 ? terran : templar);
        assert_ok(*state, bwkb_game_end(game, BWKB_DRAW));
        bwkb_game_free(game);
    }
    bwkb_game *game = start_against(*state, "Dice", BWKB_RANDOM, BWKB_GAME_UNSAVED);
    assert_int_equal(chance_in(*state, game, "templar").games, 8);
    see_at(*state, game, MINUTES(1), 1, "Probe");
    assert_int_equal(chance_in(*state, game, "templar").games, 4);
    assert_true(chance_in(*state, game, "templar").prior > 0.8);
    bwkb_game_free(game);
}

/* Both builds have a gateway; only a look at a base without a stargate tells them apart. */
static void what_is_missing_counts_only_while_the_enemy_is_in_sight(void **state)
{
    const struct moment early_air[] = {{MINUTES(2), "Gateway"},
                                       {MINUTES(4), "Stargate"},
                                       {MINUTES(9), "Corsair"},
                                       {MINUTES(20), NULL}};
    const struct moment plain[] = {
        {MINUTES(2), "Gateway"}, {MINUTES(20), "Probe"}, {MINUTES(20), NULL}};
    store_games(*state, "Other", 6, early_air);
    store_games(*state, "Other", 6, plain);
    const struct moment looked_once[] = {{MINUTES(2), "Gateway"}, {MINUTES(6), NULL}};
    const struct moment looked_again[] = {
        {MINUTES(2), "Gateway"}, {MINUTES(6), "Probe"}, {MINUTES(6), NULL}};
    double blind = chance_after(*state, "Them", looked_once, "air").probability;
    assert_true(chance_after(*state, "Them", looked_again, "air").probability < blind - 0.15);
}

static void store_labelled(bwkb *kb, const char *label, const char *unit, int32_t end)
{
    bwkb_game *game = start_against(kb, "Other", BWKB_PROTOSS, BWKB_GAME_ORDERS);
    play_moments(kb, game, (struct moment[]){{MINUTES(4), unit}, {end, NULL}});
    bwkb_event event;
    bwkb_event_init(&event, sizeof event);
    event.what = BWKB_EVENT_LABEL;
    event.name = label;
    event.frame = end;
    assert_ok(kb, bwkb_feed(game, &event));
    assert_ok(kb, bwkb_game_end(game, BWKB_NO_RESULT));
    bwkb_game_free(game);
}

static void the_labels_of_a_data_set_add_up_to_one(void **state)
{
    for (int32_t i = 0; i < 4; i++) {
        store_labelled(*state, "sky", "Stargate", MINUTES(9));
        store_labelled(*state, "dark", "Citadel of Adun", MINUTES(9));
        store_labelled(*state, "steel", "Robotics Facility", MINUTES(9));
    }
    const struct moment seen[] = {{MINUTES(4.2), "Stargate"}, {MINUTES(5), NULL}};
    double sky = chance_after(*state, "Them", seen, "sky").probability;
    assert_true(sky > 0.7);
    assert_float_equal(sky + chance_after(*state, "Them", seen, "dark").probability +
                           chance_after(*state, "Them", seen, "steel").probability,
                       1, 1e-6);
}

static void a_silent_build_order_is_like_those_that_ended(void **state)
{
    for (int32_t i = 0; i < 4; i++) {
        store_labelled(*state, "short", "Gateway", MINUTES(4.5));
        store_labelled(*state, "long", "Gateway", MINUTES(20));
    }
    bwkb_game *game = start_against(*state, "Them", BWKB_PROTOSS, BWKB_GAME_ORDERS);
    play_moments(*state, game, (struct moment[]){{MINUTES(4), "Gateway"}, {MINUTES(4), NULL}});
    assert_float_equal(chance_in(*state, game, "short").probability, 0.5, 0.01);
    assert_int_equal(chance_in(*state, game, "short").seen, 4);
    assert_ok(*state, bwkb_frame_begin(game, MINUTES(8)));
    assert_true(chance_in(*state, game, "short").probability > 0.9);
    bwkb_game_free(game);
}

static void a_tactic_follows_the_forecast(void **state)
{
    bwkb *kb = *state;
    int32_t spores = 0;
    assert_ok(kb, bwkb_rules_load_text(kb, "spores.yaml",
                                       "tactics: [{name: spores, get: Spore Colony,\n"
                                       "  when: {likely: air, more_than: 0.7, default: 0}}]"));
    assert_ok(kb, bwkb_rule_find(&spores, kb, BWKB_TACTIC, "spores"));
    store_games(kb, "Other", 4, templar);
    store_games(kb, "Other", 4, air);
    bwkb_game *game = start_against(kb, "Them", BWKB_PROTOSS, BWKB_GAME_UNSAVED);
    assert_false(bwkb_rule_holds(game, spores));
    see_at(kb, game, MINUTES(4), 1, "Stargate");
    assert_ok(kb, bwkb_frame_begin(game, MINUTES(4.1)));
    assert_true(bwkb_rule_holds(game, spores));
    bwkb_game_free(game);
}

static void an_unknown_plan_gets_a_suggestion(void **state)
{
    bwkb_game *game = start_against(*state, "Them", BWKB_PROTOSS, BWKB_GAME_UNSAVED);
    bwkb_chance chance;
    bwkb_chance_init(&chance, sizeof chance);
    assert_int_equal(bwkb_forecast_plan(&chance, game, "templer"), BWKB_ENOTFOUND);
    assert_contains(bwkb_error(*state), "did you mean");
    assert_int_equal(bwkb_forecast_plan(&chance, game, NULL), BWKB_EINVAL);
    bwkb_game_free(game);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, open_forecast_kb, close_test_kb)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(without_history_only_the_rule_speaks),
        TEST(a_new_opponent_starts_at_the_matchup_and_leaves_it),
        TEST(old_games_fade),
        TEST(games_without_scouting_do_not_count_against_a_plan),
        TEST(a_plan_seen_in_a_third_of_the_games_is_not_certain),
        TEST(an_opponent_repeats_after_a_win_and_switches_after_a_loss),
        TEST(the_opposite_habit_is_learned_too),
        TEST(what_is_seen_outweighs_the_prior),
        TEST(one_past_game_that_fits_makes_nothing_sure),
        TEST(one_past_game_that_conflicts_rules_nothing_out),
        TEST(an_answer_follows_the_game_that_is_being_played),
        TEST(a_random_opponent_is_judged_by_the_race_it_turns_out_to_have),
        TEST(what_is_missing_counts_only_while_the_enemy_is_in_sight),
        TEST(the_labels_of_a_data_set_add_up_to_one),
        TEST(a_silent_build_order_is_like_those_that_ended),
        TEST(a_tactic_follows_the_forecast),
        TEST(an_unknown_plan_gets_a_suggestion),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

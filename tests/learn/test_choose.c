/* What is chosen after which games, through the public API. */
#include "learn/meeting.h"

/* Plays a series in which only `winner` wins, and gives the wins. */
static int32_t play_series(bwkb *kb, int32_t winner, int32_t games)
{
    int32_t wins = 0;
    for (int32_t i = 0; i < games; i++) {
        bwkb_game *game = meet(kb, skynet);
        int32_t choice = 0;
        assert_ok(kb, bwkb_choose(&choice, game, "opening", openings, OPENING_COUNT));
        wins += choice == winner;
        part_with(kb, game, choice == winner);
    }
    return wins;
}

static void finds_the_opening_that_wins_and_follows_a_change(void **state)
{
    assert_in_range(play_series(*state, DROP, 30), 28, 30);
    assert_in_range(play_series(*state, RUSH, 30), 20, 30);
    assert_int_equal(play_series(*state, RUSH, 5), 5);
}

static void an_unbeaten_opening_is_kept(void **state)
{
    struct meeting meeting = skynet;
    meeting.plan = "cloak";
    play_opening(*state, meeting, MACRO, "L");
    play_opening(*state, meeting, DROP, "L");
    for (; meeting.seed <= 20; meeting.seed++) {
        play_opening(*state, meeting, RUSH, "W");
        assert_int_equal(pick_opening(*state, meeting).choice, RUSH);
    }
}

static void estimates_count_games_and_narrow(void **state)
{
    play_opening(*state, skynet, RUSH, "WWLWWWLWWWLW");
    play_opening(*state, skynet, MACRO, "LL");
    struct pick pick = pick_opening(*state, skynet);
    const bwkb_estimate *rush = &pick.of[RUSH], *drop = &pick.of[DROP];
    assert_int_equal(rush->games, 12);
    assert_int_equal(rush->wins, 9);
    assert_int_equal(drop->games, 0);
    assert_float_equal(rush->win_rate, 0.75, 0.12);
    assert_true(rush->low < rush->win_rate && rush->win_rate < rush->high);
    assert_true(rush->high - rush->low < drop->high - drop->low);
    assert_true(pick.of[MACRO].win_rate < drop->win_rate);
}

static void the_first_option_is_played_first(void **state)
{
    bwkb_decision other_order = opening_decision();
    other_order.options = (const char *const[]){"drop", "macro", "rush"};
    for (struct meeting meeting = skynet; meeting.seed <= 5; meeting.seed++) {
        struct pick pick = pick_opening(*state, meeting);
        assert_int_equal(pick.choice, 0);
        assert_float_equal(pick.of[0].chance, 1, 1e-6);
        assert_int_equal(pick_with(*state, meeting, other_order).choice, 0);
    }
    other_order.priors = (const double[]){0.5, 0.51, 0.51};
    assert_int_equal(pick_with(*state, skynet, other_order).choice, 1);
}

static void a_prior_leads_until_games_overrule_it(void **state)
{
    bwkb_decision decision = opening_decision();
    decision.priors = (const double[]){BWKB_UNSET, 0.8, 0};
    struct pick pick = pick_with(*state, skynet, decision);
    assert_int_equal(pick.choice, MACRO);
    assert_float_equal(pick.of[MACRO].win_rate, 0.8, 0.02);
    assert_float_equal(pick.of[RUSH].win_rate, 0.5, 0.001);
    play_opening(*state, skynet, MACRO, "LLLL");
    assert_int_equal(pick_with(*state, skynet, decision).choice, RUSH);
}

static void explores_only_while_games_remain(void **state)
{
    play_opening(*state, skynet, MACRO, "LLL");
    play_opening(*state, skynet, RUSH, "WLLWLWWLLWLWWLLW");
    bwkb_decision decision = opening_decision();
    decision.games_left = 150;
    assert_int_equal(pick_with(*state, skynet, decision).choice, DROP);
    decision.flags = BWKB_CHOOSE_GREEDY;
    assert_int_equal(pick_with(*state, skynet, decision).choice, RUSH);
    decision.flags = 0;
    decision.games_left = 0;
    assert_int_equal(pick_with(*state, skynet, decision).choice, RUSH);
}

static void a_new_opponent_borrows_from_its_race(void **state)
{
    struct meeting terran = {.enemy = "Ironclad", .enemy_race = BWKB_TERRAN}, protoss = skynet;
    for (int32_t i = 0; i < 3; i++) {
        play_opening(*state, protoss, RUSH, "W");
        play_opening(*state, protoss, MACRO, "L");
        play_opening(*state, terran, RUSH, "L");
        play_opening(*state, terran, MACRO, "W");
    }
    terran.enemy = protoss.enemy = "Skynet2"; /* A similar name means nothing. */
    assert_int_equal(pick_opening(*state, protoss).choice, RUSH);
    assert_int_equal(pick_opening(*state, terran).choice, MACRO);
    assert_int_equal(pick_opening(*state, protoss).of[RUSH].games, 0);
    assert_ok(*state, bwkb_alias(*state, BWKB_ALIAS_PLAYER, "Skynet2", "Skynet"));
    assert_int_equal(pick_opening(*state, protoss).of[RUSH].games, 3);
}

static void what_beat_a_plan_elsewhere_is_tried_here(void **state)
{
    struct meeting sneaky = {"Sneaky", NULL, "cloak", BWKB_PROTOSS, 1};
    struct meeting greedy = {"Greedy", NULL, "expand", BWKB_PROTOSS, 1};
    for (int32_t i = 0; i < 4; i++) {
        play_opening(*state, sneaky, MACRO, "W");
        play_opening(*state, sneaky, RUSH, "L");
        play_opening(*state, greedy, MACRO, "L");
        play_opening(*state, greedy, RUSH, "W");
    }
    sneaky.enemy = "New";
    greedy.enemy = "Newer";
    play_opening(*state, sneaky, DROP, "LL");
    play_opening(*state, greedy, DROP, "LL");
    assert_int_equal(pick_opening(*state, sneaky).choice, MACRO);
    assert_int_equal(pick_opening(*state, greedy).choice, RUSH);
}

static void maps_are_told_apart(void **state)
{
    struct meeting tight = skynet, wide = skynet;
    tight.map = "Heartbreak Ridge";
    wide.map = "Andromeda";
    for (int32_t i = 0; i < 4; i++) {
        play_opening(*state, tight, RUSH, "W");
        play_opening(*state, tight, MACRO, "L");
        play_opening(*state, wide, RUSH, "L");
        play_opening(*state, wide, MACRO, "W");
        play_opening(*state, wide, DROP, "L");
    }
    assert_int_equal(pick_opening(*state, tight).choice, RUSH);
    assert_int_equal(pick_opening(*state, wide).choice, MACRO);
}

static void stays_ahead_of_an_opponent_that_counters_the_last_win(void **state)
{
    int32_t countered = BWKB_UNSET, wins = 0;
    for (int32_t i = 0; i < 30; i++) {
        int32_t choice = pick_opening(*state, skynet).choice;
        bool won = choice != countered;
        play_opening(*state, skynet, choice, won ? "W" : "L");
        countered = won ? choice : countered;
        wins += won;
    }
    assert_in_range(wins, 25, 30);
}

static void a_plan_that_is_recognised_now_decides(void **state)
{
    assert_ok(*state,
              bwkb_rules_load_text(*state, "plans",
                                   "version: 1\nplans:\n"
                                   "  - {name: cloak, about: Any., when: {seen: Arbiter}}\n"));
    struct meeting expanding = skynet;
    expanding.plan = "expand";
    for (int32_t i = 0; i < 4; i++) {
        for (int32_t opening = RUSH; opening <= MACRO; opening++) {
            bwkb_game *game = meet(*state, skynet);
            assert_ok(*state, bwkb_record_choice(game, "opening", openings[opening]));
            see_at(*state, game, 8900, 1, "Arbiter");
            part_with(*state, game, opening == MACRO);
        }
    }
    play_opening(*state, expanding, MACRO, "LLLL");
    play_opening(*state, expanding, RUSH, "WWWW");
    bwkb_game *game = meet(*state, skynet);
    int32_t choice = 0;
    assert_ok(*state, bwkb_choose(&choice, game, "opening", openings, 2));
    assert_int_equal(choice, RUSH);
    see_at(*state, game, 8900, 1, "Arbiter");
    assert_ok(*state, bwkb_choose(&choice, game, "opening", openings, 2));
    assert_int_equal(choice, MACRO);
    bwkb_game_free(game);
}

static void many_openings_are_not_tried_one_by_one(void **state)
{
    enum { COUNT = 100 };
    char names[COUNT][8];
    const char *options[COUNT];
    for (int i = 0; i < COUNT; i++) {
        snprintf(names[i], sizeof names[i], "%d", i);
        options[i] = names[i];
    }
    int32_t wins = 0;
    for (int32_t i = 0; i < 30; i++) {
        bwkb_game *game = meet(*state, skynet);
        int32_t choice = 0;
        assert_ok(*state, bwkb_choose(&choice, game, "opening", options, COUNT));
        wins += choice % 3 == 0;
        part_with(*state, game, choice % 3 == 0);
    }
    assert_in_range(wins, 22, 30);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, open_test_kb, close_test_kb)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(finds_the_opening_that_wins_and_follows_a_change),
        TEST(an_unbeaten_opening_is_kept),
        TEST(estimates_count_games_and_narrow),
        TEST(the_first_option_is_played_first),
        TEST(a_prior_leads_until_games_overrule_it),
        TEST(explores_only_while_games_remain),
        TEST(a_new_opponent_borrows_from_its_race),
        TEST(what_beat_a_plan_elsewhere_is_tried_here),
        TEST(maps_are_told_apart),
        TEST(stays_ahead_of_an_opponent_that_counters_the_last_win),
        TEST(a_plan_that_is_recognised_now_decides),
        TEST(many_openings_are_not_tried_one_by_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

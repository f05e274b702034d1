/* What a choice records, and which results count for it. */
#include "learn/meeting.h"

static void the_last_choice_gets_the_credit(void **state)
{
    struct meeting random = {.enemy = "Dice", .enemy_race = BWKB_RANDOM};
    bwkb_game *game = meet(*state, random);
    assert_ok(*state, bwkb_record_choice(game, "opening", "rush"));
    see_at(*state, game, 2000, 1, "Probe");
    assert_ok(*state, bwkb_record_choice(game, "opening", "macro"));
    assert_ok(*state, bwkb_record_choice(game, "late game", "drop"));
    bwkb_decision question = opening_decision();
    question.flags = BWKB_CHOOSE_UNRECORDED;
    question.option_count = 1;
    int32_t index = 0;
    assert_ok(*state, bwkb_choose_with(&index, game, &question));
    part_with(*state, game, true);
    struct pick pick = pick_opening(*state, random);
    assert_int_equal(pick.of[RUSH].games, 0);
    assert_int_equal(pick.of[MACRO].wins, 1);
    assert_int_equal(pick.of[DROP].games, 0);
}

static void a_revealed_race_has_its_own_record(void **state)
{
    static const char *const workers[] = {[RUSH] = "Probe", [MACRO] = "SCV"};
    for (int32_t i = 0; i < 14; i++) {
        bwkb_game *game =
            meet(*state, (struct meeting){.enemy = "Dice", .enemy_race = BWKB_RANDOM, .seed = 1});
        int32_t winner = i % 4 == 0 || i % 3 == 0 ? RUSH : MACRO, choice = 0;
        see_at(*state, game, 2000, 1, workers[winner]);
        assert_ok(*state, bwkb_choose(&choice, game, "opening", openings, 2));
        assert_true(i < 6 || choice == winner);
        part_with(*state, game, choice == winner);
    }
}

/* Both builds begin with an early core, which must not hide that they differ. */
static void a_game_stands_for_its_most_important_plan(void **state)
{
    static const char *const tells[] = {[RUSH] = "Templar Archives", [MACRO] = "Fleet Beacon"};
    for (int32_t i = 0; i < 24; i++) {
        int32_t winner = i % 4 == 0 || i % 3 == 0 ? RUSH : MACRO, choice = 0;
        bwkb_game *game = meet(*state, skynet);
        see_at(*state, game, 4000, 1, "Cybernetics Core");
        see_at(*state, game, 8000, 2, tells[winner]);
        assert_ok(*state, bwkb_choose(&choice, game, "reply", openings, 2));
        assert_true(i < 12 || choice == winner);
        part_with(*state, game, choice == winner);
    }
}

static void crashes_count_little(void **state)
{
    play_opening(*state, skynet, RUSH, "WWW");
    double before = pick_opening(*state, skynet).of[RUSH].win_rate;
    bwkb_report report;
    bwkb_report_init(&report, sizeof report);
    report.origin = BWKB_FROM_BOT;
    report.player[0] = "Us";
    report.player[1] = "Skynet";
    report.opening[0] = "rush";
    report.result = BWKB_LOSS;
    report.ending = BWKB_ENDED_BY_CRASH;
    report.culprit = 0;
    for (int32_t i = 0; i < 3; i++) {
        report.key = openings[i];
        report.time = 1800000000 + 3600 * i;
        assert_ok(*state, bwkb_add_report(*state, &report));
    }
    struct pick pick = pick_opening(*state, skynet);
    assert_int_equal(pick.choice, RUSH);
    assert_int_equal(pick.of[RUSH].games, 6);
    assert_int_equal(pick.of[RUSH].crashes, 3);
    assert_true(pick.of[RUSH].win_rate < before && pick.of[RUSH].win_rate > 0.65);
}

static void tallies_teach_too(void **state)
{
    static const int32_t wins[OPENING_COUNT] = {10, 170, 120};
    bwkb_tally tally;
    bwkb_tally_init(&tally, sizeof tally);
    tally.player = "Us";
    tally.opponent = "Skynet";
    tally.games = 200;
    for (int32_t i = 0; i < OPENING_COUNT; i++) {
        tally.opening = openings[i];
        tally.wins = wins[i];
        assert_ok(*state, bwkb_add_tally(*state, &tally));
    }
    struct pick pick = pick_opening(*state, skynet);
    assert_int_equal(pick.choice, MACRO);
    for (int32_t i = 0; i < OPENING_COUNT; i++) {
        assert_int_equal(pick.of[i].wins, wins[i]);
        assert_float_equal(pick.of[i].win_rate, wins[i] / 200.0, 0.08);
    }
    play_opening(*state, skynet, MACRO, "L");
    assert_int_equal(pick_opening(*state, skynet).choice, MACRO);
}

static void expect_refusal(bwkb *kb, bwkb_decision decision, int32_t status, const char *message)
{
    bwkb_game *game = meet(kb, skynet);
    int32_t index = BWKB_UNSET, events = 0;
    assert_int_equal(bwkb_choose_with(&index, game, &decision), status);
    assert_contains(bwkb_error(kb), message);
    assert_int_equal(index, BWKB_UNSET);
    assert_ok(kb, bwkb_game_events(&events, game));
    assert_int_equal(events, 0);
    bwkb_game_free(game);
}

static void refuses_bad_decisions(void **state)
{
    bwkb_decision decision = opening_decision();
    decision.priors = (const double[]){0.5, 75, 0.5};
    expect_refusal(*state, decision, BWKB_EINVAL, "prior of macro");
    decision = opening_decision();
    decision.options = (const char *const[]){"a", "b", "a"};
    expect_refusal(*state, decision, BWKB_EINVAL, "a is given twice");
    decision.options = (const char *const[]){"a", "b\nc", NULL};
    expect_refusal(*state, decision, BWKB_EINVAL, "option 2");
    decision.option_count = 0;
    expect_refusal(*state, decision, BWKB_EINVAL, "no options");
    decision.option_count = BWKB_MAX_OPTIONS + 1;
    expect_refusal(*state, decision, BWKB_ELIMIT, "limit of 1000");
    decision.name = NULL;
    expect_refusal(*state, decision, BWKB_EINVAL, "no name");
}

static void the_choice_is_an_event_with_its_options(void **state)
{
    bwkb_game *game = meet(*state, skynet);
    int32_t index = 0, count = 0;
    bwkb_event event;
    bwkb_event_init(&event, sizeof event);
    assert_ok(*state, bwkb_choose(&index, game, "opening", openings, 2));
    assert_ok(*state, bwkb_game_events(&count, game));
    assert_ok(*state, bwkb_game_event_at(&event, game, 0));
    assert_string_equal(event.option, openings[index]);
    assert_string_equal(event.options, "rush\nmacro");
    assert_float_equal(event.value, 1, 1e-6);
    assert_ok(*state, bwkb_game_end(game, BWKB_DRAW));
    assert_int_equal(bwkb_choose(&index, game, "opening", openings, 2), BWKB_ESTATE);
    bwkb_game_free(game);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, open_test_kb, close_test_kb)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(the_last_choice_gets_the_credit),
        TEST(a_revealed_race_has_its_own_record),
        TEST(a_game_stands_for_its_most_important_plan),
        TEST(crashes_count_little),
        TEST(tallies_teach_too),
        TEST(refuses_bad_decisions),
        TEST(the_choice_is_an_event_with_its_options),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

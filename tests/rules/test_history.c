/* Rules that read stored games, through the real store, forecaster and learner. */
#include "rules/rule_test.h"

static const char rules[] =
    "conditions:\n"
    "- {name: expansion, when: {started: Nexus, count: 2}}\n"
    "- {name: eyes_first, when: {usually: Observer, before: expansion, default: no}}\n"
    "- {name: expected, when: {likely: expansion, default: 0}}\n"
    "tactics:\n"
    "- name: block\n"
    "  get: Burrowing\n"
    "  ready_by: {usual: expansion, default: 7200}\n"
    "- {name: learned, get: Burrowing, ready_by: 7200, learn: timing}\n";

static bwkb_game *start_against_them(bwkb *kb)
{
    bwkb_game *game = NULL;
    bwkb_start start;
    bwkb_start_init(&start, sizeof start);
    start.self = "Us";
    start.enemy = "Them";
    start.self_race = BWKB_ZERG;
    start.enemy_race = BWKB_PROTOSS;
    start.seed = 1;
    assert_ok(kb, bwkb_game_start(&game, kb, &start));
    return game;
}

static void finish(bwkb *kb, bwkb_game *game)
{
    see_at(kb, game, 20000, 9, "Probe");
    assert_ok(kb, bwkb_game_end(game, BWKB_LOSS));
    bwkb_game_free(game);
}

static int32_t deadline_of_block(bwkb *kb, bwkb_game *game)
{
    bwkb_advice advice;
    bwkb_advice_init(&advice, sizeof advice);
    assert_ok(kb, bwkb_advice_at(&advice, game, 0));
    assert_string_equal(advice.tactic, "block");
    return advice.ready_by;
}

static void past_games_replace_the_defaults(void **state)
{
    (void)state;
    bwkb *kb = open_with_rules(rules);
    for (int i = 0; i < 6; i++) {
        bwkb_game *game = start_against_them(kb);
        if (i == 0) {
            assert_int_equal(deadline_of_block(kb, game), 7200);
            assert_false(bwkb_rule_holds(game, rule_named(kb, "eyes_first")));
            assert_false(bwkb_rule_holds(game, rule_named(kb, "expected")));
        }
        see_at(kb, game, 2000, 1, "Nexus");
        see_at(kb, game, 8000, 2, "Observer");
        see_at(kb, game, 13800, 3, "Nexus");
        finish(kb, game);
    }
    bwkb_game *game = start_against_them(kb);
    assert_in_range(deadline_of_block(kb, game), 8000, 12500);
    assert_true(bwkb_rule_holds(game, rule_named(kb, "eyes_first")));
    assert_true(bwkb_rule_holds(game, rule_named(kb, "expected")));
    bwkb_game_free(game);
    bwkb_close(kb);
}

static void a_tactic_that_never_pays_is_dropped(void **state)
{
    (void)state;
    enum { GAMES = 12 };
    bwkb *kb = open_with_rules(rules);
    int advised = 0;
    for (int i = 0; i < GAMES; i++) {
        bwkb_game *game = start_against_them(kb);
        if (bwkb_rule_holds(game, rule_named(kb, "learned"))) {
            advised++;
            assert_ok(kb, bwkb_frame_begin(game, 6000));
            assert_ok(kb, bwkb_record_effect(game, "learned", 6000, 0));
        }
        finish(kb, game);
    }
    assert_in_range(advised, 1, GAMES / 2);
    bwkb_close(kb);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(past_games_replace_the_defaults),
        cmocka_unit_test(a_tactic_that_never_pays_is_dropped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Adding to, replacing and switching off rules. */
#include "rules/rule_test.h"

static const char base_rules[] = "groups: [{name: tech, of: Forge}]\n"
                                 "conditions: [{name: has_tech, when: {started: tech}}]\n"
                                 "plans: [{name: Fast_Tech, when: has_tech, priority: 7}]\n";

static int32_t state_after_seeing(bwkb *kb, const char *type)
{
    bwkb_game *game = start_test_game(kb, BWKB_ZERG, BWKB_PROTOSS);
    see_at(kb, game, 5000, 1, type);
    int32_t state = verdict_of(kb, game, rule_named(kb, "Fast_Tech")).state;
    bwkb_game_free(game);
    return state;
}

static void a_replacement_reaches_the_rules_that_refer_to_it(void **state)
{
    (void)state;
    bwkb *kb = open_with_rules(base_rules);
    uint64_t hash = bwkb_rules_hash(kb);
    assert_int_equal(state_after_seeing(kb, "Forge"), BWKB_YES);
    assert_ok(kb, bwkb_rules_load_text(kb, "a", "groups: [{name: tech, of: Stargate}]"));
    assert_int_equal(state_after_seeing(kb, "Forge"), BWKB_UNKNOWN);
    assert_int_equal(state_after_seeing(kb, "Corsair"), BWKB_YES);
    assert_ok(kb,
              bwkb_rules_load_text(kb, "b", "conditions: [{name: has_tech, when: {seen: Probe}}]"));
    assert_int_equal(state_after_seeing(kb, "Probe"), BWKB_YES);
    assert_int_equal(bwkb_rule_count(kb), 2);
    assert_ok(kb, bwkb_rules_load_text(kb, "c", "conditions: [{name: has_tech, enabled: no}]"));
    assert_int_equal(state_after_seeing(kb, "Probe"), BWKB_UNKNOWN);
    assert_int_equal(bwkb_rule_count(kb), 1);
    assert_true(bwkb_rules_hash(kb) != hash);
    bwkb_close(kb);
}

static void a_file_replaces_a_shipped_rule(void **state)
{
    bwkb *kb = *state;
    bwkb_rule rule;
    bwkb_rule_init(&rule, sizeof rule);
    int32_t count = bwkb_rule_count(kb);
    assert_ok(kb, bwkb_rule_at(&rule, kb, rule_named(kb, "four_pool")));
    assert_true(rule.shipped);
    const char *path = write_scratch(
        "mine.yaml", "\xEF\xBB\xBFPlans:\r\n- Name: four_pool\r\n  When: {Seen: ling}\r\n");
    assert_ok(kb, bwkb_rules_load(kb, path));
    assert_ok(kb, bwkb_rule_at(&rule, kb, rule_named(kb, "four_pool")));
    assert_false(rule.shipped);
    assert_string_equal(rule.file, path);
    assert_int_equal(rule.line, 2);
    assert_int_equal(bwkb_rule_count(kb), count);
}

static void a_rule_is_found_by_any_spelling(void **state)
{
    (void)state;
    bwkb *kb = open_with_rules(base_rules);
    int32_t rule = BWKB_UNSET;
    assert_int_equal(rule_named(kb, "fast tech"), rule_named(kb, "Fast_Tech"));
    assert_int_equal(bwkb_rule_find(&rule, kb, BWKB_PLAN, "fast_teck"), BWKB_ENOTFOUND);
    assert_contains(bwkb_error(kb), "did you mean Fast_Tech?");
    assert_int_equal(bwkb_rule_find(&rule, kb, BWKB_TACTIC, "Fast_Tech"), BWKB_ENOTFOUND);
    bwkb_close(kb);
}

static void files_spell_each_others_names_as_loosely(void **state)
{
    (void)state;
    bwkb *kb = open_with_rules(base_rules);
    assert_ok(kb, bwkb_rules_load_text(kb, "a", "plans: [{name: other, when: Has Tech}]"));
    assert_int_equal(bwkb_rules_load_text(
                         kb, "b", "plans: [{name: a_b, when: other}, {name: A B, when: other}]"),
                     BWKB_EINVAL);
    assert_contains(bwkb_error(kb), "duplicate name");
    bwkb_close(kb);
}

static void rules_cannot_change_under_a_game(void **state)
{
    bwkb *kb = *state;
    bwkb_game *game = start_test_game(kb, BWKB_ZERG, BWKB_PROTOSS);
    assert_int_equal(bwkb_rules_load_text(kb, "a", ""), BWKB_ESTATE);
    bwkb_game_free(game);
    assert_ok(kb, bwkb_rules_load_text(kb, "a", ""));
    assert_int_equal(bwkb_rules_load(kb, scratch_path("missing.yaml")), BWKB_EIO);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_replacement_reaches_the_rules_that_refer_to_it),
        cmocka_unit_test(a_file_replaces_a_shipped_rule),
        cmocka_unit_test(a_rule_is_found_by_any_spelling),
        cmocka_unit_test(files_spell_each_others_names_as_loosely),
        cmocka_unit_test(rules_cannot_change_under_a_game),
    };
    return cmocka_run_group_tests(tests, open_test_kb, close_test_kb);
}

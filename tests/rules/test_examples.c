/* The examples of tests/rules/language.yaml, and the ways in which an example fails. */
#include "rules/rule_test.h"

static void every_form_does_what_its_examples_say(void **state)
{
    (void)state;
    bwkb *kb = open_with_rules("");
    assert_ok(kb, bwkb_rules_load(kb, BWKB_SOURCE "/tests/rules/language.yaml"));
    bwkb_rule rule;
    bwkb_rule_init(&rule, sizeof rule);
    assert_true(bwkb_rule_count(kb) > 40);
    for (int32_t i = 0; bwkb_rule_at(&rule, kb, i) == BWKB_OK; i++) {
        assert_true(rule.example_count > 0);
        for (int32_t example = 0; example < rule.example_count; example++)
            assert_ok(kb, bwkb_rule_check(kb, i, example));
    }
    bwkb_close(kb);
}

static void a_wrong_example_says_what_came_out(void **state)
{
    (void)state;
    static const char *const messages[] = {
        "test.yaml:6:5: burrow: expected no at 0:00, but it is yes",
        "test.yaml:7:26: expected to get Zerg_Queen, not Burrowing",
        "test.yaml:8:26: expected to use Zerg_Queen, not nothing",
        "test.yaml:9:31: expected to start at 1:00, not at 3:20 (frame 4800)",
        "test.yaml:10:27: expected a cost of 1, not 150 minerals and 100 gas",
        "test.yaml:11:30: burrow: the answer is not settled"};
    bwkb *kb = open_with_rules("tactics:\n"
                               "- name: burrow\n"
                               "  get: Burrowing\n"
                               "  ready_by: 6600\n"
                               "  examples:\n"
                               "  - {expect: no}\n"
                               "  - {expect: yes,   get: Queen}\n"
                               "  - {expect: yes,   use: Queen}\n"
                               "  - {expect: yes,   start_at: 1:00}\n"
                               "  - {expect: yes,   cost: 1}\n"
                               "  - {expect: yes,   settled: yes}\n");
    int32_t count = sizeof messages / sizeof *messages;
    for (int32_t i = 0; i < count; i++) {
        assert_int_equal(bwkb_rule_check(kb, 0, i), BWKB_EINVAL);
        assert_string_equal(bwkb_error(kb), messages[i]);
    }
    assert_int_equal(bwkb_rule_check(kb, 0, count), BWKB_ENOTFOUND);
    assert_int_equal(bwkb_rule_check(kb, 1, 0), BWKB_ENOTFOUND);
    bwkb_close(kb);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_form_does_what_its_examples_say),
        cmocka_unit_test(a_wrong_example_says_what_came_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

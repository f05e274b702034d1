#include "rules/rule_test.h"

bwkb *open_with_rules(const char *text)
{
    bwkb *kb = NULL;
    bwkb_config config;
    bwkb_config_init(&config, sizeof config);
    config.flags = BWKB_OPEN_NO_RULES;
    assert_int_equal(bwkb_open_with(&kb, &config), BWKB_OK);
    assert_ok(kb, bwkb_rules_load_text(kb, "test.yaml", text));
    return kb;
}

int32_t rule_named(bwkb *kb, const char *name)
{
    int32_t rule = BWKB_UNSET;
    assert_ok(kb, bwkb_rule_find(&rule, kb, BWKB_ANY_RULE, name));
    return rule;
}

bwkb_verdict verdict_of(bwkb *kb, bwkb_game *game, int32_t rule)
{
    bwkb_verdict verdict;
    bwkb_verdict_init(&verdict, sizeof verdict);
    assert_ok(kb, bwkb_rule_verdict(&verdict, game, rule));
    return verdict;
}

/* What the tests of rules share. */
#ifndef TESTS_RULES_RULE_TEST_H
#define TESTS_RULES_RULE_TEST_H

#include "support/test.h"

/* A knowledge base in memory with only the rules of `text`, which is called "test.yaml". */
bwkb *open_with_rules(const char *text);

int32_t rule_named(bwkb *kb, const char *name);
bwkb_verdict verdict_of(bwkb *kb, bwkb_game *game, int32_t rule);

#endif

/* What a game must hold for a rule to be able to fire in it. */
#include <stdlib.h>

#include "base/handles.h"
#include "bwkb/tool.h"
#include "rules/compile/rulebook.h"

/* Marks the rules whose needs have been worked out. */
enum { NEEDS_KNOWN = 1 << 30 };

struct needs {
    const struct compiled_rules *rules;
    uint32_t *of_rule;
};

static uint32_t needs_of_rule(const struct needs *needs, int32_t rule);

static uint32_t needs_of_quantity(const struct quantity *quantity)
{
    if (quantity->kind == QUANTITY_VALUE)
        return quantity->has_number ? 0 : BWKB_NEEDS_VALUES;
    if (quantity->kind == QUANTITY_OWN || quantity->kind == QUANTITY_OUR ||
        quantity->kind == QUANTITY_LOST)
        return BWKB_NEEDS_OWN;
    return quantity->subject.places ? BWKB_NEEDS_BASES : 0;
}

static uint32_t needs_of_clause(const struct needs *needs, const struct clause *clause)
{
    uint32_t found = clause->kind == CLAUSE_ANY && clause->part_count ? UINT32_MAX : 0;
    if (clause_rule(clause) != NONE)
        return needs_of_rule(needs, clause_rule(clause));
    switch (clause->kind) {
    case CLAUSE_ALL:
    case CLAUSE_ANY:
    case CLAUSE_APPARENTLY:
        for (int32_t i = 0; i < clause->part_count; i++) {
            uint32_t part = needs_of_clause(needs, &clause->parts[i]);
            found = clause->kind == CLAUSE_ANY ? found & part : found | part;
        }
        return found;
    case CLAUSE_TIMED:
        return clause->moment->kind == MOMENT_EVENT && clause->moment->subject.places
                   ? BWKB_NEEDS_BASES
                   : 0;
    case CLAUSE_AMOUNT:
        return needs_of_quantity(clause->quantity);
    case CLAUSE_WALLED:
        return BWKB_NEEDS_BASES | BWKB_NEEDS_TERRAIN;
    default:
        return 0;
    }
}

/* The recursion ends because the compiler refuses cycles of references. */
static uint32_t needs_of_rule(const struct needs *needs, int32_t rule)
{
    const struct clause *when = needs->rules->at[rule].when;
    if (!needs->of_rule[rule])
        needs->of_rule[rule] = NEEDS_KNOWN | (when ? needs_of_clause(needs, when) : 0);
    return needs->of_rule[rule] & ~(uint32_t)NEEDS_KNOWN;
}

int32_t bwkb_rule_needs(uint32_t *out, bwkb *kb, int32_t rule)
{
    TRY(api_check(kb, out != NULL));
    const struct compiled_rules *rules = &kb->rulebook->rules;
    TRY(rules_require(rules, rule, &kb->error));
    struct needs needs = {rules, calloc((size_t)rules->count, sizeof *needs.of_rule)};
    if (!needs.of_rule)
        return FAIL_MEMORY(&kb->error);
    *out = needs_of_rule(&needs, rule);
    free(needs.of_rule);
    return BWKB_OK;
}

/* The public calls that load and describe rules. */
#include "base/handles.h"
#include "rules/compile/rulebook.h"

void bwkb_rule_init(bwkb_rule *out, uint32_t size)
{
    const bwkb_rule defaults = {
        .file = "", .name = "", .about = "", .false_alarms = "", .label = "", .slot = ""};
    SIZED_INIT(out, size, defaults);
}

static int32_t load_rules(bwkb *kb, const char *path, const char *text)
{
    if (kb->game_count)
        return FAIL(&kb->error, BWKB_ESTATE, "rules cannot be loaded while a game exists");
    return rulebook_load(kb->rulebook, path, text, &kb->error);
}

int32_t bwkb_rules_load(bwkb *kb, const char *path)
{
    TRY(api_check(kb, path != NULL));
    return load_rules(kb, path, NULL);
}

int32_t bwkb_rules_load_text(bwkb *kb, const char *name, const char *text)
{
    TRY(api_check(kb, name && text));
    return load_rules(kb, name, text);
}

uint64_t bwkb_rules_hash(const bwkb *kb)
{
    return kb && kb->open ? kb->rulebook->hash : 0;
}

int32_t bwkb_rule_count(const bwkb *kb)
{
    return kb && kb->open ? kb->rulebook->rules.count : 0;
}

int32_t bwkb_rule_at(bwkb_rule *out, bwkb *kb, int32_t rule)
{
    TRY(api_check(kb, sized_valid(out)));
    TRY(rules_require(&kb->rulebook->rules, rule, &kb->error));
    SIZED_WRITE(out, kb->rulebook->rules.at[rule].about);
    return BWKB_OK;
}

int32_t bwkb_rule_find(int32_t *out_rule, bwkb *kb, int32_t kinds, const char *name)
{
    TRY(api_check(kb, out_rule && name));
    return rules_find_named(out_rule, &kb->rulebook->rules, kinds, name, &kb->error);
}

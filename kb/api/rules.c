/* The rules' place in a game, and the calls that load and describe them. */
#include <stdlib.h>

#include "api/rules_oracle.h"
#include "base/text.h"
#include "rules/evaluation.h"

static int32_t open_rules(bwkb *kb, const bwkb_config *config)
{
    kb->rulebook = calloc(1, sizeof *kb->rulebook);
    if (!kb->rulebook)
        return FAIL_MEMORY(&kb->error);
    bool with_shipped = !(config->flags & BWKB_OPEN_NO_RULES) && !config->facts_path;
    return rulebook_open(kb->rulebook, &kb->facts, with_shipped, &kb->error);
}

static void close_rules(bwkb *kb)
{
    if (kb->rulebook)
        rulebook_free(kb->rulebook);
    free(kb->rulebook);
}

static int32_t start_rules(bwkb_game *game)
{
    struct world world = {.facts = &game->kb->facts,
                          .memory = &game->memory,
                          .bases = &game->bases,
                          .own = &game->own,
                          .inference = game->inference,
                          .start = &game->start,
                          .oracle = oracle_of_game(game)};
    game->evaluation = evaluation_new(&game->kb->rulebook->rules, &world);
    return game->evaluation ? BWKB_OK : FAIL_MEMORY(&game->kb->error);
}

static int32_t prepare_rules(bwkb_game *game, const struct observation *observation)
{
    bool has_room = ledger_reserve(&game->evaluation->ledger, observation->event);
    return has_room ? BWKB_OK : FAIL_MEMORY(&game->kb->error);
}

static bool observe_for_rules(bwkb_game *game, const struct observation *observation)
{
    return evaluation_observe(game->evaluation, observation->event, observation->item,
                              observation->slot, observation->routine);
}

static void advance_rules(bwkb_game *game, int32_t next)
{
    evaluation_advance(game->evaluation, next);
}

static void free_rules(bwkb_game *game)
{
    evaluation_free(game->evaluation);
}

const struct part *rules_part(void)
{
    static const struct part part = {.open = open_rules,
                                     .close = close_rules,
                                     .start = start_rules,
                                     .prepare = prepare_rules,
                                     .observe = observe_for_rules,
                                     .advance = advance_rules,
                                     .free = free_rules};
    return &part;
}

void bwkb_rule_init(bwkb_rule *out, uint32_t size)
{
    const bwkb_rule defaults = {
        .file = "", .name = "", .about = "", .false_alarms = "", .label = ""};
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
    const struct compiled_rules *rules = &kb->rulebook->rules;
    struct suggestion suggestion = {.typed = name};
    int32_t found = rules_find(rules, kinds, name);
    for (int32_t i = 0; i < rules->count && found == NONE; i++) {
        const bwkb_rule *rule = &rules->at[i].about;
        if (rule->kind & kinds)
            suggestion_offer(&suggestion, rule->name, rule->name);
    }
    if (found == NONE)
        return FAIL(&kb->error, BWKB_ENOTFOUND, "no %s is named \"%.100s\"%s",
                    kinds == BWKB_PLAN     ? "plan"
                    : kinds == BWKB_TACTIC ? "tactic"
                                           : "rule",
                    name, suggestion_phrase(&suggestion));
    *out_rule = found;
    return BWKB_OK;
}

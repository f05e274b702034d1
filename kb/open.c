#include "open.h"

#include <sqlite3.h>
#include <stdlib.h>

#include "forecast/army_priors.h"
#include "forecast/priors.h"
#include "infer/infer.h"
#include "memory/aging.h"
#include "rules/compile/rulebook.h"
#include "storage.h"
#include "store/database.h"
#include "threat/combat.h"

/* The handle and what it always has, in one allocation. */
struct whole_handle {
    bwkb kb;
    struct facts facts;
    struct aging aging;
    struct combat combat;
    struct rulebook rulebook;
};

static const bwkb_config default_config = {.size = sizeof(bwkb_config)};

void bwkb_config_init(bwkb_config *out, uint32_t size)
{
    SIZED_INIT(out, size, default_config);
}

static int32_t open_modules(bwkb *kb, const bwkb_config *config)
{
    TRY(facts_load(kb->facts, config->facts_path, &kb->error));
    bool with_shipped_rules = !(config->flags & BWKB_OPEN_NO_RULES) && *kb->facts->shipped_in;
    bool has_priors = *kb->facts->shipped_in && kb->facts->is_brood_war;
    TRY(aging_load(kb->aging, kb->facts, &kb->error));
    TRY(tech_tree_load(&kb->tech_tree, kb->facts, &kb->error));
    TRY(combat_load(kb->combat, kb->facts, &kb->error));
    if (has_priors)
        TRY(army_priors_load(&kb->army_priors, kb->facts, NULL, &kb->error));
    if (has_priors && with_shipped_rules)
        TRY(priors_load(&kb->priors, kb->facts, &kb->error));
    TRY(rulebook_open(kb->rulebook, kb->facts, with_shipped_rules, &kb->error));
    return storage_open(kb, config);
}

static void close_handle(bwkb *kb)
{
    kb->closed = true;
    free_handle_if_unused(kb);
}

static int32_t open_handle(bwkb **out, const bwkb_config *config)
{
    if (!out)
        return BWKB_EINVAL;
    struct whole_handle *whole = calloc(1, sizeof *whole);
    bwkb *kb = *out = (bwkb *)whole;
    if (!whole)
        return BWKB_ENOMEM;
    *kb = (bwkb){.facts = &whole->facts,
                 .aging = &whole->aging,
                 .combat = &whole->combat,
                 .rulebook = &whole->rulebook};
    if (!sized_valid(config))
        return FAIL(&kb->error, BWKB_EINVAL, "the configuration missed bwkb_config_init()");
    bwkb_config full = default_config;
    SIZED_READ(full, config);
    if (full.flags >= 2 * BWKB_OPEN_ANY_GAME)
        return FAIL(&kb->error, BWKB_EINVAL, "the configuration has unknown flags");
    int32_t status = open_modules(kb, &full);
    kb->open = status == BWKB_OK;
    bool takes_any_game = (full.flags & BWKB_OPEN_ANY_GAME) && !full.facts_path;
    if (kb->open || !takes_any_game || !kb->store || !facts_are_shipped(kb->store->other_game))
        return status;
    char name[FACTS_NAME_SIZE];
    memcpy(name, kb->store->other_game, sizeof name);
    full.facts_path = name;
    full.size = sizeof full;
    close_handle(kb);
    return open_handle(out, &full);
}

int32_t bwkb_open_with(bwkb **out, const bwkb_config *config)
{
    return open_handle(out, config);
}

int32_t bwkb_open(bwkb **out, const char *path)
{
    bwkb_config config = default_config;
    config.path = path;
    return open_handle(out, &config);
}

int32_t bwkb_open_tournament(bwkb **out, const char *folder)
{
    bwkb_config config = default_config;
    config.path = folder ? folder : "bwapi-data";
    config.flags = BWKB_OPEN_TOURNAMENT;
    return open_handle(out, &config);
}

void free_handle_if_unused(bwkb *kb)
{
    if (!kb->closed || kb->game_count)
        return;
    storage_close(kb);
    rulebook_free(kb->rulebook);
    free(kb->army_priors);
    priors_free(kb->priors);
    tech_tree_free(kb->tech_tree);
    facts_free(kb->facts);
    sqlite3_free(kb->trace_text);
    free(kb);
}

void bwkb_close(bwkb *kb)
{
    if (kb)
        close_handle(kb);
}

const char *bwkb_error(const bwkb *kb)
{
    return kb ? kb->error.message : "out of memory";
}

const char *bwkb_version(void)
{
    return BWKB_VERSION;
}

/* Gives the forecaster its history and its view of the game. */
#include <stdlib.h>

#include "api/handles.h"
#include "infer/infer.h"
#include "learn/forecaster.h"
#include "learn/history.h"

static int32_t scouted_race(void *context)
{
    const bwkb_game *game = context;
    return infer_race(game->inference);
}

static int32_t scouted_changes(void *context)
{
    const bwkb_game *game = context;
    return infer_changes(game->inference);
}

/* Orders come from a source that looks on all the time, even if it misses some. */
static int32_t scouted_until(void *context)
{
    const bwkb_game *game = context;
    const struct facts *facts = &game->kb->facts;
    int32_t watched = 0;
    for (int32_t slot = 0; slot < game->memory.units.count; slot++) {
        const struct unit *unit = &game->memory.units.at[slot];
        if (facts_is_race(facts, facts->items[unit->type].race))
            watched = max32(watched, unit->last_seen);
    }
    bool has_orders = game->start.flags & BWKB_GAME_ORDERS;
    for (int32_t item = 0; !has_orders && item < facts->tree_count; item++)
        has_orders = infer_status(game->inference, item) == BWKB_ORDERED;
    return has_orders ? game->frame : watched;
}

/* An order is the start itself; all other evidence only bounds it. */
static struct scouted scouted_start(void *context, int32_t item, int32_t nth)
{
    const bwkb_game *game = context;
    struct inference *inference = game->inference;
    int32_t status = infer_status(inference, item);
    if (status == BWKB_NOT_KNOWN)
        return (struct scouted){{0, BWKB_NEVER}, false};
    int32_t latest = infer_nth(inference, item, nth).started;
    if (latest == BWKB_NEVER)
        return (struct scouted){{0, BWKB_NEVER}, false};
    bool exact = status == BWKB_ORDERED;
    /* In a partial list, orders in one frame tell only how many there were by then. */
    if (exact && !(game->start.flags & BWKB_GAME_ORDERS) &&
        item_is(&game->kb->facts.items[item], TRAIT_BUILDING))
        exact = infer_nth(inference, item, nth + 1).started != latest;
    int32_t earliest = min32(infer_earliest(inference, item).started, latest);
    return (struct scouted){{exact ? latest : earliest, latest}, status == BWKB_INFERRED};
}

static int32_t link_topics_to_rules(struct forecaster *forecaster, bwkb *kb)
{
    for (int32_t t = 0; t < forecaster->book.topic_count; t++)
        forecaster->outlooks[t].rule = NONE;
    for (int32_t i = 0; i < bwkb_rule_count(kb); i++) {
        bwkb_rule rule = {.size = sizeof rule};
        TRY(bwkb_rule_at(&rule, kb, i));
        const char *const names[] = {rule.label, rule.name};
        for (int32_t n = 0; rule.kind != BWKB_TACTIC && n < COUNT_OF(names); n++) {
            int32_t topic =
                casebook_find(&forecaster->book, (struct forecast_topic){NONE, 1, names[n]});
            bool is_free = forecaster->outlooks[topic].rule == NONE || names[n] == rule.name;
            if (topic != forecaster->book.blank && is_free)
                forecaster->outlooks[topic].rule = i;
        }
    }
    return BWKB_OK;
}

static int32_t open_forecasts(bwkb *kb, const bwkb_config *config)
{
    return config->facts_path ? BWKB_OK
                              : army_priors_load(&kb->army_priors, &kb->facts, NULL, &kb->error);
}

static void close_forecasts(bwkb *kb)
{
    free(kb->army_priors);
}

static int32_t start_forecasts(bwkb_game *game)
{
    const struct history *history = game->enemy_history;
    game->army.priors = game->kb->army_priors;
    game->army.sources = (struct army_sources){&game->memory, &game->bases, game->inference,
                                               history, game->start.self_race};
    struct forecast_scout scout = {.context = game,
                                   .self_race = game->start.self_race,
                                   .sees_all = (game->start.flags & BWKB_GAME_ORDERS) != 0,
                                   .enemy_race = scouted_race,
                                   .changes = scouted_changes,
                                   .watched = scouted_until,
                                   .start = scouted_start};
    game->forecaster = forecaster_new(&game->kb->facts, history, &scout);
    if (!game->forecaster)
        return FAIL_MEMORY(&game->kb->error);
    return link_topics_to_rules(game->forecaster, game->kb);
}

static void free_forecasts(bwkb_game *game)
{
    forecaster_free(game->forecaster);
}

const struct part *forecast_part(void)
{
    static const struct part part = {.open = open_forecasts,
                                     .close = close_forecasts,
                                     .start = start_forecasts,
                                     .free = free_forecasts};
    return &part;
}

/* What the game that is being played has shown, as a forecast reads it. */
#include "forecast/forecaster.h"
#include "infer/infer.h"

/* Orders come from a source that looks on all the time, even if it misses some. */
int32_t scouted_until(const bwkb_game *game)
{
    const struct facts *facts = game->facts;
    int32_t watched = 0;
    for (int32_t slot = 0; slot < game->memory->units.count; slot++) {
        const struct unit *unit = &game->memory->units.at[slot];
        if (facts_is_race(facts, facts->items[unit->type].race))
            watched = max32(watched, unit->last_seen);
    }
    bool has_orders = game->start.flags & BWKB_GAME_ORDERS;
    for (int32_t item = 0; !has_orders && item < facts->tree_count; item++)
        has_orders = infer_status(game->inference, item) == BWKB_ORDERED;
    return has_orders ? game->frame : watched;
}

/* An order is the start itself; all other evidence only bounds it. */
struct scouted scouted_start(const bwkb_game *game, int32_t item, int32_t nth)
{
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
        item_is(&game->facts->items[item], TRAIT_BUILDING))
        exact = infer_nth(inference, item, nth + 1).started != latest;
    int32_t earliest = min32(infer_earliest(inference, item).started, latest);
    return (struct scouted){{exact ? latest : earliest, latest}, status == BWKB_INFERRED};
}

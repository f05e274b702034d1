/* Storing what follows from a game's events, and deriving it again. */
#include <stdlib.h>
#include <xxhash.h>

#include "api/store_games.h"
#include "learn/history.h"

enum {
    /* Games in one transaction, so that a bot which ends a game meanwhile waits only briefly. */
    DERIVE_BATCH = 200
};

static int64_t derivation_stamp(const bwkb *kb)
{
    uint64_t seed = kb->facts.hash ^ bwkb_rules_hash(kb);
    return (int64_t)(XXH3_64bits_withSeed(BWKB_VERSION, sizeof BWKB_VERSION, seed) >> 1);
}

static int32_t last_watched(const bwkb_game *game)
{
    if (game->start.flags & BWKB_GAME_ORDERS)
        return game->frame;
    int32_t watched = BWKB_UNSET;
    for (int32_t slot = 0; slot < game->memory.units.count; slot++) {
        const struct unit *unit = &game->memory.units.at[slot];
        if (facts_is_race(&game->kb->facts, game->kb->facts.items[unit->type].race))
            watched = max32(watched, unit->last_seen);
    }
    /* Other evidence alone, such as a bullet, also says that somebody was looking. */
    for (int32_t i = 0; watched == BWKB_UNSET && i < game->journal.kept.count; i++) {
        int32_t what = game->journal.kept.at[i].what;
        if ((what >= BWKB_EVENT_TECH && what <= BWKB_EVENT_ORDER) || what == BWKB_EVENT_LABEL)
            watched = game->journal.kept.at[i].frame;
    }
    return watched;
}

static int32_t write_derived_units(bwkb_game *game, int64_t viewpoint)
{
    for (int32_t slot = 0; slot < bwkb_unit_count(game); slot++) {
        bwkb_unit unit = {.size = sizeof unit};
        TRY(bwkb_unit_at(&unit, game, slot));
        TRY(viewpoint_add_unit(game->kb->store, viewpoint, slot, &unit));
    }
    return BWKB_OK;
}

static int32_t write_derived_timings(bwkb_game *game, int64_t viewpoint, const bwkb_known *known)
{
    bool exact = known->status == BWKB_ORDERED && (game->start.flags & BWKB_GAME_ORDERS);
    int32_t last = known->kind == BWKB_UNIT ? clamp32(known->had, 1, HISTORY_MAX_NTH) : 1;
    for (int32_t nth = 1; nth <= last; nth++) {
        int32_t by = known->started_by;
        if (nth > 1)
            TRY(bwkb_known_nth(&by, NULL, game, known->type, nth));
        by = clamp32(by, 0, game->frame);
        int32_t after = exact ? by : clamp32(known->earliest_start, 0, by);
        TRY(viewpoint_add_timing(game->kb->store, viewpoint,
                                 (struct viewpoint_timing){known, nth, after, by}));
    }
    return BWKB_OK;
}

static int32_t write_derived_knowledge(bwkb_game *game, int64_t viewpoint)
{
    int32_t count = bwkb_known_count(game);
    for (int32_t i = 0; i < count; i++) {
        bwkb_known known = {.size = sizeof known};
        TRY(bwkb_known_at(&known, game, i));
        TRY(write_derived_timings(game, viewpoint, &known));
    }
    return BWKB_OK;
}

static int32_t write_derived_bases(bwkb_game *game, int64_t viewpoint)
{
    for (int32_t id = 0; id < game->bases.count; id++) {
        bwkb_base base = {.size = sizeof base};
        if (!game->bases.at[id].given)
            continue;
        TRY(bwkb_base_get(&base, game, id));
        TRY(viewpoint_add_base(game->kb->store, viewpoint, &base));
    }
    return BWKB_OK;
}

static bool is_for_race(uint32_t races, int32_t race)
{
    return !races || race >= BWKB_RANDOM || (races >> race & 1U);
}

static int32_t write_derived_rules(bwkb_game *game, int64_t viewpoint)
{
    bwkb *kb = game->kb;
    for (int32_t i = 0; i < bwkb_rule_count(kb); i++) {
        bwkb_rule rule = {.size = sizeof rule};
        bwkb_verdict verdict = {.size = sizeof verdict};
        TRY(bwkb_rule_at(&rule, kb, i));
        if (!is_for_race(rule.self_races, game->start.self_race) ||
            !is_for_race(rule.enemy_races, bwkb_enemy_race(game)))
            continue;
        TRY(bwkb_rule_verdict(&verdict, game, i));
        TRY(viewpoint_add_verdict(kb->store, viewpoint, &rule, &verdict));
    }
    for (int32_t i = 0; i < bwkb_advice_count(game); i++) {
        bwkb_advice advice = {.size = sizeof advice};
        TRY(bwkb_advice_at(&advice, game, i));
        TRY(viewpoint_add_advice(kb->store, viewpoint, &advice));
    }
    return BWKB_OK;
}

int32_t api_write_derived(bwkb_game *game, int64_t viewpoint)
{
    struct viewpoint_summary summary = {derivation_stamp(game->kb),
                                        bwkb_enemy_race(game),
                                        last_watched(game),
                                        {.size = sizeof(bwkb_economy)}};
    TRY(bwkb_economy_get(&summary.economy, game));
    TRY(viewpoint_start_deriving(game->kb->store, viewpoint, summary));
    TRY(write_derived_units(game, viewpoint));
    TRY(write_derived_knowledge(game, viewpoint));
    TRY(write_derived_bases(game, viewpoint));
    TRY(write_derived_rules(game, viewpoint));
    return viewpoint_end_deriving(game->kb->store, viewpoint);
}

static int32_t derive_listed(struct reading *reading, bwkb *kb, const struct listed *listed)
{
    int32_t status = store_read_listed(reading, kb->store, listed, BWKB_SELECT_PLAYABLE);
    if (status != BWKB_OK)
        return status == BWKB_ENOTFOUND ? BWKB_OK : status; /* Another process has undone it. */
    bwkb_game *game = NULL;
    status = bwkb_play(&game, kb, &reading->report, 0, BWKB_NEVER);
    if (status != BWKB_OK)
        return FAIL(&kb->error, status, "game %s: %s", reading->report.game, kb->error.message);
    status = api_write_derived(game, listed->viewpoint);
    bwkb_game_free(game);
    return status;
}

static int32_t derive_batch(struct reading *reading, bwkb *kb, const struct listed *listed,
                            int32_t count)
{
    struct store_counts mark;
    TRY(store_enter_alone(&mark, kb->store));
    int32_t status = BWKB_OK;
    for (int32_t i = 0; i < count && status == BWKB_OK; i++)
        status = derive_listed(reading, kb, &listed[i]);
    return store_leave(&mark, kb->store, status);
}

int32_t bwkb_derive(bwkb_changes *out, bwkb *kb, int32_t all)
{
    TRY(api_check(kb, !out || sized_valid(out)));
    TRY(api_check_at_home(kb));
    struct listing stale = {0};
    struct reading reading = {0};
    int32_t status = store_list_stale(&stale, kb->store, derivation_stamp(kb), all != 0);
    int32_t count = stale.rows.count;
    for (int32_t i = 0; i < count && status == BWKB_OK; i += DERIVE_BATCH)
        status = derive_batch(&reading, kb, stale.rows.at + i, min32(DERIVE_BATCH, count - i));
    free(stale.rows.at);
    reading_free(&reading);
    bwkb_changes changes = {.size = sizeof changes, .number = BWKB_UNSET, .derived = count};
    if (out && status == BWKB_OK)
        SIZED_WRITE(out, changes);
    return status;
}

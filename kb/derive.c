#include "derive.h"

#include "base/embedded.h"
#include "forecast/history.h"
#include "game.h"
#include "infer/api.h"
#include "infer/economy.h"
#include "map/api.h"
#include "memory/api.h"
#include "memory/journal.h"
#include "replay.h"
#include "rules/compile/rulebook.h"
#include "rules/eval/advice.h"
#include "rules/eval/api.h"
#include "rules/eval/slots.h"
#include "store/derived.h"
#include "store/import.h"
#include "store/select.h"
#include "store/undo.h"

enum {
    /* Games in one transaction, and so the most that are lost if the program is stopped. */
    DERIVE_BATCH = 200
};

static int64_t derivation_stamp(const bwkb *kb)
{
    return (int64_t)((kb->facts->hash ^ kb->rulebook->hash ^ engine_hash()) >> 1);
}

static bool has_own_rules(const bwkb *kb)
{
    const struct rulebook *book = kb->rulebook;
    return book->files.count > 0 && book->files.at[book->files.count - 1].load > 0;
}

static int32_t last_watched(const bwkb_game *game)
{
    if (game->start.flags & BWKB_GAME_ORDERS)
        return game->frame;
    int32_t watched = BWKB_UNSET;
    for (int32_t slot = 0; slot < game->memory->units.count; slot++) {
        const struct unit *unit = &game->memory->units.at[slot];
        if (facts_is_race(game->facts, game->facts->items[unit->type].race))
            watched = max32(watched, unit->last_seen);
    }
    /* Other evidence alone, such as a bullet, also says that somebody was looking. */
    for (int32_t i = 0; watched == BWKB_UNSET && i < game->journal->kept.count; i++) {
        int32_t what = game->journal->kept.at[i].what;
        if ((what >= BWKB_EVENT_TECH && what <= BWKB_EVENT_ORDER) || what == BWKB_EVENT_LABEL)
            watched = game->journal->kept.at[i].frame;
    }
    return watched;
}

static int32_t write_derived_units(struct derived_rows to, bwkb_game *game)
{
    for (int32_t slot = 0; slot < game->memory->units.count; slot++) {
        bwkb_unit unit = describe_unit(game->memory, slot, game->frame);
        TRY(derived_add_unit(to, slot, &unit));
    }
    return BWKB_OK;
}

static int32_t write_derived_timings(struct derived_rows to, bwkb_game *game,
                                     const bwkb_known *known)
{
    bool exact = known->status == BWKB_ORDERED && (game->start.flags & BWKB_GAME_ORDERS);
    /* Timings serve forecasts, so they also count the units that may have been hallucinations. */
    int32_t item = facts_item(game->facts, known->kind, known->type);
    int32_t had = known->kind == BWKB_UNIT ? infer_census(game->inference, item).had : 1;
    int32_t last = clamp32(had, 1, HISTORY_MAX_NTH);
    for (int32_t nth = 1; nth <= last; nth++) {
        int32_t by = known->started_by;
        if (nth > 1)
            by = infer_nth(game->inference, item, nth).started;
        by = clamp32(by, 0, game->frame);
        int32_t after = exact ? by : clamp32(known->earliest_start, 0, by);
        TRY(derived_add_timing(to, (struct derived_timing){known, nth, after, by}));
    }
    return BWKB_OK;
}

static int32_t write_derived_knowledge(struct derived_rows to, bwkb_game *game)
{
    for (int32_t item = 0; item < game->facts->tree_count; item++) {
        if (infer_status(game->inference, item) == BWKB_NOT_KNOWN)
            continue;
        bwkb_known known = describe_known(game, item);
        TRY(write_derived_timings(to, game, &known));
    }
    return BWKB_OK;
}

static int32_t write_derived_bases(struct derived_rows to, bwkb_game *game)
{
    for (int32_t id = 0; id < game->bases->count; id++) {
        if (!game->bases->at[id].given)
            continue;
        bwkb_base base = describe_base(game->survey, id);
        TRY(derived_add_base(to, &base));
    }
    return BWKB_OK;
}

static bool is_for_race(uint32_t races, int32_t race)
{
    return !races || race >= BWKB_RANDOM || (races >> race & 1U);
}

static int32_t write_derived_rules(struct derived_rows to, bwkb_game *game)
{
    const struct compiled_rules *rules = game->evaluation->rules;
    for (int32_t i = 0; i < rules->count; i++) {
        const bwkb_rule *rule = &rules->at[i].about;
        if (!is_for_race(rule->self_races, game->start.self_race) ||
            !is_for_race(rule->enemy_races, infer_race(game->inference)))
            continue;
        bwkb_verdict verdict = describe_verdict(game, i);
        TRY(derived_add_verdict(to, rule, &verdict));
    }
    for (int32_t i = 0; i < count_advice(game); i++) {
        bwkb_advice advice = advice_for(game->evaluation, game->evaluation->advised[i]);
        TRY(derived_add_advice(to, &advice));
    }
    return BWKB_OK;
}

static int32_t write_derived_builds(struct derived_rows to, bwkb_game *game)
{
    bwkb_build builds[BWKB_MAX_BUILDS];
    evaluation_refresh(game->evaluation, game->ended);
    int32_t count = slots_list(builds, game->evaluation, false);
    for (int32_t i = 0; i < count; i++)
        TRY(derived_add_build(to, &builds[i]));
    return BWKB_OK;
}

int32_t derive_rows(struct store *store, int64_t viewpoint, bwkb_game *game)
{
    TRY(api_check_game(game, true));
    struct derived_rows to = {&store->sql, viewpoint};
    const bwkb_economy no_economy = {.minerals_mined = BWKB_UNSET,
                                     .gas_mined = BWKB_UNSET,
                                     .minerals_spent = BWKB_UNSET,
                                     .gas_spent = BWKB_UNSET};
    struct derived_totals totals = {
        .stamp = derivation_stamp(game->kb),
        .enemy_race = infer_race(game->inference),
        .watched = last_watched(game),
        .economy = game->facts->is_brood_war
                       ? infer_economy(game->inference, game->survey, game->frame)
                       : no_economy,
        .own_rules = has_own_rules(game->kb),
        .resources = resources_of_game(game),
        .borrowed_terrain = game->borrowed_terrain ? game->borrowed_terrain : BWKB_UNSET};
    TRY(derived_clear(to));
    TRY(write_derived_units(to, game));
    TRY(write_derived_knowledge(to, game));
    TRY(write_derived_bases(to, game));
    TRY(write_derived_rules(to, game));
    TRY(write_derived_builds(to, game));
    return derived_finish(to, &totals);
}

static int32_t derive_listed(bwkb *kb, struct selection *stale, int32_t index)
{
    int32_t status = selection_read(stale, kb->store, index);
    if (status != BWKB_OK)
        return status == BWKB_ENOTFOUND ? BWKB_OK : status; /* Another process has undone it. */
    bwkb_game *game = NULL;
    status = play_report(&game, kb, &stale->report, 0, BWKB_NEVER, kb->store);
    if (status != BWKB_OK)
        return FAIL(&kb->error, status, "game %s: %s", stale->report.game, kb->error.message);
    status = derive_rows(kb->store, stale->rows.at[index].viewpoint, game);
    game_free(game);
    return status;
}

static int32_t derive_batch(bwkb *kb, struct selection *stale, int32_t first)
{
    struct change change;
    TRY(change_begin(&change, kb, IMPORT_REFUSED));
    int32_t status = BWKB_OK;
    for (int32_t i = first; i < min32(first + DERIVE_BATCH, stale->rows.count) && !status; i++)
        status = derive_listed(kb, stale, i);
    return change_end(&change, status);
}

static int32_t check_rule_names(bwkb *kb, struct name_set *names, int64_t viewpoint)
{
    bool had_own_rules = false;
    TRY(derived_rules(names, &had_own_rules, (struct derived_rows){&kb->store->sql, viewpoint}));
    for (int32_t i = 0; i < names->texts.count; i++) {
        if (rules_find(&kb->rulebook->rules, ~0, names->texts.at[i]) == NONE)
            return FAIL(&kb->error, BWKB_ENOTFOUND,
                        "stored games have verdicts of the rule '%s', which is not loaded",
                        names->texts.at[i]);
    }
    if (had_own_rules && !has_own_rules(kb))
        return FAIL(&kb->error, BWKB_ENOTFOUND,
                    "stored games were judged with rules of your own, which are not loaded");
    return BWKB_OK;
}

/* Gives BWKB_ENOTFOUND if deriving the viewpoint again would lose what a rule has said of it. */
static int32_t check_rules_are_loaded(bwkb *kb, int64_t viewpoint)
{
    struct name_set names = {0};
    int32_t status = check_rule_names(kb, &names, viewpoint);
    name_set_free(&names);
    return status;
}

static int32_t link_doubtful_again(bwkb *kb)
{
    struct change change;
    TRY(change_begin(&change, kb, IMPORT_REFUSED));
    return change_end(&change, pairs_touch_doubtful(&change.transaction->pairs));
}

static int32_t derive_stale(bwkb_changes *changes, bwkb *kb, struct selection *stale,
                            uint32_t flags)
{
    int64_t outdated = 0;
    TRY(select_stale(stale, kb->store, derivation_stamp(kb), flags & BWKB_DERIVE_ALL));
    for (int32_t i = 0; i < stale->rows.count && !(flags & BWKB_DERIVE_DROP); i++)
        TRY(check_rules_are_loaded(kb, stale->rows.at[i].viewpoint));
    TRY(link_doubtful_again(kb));
    for (int32_t i = 0; i < stale->rows.count; i += DERIVE_BATCH)
        TRY(derive_batch(kb, stale, i));
    TRY(derived_count_outdated(&outdated, kb->store, derivation_stamp(kb)));
    changes->derived = stale->rows.count;
    changes->outdated = (int32_t)outdated;
    return BWKB_OK;
}

int32_t bwkb_derive(bwkb_changes *out, bwkb *kb, uint32_t flags)
{
    TRY(api_check(kb, !out || sized_valid(out)));
    TRY(check_not_at_tournament(kb));
    if (flags & ~(uint32_t)(BWKB_DERIVE_ALL | BWKB_DERIVE_DROP))
        return FAIL(&kb->error, BWKB_EINVAL, "unknown flags for deriving");
    struct selection stale = {0};
    bwkb_changes changes = {.size = sizeof changes, .number = BWKB_UNSET};
    int32_t status = derive_stale(&changes, kb, &stale, flags);
    selection_free(&stale);
    if (out && status == BWKB_OK)
        SIZED_WRITE(out, changes);
    return status;
}

/* Follows a change that may have added or removed terrain, or games that borrow it. A game whose
 * rules are not loaded waits for bwkb_derive(). */
static int32_t derive_borrowers(bwkb *kb)
{
    struct selection borrowers = {0};
    int32_t status = select_borrowers(&borrowers, kb->store);
    for (int32_t i = 0; i < borrowers.rows.count && status == BWKB_OK; i++) {
        status = check_rules_are_loaded(kb, borrowers.rows.at[i].viewpoint);
        if (status == BWKB_OK)
            status = derive_listed(kb, &borrowers, i);
        status = status == BWKB_ENOTFOUND ? BWKB_OK : status;
    }
    selection_free(&borrowers);
    return status;
}

int32_t bwkb_import_end(bwkb_changes *out, bwkb *kb, int32_t keep)
{
    TRY(api_check(kb, !out || sized_valid(out)));
    struct import *import = kb->import;
    if (!import)
        return FAIL(&kb->error, BWKB_ESTATE, "no import is open");
    if (import->source_is_open)
        source_end(kb, false);
    int32_t status = keep ? transaction_check(&import->transaction) : DISCARDED;
    if (status == BWKB_OK && import->transaction.counts.stored > 0)
        status = derive_borrowers(kb);
    kb->import = NULL;
    return finish_import(out, import, status);
}

int32_t bwkb_undo(bwkb_changes *out, bwkb *kb, int32_t number)
{
    TRY(api_check(kb, !out || sized_valid(out)));
    bwkb_changes changes = {.size = sizeof changes};
    struct change change;
    TRY(change_begin(&change, kb, IMPORT_REFUSED));
    int32_t status = undo_import(&changes, change.transaction, number);
    TRY(change_end(&change, status == BWKB_OK ? derive_borrowers(kb) : status));
    if (out)
        SIZED_WRITE(out, changes);
    return BWKB_OK;
}

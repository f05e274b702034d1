#include "save.h"

#include "derive.h"
#include "game.h"
#include "map/api.h"
#include "memory/journal.h"
#include "replay.h"
#include "stopped.h"
#include "store/import.h"
#include "store/merge.h"
#include "store/viewpoint.h"
#include "store/waiting.h"
#include "tournament/tournament.h"

/* The last opening that was chosen, as a bot may overrule the one that it was offered. */
static const char *chosen_opening(const bwkb_report *report, int32_t side)
{
    for (int32_t i = report->event_count[side] - 1; i >= 0; i--) {
        bwkb_event event = report_event_at(report, side, i);
        if (event.what == BWKB_EVENT_CHOICE && event.name &&
            strcmp(event.name, OPENING_DECISION) == 0)
            return event.option;
    }
    return NULL;
}

static int32_t write_viewpoint(struct store *store, const struct added_report *added,
                               const bwkb_report *report, int32_t side, bwkb_game *game)
{
    int64_t viewpoint = BWKB_UNSET;
    TRY(viewpoint_add(&viewpoint, store, added, report, side));
    TRY(viewpoint_add_events(store, viewpoint, game->journal->gathered.at,
                             game->journal->gathered.count));
    return derive_rows(store, viewpoint, game);
}

static int32_t gather_events_to_save(bwkb_game *game)
{
    return journal_gather(game->journal, game->memory, false, &game->kb->error);
}

static int32_t write_report(struct transaction *transaction, bwkb *kb, const bwkb_report *report,
                            int32_t event_sides)
{
    struct added_report added;
    int32_t status = report_add(&added, transaction, report, event_sides);
    for (int32_t side = 0; status == BWKB_OK && added.is_new && side < 2; side++) {
        bwkb_game *game = NULL;
        if (!(event_sides >> side & 1))
            continue;
        /* It borrows terrain later, so that the kept events do not depend on what is stored. */
        TRY(play_report(&game, kb, report, side, BWKB_NEVER, NULL));
        status = gather_events_to_save(game);
        if (status == BWKB_OK)
            status = write_viewpoint(transaction->store, &added, report, side, game);
        game_free(game);
    }
    return status;
}

int32_t bwkb_add_report(bwkb *kb, const bwkb_report *report)
{
    TRY(api_check(kb, sized_valid(report)));
    bwkb_report full;
    TRY(report_from_caller(&full, kb, report));
    int32_t event_sides = 0;
    for (int32_t side = 0; side < 2; side++) {
        event_sides |= (full.event_count[side] > 0) << side;
        if (!full.opening[side])
            full.opening[side] = chosen_opening(&full, side);
    }
    if (event_sides & 1)
        doubt_stopped_loss(&full, kb->facts);
    /* A bare result is one row, and a savepoint would cost as much again. */
    if (kb->import && kb->import->source_is_open && !event_sides)
        return write_report(&kb->import->transaction, kb, &full, 0);
    struct change change;
    TRY(change_begin(&change, kb, IMPORT_WITH_SOURCE));
    return change_end(&change, write_report(change.transaction, kb, &full, event_sides));
}

static bwkb_report report_of_game(const bwkb_game *game, int32_t origin)
{
    const bwkb_start *start = &game->start;
    bwkb_report report = report_defaults();
    bool is_build_order = (start->flags & BWKB_GAME_ORDERS) && !*start->self && !*start->enemy;
    report.origin = is_build_order && game->ended ? BWKB_FROM_DATA_SET : origin;
    report.time = start->time;
    report.frames = game->frame;
    /* Imported games have no order but the one that they state. */
    report.sequence = game->kb->import ? BWKB_UNSET : SEQUENCE_NEXT;
    if (game->file)
        report.sequence = game->file->sequence;
    report.format = "bwkb";
    report.key = start->id;
    report.player[0] = start->self;
    report.player[1] = start->enemy;
    report.race[0] = start->self_race;
    report.race[1] = start->enemy_race;
    report.version[0] = start->version;
    report.map = start->map;
    report.width = start->width;
    report.height = start->height;
    report.result = game->result;
    report.flags = start->flags & BWKB_GAME_ORDERS;
    report.events[0] = game->journal->gathered.at;
    report.event_count[0] = game->journal->gathered.count;
    report.opening[0] = chosen_opening(&report, 0);
    doubt_stopped_loss(&report, game->facts);
    return report;
}

static int32_t write_game(struct transaction *transaction, bwkb_game *game, int32_t origin)
{
    struct added_report added;
    TRY(gather_events_to_save(game));
    bwkb_report report = report_of_game(game, origin);
    TRY(report_add(&added, transaction, &report, 1));
    return added.is_new ? write_viewpoint(transaction->store, &added, &report, 0, game) : BWKB_OK;
}

static int32_t save_in_own_file(struct store **store, bwkb_game *game, int32_t origin)
{
    bwkb *kb = game->kb;
    struct transaction transaction;
    TRY(store_open_bytes(store, "the game's file", NULL, 0, kb->facts, &kb->error));
    TRY(transaction_begin(&transaction, *store));
    TRY(transaction_end(&transaction, write_game(&transaction, game, origin)));
    int32_t status = tournament_save_game(game->file, kb->tournament, *store, game->start.time);
    /* This handle's next games know of it even if the disk is full. */
    if (status == BWKB_EIO && origin == BWKB_FROM_BOT)
        TRY(store_take_all(kb->store, *store));
    return status;
}

static int32_t save_at_tournament(bwkb_game *game, int32_t origin)
{
    if (game->kb->tournament->read_only)
        return FAIL(&game->kb->error, BWKB_ESTATE,
                    "the tournament's folder is open for reading only");
    struct store *store = NULL;
    int32_t status = save_in_own_file(&store, game, origin);
    store_close(store);
    return status;
}

static int32_t write_waiting_game(struct store **file, bwkb_game *game, int32_t origin)
{
    bwkb *kb = game->kb;
    struct transaction transaction;
    TRY(store_open_bytes(file, kb->store->name, NULL, 0, kb->facts, &kb->error));
    TRY(transaction_begin(&transaction, *file));
    TRY(transaction_end(&transaction, write_game(&transaction, game, origin)));
    return waiting_add(kb->store, *file);
}

static int32_t save_beside_database(bwkb_game *game, int32_t origin)
{
    struct store *file = NULL;
    int32_t status = write_waiting_game(&file, game, origin);
    store_close(file);
    waiting_take(game->kb->store, WAITING_FEW);
    return status;
}

static int32_t save_game(bwkb_game *game, int32_t origin)
{
    if (game->kb->tournament)
        return save_at_tournament(game, origin);
    struct store *store = game->kb->store;
    struct change change;
    store->was_locked = false;
    /* A checkpoint comes in the middle of a frame. */
    store->wait_ms = origin == BWKB_FROM_CHECKPOINT ? 0 : BOT_WAIT_MS;
    int32_t status = change_begin(&change, game->kb, IMPORT_WITH_SOURCE);
    store->wait_ms = STORE_WAIT_MS;
    if (status != BWKB_OK)
        return store->was_locked ? save_beside_database(game, origin) : status;
    change.is_a_bots = true;
    return change_end(&change, write_game(change.transaction, game, origin));
}

int32_t save_ended_game(bwkb_game *game)
{
    if (game->start.flags & BWKB_GAME_UNSAVED)
        return BWKB_OK;
    TRY(save_game(game, BWKB_FROM_BOT));
    /* A bot is often killed before it closes its database, which is then copied without the log. */
    store_drain_log(game->kb->store);
    return BWKB_OK;
}

int32_t bwkb_add_game(bwkb_game *game)
{
    TRY(api_check_game(game, true));
    return save_game(game, game->ended ? BWKB_FROM_BOT : BWKB_FROM_CHECKPOINT);
}

int32_t bwkb_checkpoint(bwkb_game *game)
{
    TRY(api_check_game(game, true));
    if (game->ended)
        return FAIL(&game->kb->error, BWKB_ESTATE, "the game has ended");
    return game->start.flags & BWKB_GAME_UNSAVED ? BWKB_OK : save_game(game, BWKB_FROM_CHECKPOINT);
}

/* The store as a part of the engine, and the public calls that only pass through to it. */
#include "api/history.h"
#include "api/store_games.h"
#include "base/system.h"
#include "store/past.h"
#include "venue/venue.h"

static const bwkb_selection default_selection = {.size = sizeof(bwkb_selection),
                                                 .what = BWKB_SELECT_GAMES};

void bwkb_changes_init(bwkb_changes *out, uint32_t size)
{
    static const bwkb_changes defaults = {.number = BWKB_UNSET};
    SIZED_INIT(out, size, defaults);
}

void bwkb_selection_init(bwkb_selection *out, uint32_t size)
{
    SIZED_INIT(out, size, default_selection);
}

static int32_t open_the_store(bwkb *kb, const bwkb_config *config)
{
    if (!(config->flags & BWKB_OPEN_TOURNAMENT))
        return store_open(&kb->store, config->path, config->flags, &kb->facts, &kb->error);
    TRY(store_open(&kb->store, NULL, 0, &kb->facts, &kb->error));
    return venue_open(&kb->venue, kb->store, config->path ? config->path : "bwapi-data",
                      config->flags);
}

static void close_the_store(bwkb *kb)
{
    venue_close(kb->venue);
    store_close(kb->store);
}

/* A bot is often killed before it closes its database, whose file is then copied without the log.
 */
static int32_t save_ended_game(bwkb_game *game)
{
    if (game->start.flags & BWKB_GAME_UNSAVED)
        return BWKB_OK;
    TRY(api_save_game(game, BWKB_FROM_BOT));
    store_drain_log(game->kb->store);
    return BWKB_OK;
}

static void forget_histories(bwkb_game *game)
{
    outbox_free(game->outbox);
    if (game->kb->store)
        past_forget(game->kb->store, &game->start);
}

const struct part *store_part(void)
{
    static const struct part part = {.open = open_the_store,
                                     .close = close_the_store,
                                     .start = api_visit_venue,
                                     .end = save_ended_game,
                                     .free = forget_histories};
    return &part;
}

static int32_t give_history(const struct history **out, bwkb_game *game, enum past_kind kind)
{
    static const struct history empty = {.opponent = NONE, .map = NONE, .version = NONE};
    *out = &empty;
    if (game->start.flags & BWKB_GAME_NO_HISTORY)
        return BWKB_OK;
    TRY(api_visit_venue(game));
    return past_load(out, game->kb->store, &game->start, kind);
}

int32_t api_own_history(const struct history **out, bwkb_game *game)
{
    return give_history(out, game, PAST_OWN);
}

int32_t api_enemy_history(const struct history **out, bwkb_game *game)
{
    return give_history(out, game, PAST_ENEMY);
}

static int32_t api_give_changes(bwkb_changes *out, const bwkb *kb, int32_t status)
{
    if (out && status == BWKB_OK)
        SIZED_WRITE(out, kb->store->changes);
    return status;
}

int32_t bwkb_import_begin(bwkb *kb, const char *note)
{
    TRY(api_check(kb, true));
    TRY(api_check_at_home(kb));
    return store_import_begin(kb->store, note);
}

int32_t bwkb_import_end(bwkb_changes *out, bwkb *kb, int32_t keep)
{
    TRY(api_check(kb, !out || sized_valid(out)));
    return api_give_changes(out, kb, store_import_end(kb->store, keep != 0));
}

int32_t bwkb_source_begin(bwkb *kb, const char *path, const char *format)
{
    TRY(api_check(kb, path && format));
    return store_source_begin(kb->store, path, format);
}

int32_t bwkb_source_end(bwkb *kb, int32_t keep)
{
    TRY(api_check(kb, true));
    return store_source_end(kb->store, keep != 0);
}

static int32_t check_empty_file(bwkb *kb, const char *path)
{
    return venue_leaves_empty(path) ? BWKB_OK
                                    : FAIL(&kb->error, BWKB_EFORMAT, "%s: the file is empty", path);
}

/* Merges the other store if `status` says that it opened, and closes it. */
static int32_t end_merge(bwkb *kb, struct store *other, int32_t status)
{
    if (status == BWKB_OK && other)
        status = store_merge(kb->store, other);
    store_close(other);
    int32_t ended = store_source_end(kb->store, status == BWKB_OK);
    return status == BWKB_OK ? ended : status;
}

int32_t bwkb_merge(bwkb *kb, const char *path)
{
    TRY(api_check(kb, path != NULL));
    TRY(store_source_begin(kb->store, path, "bwkb"));
    struct store *other = NULL;
    int64_t bytes = 0;
    bool is_folder = false;
    int32_t status = BWKB_OK;
    if (system_stat(&bytes, &is_folder, path) && !is_folder && bytes == 0)
        status = check_empty_file(kb, path);
    else if (venue_writes(path))
        status = store_open_copy(&other, path, &kb->facts, &kb->error);
    else
        status = store_open(&other, path, BWKB_OPEN_READ_ONLY, &kb->facts, &kb->error);
    return end_merge(kb, other, status);
}

int32_t bwkb_merge_bytes(bwkb *kb, const char *name, const void *bytes, int32_t length)
{
    TRY(api_check(kb, name && (length == 0 || (bytes && length > 0))));
    TRY(store_source_begin(kb->store, name, "bwkb"));
    struct store *other = NULL;
    int32_t status =
        length ? store_open_bytes(&other, name, bytes, (size_t)length, &kb->facts, &kb->error)
               : check_empty_file(kb, name);
    return end_merge(kb, other, status);
}

int32_t bwkb_undo(bwkb_changes *out, bwkb *kb, int32_t number)
{
    TRY(api_check(kb, !out || sized_valid(out)));
    TRY(api_check_at_home(kb));
    struct store_counts mark;
    TRY(store_enter_alone(&mark, kb->store));
    return api_give_changes(out, kb, store_leave(&mark, kb->store, store_undo(kb->store, number)));
}

int32_t bwkb_alias(bwkb *kb, int32_t kind, const char *name, const char *same_as)
{
    TRY(api_check(kb, name != NULL));
    TRY(api_check_at_home(kb));
    struct store_counts mark;
    TRY(store_enter(&mark, kb->store));
    return store_leave(&mark, kb->store, store_alias(kb->store, kind, name, same_as));
}

int32_t bwkb_select(int32_t *out_count, bwkb *kb, const bwkb_selection *selection)
{
    TRY(api_check(kb, out_count && (!selection || sized_valid(selection))));
    bwkb_selection full = default_selection;
    if (selection)
        SIZED_READ(full, selection);
    *out_count = 0;
    if (kb->venue)
        TRY(venue_load_all(kb->venue, full.opponent));
    int32_t status = store_select(kb->store, &full);
    *out_count = kb->store->selection.rows.count;
    return status;
}

int32_t bwkb_selected_at(bwkb_report *out, bwkb *kb, int32_t index)
{
    TRY(api_check(kb, sized_valid(out)));
    TRY(store_read_selected(kb->store, index));
    SIZED_WRITE(out, kb->store->selected.report);
    return BWKB_OK;
}

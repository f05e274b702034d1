/* Here are also the public calls that concern both a database and a tournament's files. */
#include "storage.h"

#include <stdlib.h>

#include "base/file.h"
#include "base/system.h"
#include "store/import.h"
#include "store/merge.h"
#include "store/select.h"
#include "store/waiting.h"
#include "tournament/tournament.h"

static int32_t open_tournament(bwkb *kb, const char *folder, uint32_t flags)
{
    TRY(store_open(&kb->store, NULL, 0, kb->facts, &kb->error));
    return tournament_open(&kb->tournament, kb->store, folder, flags);
}

/* A tournament's file is read as a bot reads it: whole, and with its checksum. */
static int32_t open_file_to_read(struct store **out, bwkb *kb, const char *path)
{
    if (!tournament_writes(path))
        return store_open(out, path, BWKB_OPEN_READ_ONLY, kb->facts, &kb->error);
    TRY(store_open_copy(out, path, kb->facts, &kb->error));
    (*out)->read_only = true;
    return BWKB_OK;
}

static int32_t open_storage(bwkb *kb, const bwkb_config *config)
{
    const char *path = config->path;
    kb->selection = calloc(1, sizeof *kb->selection);
    if (!kb->selection)
        return FAIL_MEMORY(&kb->error);
    if (config->flags & BWKB_OPEN_TOURNAMENT)
        return open_tournament(kb, path ? path : "bwapi-data", config->flags);
    if (!path || !(config->flags & BWKB_OPEN_READ_ONLY))
        return store_open(&kb->store, path, config->flags, kb->facts, &kb->error);
    if (!file_is_folder(path))
        return open_file_to_read(&kb->store, kb, path);
    TRY(open_tournament(kb, path, config->flags));
    return tournament_load_for_good(kb->tournament);
}

int32_t storage_open(bwkb *kb, const bwkb_config *config)
{
    TRY(open_storage(kb, config));
    waiting_take(kb->store, config->flags & BWKB_OPEN_READ_ONLY ? WAITING_ALL : WAITING_FEW);
    return BWKB_OK;
}

void storage_close(bwkb *kb)
{
    if (kb->import)
        finish_import(NULL, kb->import, BWKB_ESTATE);
    if (kb->selection)
        selection_free(kb->selection);
    free(kb->selection);
    tournament_close(kb->tournament);
    waiting_take(kb->store, WAITING_FEW);
    store_close(kb->store);
    kb->import = NULL;
    kb->selection = NULL;
    kb->tournament = NULL;
    kb->store = NULL;
}

int32_t storage_load_history(bwkb_game *game)
{
    static const struct history empty = {.opponent = NONE, .map = NONE, .version = NONE};
    bwkb *kb = game->kb;
    game->own_history = game->enemy_history = &empty;
    if (!(game->start.flags & BWKB_GAME_NO_HISTORY)) {
        game->histories = calloc(1, sizeof *game->histories);
        if (!game->histories)
            return FAIL_MEMORY(&kb->error);
        game->own_history = &game->histories->own.history;
        game->enemy_history = &game->histories->enemy.history;
    }
    if (kb->tournament) {
        game->file = calloc(1, sizeof *game->file);
        if (!game->file)
            return FAIL_MEMORY(&kb->error);
    }
    if (kb->tournament && !kb->tournament->is_loaded) {
        bool is_saved = !(game->start.flags & BWKB_GAME_UNSAVED) && !kb->tournament->read_only;
        return tournament_start_game(is_saved ? game->file : NULL, game->histories, kb->tournament,
                                     &game->start);
    }
    struct history_source source = {kb->store, NULL};
    return game->histories ? histories_load(game->histories, &source, 1, &game->start) : BWKB_OK;
}

void storage_free_game(bwkb_game *game)
{
    free(game->file);
    if (game->histories)
        histories_free(game->histories);
    free(game->histories);
}

int32_t bwkb_select(int32_t *out_count, bwkb *kb, const bwkb_selection *selection)
{
    TRY(api_check(kb, out_count && (!selection || sized_valid(selection))));
    bwkb_selection full = {.size = sizeof full, .what = BWKB_SELECT_GAMES};
    if (selection)
        SIZED_READ(full, selection);
    *out_count = 0;
    if (kb->tournament && !kb->tournament->is_loaded)
        TRY(tournament_load_all(kb->tournament));
    if (kb->import)
        TRY(queue_flush(&kb->import->transaction));
    TRY(select_games(kb->selection, kb->store, &full));
    *out_count = kb->selection->rows.count;
    return BWKB_OK;
}

int32_t bwkb_views(struct sqlite3 **out, bwkb *kb)
{
    TRY(api_check(kb, out != NULL));
    TRY(store_add_views(kb->store));
    *out = kb->store->sql.db;
    return BWKB_OK;
}

static int32_t check_empty_file(bwkb *kb, const char *path)
{
    return tournament_writes(path) ? BWKB_OK
                                   : FAIL(&kb->error, BWKB_EFORMAT, "%s: the file is empty", path);
}

/* Merges the other store if `status` says that it opened, and closes it. */
static int32_t end_merge(bwkb *kb, struct store *other, int32_t status)
{
    if (status == BWKB_OK && other)
        status = merge_store(&kb->import->transaction, other);
    store_close(other);
    int32_t ended = source_end(kb, status == BWKB_OK);
    return status == BWKB_OK ? ended : status;
}

int32_t bwkb_merge(bwkb *kb, const char *path)
{
    TRY(api_check(kb, path != NULL));
    TRY(source_begin(kb, path, "bwkb"));
    struct store *other = NULL;
    int64_t bytes = 0;
    bool is_folder = false;
    int32_t status = BWKB_OK;
    if (system_stat(&bytes, &is_folder, path) && !is_folder && bytes == 0)
        status = check_empty_file(kb, path);
    else
        status = open_file_to_read(&other, kb, path);
    return end_merge(kb, other, status);
}

int32_t bwkb_merge_bytes(bwkb *kb, const char *name, const void *bytes, int32_t length)
{
    TRY(api_check(kb, name && (length == 0 || (bytes && length > 0))));
    TRY(source_begin(kb, name, "bwkb"));
    struct store *other = NULL;
    int32_t status =
        length ? store_open_bytes(&other, name, bytes, (size_t)length, kb->facts, &kb->error)
               : check_empty_file(kb, name);
    return end_merge(kb, other, status);
}

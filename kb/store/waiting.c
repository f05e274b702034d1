#include "store/waiting.h"

#include <string.h>

#include "base/file.h"
#include "base/system.h"
#include "store/merge.h"

#define WAITING_EXTENSION ".bwkb"

/* SQLite's name for the file is the same through every link. Free it with sqlite3_free(). */
static char *waiting_folder(const struct store *store)
{
    return sqlite3_mprintf("%s-waiting", sqlite3_db_filename(store->sql.db, "main"));
}

static int32_t publish_waiting(const char *folder, const void *bytes, size_t length,
                               struct error *error)
{
    enum { TRIES = 3 };
    sqlite3_uint64 name = 0;
    sqlite3_randomness(sizeof name, &name);
    char *path = sqlite3_mprintf("%s/%016llx" WAITING_EXTENSION, folder, name);
    char *temporary = sqlite3_mprintf("%s/%016llx.part", folder, name);
    int32_t status = path && temporary ? BWKB_EIO : FAIL_MEMORY(error);
    /* Another program removes the folder whenever it finds it empty. */
    for (int32_t i = 0; i < TRIES && status == BWKB_EIO; i++) {
        system_make_folder(folder);
        status = file_publish(path, temporary, bytes, length, error);
    }
    sqlite3_free(path);
    sqlite3_free(temporary);
    return status;
}

int32_t waiting_add(struct store *store, struct store *game)
{
    size_t length = 0;
    const void *bytes = store_bytes(&length, game);
    char *folder = waiting_folder(store);
    int32_t status = bytes && folder ? publish_waiting(folder, bytes, length, store->sql.error)
                                     : FAIL_MEMORY(store->sql.error);
    sqlite3_free(folder);
    return status;
}

static bool take_waiting_file(struct store *store, const char *path)
{
    struct store *game = NULL;
    const char *dot = strrchr(path, '.');
    bool taken = dot && strcmp(dot, WAITING_EXTENSION) == 0 &&
                 store_open_copy(&game, path, store->facts, store->sql.error) == BWKB_OK &&
                 store_take_all(store, game) == BWKB_OK;
    store_close(game);
    if (taken) {
        store_drain_log(store);
        system_remove(path);
    }
    return taken;
}

static void take_waiting_files(struct store *store, const char *folder, int32_t most)
{
    struct arena arena = {0};
    struct folder_entry *files = NULL;
    int32_t count = 0;
    if (file_list(&files, &count, &arena, folder, store->sql.error) != BWKB_OK)
        count = 0;
    store->was_locked = false;
    for (int32_t i = 0; i < count && most > 0 && !store->was_locked; i++)
        most -= take_waiting_file(store, files[i].path);
    system_remove_folder(folder);
    arena_free(&arena);
}

void waiting_take(struct store *store, int32_t most)
{
    if (!store || store->in_memory || !store->has_views || !sqlite3_get_autocommit(store->sql.db))
        return;
    char *folder = waiting_folder(store);
    if (folder && file_is_folder(folder)) {
        /* Even a reader does this, as it also takes in the log that a crash has left. */
        const struct error earlier = *store->sql.error;
        const bool read_only = store->read_only;
        store->read_only = false;
        store->wait_ms = 0;
        take_waiting_files(store, folder, most);
        store->wait_ms = STORE_WAIT_MS;
        store->read_only = read_only;
        *store->sql.error = earlier;
    }
    sqlite3_free(folder);
}

/* Every change to write/. */
#include <errno.h>

#include "base/file.h"
#include "base/system.h"
#include "tournament/files.h"

static sqlite3_uint64 random_name_part(void)
{
    sqlite3_uint64 number = 0;
    sqlite3_randomness(sizeof number, &number);
    return number;
}

static bool file_has_size(const char *path, size_t length)
{
    int64_t bytes = 0;
    bool is_folder = false;
    return system_stat(&bytes, &is_folder, path) && (size_t)bytes == length;
}

/* Another game's start in the same folder may clear the partial file, so it takes several tries. */
static int32_t publish_in_write(struct tournament *tournament, struct arena *arena,
                                const char *name, struct store *store)
{
    enum { TRIES = 4 };
    struct error *error = store->sql.error;
    const char *folder = tournament->folders[FOLDER_WRITE];
    size_t length = 0;
    const void *bytes = store_bytes(&length, store);
    const char *path = file_join(arena, folder, name);
    system_make_folder(folder);
    for (int32_t i = 0; i < TRIES; i++) {
        char partial_name[TOURNAMENT_NAME_SIZE];
        sqlite3_snprintf(sizeof partial_name, partial_name, "partial-%016llx.tmp",
                         random_name_part());
        const char *partial = file_join(arena, folder, partial_name);
        if (!bytes || !path || !partial)
            return FAIL_MEMORY(error);
        if (file_publish(path, partial, bytes, length, error) != BWKB_OK)
            continue;
        if (file_has_size(path, length))
            return BWKB_OK;
        error_write(error, "%s: another program has changed it", path);
    }
    return BWKB_EIO;
}

int32_t write_to_tournament(struct tournament *tournament, const char *name, struct store *store)
{
    struct arena arena = {0};
    int32_t status = publish_in_write(tournament, &arena, name, store);
    arena_free(&arena);
    return status;
}

int32_t tournament_save_game(struct game_file *file, struct tournament *tournament,
                             struct store *store, int64_t time)
{
    char name[TOURNAMENT_NAME_SIZE];
    sqlite3_snprintf(sizeof name, name, "game-%lld-%016llx.bwkb",
                     (sqlite3_int64)(time > 0 ? time : 0), random_name_part());
    struct arena arena = {0};
    const char *earlier = file_join(&arena, tournament->folders[FOLDER_WRITE], file->name);
    int32_t status =
        earlier ? publish_in_write(tournament, &arena, name, store) : FAIL_MEMORY(store->sql.error);
    if (status == BWKB_OK && *file->name)
        system_remove(earlier);
    if (status == BWKB_OK)
        memcpy(file->name, name, sizeof name);
    arena_free(&arena);
    return status;
}

/* Removing a file from write/ never reaches read/, so an archive in either folder allows it. What
 * fails here is done by a later game. */
int32_t clear_replaced_files(struct visit *visit)
{
    const char *folder = visit->tournament->folders[FOLDER_WRITE];
    system_make_folder(folder);
    /* From the end, as a file of write/ comes after the same file of read/. */
    for (int32_t i = visit->files.count - 1; i >= 0; i--) {
        const struct tournament_file *file = &visit->files.at[i];
        bool is_spent = file->role == ROLE_PARTIAL || file->replaced_in[FOLDER_READ];
        if (file->role == ROLE_OLD_RECENT)
            continue;
        if (file->folder == FOLDER_WRITE && (is_spent || file->replaced_in[FOLDER_WRITE]))
            system_remove(file->path);
        if (file->folder != FOLDER_READ || !is_spent)
            continue;
        const char *path = file_join(&visit->arena, folder, file->name);
        if (!path)
            return FAIL_MEMORY(visit->tournament->store->sql.error);
        int64_t bytes = 0;
        bool is_folder = false;
        bool is_absent = !system_stat(&bytes, &is_folder, path) && errno == ENOENT;
        FILE *empty = is_absent ? system_open(path, true) : NULL;
        if (empty)
            fclose(empty);
    }
    return BWKB_OK;
}

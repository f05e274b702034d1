/* Finding out which files an archive replaces, and opening the others. */
#include <errno.h>
#include <stdlib.h>
#include <xxhash.h>

#include "base/file.h"
#include "base/system.h"
#include "tournament/files.h"

enum { MOST_LISTINGS = 4, LARGEST_OLD_FILE = 256 << 20 };

void visit_close(struct tournament_file *file)
{
    store_close(file->store);
    file->store = NULL;
}

int32_t visit_tolerate(struct visit *visit, struct tournament_file *file, int32_t status)
{
    if (status == BWKB_OK || status == BWKB_ENOMEM)
        return status;
    visit_close(file);
    int64_t bytes = 0;
    bool is_folder = false;
    bool is_gone = system_stat(&bytes, &is_folder, file->path) ? bytes == 0 : errno == ENOENT;
    visit->is_outdated |= is_gone;
    if (is_gone)
        return BWKB_OK;
    return tournament_tolerate(visit->tournament, status,
                               "its games are left out, and it stays as it is");
}

/* Shipped databases and full archives are large, so only the pages that are needed are read. */
static int32_t open_tournament_file(struct visit *visit, struct tournament_file *file, bool whole)
{
    const struct store *base = visit->tournament->store;
    visit_close(file);
    file->is_checked = whole;
    int32_t status = (whole && file->role != ROLE_SHIPPED ? store_open_copy : store_open_immutable)(
        &file->store, file->path, base->facts, base->sql.error);
    if (status == BWKB_OK && whole)
        status = store_check_whole(file->store);
    return visit_tolerate(visit, file, status);
}

int32_t visit_check(struct visit *visit, struct tournament_file *file)
{
    return file->store && !file->is_checked ? open_tournament_file(visit, file, true) : BWKB_OK;
}

static int32_t add_hash_to_key(struct visit *visit, struct tournament_file *file)
{
    struct error *error = visit->tournament->store->sql.error;
    char *bytes = NULL;
    size_t length = 0;
    TRY(file_read(&bytes, &length, file->path, LARGEST_OLD_FILE, error));
    char key[2 * TOURNAMENT_NAME_SIZE];
    sqlite3_snprintf(sizeof key, key, "%016llx %s", (sqlite3_uint64)XXH3_64bits(bytes, length),
                     file->name);
    free(bytes);
    file->key = arena_copy(&visit->arena, key);
    return file->key ? BWKB_OK : FAIL_MEMORY(error);
}

/* A damaged archive replaces nothing. */
static int32_t mark_replaced_by(struct visit *visit, struct tournament_file *archive)
{
    for (int32_t i = 0; archive->store && i < visit->files.count; i++) {
        struct tournament_file *file = &visit->files.at[i];
        int64_t listed = BWKB_UNSET;
        if (file->role != ROLE_SHIPPED)
            TRY(visit_tolerate(visit, archive, store_setting(&listed, archive->store, file->key)));
        if (listed != BWKB_UNSET) {
            TRY(visit_check(visit, archive));
            file->replaced_in[archive->folder] |= archive->store != NULL;
        }
    }
    return BWKB_OK;
}

static bool is_replaced_anywhere(const struct tournament_file *file)
{
    return file->replaced_in[FOLDER_READ] || file->replaced_in[FOLDER_WRITE];
}

static int32_t open_unless_needless(struct visit *visit, int32_t index)
{
    struct tournament_file *file = &visit->files.at[index];
    bool is_open_from_read = file->role != ROLE_SHIPPED && index > 0 && file[-1].store &&
                             !strcmp(file[-1].key, file->key);
    /* An archive of read/ may allow emptying files even after write/ has replaced it. */
    bool is_needless = file->role == ROLE_ARCHIVE && file->folder == FOLDER_READ
                           ? file->replaced_in[FOLDER_READ]
                           : is_replaced_anywhere(file);
    if (is_open_from_read || is_needless || file->role == ROLE_PARTIAL)
        return BWKB_OK;
    bool is_full = file->role == ROLE_ARCHIVE && file->bytes >= visit->tournament->archive_bytes;
    return open_tournament_file(visit, file, file->role != ROLE_SHIPPED && !is_full);
}

static int32_t open_listed_files(struct visit *visit)
{
    struct tournament_file *files = visit->files.at;
    for (int32_t i = 0; i < visit->files.count; i++) {
        if (files[i].role == ROLE_OLD_ARCHIVE || files[i].role == ROLE_OLD_RECENT)
            TRY(visit_tolerate(visit, &files[i], add_hash_to_key(visit, &files[i])));
    }
    for (int32_t i = 0; i < visit->files.count; i++) {
        TRY(open_unless_needless(visit, i));
        if (files[i].role == ROLE_ARCHIVE)
            TRY(mark_replaced_by(visit, &files[i]));
    }
    for (int32_t i = 0; i < visit->files.count; i++) {
        if (is_replaced_anywhere(&files[i]))
            visit_close(&files[i]);
    }
    return BWKB_OK;
}

int32_t visit_begin(struct visit *visit)
{
    int32_t listings = 0;
    do {
        visit_end(visit);
        TRY(visit_list(visit));
        TRY(open_listed_files(visit));
    } while (visit->is_outdated && ++listings < MOST_LISTINGS);
    return BWKB_OK;
}

void visit_end(struct visit *visit)
{
    for (int32_t i = 0; i < visit->files.count; i++)
        visit_close(&visit->files.at[i]);
    free(visit->files.at);
    arena_free(&visit->arena);
    *visit = (struct visit){.tournament = visit->tournament};
}

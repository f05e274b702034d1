/* Writing archives. An archive's name is a hash of the files that it replaces, so games that start
 * from the same read/ write the same archive. */
#include <xxhash.h>

#include "store/merge.h"
#include "store/shrink.h"
#include "tournament/files.h"

enum { GAMES_PER_MERGER = 4 };

struct new_archive {
    struct tournament_file *base; /* the file whose store takes in the others */
    int32_t number;
    uint64_t hash;
};

static bool is_open_archive(const struct tournament_file *file)
{
    return file->store && file->role == ROLE_ARCHIVE;
}

static int32_t add_to_archive(struct new_archive *archive, struct visit *visit,
                              struct tournament_file *file)
{
    TRY(visit_check(visit, file));
    if (file->store && archive->base)
        TRY(visit_tolerate(visit, file, store_take_all(archive->base->store, file->store)));
    if (!file->store)
        return BWKB_OK;
    archive->base = archive->base ? archive->base : file;
    archive->hash = XXH3_64bits_withSeed(file->key, strlen(file->key), archive->hash);
    struct store *store = archive->base->store;
    TRY(store_set(store, file->key, true));
    if (file == archive->base)
        return BWKB_OK;
    /* What it has replaced may be uploaded again. */
    if (file->role == ROLE_ARCHIVE)
        TRY(rows_insert_all(sql_query(&file->store->sql, "tournament/settings", NULL), &store->sql,
                            "database/set", sql_int("value", true)));
    visit_close(file);
    return BWKB_OK;
}

static int32_t write_archive(const struct new_archive *archive, struct visit *visit)
{
    char name[TOURNAMENT_NAME_SIZE];
    sqlite3_snprintf(sizeof name, name, "archive-%d-%016llx.bwkb", (int)archive->number,
                     (sqlite3_uint64)archive->hash);
    return archive->base ? write_to_tournament(visit->tournament, name, archive->base->store)
                         : BWKB_OK;
}

/* Every version of one number. */
static int32_t add_archives(struct new_archive *archive, struct visit *visit)
{
    for (int32_t i = 0; i < visit->files.count; i++) {
        struct tournament_file *file = &visit->files.at[i];
        if (is_open_archive(file) && file->number == archive->number)
            TRY(add_to_archive(archive, visit, file));
    }
    return BWKB_OK;
}

/* Gives the number of the first archive with several versions, else that of the first with room,
 * else a new one. */
static int32_t choose_archive(bool *has_room, const struct visit *visit)
{
    const struct tournament_file *last = NULL;
    const struct tournament_file *with_room = NULL;
    int32_t highest = 0;
    for (int32_t i = 0; i < visit->files.count; i++) {
        const struct tournament_file *file = &visit->files.at[i];
        highest = max32(highest, file->number);
        if (!is_open_archive(file))
            continue;
        *has_room = file->bytes < visit->tournament->archive_bytes;
        if (last && last->number == file->number) {
            *has_room &= last->bytes < visit->tournament->archive_bytes;
            return file->number;
        }
        with_room = !with_room && *has_room ? file : with_room;
        last = file;
    }
    *has_room = true;
    return with_room ? with_room->number : highest + 1;
}

/* The files of format 1 go at once, as reading one means migrating it. */
static int32_t count_files_to_merge(const struct visit *visit)
{
    int32_t games = 0;
    int32_t old = 0;
    for (int32_t i = 0; i < visit->files.count; i++) {
        const struct tournament_file *file = &visit->files.at[i];
        games += file->store && file->role == ROLE_GAME;
        old += file->store && (file->role == ROLE_OLD_ARCHIVE || file->role == ROLE_OLD_RECENT);
    }
    return old + games - games % BATCH_GAMES;
}

static int32_t merge_into_archive(struct new_archive *archive, struct visit *visit)
{
    bool has_room = false;
    archive->number = choose_archive(&has_room, visit);
    int32_t left = has_room ? count_files_to_merge(visit) : 0;
    if (has_room && left == 0)
        return BWKB_OK;
    TRY(add_archives(archive, visit));
    int64_t bytes = 0;
    for (int32_t i = 0; i < visit->files.count && left > 0; i++) {
        struct tournament_file *file = &visit->files.at[i];
        if (!file->store || file->role <= ROLE_ARCHIVE)
            continue;
        TRY(add_to_archive(archive, visit, file));
        /* A folder of format 1 takes several starts, so that it never doubles in size. */
        bytes += file->role == ROLE_GAME ? 0 : file->bytes;
        left = bytes < visit->tournament->archive_bytes ? left - 1 : 0;
    }
    return write_archive(archive, visit);
}

static int32_t shrink_oldest_archive(struct visit *visit, int32_t spared_number)
{
    struct new_archive archive = {.number = NONE, .hash = 1};
    int64_t oldest = INT64_MAX;
    for (int32_t i = 0; i < visit->files.count; i++) {
        struct tournament_file *file = &visit->files.at[i];
        int64_t recency = BWKB_UNSET;
        if (is_open_archive(file) && file->number != spared_number)
            TRY(visit_tolerate(visit, file,
                               sql_number(&recency, &file->store->sql, "shrink/oldest", NULL)));
        if (recency != BWKB_UNSET && recency < oldest) {
            oldest = recency;
            archive.number = file->number;
        }
    }
    TRY(add_archives(&archive, visit));
    if (!archive.base)
        return BWKB_OK;
    TRY(store_set(archive.base->store, SHRUNK_SETTING, true));
    TRY(store_shrink(archive.base->store, visit->tournament->archive_bytes / 2));
    return write_archive(&archive, visit);
}

/* What read/ will hold once the replaced files are empty. */
static int64_t lasting_bytes(const struct visit *visit)
{
    const int64_t *other = visit->other_bytes;
    int64_t bytes = other[other[FOLDER_WRITE] > other[FOLDER_READ] ? FOLDER_WRITE : FOLDER_READ];
    for (int32_t i = 0; i < visit->files.count; i++) {
        const struct tournament_file *file = &visit->files.at[i];
        bool is_counted = file->role == ROLE_SHIPPED || file->role == ROLE_OLD_RECENT ||
                          (i > 0 && !strcmp(file[-1].name, file->name));
        if (!is_counted && !file->replaced_in[FOLDER_READ] && !file->replaced_in[FOLDER_WRITE])
            bytes += file->bytes;
    }
    return bytes;
}

/* Several batches gather where a round's games all start from one read/. They would all write the
 * same archive, so most leave it to the others. */
static bool leaves_it_to_others(const struct visit *visit)
{
    int32_t games = 0;
    unsigned char lot = 0;
    for (int32_t i = 0; i < visit->files.count; i++)
        games += visit->files.at[i].store && visit->files.at[i].role == ROLE_GAME;
    sqlite3_randomness(sizeof lot, &lot);
    return games >= 2 * BATCH_GAMES && lot % GAMES_PER_MERGER != 0;
}

int32_t update_archives(struct visit *visit)
{
    if (leaves_it_to_others(visit))
        return BWKB_OK;
    struct new_archive merged = {0};
    TRY(merge_into_archive(&merged, visit));
    if (lasting_bytes(visit) < visit->tournament->folder_bytes)
        return BWKB_OK;
    return shrink_oldest_archive(visit, merged.base ? merged.number : NONE);
}

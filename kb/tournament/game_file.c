/* Writing to write/.
 *
 * A game writes a file whose name no game in parallel has, so no copying can lose it. The next game
 * on that bucket moves it into the archive, and empties it. An archive may yet be overwritten by
 * that of a slower game, so each game's file also carries a summary of the games before it. */
#include <stdlib.h>

#include "base/file.h"
#include "base/system.h"
#include "store/merge.h"
#include "store/shrink.h"
#include "tournament/files.h"

enum {
    /* Any game that may have begun and ended during a slower one is carried too. */
    MOST_CARRIED_GAMES = 128,
    /* A tournament never deletes a file, so with this many empty ones on a bucket their names are
     * used again, unless games overlap. */
    SPARE_NAMES = 64,
    PUBLISH_PAUSE_MS = 15,
    NAME_SIZE = 32
};

static bool is_written_on(const struct tournament_file *file, int32_t bucket, enum file_role role)
{
    return file->bucket == bucket && file->role == role && file->folder != FOLDER_AI;
}

/* Whether a file that read/ or write/ has under this name holds anything, or must stay. */
static bool is_name_taken(const struct visit *visit, int32_t index)
{
    const struct tournament_file *file = &visit->files.at[index];
    const struct tournament_file *twin =
        index + 1 < visit->files.count && file[1].shadowed ? file + 1 : file;
    return file->unreadable || twin->unreadable ||
           (file->role == ROLE_RECENT && (file->bytes > 0 || twin->bytes > 0));
}

static bool games_overlap(const struct visit *visit, const struct merged_bucket *merged)
{
    return merged->ended_games > 1 ||
           (visit->files.count > 0 &&
            visit->files.at[visit->files.count - 1].role == ROLE_PARALLEL);
}

static uint32_t choose_number(const struct visit *visit, const struct merged_bucket *merged)
{
    uint32_t fresh = 0;
    uint32_t reused = 0;
    uint32_t spare = 0;
    sqlite3_randomness(sizeof fresh, &fresh);
    if (visit->blind || games_overlap(visit, merged))
        return fresh;
    for (int32_t i = 0; i < visit->files.count; i++) {
        const struct tournament_file *file = &visit->files.at[i];
        if (!is_written_on(file, merged->bucket, ROLE_RECENT) || file->shadowed ||
            is_name_taken(visit, i))
            continue;
        uint32_t draw = 0;
        sqlite3_randomness(sizeof draw, &draw);
        reused = draw % ++spare == 0 ? file->number : reused;
    }
    return spare >= SPARE_NAMES ? reused : fresh;
}

/* Further tries outlast another game's start, which may remove the temporary file, and on Windows a
 * reader of the old file. The pauses stay within a frame's time. */
static int32_t publish_bytes(const struct game_file *own, const struct tournament *tournament,
                             const char *path, const void *bytes, size_t length)
{
    int32_t status = BWKB_EIO;
    for (int32_t tries = 0; tries < 4 && status != BWKB_OK; tries++) {
        if (tries > 0)
            system_make_folder(tournament->folders[FOLDER_WRITE]);
        if (tries > 1)
            sqlite3_sleep(PUBLISH_PAUSE_MS);
        status = file_publish(path, own->temporary, bytes, length, tournament->store->sql.error);
    }
    return status;
}

static int32_t publish_store(const struct game_file *own, const struct tournament *tournament,
                             const char *path, struct store *store)
{
    size_t length = 0;
    const void *bytes = store_bytes(&length, store);
    if (!bytes)
        return FAIL_MEMORY(store->sql.error);
    return publish_bytes(own, tournament, path, bytes, length);
}

static int32_t path_in_write(const char **out, struct arena *arena,
                             const struct tournament *tournament, const char *name)
{
    *out = file_join(arena, tournament->folders[FOLDER_WRITE], name);
    return *out ? BWKB_OK : FAIL_MEMORY(tournament->store->sql.error);
}

static int32_t publish_empty(const struct game_file *own, struct visit *visit, const char *name)
{
    const char *path = NULL;
    TRY(path_in_write(&path, &visit->arena, visit->tournament, name));
    return publish_bytes(own, visit->tournament, path, "", 0);
}

/* Goes to the first generation that would not replace an unreadable file. */
static int32_t publish_archive(const struct game_file *own, struct visit *visit,
                               const struct merged_bucket *merged)
{
    uint32_t generation = 1;
    for (int32_t i = 0; i < visit->files.count; i++) {
        const struct tournament_file *file = &visit->files.at[i];
        generation += is_written_on(file, merged->bucket, ROLE_ARCHIVE) &&
                      file->number == generation && file->unreadable;
    }
    char name[NAME_SIZE];
    const char *path = NULL;
    snprintf(name, sizeof name, ARCHIVE_NAME, (int)merged->bucket, (unsigned)generation);
    TRY(path_in_write(&path, &visit->arena, visit->tournament, name));
    TRY(store_shrink(merged->store, ARCHIVE_BYTES));
    return publish_store(own, visit->tournament, path, merged->store);
}

/* What a kill has left half written goes too. */
static int32_t empty_spent_files(const struct game_file *own, struct visit *visit, int32_t bucket)
{
    for (int32_t i = 0; i < visit->files.count; i++) {
        const struct tournament_file *file = &visit->files.at[i];
        bool is_partial = is_written_on(file, bucket, ROLE_PARTIAL);
        bool twin_stays = i + 1 < visit->files.count && file[1].shadowed && file[1].unreadable;
        if (file->shadowed || file->unreadable || twin_stays || file->playing)
            continue;
        if (is_partial && file->folder == FOLDER_WRITE)
            system_remove(file->path);
        else if (file->bytes > 0 && (is_partial || is_written_on(file, bucket, ROLE_RECENT)))
            TRY(publish_empty(own, visit, file->name));
    }
    return BWKB_OK;
}

/* In this order, a kill at any point leaves every game in some file. */
static int32_t tidy_bucket(struct game_file *own, struct visit *visit,
                           const struct merged_bucket *merged)
{
    if (visit->blind)
        return BWKB_OK;
    if (merged->ended_games > 1)
        TRY(publish_empty(own, visit, PARALLEL_NAME));
    if (merged->has_recent) {
        TRY(publish_archive(own, visit, merged));
        TRY(publish_store(own, visit->tournament, own->path, own->store));
    }
    return empty_spent_files(own, visit, merged->bucket);
}

static int32_t fill_game_file(struct game_file *own, struct visit *visit,
                              struct merged_bucket *merged, const bwkb_start *start)
{
    struct tournament *tournament = visit->tournament;
    struct error *error = tournament->store->sql.error;
    char name[NAME_SIZE];
    unsigned number = choose_number(visit, merged);
    snprintf(name, sizeof name, PARTIAL_NAME, (int)merged->bucket, number);
    TRY(path_in_write(&own->temporary, &own->arena, tournament, name));
    snprintf(name, sizeof name, RECENT_NAME, (int)merged->bucket, number);
    TRY(path_in_write(&own->path, &own->arena, tournament, name));
    TRY(store_open_bytes(&own->store, own->path, NULL, 0, tournament->store->facts, error));
    TRY(store_set(own->store, PLAYING_SETTING, start->time > 0 ? start->time : 0));
    struct recent_rows carried = {.after = merged->last_archived,
                                  .since = start->time - LONGEST_GAME_SECONDS,
                                  .last = CARRIED_GAMES,
                                  .most = MOST_CARRIED_GAMES};
    int32_t status = store_take_recent(own->store, merged->store, carried);
    if (status == BWKB_OK)
        status = tidy_bucket(own, visit, merged);
    TRY(tournament_tolerate(tournament, status, "earlier games stay in their own files"));
    return store_last_row(&own->last_carried, own->store);
}

int32_t game_file_prepare(struct game_file **out, struct visit *visit, struct merged_bucket *merged,
                          const bwkb_start *start)
{
    struct game_file *own = calloc(1, sizeof *own);
    int32_t status = own ? fill_game_file(own, visit, merged, start)
                         : FAIL_MEMORY(visit->tournament->store->sql.error);
    if (status == BWKB_OK)
        *out = own;
    else
        game_file_free(own);
    return status;
}

int32_t game_file_publish(struct game_file *own, struct tournament *tournament, bool ended)
{
    if (ended) {
        /* For this handle's next game, even if the disk is full. */
        TRY(store_take_recent(tournament->store, own->store,
                              (struct recent_rows){.after = own->last_carried}));
        TRY(store_set(own->store, PLAYING_SETTING, BWKB_UNSET));
    }
    return publish_store(own, tournament, own->path, own->store);
}

void game_file_free(struct game_file *own)
{
    if (!own)
        return;
    store_close(own->store);
    arena_free(&own->arena);
    free(own);
}

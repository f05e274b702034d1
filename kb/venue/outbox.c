/* Writing to write/.
 *
 * A game writes a file whose name no game in parallel has, so no copying can lose it. The next game
 * on that shelf moves it into the archive, and empties it. An archive may yet be overwritten by
 * that of a slower game, so each game's file also carries the outline of the games before it. */
#include <stdlib.h>

#include "base/file.h"
#include "base/system.h"
#include "venue/files.h"

enum {
    /* Any game that may have begun and ended during a slower one is carried too. */
    MOST_CARRIED_GAMES = 128,
    /* A venue never deletes a file, so with this many empty ones on a shelf their names are used
     * again, unless games overlap. */
    SPARE_NAMES = 64,
    PUBLISH_PAUSE_MS = 15,
    NAME_SIZE = 32
};

static bool is_written_on(const struct venue_file *file, int32_t shelf, enum file_role role)
{
    return file->shelf == shelf && file->role == role && file->folder != FOLDER_AI;
}

/* Whether a file that read/ or write/ has under this name holds anything, or must stay. */
static bool is_name_taken(const struct visit *visit, int32_t index)
{
    const struct venue_file *file = &visit->files.at[index];
    const struct venue_file *twin =
        index + 1 < visit->files.count && file[1].shadowed ? file + 1 : file;
    return file->unreadable || twin->unreadable ||
           (file->role == ROLE_RECENT && (file->bytes > 0 || twin->bytes > 0));
}

static bool games_overlap(const struct visit *visit, const struct folded *folded)
{
    return folded->ended_games > 1 ||
           (visit->files.count > 0 &&
            visit->files.at[visit->files.count - 1].role == ROLE_PARALLEL);
}

static uint32_t choose_number(const struct visit *visit, const struct folded *folded)
{
    uint32_t fresh = 0;
    uint32_t reused = 0;
    uint32_t spare = 0;
    sqlite3_randomness(sizeof fresh, &fresh);
    if (visit->blind || games_overlap(visit, folded))
        return fresh;
    for (int32_t i = 0; i < visit->files.count; i++) {
        const struct venue_file *file = &visit->files.at[i];
        if (!is_written_on(file, folded->shelf, ROLE_RECENT) || file->shadowed ||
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
static int32_t publish_bytes(const struct outbox *outbox, const struct venue *venue,
                             const char *path, const void *bytes, size_t length)
{
    int32_t status = BWKB_EIO;
    for (int32_t tries = 0; tries < 4 && status != BWKB_OK; tries++) {
        if (tries > 0)
            system_make_folder(venue->folders[FOLDER_WRITE]);
        if (tries > 1)
            sqlite3_sleep(PUBLISH_PAUSE_MS);
        status = file_publish(path, outbox->temporary, bytes, length, venue->store->sql.error);
    }
    return status;
}

static int32_t publish_store(const struct outbox *outbox, const struct venue *venue,
                             const char *path, struct store *store)
{
    size_t length = 0;
    const void *bytes = store_bytes(&length, store);
    if (!bytes)
        return FAIL_MEMORY(store->sql.error);
    return publish_bytes(outbox, venue, path, bytes, length);
}

static int32_t path_in_write(const char **out, struct arena *arena, const struct venue *venue,
                             const char *name)
{
    *out = file_join(arena, venue->folders[FOLDER_WRITE], name);
    return *out ? BWKB_OK : FAIL_MEMORY(venue->store->sql.error);
}

static int32_t publish_empty(const struct outbox *outbox, struct visit *visit, const char *name)
{
    const char *path = NULL;
    TRY(path_in_write(&path, &visit->arena, visit->venue, name));
    return publish_bytes(outbox, visit->venue, path, "", 0);
}

/* Goes to the first generation that would not replace an unreadable file. */
static int32_t publish_archive(const struct outbox *outbox, struct visit *visit,
                               const struct folded *folded)
{
    uint32_t generation = 1;
    for (int32_t i = 0; i < visit->files.count; i++) {
        const struct venue_file *file = &visit->files.at[i];
        generation += is_written_on(file, folded->shelf, ROLE_ARCHIVE) &&
                      file->number == generation && file->unreadable;
    }
    char name[NAME_SIZE];
    const char *path = NULL;
    snprintf(name, sizeof name, ARCHIVE_NAME, (int)folded->shelf, (unsigned)generation);
    TRY(path_in_write(&path, &visit->arena, visit->venue, name));
    TRY(store_thin(folded->store, ARCHIVE_BYTES));
    return publish_store(outbox, visit->venue, path, folded->store);
}

/* What a kill has left half written goes too. */
static int32_t empty_spent_files(const struct outbox *outbox, struct visit *visit, int32_t shelf)
{
    for (int32_t i = 0; i < visit->files.count; i++) {
        const struct venue_file *file = &visit->files.at[i];
        bool is_partial = is_written_on(file, shelf, ROLE_PARTIAL);
        bool twin_stays = i + 1 < visit->files.count && file[1].shadowed && file[1].unreadable;
        if (file->shadowed || file->unreadable || twin_stays || file->playing)
            continue;
        if (is_partial && file->folder == FOLDER_WRITE)
            system_remove(file->path);
        else if (file->bytes > 0 && (is_partial || is_written_on(file, shelf, ROLE_RECENT)))
            TRY(publish_empty(outbox, visit, file->name));
    }
    return BWKB_OK;
}

/* In this order, a kill at any point leaves every game in some file. */
static int32_t tidy_shelf(struct outbox *outbox, struct visit *visit, const struct folded *folded)
{
    if (visit->blind)
        return BWKB_OK;
    if (folded->ended_games > 1)
        TRY(publish_empty(outbox, visit, PARALLEL_NAME));
    if (folded->has_recent) {
        TRY(publish_archive(outbox, visit, folded));
        TRY(publish_store(outbox, visit->venue, outbox->path, outbox->store));
    }
    return empty_spent_files(outbox, visit, folded->shelf);
}

int32_t outbox_prepare(struct outbox **out, struct visit *visit, struct folded *folded,
                       const bwkb_start *start)
{
    struct venue *venue = visit->venue;
    struct error *error = venue->store->sql.error;
    struct outbox *outbox = *out = calloc(1, sizeof *outbox);
    if (!outbox)
        return FAIL_MEMORY(error);
    char name[NAME_SIZE];
    unsigned number = choose_number(visit, folded);
    snprintf(name, sizeof name, PARTIAL_NAME, (int)folded->shelf, number);
    TRY(path_in_write(&outbox->temporary, &outbox->arena, venue, name));
    snprintf(name, sizeof name, RECENT_NAME, (int)folded->shelf, number);
    TRY(path_in_write(&outbox->path, &outbox->arena, venue, name));
    TRY(store_open_bytes(&outbox->store, outbox->path, NULL, 0, venue->store->facts, error));
    TRY(store_set(outbox->store, PLAYING_SETTING, start->time > 0 ? start->time : 0));
    struct recent_rows carried = {.after = folded->last_archived,
                                  .since = start->time - LONGEST_GAME_SECONDS,
                                  .last = CARRIED_GAMES,
                                  .most = MOST_CARRIED_GAMES};
    int32_t status = store_take_recent(outbox->store, folded->store, carried);
    if (status == BWKB_OK)
        status = tidy_shelf(outbox, visit, folded);
    TRY(venue_tolerate(venue, status, "earlier games stay in their own files"));
    return store_last_row(&outbox->last_carried, outbox->store);
}

int32_t outbox_send(struct outbox *outbox, struct venue *venue, bool ended)
{
    if (ended) {
        /* For this handle's next game, even if the disk is full. */
        TRY(store_take_recent(venue->store, outbox->store,
                              (struct recent_rows){.after = outbox->last_carried}));
        TRY(store_set(outbox->store, PLAYING_SETTING, BWKB_UNSET));
    }
    return publish_store(outbox, venue, outbox->path, outbox->store);
}

void outbox_free(struct outbox *outbox)
{
    if (!outbox)
        return;
    store_close(outbox->store);
    arena_free(&outbox->arena);
    free(outbox);
}

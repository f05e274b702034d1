/* Merging the files of one shelf in memory. */
#include <stdlib.h>
#include <xxhash.h>

#include "base/file.h"
#include "venue/files.h"

enum {
    LARGEST_SHELF_FILE = 256 << 20,
    /* A game that started this long ago and has not ended never will. */
    ABANDONED_AFTER_SECONDS = 24 * 3600
};

struct folding {
    struct folded *folded;
    struct visit *visit;
    int64_t now;
    uint64_t last_hash; /* read/ often holds a copy of the file just merged from write/ */
};

/* Keeps `*store` as the shelf if it is the first archive, which saves copying it row by row. */
static int32_t fold_store(struct folding *folding, struct venue_file *file, struct store **store)
{
    struct folded *folded = folding->folded;
    const struct store *base = folding->visit->venue->store;
    if (file->role == ROLE_ARCHIVE && !folded->store) {
        TRY(store_check_whole(*store));
        TRY(store_last_row(&folded->last_archived, *store));
        folded->store = *store;
        *store = NULL;
        return BWKB_OK;
    }
    int64_t started = BWKB_UNSET;
    TRY(store_setting(&started, *store, PLAYING_SETTING));
    if (!folded->store)
        TRY(store_open_bytes(&folded->store, "a shelf", NULL, 0, base->facts, base->sql.error));
    TRY(store_take_all(folded->store, *store));
    if (file->role == ROLE_RECENT && file->folder != FOLDER_AI && !file->shadowed) {
        file->playing = started != BWKB_UNSET && started > folding->now - ABANDONED_AFTER_SECONDS &&
                        started < folding->now + ABANDONED_AFTER_SECONDS;
        folded->ended_games += started == BWKB_UNSET;
        folded->has_recent = true;
    }
    return BWKB_OK;
}

static int32_t fold_bytes(struct folding *folding, struct venue_file *file, const char *bytes,
                          size_t length)
{
    const struct store *base = folding->visit->venue->store;
    if (!length) /* Another game has just emptied it. */
        return BWKB_OK;
    uint64_t hash = XXH3_64bits(bytes, length);
    if (file->shadowed && hash == folding->last_hash)
        return BWKB_OK;
    struct store *store = NULL;
    int32_t status =
        store_open_bytes(&store, file->path, bytes, length, base->facts, base->sql.error);
    if (status == BWKB_OK)
        status = fold_store(folding, file, &store);
    store_close(store);
    folding->last_hash = status == BWKB_OK ? hash : 0;
    return status;
}

static int32_t fold_file(struct folding *folding, struct venue_file *file)
{
    char *bytes = NULL;
    size_t length = 0;
    TRY(file_read(&bytes, &length, file->path, LARGEST_SHELF_FILE,
                  folding->visit->venue->store->sql.error));
    int32_t status = fold_bytes(folding, file, bytes, length);
    free(bytes);
    return status;
}

int32_t fold_shelf(struct folded *out, struct visit *visit, const bwkb_start *start)
{
    const struct store *base = visit->venue->store;
    struct folding folding = {.folded = out, .visit = visit, .now = start->time};
    *out = (struct folded){.shelf = shelf_of(start->enemy)};
    for (int32_t i = 0; i < visit->files.count; i++) {
        struct venue_file *file = &visit->files.at[i];
        if (file->shelf != out->shelf || file->role == ROLE_PARTIAL)
            continue;
        if (file->bytes > 0 || file->unreadable) {
            TRY(visit_tolerate(visit, file, fold_file(&folding, file)));
        } else if (file->role == ROLE_ARCHIVE) {
            error_write(base->sql.error, "%s: the file is empty", file->path);
            TRY(venue_tolerate(visit->venue, BWKB_EFORMAT, "its games are lost"));
        }
    }
    if (out->store)
        return BWKB_OK;
    return store_open_bytes(&out->store, "a shelf", NULL, 0, base->facts, base->sql.error);
}

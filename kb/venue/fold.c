/* Merging the files of one shelf in memory. */
#include "venue/files.h"

struct folding {
    struct folded *folded;
    struct visit *visit;
    int64_t now;
    uint32_t last_seal; /* read/ often holds a copy of the file just merged from write/ */
};

/* Keeps `*store` as the shelf if it is the first archive and as bwkb wrote it. Any other file is
 * copied row by row, which checks it. */
static int32_t fold_store(struct folding *folding, struct venue_file *file, struct store **store)
{
    struct folded *folded = folding->folded;
    const struct store *base = folding->visit->venue->store;
    bool is_first_archive = file->role == ROLE_ARCHIVE && !folded->store;
    int64_t started = BWKB_UNSET;
    TRY(store_setting(&started, *store, PLAYING_SETTING));
    if (is_first_archive && (*store)->seal) {
        folded->store = *store;
        *store = NULL;
    } else {
        if (!folded->store)
            TRY(store_open_bytes(&folded->store, "a shelf", NULL, 0, base->facts, base->sql.error));
        TRY(store_take_all(folded->store, *store));
    }
    if (is_first_archive)
        TRY(store_last_row(&folded->last_archived, folded->store));
    if (file->role == ROLE_RECENT && file->folder != FOLDER_AI && !file->shadowed) {
        file->playing = started != BWKB_UNSET && started > folding->now - LONGEST_GAME_SECONDS &&
                        started < folding->now + LONGEST_GAME_SECONDS;
        folded->ended_games += started == BWKB_UNSET;
        folded->has_recent = true;
    }
    return BWKB_OK;
}

static int32_t fold_file(struct folding *folding, struct venue_file *file)
{
    const struct store *base = folding->visit->venue->store;
    struct store *store = NULL;
    int32_t status = store_open_copy(&store, file->path, base->facts, base->sql.error);
    uint32_t seal = status == BWKB_OK ? store->seal : 0;
    bool is_copy =
        file->shadowed && seal && seal == folding->last_seal && file->bytes == file[-1].bytes;
    if (status == BWKB_OK && !is_copy)
        status = fold_store(folding, file, &store);
    folding->last_seal = status == BWKB_OK ? seal : 0;
    store_close(store);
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

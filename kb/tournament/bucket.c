/* Merging the files of one bucket in memory. */
#include "store/merge.h"
#include "tournament/files.h"

struct bucket_merging {
    struct merged_bucket *merged;
    struct visit *visit;
    int64_t now;
    uint32_t last_checksum; /* read/ often holds a copy of the file just merged from write/ */
};

/* Keeps `*store` as the bucket if it is the first archive and as bwkb wrote it. Any other file is
 * copied row by row, which checks it. */
static int32_t merge_bucket_store(struct bucket_merging *merging, struct tournament_file *file,
                                  struct store **store)
{
    struct merged_bucket *merged = merging->merged;
    const struct store *base = merging->visit->tournament->store;
    bool is_first_archive = file->role == ROLE_ARCHIVE && !merged->store;
    int64_t started = BWKB_UNSET;
    TRY(store_setting(&started, *store, PLAYING_SETTING));
    if (is_first_archive && (*store)->checksum) {
        merged->store = *store;
        *store = NULL;
    } else {
        if (!merged->store)
            TRY(store_open_bytes(&merged->store, "a bucket", NULL, 0, base->facts,
                                 base->sql.error));
        TRY(store_take_all(merged->store, *store));
    }
    if (is_first_archive)
        TRY(store_last_row(&merged->last_archived, merged->store));
    if (file->role == ROLE_RECENT && file->folder != FOLDER_AI && !file->shadowed) {
        file->playing = started != BWKB_UNSET && started > merging->now - LONGEST_GAME_SECONDS &&
                        started < merging->now + LONGEST_GAME_SECONDS;
        merged->ended_games += started == BWKB_UNSET;
        merged->has_recent = true;
    }
    return BWKB_OK;
}

static int32_t merge_bucket_file(struct bucket_merging *merging, struct tournament_file *file)
{
    const struct store *base = merging->visit->tournament->store;
    struct store *store = NULL;
    int32_t status = store_open_copy(&store, file->path, base->facts, base->sql.error);
    uint32_t checksum = status == BWKB_OK ? store->checksum : 0;
    bool is_copy = file->shadowed && checksum && checksum == merging->last_checksum &&
                   file->bytes == file[-1].bytes;
    if (status == BWKB_OK && !is_copy)
        status = merge_bucket_store(merging, file, &store);
    merging->last_checksum = status == BWKB_OK ? checksum : 0;
    store_close(store);
    return status;
}

int32_t merge_bucket(struct merged_bucket *out, struct visit *visit, const bwkb_start *start)
{
    const struct store *base = visit->tournament->store;
    struct bucket_merging merging = {.merged = out, .visit = visit, .now = start->time};
    *out = (struct merged_bucket){.bucket = bucket_of(start->enemy)};
    for (int32_t i = 0; i < visit->files.count; i++) {
        struct tournament_file *file = &visit->files.at[i];
        if (file->bucket != out->bucket || file->role == ROLE_PARTIAL)
            continue;
        if (file->bytes > 0 || file->unreadable) {
            TRY(visit_tolerate(visit, file, merge_bucket_file(&merging, file)));
        } else if (file->role == ROLE_ARCHIVE) {
            error_write(base->sql.error, "%s: the file is empty", file->path);
            TRY(tournament_tolerate(visit->tournament, BWKB_EFORMAT, "its games are lost"));
        }
    }
    if (out->store)
        return BWKB_OK;
    return store_open_bytes(&out->store, "a bucket", NULL, 0, base->facts, base->sql.error);
}

/* Loading what a game needs. This opponent's games are merged into the store in memory, so that
 * they are linked with the shipped ones. The games against others are read where they lie. */
#include <stdlib.h>

#include "base/file.h"
#include "store/alias.h"
#include "store/merge.h"
#include "tournament/files.h"

enum { MOST_RECENT_LAYERS = 2 * BUCKET_COUNT };

struct loading {
    struct visit visit;
    struct merged_bucket merged;
    struct histories *histories;
    ARRAY(struct history_source) layers;
    ARRAY(struct tournament_file *) origins; /* of each layer */
    struct name_set names;                   /* of the opponent */
    uint32_t buckets;                        /* a bit for the bucket of each of those names */
};

static bool holds_games(const struct tournament_file *file)
{
    return file->role <= ROLE_RECENT && file->bytes > 0 && !file->unreadable;
}

static bool is_on_buckets(const struct tournament_file *file, uint32_t buckets)
{
    return file->bucket != NONE && (buckets >> file->bucket & 1U);
}

/* A file that cannot be opened adds no layer. */
static int32_t add_layer(struct loading *loading, struct tournament_file *file)
{
    struct store *base = loading->visit.tournament->store;
    int32_t count = loading->layers.count;
    if (!ARRAY_RESERVE(loading->layers, count + 1) || !ARRAY_RESERVE(loading->origins, count + 1))
        return FAIL_MEMORY(base->sql.error);
    struct store *store = NULL;
    int64_t last_row = 0;
    int32_t status = store_open_immutable(&store, file->path, base->facts, base->sql.error);
    if (status == BWKB_OK && file->role == ROLE_SHIPPED)
        status = store_take_aliases(base, store);
    if (status == BWKB_OK && file->role == ROLE_RECENT)
        status = store_last_row(&last_row, store);
    if (status == BWKB_OK) {
        loading->layers.at[loading->layers.count++] = (struct history_source){
            store, file->role == ROLE_RECENT ? last_row - CARRIED_GAMES : 0};
        loading->origins.at[count] = file;
    } else {
        store_close(store);
    }
    return visit_tolerate(&loading->visit, file, status);
}

static void drop_unreadable_layers(struct loading *loading)
{
    int32_t kept = 0;
    for (int32_t i = 0; i < loading->layers.count; i++) {
        if (loading->origins.at[i]->unreadable) {
            store_close(loading->layers.at[i].store);
            continue;
        }
        loading->origins.at[kept] = loading->origins.at[i];
        loading->layers.at[kept++] = loading->layers.at[i];
    }
    loading->layers.count = kept;
}

/* The shipped databases come first, as their aliases say which buckets to read. */
static int32_t open_shipped(struct loading *loading, const char *opponent)
{
    for (int32_t i = 0; i < loading->visit.files.count; i++) {
        struct tournament_file *file = &loading->visit.files.at[i];
        if (file->role == ROLE_SHIPPED && holds_games(file))
            TRY(add_layer(loading, file));
    }
    loading->buckets = opponent ? 0 : UINT32_MAX;
    if (opponent)
        TRY(alias_names_of(&loading->names, loading->visit.tournament->store, opponent));
    for (int32_t i = 0; i < loading->names.texts.count; i++)
        loading->buckets |= 1U << bucket_of(loading->names.texts.at[i]);
    return BWKB_OK;
}

/* Of another bucket, the recent files have the newest games in little space. */
static int32_t open_other_buckets(struct loading *loading)
{
    int32_t recent = 0;
    for (int32_t i = 0; i < loading->visit.files.count; i++) {
        struct tournament_file *file = &loading->visit.files.at[i];
        if (!holds_games(file) || file->bucket == NONE || file->bucket == loading->merged.bucket)
            continue;
        if (is_on_buckets(file, loading->buckets) ||
            (file->role == ROLE_RECENT && !file->shadowed && recent++ < MOST_RECENT_LAYERS))
            TRY(add_layer(loading, file));
    }
    return BWKB_OK;
}

static int32_t take_opponent(struct loading *loading, struct store *from, const char *player,
                             int32_t bucket)
{
    for (int32_t i = 0; i < loading->names.texts.count; i++) {
        const char *name = loading->names.texts.at[i];
        if (bucket == NONE || bucket == bucket_of(name))
            TRY(store_take_opponent(loading->visit.tournament->store, from, player, name));
    }
    return BWKB_OK;
}

static int32_t read_histories(struct loading *loading, const bwkb_start *start)
{
    struct store *base = loading->visit.tournament->store;
    drop_unreadable_layers(loading);
    int32_t count = loading->layers.count + 2;
    struct history_source *sources =
        arena_alloc(&loading->visit.arena, (size_t)count, sizeof *sources);
    if (!sources)
        return FAIL_MEMORY(base->sql.error);
    sources[0] = (struct history_source){base, 0};
    for (int32_t i = 0; i < loading->layers.count; i++)
        sources[i + 1] = loading->layers.at[i];
    sources[count - 1] = (struct history_source){loading->merged.store, 0};
    return histories_load(loading->histories, sources, count, start);
}

static int32_t load_histories(struct loading *loading, const bwkb_start *start)
{
    struct visit *visit = &loading->visit;
    TRY(open_shipped(loading, start->enemy));
    TRY(open_other_buckets(loading));
    TRY(tournament_tolerate(visit->tournament,
                            take_opponent(loading, loading->merged.store, start->self, NONE),
                            "this opponent's games are left out"));
    for (int32_t i = 0; i < loading->layers.count; i++) {
        struct tournament_file *file = loading->origins.at[i];
        TRY(visit_tolerate(
            visit, file,
            take_opponent(loading, loading->layers.at[i].store, start->self, file->bucket)));
    }
    int32_t status = read_histories(loading, start);
    if (status == BWKB_OK || status == BWKB_ENOMEM)
        return status;
    /* Checking every layer takes long, so it waits until one has failed. */
    for (int32_t i = 0; i < loading->layers.count; i++)
        TRY(visit_tolerate(visit, loading->origins.at[i],
                           store_check_whole(loading->layers.at[i].store)));
    status = read_histories(loading, start);
    if (status == BWKB_OK)
        return BWKB_OK;
    TRY(tournament_tolerate(visit->tournament, status, "the games against others are left out"));
    return histories_load(loading->histories, &(struct history_source){visit->tournament->store, 0},
                          1, start);
}

static void end_loading(struct loading *loading)
{
    for (int32_t i = 0; i < loading->layers.count; i++)
        store_close(loading->layers.at[i].store);
    store_close(loading->merged.store);
    free(loading->layers.at);
    free((void *)loading->origins.at);
    name_set_free(&loading->names);
    visit_end(&loading->visit);
}

static int32_t make_visit(struct game_file **own, struct loading *loading, const bwkb_start *start)
{
    TRY(visit_begin(&loading->visit));
    TRY(merge_bucket(&loading->merged, &loading->visit, start));
    /* At once, before a game in the same folder can change what was read. */
    if (own)
        TRY(game_file_prepare(own, &loading->visit, &loading->merged, start));
    return loading->histories ? load_histories(loading, start) : BWKB_OK;
}

int32_t tournament_start_game(struct game_file **own, struct histories *histories,
                              struct tournament *tournament, const bwkb_start *start)
{
    if (!own && !histories)
        return BWKB_OK;
    struct loading loading = {.visit.tournament = tournament, .histories = histories};
    int32_t status = make_visit(own, &loading, start);
    end_loading(&loading);
    return status;
}

static int32_t load_whole_files(struct loading *loading, const char *opponent)
{
    struct visit *visit = &loading->visit;
    struct store *base = visit->tournament->store;
    TRY(visit_begin(visit));
    TRY(open_shipped(loading, opponent));
    for (int32_t i = 0; i < visit->files.count; i++) {
        struct tournament_file *file = &visit->files.at[i];
        if (!holds_games(file) || (file->bucket != NONE && !is_on_buckets(file, loading->buckets)))
            continue;
        struct store *store = NULL;
        int32_t status = (file->role == ROLE_SHIPPED ? store_open_immutable : store_open_copy)(
            &store, file->path, base->facts, base->sql.error);
        if (status == BWKB_OK)
            status = store_take_all(base, store);
        store_close(store);
        TRY(visit_tolerate(visit, file, status));
    }
    return BWKB_OK;
}

int32_t tournament_load_all(struct tournament *tournament, const char *opponent)
{
    struct loading loading = {.visit.tournament = tournament};
    int32_t status = load_whole_files(&loading, opponent);
    end_loading(&loading);
    return status;
}

int32_t tournament_load_for_good(struct tournament *tournament)
{
    const char *const *folders = tournament->folders;
    if (!file_is_folder(folders[FOLDER_WRITE]) && !file_is_folder(folders[FOLDER_READ]) &&
        !file_is_folder(folders[FOLDER_AI]))
        return FAIL(tournament->store->sql.error, BWKB_EINVAL,
                    "this is no bwapi-data folder, as it holds none of the folders %s, %s and %s",
                    folders[FOLDER_AI], folders[FOLDER_READ], folders[FOLDER_WRITE]);
    tournament->is_loaded = true;
    return tournament_load_all(tournament, NULL);
}

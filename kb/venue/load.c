/* Loading what a game needs. This opponent's games are merged into the store in memory, so that
 * they are linked with the shipped ones. The games against others are read where they lie. */
#include <stdlib.h>

#include "store/past.h"
#include "venue/files.h"

enum { MOST_RECENT_LAYERS = 2 * SHELF_COUNT };

struct loading {
    struct visit visit;
    struct folded folded;
    ARRAY(struct store *) layers;
    ARRAY(struct venue_file *) origins; /* of each layer */
    struct name_set names;              /* of the opponent */
    uint32_t shelves;                   /* a bit for the shelf of each of those names */
};

static bool holds_games(const struct venue_file *file)
{
    return file->role <= ROLE_RECENT && file->bytes > 0 && !file->unreadable;
}

static bool is_on_shelves(const struct venue_file *file, uint32_t shelves)
{
    return file->shelf != NONE && (shelves >> file->shelf & 1U);
}

static int32_t pass_over_older_games(struct store *store)
{
    int64_t last = 0;
    TRY(store_last_row(&last, store));
    store->rows_passed_over = last - CARRIED_GAMES;
    return BWKB_OK;
}

/* A file that cannot be opened adds no layer. */
static int32_t add_layer(struct loading *loading, struct venue_file *file)
{
    struct store *base = loading->visit.venue->store;
    int32_t count = loading->layers.count;
    if (!ARRAY_RESERVE(loading->layers, count + 1) || !ARRAY_RESERVE(loading->origins, count + 1))
        return FAIL_MEMORY(base->sql.error);
    struct store *store = NULL;
    int32_t status = store_open_frozen(&store, file->path, base->facts, base->sql.error);
    if (status == BWKB_OK && file->role == ROLE_SHIPPED)
        status = store_take_aliases(base, store);
    if (status == BWKB_OK && file->role == ROLE_RECENT)
        status = pass_over_older_games(store);
    if (status == BWKB_OK) {
        loading->layers.at[loading->layers.count++] = store;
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
            store_close(loading->layers.at[i]);
            continue;
        }
        loading->origins.at[kept] = loading->origins.at[i];
        loading->layers.at[kept++] = loading->layers.at[i];
    }
    loading->layers.count = kept;
}

/* The shipped databases come first, as their aliases say which shelves to read. */
static int32_t open_shipped(struct loading *loading, const char *opponent)
{
    for (int32_t i = 0; i < loading->visit.files.count; i++) {
        struct venue_file *file = &loading->visit.files.at[i];
        if (file->role == ROLE_SHIPPED && holds_games(file))
            TRY(add_layer(loading, file));
    }
    loading->shelves = opponent ? 0 : UINT32_MAX;
    if (opponent)
        TRY(store_names_of(&loading->names, loading->visit.venue->store, opponent));
    for (int32_t i = 0; i < loading->names.texts.count; i++)
        loading->shelves |= 1U << shelf_of(loading->names.texts.at[i]);
    return BWKB_OK;
}

/* Of another shelf, the recent files have the newest games in little space. */
static int32_t open_other_shelves(struct loading *loading)
{
    int32_t recent = 0;
    for (int32_t i = 0; i < loading->visit.files.count; i++) {
        struct venue_file *file = &loading->visit.files.at[i];
        if (!holds_games(file) || file->shelf == NONE || file->shelf == loading->folded.shelf)
            continue;
        if (is_on_shelves(file, loading->shelves) ||
            (file->role == ROLE_RECENT && !file->shadowed && recent++ < MOST_RECENT_LAYERS))
            TRY(add_layer(loading, file));
    }
    return BWKB_OK;
}

static int32_t take_opponent(struct loading *loading, struct store *from, const char *player,
                             int32_t shelf)
{
    for (int32_t i = 0; i < loading->names.texts.count; i++) {
        const char *name = loading->names.texts.at[i];
        if (shelf == NONE || shelf == shelf_of(name))
            TRY(store_take_opponent(loading->visit.venue->store, from, player, name));
    }
    return BWKB_OK;
}

static int32_t read_histories(struct loading *loading, const bwkb_start *start)
{
    struct store *base = loading->visit.venue->store;
    const struct history *history = NULL;
    drop_unreadable_layers(loading);
    if (!ARRAY_RESERVE(loading->layers, loading->layers.count + 1))
        return FAIL_MEMORY(base->sql.error);
    loading->layers.at[loading->layers.count] = loading->folded.store;
    base->layers = loading->layers.at;
    base->layer_count = loading->layers.count + 1;
    int32_t status = past_load(&history, base, start, PAST_OWN);
    if (status == BWKB_OK)
        status = past_load(&history, base, start, PAST_ENEMY);
    base->layer_count = 0;
    return status;
}

static int32_t load_histories(struct loading *loading, const bwkb_start *start)
{
    struct visit *visit = &loading->visit;
    TRY(open_shipped(loading, start->enemy));
    TRY(open_other_shelves(loading));
    TRY(venue_tolerate(visit->venue,
                       take_opponent(loading, loading->folded.store, start->self, NONE),
                       "this opponent's games are left out"));
    for (int32_t i = 0; i < loading->layers.count; i++) {
        struct venue_file *file = loading->origins.at[i];
        TRY(visit_tolerate(
            visit, file, take_opponent(loading, loading->layers.at[i], start->self, file->shelf)));
    }
    int32_t status = read_histories(loading, start);
    if (status == BWKB_OK || status == BWKB_ENOMEM)
        return status;
    /* Checking every layer takes long, so it waits until one has failed. */
    for (int32_t i = 0; i < loading->layers.count; i++)
        TRY(visit_tolerate(visit, loading->origins.at[i],
                           store_check_whole(loading->layers.at[i])));
    return venue_tolerate(visit->venue, read_histories(loading, start),
                          "the games against others are left out");
}

static void end_loading(struct loading *loading)
{
    for (int32_t i = 0; i < loading->layers.count; i++)
        store_close(loading->layers.at[i]);
    store_close(loading->folded.store);
    free((void *)loading->layers.at);
    free((void *)loading->origins.at);
    name_set_free(&loading->names);
    visit_end(&loading->visit);
}

static int32_t make_visit(struct outbox **outbox, struct loading *loading, const bwkb_start *start)
{
    TRY(visit_begin(&loading->visit));
    TRY(fold_shelf(&loading->folded, &loading->visit, start));
    /* At once, before a game in the same folder can change what was read. */
    if (outbox)
        TRY(outbox_prepare(outbox, &loading->visit, &loading->folded, start));
    return start->flags & BWKB_GAME_NO_HISTORY ? BWKB_OK : load_histories(loading, start);
}

int32_t venue_visit(struct outbox **outbox, struct venue *venue, const bwkb_start *start)
{
    struct loading loading = {.visit.venue = venue};
    int32_t status = make_visit(outbox, &loading, start);
    end_loading(&loading);
    return status;
}

static int32_t load_whole_files(struct loading *loading, const char *opponent)
{
    struct visit *visit = &loading->visit;
    struct store *base = visit->venue->store;
    TRY(visit_begin(visit));
    TRY(open_shipped(loading, opponent));
    for (int32_t i = 0; i < visit->files.count; i++) {
        struct venue_file *file = &visit->files.at[i];
        if (!holds_games(file) || (file->shelf != NONE && !is_on_shelves(file, loading->shelves)))
            continue;
        struct store *store = NULL;
        int32_t status = (file->role == ROLE_SHIPPED ? store_open_frozen : store_open_copy)(
            &store, file->path, base->facts, base->sql.error);
        if (status == BWKB_OK)
            status = store_take_all(base, store);
        store_close(store);
        TRY(visit_tolerate(visit, file, status));
    }
    return BWKB_OK;
}

int32_t venue_load_all(struct venue *venue, const char *opponent)
{
    struct loading loading = {.visit.venue = venue};
    int32_t status = load_whole_files(&loading, opponent);
    end_loading(&loading);
    return status;
}

/* Loading what a game needs. Its history is read from the files where they lie. */
#include <stdlib.h>

#include "base/file.h"
#include "store/alias.h"
#include "store/merge.h"
#include "tournament/files.h"

struct loading {
    struct visit visit;
    const bwkb_start *start;
    struct name_set *own_names; /* in each file, and after those in all of them */
};

static int32_t find_own_names(struct loading *loading, int32_t index)
{
    const struct tournament_file *file = &loading->visit.files.at[index];
    struct name_set *names = &loading->own_names[index];
    TRY(name_set_add_all(names,
                         sql_query(&file->store->sql,
                                   file->role == ROLE_SHIPPED ? "tournament/own_names_in_shipped"
                                                              : "tournament/own_names",
                                   SQL_WITH(sql_text("player", loading->start->self),
                                            sql_text("opponent", loading->start->enemy)))));
    for (int32_t i = 0; i < names->texts.count; i++) {
        if (name_set_add(&loading->own_names[loading->visit.files.count], names->texts.at[i]) ==
            NONE)
            return FAIL_MEMORY(file->store->sql.error);
    }
    return BWKB_OK;
}

/* A shipped database may have official results or tallies for the same games as the tournament's
 * files. So if it knows this opponent, those games are merged in memory, where they are linked. */
static int32_t link_with_shipped(struct loading *loading, struct name_set *opponents)
{
    struct visit *visit = &loading->visit;
    struct store *base = visit->tournament->store;
    struct tournament_file *files = visit->files.at;
    for (int32_t i = 0; i < visit->files.count && files[i].role == ROLE_SHIPPED; i++) {
        if (files[i].store)
            TRY(visit_tolerate(visit, &files[i], store_take_aliases(base, files[i].store)));
    }
    TRY(alias_names_of(opponents, base, loading->start->enemy));
    int64_t is_known = false;
    for (int32_t i = 0; i < visit->files.count && (is_known || files[i].role == ROLE_SHIPPED);
         i++) {
        for (int32_t n = 0; files[i].store && n < opponents->texts.count; n++)
            TRY(visit_tolerate(visit, &files[i],
                               store_take_opponent(base, files[i].store, loading->start->self,
                                                   opponents->texts.at[n])));
        TRY(sql_number(&is_known, &base->sql, "tournament/knows_opponent",
                       SQL_WITH(sql_text("opponent", loading->start->enemy))));
    }
    return BWKB_OK;
}

static int32_t read_histories(struct histories *out, struct loading *loading, int32_t file_count)
{
    struct visit *visit = &loading->visit;
    struct store *base = visit->tournament->store;
    struct history_source *sources =
        arena_alloc(&visit->arena, (size_t)file_count + 1, sizeof *sources);
    if (!sources)
        return FAIL_MEMORY(base->sql.error);
    int32_t count = 0;
    sources[count++] = (struct history_source){base, &loading->own_names[visit->files.count]};
    for (int32_t i = 0; i < file_count; i++) {
        if (visit->files.at[i].store)
            sources[count++] =
                (struct history_source){visit->files.at[i].store, &loading->own_names[i]};
    }
    return histories_load(out, sources, count, loading->start);
}

static int32_t load_histories(struct histories *out, struct loading *loading)
{
    struct visit *visit = &loading->visit;
    int32_t count = visit->files.count;
    if (name_set_add(&loading->own_names[count], loading->start->self) == NONE)
        return FAIL_MEMORY(visit->tournament->store->sql.error);
    for (int32_t i = 0; i < count; i++) {
        if (visit->files.at[i].store)
            TRY(visit_tolerate(visit, &visit->files.at[i], find_own_names(loading, i)));
    }
    struct name_set opponents = {0};
    int32_t status = link_with_shipped(loading, &opponents);
    name_set_free(&opponents);
    TRY(status);
    status = read_histories(out, loading, count);
    if (status == BWKB_OK || status == BWKB_ENOMEM)
        return status;
    /* Checking every file takes long, so it waits until one has failed. */
    for (int32_t i = 0; i < count; i++)
        TRY(visit_check(visit, &visit->files.at[i]));
    status = read_histories(out, loading, count);
    TRY(tournament_tolerate(visit->tournament, status, "earlier games are left out"));
    return status == BWKB_OK ? BWKB_OK : read_histories(out, loading, 0);
}

static int32_t note_file(struct game_file *own, struct loading *loading, struct store *store)
{
    struct tournament *tournament = loading->visit.tournament;
    int64_t last = BWKB_UNSET;
    int64_t is_shrunk = BWKB_UNSET;
    TRY(sql_number(&last, &store->sql, "tournament/last_sequence",
                   SQL_WITH(sql_text("opponent", loading->start->enemy),
                            sql_optional("time", loading->start->time))));
    if (own && last >= own->sequence && last < INT32_MAX)
        own->sequence = (int32_t)last + 1;
    TRY(store_setting(&is_shrunk, store, SHRUNK_SETTING));
    if (is_shrunk == BWKB_UNSET)
        return BWKB_OK;
    return tournament_tolerate(tournament,
                               FAIL(store->sql.error, BWKB_ELIMIT,
                                    "%s: near the 100 MB that tournaments allow",
                                    tournament->folders[FOLDER_READ]),
                               "the oldest games have lost their events, and keep their results");
}

static int32_t make_visit(struct game_file *own, struct histories *histories,
                          struct loading *loading)
{
    struct visit *visit = &loading->visit;
    TRY(visit_begin(visit));
    if (own) {
        TRY(clear_replaced_files(visit));
        TRY(tournament_tolerate(visit->tournament, update_archives(visit),
                                "earlier games stay in their own files"));
    }
    for (int32_t i = 0; i < visit->files.count; i++) {
        struct tournament_file *file = &visit->files.at[i];
        if (file->store)
            TRY(visit_tolerate(visit, file, note_file(own, loading, file->store)));
    }
    loading->own_names = calloc((size_t)visit->files.count + 1, sizeof *loading->own_names);
    if (!loading->own_names)
        return FAIL_MEMORY(visit->tournament->store->sql.error);
    return histories ? load_histories(histories, loading) : BWKB_OK;
}

int32_t tournament_start_game(struct game_file *file, struct histories *histories,
                              struct tournament *tournament, const bwkb_start *start)
{
    if (!file && !histories)
        return BWKB_OK;
    struct loading loading = {.visit.tournament = tournament, .start = start};
    int32_t status = make_visit(file, histories, &loading);
    for (int32_t i = 0; loading.own_names && i <= loading.visit.files.count; i++)
        name_set_free(&loading.own_names[i]);
    free(loading.own_names);
    visit_end(&loading.visit);
    return status;
}

int32_t tournament_load_all(struct tournament *tournament)
{
    struct visit visit = {.tournament = tournament};
    int32_t status = visit_begin(&visit);
    for (int32_t i = 0; status == BWKB_OK && i < visit.files.count; i++) {
        struct tournament_file *file = &visit.files.at[i];
        if (file->role != ROLE_SHIPPED) /* A merge checks one that has no checksum. */
            status = visit_check(&visit, file);
        if (status == BWKB_OK && file->store)
            status = visit_tolerate(&visit, file, store_take_all(tournament->store, file->store));
        visit_close(file);
    }
    visit_end(&visit);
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
    return tournament_load_all(tournament);
}

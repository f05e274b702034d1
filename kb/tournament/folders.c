/* The three folders, the names of their files, and the warnings about them. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/handles.h"
#include "base/system.h"
#include "store/order.h"
#include "tournament/files.h"

enum {
    MOST_WARNINGS = 100,
    ARCHIVE_BYTES = 4 * 1000 * 1000,
    /* The rest of a tournament's 100 MB is for a round's new files, which arrive before the files
     * that they replace can be emptied. */
    FOLDER_BYTES = 80 * 1000 * 1000,
    BYTES_OF_A_NAME = 200, /* in a zip file, which even an empty file takes */
    DEEPEST_FOLDER = 8
};

static bool ends_in_folder(const char *path, const char *name)
{
    size_t end = strlen(path);
    while (end && strchr("/\\", path[end - 1]))
        end--;
    size_t start = end;
    while (start && !strchr("/\\", path[start - 1]))
        start--;
    return end - start == strlen(name) && !sqlite3_strnicmp(path + start, name, (int)(end - start));
}

int32_t tournament_open(struct tournament **out, struct store *store, const char *folder,
                        uint32_t flags)
{
    static const char *const names[] = {"read", "write", "AI"};
    struct error *error = store->sql.error;
    struct tournament *tournament = *out = calloc(1, sizeof *tournament);
    if (!tournament)
        return FAIL_MEMORY(error);
    /* Forked processes would draw the same ids and file names: SQLite seeds anew only when it opens
     * a file. */
    sqlite3_randomness(0, NULL);
    tournament->store = store;
    tournament->archive_bytes = ARCHIVE_BYTES;
    tournament->folder_bytes = FOLDER_BYTES;
    tournament->read_only = flags & BWKB_OPEN_READ_ONLY;
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        /* A tournament would never copy write/write/ back, and the bot would silently learn
         * nothing. */
        if (ends_in_folder(folder, names[i]))
            return FAIL(error, BWKB_EINVAL,
                        "%s: give the folder that holds %s/, such as bwapi-data", folder, names[i]);
        tournament->folders[i] = file_join(&tournament->arena, folder, names[i]);
        if (!tournament->folders[i])
            return FAIL_MEMORY(error);
    }
    if (!(flags & (BWKB_OPEN_READ_ONLY | BWKB_OPEN_EXISTING)) && !file_is_folder(folder))
        system_make_folder(folder);
    return file_is_folder(folder) ? BWKB_OK : FAIL(error, BWKB_EIO, "%s: no such folder", folder);
}

void tournament_close(struct tournament *tournament)
{
    if (!tournament)
        return;
    name_set_free(&tournament->warnings);
    arena_free(&tournament->arena);
    free(tournament);
}

int32_t tournament_tolerate(struct tournament *tournament, int32_t status, const char *consequence)
{
    if (status == BWKB_OK || status == BWKB_ENOMEM)
        return status;
    struct error *error = tournament->store->sql.error;
    error_write(error, "%s; %s", error->message, consequence);
    if (tournament->warnings.texts.count < MOST_WARNINGS &&
        name_set_add(&tournament->warnings, error->message) == NONE)
        return FAIL_MEMORY(error);
    return BWKB_OK;
}

int32_t bwkb_warning_count(const bwkb *kb)
{
    return kb && kb->tournament ? kb->tournament->warnings.texts.count : 0;
}

const char *bwkb_warning_at(const bwkb *kb, int32_t index)
{
    bool exists =
        kb && kb->tournament && index >= 0 && index < kb->tournament->warnings.texts.count;
    return exists ? kb->tournament->warnings.texts.at[index] : NULL;
}

static bool has_pattern(const char *name, const char *pattern)
{
    return sqlite3_strlike(pattern, name, 0) == 0;
}

static enum file_role role_of_name(const char *name)
{
    static const struct {
        const char *pattern; /* as in SQL's LIKE */
        enum file_role role;
    } patterns[] = {{"game-%-________________.bwkb", ROLE_GAME},
                    {"archive-%-________________.bwkb", ROLE_ARCHIVE},
                    {"partial-________________.tmp", ROLE_PARTIAL},
                    {"games-__-%.bwkb", ROLE_OLD_ARCHIVE},
                    {"recent-__-________.bwkb", ROLE_OLD_RECENT},
                    {"recent-__-________.tmp", ROLE_PARTIAL},
                    {"parallel.bwkb", ROLE_PARTIAL}};
    for (int32_t i = 0; i < COUNT_OF(patterns); i++) {
        if (has_pattern(name, patterns[i].pattern))
            return patterns[i].role;
    }
    return ROLE_SHIPPED;
}

bool tournament_writes(const char *path)
{
    for (const char *c = path; *c; c++)
        path = *c == '/' || *c == '\\' ? c + 1 : path;
    return role_of_name(path) != ROLE_SHIPPED;
}

struct tournament_listing {
    struct visit *visit;
    const char *path;
    int32_t folder, depth;
    bool out_of_memory;
};

static void add_tournament_file(void *context, const char *name, int64_t bytes, bool is_folder)
{
    struct tournament_listing *listing = context;
    struct visit *visit = listing->visit;
    visit->other_bytes[listing->folder] += BYTES_OF_A_NAME;
    if (bytes == 0 && !is_folder)
        return;
    struct tournament_listing inner = {visit, file_join(&visit->arena, listing->path, name),
                                       listing->folder, listing->depth + 1, false};
    if (inner.path && is_folder && listing->folder != FOLDER_AI && inner.depth < DEEPEST_FOLDER)
        system_list(inner.path, add_tournament_file, &inner);
    listing->out_of_memory |= !inner.path || inner.out_of_memory;
    if (!inner.path || is_folder)
        return;
    enum file_role role =
        listing->folder == FOLDER_AI || listing->depth ? ROLE_SHIPPED : role_of_name(name);
    if (role == ROLE_SHIPPED || role == ROLE_OLD_RECENT)
        visit->other_bytes[listing->folder] += bytes;
    bool is_database =
        has_pattern(name, "%.db") || has_pattern(name, "%.bwkb") || has_pattern(name, "%.sqlite");
    if (listing->depth || (role == ROLE_SHIPPED && !is_database))
        return;
    struct tournament_file *file = ARRAY_ADD(visit->files);
    listing->out_of_memory |= !file;
    if (!file)
        return;
    name = inner.path + strlen(inner.path) - strlen(name);
    *file = (struct tournament_file){.name = name, .path = inner.path, .key = name, .role = role};
    file->folder = listing->folder;
    file->bytes = bytes;
    if (role == ROLE_ARCHIVE)
        file->number = (int32_t)(strtoul(strchr(name, '-') + 1, NULL, 10) % INT32_MAX);
}

static int compare_tournament_files(const void *first, const void *second)
{
    const struct tournament_file *a = first;
    const struct tournament_file *b = second;
    ORDER_BY(a->role, b->role);
    ORDER_BY(a->number, b->number);
    ORDER_BY(strcmp(a->name, b->name), 0);
    return a->folder - b->folder;
}

int32_t visit_list(struct visit *visit)
{
    struct tournament *tournament = visit->tournament;
    struct error *error = tournament->store->sql.error;
    for (int32_t folder = FOLDER_READ; folder <= FOLDER_AI; folder++) {
        struct tournament_listing listing = {visit, tournament->folders[folder], folder, 0, false};
        if (!system_list(listing.path, add_tournament_file, &listing) && errno != ENOENT)
            TRY(tournament_tolerate(tournament,
                                    FAIL(error, BWKB_EIO, "%s: %s", listing.path, strerror(errno)),
                                    "its files are left out"));
        if (listing.out_of_memory)
            return FAIL_MEMORY(error);
    }
    if (visit->files.count > 1)
        qsort(visit->files.at, (size_t)visit->files.count, sizeof *visit->files.at,
              compare_tournament_files);
    return BWKB_OK;
}

/* The three folders, the names of their files, and the warnings about them. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

#include "base/file.h"
#include "base/handles.h"
#include "base/system.h"
#include "store/order.h"
#include "tournament/files.h"

enum { MOST_WARNINGS = 100 };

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
    static const char *const names[] = {"write", "read", "AI"};
    struct error *error = store->sql.error;
    struct tournament *tournament = *out = calloc(1, sizeof *tournament);
    if (!tournament)
        return FAIL_MEMORY(error);
    /* Forked processes would draw the same ids and file names: SQLite seeds anew only when it opens
     * a file. */
    sqlite3_randomness(0, NULL);
    tournament->store = store;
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

int32_t visit_tolerate(struct visit *visit, struct tournament_file *file, int32_t status)
{
    file->unreadable |= status != BWKB_OK;
    return tournament_tolerate(visit->tournament, status,
                               "its games are left out, and it stays as it is");
}

int32_t bucket_of(const char *opponent)
{
    return (int32_t)(XXH3_64bits(opponent, strlen(opponent)) % BUCKET_COUNT);
}

static bool is_database_name(const char *name)
{
    const char *dot = strrchr(name, '.');
    return dot && (!sqlite3_stricmp(dot, ".db") || !sqlite3_stricmp(dot, ".bwkb") ||
                   !sqlite3_stricmp(dot, ".sqlite"));
}

/* Reads the two numbers where they would be, and sees whether they give the name back. */
static bool recognise_name(struct tournament_file *file, const char *name)
{
    const char *first = strchr(name, '-');
    const char *second = first ? strchr(first + 1, '-') : NULL;
    unsigned long bucket = second ? strtoul(first + 1, NULL, 10) : BUCKET_COUNT;
    for (int role = ROLE_ARCHIVE; bucket < BUCKET_COUNT && role <= ROLE_PARTIAL; role++) {
        char spelled[32];
        unsigned number = (unsigned)strtoul(second + 1, NULL, role == ROLE_ARCHIVE ? 10 : 16);
        if (role == ROLE_ARCHIVE)
            snprintf(spelled, sizeof spelled, ARCHIVE_NAME, (int)bucket, number);
        else
            snprintf(spelled, sizeof spelled, role == ROLE_RECENT ? RECENT_NAME : PARTIAL_NAME,
                     (int)bucket, number);
        if (!sqlite3_stricmp(spelled, name)) {
            *file = (struct tournament_file){
                .role = (enum file_role)role, .bucket = (int32_t)bucket, .number = number};
            return true;
        }
    }
    bool is_mark = !sqlite3_stricmp(name, PARALLEL_NAME);
    *file =
        (struct tournament_file){.role = is_mark ? ROLE_PARALLEL : ROLE_SHIPPED, .bucket = NONE};
    return is_database_name(name);
}

static enum file_role role_of_path(const char *path)
{
    for (const char *c = path; *c; c++)
        path = *c == '/' || *c == '\\' ? c + 1 : path;
    struct tournament_file file;
    recognise_name(&file, path);
    return file.role;
}

bool tournament_writes(const char *path)
{
    return role_of_path(path) != ROLE_SHIPPED;
}

bool tournament_leaves_empty(const char *path)
{
    return role_of_path(path) >= ROLE_RECENT;
}

static int32_t list_folder(struct visit *visit, int32_t folder)
{
    struct error *error = visit->tournament->store->sql.error;
    const char *path = visit->tournament->folders[folder];
    struct folder_entry *entries = NULL;
    int32_t count = 0;
    if (!file_is_folder(path) && errno == ENOENT)
        return BWKB_OK;
    TRY(file_list(&entries, &count, &visit->arena, path, error));
    if (!ARRAY_RESERVE(visit->files, visit->files.count + count))
        return FAIL_MEMORY(error);
    for (int32_t i = 0; i < count; i++) {
        struct tournament_file *file = &visit->files.at[visit->files.count];
        if (!recognise_name(file, entries[i].name))
            continue;
        file->name = entries[i].name;
        file->path = entries[i].path;
        file->bytes = entries[i].bytes;
        file->folder = folder;
        file->unreadable = entries[i].is_folder || entries[i].bytes == BWKB_UNSET;
        visit->files.count++;
    }
    return BWKB_OK;
}

static int compare_tournament_files(const void *first, const void *second)
{
    const struct tournament_file *a = first;
    const struct tournament_file *b = second;
    ORDER_BY(a->role, b->role);
    ORDER_BY(a->bucket, b->bucket);
    ORDER_BY(a->number, b->number);
    ORDER_BY(a->folder, b->folder);
    return strcmp(a->name, b->name);
}

int32_t visit_begin(struct visit *visit)
{
    for (int32_t folder = FOLDER_WRITE; folder <= FOLDER_AI; folder++) {
        int32_t status = list_folder(visit, folder);
        visit->blind |= status != BWKB_OK && folder != FOLDER_AI;
        TRY(tournament_tolerate(visit->tournament, status, "its files are left out"));
    }
    struct tournament_file *at = visit->files.at;
    if (visit->files.count > 1)
        qsort(at, (size_t)visit->files.count, sizeof *at, compare_tournament_files);
    for (int32_t i = 1; i < visit->files.count; i++)
        at[i].shadowed = at[i].role != ROLE_SHIPPED && at[i].folder == FOLDER_READ &&
                         !sqlite3_stricmp(at[i].name, at[i - 1].name);
    return BWKB_OK;
}

void visit_end(struct visit *visit)
{
    free(visit->files.at);
    arena_free(&visit->arena);
}

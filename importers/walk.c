/* From the paths on a command line to the files that an import reads. */
#include <errno.h>
#include <fts.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "importers/alloc.h"
#include "importers/import.h"
#include "importers/stop.h"

enum { DATABASE_FILES = 3 };

struct walk {
    struct import *import;
    struct stat database[DATABASE_FILES];
    bool is_measuring;
    int64_t done, total; /* bytes */
};

static void find_database(struct walk *walk, const char *database)
{
    static const char *const suffixes[DATABASE_FILES] = {"", "-wal", "-shm"};
    for (int i = 0; database && i < DATABASE_FILES; i++) {
        char *path = need_text("%s%s", database, suffixes[i]);
        if (stat(path, &walk->database[i]) != 0)
            walk->database[i].st_ino = 0;
        free(path);
    }
}

/* Merely opening and closing one of its files would release the locks that SQLite holds. */
static bool is_database(const struct walk *walk, const struct stat *file)
{
    for (int i = 0; i < DATABASE_FILES; i++) {
        if (file->st_ino == walk->database[i].st_ino && file->st_dev == walk->database[i].st_dev)
            return true;
    }
    return false;
}

static void unpack_all(struct input *input)
{
    if (!input_is_archive(input)) {
        input_drain(input);
        return;
    }
    for (struct input *member; (member = input_next_member(input)); input_close(member))
        unpack_all(member);
}

static void read_path(struct walk *walk, const char *path, const struct stat *file, bool was_named)
{
    if (walk->is_measuring) {
        walk->total += file->st_size;
        return;
    }
    import_advance(walk->import, walk->done, walk->total);
    walk->done += file->st_size;
    struct input *input = input_open(path);
    /* An archive's files are stored one by one. Unpacking it once beforehand keeps all of them out
     * if it is cut short or past a limit. */
    if (input_is_archive(input) && S_ISREG(file->st_mode)) {
        unpack_all(input);
        if (!input_error(input)) {
            input_close(input);
            input = input_open(path);
        }
    }
    if (input_error(input))
        import_fail(walk->import, input);
    else
        import_input(walk->import, input, was_named);
    input_close(input);
}

static void fail_path(struct walk *walk, const char *path, const char *cause)
{
    if (walk->is_measuring)
        return;
    struct input *input = input_from_bytes(path, "", 0);
    input_fail_at(input, 0, "%s", cause);
    import_fail(walk->import, input);
    input_close(input);
}

static void visit(struct walk *walk, const FTSENT *entry)
{
    bool was_named = entry->fts_level == FTS_ROOTLEVEL;
    if (entry->fts_info == FTS_DNR || entry->fts_info == FTS_ERR || entry->fts_info == FTS_NS) {
        fail_path(walk, entry->fts_path, strerror(entry->fts_errno));
    } else if (entry->fts_info == FTS_DP && !walk->is_measuring) {
        char *folder = need_text("%s/", entry->fts_path);
        import_settle(walk->import, folder);
        free(folder);
    } else if (S_ISDIR(entry->fts_statp->st_mode)) {
        return;
    } else if (is_database(walk, entry->fts_statp)) {
        if (was_named)
            fail_path(walk, entry->fts_path, "this is the database itself");
    } else if (entry->fts_info == FTS_F || was_named) {
        read_path(walk, entry->fts_path, entry->fts_statp, was_named);
    }
}

static int by_name(const FTSENT **a, const FTSENT **b)
{
    return strcmp((*a)->fts_name, (*b)->fts_name);
}

static void walk_path(struct walk *walk, const char *path)
{
    if (strcmp(path, "-") == 0) {
        read_path(walk, path, &(struct stat){0}, true);
        return;
    }
    char *roots[] = {(char *)path, NULL};
    FTS *tree = fts_open(roots, FTS_LOGICAL | FTS_NOCHDIR, by_name);
    if (!tree) {
        fail_path(walk, path, strerror(errno));
        return;
    }
    for (const FTSENT *entry; !stop_is_asked() && (entry = fts_read(tree));)
        visit(walk, entry);
    fts_close(tree);
}

void import_paths(struct import *import, const char *const *paths, int count)
{
    struct walk walk = {.import = import, .is_measuring = true};
    find_database(&walk, import_options(import)->database);
    for (int i = 0; import_options(import)->on_progress && i < count; i++)
        walk_path(&walk, paths[i]);
    walk.is_measuring = false;
    for (int i = 0; i < count; i++)
        walk_path(&walk, paths[i]);
}

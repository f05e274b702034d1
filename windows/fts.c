#include <errno.h>
#include <fts.h>

#include "wide.h"

struct fts {
    FTSENT above_root;
    FTSENT *current;
    int (*compare)(const FTSENT **, const FTSENT **);
};

static void free_children(FTSENT *entry)
{
    for (size_t i = 0; i < entry->child_count; i++) {
        free_children(entry->children[i]);
        free(entry->children[i]->fts_path);
        free(entry->children[i]);
    }
    free(entry->children);
    entry->children = NULL;
    entry->child_count = 0;
}

static int kind_of(const FTSENT *entry)
{
    const struct stat *file = &entry->status;
    if (!S_ISDIR(file->st_mode))
        return S_ISREG(file->st_mode) ? FTS_F : FTS_DEFAULT;
    for (const FTSENT *up = entry->fts_parent; up->fts_parent; up = up->fts_parent) {
        if (up->status.st_ino == file->st_ino && up->status.st_dev == file->st_dev)
            return FTS_DC;
    }
    return FTS_D;
}

/* "C:" is the current folder of a drive, which a slash would make its top. */
static char *path_in(const char *folder, const char *name)
{
    bool is_closed = !*folder || strchr("/:", folder[strlen(folder) - 1]);
    char *path = NULL;
    if (asprintf(&path, "%s%s%s", folder, is_closed ? "" : "/", name) < 0)
        return NULL;
    for (char *slash = path; (slash = strchr(slash, '\\'));)
        *slash = '/';
    return path;
}

static bool add_child(FTSENT *parent, const char *name)
{
    FTSENT **children = reallocarray(parent->children, parent->child_count + 1, sizeof *children);
    parent->children = children ? children : parent->children;
    FTSENT *child = children ? malloc(sizeof *child) : NULL;
    char *path = child ? path_in(parent->fts_parent ? parent->fts_path : "", name) : NULL;
    if (!path) {
        free(child);
        return false;
    }
    const char *slash = strrchr(path, '/');
    *child = (FTSENT){.fts_parent = parent,
                      .fts_path = path,
                      .fts_name = slash ? slash + 1 : path,
                      .fts_statp = &child->status,
                      .fts_level = parent->fts_level + 1};
    child->fts_errno = stat(path, &child->status) == 0 ? 0 : errno;
    child->fts_info = child->fts_errno ? FTS_NS : kind_of(child);
    children[parent->child_count++] = child;
    return true;
}

static bool list_children(FTSENT *folder)
{
    struct wide_path wide;
    char *pattern = path_in(folder->fts_path, "*");
    bool is_listed = pattern && widen(&wide, pattern);
    free(pattern);
    if (!is_listed)
        return false;
    WIN32_FIND_DATAW found;
    HANDLE search = FindFirstFileW(wide.text, &found);
    if (search == INVALID_HANDLE_VALUE) /* The top of an empty drive has not even a dot. */
        return GetLastError() == ERROR_FILE_NOT_FOUND || fail_as_windows_did() == 0;
    do {
        char *name = narrow(found.cFileName);
        is_listed = name && (!strcmp(name, ".") || !strcmp(name, "..") || add_child(folder, name));
        free(name);
    } while (is_listed && FindNextFileW(search, &found));
    FindClose(search);
    return is_listed;
}

FTS *fts_open(char *const *roots, int options, int (*compare)(const FTSENT **, const FTSENT **))
{
    (void)options;
    FTS *tree = malloc(sizeof *tree);
    if (!tree)
        return NULL;
    *tree = (FTS){{.fts_level = FTS_ROOTLEVEL - 1}, &tree->above_root, compare};
    if (add_child(&tree->above_root, roots[0]))
        return tree;
    fts_close(tree);
    return NULL;
}

FTSENT *fts_read(FTS *tree)
{
    FTSENT *folder = tree->current;
    if (folder->fts_info != FTS_D) {
        folder = folder->fts_parent ? folder->fts_parent : folder;
    } else if (folder->instruction != FTS_SKIP && !list_children(folder)) {
        folder->fts_errno = errno;
        folder->fts_info = FTS_DNR;
        return folder;
    } else if (tree->compare && folder->child_count > 1) {
        qsort(folder->children, folder->child_count, sizeof *folder->children,
              (int (*)(const void *, const void *))tree->compare);
    }
    if (folder->next_child < folder->child_count)
        return tree->current = folder->children[folder->next_child++];
    tree->current = folder;
    if (!folder->fts_parent)
        return NULL;
    free_children(folder);
    folder->fts_info = FTS_DP;
    return folder;
}

int fts_set(FTS *tree, FTSENT *entry, int instruction)
{
    (void)tree;
    entry->instruction = instruction;
    return 0;
}

int fts_close(FTS *tree)
{
    free_children(&tree->above_root);
    free(tree);
    return 0;
}

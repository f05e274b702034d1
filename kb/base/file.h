/* Files and folders by UTF-8 path, on POSIX and on Windows. */
#ifndef KB_BASE_FILE_H
#define KB_BASE_FILE_H

#include "base/arena.h"
#include "base/error.h"

/* Reads a whole file of at most `limit` bytes. Free `*bytes`, which ends with an extra NUL. */
INTERNAL int32_t file_read(char **bytes, size_t *length, const char *path, size_t limit,
                           struct error *error);

/* Writes a whole file under `temporary`, flushes it to the disk and renames it to `path`, so that
 * `path` never holds a part. */
INTERNAL int32_t file_publish(const char *path, const char *temporary, const void *bytes,
                              size_t length, struct error *error);

INTERNAL bool file_is_folder(const char *path);

struct folder_entry {
    const char *name, *path;
    int64_t bytes; /* BWKB_UNSET if the system will not say */
    bool is_folder;
};

/* Lists a folder in order of names. The entries live in `arena`. */
INTERNAL int32_t file_list(struct folder_entry **entries, int32_t *count, struct arena *arena,
                           const char *folder, struct error *error);

/* Gives "folder/name" in `arena`, or NULL if memory ran out. */
INTERNAL char *file_join(struct arena *arena, const char *folder, const char *name);

#endif

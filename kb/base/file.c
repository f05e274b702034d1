#include "base/file.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/system.h"

static int32_t read_open_file(char **bytes, size_t *length, FILE *file, size_t limit,
                              int32_t expected)
{
    ARRAY(char) content = {0};
    do {
        if (!ARRAY_RESERVE(content, max32(content.count, expected) + 65536)) {
            free(content.at);
            return BWKB_ENOMEM;
        }
        size_t room = (size_t)(content.capacity - content.count - 1);
        content.count += (int32_t)fread(content.at + content.count, 1, room, file);
    } while (!feof(file) && !ferror(file) && (size_t)content.count <= limit);
    if (ferror(file) || (size_t)content.count > limit) {
        free(content.at);
        return ferror(file) ? BWKB_EIO : BWKB_ELIMIT;
    }
    *bytes = content.at;
    *length = (size_t)content.count;
    return BWKB_OK;
}

int32_t file_read(char **bytes, size_t *length, const char *path, size_t limit, struct error *error)
{
    FILE *file = system_open(path, false);
    if (!file)
        return FAIL(error, BWKB_EIO, "%s: %s", path, strerror(errno));
    int64_t size = 0;
    bool is_folder = false;
    bool fits = system_stat(&size, &is_folder, path) && (uint64_t)size <= limit && size < 1 << 28;
    int32_t status = read_open_file(bytes, length, file, limit, fits ? (int32_t)size : 0);
    if (status == BWKB_ELIMIT)
        error_write(error, "%s: larger than the limit of %lu bytes", path, (unsigned long)limit);
    else if (status != BWKB_OK)
        error_write(error, "%s: %s", path, status == BWKB_EIO ? strerror(errno) : "out of memory");
    fclose(file);
    return status;
}

int32_t file_publish(const char *path, const char *temporary, const void *bytes, size_t length,
                     struct error *error)
{
    FILE *file = system_open(temporary, true);
    if (!file)
        return FAIL(error, BWKB_EIO, "%s: %s", path, strerror(errno));
    bool written = fwrite(bytes, 1, length, file) == length && system_flush(file);
    written = fclose(file) == 0 && written;
    if (written && system_rename(temporary, path))
        return BWKB_OK;
    error_write(error, "%s: %s", path, strerror(errno));
    system_remove(temporary);
    return BWKB_EIO;
}

bool file_is_folder(const char *path)
{
    int64_t bytes = 0;
    bool is_folder = false;
    return system_stat(&bytes, &is_folder, path) && is_folder;
}

char *file_join(struct arena *arena, const char *folder, const char *name)
{
    size_t length = strlen(folder);
    size_t size = length + strlen(name) + 2;
    char *path = arena_alloc(arena, size, 1);
    if (path)
        snprintf(path, size, length && folder[length - 1] == '/' ? "%s%s" : "%s/%s", folder, name);
    return path;
}

struct folder_listing {
    ARRAY(struct folder_entry) entries;
    struct arena *arena;
    const char *folder;
    bool out_of_memory;
};

static void add_folder_entry(void *context, const char *name, int64_t bytes, bool is_folder)
{
    struct folder_listing *listing = context;
    char *path = file_join(listing->arena, listing->folder, name);
    struct folder_entry *entry = path ? ARRAY_ADD(listing->entries) : NULL;
    if (!entry) {
        listing->out_of_memory = true;
        return;
    }
    *entry = (struct folder_entry){path + strlen(path) - strlen(name), path, bytes, is_folder};
}

static int compare_folder_entries(const void *a, const void *b)
{
    return strcmp(((const struct folder_entry *)a)->name, ((const struct folder_entry *)b)->name);
}

int32_t file_list(struct folder_entry **entries, int32_t *count, struct arena *arena,
                  const char *folder, struct error *error)
{
    struct folder_listing listing = {.arena = arena, .folder = folder};
    if (!system_list(folder, add_folder_entry, &listing)) {
        error_write(error, "%s: %s", folder, strerror(errno));
        free(listing.entries.at);
        return BWKB_EIO;
    }
    size_t found = (size_t)listing.entries.count;
    *count = listing.entries.count;
    *entries = listing.out_of_memory ? NULL : arena_alloc(arena, found, sizeof **entries);
    if (*entries && found) {
        memcpy(*entries, listing.entries.at, found * sizeof **entries);
        qsort(*entries, found, sizeof **entries, compare_folder_entries);
    }
    free(listing.entries.at);
    return *entries ? BWKB_OK : FAIL_MEMORY(error);
}

#include "base/system.h"

#ifndef _WIN32
#include <dirent.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

FILE *system_open(const char *path, bool for_writing)
{
    return fopen(path, for_writing ? "wb" : "rb");
}

bool system_utc(struct tm *out, int64_t seconds)
{
    time_t time = (time_t)seconds;
    return time == seconds && gmtime_r(&time, out);
}

bool system_flush(FILE *file)
{
    return fflush(file) == 0 && fsync(fileno(file)) == 0;
}

bool system_rename(const char *from, const char *to)
{
    return rename(from, to) == 0;
}

bool system_remove(const char *path)
{
    return unlink(path) == 0;
}

bool system_make_folder(const char *path)
{
    return mkdir(path, 0777) == 0;
}

bool system_remove_folder(const char *path)
{
    return rmdir(path) == 0;
}

bool system_stat(int64_t *bytes, bool *is_folder, const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return false;
    *bytes = status.st_size;
    *is_folder = S_ISDIR(status.st_mode);
    return true;
}

bool system_list(const char *folder, system_visitor *visit, void *context)
{
    DIR *listing = opendir(folder);
    if (!listing)
        return false;
    for (const struct dirent *entry = readdir(listing); entry; entry = readdir(listing)) {
        const char *name = entry->d_name;
        struct stat status;
        if (strcmp(name, ".") == 0 || strcmp(name, "..") == 0)
            continue;
        if (fstatat(dirfd(listing), name, &status, 0) == 0)
            visit(context, name, status.st_size, S_ISDIR(status.st_mode));
        else
            visit(context, name, BWKB_UNSET, false);
    }
    closedir(listing);
    return true;
}
#endif

#include "base/system.h"

#ifndef _WIN32
#include <dirent.h>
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

bool system_stat(int64_t *bytes, bool *is_folder, const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return false;
    *bytes = status.st_size;
    *is_folder = S_ISDIR(status.st_mode);
    return true;
}

bool system_list(const char *folder, void (*visit)(void *context, const char *name), void *context)
{
    DIR *listing = opendir(folder);
    if (!listing)
        return false;
    for (const struct dirent *entry = readdir(listing); entry; entry = readdir(listing))
        visit(context, entry->d_name);
    closedir(listing);
    return true;
}
#endif

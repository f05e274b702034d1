/* The few calls that differ between POSIX and Windows. Paths are UTF-8; failures set errno. */
#ifndef KB_BASE_SYSTEM_H
#define KB_BASE_SYSTEM_H

#include <stdio.h>
#include <time.h>

#include "base/internal.h"

INTERNAL FILE *system_open(const char *path, bool for_writing);
/* gmtime(), which two threads may call at once. */
INTERNAL bool system_utc(struct tm *out, int64_t seconds);
INTERNAL bool system_flush(FILE *file);
/* Replaces `to` in one step if it exists. */
INTERNAL bool system_rename(const char *from, const char *to);
INTERNAL bool system_remove(const char *path);
INTERNAL bool system_make_folder(const char *path);
/* Only an empty one. */
INTERNAL bool system_remove_folder(const char *path);
INTERNAL bool system_stat(int64_t *bytes, bool *is_folder, const char *path);
/* Is given each entry but "." and "..". `bytes` is BWKB_UNSET if the system will not say. */
typedef void system_visitor(void *context, const char *name, int64_t bytes, bool is_folder);
INTERNAL bool system_list(const char *folder, system_visitor *visit, void *context);

#endif

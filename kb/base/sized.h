/* Public structs start with their size, so that a program built against another version of the
 * header keeps working. These copy only the part that both versions know. */
#ifndef KB_BASE_SIZED_H
#define KB_BASE_SIZED_H

#include <string.h>

#include "base/internal.h"

/* Whether a caller's struct is there and has been through its init function. */
static inline bool sized_valid(const void *theirs)
{
    uint32_t size = 0;
    if (theirs)
        memcpy(&size, theirs, sizeof size);
    return size > sizeof size && size < 4096 && size % sizeof size == 0;
}

/* Copies all but the size, in either direction; `full` is the library's sizeof. */
static inline void sized_copy(void *to, const void *from, const void *theirs, size_t full)
{
    uint32_t size = 0;
    memcpy(&size, theirs, sizeof size);
    size_t shared = size < full ? size : full;
    if (shared > sizeof size)
        memcpy((char *)to + sizeof size, (const char *)from + sizeof size, shared - sizeof size);
}

static inline void sized_init(void *theirs, uint32_t size, const void *defaults, size_t full)
{
    if (!theirs || size < sizeof size)
        return;
    memset(theirs, 0, size);
    memcpy(theirs, &size, sizeof size);
    sized_copy(theirs, defaults, theirs, full);
}

/* Writes a list of the library's structs into a caller's array, whose first has its size. */
static inline void sized_write_list(void *theirs, const void *ours, int32_t count, size_t full)
{
    uint32_t size = 0;
    memcpy(&size, theirs, sizeof size);
    for (size_t i = 0; i < (size_t)count; i++) {
        char *to = (char *)theirs + i * size;
        memcpy(to, &size, sizeof size);
        sized_copy(to, (const char *)ours + i * full, to, full);
    }
}

#define SIZED_INIT(theirs, size, defaults) sized_init(theirs, size, &(defaults), sizeof(defaults))
#define SIZED_READ(ours, theirs) sized_copy(&(ours), theirs, theirs, sizeof(ours))
#define SIZED_WRITE(theirs, ours) sized_copy(theirs, &(ours), theirs, sizeof(ours))

#endif

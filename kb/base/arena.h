/* Memory that is handed out in pieces, never moves, and is freed all at once. */
#ifndef KB_BASE_ARENA_H
#define KB_BASE_ARENA_H

#include "base/internal.h"

/* All zeroes is an empty arena. */
struct arena {
    struct arena_block *newest;
};

/* Each gives NULL if memory ran out. New memory is zeroed. */
INTERNAL void *arena_alloc(struct arena *arena, size_t count, size_t size);
INTERNAL char *arena_text(struct arena *arena, const char *text, size_t length);
INTERNAL char *arena_copy(struct arena *arena, const char *text);

INTERNAL void arena_free(struct arena *arena);

#endif

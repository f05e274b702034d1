#include "base/arena.h"

#include <stdlib.h>
#include <string.h>

enum { ARENA_BLOCK_WORDS = 4096 };

struct arena_block {
    struct arena_block *older;
    size_t used, capacity;
    uint64_t words[];
};

void *arena_alloc(struct arena *arena, size_t count, size_t size)
{
    if (size && count > SIZE_MAX / 4 / size)
        return NULL;
    size_t words = (count * size + sizeof(uint64_t) - 1) / sizeof(uint64_t);
    struct arena_block *block = arena->newest;
    if (!block || block->capacity - block->used < words) {
        size_t capacity = words > ARENA_BLOCK_WORDS ? words : ARENA_BLOCK_WORDS;
        block = calloc(1, sizeof *block + capacity * sizeof(uint64_t));
        if (!block)
            return NULL;
        block->older = arena->newest;
        block->capacity = capacity;
        arena->newest = block;
    }
    block->used += words;
    return block->words + block->used - words;
}

char *arena_text(struct arena *arena, const char *text, size_t length)
{
    char *copy = arena_alloc(arena, length + 1, 1);
    if (copy)
        memcpy(copy, text, length);
    return copy;
}

char *arena_copy(struct arena *arena, const char *text)
{
    return arena_text(arena, text, strlen(text));
}

void arena_free(struct arena *arena)
{
    while (arena->newest) {
        struct arena_block *older = arena->newest->older;
        free(arena->newest);
        arena->newest = older;
    }
}

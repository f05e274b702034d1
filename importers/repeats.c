#include "importers/repeats.h"

#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

#include "importers/alloc.h"

struct repeat {
    uint64_t hash;
    uint32_t times; /* 0 in an empty slot */
};

static struct repeat *slot_for(const struct repeats *repeats, uint64_t hash)
{
    size_t mask = repeats->capacity - 1, at = (size_t)hash & mask;
    while (repeats->slots[at].times > 0 && repeats->slots[at].hash != hash)
        at = (at + 1) & mask;
    return &repeats->slots[at];
}

static void grow(struct repeats *repeats)
{
    struct repeats old = *repeats;
    repeats->capacity = old.capacity ? 2 * old.capacity : 64;
    repeats->slots = need(calloc(repeats->capacity, sizeof *repeats->slots));
    for (size_t i = 0; i < old.capacity; i++) {
        if (old.slots[i].times > 0)
            *slot_for(repeats, old.slots[i].hash) = old.slots[i];
    }
    free(old.slots);
}

uint32_t repeats_count(struct repeats *repeats, const char *text)
{
    if (repeats->count >= repeats->capacity / 4 * 3)
        grow(repeats);
    uint64_t hash = XXH3_64bits(text, strlen(text));
    struct repeat *slot = slot_for(repeats, hash);
    slot->hash = hash;
    repeats->count += slot->times == 0;
    return slot->times++;
}

void repeats_free(struct repeats *repeats)
{
    free(repeats->slots);
}

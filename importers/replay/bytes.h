/* A cursor over a replay's bytes. Integers are little-endian. */
#ifndef IMPORTERS_REPLAY_BYTES_H
#define IMPORTERS_REPLAY_BYTES_H

#include <stddef.h>
#include <stdint.h>

struct bytes {
    const uint8_t *at;
    size_t left;
};

/* Moves past `count` bytes and gives them; NULL, without moving, if there are fewer. */
static inline const uint8_t *bytes_take(struct bytes *bytes, size_t count)
{
    if (count > bytes->left)
        return NULL;
    const uint8_t *taken = bytes->at;
    bytes->at += count;
    bytes->left -= count;
    return taken;
}

static inline uint16_t u16_at(const uint8_t *at)
{
    return (uint16_t)(at[0] | at[1] << 8);
}

static inline uint32_t u32_at(const uint8_t *at)
{
    return u16_at(at) | (uint32_t)u16_at(at + 2) << 16;
}

#endif

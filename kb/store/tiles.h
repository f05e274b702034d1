/* A map's terrain as a few kilobytes. */
#ifndef KB_STORE_TILES_H
#define KB_STORE_TILES_H

#include "base/arena.h"
#include "bwkb/game.h"
#include "facts/distance.h"

/* The rows that a game has given. One that it has not is NULL. */
struct tile_rows {
    int32_t width;
    const bwkb_tile *at[MAP_MAX_TILES];
};

/* The most bytes that packing can give. */
static inline size_t tiles_packed_limit(int32_t width)
{
    return 1 + MAP_MAX_TILES * (1 + 3 * (size_t)width);
}

/* Gives the number of bytes. The same tiles always give the same bytes. */
INTERNAL size_t tiles_pack(unsigned char *out, const struct tile_rows *rows);
/* `out` must be all zeroes. Its tiles go to `arena`. Gives BWKB_OK, BWKB_ENOMEM or BWKB_EFORMAT. */
INTERNAL int32_t tiles_unpack(struct tile_rows *out, const unsigned char *bytes, size_t length,
                              struct arena *arena);

#endif

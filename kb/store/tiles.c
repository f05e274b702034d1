/* The first byte is the width less 1. Each row follows as its number and then its runs of tiles.
 * The two low bits of a run's first byte are a height, or SAME_AS_ABOVE:
 *
 *   SAME_AS_ABOVE   bits 2 to 7: the length less 1. These tiles repeat those of the row before.
 *   a height        bit 2: buildable. Bits 3 and 4: a WALKABLE_ value. Bits 5 to 7: the length less
 *                   1. After WALKABLE_PARTLY come the two bytes of the cells, the low one first.
 *
 * Stored databases hold this, so it can never change. */
#include "store/tiles.h"

#include <string.h>

enum { SAME_AS_ABOVE = 3, LONGEST_REPEAT = 64, LONGEST_RUN = 8 };
enum { WALKABLE_NOWHERE, WALKABLE_EVERYWHERE, WALKABLE_PARTLY };

/* With `step` 0, `other` is a single tile. */
static int32_t count_equal_tiles(const bwkb_tile *tiles, const bwkb_tile *other, ptrdiff_t step,
                                 int32_t most)
{
    int32_t count = 0;
    while (count < most && memcmp(&tiles[count], &other[count * step], sizeof *tiles) == 0)
        count++;
    return count;
}

static unsigned char *pack_tile_row(unsigned char *out, const bwkb_tile *row,
                                    const bwkb_tile *above, int32_t width)
{
    for (int32_t x = 0; x < width;) {
        const bwkb_tile *tile = &row[x];
        int32_t run = 1 + count_equal_tiles(tile + 1, tile, 0, min32(width - x, LONGEST_RUN) - 1);
        int32_t repeat =
            above ? count_equal_tiles(tile, above + x, 1, min32(width - x, LONGEST_REPEAT)) : 0;
        x += max32(run, repeat);
        if (repeat >= run) {
            *out++ = (unsigned char)(SAME_AS_ABOVE | (uint32_t)(repeat - 1) << 2);
            continue;
        }
        int32_t walkable = tile->walkable == UINT16_MAX ? WALKABLE_EVERYWHERE
                           : tile->walkable             ? WALKABLE_PARTLY
                                                        : WALKABLE_NOWHERE;
        *out++ =
            (unsigned char)(tile->height | tile->buildable << 2 | walkable << 3 | (run - 1) << 5);
        if (walkable == WALKABLE_PARTLY) {
            *out++ = (unsigned char)tile->walkable;
            *out++ = (unsigned char)(tile->walkable >> 8);
        }
    }
    return out;
}

size_t tiles_pack(unsigned char *out, const struct tile_rows *rows)
{
    unsigned char *end = out;
    const bwkb_tile *above = NULL;
    *end++ = (unsigned char)(rows->width - 1);
    for (int32_t y = 0; y < MAP_MAX_TILES; y++) {
        if (!rows->at[y])
            continue;
        *end++ = (unsigned char)y;
        end = pack_tile_row(end, rows->at[y], above, rows->width);
        above = rows->at[y];
    }
    return (size_t)(end - out);
}

/* Gives the byte after the row, or NULL if the row is damaged. */
static const unsigned char *unpack_tile_row(bwkb_tile *row, const bwkb_tile *above, int32_t width,
                                            const unsigned char *next, const unsigned char *end)
{
    for (int32_t x = 0; x < width;) {
        if (next == end)
            return NULL;
        int32_t head = *next++;
        bool repeats = (head & 3) == SAME_AS_ABOVE;
        int32_t walkable = repeats ? WALKABLE_NOWHERE : head >> 3 & 3;
        int32_t stop = x + 1 + (head >> (repeats ? 2 : 5));
        if (stop > width || (repeats && !above) || (walkable == WALKABLE_PARTLY && end - next < 2))
            return NULL;
        bwkb_tile tile = {walkable ? UINT16_MAX : 0, (uint8_t)(head & 3), (uint8_t)(head >> 2 & 1)};
        if (walkable == WALKABLE_PARTLY) {
            tile.walkable = (uint16_t)(next[0] | next[1] << 8);
            next += 2;
        }
        for (; x < stop; x++)
            row[x] = repeats ? above[x] : tile;
    }
    return next;
}

int32_t tiles_unpack(struct tile_rows *out, const unsigned char *bytes, size_t length,
                     struct arena *arena)
{
    if (length == 0)
        return BWKB_EFORMAT;
    const unsigned char *end = bytes + length;
    const bwkb_tile *above = NULL;
    out->width = *bytes++ + 1;
    while (bytes && bytes != end) {
        const bwkb_tile **place = &out->at[*bytes++];
        if (*place)
            return BWKB_EFORMAT;
        bwkb_tile *row = arena_alloc(arena, (size_t)out->width, sizeof *row);
        if (!row)
            return BWKB_ENOMEM;
        bytes = unpack_tile_row(row, above, out->width, bytes, end);
        above = *place = row;
    }
    return bytes ? BWKB_OK : BWKB_EFORMAT;
}

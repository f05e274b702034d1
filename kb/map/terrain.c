#include "map/terrain.h"

#include <stdlib.h>
#include <string.h>

int32_t terrain_reserve(struct terrain *terrain, const bwkb_start *start, const bwkb_event *row,
                        struct error *error)
{
    int32_t width = terrain->tiles ? terrain->width : start->width;
    int32_t most_rows = start->height == BWKB_UNSET ? MAP_MAX_TILES : start->height;
    if (!row->tiles || row->amount < 1 || row->amount > MAP_MAX_TILES)
        return FAIL(error, BWKB_EINVAL, "a row of terrain has 1 to %d tiles", MAP_MAX_TILES);
    if (width != BWKB_UNSET && row->amount != width)
        return FAIL(error, BWKB_EINVAL, "the row has %d tiles, but the map is %d tiles wide",
                    (int)row->amount, (int)width);
    if (row->id >= most_rows)
        return FAIL(error, BWKB_EINVAL, "the map's rows are 0 to %d, not %d", (int)most_rows - 1,
                    (int)row->id);
    for (int32_t x = 0; x < row->amount; x++) {
        if (row->tiles[x].height > 2 || row->tiles[x].buildable > 1)
            return FAIL(error, BWKB_EINVAL,
                        "tile %d of row %d: a height is 0, 1 or 2, and buildable is 0 or 1", (int)x,
                        (int)row->id);
    }
    if (terrain->tiles)
        return BWKB_OK;
    terrain->tiles = calloc((size_t)row->amount * (size_t)most_rows, sizeof *terrain->tiles);
    terrain->width = row->amount;
    terrain->height = max32(start->height, 0);
    return terrain->tiles ? BWKB_OK : FAIL_MEMORY(error);
}

bool terrain_take_row(struct terrain *terrain, bwkb_event *row)
{
    bool is_new = !terrain->has_row[row->id];
    row->tiles = memmove(terrain->tiles + row->id * terrain->width, row->tiles,
                         (size_t)terrain->width * sizeof *row->tiles);
    terrain->has_row[row->id] = true;
    terrain->row_count += is_new;
    terrain->height = max32(terrain->height, row->id + 1);
    return is_new;
}

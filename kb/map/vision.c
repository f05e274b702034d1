#include "map/vision.h"

#include <stdlib.h>
#include <string.h>

#include "facts/distance.h"
#include "memory/aging.h"

/* How long a unit can stay unseen on a tile that we see, or that we detect. A unit shows up to 2
 * frames after its tile, as a turret does that fires after the game has reset all sight. The game
 * tests each unit for detection once in 31 frames, and up to 29 frames later when it shuffles the
 * units' turns. */
enum { SIGHT_DELAY = 4, DETECTION_DELAY = 60 + SIGHT_DELAY };

int32_t vision_start(struct vision *vision, int32_t width, int32_t height, const uint8_t *tiles,
                     struct error *error)
{
    struct vision started = {width, height, (width + 1) / 2, (height + 1) / 2,
                             .terrain = vision->terrain};
    size_t tile_count = (size_t)width * (size_t)height;
    size_t cell_count = (size_t)started.columns * (size_t)started.rows;
    started.seen_after = calloc(cell_count, sizeof(int32_t));
    started.shown_after = calloc(cell_count, sizeof(int32_t));
    started.first_tiles = malloc(tile_count);
    if (!started.seen_after || !started.shown_after || !started.first_tiles) {
        vision_free(&started);
        return FAIL_MEMORY(error);
    }
    memcpy(started.first_tiles, tiles, tile_count);
    *vision = started;
    return BWKB_OK;
}

void vision_update(struct vision *vision, const uint8_t *tiles, int32_t frame)
{
    int32_t columns = vision->columns;
    for (int32_t row = 0; row < vision->rows; row++) {
        const uint8_t *tile = tiles + 2 * row * vision->width;
        int32_t *seen = vision->seen_after + row * columns;
        int32_t *shown = vision->shown_after + row * columns;
        for (int32_t column = 0; column < columns; column++) {
            if (!(tile[2 * column] & BWKB_TILE_VISIBLE))
                shown[column] = 0;
            else if (!shown[column])
                shown[column] = frame + 1;
            else if (frame + 1 - shown[column] >= SIGHT_DELAY)
                seen[column] = frame + 1;
        }
    }
}

void vision_free(struct vision *vision)
{
    free(vision->seen_after);
    free(vision->shown_after);
    free(vision->empty_after.at);
    free(vision->first_tiles);
}

bool vision_buildable(const struct vision *vision, int32_t tile_x, int32_t tile_y)
{
    if (tile_x < 0 || tile_y < 0 || tile_x >= vision->width || tile_y >= vision->height)
        return false;
    if (terrain_is_known(vision->terrain))
        return terrain_at(vision->terrain, tile_x * TILE_PIXELS, tile_y * TILE_PIXELS).buildable;
    return !vision->first_tiles ||
           !(vision->first_tiles[tile_y * vision->width + tile_x] & BWKB_TILE_UNBUILDABLE);
}

bool vision_shows(const struct vision *vision, int32_t x, int32_t y, int32_t frame)
{
    if (x < 0 || y < 0 || x >= vision->width * TILE_PIXELS || y >= vision->height * TILE_PIXELS)
        return false;
    return vision->seen_after[y / VISION_CELL_PIXELS * vision->columns + x / VISION_CELL_PIXELS] ==
           frame + 1;
}

/* The flags of the tile under a point; 0 off the map. */
static uint8_t vision_tile(const struct vision *vision, const uint8_t *tiles, int32_t x, int32_t y)
{
    if (x < 0 || y < 0 || x >= vision->width * TILE_PIXELS || y >= vision->height * TILE_PIXELS)
        return 0;
    return tiles[y / TILE_PIXELS * vision->width + x / TILE_PIXELS];
}

static bool needs_detection(const struct memory *memory, const struct unit *unit)
{
    const struct item *type = &memory->facts->items[unit->type];
    bool is_mine = !item_is(type, TRAIT_BUILDING) && type->unit.speed > 0 &&
                   memory->aging->types[unit->type].best_speed == 0;
    return is_mine || (unit->flags & (BWKB_BURROWED | BWKB_CLOAKED));
}

static bool looks_empty(const struct vision *vision, const uint8_t *tiles,
                        const struct memory *memory, const struct unit *unit)
{
    uint8_t needed = BWKB_TILE_VISIBLE | (needs_detection(memory, unit) ? BWKB_TILE_DETECTED : 0);
    if (unit->x == BWKB_UNSET || (vision_tile(vision, tiles, unit->x, unit->y) & needed) != needed)
        return false;
    if (unit_is_rooted(memory, unit))
        return true;
    /* A unit that walks into the fog is last seen on a tile that stays visible. */
    const int32_t margin = 2 * TILE_PIXELS;
    for (int32_t corner = 0; corner < 4; corner++) {
        int32_t x =
            clamp32(unit->x + (corner & 1 ? margin : -margin), 0, vision->width * TILE_PIXELS - 1);
        int32_t y =
            clamp32(unit->y + (corner & 2 ? margin : -margin), 0, vision->height * TILE_PIXELS - 1);
        if (!(vision_tile(vision, tiles, x, y) & BWKB_TILE_VISIBLE))
            return false;
    }
    return true;
}

bool vision_finds_gone(struct vision *vision, const uint8_t *tiles, const struct memory *memory,
                       int32_t slot, int32_t frame)
{
    const struct unit *unit = &memory->units.at[slot];
    int32_t *empty_after = &vision->empty_after.at[slot];
    if (!looks_empty(vision, tiles, memory, unit)) {
        *empty_after = 0;
        return false;
    }
    if (*empty_after <= unit->changed_at) /* It was in sight after that look. */
        *empty_after = frame + 1;
    return frame + 1 - *empty_after >=
           (needs_detection(memory, unit) ? DETECTION_DELAY : SIGHT_DELAY);
}

int32_t vision_covered_since(const struct vision *vision, const struct base *base, int32_t frame)
{
    /* The outer part of the radius reaches past the cliffs, where a scout does not go. */
    int32_t radius = base->radius * 2 / 3;
    int32_t last_row = min32((base->y + radius) / VISION_CELL_PIXELS, vision->rows - 1);
    int32_t last_column = min32((base->x + radius) / VISION_CELL_PIXELS, vision->columns - 1);
    int32_t cells = 0;
    int32_t seen = 0;
    int32_t oldest = BWKB_NEVER;
    for (int32_t row = max32(base->y - radius, 0) / VISION_CELL_PIXELS; row <= last_row; row++) {
        for (int32_t column = max32(base->x - radius, 0) / VISION_CELL_PIXELS;
             column <= last_column; column++) {
            if (!vision_buildable(vision, 2 * column, 2 * row) ||
                distance_of(column * VISION_CELL_PIXELS - base->x,
                            row * VISION_CELL_PIXELS - base->y) > radius)
                continue;
            cells++;
            int32_t seen_at = vision->seen_after[row * vision->columns + column] - 1;
            if (seen_at >= max32(frame, 0)) {
                seen++;
                oldest = min32(oldest, seen_at);
            }
        }
    }
    return cells && seen * 10 >= cells * 9 ? oldest : NONE;
}

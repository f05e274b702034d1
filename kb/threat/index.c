#include "threat/index.h"

#include <stdlib.h>
#include <string.h>

enum {
    CURVE_BITS = 6, /* for each axis, so the curve visits squares of 128 pixels */
    CURVE_SHIFT = 7,
    RESORT_FRAMES = 48,
    BLOCK_BREAK_PIXELS = 512,
    SPARE_BLOCKS = 16
};

/* The place of a pixel along a Hilbert curve, on which neighbours are neighbours on the map. */
static int32_t place_on_curve(int32_t x, int32_t y)
{
    int32_t place = 0;
    for (int32_t bit = CURVE_SHIFT + CURVE_BITS - 1; bit >= CURVE_SHIFT; bit--) {
        int32_t east = (x >> bit) & 1;
        int32_t south = (y >> bit) & 1;
        int32_t turn = south - 1; /* All ones in the northern quarters, which are mirrored. */
        int32_t flip = ((x ^ y) ^ -east) & turn;
        place = place << 2 | ((3 * east) ^ south);
        x = (x ^ flip) & (MAP_MAX_PIXELS - 1);
        y = (y ^ flip) & (MAP_MAX_PIXELS - 1);
    }
    return place;
}

static bool gather_zones(struct zone_index *index, const struct roster *roster, int32_t layer)
{
    enum { USUAL_ZONES = 512 };
    index->zones.count = 0;
    for (int32_t i = 0; i < roster->present.count; i++) {
        int32_t at = roster->present.at[i];
        const struct foe *foe = &roster->foes.at[at];
        struct footprint footprint;
        footprint_of(&footprint, foe, layer);
        if (!footprint.count)
            continue;
        if (!ARRAY_RESERVE(index->zones, max32(index->zones.count + footprint.count, USUAL_ZONES)))
            return false;
        int32_t order = place_on_curve(foe->x, foe->y);
        for (int32_t z = 0; z < footprint.count; z++)
            index->zones.at[index->zones.count++] =
                (struct indexed_zone){at, footprint.zones[z], order};
    }
    int32_t most_blocks = index->zones.capacity / LANES + SPARE_BLOCKS + 1;
    return ARRAY_RESERVE(index->sorting, index->zones.capacity) &&
           ARRAY_RESERVE(index->blocks, most_blocks) &&
           ARRAY_RESERVE(index->bounds, most_blocks / LANES + 1);
}

static void sort_by_digit(struct indexed_zone *to, const struct indexed_zone *from, int32_t count,
                          int32_t shift)
{
    enum { DIGITS = 1 << CURVE_BITS };
    int32_t starts[DIGITS + 1] = {0};
    for (int32_t i = 0; i < count; i++)
        starts[((from[i].order >> shift) & (DIGITS - 1)) + 1]++;
    for (int32_t digit = 1; digit < DIGITS; digit++)
        starts[digit] += starts[digit - 1];
    for (int32_t i = 0; i < count; i++)
        to[starts[(from[i].order >> shift) & (DIGITS - 1)]++] = from[i];
}

/* A block that spans two armies would be searched for both, so a wide gap starts a new one. */
static void fill_blocks(struct zone_index *index, const struct foe *foes)
{
    int32_t breaks = 0;
    int32_t lane = LANES;
    index->blocks.count = 0;
    for (int32_t i = 0; i < index->zones.count; i++, lane++) {
        struct indexed_zone *entry = &index->zones.at[i];
        if (lane < LANES && breaks < SPARE_BLOCKS) {
            const struct foe *foe = &foes[entry->foe];
            const struct foe *before = &foes[entry[-1].foe];
            if (max32(abs(foe->x - before->x), abs(foe->y - before->y)) > BLOCK_BREAK_PIXELS) {
                lane = LANES;
                breaks++;
            }
        }
        if (lane == LANES) {
            index->blocks.at[index->blocks.count++] = (struct zone_block){0};
            lane = 0;
        }
        struct zone_block *block = &index->blocks.at[index->blocks.count - 1];
        block->range[lane] = entry->zone.range;
        block->amount[lane] = entry->zone.amount;
        block->sign[lane] = entry->zone.amount < 0 ? -1 : 1;
        entry->order = (index->blocks.count - 1) * LANES + lane;
    }
}

/* No point lies off the map, so cutting a box to it changes no gap and keeps it within 16 bits. */
static void set_box_lane(struct box_lanes *lanes, int32_t lane, struct box box)
{
    lanes->left[lane] = (int16_t)max32(box.left, 0);
    lanes->top[lane] = (int16_t)max32(box.top, 0);
    lanes->right[lane] = (int16_t)min32(box.right, MAP_MAX_PIXELS);
    lanes->bottom[lane] = (int16_t)min32(box.bottom, MAP_MAX_PIXELS);
}

static void place_zones(struct zone_index *index, const struct foe *foes)
{
    const struct indexed_zone *entry = index->zones.at;
    const struct indexed_zone *end = entry + index->zones.count;
    for (int32_t at = 0; at < index->blocks.count; at++) {
        struct box bounds = {INT32_MAX, INT32_MAX, 0, 0};
        for (int32_t lane = 0; entry < end && entry->order / LANES == at; lane++, entry++) {
            struct box box = foe_box(&foes[entry->foe]);
            set_box_lane(&index->blocks.at[at].boxes, lane, box);
            bounds.left = min32(bounds.left, box.left - entry->zone.range);
            bounds.top = min32(bounds.top, box.top - entry->zone.range);
            bounds.right = max32(bounds.right, box.right + entry->zone.range);
            bounds.bottom = max32(bounds.bottom, box.bottom + entry->zone.range);
        }
        set_box_lane(&index->bounds.at[at / LANES], at % LANES, bounds);
    }
    for (int32_t at = index->blocks.count; at % LANES; at++)
        set_box_lane(&index->bounds.at[at / LANES], at % LANES,
                     (struct box){2 * MAP_MAX_PIXELS, 0, 0, 0});
}

bool zone_index_catch_up(struct zone_index *index, const struct roster *roster, int32_t layer,
                         int32_t frame)
{
    if (index->reshapes != roster->reshapes || frame >= index->sorted_at + RESORT_FRAMES) {
        index->reshapes = roster->reshapes - 1;
        if (!gather_zones(index, roster, layer))
            return false;
        sort_by_digit(index->sorting.at, index->zones.at, index->zones.count, 0);
        sort_by_digit(index->zones.at, index->sorting.at, index->zones.count, CURVE_BITS);
        fill_blocks(index, roster->foes.at);
        index->reshapes = roster->reshapes;
        index->sorted_at = frame;
    }
    if (index->zones.count)
        place_zones(index, roster->foes.at);
    index->moves = roster->moves;
    return true;
}

void zone_index_free(struct zone_index *index)
{
    free(index->zones.at);
    free(index->sorting.at);
    free(index->blocks.at);
    free(index->bounds.at);
}

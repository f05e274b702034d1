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

_Static_assert(FOE_MAX_SPELLS + BWKB_MAX_UNITS <= UINT16_MAX, "a foe's index takes 16 bits");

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
    if (!ARRAY_RESERVE(index->zones, USUAL_ZONES))
        return false;
    for (int32_t i = 0; i < roster->present.count; i++) {
        int32_t at = roster->present.at[i];
        const struct foe *foe = &roster->foes.at[at];
        struct footprint footprint;
        footprint_of(&footprint, foe, layer);
        if (!footprint.count)
            continue;
        if (!ARRAY_RESERVE(index->zones, index->zones.count + footprint.count))
            return false;
        int32_t order = place_on_curve(foe->x, foe->y);
        for (int32_t z = 0; z < footprint.count; z++)
            index->zones.at[index->zones.count++] =
                (struct indexed_zone){at, footprint.zones[z], order};
    }
    int32_t most_blocks = index->zones.capacity / LANES + SPARE_BLOCKS + 1;
    return ARRAY_RESERVE(index->sorting, index->zones.capacity) &&
           ARRAY_RESERVE(index->blocks, most_blocks) && ARRAY_RESERVE(index->owners, most_blocks) &&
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

/* Cut to the size of a map, so that a box around any place stays within 16 bits. */
static struct box box_cut_to_map(struct box box)
{
    return (struct box){max32(box.left, -MAP_MAX_PIXELS), max32(box.top, -MAP_MAX_PIXELS),
                        min32(box.right, MAP_MAX_PIXELS), min32(box.bottom, MAP_MAX_PIXELS)};
}

static void set_box_lane(struct box_lanes *lanes, int32_t lane, struct box box)
{
    box = box_cut_to_map(box);
    lanes->left[lane] = (int16_t)box.left;
    lanes->top[lane] = (int16_t)box.top;
    lanes->right[lane] = (int16_t)box.right;
    lanes->bottom[lane] = (int16_t)box.bottom;
}

static void fill_block(struct zone_block *block, struct block_owners *owners,
                       const struct foe *foes, const struct indexed_zone *entries, int32_t count)
{
    block->count = count;
    for (int32_t lane = 0; lane < LANES; lane++) {
        const struct indexed_zone *entry = &entries[lane < count ? lane : 0];
        block->range[lane] = entry->zone.range;
        block->amount[lane] = (int16_t)(lane < count ? entry->zone.amount : 0);
        block->sign[lane] = entry->zone.amount < 0 ? -1 : 1;
        owners->foes[lane] = (uint16_t)entry->foe;
        set_box_lane(&owners->extents, lane, foes[entry->foe].extent);
    }
}

static bool lie_far_apart(struct foe_place a, struct foe_place b)
{
    return max32(abs(a.x - b.x), abs(a.y - b.y)) > BLOCK_BREAK_PIXELS;
}

/* A block that spans two armies would be searched for both, so a wide gap starts a new one. */
static void fill_blocks(struct zone_index *index, const struct roster *roster)
{
    const struct indexed_zone *entries = index->zones.at;
    const struct foe_place *places = roster->places.at;
    int32_t breaks = 0;
    index->blocks.count = 0;
    for (int32_t first = 0, end = 1; end <= index->zones.count; end++) {
        if (end < index->zones.count && end - first < LANES) {
            if (breaks == SPARE_BLOCKS ||
                !lie_far_apart(places[entries[end - 1].foe], places[entries[end].foe]))
                continue;
            breaks++;
        }
        int32_t at = index->blocks.count++;
        fill_block(&index->blocks.at[at], &index->owners.at[at], roster->foes.at, entries + first,
                   end - first);
        first = end;
    }
    for (int32_t at = index->blocks.count; at % LANES; at++)
        set_box_lane(&index->bounds.at[at / LANES], at % LANES,
                     (struct box){2 * MAP_MAX_PIXELS, 0, 0, 0});
}

static int16_t least_of(int16_t a, int32_t b)
{
    return (int16_t)(a < (int16_t)b ? a : (int16_t)b);
}

static int16_t most_of(int16_t a, int32_t b)
{
    return (int16_t)(a > (int16_t)b ? a : (int16_t)b);
}

/* Gives the block's bounds. The second loop keeps to 16 bits, so that compilers vectorise it. */
static struct box place_block(struct zone_block *block, const struct block_owners *owners,
                              const struct foe_place *places)
{
    struct foe_place at[LANES];
    struct box_lanes boxes;
    int16_t left = INT16_MAX, top = INT16_MAX, right = 0, bottom = 0;
    for (int32_t lane = 0; lane < LANES; lane++)
        at[lane] = places[owners->foes[lane]];
    for (int32_t lane = 0; lane < LANES; lane++) {
        boxes.left[lane] = (int16_t)(at[lane].x + owners->extents.left[lane]);
        boxes.top[lane] = (int16_t)(at[lane].y + owners->extents.top[lane]);
        boxes.right[lane] = (int16_t)(at[lane].x + owners->extents.right[lane]);
        boxes.bottom[lane] = (int16_t)(at[lane].y + owners->extents.bottom[lane]);
        left = least_of(left, boxes.left[lane] - block->range[lane]);
        top = least_of(top, boxes.top[lane] - block->range[lane]);
        right = most_of(right, boxes.right[lane] + block->range[lane]);
        bottom = most_of(bottom, boxes.bottom[lane] + block->range[lane]);
    }
    block->boxes = boxes;
    return (struct box){left, top, right, bottom};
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
        fill_blocks(index, roster);
        index->reshapes = roster->reshapes;
        index->sorted_at = frame;
        index->pack_count = 0;
    }
    for (int32_t at = 0; at < index->blocks.count; at++)
        set_box_lane(&index->bounds.at[at / LANES], at % LANES,
                     place_block(&index->blocks.at[at], &index->owners.at[at], roster->places.at));
    index->moves = roster->moves;
    return true;
}

/* For the eight zones from `first` on. Each bit of an index takes one of their amounts away. */
static void fill_miss_sums(int16_t sums[256], const struct zone_index *index, int32_t first)
{
    int32_t amounts[8] = {0}, total = 0;
    for (int32_t bit = 0; bit < min32(index->zones.count - first, 8); bit++) {
        amounts[bit] = index->zones.at[first + bit].zone.amount;
        total += amounts[bit];
    }
    sums[0] = (int16_t)total;
    for (int32_t bit = 0; bit < 8; bit++) {
        for (int32_t lower = 0; lower < 1 << bit; lower++)
            sums[(1 << bit) + lower] = (int16_t)(sums[lower] - amounts[bit]);
    }
}

const struct zone_pack *zone_index_pack(struct zone_index *index, const struct roster *roster,
                                        int32_t margin)
{
    char *room = index->pack_room;
    struct zone_pack *packs = (void *)(room + VECTOR_BYTES - (uintptr_t)room % VECTOR_BYTES);
    const struct indexed_zone *entries = index->zones.at;
    int32_t count = index->zones.count;
    if (count == 0 || count > MOST_PACKS * PACK_LANES)
        return NULL;
    if (index->pack_count && index->pack_moves == index->moves && index->pack_margin == margin)
        return packs;
    for (; index->pack_count * PACK_LANES < count; index->pack_count++) {
        int32_t first = index->pack_count * PACK_LANES;
        fill_miss_sums(packs[index->pack_count].sums[0], index, first);
        fill_miss_sums(packs[index->pack_count].sums[1], index, first + 8);
    }
    for (uint32_t i = 0; i < (uint32_t)count; i++) {
        struct zone_pack *pack = &packs[i / PACK_LANES];
        struct box box = box_cut_to_map(foe_box(&roster->foes.at[entries[i].foe]));
        pack->left[i % PACK_LANES] = (int16_t)box.left;
        pack->top[i % PACK_LANES] = (int16_t)box.top;
        pack->right[i % PACK_LANES] = (int16_t)box.right;
        pack->bottom[i % PACK_LANES] = (int16_t)box.bottom;
        pack->range[i % PACK_LANES] = (int16_t)zone_range(entries[i].zone, margin);
    }
    index->pack_margin = margin;
    index->pack_moves = index->moves;
    return packs;
}

void zone_index_free(struct zone_index *index)
{
    free(index->zones.at);
    free(index->sorting.at);
    free(index->blocks.at);
    free(index->owners.at);
    free(index->bounds.at);
}

/* The vector kernels, written once and included for each instruction set, which first defines:
 *   SIMD_SET, SIMD_NAME   its name for the compiler, and the prefix of its functions
 *   SIMD_VECTOR           the type of SIMD_LANES numbers of 16 bits
 *   SIMD, SIMD_WHOLE      its intrinsics on lanes and on all bits
 *   SIMD_IN_ORDER         puts the result of a pack in the order of its arguments
 *   SIMD_SIGNS_32         the signs of the 32-bit lanes, as bits
 *   SIMD_FOLD_32          adds the 32-bit lanes up into four */
#include <string.h>

#define SIMD_INLINE static inline KERNEL_USES(SIMD_SET)
#define SIMD_LOAD(from) SIMD_WHOLE(loadu)((const SIMD_VECTOR *)(const void *)(from))
#define SIMD_STORE(to, vector) SIMD_WHOLE(storeu)((SIMD_VECTOR *)(void *)(to), vector)
#define SIMD_ALL(value) SIMD(set1_epi16)((int16_t)(value))

SIMD_INLINE SIMD_VECTOR SIMD_NAME(gap)(SIMD_VECTOR at, SIMD_VECTOR low, SIMD_VECTOR high)
{
    return SIMD(sub_epi16)(SIMD(max_epi16)(at, low), SIMD(min_epi16)(at, high));
}

/* distance_of(). The high half of a product with 24576 is three eighths, rounded down. */
SIMD_INLINE SIMD_VECTOR SIMD_NAME(distance)(SIMD_VECTOR dx, SIMD_VECTOR dy)
{
    SIMD_VECTOR larger = SIMD(max_epi16)(dx, dy);
    SIMD_VECTOR smaller = SIMD(min_epi16)(dx, dy);
    SIMD_VECTOR part = SIMD(mulhi_epi16)(smaller, SIMD_ALL(24576));
    SIMD_VECTOR more = SIMD(add_epi16)(part, SIMD(srli_epi16)(part, 5));
    SIMD_VECTOR less = SIMD(add_epi16)(SIMD(srli_epi16)(larger, 4), SIMD(srli_epi16)(larger, 6));
    SIMD_VECTOR slanted = SIMD(cmpgt_epi16)(smaller, SIMD(srli_epi16)(larger, 2));
    return SIMD(add_epi16)(larger, SIMD_WHOLE(and)(slanted, SIMD(sub_epi16)(more, less)));
}

/* Appends `first` plus the place of each bit of an 8-bit mask. Writes eight numbers regardless. */
SIMD_INLINE uint16_t *SIMD_NAME(list_bits)(uint16_t *end, const struct bit_lists *lists,
                                           uint32_t mask, __m128i first)
{
    __m128i places = _mm_loadu_si128((const __m128i *)(const void *)lists->places[mask]);
    _mm_storeu_si128((__m128i *)(void *)end, _mm_add_epi16(places, first));
    return end + lists->counts[mask];
}

/* One bit for each lane of a comparison. */
SIMD_INLINE uint32_t SIMD_NAME(lane_bits)(SIMD_VECTOR truths)
{
    return (uint32_t)SIMD(movemask_epi8)(
        SIMD_IN_ORDER(SIMD(packs_epi16)(truths, SIMD_WHOLE(setzero)())));
}

/* One point: each lane holds a zone. */

/* The amounts of the zones from lane `at` on, where the point is within `range`. */
SIMD_INLINE SIMD_VECTOR SIMD_NAME(amounts)(const struct zone_block *block, int32_t at,
                                           SIMD_VECTOR x, SIMD_VECTOR y, SIMD_VECTOR range)
{
    const struct box_lanes *boxes = &block->boxes;
    SIMD_VECTOR distance = SIMD_NAME(distance)(
        SIMD_NAME(gap)(x, SIMD_LOAD(boxes->left + at), SIMD_LOAD(boxes->right + at)),
        SIMD_NAME(gap)(y, SIMD_LOAD(boxes->top + at), SIMD_LOAD(boxes->bottom + at)));
    return SIMD_WHOLE(andnot)(SIMD(cmpgt_epi16)(distance, range), SIMD_LOAD(block->amount + at));
}

/* Adds each pair of lanes into one of 32 bits. */
SIMD_INLINE SIMD_VECTOR SIMD_NAME(widen)(SIMD_VECTOR sums)
{
    return SIMD(madd_epi16)(sums, SIMD_ALL(1));
}

SIMD_INLINE int32_t SIMD_NAME(total)(SIMD_VECTOR wide_sums)
{
    __m128i four = SIMD_FOLD_32(wide_sums);
    __m128i two = _mm_add_epi32(four, _mm_shuffle_epi32(four, 0x4e));
    return _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_shuffle_epi32(two, 0xb1)));
}

SIMD_INLINE int32_t SIMD_NAME(sum_pack)(const struct zone_pack *pack, SIMD_VECTOR x, SIMD_VECTOR y)
{
    int32_t sum = 0;
    for (int32_t at = 0; at < PACK_LANES; at += SIMD_LANES) {
        SIMD_VECTOR distance = SIMD_NAME(distance)(
            SIMD_NAME(gap)(x, SIMD_LOAD(pack->left + at), SIMD_LOAD(pack->right + at)),
            SIMD_NAME(gap)(y, SIMD_LOAD(pack->top + at), SIMD_LOAD(pack->bottom + at)));
        SIMD_VECTOR misses = SIMD(cmpgt_epi16)(distance, SIMD_LOAD(pack->range + at));
        /* Each half of a wide vector is packed by itself. */
        uint32_t bits = (uint32_t)SIMD(movemask_epi8)(SIMD(packs_epi16)(misses, misses));
        sum += pack->sums[at / 8][bits & 0xff];
        if (SIMD_LANES > 8)
            sum += pack->sums[1][bits >> 24];
    }
    return sum;
}

/* The usual case. Without a loop it fits in eight registers, and needs no aligned stack. */
static KERNEL_ENTRY(SIMD_SET) int32_t
    SIMD_NAME(sum_one_pack)(int32_t *out, const struct point_job *job, int32_t x, int32_t y)
{
    *out = SIMD_NAME(sum_pack)(job->packs, SIMD_ALL(x), SIMD_ALL(y));
    return BWKB_OK;
}

static KERNEL_ENTRY(SIMD_SET) int32_t
    SIMD_NAME(sum_packs)(int32_t *out, const struct point_job *job, int32_t x, int32_t y)
{
    int32_t sum = 0;
    const struct zone_pack *pack = job->packs;
    do
        sum += SIMD_NAME(sum_pack)(pack, SIMD_ALL(x), SIMD_ALL(y));
    while (++pack < job->packs_end);
    *out = sum;
    return BWKB_OK;
}

SIMD_INLINE SIMD_VECTOR SIMD_NAME(sum_block)(const struct zone_block *block, SIMD_VECTOR x,
                                             SIMD_VECTOR y, SIMD_VECTOR margin)
{
    SIMD_VECTOR sum = SIMD_WHOLE(setzero)();
    for (int32_t at = 0; at < block->count; at += SIMD_LANES) {
        SIMD_VECTOR range = SIMD(add_epi16)(SIMD_LOAD(block->range + at),
                                            SIMD(mullo_epi16)(margin, SIMD_LOAD(block->sign + at)));
        sum = SIMD(add_epi16)(sum, SIMD_NAME(amounts)(block, at, x, y, range));
    }
    return SIMD_NAME(widen)(sum);
}

static KERNEL_ENTRY(SIMD_SET) int32_t
    SIMD_NAME(sum_near_blocks)(int32_t *out, const struct point_job *job, int32_t point_x,
                               int32_t point_y)
{
    SIMD_VECTOR margin = SIMD_ALL(job->margin);
    SIMD_VECTOR x = SIMD_ALL(point_x);
    SIMD_VECTOR y = SIMD_ALL(point_y);
    SIMD_VECTOR sum = SIMD_WHOLE(setzero)();
    for (int32_t first = 0; first < job->block_count; first += SIMD_LANES) {
        const struct box_lanes *bounds = &job->bounds[(uint32_t)first / LANES];
        uint32_t at = (uint32_t)first % LANES;
        SIMD_VECTOR gap = SIMD(max_epi16)(
            SIMD_NAME(gap)(x, SIMD_LOAD(bounds->left + at), SIMD_LOAD(bounds->right + at)),
            SIMD_NAME(gap)(y, SIMD_LOAD(bounds->top + at), SIMD_LOAD(bounds->bottom + at)));
        uint32_t bits = SIMD_NAME(lane_bits)(SIMD(cmpgt_epi16)(SIMD_ALL(job->margin + 1), gap));
        for (; bits; bits &= bits - 1)
            sum = SIMD(add_epi32)(
                sum, SIMD_NAME(sum_block)(&job->blocks[first + lowest_bit(bits)], x, y, margin));
    }
    *out = SIMD_NAME(total)(sum);
    return BWKB_OK;
}

/* Many points: each block picks those within its bounds, and each lane holds one of them. */

/* A number past 16 bits becomes the nearest within them, and so stays off the map. */
SIMD_INLINE void SIMD_NAME(pack_points)(struct point_batch *batch, const int32_t *xy, int32_t count)
{
    int32_t at = 0;
    for (; at + SIMD_LANES / 2 <= count; at += SIMD_LANES / 2)
        SIMD_STORE(batch->points + at,
                   SIMD_IN_ORDER(SIMD(packs_epi32)(SIMD_LOAD(xy + 2 * at),
                                                   SIMD_LOAD(xy + 2 * at + SIMD_LANES / 2))));
    for (; at < count; at++)
        batch->points[at] = packed_point(clamp32(xy[2 * at], -1, INT16_MAX),
                                         clamp32(xy[2 * at + 1], -1, INT16_MAX));
    memset(batch->points + count, 0xff, LANES * sizeof *batch->points);
    batch->count = count;
}

/* Gives the number of points that block `at` can reach, and lists them in `picks`. */
SIMD_INLINE int32_t SIMD_NAME(pick_points)(struct point_batch *batch, const struct point_job *job,
                                           int32_t at)
{
    const struct box_lanes *bounds = &job->bounds[at / LANES];
    int32_t left = max32(bounds->left[at % LANES] - job->margin, 0);
    int32_t top = max32(bounds->top[at % LANES] - job->margin, 0);
    int32_t right = min32(bounds->right[at % LANES] + job->margin, job->width - 1);
    int32_t bottom = min32(bounds->bottom[at % LANES] + job->margin, job->height - 1);
    if (left > right || top > bottom)
        return 0;
    SIMD_VECTOR corner = SIMD(set1_epi32)((int32_t)packed_point(left, top));
    SIMD_VECTOR sides = SIMD(set1_epi32)((int32_t)packed_point(right - left, bottom - top));
    const struct bit_lists *lists = job->bit_lists;
    const uint32_t *points_end = batch->points + batch->count;
    uint16_t *end = batch->picks;
    __m128i first = _mm_setzero_si128();
    for (const uint32_t *points = batch->points; points < points_end; points += 8) {
        uint32_t inside = 0;
        for (int32_t part = 0; part < 8; part += SIMD_LANES / 2) {
            SIMD_VECTOR beyond =
                SIMD(subs_epu16)(SIMD(sub_epi16)(SIMD_LOAD(points + part), corner), sides);
            inside |= (uint32_t)SIMD_SIGNS_32(SIMD(cmpeq_epi32)(beyond, SIMD_WHOLE(setzero)()))
                      << part;
        }
        end = SIMD_NAME(list_bits)(end, lists, inside, first);
        first = _mm_add_epi16(first, _mm_set1_epi16(8));
    }
    /* The last vector is filled up with the first point past the end. */
    SIMD_STORE(end, SIMD_ALL(batch->count));
    return (int32_t)(end - batch->picks);
}

/* Lays out the picked points as vectors of x and of y, each with a sum of 0. */
SIMD_INLINE void SIMD_NAME(gather_picks)(struct point_batch *batch, int32_t count)
{
    for (int32_t first = 0; first < count; first += SIMD_LANES) {
        for (int32_t at = first; at < first + SIMD_LANES; at++)
            batch->picked[at] = batch->points[batch->picks[at]];
    }
    int16_t *lanes = batch->lanes;
    for (int32_t first = 0; first < count; first += SIMD_LANES, lanes += 3 * SIMD_LANES) {
        SIMD_VECTOR a = SIMD_LOAD(batch->picked + first);
        SIMD_VECTOR b = SIMD_LOAD(batch->picked + first + SIMD_LANES / 2);
        SIMD_VECTOR low_half = SIMD(set1_epi32)(UINT16_MAX);
        SIMD_STORE(lanes, SIMD_IN_ORDER(SIMD(packs_epi32)(SIMD_WHOLE(and)(a, low_half),
                                                          SIMD_WHOLE(and)(b, low_half))));
        SIMD_STORE(lanes + SIMD_LANES, SIMD_IN_ORDER(SIMD(packs_epi32)(SIMD(srli_epi32)(a, 16),
                                                                       SIMD(srli_epi32)(b, 16))));
        SIMD_STORE(lanes + 2 * SIMD_LANES, SIMD_WHOLE(setzero)());
    }
}

/* Zone by zone, so that no step waits for the last and eight registers are enough. */
SIMD_INLINE void SIMD_NAME(sum_picks)(struct point_batch *batch, int32_t count,
                                      const struct zone_block *block, int32_t margin)
{
    const int16_t *end = batch->lanes + 3 * count;
    SIMD_NAME(gather_picks)(batch, count);
    for (int32_t z = 0, zone_count = block->count; z < zone_count; z++) {
        SIMD_VECTOR left = SIMD_ALL(block->boxes.left[z]);
        SIMD_VECTOR top = SIMD_ALL(block->boxes.top[z]);
        SIMD_VECTOR right = SIMD_ALL(block->boxes.right[z]);
        SIMD_VECTOR bottom = SIMD_ALL(block->boxes.bottom[z]);
        SIMD_VECTOR range = SIMD_ALL(block->range[z] + block->sign[z] * margin);
        SIMD_VECTOR amount = SIMD_ALL(block->amount[z]);
        for (int16_t *lanes = batch->lanes; lanes < end; lanes += 3 * SIMD_LANES) {
            SIMD_VECTOR distance =
                SIMD_NAME(distance)(SIMD_NAME(gap)(SIMD_LOAD(lanes), left, right),
                                    SIMD_NAME(gap)(SIMD_LOAD(lanes + SIMD_LANES), top, bottom));
            SIMD_VECTOR added = SIMD_WHOLE(andnot)(SIMD(cmpgt_epi16)(distance, range), amount);
            SIMD_STORE(lanes + 2 * SIMD_LANES,
                       SIMD(add_epi16)(SIMD_LOAD(lanes + 2 * SIMD_LANES), added));
        }
    }
    for (int32_t first = 0; first < count; first += SIMD_LANES) {
        for (int32_t lane = 0; lane < SIMD_LANES; lane++)
            batch->sums[batch->picks[first + lane]] +=
                batch->lanes[3 * first + 2 * SIMD_LANES + lane];
    }
}

static NOT_INLINED KERNEL_USES(SIMD_SET) void SIMD_NAME(sum_batch)(int32_t *out,
                                                                   const struct point_job *job,
                                                                   const int32_t *xy, int32_t count)
{
    struct point_batch batch;
    SIMD_NAME(pack_points)(&batch, xy, count);
    memset(batch.sums, 0, (size_t)(count + 1) * sizeof *batch.sums);
    for (int32_t at = 0; at < job->block_count; at++) {
        int32_t picked = SIMD_NAME(pick_points)(&batch, job, at);
        if (picked)
            SIMD_NAME(sum_picks)(&batch, picked, &job->blocks[at], job->margin);
    }
    memcpy(out, batch.sums, (size_t)count * sizeof *out);
}

static KERNEL_ENTRY(SIMD_SET) void SIMD_NAME(sum_points)(int32_t *out, const struct point_job *job,
                                                         const int32_t *xy, int32_t count)
{
    while (count >= BATCH_LEAST_POINTS) {
        int32_t some = min32(count, BATCH_MOST_POINTS);
        SIMD_NAME(sum_batch)(out, job, xy, some);
        out += some;
        xy += 2 * some;
        count -= some;
    }
    for (int32_t i = 0; i < count; i++, xy += 2) {
        out[i] = 0;
        if (job_covers(job, xy[0], xy[1]))
            SIMD_NAME(sum_near_blocks)(&out[i], job, xy[0], xy[1]);
    }
}

/* Grids: each lane holds a row. */

/* Writes the first column of each row of the zone, and the one after its last. */
SIMD_INLINE void SIMD_NAME(find_edges)(struct paint_edges *edges, const struct paint_job *job,
                                       struct painted_zone zone, int32_t top, int32_t rows)
{
    SIMD_VECTOR idle = SIMD_ALL(idle_column(job));
    SIMD_VECTOR columns = SIMD_ALL(job->columns);
    SIMD_VECTOR left = SIMD_ALL(zone.left + CELL_CENTRE - 1);
    SIMD_VECTOR right = SIMD_ALL(zone.right + CELL_CENTRE);
    for (int32_t row = 0; row < rows; row += SIMD_LANES) {
        SIMD_VECTOR width = SIMD(min_epi16)(SIMD_LOAD(slope_at(&zone.rising, top + row)),
                                            SIMD_LOAD(slope_at(&zone.falling, top + row)));
        SIMD_VECTOR first = SIMD(srai_epi16)(SIMD(sub_epi16)(left, width), 3);
        SIMD_VECTOR end = SIMD(srai_epi16)(SIMD(add_epi16)(right, width), 3);
        first = SIMD(min_epi16)(SIMD(max_epi16)(first, SIMD_WHOLE(setzero)()), idle);
        SIMD_STORE(edges->first + row, first);
        SIMD_STORE(edges->end + row, SIMD(max_epi16)(SIMD(min_epi16)(end, columns), first));
    }
}

/* Appends `first` plus the place of each lane in which a comparison holds. */
SIMD_INLINE uint16_t *SIMD_NAME(list_lanes)(uint16_t *end, const struct bit_lists *lists,
                                            int32_t first, SIMD_VECTOR truths)
{
    uint32_t bits = SIMD_NAME(lane_bits)(truths);
    for (int32_t part = 0; part < SIMD_LANES; part += 8)
        end = SIMD_NAME(list_bits)(end, lists, bits >> part & 0xff,
                                   _mm_set1_epi16((int16_t)(first + part)));
    return end;
}

/* Notes, from run `at` on, the cells from `start` up to `end`; they lose if `end` comes first.
 * Gives the runs' lengths. */
SIMD_INLINE SIMD_VECTOR SIMD_NAME(note_runs)(struct paint_runs *runs, int32_t at, SIMD_VECTOR start,
                                             SIMD_VECTOR end, SIMD_VECTOR amount)
{
    SIMD_VECTOR first = SIMD(min_epi16)(start, end);
    SIMD_VECTOR length = SIMD(sub_epi16)(SIMD(max_epi16)(start, end), first);
    SIMD_VECTOR loses = SIMD(cmpgt_epi16)(start, end);
    SIMD_STORE(runs->first + at, first);
    SIMD_STORE(runs->length + at, length);
    SIMD_STORE(runs->amount + at, SIMD(sub_epi16)(SIMD_WHOLE(xor)(amount, loses), loses));
    return length;
}

SIMD_INLINE void SIMD_NAME(add_run)(uint16_t *cells, int32_t length, SIMD_VECTOR amount)
{
    static const int16_t ramp[32] = {-1, -1, -1, -1, -1, -1, -1, -1,
                                     -1, -1, -1, -1, -1, -1, -1, -1};
    for (; length > SIMD_LANES; length -= SIMD_LANES, cells += SIMD_LANES)
        SIMD_STORE(cells, SIMD(add_epi16)(SIMD_LOAD(cells), amount));
    SIMD_STORE(cells, SIMD(add_epi16)(SIMD_LOAD(cells),
                                      SIMD_WHOLE(and)(amount, SIMD_LOAD(ramp + 16 - length))));
}

static KERNEL_ENTRY(SIMD_SET) void SIMD_NAME(paint)(const struct paint_job *job)
{
    const struct bit_lists *lists = job->bit_lists;
    SIMD_VECTOR amount = SIMD_ALL(job->amount);
    ptrdiff_t stride = job->stride;
    for (int32_t top = job->first_row; top < job->end_row; top += PAINT_ROWS) {
        struct paint_edges from, to;
        struct paint_runs runs;
        uint16_t *singles = runs.singles;
        uint16_t *longer = runs.longer;
        int32_t rows = min32(job->end_row - top, PAINT_ROWS);
        SIMD_NAME(find_edges)(&from, job, job->from, top, rows);
        SIMD_NAME(find_edges)(&to, job, job->to, top, rows);
        for (int32_t row = 0; row < rows; row += SIMD_LANES) {
            for (int32_t side = 0; side < 2; side++) {
                int32_t at = side * PAINT_ROWS + row;
                SIMD_VECTOR length =
                    SIMD_NAME(note_runs)(&runs, at, SIMD_LOAD((side ? from.end : to.first) + row),
                                         SIMD_LOAD((side ? to.end : from.first) + row), amount);
                singles = SIMD_NAME(list_lanes)(singles, lists, at,
                                                SIMD(cmpeq_epi16)(length, SIMD_ALL(1)));
                longer = SIMD_NAME(list_lanes)(longer, lists, at,
                                               SIMD(cmpgt_epi16)(length, SIMD_ALL(1)));
            }
        }
        uint16_t *cells = job->cells + top * stride;
        for (const uint16_t *run = runs.singles; run < singles; run++) {
            uint16_t *cell = cells + *run % PAINT_ROWS * stride + runs.first[*run];
            *cell = (uint16_t)(*cell + runs.amount[*run]);
        }
        for (const uint16_t *run = runs.longer; run < longer; run++) {
            uint16_t *first = cells + *run % PAINT_ROWS * stride + runs.first[*run];
            SIMD_NAME(add_run)(first, runs.length[*run], SIMD_ALL(runs.amount[*run]));
        }
    }
}

#undef SIMD_SET
#undef SIMD_NAME
#undef SIMD_VECTOR
#undef SIMD_LANES
#undef SIMD
#undef SIMD_WHOLE
#undef SIMD_IN_ORDER
#undef SIMD_SIGNS_32
#undef SIMD_FOLD_32
#undef SIMD_INLINE
#undef SIMD_LOAD
#undef SIMD_STORE
#undef SIMD_ALL

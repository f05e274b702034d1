/* The kernels for AVX2: sixteen lanes of 16 bits. */
#include "threat/kernels.h"

#if KERNELS_X86
#include <immintrin.h>

#define AVX2_INLINE static inline KERNEL_USES("avx2")

AVX2_INLINE __m256i avx2_load(const void *from)
{
    return _mm256_loadu_si256((const __m256i *)from);
}

AVX2_INLINE __m256i avx2_all(int32_t value)
{
    return _mm256_set1_epi16((int16_t)value);
}

AVX2_INLINE __m256i avx2_gap(__m256i at, __m256i low, __m256i high)
{
    return _mm256_sub_epi16(_mm256_max_epi16(at, low), _mm256_min_epi16(at, high));
}

/* distance_of(). The high half of a product with 24576 is three eighths, rounded down. */
AVX2_INLINE __m256i avx2_distance(__m256i dx, __m256i dy)
{
    __m256i larger = _mm256_max_epi16(dx, dy);
    __m256i smaller = _mm256_min_epi16(dx, dy);
    __m256i part = _mm256_mulhi_epi16(smaller, avx2_all(24576));
    __m256i more = _mm256_add_epi16(part, _mm256_srli_epi16(part, 5));
    __m256i less = _mm256_add_epi16(_mm256_srli_epi16(larger, 4), _mm256_srli_epi16(larger, 6));
    __m256i slanted = _mm256_cmpgt_epi16(smaller, _mm256_srli_epi16(larger, 2));
    return _mm256_add_epi16(larger, _mm256_and_si256(slanted, _mm256_sub_epi16(more, less)));
}

/* Two bits for each of sixteen blocks that can reach the point; only the lower is set. */
AVX2_INLINE uint32_t avx2_blocks_in_reach(const struct box_lanes *bounds, __m256i x, __m256i y,
                                          __m256i margin)
{
    __m256i gap = _mm256_max_epi16(avx2_gap(x, avx2_load(bounds->left), avx2_load(bounds->right)),
                                   avx2_gap(y, avx2_load(bounds->top), avx2_load(bounds->bottom)));
    return ~(uint32_t)_mm256_movemask_epi8(_mm256_cmpgt_epi16(gap, margin)) & 0x55555555U;
}

AVX2_INLINE __m256i avx2_amounts(const struct zone_block *block, __m256i x, __m256i y,
                                 __m256i margin)
{
    const struct box_lanes *boxes = &block->boxes;
    __m256i distance = avx2_distance(avx2_gap(x, avx2_load(boxes->left), avx2_load(boxes->right)),
                                     avx2_gap(y, avx2_load(boxes->top), avx2_load(boxes->bottom)));
    __m256i range = _mm256_add_epi16(avx2_load(block->range),
                                     _mm256_mullo_epi16(margin, avx2_load(block->sign)));
    return _mm256_andnot_si256(_mm256_cmpgt_epi16(distance, range), avx2_load(block->amount));
}

static KERNEL_ENTRY("avx2") void avx2_sum_points(int32_t *out, const struct point_job *job,
                                                 const int32_t *xy, int32_t count)
{
    __m256i margin = avx2_all(job->margin);
    for (int32_t i = 0; i < count; i++, xy += 2) {
        __m256i x = avx2_all(xy[0]);
        __m256i y = avx2_all(xy[1]);
        __m256i sum = _mm256_setzero_si256();
        for (int32_t first = 0; first < job->block_count; first += LANES) {
            uint32_t bits = avx2_blocks_in_reach(&job->bounds[first / LANES], x, y, margin);
            __m256i amounts = _mm256_setzero_si256();
            for (; bits; bits &= bits - 1)
                amounts = _mm256_add_epi16(
                    amounts,
                    avx2_amounts(&job->blocks[first + __builtin_ctz(bits) / 2], x, y, margin));
            sum = _mm256_add_epi32(sum, _mm256_madd_epi16(amounts, avx2_all(1)));
        }
        __m128i half = _mm_add_epi32(_mm256_castsi256_si128(sum), _mm256_extracti128_si256(sum, 1));
        half = _mm_add_epi32(half, _mm_shuffle_epi32(half, 0x4e));
        half = _mm_add_epi32(half, _mm_shuffle_epi32(half, 0xb1));
        out[i] = _mm_cvtsi128_si32(half) & -(int32_t)job_covers(job, xy[0], xy[1]);
    }
}

static KERNEL_ENTRY("avx2") void avx2_paint(const struct paint_job *given)
{
    const struct paint_job job = *given;
    __m256i from_gaps[64], to_gaps[64];
    __m256i amount = avx2_all(job.amount);
    int32_t vectors = (job.end_column - job.first_column) / LANES;
    for (int32_t v = 0; v < vectors; v++) {
        __m256i x = _mm256_add_epi16(
            avx2_all((job.first_column + v * LANES) * 8),
            _mm256_setr_epi16(4, 12, 20, 28, 36, 44, 52, 60, 68, 76, 84, 92, 100, 108, 116, 124));
        from_gaps[v] = avx2_gap(x, avx2_all(job.from.left), avx2_all(job.from.right));
        to_gaps[v] = avx2_gap(x, avx2_all(job.to.left), avx2_all(job.to.right));
    }
    for (int32_t row = job.first_row; row < job.end_row; row++) {
        uint16_t *cells = job.cells + (ptrdiff_t)row * job.stride + job.first_column;
        __m256i from_width = avx2_all(painted_width(&job.from, row));
        __m256i to_width = avx2_all(painted_width(&job.to, row));
        for (int32_t v = 0; v < vectors; v++, cells += LANES) {
            __m256i change = _mm256_sub_epi16(_mm256_cmpgt_epi16(to_gaps[v], to_width),
                                              _mm256_cmpgt_epi16(from_gaps[v], from_width));
            _mm256_storeu_si256(
                (__m256i *)cells,
                _mm256_add_epi16(avx2_load(cells), _mm256_mullo_epi16(change, amount)));
        }
    }
}

const struct kernels *kernels_avx2(void)
{
    static const struct kernels kernels = {KERNELS_AVX2, avx2_sum_points, avx2_paint};
    return &kernels;
}
const struct kernels *kernels_sse2(void)
{
    return kernels_up_to(KERNELS_SCALAR);
}
#endif

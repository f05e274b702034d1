/* The plain kernels, and the choice among all of them. */
#include "threat/kernels.h"

#include "facts/distance.h"

#if KERNELS_X86 && defined(_MSC_VER)
#include <intrin.h>
#elif KERNELS_X86
#include <cpuid.h>
#endif

static int32_t sum_block_plainly(const struct zone_block *block, int32_t margin, int32_t x,
                                 int32_t y)
{
    const struct box_lanes *boxes = &block->boxes;
    int32_t sum = 0;
    for (int32_t lane = 0; lane < block->count; lane++) {
        int32_t distance = distance_of(gap_to(x, boxes->left[lane], boxes->right[lane]),
                                       gap_to(y, boxes->top[lane], boxes->bottom[lane]));
        sum +=
            distance <= block->range[lane] + block->sign[lane] * margin ? block->amount[lane] : 0;
    }
    return sum;
}

static int32_t sum_near_plainly(int32_t *out, const struct point_job *job, int32_t x, int32_t y)
{
    int32_t sum = 0;
    for (int32_t at = 0; at < job->block_count; at++) {
        const struct box_lanes *bounds = &job->bounds[at / LANES];
        int32_t lane = at % LANES;
        if (gap_to(x, bounds->left[lane], bounds->right[lane]) <= job->margin &&
            gap_to(y, bounds->top[lane], bounds->bottom[lane]) <= job->margin)
            sum += sum_block_plainly(&job->blocks[at], job->margin, x, y);
    }
    *out = sum;
    return BWKB_OK;
}

static void sum_points_plainly(int32_t *out, const struct point_job *job, const int32_t *xy,
                               int32_t count)
{
    for (int32_t i = 0; i < count; i++, xy += 2) {
        out[i] = 0;
        if (job_covers(job, xy[0], xy[1]))
            sum_near_plainly(&out[i], job, xy[0], xy[1]);
    }
}

static void paint_row_plainly(const struct paint_job *job, const struct painted_zone *zone,
                              int32_t row, int32_t amount)
{
    uint16_t *cells = job->cells + (ptrdiff_t)row * job->stride;
    int32_t width = min32(*slope_at(&zone->rising, row), *slope_at(&zone->falling, row));
    int32_t end = cells_before(zone->right + width + 1, job->columns);
    for (int32_t column = cells_before(zone->left - width, job->columns); column < end; column++)
        cells[column] = (uint16_t)(cells[column] + amount);
}

static void paint_plainly(const struct paint_job *job)
{
    for (int32_t row = job->first_row; row < job->end_row; row++) {
        paint_row_plainly(job, &job->from, row, -job->amount);
        paint_row_plainly(job, &job->to, row, job->amount);
    }
}

void bit_lists_fill(struct bit_lists *lists)
{
    *lists = (struct bit_lists){0};
    for (int32_t mask = 0; mask < COUNT_OF(lists->counts); mask++) {
        for (int32_t bit = 0; bit < COUNT_OF(lists->places[0]); bit++) {
            if (mask >> bit & 1)
                lists->places[mask][lists->counts[mask]++] = (uint16_t)bit;
        }
    }
}

#if KERNELS_X86
struct cpuid_answer {
    uint32_t a, b, c, d;
};

static struct cpuid_answer ask_cpuid(uint32_t leaf)
{
#ifdef _MSC_VER
    int words[4];
    __cpuidex(words, (int)leaf, 0);
    return (struct cpuid_answer){(uint32_t)words[0], (uint32_t)words[1], (uint32_t)words[2],
                                 (uint32_t)words[3]};
#else
    struct cpuid_answer answer;
    __cpuid_count(leaf, 0, answer.a, answer.b, answer.c, answer.d);
    return answer;
#endif
}

/* Whether the operating system keeps the wide registers when it switches threads. */
static bool system_saves_avx(void)
{
    enum { SSE_AND_AVX_STATE = 6 };
#if defined(_MSC_VER) && !defined(__clang__)
    uint32_t saved = (uint32_t)_xgetbv(0);
#else
    uint32_t saved = 0;
    __asm__ volatile("xgetbv" : "=a"(saved) : "c"(0) : "edx");
#endif
    return (saved & SSE_AND_AVX_STATE) == SSE_AND_AVX_STATE;
}

static enum kernel_level level_of_processor(void)
{
    enum { HAS_SSE2 = 1 << 26, HAS_XSAVE_AND_AVX = 3 << 27, HAS_AVX2 = 1 << 5, NEWER_LEAF = 7 };
    struct cpuid_answer features = ask_cpuid(1);
    if (!(features.d & HAS_SSE2))
        return KERNELS_SCALAR;
    bool has_avx2 = (features.c & HAS_XSAVE_AND_AVX) == HAS_XSAVE_AND_AVX && system_saves_avx() &&
                    ask_cpuid(0).a >= NEWER_LEAF && (ask_cpuid(NEWER_LEAF).b & HAS_AVX2);
#if defined(_WIN64) && defined(__GNUC__) && !defined(__clang__)
    has_avx2 = false; /* There GCC spills the wide registers to a stack that it has not aligned. */
#endif
    return has_avx2 ? KERNELS_AVX2 : KERNELS_SSE2;
}
#endif

const struct kernels *kernels_up_to(enum kernel_level most)
{
    static const struct kernels plain = {KERNELS_SCALAR, sum_near_plainly,   NULL,
                                         NULL,           sum_points_plainly, paint_plainly};
#if KERNELS_X86
    int32_t level = min32((int32_t)most, (int32_t)level_of_processor());
    if (level != KERNELS_SCALAR)
        return level == KERNELS_AVX2 ? kernels_avx2() : kernels_sse2();
#endif
    (void)most;
    return &plain;
}

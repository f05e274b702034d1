/* The kernels for SSE2: eight lanes of 16 bits. */
#include "threat/simd.h"

#if KERNELS_X86
#include <emmintrin.h>

#define SIMD_SET "sse2"
#define SIMD_NAME(name) sse2_##name
#define SIMD_VECTOR __m128i
#define SIMD_LANES 8
#define SIMD(operation) _mm_##operation
#define SIMD_WHOLE(operation) _mm_##operation##_si128
#define SIMD_IN_ORDER(packed) (packed)
#define SIMD_SIGNS_32(vector) _mm_movemask_ps(_mm_castsi128_ps(vector))
#define SIMD_FOLD_32(vector) (vector)
#include "threat/kernels_template.h"

const struct kernels *kernels_sse2(void)
{
    static const struct kernels kernels = {KERNELS_SSE2,   sse2_sum_near_blocks, sse2_sum_one_pack,
                                           sse2_sum_packs, sse2_sum_points,      sse2_paint};
    return &kernels;
}
#endif

/* The kernels for AVX2: sixteen lanes of 16 bits. */
#include "threat/simd.h"

#if KERNELS_X86
#include <immintrin.h>
#if defined(__clang__) && defined(_MSC_VER)
/* Under clang-cl, immintrin.h leaves out what the whole file is not compiled for. */
#include <smmintrin.h>

#include <avxintrin.h>

#include <avx2intrin.h>
#endif

#define SIMD_SET "avx2"
#define SIMD_NAME(name) avx2_##name
#define SIMD_VECTOR __m256i
#define SIMD_LANES 16
#define SIMD(operation) _mm256_##operation
#define SIMD_WHOLE(operation) _mm256_##operation##_si256
#define SIMD_IN_ORDER(packed) _mm256_permute4x64_epi64(packed, 0xd8)
#define SIMD_SIGNS_32(vector) _mm256_movemask_ps(_mm256_castsi256_ps(vector))
#define SIMD_FOLD_32(vector)                                                                       \
    _mm_add_epi32(_mm256_castsi256_si128(vector), _mm256_extracti128_si256(vector, 1))
#include "threat/kernels_template.h"

const struct kernels *kernels_avx2(void)
{
    static const struct kernels kernels = {KERNELS_AVX2,   avx2_sum_near_blocks, avx2_sum_one_pack,
                                           avx2_sum_packs, avx2_sum_points,      avx2_paint};
    return &kernels;
}
#endif

/* What every file of the library needs. */
#ifndef KB_BASE_INTERNAL_H
#define KB_BASE_INTERNAL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "bwkb/base.h"

/* Marks a function that files share. The amalgamation defines it as `static`, so that a bot's
 * linker sees only the public names. */
#ifndef INTERNAL
#define INTERNAL
#endif

#if defined(__GNUC__) && !defined(_WIN32)
#define PRINTF_LIKE(text, first) __attribute__((format(printf, text, first)))
#else
#define PRINTF_LIKE(text, first)
#endif

/* Keep a rare path's registers and stack out of a hot caller, and put a hot path into it. */
#if defined(__GNUC__) || defined(__clang__)
#define NOT_INLINED __attribute__((noinline))
#define ALWAYS_INLINED inline __attribute__((always_inline))
#elif defined(_MSC_VER)
#define NOT_INLINED __declspec(noinline)
#define ALWAYS_INLINED __forceinline
#else
#define NOT_INLINED
#define ALWAYS_INLINED inline
#endif

#define COUNT_OF(array) ((int32_t)(sizeof(array) / sizeof((array)[0])))

/* Returns from the calling function if a status is not BWKB_OK. */
#define TRY(call)                                                                                  \
    do {                                                                                           \
        int32_t try_status = (call);                                                               \
        if (try_status != BWKB_OK)                                                                 \
            return try_status;                                                                     \
    } while (0)

/* An index that points at nothing. */
enum { NONE = -1 };

static inline int32_t min32(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static inline int32_t max32(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

static inline int32_t clamp32(int32_t value, int32_t low, int32_t high)
{
    return min32(max32(value, low), high);
}

#endif

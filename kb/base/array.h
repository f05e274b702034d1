/* Arrays that grow. */
#ifndef KB_BASE_ARRAY_H
#define KB_BASE_ARRAY_H

#include "base/internal.h"

/* All zeroes is an empty array; free `at` when done. */
#define ARRAY(type)                                                                                \
    struct {                                                                                       \
        type *at;                                                                                  \
        int32_t count, capacity;                                                                   \
    }

/* Makes room for `total` elements, and gives false if memory ran out. New room is zeroed. */
#define ARRAY_RESERVE(array, total)                                                                \
    ((total) <= (array).capacity ||                                                                \
     array_grow(&(array).at, &(array).capacity, total, sizeof *(array).at))

/* Gives a pointer to a new last element, or NULL if memory ran out. */
#define ARRAY_ADD(array)                                                                           \
    (ARRAY_RESERVE(array, (array).count + 1) ? &(array).at[(array).count++] : NULL)

INTERNAL bool array_grow(void *pointer_to_elements, int32_t *capacity, int32_t total, size_t size);

#endif

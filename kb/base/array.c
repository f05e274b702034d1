#include "base/array.h"

#include <stdlib.h>
#include <string.h>

bool array_grow(void *pointer_to_elements, int32_t *capacity, int32_t total, size_t size)
{
    if (total > INT32_MAX / 2 || (size_t)total > SIZE_MAX / 2 / size)
        return false;
    int32_t wanted = max32(max32(*capacity * 2, 8), total);
    char *elements = NULL;
    memcpy(&elements, pointer_to_elements, sizeof elements);
    elements = realloc(elements, (size_t)wanted * size);
    if (!elements)
        return false;
    memset(elements + (size_t)*capacity * size, 0, (size_t)(wanted - *capacity) * size);
    memcpy(pointer_to_elements, &elements, sizeof elements);
    *capacity = wanted;
    return true;
}

/* A remembered unit as a caller gets it. */
#ifndef KB_MEMORY_API_H
#define KB_MEMORY_API_H

#include "base/handles.h"
#include "memory/aging.h"

INTERNAL bwkb_unit describe_unit(const struct memory *memory, int32_t slot, int32_t frame);

#endif

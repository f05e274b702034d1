/* Looks up the ids that a caller gives. */
#ifndef KB_FACTS_API_H
#define KB_FACTS_API_H

#include "base/handles.h"
#include "facts/facts.h"

/* Looks up a level of a BWAPI id, or fails with BWKB_EINVAL. */
INTERNAL int32_t api_item(int32_t *item, bwkb *kb, int32_t kind, int32_t type, int32_t level);

#endif

/* Keeping a store small. Results and choices always stay. */
#ifndef KB_STORE_SHRINK_H
#define KB_STORE_SHRINK_H

#include "store/database.h"

/* Drops the detail of the oldest games until the store fits in `bytes`, if it can. It is a
 * transaction of its own. */
INTERNAL int32_t store_shrink(struct store *store, int64_t bytes);

#endif

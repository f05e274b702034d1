/* Keeping a store small. Results and choices always stay. */
#ifndef KB_STORE_SHRINK_H
#define KB_STORE_SHRINK_H

#include "store/database.h"

/* Drops all but the summaries that a history reads. If the store still takes more than `bytes`,
 * the older half of those go too. It is a transaction of its own. */
INTERNAL int32_t store_shrink(struct store *store, int64_t bytes);

#endif

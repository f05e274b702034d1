/* Adding what another store holds, which is only read. Derived rows come along with their stamps.
 */
#ifndef KB_STORE_MERGE_H
#define KB_STORE_MERGE_H

#include "store/viewpoint.h"

INTERNAL int32_t merge_store(struct transaction *transaction, struct store *other);
/* One row of the other's table `report`, which must not be a combined one. */
INTERNAL int32_t merge_report(struct transaction *transaction, struct store *other, int64_t row,
                              enum detail keep);

/* Each of these is a transaction of its own. */
INTERNAL int32_t store_take_all(struct store *store, struct store *other);
INTERNAL int32_t store_take_aliases(struct store *store, struct store *other);
/* Takes the tallies, and of the games only the detail that a history reads. */
INTERNAL int32_t store_take_opponent(struct store *store, struct store *other, const char *player,
                                     const char *opponent);

#endif

/* Adding what another store holds, which is only read. Derived rows come along with their stamps.
 */
#ifndef KB_STORE_MERGE_H
#define KB_STORE_MERGE_H

#include "store/viewpoint.h"

INTERNAL int32_t merge_store(struct transaction *transaction, struct store *other);
/* One row of the other's table `report`, which must not be a combined one. */
INTERNAL int32_t merge_report(struct transaction *transaction, struct store *other, int64_t row,
                              enum detail keep);

/* Which reports to take: those whose row is above `after`, the `last` that the store got, and
 * those that started at `since` or later, up to `most` in all. */
struct recent_rows {
    int64_t after, since;
    int32_t last, most;
};

/* Each of these is a transaction of its own. */
INTERNAL int32_t store_take_all(struct store *store, struct store *other);
INTERNAL int32_t store_take_aliases(struct store *store, struct store *other);
/* These two take only the detail that a history reads. The second also takes the tallies. */
INTERNAL int32_t store_take_recent(struct store *store, struct store *other,
                                   struct recent_rows recent);
INTERNAL int32_t store_take_opponent(struct store *store, struct store *other, const char *player,
                                     const char *opponent);

#endif

/* A bot's game is usually later than all that others have reported of its two players. It is then a
 * game by itself, and is added to the totals without linking the earlier ones again. */
#ifndef KB_STORE_APPEND_H
#define KB_STORE_APPEND_H

#include "store/report_row.h"

/* Whether that holds for a live report that is about to be written. If so, it drops the game's
 * earlier checkpoints. */
INTERNAL int32_t append_prepare(bool *is_alone, struct store *store, const struct report_row *row);
/* Counts such a report, once it is written as `id`. */
INTERNAL int32_t append_count(struct store *store, const struct report_row *row, int64_t id);

#endif

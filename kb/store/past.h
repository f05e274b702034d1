/* Loading the history that the learner and the forecaster read. */
#ifndef KB_STORE_PAST_H
#define KB_STORE_PAST_H

#include "learn/history.h"
#include "store/store.h"

enum past_kind { PAST_OWN, PAST_ENEMY };

/* Gives a history as kb/api/history.h describes it. It is loaded once for each `start`, which is
 * known by its address, and lives until past_forget(). */
INTERNAL int32_t past_load(const struct history **out, struct store *store, const bwkb_start *start,
                           enum past_kind kind);
INTERNAL void past_forget(struct store *store, const bwkb_start *start);

#endif

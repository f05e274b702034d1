/* What the rules ask of the learner. */
#ifndef KB_API_LEARN_TIMING_H
#define KB_API_LEARN_TIMING_H

#include "api/handles.h"
#include "learn/timing.h"

/* For a tactic with `learn: timing`. Depends only on its arguments and on earlier games, cannot
 * fail and does not allocate. It takes some tens of microseconds: ask again only when the request
 * changes. Call it only after every part has started, as the history is loaded last. */
INTERNAL struct timing learn_timing(const bwkb_game *game, const char *tactic,
                                    struct timing_request request);

#endif

/* Our losses. A bot tells only how many units it has, so a loss is a count that falls without
 * another unit being made from it in the same frame. */
#ifndef KB_RULES_EVAL_LOSSES_H
#define KB_RULES_EVAL_LOSSES_H

#include "base/handles.h"
#include "facts/facts.h"

struct type_losses {
    int32_t done, under_way; /* at the last update */
    int64_t fall;            /* within an update */
    double lost;             /* a sieged tank is lost as a tank */
};

struct losses {
    struct type_losses *types; /* by item */
    int32_t seen_own;
};

/* Gives false if memory ran out. */
INTERNAL bool losses_init(struct losses *losses, struct arena *arena, const struct facts *facts);

/* Call it when a frame's events are complete. Gives whether we lost anything. */
INTERNAL bool losses_update(struct losses *losses, const bwkb_game *game);

#endif

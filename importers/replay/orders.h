/* One player's build order, made from its commands in a replay. */
#ifndef IMPORTERS_REPLAY_ORDERS_H
#define IMPORTERS_REPLAY_ORDERS_H

#include "importers/replay/replay.h"

struct replay_orders {
    bwkb_event *events; /* BWKB_EVENT_ORDER, by frame; free it */
    int32_t count;
    /* Commands that were dropped. */
    int32_t repeated, impossible;
    int32_t withdrawn; /* replaced by another order, or cancelled */
};

/* Gives false after input_fail(), and then nothing to free. */
bool replay_orders(struct replay_orders *out, bwkb *kb, const struct replay *replay,
                   const struct replay_player *player, struct input *input);

#endif

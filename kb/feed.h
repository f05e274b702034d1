/* The one way by which events reach the modules. */
#ifndef KB_FEED_H
#define KB_FEED_H

#include "map/api.h"
#include "memory/journal.h"

struct feed {
    int32_t news_at; /* the frame of the last kept event that was not routine */
    bool *item_met;  /* by item: whether a tech, bullet or upgrade event has named it */
    /* Events about ids not yet seen, in case their sighting follows in the same frame. */
    struct {
        int32_t id, what, amount;
    } early[256];
    int32_t early_count;
};

/* As bwkb_feed() and bwkb_frame_begin(), for an event of the library's own size. */
INTERNAL int32_t game_feed(bwkb_game *game, const bwkb_event *event);
INTERNAL int32_t game_move_to(bwkb_game *game, int32_t frame);

/* Feeds an event that has only a unit's id. */
INTERNAL int32_t feed_unit_event(bwkb_game *game, int32_t what, int32_t id);

#endif

/* The calls that stand for one bwkb_feed(). */
#include "api/handles.h"

static int32_t feed_simple(bwkb_game *game, int32_t what, int32_t id, int32_t type, int32_t amount)
{
    bwkb_event event = event_defaults(what, BWKB_UNSET);
    event.id = id;
    event.type = type;
    event.amount = amount;
    return bwkb_feed(game, &event);
}

int32_t bwkb_hide(bwkb_game *game, int32_t id)
{
    return feed_simple(game, BWKB_EVENT_HIDE, id, BWKB_UNSET, BWKB_UNSET);
}

int32_t bwkb_destroy(bwkb_game *game, int32_t id)
{
    return feed_simple(game, BWKB_EVENT_DESTROY, id, BWKB_UNSET, BWKB_UNSET);
}

int32_t bwkb_capture(bwkb_game *game, int32_t id, int32_t type, int32_t by)
{
    return feed_simple(game, BWKB_EVENT_CAPTURE, id, type, by);
}

int32_t bwkb_see_tech(bwkb_game *game, int32_t tech)
{
    return feed_simple(game, BWKB_EVENT_TECH, BWKB_UNSET, tech, BWKB_UNSET);
}

int32_t bwkb_see_upgrade(bwkb_game *game, int32_t upgrade, int32_t level)
{
    return feed_simple(game, BWKB_EVENT_UPGRADE, BWKB_UNSET, upgrade, level);
}

int32_t bwkb_see_bullet(bwkb_game *game, int32_t bullet, int32_t x, int32_t y)
{
    bwkb_event event = event_defaults(BWKB_EVENT_BULLET, BWKB_UNSET);
    event.type = bullet;
    event.x = x;
    event.y = y;
    return bwkb_feed(game, &event);
}

int32_t bwkb_set_own(bwkb_game *game, int32_t kind, int32_t type, int32_t done, int32_t under_way)
{
    bwkb_event event = event_defaults(BWKB_EVENT_OWN, BWKB_UNSET);
    event.kind = kind;
    event.type = type;
    event.amount = done;
    event.extra = under_way;
    return bwkb_feed(game, &event);
}

int32_t bwkb_set_value(bwkb_game *game, const char *name, double value)
{
    bwkb_event event = event_defaults(BWKB_EVENT_VALUE, BWKB_UNSET);
    event.name = name;
    event.value = value;
    return bwkb_feed(game, &event);
}

/* The calls that stand for one bwkb_feed(). */
#include "feed.h"

static int32_t feed_simple(bwkb_game *game, int32_t what, int32_t id, int32_t type, int32_t amount)
{
    bwkb_event event = event_defaults(what, BWKB_UNSET);
    event.id = id;
    event.type = type;
    event.amount = amount;
    return game_feed(game, &event);
}

int32_t bwkb_hide(bwkb_game *game, int32_t id)
{
    return feed_unit_event(game, BWKB_EVENT_HIDE, id);
}

int32_t bwkb_destroy(bwkb_game *game, int32_t id)
{
    return feed_unit_event(game, BWKB_EVENT_DESTROY, id);
}

int32_t bwkb_vacate(bwkb_game *game, int32_t id)
{
    return feed_unit_event(game, BWKB_EVENT_VACATE, id);
}

int32_t bwkb_capture(bwkb_game *game, int32_t id, int32_t type, int32_t by)
{
    return feed_simple(game, BWKB_EVENT_CAPTURE, id, type, by);
}

int32_t bwkb_set_crew(bwkb_game *game, int32_t id, int32_t count)
{
    return feed_simple(game, BWKB_EVENT_CREW, id, BWKB_UNSET, count);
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
    return game_feed(game, &event);
}

int32_t bwkb_set_own(bwkb_game *game, int32_t kind, int32_t type, int32_t done, int32_t under_way)
{
    bwkb_event event = event_defaults(BWKB_EVENT_OWN, BWKB_UNSET);
    event.kind = kind;
    event.type = type;
    event.amount = done;
    event.extra = under_way;
    return game_feed(game, &event);
}

int32_t bwkb_set_value(bwkb_game *game, const char *name, double value)
{
    bwkb_event event = event_defaults(BWKB_EVENT_VALUE, BWKB_UNSET);
    event.name = name;
    event.value = value;
    return game_feed(game, &event);
}

int32_t bwkb_set_terrain(bwkb_game *game, const bwkb_tile *tiles, int32_t width, int32_t height)
{
    TRY(api_check_handle(game, tiles != NULL));
    int32_t rows = game->start.height;
    if (height < 1 || height > MAP_MAX_TILES || (rows != BWKB_UNSET && height != rows))
        return FAIL(&game->kb->error, BWKB_EINVAL, "%d rows of terrain do not fit the map",
                    (int)height);
    bwkb_event event = event_defaults(BWKB_EVENT_TERRAIN, BWKB_UNSET);
    event.amount = width;
    for (event.id = 0; event.id < height; event.id++) {
        event.tiles = tiles + event.id * width;
        TRY(game_feed(game, &event));
    }
    return BWKB_OK;
}

int32_t bwkb_set_base(bwkb_game *game, const bwkb_base *base)
{
    TRY(api_check_handle(game, sized_valid(base)));
    bwkb_base full = base_defaults();
    SIZED_READ(full, base);
    bwkb_event event = event_defaults(BWKB_EVENT_BASE, BWKB_UNSET);
    event.id = full.id;
    event.x = full.x;
    event.y = full.y;
    event.flags = full.roles & ~full.deduced_roles;
    event.amount = full.radius;
    /* A distance that came from bwkb_base_get() stays free to change when a way opens. */
    bool is_on_map =
        full.x >= 0 && full.x < MAP_MAX_PIXELS && full.y >= 0 && full.y < MAP_MAX_PIXELS;
    if (!is_on_map || full.ground_distance != walk_from_our_main(game->bases, full.x, full.y))
        event.extra = full.ground_distance;
    return game_feed(game, &event);
}

static bwkb_event named_event(int32_t what, const char *name)
{
    bwkb_event event = event_defaults(what, BWKB_UNSET);
    event.name = name;
    return event;
}

int32_t bwkb_record_choice(bwkb_game *game, const char *decision, const char *option)
{
    bwkb_event event = named_event(BWKB_EVENT_CHOICE, decision);
    event.option = option;
    return game_feed(game, &event);
}

int32_t bwkb_record_use(bwkb_game *game, const char *tactic)
{
    bwkb_event event = named_event(BWKB_EVENT_USE, tactic);
    return game_feed(game, &event);
}

int32_t bwkb_record_effect(bwkb_game *game, const char *tactic, int32_t used_at, double value)
{
    TRY(api_check_handle(game, tactic != NULL));
    for (int32_t i = game->journal->kept.count - 1; i >= 0 && used_at == BWKB_UNSET; i--) {
        const bwkb_event *kept = &game->journal->kept.at[i];
        if (kept->what == BWKB_EVENT_USE && strcmp(kept->name, tactic) == 0)
            used_at = kept->frame;
    }
    if (used_at == BWKB_UNSET)
        return FAIL(&game->kb->error, BWKB_ESTATE, "no use of %s has been recorded", tactic);
    bwkb_event event = named_event(BWKB_EVENT_EFFECT, tactic);
    event.amount = used_at;
    event.value = value;
    return game_feed(game, &event);
}

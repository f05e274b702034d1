#include "importers/replay/report.h"

#include <stdlib.h>

#include "importers/alloc.h"
#include "importers/replay/orders.h"

enum {
    LOWEST_FRESH_SEED = 1000000, /* below it, a seed was set for repeatable games */
    CLOCK_ERROR = 600,           /* seconds */
    LEAVING_FRAMES = 240,        /* by which the two players' files of one game differ */
    MINING_PIXELS = 12 * REPLAY_TILE_PIXELS
};

struct events {
    bwkb_event *at;
    size_t count, capacity;
};

static bwkb_event *add_event(struct events *events, int32_t what, int32_t id)
{
    events->at = need_room(events->at, &events->capacity, events->count + 1, sizeof *events->at);
    bwkb_event *event = &events->at[events->count++];
    bwkb_event_init(event, sizeof *event);
    event->what = what;
    event->frame = 0;
    event->id = id;
    return event;
}

static bool is_on_map(const struct replay_map *map, int32_t x, int32_t y)
{
    return x < map->width * REPLAY_TILE_PIXELS && y < map->height * REPLAY_TILE_PIXELS;
}

static bool has_resources(const struct replay_map *map, const struct map_start *start)
{
    for (size_t i = 0; i < map->unit_count; i++) {
        const struct map_unit *unit = &map->units[i];
        if (is_resource_type(unit->type) && abs(unit->x - start->x) <= MINING_PIXELS &&
            abs(unit->y - start->y) <= MINING_PIXELS)
            return true;
    }
    return false;
}

static bool same_start(const struct map_start *a, const struct map_start *b)
{
    return a->exists && b->exists && a->x == b->x && a->y == b->y;
}

/* The start locations of observers lie far from any resources, or on top of another one. */
static void add_starts(struct events *events, const struct replay_map *map,
                       const struct replay_player *self, const struct replay_player *enemy)
{
    int32_t count = 0;
    for (int slot = 0; slot < REPLAY_START_SLOTS; slot++) {
        const struct map_start *start = &map->starts[slot];
        bool is_new = start->exists && is_on_map(map, start->x, start->y);
        for (int earlier = 0; earlier < slot; earlier++)
            is_new = is_new && !same_start(start, &map->starts[earlier]);
        if (!is_new || !has_resources(map, start))
            continue;
        bwkb_event *base = add_event(events, BWKB_EVENT_BASE, count++);
        base->x = start->x;
        base->y = start->y;
        base->flags = BWKB_BASE_START;
        if (self->slot < REPLAY_START_SLOTS && same_start(start, &map->starts[self->slot]))
            base->flags |= BWKB_BASE_OUR_MAIN;
        else if (enemy->slot < REPLAY_START_SLOTS && same_start(start, &map->starts[enemy->slot]))
            base->flags |= BWKB_BASE_ENEMY_MAIN;
    }
}

/* Of the other neutral units, buildings and eggs stay where they are, and so can block a way. */
static void add_neutral_units(struct events *events, bwkb *kb, const struct replay_map *map)
{
    for (size_t i = 0; i < map->unit_count; i++) {
        const struct map_unit *unit = &map->units[i];
        bwkb_item item;
        bwkb_item_init(&item, sizeof item);
        if (bwkb_item_get(&item, kb, BWKB_UNIT, unit->type, 1) != BWKB_OK ||
            !(item.building || is_egg_type(unit->type)) || !is_on_map(map, unit->x, unit->y))
            continue;
        bwkb_event *see = add_event(events, BWKB_EVENT_SEE, (int32_t)i);
        see->kind = BWKB_UNIT;
        see->type = unit->type;
        see->x = unit->x;
        see->y = unit->y;
        if (is_resource_type(unit->type))
            see->amount = unit->resources;
        else
            see->flags = BWKB_NEUTRAL;
        add_event(events, BWKB_EVENT_HIDE, (int32_t)i);
    }
}

static bool add_side(bwkb_report *report, bwkb *kb, const struct replay *replay,
                     const struct replay_duel *duel, int side, struct input *input)
{
    const struct replay_player *self = duel->players[side], *enemy = duel->players[!side];
    report->player[side] = self->name;
    report->race[side] = self->race;
    struct replay_orders orders;
    if (!replay_orders(&orders, kb, replay, enemy, input))
        return false;
    struct events events = {0};
    /* A computer leaves no orders, and the map alone would say that it built nothing. */
    if (orders.count > 0) {
        add_starts(&events, &replay->map, self, enemy);
        add_neutral_units(&events, kb, &replay->map);
    }
    for (int32_t i = 0; i < orders.count; i++)
        *add_event(&events, BWKB_EVENT_ORDER, BWKB_UNSET) = orders.events[i];
    free(orders.events);
    report->events[side] = events.at;
    report->event_count[side] = (int32_t)events.count;
    return true;
}

/* Both players' files of a game share the seed, but not the length. */
static char *make_key(const struct replay *replay)
{
    if (replay->seed >= LOWEST_FRESH_SEED)
        return need_text("%u %s", replay->seed, replay->map_name);
    return need_text("%u %s %d", replay->seed, replay->map_name, replay->frames);
}

bool replay_report(bwkb_report *out, bwkb *kb, const struct replay *replay,
                   const struct replay_duel *duel, struct input *input)
{
    bwkb_report_init(out, sizeof *out);
    out->origin = BWKB_FROM_REPLAY;
    out->flags = BWKB_GAME_ORDERS;
    out->key = make_key(replay);
    out->time = replay->time;
    out->time_error = replay->time == BWKB_UNSET ? 0 : CLOCK_ERROR;
    out->frames = replay->frames;
    out->frames_error = LEAVING_FRAMES;
    out->map = *replay->map_name ? replay->map_name : NULL;
    out->width = replay->map.width;
    out->height = replay->map.height;
    out->result = duel->result;
    return add_side(out, kb, replay, duel, 0, input) && add_side(out, kb, replay, duel, 1, input);
}

void replay_report_free(bwkb_report *report)
{
    free((void *)report->key);
    free((void *)report->events[0]);
    free((void *)report->events[1]);
}

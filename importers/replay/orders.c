#include "importers/replay/orders.h"

#include <stdlib.h>

#include "importers/alloc.h"
#include "importers/replay/possible.h"

enum {
    WALK_FRAMES = 240,  /* that a worker may take to reach its site */
    CLICK_FRAMES = 120, /* within which the same order to the same producers is one order */
    LOOK_BACK = 256     /* orders; it bounds the time that a flood of them takes */
};

struct order {
    bwkb_item item;
    int32_t frame;                /* of its first command */
    struct replay_command latest; /* of its repeats */
    bool withdrawn;
};

struct build_order {
    bwkb *kb;
    const struct replay *replay;
    int32_t race;
    struct tech_progress *progress;
    struct order *orders;
    size_t count, capacity;
    struct replay_command last_cancel;
    struct replay_orders *out;
};

/* The nth latest order, from 0, or NULL. */
static struct order *recent(const struct build_order *build, size_t n)
{
    return n < build->count && n < LOOK_BACK ? &build->orders[build->count - 1 - n] : NULL;
}

static void withdraw(struct build_order *build, struct order *order)
{
    order->withdrawn = true;
    build->out->withdrawn++;
}

static bool same_selection(const struct order *order, const struct replay_command *command)
{
    return command->selection && command->selection == order->latest.selection;
}

static bool may_be_rising(const struct order *order, int32_t frame)
{
    return order->latest.verb == REPLAY_BUILD && !order->withdrawn &&
           frame - order->latest.frame < order->item.frames + WALK_FRAMES;
}

/* Whether a new building shows that an earlier one was not begun: it takes that one's ground, or a
 * builder that would still be busy with it. A probe is free at once, and an SCV that has had time
 * to begin can leave its building for another to finish. */
static bool displaces(const struct order *earlier, const bwkb_item *item,
                      const struct replay_command *command)
{
    const struct replay_command *site = &earlier->latest;
    if (command->tile_x < site->tile_x + earlier->item.tile_width &&
        site->tile_x < command->tile_x + item->tile_width &&
        command->tile_y < site->tile_y + earlier->item.tile_height &&
        site->tile_y < command->tile_y + item->tile_height)
        return true;
    bool may_hand_over = item->race == BWKB_TERRAN && item->type != earlier->item.type;
    int32_t busy = may_hand_over ? 2 * WALK_FRAMES : earlier->item.frames;
    return item->race != BWKB_PROTOSS && same_selection(earlier, command) &&
           command->frame - site->frame < busy;
}

/* Withdraws the buildings that this one displaces, except that one of its own type moves. */
static bool repeats_building(struct build_order *build, const bwkb_item *item,
                             const struct replay_command *command)
{
    bool repeats = false;
    struct order *earlier;
    for (size_t n = 0; (earlier = recent(build, n)); n++) {
        if (!may_be_rising(earlier, command->frame) || !displaces(earlier, item, command))
            continue;
        if (earlier->item.type == item->type && !repeats) {
            earlier->latest = *command;
            repeats = true;
        } else {
            withdraw(build, earlier);
        }
    }
    return repeats;
}

static bool repeats_unit(const struct build_order *build, const bwkb_item *item,
                         const struct replay_command *command)
{
    int32_t window = item->building ? item->frames : CLICK_FRAMES;
    const struct order *earlier;
    for (size_t n = 0; (earlier = recent(build, n)) && command->frame - earlier->frame < window;
         n++) {
        if (earlier->item.kind == BWKB_UNIT && earlier->item.type == item->type &&
            earlier->latest.selection == command->selection)
            return true;
    }
    return false;
}

/* A command names no level. It is the next one if the last can have been finished. */
static bool find_next_level(bwkb_item *item, const struct build_order *build, int32_t frame)
{
    int32_t first;
    while ((first = tech_progress_first(build->progress, item)) != BWKB_NEVER) {
        if (frame - first < item->frames ||
            bwkb_item_get(item, build->kb, item->kind, item->type, item->level + 1) != BWKB_OK)
            return false;
    }
    return true;
}

/* A cancel acts on the selection, whose type is not recorded. It is plain only if the selection is
 * a drone that became its building, or if just one building can be unfinished. */
static void cancel_building(struct build_order *build, const struct replay_command *command)
{
    if (command->selection == build->last_cancel.selection &&
        command->frame - build->last_cancel.frame < CLICK_FRAMES)
        return;
    build->last_cancel = *command;
    struct order *target = NULL;
    int candidates = 0;
    struct order *order;
    for (size_t n = 0; (order = recent(build, n)); n++) {
        if (!may_be_rising(order, command->frame))
            continue;
        if (same_selection(order, command)) {
            withdraw(build, order);
            return;
        }
        target = order;
        candidates++;
    }
    if (candidates == 1 && command->frame - target->latest.frame < target->item.frames)
        withdraw(build, target);
}

static bool find_item(bwkb_item *item, bwkb *kb, const struct replay_command *command)
{
    bwkb_item_init(item, sizeof *item);
    switch (command->verb) {
    case REPLAY_MERGE_ARCHON:
        return bwkb_item_find(item, kb, BWKB_UNIT, "Protoss_Archon") == BWKB_OK;
    case REPLAY_MERGE_DARK_ARCHON:
        return bwkb_item_find(item, kb, BWKB_UNIT, "Protoss_Dark_Archon") == BWKB_OK;
    case REPLAY_RESEARCH:
        return bwkb_item_get(item, kb, BWKB_TECH, command->type, 1) == BWKB_OK;
    case REPLAY_UPGRADE:
        return bwkb_item_get(item, kb, BWKB_UPGRADE, command->type, 1) == BWKB_OK;
    default:
        return bwkb_item_get(item, kb, BWKB_UNIT, command->type, 1) == BWKB_OK;
    }
}

static bool has_a_site(const struct replay *replay, const bwkb_item *item,
                       const struct replay_command *command)
{
    int32_t width = replay->map.width == BWKB_UNSET ? REPLAY_MAX_TILES : replay->map.width;
    int32_t height = replay->map.height == BWKB_UNSET ? REPLAY_MAX_TILES : replay->map.height;
    return item->building && command->tile_x + item->tile_width <= width &&
           command->tile_y + item->tile_height <= height;
}

/* Withdrawing is a guess, and a wrong one if nothing else can have met a later order's need. */
static void restore_need(struct build_order *build, int32_t type, int32_t frame)
{
    struct order *withdrawn = NULL;
    for (size_t i = 0; i < build->count; i++) {
        struct order *order = &build->orders[i];
        if (order->item.kind != BWKB_UNIT || order->item.type != type ||
            frame - order->frame < order->item.frames - TECH_SLACK_FRAMES)
            continue;
        if (!order->withdrawn)
            return;
        withdrawn = order;
    }
    if (withdrawn) {
        withdrawn->withdrawn = false;
        build->out->withdrawn--;
    }
}

static void restore_needs(struct build_order *build, const bwkb_item *item, int32_t frame)
{
    int32_t needs[TECH_MOST_NEEDS];
    for (int i = tech_progress_needs(needs, build->progress, item); i > 0; i--)
        restore_need(build, needs[i - 1], frame);
}

static void take_order(struct build_order *build, const struct replay_command *command)
{
    bool placed = command->verb == REPLAY_BUILD;
    bwkb_item item;
    if (command->frame > build->replay->frames || !find_item(&item, build->kb, command) ||
        item.race != build->race || (placed && !has_a_site(build->replay, &item, command))) {
        build->out->impossible++;
        return;
    }
    if (item.kind != BWKB_UNIT && !find_next_level(&item, build, command->frame)) {
        build->out->repeated++;
        return;
    }
    bool is_first = tech_progress_first(build->progress, &item) == BWKB_NEVER;
    if (!tech_progress_order(build->progress, &item, command->frame)) {
        build->out->impossible++;
        return;
    }
    if (is_first)
        restore_needs(build, &item, command->frame);
    if (item.kind == BWKB_UNIT &&
        (placed ? repeats_building(build, &item, command) : repeats_unit(build, &item, command))) {
        build->out->repeated++;
        return;
    }
    build->orders =
        need_room(build->orders, &build->capacity, build->count + 1, sizeof *build->orders);
    build->orders[build->count++] = (struct order){item, command->frame, *command, false};
}

static void describe(bwkb_event *event, const struct order *order)
{
    bwkb_event_init(event, sizeof *event);
    event->what = BWKB_EVENT_ORDER;
    event->frame = order->frame;
    event->kind = order->item.kind;
    event->type = order->item.type;
    if (order->item.kind == BWKB_UPGRADE)
        event->amount = order->item.level;
    if (order->latest.verb == REPLAY_BUILD) {
        event->x = (2 * order->latest.tile_x + order->item.tile_width) * REPLAY_TILE_PIXELS / 2;
        event->y = (2 * order->latest.tile_y + order->item.tile_height) * REPLAY_TILE_PIXELS / 2;
    }
}

bool replay_orders(struct replay_orders *out, bwkb *kb, const struct replay *replay,
                   const struct replay_player *player, struct input *input)
{
    *out = (struct replay_orders){0};
    struct build_order build = {.kb = kb, .replay = replay, .race = player->race, .out = out};
    build.progress = tech_progress_start(kb, player->race);
    if (!build.progress)
        return input_fail_at(input, 0, "%s", bwkb_error(kb));

    for (size_t i = 0; i < player->command_count; i++) {
        const struct replay_command *command = &player->commands[i];
        if (command->verb == REPLAY_CANCEL_BUILDING)
            cancel_building(&build, command);
        else if (command->verb != REPLAY_PLACE_EXIT)
            take_order(&build, command);
    }
    out->events = need(calloc(build.count + 1, sizeof *out->events));
    for (size_t i = 0; i < build.count; i++) {
        if (!build.orders[i].withdrawn)
            describe(&out->events[out->count++], &build.orders[i]);
    }
    tech_progress_free(build.progress);
    free(build.orders);
    return true;
}

/* Turns an example's timelines into the events of a game on the standard map. */
#include <stdlib.h>
#include <string.h>

#include "facts/distance.h"
#include "memory/journal.h"
#include "rules/compile/compile.h"
#include "rules/compile/example.h"

/* In the order of EXAMPLE_TIMELINES. */
enum timeline {
    LINE_SEEN,
    LINE_ORDERED,
    LINE_DESTROYED,
    LINE_OWN,
    LINE_SCOUTED,
    LINE_USED,
    LINE_VALUES
};

/* The standard map: where a sighting in each place is, and the base there, if any. */
static const struct example_site {
    int32_t x, y;
    int32_t base, depot_x, depot_y;
    uint32_t roles;
} example_sites[PLACE_COUNT] = {
    [PLACE_OUR_MAIN] = {448, 960, 0, 448, 448, BWKB_BASE_START | BWKB_BASE_OUR_MAIN},
    [PLACE_OUR_NATURAL] = {1728, 576, 1, 1440, 576, BWKB_BASE_OUR_NATURAL},
    [PLACE_OUR_BASES] = {448, 960, 0, 0, 0, 0},
    [PLACE_ENEMY_MAIN] = {3520, 3520, 2, 3648, 3648, BWKB_BASE_START | BWKB_BASE_ENEMY_MAIN},
    [PLACE_ENEMY_NATURAL] = {2624, 3520, 3, 2624, 3520, BWKB_BASE_ENEMY_NATURAL},
    [PLACE_ISLAND] = {1216, 3904, 4, 1216, 3904, BWKB_BASE_ISLAND},
    [PLACE_EXPANSION] = {3648, 2368, 5, 3648, 2368, 0},
    [PLACE_OUR_MINERAL_LINE] = {320, 448, NONE, 0, 0, 0},
    [PLACE_NEAR_US] = {1728, 1216, NONE, 0, 0, 0},
    [PLACE_OUR_HALF] = {1728, 1856, NONE, 0, 0, 0},
    [PLACE_ENEMY_HALF] = {2752, 2752, NONE, 0, 0, 0},
    [PLACE_PROXY] = {1728, 1856, NONE, 0, 0, 0},
};

int32_t example_base(enum place place)
{
    return example_sites[place].base;
}

struct example_reader {
    struct example *example;
    const struct facts *facts;
    const struct compiled_rules *rules;
    struct error *error;
    enum timeline line;
    int32_t frame, next_id;
};

static int32_t add_example_event(struct example_reader *reader, const struct node *node,
                                 bwkb_event event)
{
    struct example *example = reader->example;
    if (example->events.count == EXAMPLE_MAX_EVENTS)
        return NODE_FAIL(reader->error, node, "an example is limited to %d events",
                         EXAMPLE_MAX_EVENTS);
    if (!ARRAY_RESERVE(example->events, example->events.count + 1))
        return FAIL_MEMORY(reader->error);
    int32_t at = example->events.count++;
    for (; at > 0 && example->events.at[at - 1].frame > event.frame; at--)
        example->events.at[at] = example->events.at[at - 1];
    example->events.at[at] = event;
    example->at = max32(example->at, event.frame);
    return BWKB_OK;
}

static bool was_destroyed(const struct example *example, int32_t id)
{
    for (int32_t i = 0; i < example->events.count; i++) {
        if (example->events.at[i].what == BWKB_EVENT_DESTROY && example->events.at[i].id == id)
            return true;
    }
    return false;
}

static int32_t destroy_one(struct example_reader *reader, const struct node *node, int32_t type)
{
    const struct example *example = reader->example;
    bwkb_event death = event_defaults(BWKB_EVENT_DESTROY, reader->frame);
    for (int32_t i = 0; i < example->events.count; i++) {
        const bwkb_event *seen = &example->events.at[i];
        death.id = seen->id;
        if (seen->what == BWKB_EVENT_SEE && seen->type == type && seen->frame <= reader->frame &&
            !was_destroyed(example, seen->id))
            return add_example_event(reader, node, death);
    }
    return NODE_FAIL(reader->error, node, "none of these is left of those seen by then");
}

/* `event` holds the place, state and id that the entry gave. */
static int32_t add_example_things(struct example_reader *reader, const struct node *node,
                                  const struct item *item, int32_t count, bwkb_event event)
{
    bwkb_start *start = &reader->example->start;
    int32_t *race = reader->line == LINE_OWN ? &start->self_race : &start->enemy_race;
    if (*race == NONE && facts_is_race(reader->facts, item->race))
        *race = item->race;
    event.kind = item->kind;
    event.type = item->id;
    event.amount = item->kind == BWKB_UPGRADE ? item->level : BWKB_UNSET;
    if (reader->line == LINE_OWN) {
        bool under_way = event.flags & BWKB_UNFINISHED;
        int32_t amount = item->kind == BWKB_UPGRADE && count ? item->level : count;
        event.what = BWKB_EVENT_OWN;
        event.extra = under_way ? count : 0;
        event.amount = amount - event.extra;
        event.flags = 0;
        return add_example_event(reader, node, event);
    }
    event.what = reader->line == LINE_ORDERED ? BWKB_EVENT_ORDER
                 : item->kind == BWKB_UNIT    ? BWKB_EVENT_SEE
                 : item->kind == BWKB_TECH    ? BWKB_EVENT_TECH
                                              : BWKB_EVENT_UPGRADE;
    bool has_id = event.id != BWKB_UNSET;
    for (int32_t i = 0; i < count; i++) {
        event.id = has_id ? event.id : reader->next_id++;
        TRY(reader->line == LINE_DESTROYED ? destroy_one(reader, node, item->id)
                                           : add_example_event(reader, node, event));
    }
    return BWKB_OK;
}

int32_t example_read_counted(int32_t *item, int32_t *count, const struct facts *facts,
                             const struct node *node, struct error *error)
{
    struct node name = *node;
    size_t digits = strspn(name.text, "0123456789");
    if (digits > 0 && digits <= 3 && name.text[digits] == ' ') {
        *count = (int32_t)strtol(name.text, NULL, 10);
        name.text += digits + 1;
    }
    return facts_node_item(item, facts, EXAMPLE_KINDS, &name, error);
}

/* "Zealot", "3 Zealot", or {type: Zealot, count: 3, in: our_main}. */
static int32_t read_example_things(struct example_reader *reader, const struct node *node)
{
    static const char *const keys[] = {"type", "count", "in", "state", "hp", "id", NULL};
    struct error *error = reader->error;
    bwkb_event event = event_defaults(BWKB_EVENT_SEE, reader->frame);
    const struct node *type = node;
    int32_t count = 1;
    int32_t place = NONE;
    int32_t item = NONE;
    if (node->kind == NODE_MAP) {
        TRY(node_check_keys(node, keys, error));
        TRY(node_require(&type, node, "type", error));
    }
    TRY(example_read_counted(&item, &count, reader->facts, type, error));
    TRY(node_int(&count, node_get(node, "count"), 0, RULES_MAX_COUNT, error));
    TRY(node_int(&event.hp, node_get(node, "hp"), 1, UINT16_MAX, error));
    TRY(node_int(&event.id, node_get(node, "id"), 0, EXAMPLE_MAX_EVENTS - 1, error));
    TRY(node_states(&event.flags, node_get(node, "state"), error));
    TRY(node_word(&place, node_get(node, "in"), place_names(), error));
    if (place != NONE) {
        event.x = example_sites[place].x;
        event.y = example_sites[place].y;
    }
    return add_example_things(reader, node, &reader->facts->items[item], count, event);
}

static int32_t read_example_entry(struct example_reader *reader, const struct node *node)
{
    bwkb_event event = event_defaults(BWKB_EVENT_SCOUT, reader->frame);
    int32_t place = 0;
    switch (reader->line) {
    case LINE_SCOUTED:
        TRY(node_word(&place, node, place_names(), reader->error));
        event.id = example_sites[place].base;
        event.flags = BWKB_SCOUT_WHOLE;
        if (event.id == NONE)
            return NODE_FAIL(reader->error, node, "only a base can be scouted");
        return add_example_event(reader, node, event);
    case LINE_USED:
        event.what = BWKB_EVENT_USE;
        TRY(node_text(&event.name, node, reader->error));
        if (rules_find(reader->rules, BWKB_TACTIC, event.name) == NONE)
            return NODE_FAIL(reader->error, node, "no tactic is named \"%.100s\"", event.name);
        return add_example_event(reader, node, event);
    case LINE_VALUES:
        event.what = BWKB_EVENT_VALUE;
        TRY(node_expect(node, NODE_MAP, reader->error));
        for (int32_t i = 0; i < node->count; i++) {
            event.name = node->keys[i]->text;
            TRY(node_real(&event.value, node->values[i], reader->error));
            TRY(add_example_event(reader, node, event));
        }
        return BWKB_OK;
    default:
        return read_example_things(reader, node);
    }
}

static int32_t read_example_entries(struct example_reader *reader, const struct node *list)
{
    for (int32_t i = 0; i < node_length(list); i++)
        TRY(read_example_entry(reader, node_at(list, i)));
    return BWKB_OK;
}

/* What has no times holds from the start. */
static int32_t read_timeline(struct example_reader *reader, const struct node *node)
{
    reader->frame = 0;
    bool timed =
        node && node->kind == NODE_MAP &&
        (node->count == 0 || (node->keys[0]->text[0] >= '0' && node->keys[0]->text[0] <= '9'));
    if (!timed)
        return read_example_entries(reader, node);
    for (int32_t i = 0; i < node->count; i++) {
        TRY(facts_node_frame(&reader->frame, reader->facts, node->keys[i], reader->error));
        TRY(read_example_entries(reader, node->values[i]));
    }
    return BWKB_OK;
}

static int32_t add_standard_map(struct example_reader *reader)
{
    for (int32_t place = 0; place < PLACE_COUNT; place++) {
        const struct example_site *site = &example_sites[place];
        bwkb_event event = event_defaults(BWKB_EVENT_BASE, 0);
        event.id = site->base;
        event.x = site->depot_x;
        event.y = site->depot_y;
        event.flags = site->roles;
        if (site->depot_x)
            TRY(add_example_event(reader, reader->example->source, event));
    }
    return BWKB_OK;
}

int32_t example_read_events(struct example *example, const struct facts *facts,
                            const struct compiled_rules *rules, struct error *error)
{
    static const char *const keys[] = {EXAMPLE_TIMELINES};
    struct example_reader reader = {example, facts, rules, error, LINE_SEEN, 0, EXAMPLE_MAX_EVENTS};
    TRY(add_standard_map(&reader));
    for (int32_t line = 0; line < COUNT_OF(keys); line++) {
        reader.line = (enum timeline)line;
        TRY(read_timeline(&reader, node_get(example->source, keys[line])));
    }
    return BWKB_OK;
}

#include "importers/tournament/unit_events.h"

#include <stdlib.h>
#include <string.h>

#include "importers/alloc.h"
#include "importers/table.h"
#include "importers/values.h"

enum { FRAME, WHAT, OWNED, ID, TYPE, PLACE };
enum { MAX_ID = 1 << 16, MAX_TYPE = 1 << 10, MAX_PIXELS = 256 * 32 };

static const struct table_column columns[] = {{"framenumber", true},
                                              {"eventtype", true},
                                              {"playerowned", true},
                                              {"unitid", true},
                                              {"unittype", true},
                                              {"unitposition", true},
                                              {0}};

struct logged_unit {
    enum { NOBODYS, OURS, THEIRS } owner;
    int32_t type;
    bool is_finished;
};

struct unit_log {
    struct unit_events *events;
    struct table *table;
    int32_t frame;
    struct logged_unit *units; /* by id */
    size_t unit_capacity;
    int32_t own[MAX_TYPE][2]; /* under way and finished */
};

bool unit_events_fit(struct input *input)
{
    return table_fits(input, columns);
}

static bwkb_event *add_event(struct unit_log *log, int32_t what, int32_t id, int32_t type)
{
    struct unit_events *events = log->events;
    events->at = need_room(events->at, &events->capacity, events->count + 1, sizeof *events->at);
    bwkb_event *event = &events->at[events->count++];
    bwkb_event_init(event, sizeof *event);
    event->what = what;
    event->frame = log->frame;
    event->id = id;
    event->kind = BWKB_UNIT;
    event->type = type;
    return event;
}

static void count_own(struct unit_log *log, const struct logged_unit *unit, int32_t change)
{
    if (unit->owner != OURS)
        return;
    int32_t *counts = log->own[unit->type];
    counts[unit->is_finished] += change;
    bwkb_event *event = add_event(log, BWKB_EVENT_OWN, BWKB_UNSET, unit->type);
    event->amount = counts[true];
    event->extra = counts[false];
}

/* Reads "(x,y)". BWAPI's stand-ins for no place lie outside every map. */
static void set_place(bwkb_event *event, const char *text)
{
    const char *comma = strchr(text, ',');
    long x = *text == '(' ? strtol(text + 1, NULL, 10) : -1;
    long y = comma ? strtol(comma + 1, NULL, 10) : -1;
    if (x >= 0 && x < MAX_PIXELS && y >= 0 && y < MAX_PIXELS) {
        event->x = (int32_t)x;
        event->y = (int32_t)y;
    }
}

static void observe(struct unit_log *log, int32_t id, const bwkb_item *item, bool is_ours)
{
    const char *what = table_cell(log->table, WHAT);
    struct logged_unit *unit = &log->units[id], before = *unit;
    bool has_race = item->race >= BWKB_ZERG && item->race <= BWKB_PROTOSS;
    unit->owner = !has_race ? NOBODYS : is_ours ? OURS : THEIRS;
    unit->type = item->type;
    /* Only unitComplete says that a building is finished. Other units are whole once in sight. */
    if (is_one_of(what, "unitcomplete"))
        unit->is_finished = true;
    else if (before.owner == NOBODYS || before.type != item->type)
        unit->is_finished = !item->building && !(is_ours && is_one_of(what, "unitcreate"));
    count_own(log, &before, -1);
    count_own(log, unit, +1);
    if (before.owner != NOBODYS && unit->owner != NOBODYS && before.owner != unit->owner &&
        is_one_of(what, "unitrenegade"))
        add_event(log, BWKB_EVENT_CAPTURE, id, item->type)->amount =
            is_ours ? BWKB_SELF : BWKB_ENEMY;
    else if (before.owner == THEIRS && unit->owner != THEIRS)
        add_event(log, BWKB_EVENT_DESTROY, id, BWKB_UNSET); /* A refinery is a geyser again. */
    if (unit->owner == THEIRS) {
        bwkb_event *event = add_event(log, BWKB_EVENT_SEE, id, item->type);
        event->flags = unit->is_finished ? 0 : BWKB_UNFINISHED;
        set_place(event, table_cell(log->table, PLACE));
    }
}

static void lose(struct unit_log *log, int32_t id, int32_t what)
{
    struct logged_unit *unit = &log->units[id];
    if (unit->owner == THEIRS)
        add_event(log, what, id, BWKB_UNSET);
    if (what == BWKB_EVENT_DESTROY) {
        count_own(log, unit, -1);
        unit->owner = NOBODYS;
    }
}

static bool read_row(struct unit_log *log, bwkb *kb)
{
    struct table *table = log->table;
    const char *what = table_cell(table, WHAT), *type = table_cell(table, TYPE);
    int32_t number = 0, id = 0;
    if (!table_count(&number, table, FRAME) || !table_count(&id, table, ID))
        return false;
    if (number < log->frame || number > BWKB_MAX_FRAME)
        return table_fail(table, FRAME, "is out of order or out of range");
    if (id < 0 || id >= MAX_ID || log->events->count >= BWKB_MAX_EVENTS)
        return table_fail(table, ID, "is past the limit of units or events");
    if (!is_one_of(table_cell(table, OWNED), "true|false"))
        return table_fail(table, OWNED, "is not true or false");
    if (number > log->frame)
        log->frame = number - 1; /* The log counts from 1. */
    log->units = need_room(log->units, &log->unit_capacity, (size_t)id + 1, sizeof *log->units);
    bwkb_item item;
    bwkb_item_init(&item, sizeof item);
    if (is_one_of(what, "unithide|unitdestroy"))
        lose(log, id, is_one_of(what, "unithide") ? BWKB_EVENT_HIDE : BWKB_EVENT_DESTROY);
    else if (!is_one_of(what, "unitshow|unitcreate|unitcomplete|unitmorph|unitrenegade"))
        return table_fail(table, WHAT, "is not an event");
    else if (is_one_of(type, "unknown|none"))
        return true;
    else if (bwkb_item_find(&item, kb, BWKB_UNIT, type) != BWKB_OK || item.type >= MAX_TYPE)
        return table_fail(table, TYPE, "is not a unit type");
    else
        observe(log, id, &item, is_one_of(table_cell(table, OWNED), "true"));
    return true;
}

bool unit_events_read(struct unit_events *out, bwkb *kb, struct input *input)
{
    struct unit_log log = {.events = out, .table = table_open(input, columns)};
    out->count = 0;
    while (table_next(log.table) && read_row(&log, kb)) {
        if (!*input_line_ending(input) && !strchr(table_cell(log.table, PLACE), ')'))
            input_fail(input, "the file is cut short");
    }
    free(log.units);
    return table_close(log.table);
}

#include "events/check.h"

#include <math.h>

enum { MAX_OPTIONS_BYTES = 1 << 16 };

static void clear_unused_fields(bwkb_event *event, const bwkb_event_format *format)
{
    if (!format->id)
        event->id = BWKB_UNSET;
    if (!(format->fields & BWKB_FIELD_PLACE))
        event->x = event->y = BWKB_UNSET;
    if (!(format->fields & BWKB_FIELD_VITALS))
        event->hp = event->shields = event->energy = event->cooldown = BWKB_UNSET;
    if (!(format->amount || (format->fields & (BWKB_FIELD_CAPTOR | BWKB_FIELD_TILES))))
        event->amount = BWKB_UNSET;
    if (!format->extra)
        event->extra = BWKB_UNSET;
    if (!format->value)
        event->value = BWKB_UNSET;
    if (!format->name)
        event->name = NULL;
    if (!(format->fields & BWKB_FIELD_OPTION))
        event->option = event->options = NULL;
    if (!(format->fields & BWKB_FIELD_TILES))
        event->tiles = NULL;
    if (!format->kinds)
        event->kind = event->type = BWKB_UNSET;
    else if (format->kinds != TREE_KINDS)
        event->kind = format->kinds;
    event->reserved = 0;
}

static int32_t check_range(struct error *error, const char *what, int32_t value, int32_t low,
                           int32_t high)
{
    if (value >= low && value <= high)
        return BWKB_OK;
    return FAIL(error, BWKB_EINVAL, "%s must be from %d to %d, not %d", what, (int)max32(low, 0),
                (int)high, (int)value);
}

/* BWAPI's Positions::Invalid, None and Unknown. */
static bool is_no_position(int32_t x, int32_t y)
{
    enum { NOWHERE = 32000 };
    return x == NOWHERE && (y == NOWHERE || y == NOWHERE + 32 || y == NOWHERE + 64);
}

static int32_t check_event_numbers(struct error *error, const bwkb_event *event, bool has_id)
{
    if (has_id)
        TRY(check_range(error, "an id", event->id, 0, INT32_MAX));
    if ((event->x == BWKB_UNSET) != (event->y == BWKB_UNSET))
        return FAIL(error, BWKB_EINVAL, "a place needs both x and y");
    TRY(check_range(error, "x", event->x, BWKB_UNSET, MAP_MAX_PIXELS - 1));
    TRY(check_range(error, "y", event->y, BWKB_UNSET, MAP_MAX_PIXELS - 1));
    TRY(check_range(error, "hp", event->hp, BWKB_UNSET, MAX_AMOUNT));
    TRY(check_range(error, "shields", event->shields, BWKB_UNSET, MAX_AMOUNT));
    TRY(check_range(error, "energy", event->energy, BWKB_UNSET, MAX_AMOUNT));
    TRY(check_range(error, "cooldown", event->cooldown, BWKB_UNSET, MAX_AMOUNT));
    TRY(check_range(error, "an amount", event->amount, BWKB_UNSET, BWKB_MAX_FRAME));
    return check_range(error, "an amount", event->extra, BWKB_UNSET, MAX_AMOUNT);
}

static int32_t check_event_text(struct error *error, const char *what, const char *text,
                                size_t limit)
{
    if (!text || !*text)
        return FAIL(error, BWKB_EINVAL, "%s is empty", what);
    if (strlen(text) > limit)
        return FAIL(error, BWKB_ELIMIT, "%s is longer than the limit of %d bytes", what,
                    (int)limit);
    return BWKB_OK;
}

static int32_t check_event_meaning(struct error *error, bwkb_event *event)
{
    switch (event->what) {
    case BWKB_EVENT_CAPTURE:
        return check_range(error, "the captor", event->amount, BWKB_SELF, BWKB_ENEMY);
    case BWKB_EVENT_BASE:
        if (event->x == BWKB_UNSET)
            return FAIL(error, BWKB_EINVAL, "a base needs x and y");
        TRY(check_range(error, "a radius", event->amount, BWKB_UNSET, MAP_MAX_PIXELS));
        return check_range(error, "a base's id", event->id, 0, BWKB_MAX_BASES - 1);
    case BWKB_EVENT_SCOUT:
        return check_range(error, "the start of a look", event->amount, BWKB_UNSET, event->frame);
    case BWKB_EVENT_OWN:
        event->extra = max32(event->extra, 0);
        return check_range(error, "a count", event->amount, 0, MAX_AMOUNT);
    case BWKB_EVENT_VALUE:
        return isfinite(event->value) ? BWKB_OK : FAIL(error, BWKB_EINVAL, "a value is not finite");
    case BWKB_EVENT_CHOICE:
        if (event->value != BWKB_UNSET && !(event->value >= 0 && event->value <= 1))
            return FAIL(error, BWKB_EINVAL, "a chance must be from 0 to 1");
        if (event->options)
            TRY(check_event_text(error, "the list of options", event->options, MAX_OPTIONS_BYTES));
        return check_event_text(error, "the option", event->option, BWKB_MAX_NAME);
    case BWKB_EVENT_EFFECT:
        if (!(event->value >= 0 && event->value <= 1))
            return FAIL(error, BWKB_EINVAL, "an effect's value must be from 0 to 1");
        return check_range(error, "the frame of use", event->amount, 0, event->frame);
    default:
        return BWKB_OK;
    }
}

static int32_t find_event_item(int32_t *item, bwkb *kb, bwkb_event *event, int32_t kinds)
{
    TRY(api_item(item, kb, event->kind, event->type, 1));
    if (!(event->kind & kinds))
        return FAIL(&kb->error, BWKB_EINVAL, "expected a unit type, a tech or an upgrade");
    if (event->what == BWKB_EVENT_OWN && event->kind != BWKB_UNIT)
        return check_range(&kb->error, "a level", event->amount, 0,
                           kb->facts->items[*item].max_level);
    if (event->what != BWKB_EVENT_UPGRADE && event->what != BWKB_EVENT_ORDER)
        return BWKB_OK;
    if (event->kind != BWKB_UPGRADE) {
        event->amount = BWKB_UNSET;
        return BWKB_OK;
    }
    event->amount = event->amount == BWKB_UNSET ? 1 : event->amount;
    *item = NONE;
    if (event->amount == 0 && event->what == BWKB_EVENT_UPGRADE)
        return BWKB_OK;
    return api_item(item, kb, event->kind, event->type, event->amount);
}

int32_t event_check(int32_t *item, bwkb *kb, bwkb_event *event)
{
    struct error *error = &kb->error;
    const bwkb_event_format *format = event_format(event->what);
    if (!format)
        return FAIL(error, BWKB_EINVAL, "%d is no kind of event", (int)event->what);
    clear_unused_fields(event, format);
    if (event->flags & ~format->flags)
        return FAIL(error, BWKB_EINVAL, "the event has unknown flags");
    if (is_no_position(event->x, event->y))
        event->x = event->y = BWKB_UNSET;
    TRY(check_event_numbers(error, event, format->id != NULL));
    if (format->name)
        TRY(check_event_text(error, "the name", event->name, BWKB_MAX_NAME));
    *item = NONE;
    if (format->kinds)
        TRY(find_event_item(item, kb, event, format->kinds));
    return check_event_meaning(error, event);
}

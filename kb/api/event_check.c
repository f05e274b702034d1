/* What each kind of event must and may hold. */
#include <math.h>

#include "api/handles.h"
#include "facts/distance.h"
#include "infer/infer.h"

enum { MAX_AMOUNT = 1000000, MAX_OPTIONS_BYTES = 1 << 16 };

enum event_field {
    FIELD_ID = 1,
    FIELD_PLACE = 2,
    FIELD_VITALS = 4,
    FIELD_AMOUNT = 8,
    FIELD_EXTRA = 16,
    FIELD_VALUE = 32,
    FIELD_NAME = 64,
    FIELD_OPTION = 128,
    FIELD_TILES = 256
};

struct event_shape {
    uint32_t fields, flags;
    int32_t kinds; /* that its type may have */
};

enum { TREE_KINDS = BWKB_UNIT | BWKB_TECH | BWKB_UPGRADE };

static const struct event_shape event_shapes[] = {
    [BWKB_EVENT_SEE] = {FIELD_ID | FIELD_PLACE | FIELD_VITALS | FIELD_AMOUNT, ALL_SIGHTING_FLAGS,
                        BWKB_UNIT},
    [BWKB_EVENT_HIDE] = {FIELD_ID, 0, 0},
    [BWKB_EVENT_DESTROY] = {FIELD_ID, 0, 0},
    [BWKB_EVENT_CAPTURE] = {FIELD_ID | FIELD_AMOUNT, 0, BWKB_UNIT},
    [BWKB_EVENT_TECH] = {0, 0, BWKB_TECH},
    [BWKB_EVENT_BULLET] = {FIELD_PLACE, 0, BWKB_BULLET},
    [BWKB_EVENT_UPGRADE] = {FIELD_AMOUNT, 0, BWKB_UPGRADE},
    [BWKB_EVENT_ORDER] = {FIELD_PLACE | FIELD_AMOUNT, 0, TREE_KINDS},
    [BWKB_EVENT_BASE] = {FIELD_ID | FIELD_PLACE | FIELD_AMOUNT | FIELD_EXTRA, ALL_BASE_FLAGS, 0},
    [BWKB_EVENT_SCOUT] = {FIELD_ID | FIELD_AMOUNT, BWKB_SCOUT_WHOLE, 0},
    [BWKB_EVENT_VACATE] = {FIELD_ID, 0, 0},
    [BWKB_EVENT_OWN] = {FIELD_AMOUNT | FIELD_EXTRA, 0, TREE_KINDS},
    [BWKB_EVENT_VALUE] = {FIELD_NAME | FIELD_VALUE, 0, 0},
    [BWKB_EVENT_CHOICE] = {FIELD_NAME | FIELD_OPTION | FIELD_VALUE, 0, 0},
    [BWKB_EVENT_USE] = {FIELD_NAME, 0, 0},
    [BWKB_EVENT_EFFECT] = {FIELD_NAME | FIELD_AMOUNT | FIELD_VALUE, 0, 0},
    [BWKB_EVENT_LABEL] = {FIELD_NAME, 0, 0},
    [BWKB_EVENT_TERRAIN] = {FIELD_ID | FIELD_AMOUNT | FIELD_TILES, 0, 0},
};

static void clear_unused_fields(bwkb_event *event, const struct event_shape *shape)
{
    if (!(shape->fields & FIELD_ID))
        event->id = BWKB_UNSET;
    if (!(shape->fields & FIELD_PLACE))
        event->x = event->y = BWKB_UNSET;
    if (!(shape->fields & FIELD_VITALS))
        event->hp = event->shields = event->energy = event->cooldown = BWKB_UNSET;
    if (!(shape->fields & FIELD_AMOUNT))
        event->amount = BWKB_UNSET;
    if (!(shape->fields & FIELD_EXTRA))
        event->extra = BWKB_UNSET;
    if (!(shape->fields & FIELD_VALUE))
        event->value = BWKB_UNSET;
    if (!(shape->fields & FIELD_NAME))
        event->name = NULL;
    if (!(shape->fields & FIELD_OPTION))
        event->option = event->options = NULL;
    if (!(shape->fields & FIELD_TILES))
        event->tiles = NULL;
    if (!shape->kinds)
        event->kind = event->type = BWKB_UNSET;
    else if (shape->kinds != TREE_KINDS)
        event->kind = shape->kinds;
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

static int32_t check_event_numbers(struct error *error, const bwkb_event *event, uint32_t fields)
{
    if (fields & FIELD_ID)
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

static bool is_unset_or_within(int32_t value, int32_t high)
{
    return (uint32_t)value + 1 <= (uint32_t)high + 1;
}

bool api_sighting_is_plain(const bwkb_sighting *sighting)
{
    return (uint32_t)sighting->x < MAP_MAX_PIXELS && (uint32_t)sighting->y < MAP_MAX_PIXELS &&
           is_unset_or_within(sighting->hp, MAX_AMOUNT) &&
           is_unset_or_within(sighting->shields, MAX_AMOUNT) &&
           is_unset_or_within(sighting->energy, MAX_AMOUNT) &&
           is_unset_or_within(sighting->cooldown, MAX_AMOUNT) &&
           is_unset_or_within(sighting->resources, BWKB_MAX_FRAME);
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

static int32_t check_event_meaning(bwkb_game *game, bwkb_event *event)
{
    struct error *error = &game->kb->error;
    switch (event->what) {
    case BWKB_EVENT_CAPTURE:
        return check_range(error, "the captor", event->amount, BWKB_SELF, BWKB_ENEMY);
    case BWKB_EVENT_BASE:
        if (event->x == BWKB_UNSET)
            return FAIL(error, BWKB_EINVAL, "a base needs x and y");
        TRY(check_range(error, "a radius", event->amount, BWKB_UNSET, MAP_MAX_PIXELS));
        return check_range(error, "a base's id", event->id, 0, BWKB_MAX_BASES - 1);
    case BWKB_EVENT_SCOUT:
        if (event->id >= BWKB_MAX_BASES || !game->bases.at[event->id].given)
            return FAIL(error, BWKB_EINVAL, "no base has the id %d", (int)event->id);
        return check_range(error, "the start of a look", event->amount, BWKB_UNSET, event->frame);
    case BWKB_EVENT_OWN:
        event->extra = max32(event->extra, 0);
        return check_range(error, "a count", event->amount, 0, MAX_AMOUNT);
    case BWKB_EVENT_VALUE:
        if (game->own.value_count == OWN_MAX_VALUES &&
            own_find_value(&game->own, event->name) == NONE)
            return FAIL(error, BWKB_ELIMIT, "more than the limit of %d values", OWN_MAX_VALUES);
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
    if (event->what == BWKB_EVENT_CAPTURE) {
        *item = tech_tree_type_after_capture(kb->tech_tree, *item);
        event->type = kb->facts.items[*item].id;
    }
    if (event->what == BWKB_EVENT_OWN && event->kind != BWKB_UNIT)
        return check_range(&kb->error, "a level", event->amount, 0,
                           kb->facts.items[*item].max_level);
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

int32_t api_check_event(int32_t *item, bwkb_game *game, bwkb_event *event)
{
    struct error *error = &game->kb->error;
    if (event->what < BWKB_EVENT_SEE || event->what >= COUNT_OF(event_shapes))
        return FAIL(error, BWKB_EINVAL, "%d is no kind of event", (int)event->what);
    const struct event_shape *shape = &event_shapes[event->what];
    clear_unused_fields(event, shape);
    if (event->flags & ~shape->flags)
        return FAIL(error, BWKB_EINVAL, "the event has unknown flags");
    TRY(check_event_numbers(error, event, shape->fields));
    if (shape->fields & FIELD_NAME)
        TRY(check_event_text(error, "the name", event->name, BWKB_MAX_NAME));
    *item = NONE;
    if (shape->kinds)
        TRY(find_event_item(item, game->kb, event, shape->kinds));
    return check_event_meaning(game, event);
}

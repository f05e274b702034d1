/* The one way by which events reach memory and the parts of the engine. */
#include "api/handles.h"

static const bwkb_sighting default_sighting = {sizeof(bwkb_sighting),
                                               BWKB_UNSET,
                                               BWKB_UNSET,
                                               BWKB_UNSET,
                                               BWKB_UNSET,
                                               BWKB_UNSET,
                                               BWKB_UNSET,
                                               BWKB_UNSET,
                                               BWKB_UNSET,
                                               BWKB_UNSET,
                                               0};

void bwkb_sighting_init(bwkb_sighting *out, uint32_t size)
{
    SIZED_INIT(out, size, default_sighting);
}

void bwkb_event_init(bwkb_event *out, uint32_t size)
{
    bwkb_event defaults = event_defaults(BWKB_UNSET, BWKB_UNSET);
    SIZED_INIT(out, size, defaults);
}

static int32_t check_frame(bwkb_game *game, int32_t frame)
{
    struct error *error = &game->kb->error;
    if (game->ended)
        return FAIL(error, BWKB_ESTATE, "the game has ended");
    if (frame < game->frame)
        return FAIL(error, BWKB_EINVAL, "frame %d comes after frame %d; frames must not go back",
                    (int)frame, (int)game->frame);
    if (frame > BWKB_MAX_FRAME)
        return FAIL(error, BWKB_ELIMIT, "frame %d is past the limit of %d", (int)frame,
                    BWKB_MAX_FRAME);
    return BWKB_OK;
}

static void move_to_frame(bwkb_game *game, int32_t frame)
{
    if (frame == game->frame)
        return;
    for (int32_t i = 0; i < PART_COUNT; i++) {
        if (game->kb->parts[i]->advance)
            game->kb->parts[i]->advance(game, frame);
    }
    game->frame = frame;
    game->early.count = 0;
}

int32_t bwkb_frame_begin(bwkb_game *game, int32_t frame)
{
    TRY(api_check_game(game, true));
    TRY(check_frame(game, frame));
    move_to_frame(game, frame);
    return BWKB_OK;
}

static bool is_about_a_unit(const bwkb_event *event)
{
    return event->what <= BWKB_EVENT_CAPTURE || event->what == BWKB_EVENT_VACATE;
}

static bool is_routine(const struct memory *memory, const struct observation *observation)
{
    if (observation->event->what != BWKB_EVENT_SEE || observation->slot == memory->units.count)
        return false;
    const struct unit *unit = &memory->units.at[observation->slot];
    return unit->type == observation->item && unit->flags == observation->event->flags &&
           unit->presence <= PRESENCE_HIDDEN;
}

/* Gives whether the event is worth keeping whatever the parts conclude from it. */
static bool remember_event(bwkb_game *game, const struct observation *observation)
{
    const bwkb_event *event = observation->event;
    int32_t item = observation->item;
    if (observation->slot != NONE)
        return memory_apply(&game->memory, observation->slot, event, item);
    switch (event->what) {
    case BWKB_EVENT_TECH:
    case BWKB_EVENT_BULLET:
    case BWKB_EVENT_UPGRADE:
        if (item == NONE || game->item_met[item])
            return false;
        game->item_met[item] = true;
        return true;
    case BWKB_EVENT_BASE:
    case BWKB_EVENT_SCOUT:
        return bases_apply(&game->bases, event);
    case BWKB_EVENT_OWN:
        return own_set_count(&game->own, &game->kb->facts, item, event->amount, event->extra);
    case BWKB_EVENT_VALUE:
        return own_set_value(&game->own, event->name, event->value);
    default:
        return true;
    }
}

static int32_t feed_event(bwkb_game *game, bwkb_event *event);

static void note_early_event(struct early_events *early, const bwkb_event *event)
{
    if (early->count == COUNT_OF(early->at))
        return;
    early->at[early->count].id = event->id;
    early->at[early->count++].what = event->what;
}

static int32_t feed_early_events(bwkb_game *game, int32_t id)
{
    for (int32_t i = 0; i < game->early.count; i++) {
        if (game->early.at[i].id != id)
            continue;
        bwkb_event event = event_defaults(game->early.at[i].what, game->frame);
        event.id = id;
        TRY(feed_event(game, &event));
    }
    return BWKB_OK;
}

static int32_t feed_event(bwkb_game *game, bwkb_event *event)
{
    bwkb *kb = game->kb;
    struct observation observation = {.event = event, .slot = NONE};
    TRY(check_frame(game, event->frame));
    TRY(api_check_event(&observation.item, game, event));
    move_to_frame(game, event->frame);
    if (is_about_a_unit(event)) {
        observation.slot = memory_slot_for(&game->memory, event);
        if (observation.slot == NONE) {
            note_early_event(&game->early, event);
            return BWKB_OK;
        }
        observation.routine = is_routine(&game->memory, &observation);
    }
    bool new_unit = observation.slot == game->memory.units.count;
    if (new_unit)
        TRY(memory_reserve(&game->memory, &kb->error));
    TRY(journal_reserve(&game->journal, event, &kb->error));
    for (int32_t i = 0; !observation.routine && i < PART_COUNT; i++) {
        if (kb->parts[i]->prepare)
            TRY(kb->parts[i]->prepare(game, &observation));
    }
    bool keep = remember_event(game, &observation);
    for (int32_t i = 0; i < PART_COUNT; i++) {
        if (kb->parts[i]->observe)
            keep |= kb->parts[i]->observe(game, &observation);
    }
    if (keep) {
        journal_keep(&game->journal, event);
        if (event->what == BWKB_EVENT_SEE || event->what == BWKB_EVENT_CAPTURE)
            game->memory.units.at[observation.slot].kept_at = event->frame;
    }
    return new_unit ? feed_early_events(game, event->id) : BWKB_OK;
}

int32_t bwkb_feed(bwkb_game *game, const bwkb_event *event)
{
    TRY(api_check_game(game, sized_valid(event)));
    bwkb_event full = event_defaults(BWKB_UNSET, BWKB_UNSET);
    SIZED_READ(full, event);
    if (full.frame == BWKB_UNSET)
        full.frame = game->frame;
    return feed_event(game, &full);
}

int32_t bwkb_see(bwkb_game *game, const bwkb_sighting *sighting)
{
    TRY(api_check_game(game, sized_valid(sighting)));
    bwkb_sighting older;
    if (sighting->size < sizeof older) {
        older = default_sighting;
        SIZED_READ(older, sighting);
        sighting = &older;
    }
    bwkb_event event = event_defaults(BWKB_EVENT_SEE, game->frame);
    event.id = sighting->id;
    event.type = sighting->type;
    event.x = sighting->x;
    event.y = sighting->y;
    event.hp = sighting->hp;
    event.shields = sighting->shields;
    event.energy = sighting->energy;
    event.cooldown = sighting->cooldown;
    event.amount = sighting->resources;
    event.flags = sighting->flags;
    return feed_event(game, &event);
}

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
    if ((game->start.flags & BWKB_GAME_MOVES) &&
        frame / BWKB_FRAMES_PER_SECOND > game->frame / BWKB_FRAMES_PER_SECOND)
        journal_note_moves(&game->journal, &game->memory, game->frame);
    game->frame = frame;
    game->early.count = 0;
}

int32_t bwkb_frame_begin(bwkb_game *game, int32_t frame)
{
    TRY(api_check_feed(game, true));
    TRY(check_frame(game, frame));
    if (frame > game->frame)
        TRY(api_check_game(game, true));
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
static bool remember_event(bwkb_game *game, bwkb_event *event,
                           const struct observation *observation)
{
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
    case BWKB_EVENT_TERRAIN:
        return survey_take(game->survey, event, item);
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

static inline void tell_parts(bwkb_game *game, const struct observation *observation, bool keep)
{
    const bwkb *kb = game->kb;
    const bwkb_event *event = observation->event;
    for (int32_t i = 0; i < PART_COUNT; i++) {
        if (kb->parts[i]->observe)
            keep |= kb->parts[i]->observe(game, observation);
    }
    if (event->what == BWKB_EVENT_SEE)
        game->memory.units.at[observation->slot].told_at = event->frame;
    if (!keep)
        return;
    if (!observation->routine)
        game->news_at = event->frame;
    journal_keep(&game->journal, event);
    if (event->what == BWKB_EVENT_SEE || event->what == BWKB_EVENT_CAPTURE) {
        struct unit *unit = &game->memory.units.at[observation->slot];
        /* Our own capture of a known unit is no sighting of it. */
        if (event->amount != BWKB_SELF || event->what == BWKB_EVENT_SEE ||
            unit->first_seen == event->frame)
            unit->kept_at = event->frame;
    }
}

static int32_t feed_obstacle(bwkb_game *game, bwkb_event *event, int32_t item)
{
    TRY(journal_reserve(&game->journal, event, &game->kb->error));
    TRY(survey_reserve(game->survey, &game->start, event, &game->kb->error));
    if (survey_take(game->survey, event, item))
        journal_keep(&game->journal, event);
    return BWKB_OK;
}

/* A stored look names its base by id, which a later version might give to another. */
static int32_t name_found_base(bwkb_game *game, int32_t id)
{
    bwkb_event event = event_defaults(BWKB_EVENT_BASE, game->frame);
    event.id = id;
    event.x = game->bases.at[id].x;
    event.y = game->bases.at[id].y;
    return game->bases.at[id].found ? feed_event(game, &event) : BWKB_OK;
}

static int32_t feed_event(bwkb_game *game, bwkb_event *event)
{
    bwkb *kb = game->kb;
    struct observation observation = {.event = event, .slot = NONE};
    TRY(check_frame(game, event->frame));
    if (event->frame > game->frame || event->what == BWKB_EVENT_SCOUT)
        TRY(api_check_game(game, true));
    TRY(api_check_event(&observation.item, game, event));
    move_to_frame(game, event->frame);
    if (survey_is_about_obstacle(game->survey, event, observation.item))
        return feed_obstacle(game, event, observation.item);
    if (event->what == BWKB_EVENT_SCOUT)
        TRY(name_found_base(game, event->id));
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
    tell_parts(game, &observation, remember_event(game, event, &observation));
    return new_unit ? feed_early_events(game, event->id) : BWKB_OK;
}

int32_t bwkb_feed(bwkb_game *game, const bwkb_event *event)
{
    TRY(api_check_feed(game, sized_valid(event)));
    bwkb_event full = event_defaults(BWKB_UNSET, BWKB_UNSET);
    SIZED_READ(full, event);
    if (full.frame == BWKB_UNSET)
        full.frame = game->frame;
    return feed_event(game, &full);
}

static bool is_sighting_again(const bwkb_game *game, const struct unit *unit,
                              const bwkb_sighting *sighting)
{
    return !game->ended && unit->presence == PRESENCE_VISIBLE && unit->flags == sighting->flags &&
           unit->type == facts_item(game->memory.facts, BWKB_UNIT, sighting->type) &&
           api_sighting_is_plain(sighting) && journal_has_room(&game->journal);
}

/* Whether the parts can do without this sighting: see `observe` in handles.h. */
static bool stands_as_told(const bwkb_game *game, const struct unit *unit,
                           const bwkb_sighting *sighting)
{
    return unit->x == sighting->x && unit->y == sighting->y && unit->told_at > game->news_at &&
           !(sighting->flags & BWKB_UNFINISHED) && sighting->energy == unit->energy &&
           sighting->resources == unit->resources && sighting->resources <= 0;
}

/* Read field by field: the caller has just written some, and a wider read would wait for them. */
static inline bwkb_event event_of_sighting(const volatile bwkb_sighting *sighting, int32_t frame)
{
    return (bwkb_event){.size = sizeof(bwkb_event),
                        .what = BWKB_EVENT_SEE,
                        .frame = frame,
                        .id = sighting->id,
                        .kind = BWKB_UNIT,
                        .type = sighting->type,
                        .x = sighting->x,
                        .y = sighting->y,
                        .hp = sighting->hp,
                        .shields = sighting->shields,
                        .energy = sighting->energy,
                        .cooldown = sighting->cooldown,
                        .amount = sighting->resources,
                        .extra = BWKB_UNSET,
                        .flags = sighting->flags,
                        .value = BWKB_UNSET};
}

static NOT_INLINED int32_t feed_any_sighting(bwkb_game *game, const bwkb_sighting *sighting)
{
    /* A bot calls this and a played-back game does not. Only a bot minds a table that grows in
     * mid-game, so only it gets room for a long game at its start. */
    enum { LIVE_UNITS = 4096, LIVE_EVENTS = 32768 };
    game->memory.expected_units = LIVE_UNITS;
    game->journal.expected_events = LIVE_EVENTS;
    bwkb_sighting full = default_sighting;
    SIZED_READ(full, sighting);
    bwkb_event event = event_of_sighting(&full, game->frame);
    return feed_event(game, &event);
}

static NOT_INLINED int32_t tell_routine_sighting(bwkb_game *game, const bwkb_sighting *sighting,
                                                 int32_t slot)
{
    bwkb_event event = event_of_sighting(sighting, game->frame);
    struct observation observation = {&event, game->memory.units.at[slot].type, slot, true};
    tell_parts(game, &observation, false);
    return BWKB_OK;
}

/* Nearly every event of a game is a unit in sight that is seen again, so that has a short cut. */
int32_t bwkb_see(bwkb_game *game, const bwkb_sighting *sighting)
{
    TRY(api_check_feed(game, sized_valid(sighting)));
    int32_t slot =
        sighting->size < sizeof *sighting ? NONE : memory_find(&game->memory, sighting->id);
    if (slot == NONE || !is_sighting_again(game, &game->memory.units.at[slot], sighting))
        return feed_any_sighting(game, sighting);
    struct unit *unit = &game->memory.units.at[slot];
    bool quiet = stands_as_told(game, unit, sighting);
    unit_note_sighting(unit, sighting, game->frame);
    return quiet ? BWKB_OK : tell_routine_sighting(game, sighting, slot);
}

int32_t bwkb_see_many(bwkb_game *game, const bwkb_sighting *sightings, int32_t count)
{
    TRY(api_check_feed(game, count == 0 || (count > 0 && sized_valid(sightings))));
    int32_t failure = BWKB_OK;
    for (int32_t i = 0; i < count; i++) {
        const void *sighting = (const char *)sightings + (size_t)i * sightings->size;
        int32_t status = bwkb_see(game, sighting);
        failure = status == BWKB_OK ? failure : status;
    }
    return failure;
}

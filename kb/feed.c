#include "feed.h"

#include "events/check.h"
#include "infer/infer.h"
#include "rules/eval/evaluation.h"
#include "threat/threats.h"

/* An event that has been checked. */
struct checked {
    bwkb_event *event;
    int32_t item; /* what it names (for an upgrade event, that level), or NONE */
    int32_t slot; /* the unit that it is about in `memory`, or NONE */
    bool routine; /* a sighting with the same type and flags as that unit's last */
};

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

/* Completes the current frame in each module. */
static NOT_INLINED int32_t move_to_frame(bwkb_game *game, int32_t frame)
{
    TRY(api_check_game(game, true));
    survey_expire(game->survey, game->frame, frame);
    evaluation_advance(game->evaluation, frame);
    if ((game->start.flags & BWKB_GAME_MOVES) &&
        frame / BWKB_FRAMES_PER_SECOND > game->frame / BWKB_FRAMES_PER_SECOND)
        journal_note_moves(game->journal, game->memory, game->frame);
    threats_note_change(game->threats);
    game->frame = frame;
    game->feed->early_count = 0;
    return BWKB_OK;
}

int32_t game_move_to(bwkb_game *game, int32_t frame)
{
    TRY(check_frame(game, frame));
    return frame == game->frame ? BWKB_OK : move_to_frame(game, frame);
}

/* Checks an event by itself, and then against what the game has been told. */
static NOT_INLINED int32_t check_in_full(int32_t *item, bwkb_game *game, bwkb_event *event)
{
    bwkb *kb = game->kb;
    TRY(event_check(item, kb, event));
    if (event->what == BWKB_EVENT_CAPTURE) {
        *item = tech_tree_type_after_capture(kb->tech_tree, *item);
        event->type = kb->facts->items[*item].id;
    } else if (event->what == BWKB_EVENT_SCOUT) {
        TRY(api_check_game(game, true));
        return api_check_base(game, event->id) == BWKB_OK ? BWKB_OK : BWKB_EINVAL;
    } else if (event->what == BWKB_EVENT_VALUE && game->own->value_count == OWN_MAX_VALUES &&
               own_find_value(game->own, event->name) == NONE) {
        return FAIL(&kb->error, BWKB_ELIMIT, "more than the limit of %d values", OWN_MAX_VALUES);
    }
    return BWKB_OK;
}

/* After this, nothing that takes the event can fail. */
static NOT_INLINED int32_t make_room(bwkb_game *game, struct checked checked)
{
    struct error *error = &game->kb->error;
    if (checked.slot == game->memory->units.count)
        TRY(memory_reserve(game->memory, error));
    TRY(journal_reserve(game->journal, checked.event, error));
    TRY(survey_reserve(game->survey, &game->start, checked.event, error));
    bool has_room = inference_reserve(game->inference) &&
                    sighting_log_reserve(&game->evaluation->sightings, checked.event);
    return has_room ? BWKB_OK : FAIL_MEMORY(error);
}

/* Gives whether the event is worth keeping whatever the modules conclude from it. */
static NOT_INLINED bool remember_event(bwkb_game *game, struct checked checked)
{
    bwkb_event *event = checked.event;
    if (checked.slot != NONE)
        return memory_apply(game->memory, checked.slot, event, checked.item);
    switch (event->what) {
    case BWKB_EVENT_TECH:
    case BWKB_EVENT_BULLET:
    case BWKB_EVENT_UPGRADE:
        if (checked.item == NONE || game->feed->item_met[checked.item])
            return false;
        game->feed->item_met[checked.item] = true;
        return true;
    case BWKB_EVENT_BASE:
    case BWKB_EVENT_SCOUT:
    case BWKB_EVENT_TERRAIN:
        return survey_take(game->survey, event, checked.item);
    case BWKB_EVENT_OWN:
        return own_set_count(game->own, game->facts, checked.item, event->amount, event->extra);
    case BWKB_EVENT_VALUE:
        return own_set_value(game->own, event->name, event->value);
    default:
        return true;
    }
}

/* Each module says whether the event changed a conclusion. Only such events are kept, and a stored
 * game must give the same answers. */
static NOT_INLINED void tell_modules(bwkb_game *game, struct checked checked, bool keep)
{
    const bwkb_event *event = checked.event;
    keep |= inference_observe(game->inference, event, checked.item, checked.slot, checked.routine);
    keep |=
        checked.slot != NONE && survey_observe(game->survey, event, checked.slot, checked.routine);
    keep |= threats_observe(game->threats, event, checked.item, checked.slot, checked.routine);
    keep |=
        evaluation_observe(game->evaluation, event, checked.item, checked.slot, checked.routine);
    if (event->what == BWKB_EVENT_SEE)
        game->memory->units.at[checked.slot].told_at = event->frame;
    if (!keep)
        return;
    if (!checked.routine)
        game->feed->news_at = event->frame;
    journal_keep(game->journal, event);
    if (event->what == BWKB_EVENT_SEE || event->what == BWKB_EVENT_CAPTURE) {
        struct unit *unit = &game->memory->units.at[checked.slot];
        /* Our own capture of a known unit is no sighting of it. */
        if (event->amount != BWKB_SELF || event->what == BWKB_EVENT_SEE ||
            unit->first_seen == event->frame)
            unit->kept_at = event->frame;
    }
}

/* The modules are spared a routine sighting of a finished unit that stands still in sight with the
 * same energy and no resources, once they have had one in a later frame than `news_at`. One that
 * may be a hallucination is shown to be real just by staying. */
static ALWAYS_INLINED bool stands_as_told(const bwkb_game *game, const struct unit *unit,
                                          const bwkb_event *event)
{
    return unit->x == event->x && unit->y == event->y && unit->told_at > game->feed->news_at &&
           !(event->flags & (BWKB_UNFINISHED | BWKB_MAYBE_HALLUCINATION)) &&
           event->energy == unit->energy && event->amount == unit->resources && event->amount <= 0;
}

/* A stored look names its base by id, which a later version might give to another. */
static int32_t name_found_base(bwkb_game *game, int32_t id)
{
    bwkb_event event = event_defaults(BWKB_EVENT_BASE, game->frame);
    event.id = id;
    event.x = game->bases->at[id].x;
    event.y = game->bases->at[id].y;
    return game->bases->at[id].found ? game_feed(game, &event) : BWKB_OK;
}

/* Only threats depend on a crew. */
static int32_t take_crew(bwkb_game *game, struct checked checked)
{
    struct unit *unit = &game->memory->units.at[checked.slot];
    const struct combat_type *type = &game->kb->combat->types[unit->type];
    int32_t most = type->guessed ? type->crew + type->crew_boost.amount : 0;
    if (checked.event->amount > most)
        return FAIL(&game->kb->error, BWKB_EINVAL, "a %s has a crew of at most %d, not %d",
                    game->facts->items[unit->type].name, (int)most, (int)checked.event->amount);
    if (checked.event->amount == unit->crew)
        return BWKB_OK;
    TRY(make_room(game, checked));
    unit->crew = checked.event->amount;
    threats_observe(game->threats, checked.event, NONE, checked.slot, false);
    journal_keep(game->journal, checked.event);
    return BWKB_OK;
}

/* Takes what is no routine sighting of a unit in sight. */
static NOT_INLINED int32_t take_news(bwkb_game *game, struct checked checked)
{
    struct feed *feed = game->feed;
    bwkb_event *event = checked.event;
    if (survey_is_about_obstacle(game->survey, event, checked.item)) {
        TRY(make_room(game, (struct checked){event, checked.item, NONE, false}));
        if (survey_take(game->survey, event, checked.item))
            journal_keep(game->journal, event);
        return BWKB_OK;
    }
    if (event->what == BWKB_EVENT_SCOUT)
        TRY(name_found_base(game, event->id));
    if (event_is_about_a_unit(event) && checked.slot == NONE) {
        if (feed->early_count < COUNT_OF(feed->early)) {
            feed->early[feed->early_count].id = event->id;
            feed->early[feed->early_count].amount = event->amount;
            feed->early[feed->early_count++].what = event->what;
        }
        return BWKB_OK;
    }
    if (event->what == BWKB_EVENT_CREW)
        return take_crew(game, checked);
    bool is_new_unit = checked.slot == game->memory->units.count;
    TRY(make_room(game, checked));
    tell_modules(game, checked, remember_event(game, checked));
    for (int32_t i = 0; is_new_unit && i < feed->early_count; i++) {
        if (feed->early[i].id != event->id)
            continue;
        bwkb_event early = event_defaults(feed->early[i].what, game->frame);
        early.id = event->id;
        early.amount = feed->early[i].amount;
        TRY(game_feed(game, &early));
    }
    return BWKB_OK;
}

/* Every checked event takes these steps. It is inlined so that bwkb_see() keeps only those of a
 * sighting. */
static ALWAYS_INLINED int32_t take_event(bwkb_game *game, bwkb_event *event, int32_t item)
{
    struct memory *memory = game->memory;
    if (event->frame != game->frame)
        TRY(move_to_frame(game, event->frame));
    int32_t slot = event_is_about_a_unit(event) ? memory_slot_for(memory, event) : NONE;
    struct unit *unit = event->what == BWKB_EVENT_SEE && slot < memory->units.count
                            ? &memory->units.at[slot]
                            : NULL;
    bool routine = unit && unit->type == item && unit->flags == event->flags &&
                   unit->presence <= PRESENCE_HIDDEN;
    if (!routine || unit->presence != PRESENCE_VISIBLE || !journal_has_room(game->journal))
        return take_news(game, (struct checked){event, item, slot, routine});
    bool is_quiet = stands_as_told(game, unit, event);
    unit_note_sighting(unit, event);
    if (!is_quiet)
        tell_modules(game, (struct checked){event, item, slot, true}, false);
    return BWKB_OK;
}

int32_t game_feed(bwkb_game *game, const bwkb_event *event)
{
    TRY(api_check_handle(game, true));
    bwkb_event copy = *event;
    copy.frame = copy.frame == BWKB_UNSET ? game->frame : copy.frame;
    int32_t item = facts_item(game->facts, BWKB_UNIT, copy.type);
    TRY(check_frame(game, copy.frame));
    if (!event_is_plain_sighting(&copy) || item == NONE) {
        item = NONE;
        TRY(check_in_full(&item, game, &copy));
    }
    return take_event(game, &copy, item);
}

int32_t feed_unit_event(bwkb_game *game, int32_t what, int32_t id)
{
    bwkb_event event = event_defaults(what, BWKB_UNSET);
    event.id = id;
    return game_feed(game, &event);
}

int32_t bwkb_feed(bwkb_game *game, const bwkb_event *event)
{
    TRY(api_check_handle(game, sized_valid(event)));
    bwkb_event full = event_defaults(BWKB_UNSET, BWKB_UNSET);
    SIZED_READ(full, event);
    return game_feed(game, &full);
}

int32_t bwkb_frame_begin(bwkb_game *game, int32_t frame)
{
    TRY(api_check_handle(game, true));
    return game_move_to(game, frame);
}

static int32_t feed_sighting(bwkb_game *game, const bwkb_sighting *given)
{
    bwkb_sighting full;
    /* Read field by field: the caller has just written some, and a wider read would wait for them.
     */
    const volatile bwkb_sighting *sighting = given;
    if (given->size < sizeof full) {
        full = default_sighting;
        SIZED_READ(full, given);
        sighting = &full;
    }
    /* A bot calls this and a played-back game does not. Only a bot minds a table that grows in
     * mid-game, so only it gets room for a long game at its start. */
    enum { LIVE_UNITS = 4096, LIVE_EVENTS = 32768 };
    game->memory->expected_units = LIVE_UNITS;
    game->journal->expected_events = LIVE_EVENTS;
    bwkb_event event = {.size = sizeof event,
                        .what = BWKB_EVENT_SEE,
                        .frame = game->frame,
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
    int32_t item = facts_item(game->facts, BWKB_UNIT, event.type);
    if (event_is_plain_sighting(&event) && item != NONE && !game->ended)
        return take_event(game, &event, item);
    return game_feed(game, &event);
}

int32_t bwkb_see(bwkb_game *game, const bwkb_sighting *sighting)
{
    TRY(api_check_handle(game, sized_valid(sighting)));
    return feed_sighting(game, sighting);
}

int32_t bwkb_see_many(bwkb_game *game, const bwkb_sighting *sightings, int32_t count)
{
    TRY(api_check_handle(game, count == 0 || (count > 0 && sized_valid(sightings))));
    int32_t failure = BWKB_OK;
    for (int32_t i = 0; i < count; i++) {
        const void *sighting = (const char *)sightings + (size_t)i * sightings->size;
        int32_t status = api_check(game->kb, sized_valid(sighting));
        status = status == BWKB_OK ? feed_sighting(game, sighting) : status;
        failure = status == BWKB_OK ? failure : status;
    }
    return failure;
}

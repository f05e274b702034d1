/* What our sight shows: the bases that we have looked over, and the places that are empty. */
#include "feed.h"

enum {
    /* A base in sight is noted in the journal once in this many frames. */
    SCOUT_NOTE_FRAMES = 15 * BWKB_FRAMES_PER_SECOND,
    /* A worker needs about this long to walk round a main. */
    SCOUT_ROUND_FRAMES = 40 * BWKB_FRAMES_PER_SECOND
};

static int32_t feed_scout(bwkb_game *game, int32_t base, uint32_t flags, int32_t since)
{
    bwkb_event event = event_defaults(BWKB_EVENT_SCOUT, BWKB_UNSET);
    event.id = base;
    event.flags = flags;
    event.amount = since;
    return game_feed(game, &event);
}

int32_t bwkb_scout(bwkb_game *game, int32_t base, uint32_t flags)
{
    return feed_scout(game, base, flags, BWKB_UNSET);
}

static bool scout_note_due(int32_t noted, int32_t frame)
{
    return noted == NONE || frame >= noted + SCOUT_NOTE_FRAMES;
}

static int32_t scout_by_tiles(bwkb_game *game, int32_t id)
{
    const struct base *base = &game->bases->at[id];
    const struct vision *vision = &game->survey->vision;
    int32_t frame = game->frame;
    bool in_sight = vision_shows(vision, base->x, base->y, frame);
    if (in_sight)
        game->survey->holdings[id].in_sight = frame;
    if (base->roles & (BWKB_BASE_OURS | BWKB_BASE_OUR_MAIN))
        return BWKB_OK;
    bool scout_is_near =
        game->survey->holdings[id].in_sight >= max32(frame - SCOUT_ROUND_FRAMES, 0);
    if (scout_is_near && scout_note_due(base->whole_scouted, frame)) {
        int32_t since = vision_covered_since(vision, base, frame - SCOUT_ROUND_FRAMES);
        if (since != NONE)
            return feed_scout(game, id, BWKB_SCOUT_WHOLE, since);
    }
    return in_sight && scout_note_due(base->depot_scouted, frame)
               ? feed_scout(game, id, 0, BWKB_UNSET)
               : BWKB_OK;
}

int32_t bwkb_see_tiles(bwkb_game *game, const uint8_t *tiles, int32_t count)
{
    TRY(api_check_game(game, tiles != NULL));
    struct vision *vision = &game->survey->vision;
    if (count != vision->width * vision->height)
        return FAIL(&game->kb->error, BWKB_EINVAL, "%d tiles do not fit a map of %d by %d",
                    (int)count, (int)vision->width, (int)vision->height);
    TRY(game_move_to(game, game->frame));
    if (!vision->seen_after)
        TRY(vision_start(vision, vision->width, vision->height, tiles, &game->kb->error));
    if (!ARRAY_RESERVE(vision->empty_after, game->memory->units.capacity))
        return FAIL_MEMORY(&game->kb->error);
    vision_update(vision, tiles, game->frame);
    for (EACH_LIVING(game->memory, slot)) {
        const struct unit *unit = &game->memory->units.at[slot];
        if (unit->presence == PRESENCE_HIDDEN &&
            vision_finds_gone(vision, tiles, game->memory, slot, game->frame))
            TRY(feed_unit_event(game, BWKB_EVENT_VACATE, unit->id));
    }
    for (int32_t id = 0; id < game->bases->count; id++) {
        if (game->bases->at[id].given)
            TRY(scout_by_tiles(game, id));
    }
    return BWKB_OK;
}

/* Telling a game about bases and vision. */
#include <stdlib.h>

#include "api/history.h"
#include "facts/distance.h"
#include "memory/survey.h"

enum {
    /* A base in sight is noted in the journal once in this many frames. */
    SCOUT_NOTE_FRAMES = 15 * BWKB_FRAMES_PER_SECOND,
    /* A worker needs about this long to walk round a main. */
    SCOUT_ROUND_FRAMES = 40 * BWKB_FRAMES_PER_SECOND
};

static const bwkb_base default_base = {.size = sizeof(bwkb_base),
                                       .id = BWKB_UNSET,
                                       .x = BWKB_UNSET,
                                       .y = BWKB_UNSET,
                                       .radius = BWKB_UNSET,
                                       .ground_distance = BWKB_UNSET,
                                       .owner = BWKB_UNSET,
                                       .taken_by_frame = BWKB_UNSET,
                                       .last_scouted = BWKB_UNSET,
                                       .minerals = BWKB_UNSET,
                                       .gas = BWKB_UNSET};

static int32_t start_survey(bwkb_game *game)
{
    game->survey = malloc(sizeof *game->survey);
    if (!game->survey)
        return FAIL_MEMORY(&game->kb->error);
    survey_init(game->survey, &game->memory, &game->bases);
    game->survey->vision.width =
        game->start.width == BWKB_UNSET ? MAP_MAX_TILES : game->start.width;
    game->survey->vision.height =
        game->start.height == BWKB_UNSET ? MAP_MAX_TILES : game->start.height;
    const struct history *history = NULL;
    return api_enemy_history(&history, game); /* Now, so that ranking bases reads no disk. */
}

static int32_t prepare_survey(bwkb_game *game, const struct observation *observation)
{
    return observation->slot == NONE ? BWKB_OK : survey_reserve(game->survey, &game->kb->error);
}

static bool observe_for_survey(bwkb_game *game, const struct observation *observation)
{
    if (observation->routine &&
        !item_is(&game->kb->facts.items[observation->item], TRAIT_RESOURCE_CONTAINER))
        return false;
    return survey_observe(game->survey, observation->event, observation->slot,
                          observation->routine);
}

static void advance_survey(bwkb_game *game, int32_t next)
{
    survey_expire(game->survey, game->frame, next);
}

static void free_survey(bwkb_game *game)
{
    if (game->survey)
        survey_free(game->survey);
    free(game->survey);
}

const struct part *map_part(void)
{
    static const struct part part = {.start = start_survey,
                                     .prepare = prepare_survey,
                                     .observe = observe_for_survey,
                                     .advance = advance_survey,
                                     .free = free_survey};
    return &part;
}

void bwkb_base_init(bwkb_base *out, uint32_t size)
{
    SIZED_INIT(out, size, default_base);
}

int32_t bwkb_set_base(bwkb_game *game, const bwkb_base *base)
{
    TRY(api_check_game(game, sized_valid(base)));
    bwkb_base full = default_base;
    SIZED_READ(full, base);
    bwkb_event event = event_defaults(BWKB_EVENT_BASE, BWKB_UNSET);
    event.id = full.id;
    event.x = full.x;
    event.y = full.y;
    event.flags = full.roles & ~full.deduced_roles;
    event.amount = full.radius;
    event.extra = full.ground_distance;
    return bwkb_feed(game, &event);
}

static int32_t feed_scout(bwkb_game *game, int32_t base, uint32_t flags, int32_t since)
{
    bwkb_event event = event_defaults(BWKB_EVENT_SCOUT, BWKB_UNSET);
    event.id = base;
    event.flags = flags;
    event.amount = since;
    return bwkb_feed(game, &event);
}

int32_t bwkb_scout(bwkb_game *game, int32_t base, uint32_t flags)
{
    return feed_scout(game, base, flags, BWKB_UNSET);
}

int32_t bwkb_vacate(bwkb_game *game, int32_t id)
{
    bwkb_event event = event_defaults(BWKB_EVENT_VACATE, BWKB_UNSET);
    event.id = id;
    return bwkb_feed(game, &event);
}

static bool scout_note_due(int32_t noted, int32_t frame)
{
    return noted == NONE || frame >= noted + SCOUT_NOTE_FRAMES;
}

static int32_t scout_by_tiles(bwkb_game *game, const uint8_t *tiles, int32_t id)
{
    const struct base *base = &game->bases.at[id];
    const struct vision *vision = &game->survey->vision;
    int32_t frame = game->frame;
    bool in_sight = vision_tile(vision, tiles, base->x, base->y) & BWKB_TILE_VISIBLE;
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
    return in_sight && scout_note_due(base->depot_scouted, frame) ? bwkb_scout(game, id, 0)
                                                                  : BWKB_OK;
}

int32_t bwkb_see_tiles(bwkb_game *game, const uint8_t *tiles, int32_t count)
{
    TRY(api_check_game(game, tiles != NULL));
    struct vision *vision = &game->survey->vision;
    if (count != vision->width * vision->height)
        return FAIL(&game->kb->error, BWKB_EINVAL, "%d tiles do not fit a map of %d by %d",
                    (int)count, (int)vision->width, (int)vision->height);
    TRY(bwkb_frame_begin(game, game->frame));
    if (!vision->seen_after)
        TRY(vision_start(vision, vision->width, vision->height, tiles, &game->kb->error));
    vision_update(vision, tiles, game->frame);
    for (int32_t slot = 0; slot < game->memory.units.count; slot++) {
        const struct unit *unit = &game->memory.units.at[slot];
        if (unit->presence == PRESENCE_HIDDEN && unit->changed_at < game->frame &&
            vision_shows_empty(vision, tiles, &game->memory, unit))
            TRY(bwkb_vacate(game, unit->id));
    }
    for (int32_t id = 0; id < game->bases.count; id++) {
        if (game->bases.at[id].given)
            TRY(scout_by_tiles(game, tiles, id));
    }
    return BWKB_OK;
}

int32_t bwkb_base_count(const bwkb_game *game)
{
    return game ? game->bases.count : 0;
}

int32_t bwkb_base_get(bwkb_base *out, bwkb_game *game, int32_t id)
{
    TRY(api_check_game(game, sized_valid(out)));
    if (id < 0 || id >= game->bases.count || !game->bases.at[id].given)
        return FAIL(&game->kb->error, BWKB_ENOTFOUND, "no base has the id %d", (int)id);
    const struct base *base = &game->bases.at[id];
    struct base_resources resources = survey_resources(game->survey, id);
    bwkb_base full = {.id = id,
                      .x = base->x,
                      .y = base->y,
                      .roles = base->roles,
                      .radius = base->radius,
                      .ground_distance = base->ground_distance,
                      .deduced_roles = base->roles & ~base->given_roles,
                      .owner = survey_owner(game->survey, id),
                      .taken_by_frame = game->survey->holdings[id].taken_by,
                      .last_scouted = survey_last_scouted(game->survey, id),
                      .mineral_fields = resources.mineral_fields,
                      .geysers = resources.geysers,
                      .minerals = resources.left.minerals,
                      .gas = resources.left.gas,
                      .mined_out = resources.mined_out};
    SIZED_WRITE(out, full);
    return BWKB_OK;
}

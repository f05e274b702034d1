/* Telling a game about bases and vision. */
#include <stdlib.h>

#include "api/handles.h"
#include "facts/distance.h"
#include "map/survey.h"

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
                                       .gas = BWKB_UNSET,
                                       .natural = BWKB_UNSET};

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
    return BWKB_OK;
}

static int32_t prepare_survey(bwkb_game *game, const struct observation *observation)
{
    return survey_reserve(game->survey, &game->start, observation->event, &game->kb->error);
}

static bool observe_for_survey(bwkb_game *game, const struct observation *observation)
{
    if (observation->slot == NONE ||
        (observation->routine &&
         !item_is(&game->kb->facts.items[observation->item], TRAIT_RESOURCE_CONTAINER)))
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

int32_t bwkb_set_terrain(bwkb_game *game, const bwkb_tile *tiles, int32_t width, int32_t height)
{
    TRY(api_check_feed(game, tiles != NULL));
    int32_t rows = game->start.height;
    if (height < 1 || height > MAP_MAX_TILES || (rows != BWKB_UNSET && height != rows))
        return FAIL(&game->kb->error, BWKB_EINVAL, "%d rows of terrain do not fit the map",
                    (int)height);
    bwkb_event event = event_defaults(BWKB_EVENT_TERRAIN, BWKB_UNSET);
    event.amount = width;
    for (event.id = 0; event.id < height; event.id++) {
        event.tiles = tiles + event.id * width;
        TRY(bwkb_feed(game, &event));
    }
    return BWKB_OK;
}

/* By the terrain, or BWKB_UNSET. */
static int32_t walk_from_our_main(const struct bases *bases, int32_t x, int32_t y)
{
    int32_t home = bases->ground ? bases_with_role(bases, BWKB_BASE_OUR_MAIN) : NONE;
    int32_t distance = home == NONE ? BWKB_NEVER : bases_distance(bases, home, x, y);
    return distance == BWKB_NEVER ? BWKB_UNSET : distance;
}

int32_t bwkb_set_base(bwkb_game *game, const bwkb_base *base)
{
    TRY(api_check_feed(game, sized_valid(base)));
    bwkb_base full = default_base;
    SIZED_READ(full, base);
    bwkb_event event = event_defaults(BWKB_EVENT_BASE, BWKB_UNSET);
    event.id = full.id;
    event.x = full.x;
    event.y = full.y;
    event.flags = full.roles & ~full.deduced_roles;
    event.amount = full.radius;
    /* A distance that came from bwkb_base_get() stays free to change when a way opens. */
    bool is_on_map =
        full.x >= 0 && full.x < MAP_MAX_PIXELS && full.y >= 0 && full.y < MAP_MAX_PIXELS;
    if (!is_on_map || full.ground_distance != walk_from_our_main(&game->bases, full.x, full.y))
        event.extra = full.ground_distance;
    return bwkb_feed(game, &event);
}

int32_t bwkb_base_count(const bwkb_game *game)
{
    return api_check_game(game, true) == BWKB_OK ? game->bases.count : 0;
}

int32_t bwkb_base_get(bwkb_base *out, bwkb_game *game, int32_t id)
{
    TRY(api_check_game(game, sized_valid(out)));
    TRY(api_check_base(game, id));
    const struct base *base = &game->bases.at[id];
    struct base_resources resources = survey_resources(game->survey, id);
    bwkb_base full = {.id = id,
                      .x = base->x,
                      .y = base->y,
                      .roles = base->roles,
                      .radius = base->radius,
                      .ground_distance = base->ground_distance == BWKB_UNSET
                                             ? walk_from_our_main(&game->bases, base->x, base->y)
                                             : base->ground_distance,
                      .deduced_roles = base->roles & ~base->given_roles,
                      .owner = survey_owner(game->survey, id),
                      .taken_by_frame = game->survey->holdings[id].taken_by,
                      .last_scouted = survey_last_scouted(game->survey, id),
                      .mineral_fields = resources.mineral_fields,
                      .geysers = resources.geysers,
                      .minerals = resources.left.minerals,
                      .gas = resources.left.gas,
                      .mined_out = resources.mined_out,
                      .natural = game->bases.ground ? base->natural : BWKB_UNSET};
    SIZED_WRITE(out, full);
    return BWKB_OK;
}

#include "map/api.h"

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

void bwkb_base_init(bwkb_base *out, uint32_t size)
{
    SIZED_INIT(out, size, default_base);
}

bwkb_base base_defaults(void)
{
    return default_base;
}

int32_t walk_from_our_main(const struct bases *bases, int32_t x, int32_t y)
{
    int32_t home = bases->ground ? bases_with_role(bases, BWKB_BASE_OUR_MAIN) : NONE;
    int32_t distance = home == NONE ? BWKB_NEVER : bases_distance(bases, home, x, y);
    return distance == BWKB_NEVER ? BWKB_UNSET : distance;
}

bwkb_base describe_base(const struct survey *survey, int32_t id)
{
    const struct base *base = &survey->bases->at[id];
    struct base_resources resources = survey_resources(survey, id);
    return (bwkb_base){.size = sizeof(bwkb_base),
                       .id = id,
                       .x = base->x,
                       .y = base->y,
                       .roles = base->roles,
                       .radius = base->radius,
                       .ground_distance = base->ground_distance == BWKB_UNSET
                                              ? walk_from_our_main(survey->bases, base->x, base->y)
                                              : base->ground_distance,
                       .deduced_roles = base->roles & ~base->given_roles,
                       .owner = survey_owner(survey, id),
                       .taken_by_frame = survey->holdings[id].taken_by,
                       .last_scouted = survey_last_scouted(survey, id),
                       .mineral_fields = resources.mineral_fields,
                       .geysers = resources.geysers,
                       .minerals = resources.left.minerals,
                       .gas = resources.left.gas,
                       .mined_out = resources.mined_out,
                       .natural = survey->bases->ground ? base->natural : BWKB_UNSET};
}

int32_t bwkb_base_count(const bwkb_game *game)
{
    return api_check_game(game, true) == BWKB_OK ? game->bases->count : 0;
}

int32_t bwkb_base_get(bwkb_base *out, bwkb_game *game, int32_t id)
{
    TRY(api_check_game(game, sized_valid(out)));
    TRY(api_check_base(game, id));
    bwkb_base full = describe_base(game->survey, id);
    SIZED_WRITE(out, full);
    return BWKB_OK;
}

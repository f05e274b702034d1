/* The map as public questions meet it. */
#ifndef KB_MAP_API_H
#define KB_MAP_API_H

#include "facts/api.h"
#include "map/layout.h"

/* The map is worked out as late as this check, since its pieces come in any order. */
static inline int32_t api_check_game(const bwkb_game *game, bool given)
{
    TRY(api_check_handle(game, given));
    return layout_is_stale(game->survey) ? layout_update(game->survey, &game->kb->error) : BWKB_OK;
}

static inline int32_t api_check_base(bwkb_game *game, int32_t id)
{
    if (id < 0 || id >= game->bases->count || !game->bases->at[id].given)
        return FAIL(&game->kb->error, BWKB_ENOTFOUND, "no base has the id %d", (int)id);
    return BWKB_OK;
}

INTERNAL bwkb_base base_defaults(void);
INTERNAL bwkb_base describe_base(const struct survey *survey, int32_t id);

/* By the terrain, or BWKB_UNSET. */
INTERNAL int32_t walk_from_our_main(const struct bases *bases, int32_t x, int32_t y);

/* The sums of a query with BWKB_QUERY_ARMY. */
INTERNAL bwkb_total remembered_army(const bwkb_game *game);

#endif

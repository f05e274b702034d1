#include "forecast/places_api.h"

#include "forecast/expansions.h"
#include "infer/infer.h"
#include "map/api.h"
#include "map/blocker.h"

static const bwkb_place default_place = {sizeof(bwkb_place), BWKB_UNSET, BWKB_UNSET, BWKB_UNSET,
                                         BWKB_UNSET,         BWKB_UNSET, 0};
static const bwkb_block default_block = {sizeof(bwkb_block), BWKB_UNSET, BWKB_UNSET,
                                         BWKB_UNSET,         BWKB_UNSET, BWKB_UNSET};

void bwkb_place_init(bwkb_place *out, uint32_t size)
{
    SIZED_INIT(out, size, default_place);
}

void bwkb_block_init(bwkb_block *out, uint32_t size)
{
    SIZED_INIT(out, size, default_block);
}

static void count_expansion_habits(double *habits, const bwkb_game *game)
{
    struct expansion_site sites[BWKB_MAX_BASES];
    for (int32_t id = 0; id < game->bases->count; id++) {
        const struct base *base = &game->bases->at[id];
        sites[id] = (struct expansion_site){base->given ? base->x : BWKB_UNSET, base->y,
                                            places_is_free(game->survey, id),
                                            (base->roles & BWKB_BASE_ENEMY_MAIN) != 0};
    }
    expansion_votes(habits, game->enemy_history, sites, game->bases->count);
}

void rank_places(struct ranking *ranking, const bwkb_game *game, int32_t purpose)
{
    double habits[BWKB_MAX_BASES] = {0};
    ranking->count = 0;
    if (purpose == BWKB_LAST_BUILDINGS) {
        places_rank_last_buildings(ranking, game->survey, game->frame);
        return;
    }
    count_expansion_habits(habits, game);
    if (purpose == BWKB_NEXT_EXPANSION)
        places_rank_expansions(ranking, game->survey, habits);
    else
        places_rank_scouting(ranking, game->survey, habits, game->frame);
}

int32_t bwkb_places_rank(int32_t *out_count, bwkb_place *out, int32_t capacity, bwkb_game *game,
                         int32_t purpose)
{
    TRY(api_check_game(game, out_count && capacity > 0 && sized_valid(out)));
    if (purpose < BWKB_NEXT_EXPANSION || purpose > BWKB_LAST_BUILDINGS)
        return FAIL(&game->kb->error, BWKB_EINVAL, "%d is no purpose of a ranking", (int)purpose);
    struct ranking ranking;
    rank_places(&ranking, game, purpose);
    *out_count = min32(ranking.count, capacity);
    sized_write_list(out, ranking.at, *out_count, sizeof *out);
    return BWKB_OK;
}

/* While the race is open it is the first race's: what blocks a hatchery blocks every depot. */
static int32_t enemy_depot(bwkb_game *game)
{
    const struct facts *facts = game->facts;
    int32_t race = infer_race(game->inference);
    for (int32_t other = 0; other < FACTS_RACES && !facts_is_race(facts, race); other++)
        race = other;
    return facts_is_race(facts, race) ? facts->races[race].depot : NONE;
}

int32_t bwkb_block_find(bwkb_block *out, bwkb_game *game, int32_t base, int32_t type)
{
    TRY(api_check_game(game, sized_valid(out)));
    TRY(facts_require_brood_war(game->facts, "spots that block a depot", &game->kb->error));
    int32_t blocker = NONE;
    TRY(api_item(&blocker, game->kb, BWKB_UNIT, type, 1));
    if (item_is(&game->facts->items[blocker], TRAIT_FLYER))
        return FAIL(&game->kb->error, BWKB_EINVAL, "a unit that flies blocks no depot");
    TRY(api_check_base(game, base));
    bwkb_block full = default_block;
    int32_t depot = enemy_depot(game);
    if (depot == NONE || !blocker_find(&full, game->survey, base, depot, blocker))
        return FAIL(&game->kb->error, BWKB_ENOTFOUND,
                    "base %d has no known resources, or no room for that blocker", (int)base);
    SIZED_WRITE(out, full);
    return BWKB_OK;
}

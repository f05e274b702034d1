#include "map/layout.h"

#include "map/areas.h"
#include "map/base_finder.h"
#include "map/wall.h"

enum {
    FARTHEST_NATURAL = 80 * TILE_PIXELS,
    /* A base with gas is the natural unless one without is this much nearer. */
    GAS_DETOUR = 40 * TILE_PIXELS
};

/* How much farther the other start locations are from `home` by way of `base`, on average. */
static int32_t detour_through(const struct bases *bases, int32_t home, int32_t base)
{
    const struct base *through = &bases->at[base];
    int32_t first_leg = bases_distance(bases, home, through->x, through->y);
    int32_t sum = 0;
    int32_t count = 0;
    for (int32_t id = 0; id < bases->count; id++) {
        const struct base *start = &bases->at[id];
        if (id == home || !(start->given_roles & MAIN_ROLES))
            continue;
        int32_t direct = bases_distance(bases, home, start->x, start->y);
        int32_t second_leg = bases_distance(bases, base, start->x, start->y);
        if (direct != BWKB_NEVER && second_leg != BWKB_NEVER) {
            sum += max32(first_leg + second_leg - direct, 0);
            count++;
        }
    }
    return count ? sum / count : 0;
}

static int32_t given_natural(const struct bases *bases, uint32_t main_roles)
{
    uint32_t role = (main_roles & BWKB_BASE_OUR_MAIN ? BWKB_BASE_OUR_NATURAL : 0) |
                    (main_roles & BWKB_BASE_ENEMY_MAIN ? BWKB_BASE_ENEMY_NATURAL : 0);
    for (int32_t id = 0; id < bases->count; id++) {
        if (bases->at[id].given_roles & role)
            return id;
    }
    return NONE;
}

/* A natural is near on foot, has gas, and lies on the way out, unlike a base in the backyard. */
static int32_t find_natural(const struct survey *survey, int32_t home)
{
    const struct bases *bases = survey->bases;
    int32_t natural = given_natural(bases, bases->at[home].given_roles);
    int32_t least = natural == NONE ? BWKB_NEVER : 0;
    for (int32_t id = 0; id < bases->count; id++) {
        const struct base *base = &bases->at[id];
        if (!base->given || (base->given_roles & (MAIN_ROLES | BWKB_BASE_ISLAND)))
            continue;
        int32_t distance = bases_distance(bases, home, base->x, base->y);
        if (distance > FARTHEST_NATURAL)
            continue;
        int32_t cost = distance + detour_through(bases, home, id) / 2 +
                       (survey_resources(survey, id).geysers ? 0 : GAS_DETOUR);
        if (cost < least) {
            natural = id;
            least = cost;
        }
    }
    return natural;
}

static int32_t map_the_ground(struct survey *survey, struct error *error)
{
    struct bases *bases = survey->bases;
    struct ground *ground = &survey->ground;
    TRY(ground_build(ground, error));
    size_t tiles = (size_t)ground->tile_count;
    bases->areas = arena_alloc(&ground->arena, tiles, 1);
    bases->entrances = arena_alloc(&ground->arena, tiles, 1);
    size_t room = areas_room(ground) > wall_room(ground) ? areas_room(ground) : wall_room(ground);
    survey->room = arena_alloc(&ground->arena, room, sizeof *survey->room);
    if (!bases->areas || !bases->entrances || !survey->room)
        return FAIL_MEMORY(error);
    for (int32_t id = 0; id < bases->count; id++) {
        struct base *base = &bases->at[id];
        if (!base->given)
            continue;
        base->distances = arena_alloc(&ground->arena, tiles, sizeof *base->distances);
        if (!base->distances)
            return FAIL_MEMORY(error);
        ground_fill_map(base->distances, ground, base->x, base->y, 0);
    }
    bases->ground = ground;
    for (int32_t id = 0; id < bases->count; id++)
        bases->at[id].natural =
            bases->at[id].given_roles & MAIN_ROLES ? find_natural(survey, id) : NONE;
    find_areas(bases, survey->room);
    return BWKB_OK;
}

static bool reaches_another_start(const struct bases *bases, int32_t home)
{
    for (int32_t id = 0; id < bases->count; id++) {
        const struct base *start = &bases->at[id];
        if (id != home && (start->given_roles & MAIN_ROLES) &&
            bases_distance(bases, home, start->x, start->y) != BWKB_NEVER)
            return true;
    }
    return false;
}

/* A mined-out field seldom opens a new way into an area, so this is quick. A natural stays, unless
 * its main was shut in. */
static void open_the_ground(struct survey *survey)
{
    struct bases *bases = survey->bases;
    bool was_shut_in[BWKB_MAX_BASES] = {false};
    for (int32_t id = 0; id < bases->count; id++)
        was_shut_in[id] =
            (bases->at[id].given_roles & MAIN_ROLES) && !reaches_another_start(bases, id);
    ground_reopen(bases->ground, survey->opened);
    for (int32_t id = 0; id < bases->count; id++) {
        if (bases->at[id].given)
            ground_repair_map(bases->at[id].distances, bases->ground, survey->opened);
    }
    bool has_new_natural = false;
    for (int32_t id = 0; id < bases->count; id++) {
        int32_t natural = was_shut_in[id] ? find_natural(survey, id) : bases->at[id].natural;
        has_new_natural |= natural != bases->at[id].natural;
        bases->at[id].natural = natural;
    }
    if (has_new_natural || areas_have_new_way_in(bases, survey->opened))
        find_areas(bases, survey->room);
}

int32_t layout_update(struct survey *survey, struct error *error)
{
    if (survey->layout_changed) {
        survey->bases->ground = NULL;
        TRY(find_bases(survey, error));
        survey_assign_deposits(survey);
        if (terrain_is_known(&survey->ground.terrain))
            TRY(map_the_ground(survey, error));
    } else if (survey->bases->ground) {
        open_the_ground(survey);
    }
    survey->bases->changes += survey->layout_changed || survey->bases->ground;
    survey->layout_changed = false;
    survey->opened = (struct box){0, 0, 0, 0};
    survey_update_bases(survey);
    return BWKB_OK;
}

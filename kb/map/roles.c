#include "map/roles.h"

enum {
    /* Hardly anybody has finished a depot at another start location this early. */
    FIRST_DEPOT_FRAMES = 4 * 60 * BWKB_FRAMES_PER_SECOND,
    /* Later, their main may be empty because it is mined out or burnt down. */
    LAST_USEFUL_LOOK = 10 * 60 * BWKB_FRAMES_PER_SECOND,
    /* A depot may show a little later than its tile. */
    LOOK_DELAY = BWKB_FRAMES_PER_SECOND,
    /* A hidden building and its pylon may stand in a main that nobody lives in. */
    MOST_HIDDEN_BUILDINGS = 2
};

/* Their first depot stood there from the start, so a new one in its place is an expansion. */
static bool was_built_on(const struct survey *survey, int32_t id)
{
    return survey->holdings[id].built_on_by <= LAST_USEFUL_LOOK &&
           survey->holdings[id].built_on_by < survey->holdings[id].finished_depot_by &&
           survey->depot_flew_by == BWKB_NEVER;
}

static bool was_found_empty(const struct survey *survey, int32_t id)
{
    int32_t look = survey->bases->at[id].first_scouted;
    int32_t taken = survey->holdings[id].taken_by;
    return look != NONE && look <= LAST_USEFUL_LOOK && survey->depot_flew_by == BWKB_NEVER &&
           (taken == NONE || taken > look + LOOK_DELAY);
}

static bool is_lived_in(const struct survey *survey, int32_t id)
{
    const struct holding *holding = &survey->holdings[id];
    int32_t natural = survey->bases->ground ? survey->bases->at[id].natural : NONE;
    return (natural != NONE && survey->holdings[natural].is_first_expansion) ||
           holding->has_home_building || holding->early_buildings > MOST_HIDDEN_BUILDINGS ||
           holding->mined_by <= FIRST_DEPOT_FRAMES;
}

/* The start location with their first depot, or where they live, or the only one that is left. */
static int32_t deduce_enemy_main(const struct survey *survey)
{
    const struct bases *bases = survey->bases;
    int32_t open = NONE;
    int32_t open_count = 0;
    int32_t lived_in = NONE;
    int32_t lived_in_count = 0;
    for (int32_t id = 0; id < bases->count; id++) {
        if ((bases->at[id].roles & (BWKB_BASE_START | BWKB_BASE_OUR_MAIN)) != BWKB_BASE_START ||
            was_built_on(survey, id))
            continue;
        int32_t depot_by = survey->holdings[id].finished_depot_by;
        if (depot_by <= FIRST_DEPOT_FRAMES && depot_by < survey->depot_flew_by)
            return id;
        if (was_found_empty(survey, id))
            continue;
        open = id;
        open_count++;
        if (is_lived_in(survey, id) && survey->depot_flew_by == BWKB_NEVER) {
            lived_in = id;
            lived_in_count++;
        }
    }
    if (open_count == 1 && bases_with_role(bases, BWKB_BASE_OUR_MAIN) != NONE)
        return open;
    return lived_in_count == 1 ? lived_in : NONE;
}

/* Without terrain, the bot may have said how far each base is on foot. Where it has not, the walk
 * is at least the distance by air. */
static int32_t nearest_by_given_distance(const struct bases *bases, int32_t home)
{
    int32_t nearest = NONE;
    int32_t least = BWKB_NEVER;
    for (int32_t id = 0; id < bases->count; id++) {
        const struct base *base = &bases->at[id];
        if (!base->given || base->found || (base->roles & (MAIN_ROLES | BWKB_BASE_ISLAND)))
            continue;
        bool is_given = base->ground_distance != BWKB_UNSET;
        int32_t distance =
            is_given ? base->ground_distance : bases_distance(bases, home, base->x, base->y);
        if (distance < least) {
            nearest = is_given ? id : NONE;
            least = distance;
        }
    }
    return nearest;
}

static void deduce_natural(struct bases *bases, uint32_t main_role, uint32_t natural_role)
{
    int32_t home = bases_with_role(bases, main_role);
    if (home == NONE || bases_with_role(bases, natural_role) != NONE)
        return;
    int32_t natural = bases->ground                     ? bases->at[home].natural
                      : main_role == BWKB_BASE_OUR_MAIN ? nearest_by_given_distance(bases, home)
                                                        : NONE;
    if (natural != NONE && !(bases->at[natural].roles & BWKB_BASE_OUR_NATURAL))
        bases->at[natural].roles |= natural_role;
}

/* No way leads there from our main or, while that is not known, from any start location. */
static bool is_island(const struct bases *bases, const struct base *base)
{
    uint32_t homes =
        bases_with_role(bases, BWKB_BASE_OUR_MAIN) == NONE ? BWKB_BASE_START : BWKB_BASE_OUR_MAIN;
    for (int32_t id = 0; id < bases->count; id++) {
        if ((bases->at[id].roles & homes) &&
            bases_distance(bases, id, base->x, base->y) != BWKB_NEVER)
            return false;
    }
    return bases_with_role(bases, homes) != NONE;
}

void deduce_roles(struct survey *survey)
{
    struct bases *bases = survey->bases;
    uint32_t before[BWKB_MAX_BASES];
    int32_t count = bases->count;
    for (int32_t id = 0; id < count; id++) {
        before[id] = bases->at[id].roles;
        bases->at[id].roles = bases->at[id].given_roles;
    }
    if (bases_with_role(bases, BWKB_BASE_ENEMY_MAIN) == NONE) {
        int32_t home = deduce_enemy_main(survey);
        if (home != NONE)
            bases->at[home].roles |= BWKB_BASE_ENEMY_MAIN;
    }
    deduce_natural(bases, BWKB_BASE_OUR_MAIN, BWKB_BASE_OUR_NATURAL);
    deduce_natural(bases, BWKB_BASE_ENEMY_MAIN, BWKB_BASE_ENEMY_NATURAL);
    for (int32_t id = 0; id < count; id++) {
        struct base *base = &bases->at[id];
        if (bases->ground && base->given && is_island(bases, base))
            base->roles |= BWKB_BASE_ISLAND;
        bases->changes += before[id] != base->roles;
    }
}

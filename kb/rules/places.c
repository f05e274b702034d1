#include "rules/places.h"

enum {
    MINERAL_LINE_PIXELS = 8 * TILE_PIXELS,
    NEAR_US_PIXELS = 32 * TILE_PIXELS,
    HOME_MAIN_PIXELS = 1500, /* A building beyond both of these is away from home. */
    HOME_NATURAL_PIXELS = 640
};

const char *const *place_names(void)
{
    static const char *const names[] = {
        "our_main",  "our_natural",      "our_bases", "enemy_main", "enemy_natural", "island",
        "expansion", "our_mineral_line", "near_us",   "our_half",   "enemy_half",    "proxy",
        NULL};
    return names;
}

uint32_t places_of_base(const struct bases *bases, int32_t index)
{
    const struct base *base = &bases->at[index];
    static const uint32_t roles[] = {[PLACE_OUR_MAIN] = BWKB_BASE_OUR_MAIN,
                                     [PLACE_OUR_NATURAL] = BWKB_BASE_OUR_NATURAL,
                                     [PLACE_OUR_BASES] = BWKB_BASE_OUR_MAIN |
                                                         BWKB_BASE_OUR_NATURAL | BWKB_BASE_OURS,
                                     [PLACE_ENEMY_MAIN] = BWKB_BASE_ENEMY_MAIN,
                                     [PLACE_ENEMY_NATURAL] = BWKB_BASE_ENEMY_NATURAL,
                                     [PLACE_ISLAND] = BWKB_BASE_ISLAND};
    uint32_t places = 0;
    for (int32_t i = 0; i < COUNT_OF(roles); i++)
        places |= base->roles & roles[i] ? 1U << i : 0;
    bool may_be_their_main =
        (base->roles & BWKB_BASE_ENEMY_MAIN) ||
        ((base->roles & BWKB_BASE_START) && bases_with_role(bases, BWKB_BASE_ENEMY_MAIN) == NONE);
    if (base->given && !may_be_their_main && !(base->roles & roles[PLACE_OUR_BASES]))
        places |= 1U << PLACE_EXPANSION;
    return places;
}

bool places_within(const struct bases *bases, uint32_t places, int32_t distance, int32_t x,
                   int32_t y)
{
    for (int32_t i = 0; i < bases->count; i++) {
        const struct base *base = &bases->at[i];
        if ((places_of_base(bases, i) & places) &&
            distance_of(x - base->x, y - base->y) <= distance)
            return true;
    }
    return false;
}

/* How far a point is from the nearest base with `role` or, while none has it, from the nearest
 * that may turn out to. BWKB_NEVER if there is none. */
static int32_t distance_to_role(const struct bases *bases, uint32_t role, uint32_t candidates,
                                int32_t x, int32_t y)
{
    uint32_t wanted = bases_with_role(bases, role) == NONE ? candidates : role;
    uint32_t excluded = wanted == role ? 0 : BWKB_BASE_OUR_MAIN | BWKB_BASE_OUR_NATURAL;
    int32_t least = BWKB_NEVER;
    for (int32_t i = 0; i < bases->count; i++) {
        const struct base *base = &bases->at[i];
        if (base->given && (!wanted || (base->roles & wanted)) && !(base->roles & excluded))
            least = min32(least, distance_of(x - base->x, y - base->y));
    }
    return least;
}

uint32_t places_at(const struct bases *bases, int32_t x, int32_t y)
{
    const uint32_t home = 1U << PLACE_OUR_MAIN | 1U << PLACE_OUR_NATURAL;
    int32_t holder = bases_holding(bases, x, y);
    uint32_t places = holder == NONE ? 0 : places_of_base(bases, holder);
    if (places_within(bases, 1U << PLACE_OUR_BASES, MINERAL_LINE_PIXELS, x, y))
        places |= 1U << PLACE_OUR_MINERAL_LINE;
    if (places_within(bases, home, NEAR_US_PIXELS, x, y))
        places |= 1U << PLACE_NEAR_US;
    if (places & home)
        return places | 1U << PLACE_OUR_HALF | 1U << PLACE_PROXY;
    int32_t ours = distance_to_role(bases, BWKB_BASE_OUR_MAIN, BWKB_BASE_OUR_MAIN, x, y);
    int32_t theirs = distance_to_role(bases, BWKB_BASE_ENEMY_MAIN, BWKB_BASE_START, x, y);
    if (theirs == BWKB_NEVER)
        return places;
    if (ours < theirs)
        places |= 1U << PLACE_OUR_HALF;
    else if (ours != BWKB_NEVER && bases_with_role(bases, BWKB_BASE_ENEMY_MAIN) != NONE)
        places |= 1U << PLACE_ENEMY_HALF;
    if (theirs > HOME_MAIN_PIXELS &&
        distance_to_role(bases, BWKB_BASE_ENEMY_NATURAL, 0, x, y) > HOME_NATURAL_PIXELS)
        places |= 1U << PLACE_PROXY;
    return places;
}

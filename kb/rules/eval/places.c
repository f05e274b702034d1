#include "rules/eval/places.h"

enum {
    MINERAL_LINE_PIXELS = 8 * TILE_PIXELS,
    SHOT_PIXELS = 12 * TILE_PIXELS, /* A depot can be hit from this far, also across a cliff. */
    NEAR_PIXELS = 32 * TILE_PIXELS,
    /* These three are straight lines. */
    NATURAL_PIXELS = 48 * TILE_PIXELS, /* the farthest that a natural lies from its main */
    HOME_MAIN_PIXELS = 1500,           /* A building beyond both of these is away from home. */
    HOME_NATURAL_PIXELS = 640
};

enum {
    OUR_HOME_ROLES = BWKB_BASE_OUR_MAIN | BWKB_BASE_OUR_NATURAL,
    OUR_HOME_PLACES = 1U << PLACE_OUR_MAIN | 1U << PLACE_OUR_NATURAL,
    THEIR_HOME_PLACES = 1U << PLACE_ENEMY_MAIN | 1U << PLACE_ENEMY_NATURAL
};

static int32_t line_to_base(const struct bases *bases, int32_t base, int32_t x, int32_t y)
{
    return distance_of(x - bases->at[base].x, y - bases->at[base].y);
}

int32_t places_distance(const struct bases *bases, int32_t base, int32_t x, int32_t y, bool on_foot)
{
    return on_foot ? bases_distance(bases, base, x, y) : line_to_base(bases, base, x, y);
}

int32_t places_base(const struct bases *bases, enum place place)
{
    for (int32_t i = 0; i < bases->count; i++) {
        if (places_of_base(bases, i) >> place & 1U)
            return i;
    }
    return NONE;
}

bool places_may_be_their_main(const struct bases *bases, int32_t base)
{
    uint32_t roles = bases->at[base].roles;
    return (roles & BWKB_BASE_ENEMY_MAIN) ||
           ((roles & BWKB_BASE_START) && !(roles & OUR_HOME_ROLES) &&
            bases_with_role(bases, BWKB_BASE_ENEMY_MAIN) == NONE);
}

/* Until their main is found, this is the nearest that it can be. BWKB_NEVER if nothing tells. */
static int32_t distance_to_their_main(const struct bases *bases, int32_t x, int32_t y, bool on_foot)
{
    int32_t least = BWKB_NEVER;
    for (int32_t i = 0; i < bases->count; i++) {
        if (places_may_be_their_main(bases, i))
            least = min32(least, places_distance(bases, i, x, y, on_foot));
    }
    return least;
}

/* A straight line says little about a walk, so it has to be much the shorter one. */
static bool is_plainly_nearer(int32_t distance, int32_t other, bool on_foot)
{
    return on_foot ? distance < other : (int64_t)4 * distance < (int64_t)3 * other;
}

static bool may_be_our_natural(const struct bases *bases, const struct base *base)
{
    int32_t home = bases_with_role(bases, BWKB_BASE_OUR_MAIN);
    if (bases->ground || home == NONE || (base->roles & BWKB_BASE_START) ||
        bases_with_role(bases, BWKB_BASE_OUR_NATURAL) != NONE)
        return false;
    int32_t distance = line_to_base(bases, home, base->x, base->y);
    return distance <= NATURAL_PIXELS &&
           is_plainly_nearer(distance, distance_to_their_main(bases, base->x, base->y, false),
                             false);
}

/* Without terrain, it may be any base near a place where their main may be. */
static bool may_be_their_natural(const struct bases *bases, int32_t id)
{
    const struct base *base = &bases->at[id];
    if (!base->given || (base->roles & (OUR_HOME_ROLES | BWKB_BASE_START)))
        return false;
    if (!bases->ground)
        return distance_to_their_main(bases, base->x, base->y, false) <= NATURAL_PIXELS &&
               !may_be_our_natural(bases, base);
    for (int32_t start = 0; start < bases->count; start++) {
        if (bases->at[start].natural == id && places_may_be_their_main(bases, start))
            return true;
    }
    return false;
}

static int32_t distance_to_their_natural(const struct bases *bases, int32_t x, int32_t y,
                                         bool on_foot)
{
    int32_t natural = bases_with_role(bases, BWKB_BASE_ENEMY_NATURAL);
    if (natural != NONE)
        return places_distance(bases, natural, x, y, on_foot);
    int32_t least = BWKB_NEVER;
    for (int32_t i = 0; i < bases->count; i++) {
        if (may_be_their_natural(bases, i))
            least = min32(least, places_distance(bases, i, x, y, on_foot));
    }
    return least;
}

uint32_t places_of_base(const struct bases *bases, int32_t index)
{
    const struct base *base = &bases->at[index];
    static const uint32_t roles[] = {[PLACE_OUR_MAIN] = BWKB_BASE_OUR_MAIN,
                                     [PLACE_OUR_NATURAL] = BWKB_BASE_OUR_NATURAL,
                                     [PLACE_OUR_BASES] = OUR_HOME_ROLES | BWKB_BASE_OURS,
                                     [PLACE_ENEMY_MAIN] = BWKB_BASE_ENEMY_MAIN,
                                     [PLACE_ENEMY_NATURAL] = BWKB_BASE_ENEMY_NATURAL,
                                     [PLACE_ISLAND] = BWKB_BASE_ISLAND};
    uint32_t places = 0;
    for (int32_t i = 0; i < COUNT_OF(roles); i++)
        places |= base->roles & roles[i] ? 1U << i : 0;
    if (base->given && !(places >> PLACE_OUR_BASES & 1U) &&
        !places_may_be_their_main(bases, index) &&
        ((base->roles & BWKB_BASE_ENEMY_NATURAL) || !may_be_our_natural(bases, base)))
        places |= 1U << PLACE_EXPANSION;
    return places;
}

bool places_within(const struct bases *bases, uint32_t places, int32_t distance, int32_t x,
                   int32_t y)
{
    for (int32_t i = 0; i < bases->count; i++) {
        if (line_to_base(bases, i, x, y) <= distance && (places_of_base(bases, i) & places) &&
            places_distance(bases, i, x, y, true) <= distance)
            return true;
    }
    return false;
}

/* The way behind the minerals is long, so this takes the base's area in place of a walk. */
static bool is_in_our_mineral_line(const struct bases *bases, int32_t holder, int32_t x, int32_t y)
{
    for (int32_t i = 0; i < bases->count; i++) {
        if ((bases->at[i].roles & (OUR_HOME_ROLES | BWKB_BASE_OURS)) &&
            line_to_base(bases, i, x, y) <= MINERAL_LINE_PIXELS && (holder == i || !bases->ground))
            return true;
    }
    return false;
}

/* How far a point is from each side. What is not known is BWKB_NEVER. */
struct reach {
    bool on_foot;
    int32_t our_main, our_natural, their_main, their_natural;
};

static struct reach reach_of(const struct bases *bases, int32_t x, int32_t y, bool on_foot)
{
    int32_t home = bases_with_role(bases, BWKB_BASE_OUR_MAIN);
    int32_t natural = bases_with_role(bases, BWKB_BASE_OUR_NATURAL);
    return (struct reach){
        on_foot, home == NONE ? BWKB_NEVER : places_distance(bases, home, x, y, on_foot),
        natural == NONE ? BWKB_NEVER : places_distance(bases, natural, x, y, on_foot),
        distance_to_their_main(bases, x, y, on_foot),
        distance_to_their_natural(bases, x, y, on_foot)};
}

static bool is_near_us(struct reach way, struct reach line)
{
    int32_t ours = min32(way.our_main, way.our_natural);
    /* With no natural to measure from, the limit has to take in where ours can be. */
    bool lacks_natural = !way.on_foot && way.our_natural == BWKB_NEVER;
    bool is_near = ours <= (lacks_natural ? NATURAL_PIXELS : NEAR_PIXELS);
    return (is_near && ours < way.their_natural &&
            is_plainly_nearer(ours, way.their_main, way.on_foot)) ||
           min32(line.our_main, line.our_natural) <= SHOT_PIXELS;
}

/* The places of a point that is in neither side's main or natural. */
static uint32_t places_in_the_open(const struct bases *bases, int32_t x, int32_t y)
{
    struct reach line = reach_of(bases, x, y, false);
    struct reach way = bases->ground ? reach_of(bases, x, y, true) : line;
    if (way.our_main == BWKB_NEVER && way.their_main == BWKB_NEVER)
        way = line; /* Nobody can walk there. */
    uint32_t places = is_near_us(way, line) ? 1U << PLACE_NEAR_US | 1U << PLACE_PROXY : 0;
    if (line.their_main == BWKB_NEVER)
        return places;
    bool is_our_half = is_plainly_nearer(way.our_main, way.their_main, way.on_foot);
    if (is_our_half)
        places |= 1U << PLACE_OUR_HALF;
    else if (line.our_main != BWKB_NEVER && bases_with_role(bases, BWKB_BASE_ENEMY_MAIN) != NONE &&
             is_plainly_nearer(way.their_main, way.our_main, way.on_foot))
        places |= 1U << PLACE_ENEMY_HALF;
    if ((line.their_main > HOME_MAIN_PIXELS || (is_our_half && way.on_foot)) &&
        way.their_natural > (way.on_foot ? NEAR_PIXELS : HOME_NATURAL_PIXELS))
        places |= 1U << PLACE_PROXY;
    return places;
}

uint32_t places_at(const struct bases *bases, int32_t x, int32_t y)
{
    int32_t holder = bases_holding(bases, x, y);
    uint32_t places = holder == NONE ? 0 : places_of_base(bases, holder);
    if (places & THEIR_HOME_PLACES)
        return places | 1U << PLACE_ENEMY_HALF;
    if (is_in_our_mineral_line(bases, holder, x, y))
        places |= 1U << PLACE_OUR_MINERAL_LINE;
    if (places & OUR_HOME_PLACES)
        return places | 1U << PLACE_NEAR_US | 1U << PLACE_OUR_HALF | 1U << PLACE_PROXY;
    if (holder != NONE && (places_may_be_their_main(bases, holder) ||
                           (bases->ground && may_be_their_natural(bases, holder))))
        return places;
    return places | places_in_the_open(bases, x, y);
}

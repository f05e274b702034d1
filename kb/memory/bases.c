#include "memory/bases.h"

#include "facts/distance.h"

/* A main's plateau reaches about twice as far from the depot as an expansion's mining area. */
enum { MAIN_RADIUS = 24 * TILE_PIXELS, EXPANSION_RADIUS = 12 * TILE_PIXELS };

static bool place_base(struct bases *bases, const bwkb_event *event)
{
    struct base *base = &bases->at[event->id];
    bool is_main = event->flags & (BWKB_BASE_START | BWKB_BASE_OUR_MAIN | BWKB_BASE_ENEMY_MAIN);
    int32_t usual_radius = is_main ? MAIN_RADIUS : EXPANSION_RADIUS;
    int32_t radius = event->amount == BWKB_UNSET ? usual_radius : event->amount;
    if (!base->given)
        *base = (struct base){
            .given = true, .depot_scouted = NONE, .first_scouted = NONE, .whole_scouted = NONE};
    else if (base->x == event->x && base->y == event->y && base->radius == radius &&
             base->ground_distance == event->extra && base->given_roles == event->flags)
        return false;
    base->x = event->x;
    base->y = event->y;
    base->radius = radius;
    base->ground_distance = event->extra;
    base->roles = base->given_roles = event->flags;
    bases->count = max32(bases->count, event->id + 1);
    bases->changes++;
    return true;
}

bool bases_apply(struct bases *bases, const bwkb_event *event)
{
    if (event->what == BWKB_EVENT_BASE)
        return place_base(bases, event);
    struct base *base = &bases->at[event->id];
    int32_t *last = event->flags & BWKB_SCOUT_WHOLE ? &base->whole_scouted : &base->depot_scouted;
    bool changed = *last != event->frame;
    *last = base->depot_scouted = event->frame;
    if (base->first_scouted == NONE)
        base->first_scouted = event->frame;
    return changed;
}

int32_t bases_holding(const struct bases *bases, int32_t x, int32_t y)
{
    int32_t nearest = NONE;
    int32_t least = INT32_MAX;
    for (int32_t i = 0; i < bases->count; i++) {
        const struct base *base = &bases->at[i];
        int32_t distance = distance_of(x - base->x, y - base->y);
        if (base->given && distance <= base->radius && distance < least) {
            nearest = i;
            least = distance;
        }
    }
    return nearest;
}

int32_t bases_with_role(const struct bases *bases, uint32_t role)
{
    for (int32_t i = 0; i < bases->count; i++) {
        if (bases->at[i].roles & role)
            return i;
    }
    return NONE;
}

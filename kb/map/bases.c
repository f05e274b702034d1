#include "map/bases.h"

enum { BACKYARD_RADIUS = 7 * TILE_PIXELS };

static bool is_moved_by(const struct base *base, const bwkb_event *event)
{
    return !base->given || base->x != event->x || base->y != event->y;
}

bool bases_changed_by(const struct bases *bases, const bwkb_event *event)
{
    const struct base *base = &bases->at[event->id];
    return is_moved_by(base, event) ||
           ((base->given_roles ^ event->flags) & ~(uint32_t)(BWKB_BASE_OURS | BWKB_BASE_ISLAND));
}

bool bases_replaced_by(const struct bases *bases, const bwkb_event *event)
{
    const struct base *base = &bases->at[event->id];
    return !base->given || distance_of(base->x - event->x, base->y - event->y) >
                               (base->found ? 0 : EXPANSION_RADIUS);
}

static int32_t usual_radius(uint32_t roles)
{
    return roles & MAIN_ROLES ? MAIN_RADIUS : EXPANSION_RADIUS;
}

static bool place_base(struct bases *bases, const bwkb_event *event)
{
    struct base *base = &bases->at[event->id];
    int32_t radius = event->amount == BWKB_UNSET ? usual_radius(event->flags) : event->amount;
    if (bases_replaced_by(bases, event))
        *base = (struct base){.given = true,
                              .depot_scouted = NONE,
                              .first_scouted = NONE,
                              .whole_scouted = NONE,
                              .natural = NONE};
    else if (!base->found && !is_moved_by(base, event) && base->radius == radius &&
             base->ground_distance == event->extra && base->given_roles == event->flags)
        return false;
    base->found = false;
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

int32_t bases_distance(const struct bases *bases, int32_t base, int32_t x, int32_t y)
{
    const struct base *from = &bases->at[base];
    int32_t by_air = distance_of(x - from->x, y - from->y);
    return bases->ground ? max32(ground_read_map(from->distances, bases->ground, x, y), by_air)
                         : by_air;
}

/* How far the point is from the base if it lies in it, or else BWKB_NEVER. */
static int32_t distance_within(const struct bases *bases, int32_t id, int32_t area, int32_t x,
                               int32_t y)
{
    const struct base *base = &bases->at[id];
    int32_t distance = distance_of(x - base->x, y - base->y);
    if (!bases->ground || base->radius != usual_radius(base->given_roles))
        return distance <= base->radius ? distance : BWKB_NEVER;
    if (id == area)
        return bases_distance(bases, id, x, y);
    /* Only a base without an area of its own, such as a backyard, can lie within another's. */
    bool has_area = base->area.right > 0;
    if (distance > base->radius || (has_area && (area != NONE || (base->roles & MAIN_ROLES))))
        return BWKB_NEVER;
    distance = bases_distance(bases, id, x, y);
    return distance <= (area == NONE ? base->radius : BACKYARD_RADIUS) ? distance : BWKB_NEVER;
}

int32_t bases_holding(const struct bases *bases, int32_t x, int32_t y)
{
    int32_t area = bases->ground ? bases->areas[ground_tile(bases->ground, x, y)] - 1 : NONE;
    int32_t nearest = area;
    int32_t least = BWKB_NEVER;
    if (area != NONE && bases->at[area].radius != usual_radius(bases->at[area].given_roles))
        nearest = NONE;
    for (int32_t id = 0; id < bases->count; id++) {
        int32_t distance =
            bases->at[id].given ? distance_within(bases, id, area, x, y) : BWKB_NEVER;
        if (distance < least) {
            nearest = id;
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

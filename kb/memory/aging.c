#include "memory/aging.h"

#include "facts/distance.h"

/* A hidden unit is forgotten at its place once it can have travelled this far: a mutalisk after 6
 * seconds, a marine after 10, an overlord after 48. */
enum { FADING_DISTANCE = 30 * TILE_PIXELS, POINT_PARTS = 256 };

bool unit_is_rooted(const struct memory *memory, const struct unit *unit)
{
    const struct item *type = &memory->facts->items[unit->type];
    if (item_is(type, TRAIT_BUILDING))
        return !(unit->flags & BWKB_LIFTED) || type->unit.speed == 0;
    return type->unit.speed == 0 || memory->aging->types[unit->type].best_speed == 0 ||
           (unit->flags & BWKB_BURROWED);
}

int32_t unit_expires_at(const struct memory *memory, const struct unit *unit)
{
    int32_t lifetime = memory->aging->types[unit->type].lifetime;
    if (!lifetime && (unit->flags & BWKB_HALLUCINATION))
        lifetime = memory->aging->hallucination_lifetime;
    if (!lifetime)
        return BWKB_NEVER;
    bool outlived = unit->kept_at >= unit->first_seen + lifetime; /* Then its id was reused. */
    return (outlived ? unit->kept_at : unit->first_seen) + lifetime;
}

bool unit_has_dependants(const struct memory *memory, const struct unit *unit)
{
    return memory->aging->types[unit->type].takes_along != NONE &&
           !(unit->flags & BWKB_HALLUCINATION);
}

static bool last_owner_died(const struct memory *memory, int32_t owner, int32_t frame)
{
    bool died = false;
    for (int32_t slot = 0; slot < memory->units.count; slot++) {
        const struct unit *unit = &memory->units.at[slot];
        if (unit->type != owner || !unit_has_dependants(memory, unit))
            continue;
        if (unit_exists(unit))
            return false;
        died |= unit->presence == PRESENCE_DESTROYED && unit->changed_at == frame;
    }
    return died;
}

void aging_drop_dependants(struct memory *memory, int32_t frame)
{
    for (int32_t owner = 0; owner < memory->facts->unit_count; owner++) {
        int32_t dependant = memory->aging->types[owner].takes_along;
        if (dependant == NONE || !last_owner_died(memory, owner, frame))
            continue;
        for (EACH_LIVING(memory, slot)) {
            if (memory->units.at[slot].type == dependant && unit_exists(&memory->units.at[slot]))
                memory_lose_owner(memory, slot, frame);
        }
    }
}

int32_t unit_fades_at(const struct memory *memory, const struct unit *unit)
{
    if (unit->presence >= PRESENCE_MOVED)
        return unit->changed_at;
    int32_t expiry = unit_expires_at(memory, unit);
    if (unit->presence == PRESENCE_VISIBLE || unit_is_rooted(memory, unit))
        return expiry;
    double speed = memory->facts->items[unit->type].unit.speed;
    return min32(expiry, unit->changed_at + max32(1, (int32_t)(FADING_DISTANCE / speed)));
}

double unit_confidence(const struct memory *memory, const struct unit *unit, int32_t frame)
{
    int32_t end = unit_fades_at(memory, unit);
    if (frame >= end)
        return 0;
    if (unit->presence == PRESENCE_VISIBLE || unit_is_rooted(memory, unit))
        return 1;
    return (double)(end - frame) / (end - unit->changed_at);
}

int32_t unit_reach(const struct memory *memory, const struct unit *unit, int32_t now, int32_t frame)
{
    int32_t since = unit->presence == PRESENCE_VISIBLE ? now : unit->last_seen;
    double distance = memory->aging->types[unit->type].best_speed * max32(frame - since, 0);
    return distance < 2 * MAP_MAX_PIXELS ? (int32_t)(distance + 0.999) : 2 * MAP_MAX_PIXELS;
}

/* A new building starts with a tenth of its points and gains the rest evenly. */
static int32_t points_per_frame(const struct item *type)
{
    int32_t full = type->unit.hp * POINT_PARTS;
    return (full - full / 10 + type->frames - 1) / type->frames;
}

int32_t building_least_work(const struct item *type, int32_t hp)
{
    int32_t rate = points_per_frame(type);
    int32_t least = (clamp32(hp, 0, type->unit.hp) - 1) * POINT_PARTS + 1; /* BWAPI rounds up. */
    int32_t gained = least - type->unit.hp * POINT_PARTS / 10;
    return clamp32((gained + rate - 1) / rate, 0, type->frames);
}

/* 0 for a unit whose points do not rise. */
static int32_t construction_rate(const struct memory *memory, const struct unit *unit)
{
    const struct item *type = &memory->facts->items[unit->type];
    bool rises = item_is(type, TRAIT_BUILDING) &&
                 !memory->aging->types[unit->type].morphs_in_place && type->frames > 1;
    return rises ? points_per_frame(type) : 0;
}

int32_t unit_finish_frame(const struct memory *memory, const struct unit *unit)
{
    if (!(unit->flags & BWKB_UNFINISHED))
        return BWKB_UNSET;
    const struct item *type = &memory->facts->items[unit->type];
    int32_t start = unit->type_since;
    if (construction_rate(memory, unit) && unit->hp != BWKB_UNSET)
        start = min32(start, unit->vitals_at - building_least_work(type, unit->hp));
    return max32(start + type->frames + memory->aging->types[unit->type].finish_delay,
                 unit->last_seen + 1);
}

static int32_t drifted(int32_t points, int32_t rate, int32_t frames, int32_t most)
{
    int64_t now = points + (int64_t)rate * max32(frames, 0) / POINT_PARTS;
    return (int32_t)(now < 0 ? 0 : now > max32(most, points) ? max32(most, points) : now);
}

static int32_t hp_by(const struct memory *memory, const struct unit *unit, int32_t frame)
{
    const struct aging *aging = memory->aging;
    const struct item *type = &memory->facts->items[unit->type];
    int32_t hp = unit->hp;
    int32_t since = unit->vitals_at;
    if (hp == BWKB_UNSET)
        return type->unit.hp;
    if (unit->vitals_flags & BWKB_UNFINISHED) {
        int32_t finish =
            unit->flags & BWKB_UNFINISHED ? unit_finish_frame(memory, unit) : unit->last_seen;
        if (frame >= finish && aging->types[unit->type].morphs_in_place && type->maker != NONE)
            hp = max32(1, hp + type->unit.hp - memory->facts->items[type->maker].unit.hp);
        int32_t worked = min32(frame, finish) - since + (frame >= finish);
        hp = drifted(hp, construction_rate(memory, unit), worked, type->unit.hp);
        since = finish;
    }
    if (item_is(type, TRAIT_REGENERATES_HP))
        return drifted(hp, aging->hp_rate, frame - since, type->unit.hp);
    bool burns = item_is(type, TRAIT_BUILDING) && type->race == aging->burning_race &&
                 hp * 100 <= type->unit.hp * aging->burning_percent;
    return burns ? drifted(hp, -aging->burning_rate, frame - since, hp) : hp;
}

struct vitals unit_vitals(const struct memory *memory, const struct unit *unit, int32_t frame)
{
    const struct aging *aging = memory->aging;
    const struct unit_facts *type = &memory->facts->items[unit->type].unit;
    int32_t elapsed = frame - unit->vitals_at;
    int32_t drain = unit->flags & BWKB_CLOAKED ? aging->types[unit->type].cloak_drain : 0;
    struct vitals vitals = {hp_by(memory, unit, frame), type->shields, BWKB_UNSET};
    if (unit->shields != BWKB_UNSET)
        vitals.shields = drifted(unit->shields, aging->shield_rate, elapsed, type->shields);
    if (unit->energy != BWKB_UNSET)
        vitals.energy =
            drifted(unit->energy, drain ? -drain : aging->energy_rate, elapsed, type->energy);
    return vitals;
}

#include "rules/eval/walls.h"

#include "map/wall.h"

/* A building farther than this from an entrance is no part of its wall. */
enum { WALL_REACH = 12 * TILE_PIXELS };

static bool stands_at_an_entrance(const struct base *base, const struct unit *unit)
{
    if (unit->presence > PRESENCE_HIDDEN || unit->x == BWKB_UNSET || (unit->flags & BWKB_LIFTED))
        return false;
    for (int32_t i = 0; i < base->entrance_count; i++) {
        const bwkb_entrance *entrance = &base->entrances[i];
        if (distance_of(unit->x - entrance->x, unit->y - entrance->y) <=
            entrance->width / 2 + WALL_REACH)
            return true;
    }
    return false;
}

static uint64_t add_to_fingerprint(uint64_t fingerprint, int32_t number)
{
    return (fingerprint ^ (uint32_t)number) * 0x100000001b3U; /* as in FNV-1a */
}

/* Gives 0 if no building stands at an entrance. */
static uint64_t wall_fingerprint(const struct sighting_log *sightings, int32_t base)
{
    const struct memory *memory = sightings->memory;
    uint64_t fingerprint = 0;
    const struct entry *entry = sighting_log_entry(sightings, sightings->first_building);
    for (; entry; entry = sighting_log_entry(sightings, entry->next_building)) {
        const struct unit *unit = &memory->units.at[entry->slot];
        if (!item_is(&memory->facts->items[unit->type], TRAIT_BUILDING) ||
            !stands_at_an_entrance(&sightings->bases->at[base], unit))
            continue;
        const int32_t numbers[] = {sightings->bases->changes, unit->type, unit->x, unit->y};
        for (int32_t i = 0; i < COUNT_OF(numbers); i++)
            fingerprint = add_to_fingerprint(fingerprint, numbers[i]);
    }
    return fingerprint;
}

bool walls_ask(bool *out, struct walls *walls, const struct sighting_log *sightings,
               struct survey *survey, int32_t base, int32_t item)
{
    if (!sightings->bases->ground || !sightings->bases->at[base].entrance_count)
        return false;
    int32_t at = 0;
    while (at < walls->count && (walls->at[at].base != base || walls->at[at].item != item))
        at++;
    struct known_wall *wall = &walls->at[min32(at, WALLS_KEPT - 1)];
    uint64_t fingerprint = wall_fingerprint(sightings, base);
    if (at == walls->count || wall->fingerprint != fingerprint)
        *wall = (struct known_wall){base, item, fingerprint,
                                    fingerprint && wall_closes(survey, base, NONE, item, NULL, 0)};
    walls->count = clamp32(at + 1, walls->count, WALLS_KEPT);
    *out = wall->closed;
    return true;
}

#include "rules/eval/travel.h"

static int32_t frames_to_cover(const struct item *type, int32_t pixels)
{
    double frames = pixels / type->unit.speed;
    return frames < BWKB_MAX_FRAME ? (int32_t)frames : BWKB_MAX_FRAME;
}

int32_t travel_from(const struct bases *bases, const struct item *type, int32_t x, int32_t y,
                    int32_t base)
{
    int32_t pixels = places_distance(bases, base, x, y, !item_is(type, TRAIT_FLYER));
    return pixels == BWKB_NEVER ? pixels : frames_to_cover(type, pixels);
}

/* A unit that has no way on foot can still be brought by air. */
static int32_t travel_or_fly(const struct bases *bases, const struct item *type, int32_t x,
                             int32_t y, int32_t base)
{
    int32_t frames = travel_from(bases, type, x, y, base);
    return frames != BWKB_NEVER ? frames
                                : frames_to_cover(type, places_distance(bases, base, x, y, false));
}

static int32_t travel_from_their_main(const struct bases *bases, const struct item *type,
                                      int32_t goal)
{
    bool takes_given = !bases->ground && !item_is(type, TRAIT_FLYER);
    int32_t least = BWKB_NEVER;
    for (int32_t i = 0; i < bases->count; i++) {
        const struct base *base = &bases->at[i];
        if (!places_may_be_their_main(bases, i))
            continue;
        int32_t frames = travel_or_fly(bases, type, base->x, base->y, goal);
        /* The bot's distances are from our main, and the way there passes our natural. */
        int32_t last_part =
            bases->at[goal].roles & BWKB_BASE_OUR_MAIN ? 0 : bases->at[goal].ground_distance;
        if (takes_given && base->ground_distance != BWKB_UNSET && last_part != BWKB_UNSET)
            frames = max32(frames, frames_to_cover(type, base->ground_distance - last_part));
        least = min32(least, frames);
    }
    return least == BWKB_NEVER ? SIGHTING_LOG_CROSSING : least;
}

/* The building that a unit comes from, as a hatchery for a lurker; or NONE. */
static int32_t building_that_makes(const struct facts *facts, int32_t item)
{
    for (int32_t steps = 0; item != NONE && steps < facts->unit_count; steps++) {
        if (item_is(&facts->items[item], TRAIT_BUILDING))
            return item;
        item = facts->items[item].maker;
    }
    return NONE;
}

/* A proxy shortens the way. */
static int32_t travel_from_makers(const struct sighting_log *sightings, int32_t item, int32_t goal)
{
    const struct memory *memory = sightings->memory;
    int32_t maker = building_that_makes(memory->facts, item);
    int32_t least = BWKB_NEVER;
    const struct entry *entry =
        sighting_log_entry(sightings, maker == NONE ? 0 : sightings->first_of_item[maker]);
    for (; entry; entry = sighting_log_entry(sightings, entry->next_of_item)) {
        if (entry->x != BWKB_UNSET &&
            (entry->slot == NONE || unit_counts(memory, &memory->units.at[entry->slot])))
            least = min32(least, travel_from(sightings->bases, &memory->facts->items[item],
                                             entry->x, entry->y, goal));
    }
    return least;
}

int32_t travel_frames(const struct sighting_log *sightings, const struct things *types,
                      enum place goal)
{
    const struct facts *facts = sightings->memory->facts;
    int32_t base = places_base(sightings->bases, goal);
    int32_t race = infer_race(sightings->inference);
    int32_t least = BWKB_NEVER;
    base = base == NONE ? sightings->our_main : base;
    for (int32_t i = 0; base != NONE && i < types->items.count; i++) {
        int32_t item = types->items.at[i];
        if (facts_is_race(facts, race) && facts->items[item].race != race)
            continue;
        least = min32(least, travel_from_their_main(sightings->bases, &facts->items[item], base));
        least = min32(least, travel_from_makers(sightings, item, base));
    }
    return least == BWKB_NEVER ? SIGHTING_LOG_CROSSING : least;
}

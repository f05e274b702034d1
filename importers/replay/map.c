#include "importers/replay/map.h"

#include <string.h>

#include <bwkb/bwkb.h>

#include "importers/alloc.h"

enum { SECTION_HEAD = 8, NEUTRAL_SLOT = 11, DEPOT_HALF_WIDTH = 64, DEPOT_HALF_HEIGHT = 48 };
enum { FIRST_MINERALS = 176, LAST_MINERALS = 178, GEYSER = 188, START_LOCATION = 214 };
enum { EGG = 36, LURKER_EGG = 97, REFINERY = 110, EXTRACTOR = 149, ASSIMILATOR = 157 };

/* Offsets in a record of the section "UNIT". */
enum {
    UNIT_X = 4,
    UNIT_Y = 6,
    UNIT_TYPE = 8,
    UNIT_GIVEN = 14,
    UNIT_OWNER = 16,
    UNIT_RESOURCES = 20,
    UNIT_BYTES = 36,
    GIVEN_RESOURCES = 0x10
};

/* Offsets in a record of the section "THG2", which holds decorations and more units. */
enum {
    SPRITE_X = 2,
    SPRITE_Y = 4,
    SPRITE_OWNER = 6,
    SPRITE_FLAGS = 9,
    SPRITE_BYTES = 10,
    ONLY_A_PICTURE = 0x10
};

bool is_resource_type(int32_t type)
{
    return (type >= FIRST_MINERALS && type <= LAST_MINERALS) || type == GEYSER;
}

bool is_egg_type(int32_t type)
{
    return type == EGG || type == LURKER_EGG;
}

static void add_unit(struct replay_map *map, struct map_unit unit)
{
    if (map->unit_count == REPLAY_MAX_MAP_UNITS)
        return;
    if (unit.type >= FIRST_MINERALS && unit.type <= LAST_MINERALS)
        unit.type = FIRST_MINERALS; /* The three differ only in looks, and BWAPI hides that. */
    if (unit.type == REFINERY || unit.type == EXTRACTOR || unit.type == ASSIMILATOR)
        unit.type = GEYSER; /* as the adapter for BWAPI reports it */
    map->units = need_room(map->units, &map->unit_capacity, map->unit_count + 1, sizeof unit);
    map->units[map->unit_count++] = unit;
}

/* The game moves a depot up and left until it lies on whole tiles. */
static int32_t depot_centre(int32_t pixel, int32_t half_size)
{
    return (pixel - half_size) / REPLAY_TILE_PIXELS * REPLAY_TILE_PIXELS + half_size;
}

static void read_units(struct replay_map *map, struct bytes section, uint32_t used_slots)
{
    for (const uint8_t *record; (record = bytes_take(&section, UNIT_BYTES));) {
        struct map_unit unit = {u16_at(record + UNIT_TYPE), u16_at(record + UNIT_X),
                                u16_at(record + UNIT_Y), BWKB_UNSET};
        if (u16_at(record + UNIT_GIVEN) & GIVEN_RESOURCES)
            unit.resources = u16_at(record + UNIT_RESOURCES);
        uint8_t owner = record[UNIT_OWNER];
        bool owner_exists =
            owner < REPLAY_START_SLOTS ? used_slots >> owner & 1 : owner <= NEUTRAL_SLOT;
        if (unit.type == START_LOCATION && owner < REPLAY_START_SLOTS)
            map->starts[owner] = (struct map_start){true, depot_centre(unit.x, DEPOT_HALF_WIDTH),
                                                    depot_centre(unit.y, DEPOT_HALF_HEIGHT)};
        else if (is_resource_type(unit.type) ? owner_exists
                                             : owner == NEUTRAL_SLOT && unit.type != START_LOCATION)
            add_unit(map, unit);
    }
}

static void read_sprites(struct replay_map *map, struct bytes section)
{
    for (const uint8_t *record; (record = bytes_take(&section, SPRITE_BYTES));) {
        if (!(record[SPRITE_FLAGS] & ONLY_A_PICTURE) && record[SPRITE_OWNER] == NEUTRAL_SLOT)
            add_unit(map, (struct map_unit){u16_at(record), u16_at(record + SPRITE_X),
                                            u16_at(record + SPRITE_Y), BWKB_UNSET});
    }
}

/* The header may round the size down, as from 112 tiles to 96, so the map's own is better. */
static void read_size(struct replay_map *map, struct bytes section)
{
    const uint8_t *size = bytes_take(&section, 4);
    if (size && u16_at(size) >= 1 && u16_at(size) <= REPLAY_MAX_TILES && u16_at(size + 2) >= 1 &&
        u16_at(size + 2) <= REPLAY_MAX_TILES) {
        map->width = u16_at(size);
        map->height = u16_at(size + 2);
    }
}

/* Protected maps confuse editors with false sections, repeated ones and negative lengths that jump
 * back. Following the lengths as the game does passes by all that the game ignores. */
void replay_read_map(struct replay_map *map, struct bytes scenario, uint32_t used_slots)
{
    int64_t size = (int64_t)scenario.left;
    int64_t budget = 2 * size; /* of bytes to read, since the jumps can form a circle */
    for (int64_t at = 0; at >= 0 && at + SECTION_HEAD <= size && budget > 0;) {
        const uint8_t *head = scenario.at + at;
        int64_t length = (int32_t)u32_at(head + 4);
        at += SECTION_HEAD + length;
        if (at > size)
            break;
        struct bytes section = {head + SECTION_HEAD, length > 0 ? (size_t)length : 0};
        budget -= SECTION_HEAD + (int64_t)section.left;
        if (memcmp(head, "DIM ", 4) == 0)
            read_size(map, section);
        else if (memcmp(head, "UNIT", 4) == 0)
            read_units(map, section, used_slots);
        else if (memcmp(head, "THG2", 4) == 0)
            read_sprites(map, section);
    }
}

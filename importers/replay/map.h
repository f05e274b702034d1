/* The map that a replay holds: its size, its start locations and its neutral units. */
#ifndef IMPORTERS_REPLAY_MAP_H
#define IMPORTERS_REPLAY_MAP_H

#include <stdbool.h>

#include "importers/replay/bytes.h"

enum {
    REPLAY_START_SLOTS = 8,
    REPLAY_MAX_TILES = 256,
    REPLAY_MAX_MAP_UNITS = 3400, /* the game has room for no more */
    REPLAY_TILE_PIXELS = 32
};

struct map_unit {
    int32_t type; /* BWAPI's id, unchecked */
    int32_t x, y; /* the centre, in pixels */
    int32_t resources;
};

struct map_start {
    bool exists;
    int32_t x, y; /* the centre of the first depot, in pixels */
};

struct replay_map {
    int32_t width, height;                       /* in tiles, or BWKB_UNSET */
    struct map_start starts[REPLAY_START_SLOTS]; /* by slot of the lobby */
    struct map_unit *units;                      /* free it */
    size_t unit_count, unit_capacity;
};

/* Reads a scenario (the CHK format) into a zeroed map that has the header's size. Bit n of
 * `used_slots` says that slot n is in the game. What cannot be read is left out. */
void replay_read_map(struct replay_map *map, struct bytes scenario, uint32_t used_slots);

bool is_resource_type(int32_t type);
bool is_egg_type(int32_t type);

#endif

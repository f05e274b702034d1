/* Where a ground unit can go, and how far it walks. Ways are found from tile to tile, for a unit of
 * a zergling's size. Resources and neutral buildings are in the way, and players' buildings not. */
#ifndef KB_MAP_GROUND_H
#define KB_MAP_GROUND_H

#include "map/terrain.h"

/* A distance map holds, for each tile, the pixels on foot from where it starts. */
enum { UNREACHED = UINT16_MAX };

/* The first four are straight, and `direction ^ 2` is the opposite one. */
enum { EAST, SOUTH, WEST, NORTH, SOUTH_EAST, SOUTH_WEST, NORTH_WEST, NORTH_EAST, DIRECTIONS };

struct obstacle {
    int32_t id; /* a neutral unit's, or below 0 for a resource */
    struct box box;
    bool gone;
};

/* All zeroes is a map of which nothing is known. */
struct ground {
    struct terrain terrain;
    ARRAY(struct obstacle) obstacles;

    /* ground_build() makes the rest. The arrays are by tile. */
    int32_t width, height, tile_count;
    int32_t steps[DIRECTIONS]; /* from a tile to its neighbour */
    uint16_t *open_cells;      /* walkable and free of obstacles, as in bwkb_tile */
    uint8_t *ways;             /* a bit for each direction in which a unit can leave */
    int32_t *queue;
    bool *queued;
    uint16_t *last_map; /* of ground_map_around(), which started from `last_circle` */
    int32_t last_circle[3];
    struct arena arena;
};

/* The obstacle with this id, or NULL. */
INTERNAL struct obstacle *ground_obstacle(struct ground *ground, int32_t id);

/* Finds the ways anew. The terrain must be known. */
INTERNAL int32_t ground_build(struct ground *ground, struct error *error);
/* Finds the ways that have opened where an obstacle was. */
INTERNAL void ground_reopen(struct ground *ground, struct box box);
INTERNAL void ground_free(struct ground *ground);

/* The point's own tile if a unit can leave it, or else the nearest such tile, or NONE. */
INTERNAL int32_t ground_nearest_tile(const struct ground *ground, int32_t x, int32_t y);

/* Fills a distance map that starts from everywhere within `radius` of a point. */
INTERNAL void ground_fill_map(uint16_t *map, struct ground *ground, int32_t x, int32_t y,
                              int32_t radius);
/* The same into a map of the ground's own, which is kept until another circle is asked for. */
INTERNAL const uint16_t *ground_map_around(struct ground *ground, int32_t x, int32_t y,
                                           int32_t radius);
/* Shortens a distance map after ground_reopen(). */
INTERNAL void ground_repair_map(uint16_t *map, struct ground *ground, struct box box);

/* What a distance map says of a point, or BWKB_NEVER. A point where nothing can stand, such as a
 * geyser's centre, is measured from the nearest ground within 3 tiles. */
INTERNAL int32_t ground_read_map(const uint16_t *map, const struct ground *ground, int32_t x,
                                 int32_t y);

/* The least that a unit really walks where a distance map says `distance`. Eight directions add up
 * to 8.3% to a way, and each end is rounded to a tile. */
static inline int32_t ground_least_walk(int32_t distance)
{
    return distance == BWKB_NEVER ? distance : max32(distance * 11 / 12 - 2 * TILE_PIXELS, 0);
}

/* The nearest tile on the map. */
static inline int32_t ground_tile(const struct ground *ground, int32_t x, int32_t y)
{
    return clamp32(y / TILE_PIXELS, 0, ground->height - 1) * ground->width +
           clamp32(x / TILE_PIXELS, 0, ground->width - 1);
}

/* A tile's centre. */
static inline int32_t ground_x(const struct ground *ground, int32_t tile)
{
    return tile % ground->width * TILE_PIXELS + TILE_PIXELS / 2;
}

static inline int32_t ground_y(const struct ground *ground, int32_t tile)
{
    return tile / ground->width * TILE_PIXELS + TILE_PIXELS / 2;
}

/* The tiles of the map that a box of pixels touches when it is grown by `margin` pixels. */
static inline struct box ground_tiles_under(const struct ground *ground, struct box box,
                                            int32_t margin)
{
    return (struct box){max32(box.left - margin, 0) / TILE_PIXELS,
                        max32(box.top - margin, 0) / TILE_PIXELS,
                        min32((box.right + margin - 1) / TILE_PIXELS + 1, ground->width),
                        min32((box.bottom + margin - 1) / TILE_PIXELS + 1, ground->height)};
}

#endif

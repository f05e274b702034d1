#include "threat/approach.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const int32_t step_pixels[] = {TILE_PIXELS, TILE_PIXELS * 10 / 7};

bool approaches_update(struct approaches *approaches, const struct bases *bases)
{
    if (approaches->ground == bases->ground && approaches->map_changes == bases->changes)
        return true;
    size_t tiles = bases->ground ? (size_t)bases->ground->tile_count : 0;
    if (tiles && !approaches->room) { /* A terrain never changes its size. */
        approaches->search_count = APPROACH_SEARCHES / (tiles > APPROACH_USUAL_TILES ? 2 : 1);
        approaches->room =
            malloc(3 * tiles * (size_t)approaches->search_count * sizeof *approaches->room);
        if (!approaches->room)
            return false;
    }
    for (size_t i = 0; tiles && i < (size_t)approaches->search_count; i++) {
        uint16_t *room = approaches->room + 3 * tiles * i;
        approaches->searches[i] =
            (struct approach_search){.range = NONE,
                                     .distances = room,
                                     .queues = {{room + tiles, 0, 0}, {room + 2 * tiles, 0, 0}}};
    }
    approaches->ground = bases->ground;
    approaches->map_changes = bases->changes;
    return true;
}

void approaches_free(struct approaches *approaches)
{
    free(approaches->room);
    free(approaches->route.at);
}

static inline bool is_open_at(const struct ground *ground, int32_t x, int32_t y)
{
    uint32_t cell = (uint32_t)y / CELL_PIXELS % TILE_CELLS * TILE_CELLS +
                    (uint32_t)x / CELL_PIXELS % TILE_CELLS;
    uint32_t column = (uint32_t)x / TILE_PIXELS;
    uint32_t row = (uint32_t)y / TILE_PIXELS;
    return column < (uint32_t)ground->width && row < (uint32_t)ground->height &&
           (ground->open_cells[row * (uint32_t)ground->width + column] >> cell & 1);
}

bool line_is_open(const struct ground *ground, struct waypoint from, struct waypoint to,
                  int32_t pixels)
{
    enum { STEP_PIXELS = 2 * CELL_PIXELS, PARTS = 1 << 16 }; /* No wall is thinner than a step. */
    int32_t dx = to.x - from.x;
    int32_t dy = to.y - from.y;
    double length = sqrt((double)dx * dx + (double)dy * dy) + 1;
    int32_t step_x = (int32_t)(dx / length * STEP_PIXELS * PARTS);
    int32_t step_y = (int32_t)(dy / length * STEP_PIXELS * PARTS);
    int32_t x = from.x * PARTS;
    int32_t y = from.y * PARTS;
    for (int32_t steps = min32(pixels, (int32_t)length) / STEP_PIXELS; steps > 0; steps--) {
        x += step_x;
        y += step_y;
        if (!is_open_at(ground, x / PARTS, y / PARTS))
            return false;
    }
    return true;
}

static void restart_search(struct approach_search *search, const struct ground *ground,
                           struct box goal, int32_t range)
{
    if (search->range == NONE)
        memset(search->distances, 0xff, (size_t)ground->tile_count * sizeof *search->distances);
    for (struct tile_queue *queue = search->queues; queue < search->queues + 2; queue++) {
        while (queue->count)
            search->distances[queue->tiles[--queue->count]] = UNREACHED;
        queue->next = 0;
    }
    search->goal = goal;
    search->range = range;
    struct box tiles = ground_tiles_under(ground, goal, range);
    for (int32_t y = tiles.top; y < tiles.bottom; y++) {
        for (int32_t x = tiles.left; x < tiles.right; x++) {
            struct box box = {x * TILE_PIXELS, y * TILE_PIXELS, (x + 1) * TILE_PIXELS,
                              (y + 1) * TILE_PIXELS};
            int32_t tile = y * ground->width + x;
            if (!ground->ways[tile] || box_distance(box, goal) > range)
                continue;
            search->distances[tile] = 0;
            search->queues[0].tiles[search->queues[0].count++] = (uint16_t)tile;
        }
    }
}

static struct approach_search *search_from(struct approaches *approaches, struct box goal,
                                           int32_t range)
{
    struct approach_search *searches = approaches->searches;
    for (int32_t i = 0; i < approaches->search_count; i++) {
        if (searches[i].range == range && memcmp(&searches[i].goal, &goal, sizeof goal) == 0)
            return &searches[i];
    }
    struct approach_search *search = &searches[approaches->oldest];
    approaches->oldest = (approaches->oldest + 1) % approaches->search_count;
    restart_search(search, approaches->ground, goal, range);
    return search;
}

static int32_t next_distance(const uint16_t *distances, const struct tile_queue *queue)
{
    return queue->next < queue->count ? distances[queue->tiles[queue->next]] : UNREACHED;
}

/* Takes the four steps of one length from a tile, as far as the low bits of `ways` allow. */
static inline void spread_from(uint16_t *distances, struct tile_queue *queue, const int32_t *steps,
                               uint32_t ways, int32_t tile, int32_t there)
{
    for (ways &= 0xf; ways; ways >>= 1, steps++) {
        if ((ways & 1) && there < distances[tile + *steps]) {
            distances[tile + *steps] = (uint16_t)there;
            queue->tiles[queue->count++] = (uint16_t)(tile + *steps);
        }
    }
}

/* Gives the tile's distance, or BWKB_NEVER if it is more than `most`. Each length of step has its
 * own queue, which so stays sorted and takes a tile at most once. */
static int32_t search_until(struct approach_search *search, const struct ground *ground,
                            int32_t target, int32_t most)
{
    uint16_t *distances = search->distances;
    struct tile_queue straight = search->queues[0];
    struct tile_queue diagonal = search->queues[1];
    for (;;) {
        int32_t next_straight = next_distance(distances, &straight);
        int32_t here = min32(next_straight, next_distance(distances, &diagonal));
        if (here >= distances[target] || here > most)
            break;
        int32_t tile = here == next_straight ? straight.tiles[straight.next++]
                                             : diagonal.tiles[diagonal.next++];
        uint32_t ways = ground->ways[tile];
        spread_from(distances, &straight, ground->steps, ways, tile, here + step_pixels[0]);
        spread_from(distances, &diagonal, ground->steps + SOUTH_EAST, ways >> SOUTH_EAST, tile,
                    here + step_pixels[1]);
    }
    search->queues[0] = straight;
    search->queues[1] = diagonal;
    return distances[target] == UNREACHED || distances[target] > most ? BWKB_NEVER
                                                                      : distances[target];
}

int32_t approach_at_least(struct approaches *approaches, struct waypoint from, struct box goal,
                          int32_t range, int32_t most)
{
    const struct ground *ground = approaches->ground;
    int32_t tile = ground_tile(ground, from.x, from.y);
    if (!ground->ways[tile])
        return 0; /* It stands where we think that nothing can, perhaps on either side of a wall. */
    /* This undoes ground_least_walk(). */
    int32_t farthest = (min32(most, UNREACHED) + 2 * TILE_PIXELS + 1) * 12 / 11;
    return ground_least_walk(
        search_until(search_from(approaches, goal, range), ground, tile, farthest));
}

/* A place to stand on a tile that has ways: its centre, or else that of an open quarter. */
static struct waypoint spot_on_tile(const struct ground *ground, int32_t tile)
{
    struct waypoint centre = {ground_x(ground, tile), ground_y(ground, tile)};
    for (int32_t quarter = 0; quarter < 4 && ground->open_cells[tile] != UINT16_MAX; quarter++) {
        int32_t east = quarter % 2;
        int32_t south = quarter / 2;
        if ((ground->open_cells[tile] >> (2 * east + 8 * south) & 0x33) == 0x33)
            return (struct waypoint){centre.x + (2 * east - 1) * CELL_PIXELS,
                                     centre.y + (2 * south - 1) * CELL_PIXELS};
    }
    return centre;
}

static int32_t next_tile_to_goal(const struct approach_search *search, const struct ground *ground,
                                 int32_t tile)
{
    int32_t direction = 0;
    while (!(ground->ways[tile] >> direction & 1) ||
           search->distances[tile + ground->steps[direction]] + step_pixels[direction > NORTH] !=
               search->distances[tile])
        direction++;
    return tile + ground->steps[direction];
}

static int32_t add_waypoint(struct approaches *approaches, struct waypoint *at, struct waypoint to)
{
    if (!ARRAY_RESERVE(approaches->route, approaches->route.count + 2))
        return BWKB_ENOMEM;
    approaches->route.at[approaches->route.count++] = to.x;
    approaches->route.at[approaches->route.count++] = to.y;
    *at = to;
    return BWKB_OK;
}

int32_t approach_add_leg(struct approaches *approaches, struct waypoint *at, struct waypoint to)
{
    const struct ground *ground = approaches->ground;
    if (is_open_at(ground, to.x, to.y) && line_is_open(ground, *at, to, INT32_MAX))
        return add_waypoint(approaches, at, to);
    int32_t tile = ground_nearest_tile(ground, at->x, at->y);
    int32_t last = ground_nearest_tile(ground, to.x, to.y);
    if (tile == NONE || last == NONE)
        return BWKB_ENOTFOUND;
    struct waypoint end = spot_on_tile(ground, last);
    struct approach_search *search =
        search_from(approaches, (struct box){end.x, end.y, end.x + 1, end.y + 1}, 0);
    if (search_until(search, ground, tile, UNREACHED) == BWKB_NEVER)
        return BWKB_ENOTFOUND;
    if (last == ground_tile(ground, to.x, to.y) && is_open_at(ground, to.x, to.y))
        end = to;
    /* It turns only where it can no longer see the way ahead. */
    while (tile != last) {
        int32_t next = next_tile_to_goal(search, ground, tile);
        if (!line_is_open(ground, *at, next == last ? end : spot_on_tile(ground, next), INT32_MAX))
            TRY(add_waypoint(approaches, at, spot_on_tile(ground, tile)));
        tile = next;
    }
    return add_waypoint(approaches, at, end);
}

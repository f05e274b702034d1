/* A base's entrances are the fewest tiles that cut it off from the rest of the map, and its area is
 * what lies behind them. That is a minimum cut: send ways out of the base, no two through one tile,
 * until no more fit. */
#include "map/areas.h"

#include <string.h>

enum {
    /* An entrance is looked for between these distances from the depot. */
    MAIN_INSIDE = 7 * TILE_PIXELS,
    MAIN_OUTSIDE = 48 * TILE_PIXELS,
    NATURAL_INSIDE = 5 * TILE_PIXELS,
    NATURAL_OUTSIDE = 22 * TILE_PIXELS,
    MINERAL_LINE_WALK = 11 * TILE_PIXELS,
    OTHER_DEPOT_PIXELS = 4 * TILE_PIXELS,
    MOST_WAYS = 48 /* Then it stands in the open, and has no area. */
};

enum side { SIDE_UNDECIDED, SIDE_INSIDE, SIDE_OUTSIDE, SIDE_LEFT_OUT, SIDE_KEPT };

/* The search has two steps for each tile, `2 * tile` to enter it and `2 * tile + 1` to leave it. */
struct cut {
    struct bases *bases;
    struct ground *ground;
    int32_t base;
    int32_t *side;       /* by tile */
    int32_t *comes_from; /* by tile: the tile before it on the way through it, or NONE */
    int32_t *before;     /* by step: the one from which the search reached it, or NONE */
    int32_t start_count, step_count; /* in the ground's queue */
};

static void reach_step(struct cut *cut, int32_t step, int32_t from)
{
    if (cut->before[step] != NONE)
        return;
    cut->before[step] = from;
    cut->ground->queue[cut->step_count++] = step;
}

/* Searches from the inside for room for one more way, and gives its last step or NONE. */
static int32_t search_way_out(struct cut *cut)
{
    const struct ground *ground = cut->ground;
    for (; cut->step_count > cut->start_count; cut->step_count--)
        cut->before[ground->queue[cut->step_count - 1]] = NONE;
    for (int32_t at = 0; at < cut->step_count; at++) {
        int32_t step = ground->queue[at];
        int32_t tile = step / 2;
        int32_t taken_from = cut->comes_from[tile];
        if (step % 2 == 0) { /* A way that runs through the tile already may be sent elsewhere. */
            reach_step(cut, 2 * (taken_from == NONE ? tile : taken_from) + 1, step);
            continue;
        }
        if (taken_from != NONE)
            reach_step(cut, 2 * tile, step);
        for (int32_t direction = EAST; direction <= NORTH; direction++) {
            int32_t next = tile + ground->steps[direction];
            if (!(ground->ways[tile] >> direction & 1))
                continue;
            if (cut->side[next] == SIDE_OUTSIDE && at >= cut->start_count)
                return step;
            if (cut->side[next] == SIDE_UNDECIDED)
                reach_step(cut, 2 * next, step);
        }
    }
    return NONE;
}

static bool fill_with_ways(struct cut *cut)
{
    for (int32_t ways = 0; ways < MOST_WAYS; ways++) {
        int32_t step = search_way_out(cut);
        if (step == NONE)
            return true;
        for (; cut->before[step] != step; step = cut->before[step]) {
            int32_t from = cut->before[step] / 2;
            if (step % 2 == 0)
                cut->comes_from[step / 2] = from == step / 2 ? NONE : from;
        }
    }
    return false;
}

static bool is_natural(const struct bases *bases, int32_t id)
{
    for (int32_t main = 0; main < bases->count; main++) {
        if (bases->at[main].given && bases->at[main].natural == id)
            return true;
    }
    return false;
}

/* The way from a main to its natural is part of the natural. */
static bool lies_below_ramp(const struct cut *cut, int32_t tile)
{
    for (int32_t direction = EAST; direction <= NORTH; direction++) {
        int32_t next = tile + cut->ground->steps[direction];
        if ((cut->ground->ways[tile] >> direction & 1) && cut->bases->entrances[next] == 1 &&
            cut->bases->at[cut->bases->areas[next] - 1].natural == cut->base)
            return true;
    }
    return false;
}

/* The bases that tell the outside from a dead end. */
struct surroundings {
    const uint16_t *near[BWKB_MAX_BASES]; /* distance maps of the mains and naturals close by */
    const uint16_t *starts[BWKB_MAX_BASES];
    int32_t start_distances[BWKB_MAX_BASES];
    int32_t near_count, start_count;
};

static struct surroundings find_surroundings(const struct cut *cut, int32_t outside)
{
    const struct bases *bases = cut->bases;
    struct surroundings around = {.near_count = 0};
    for (int32_t id = 0; id < bases->count; id++) {
        const struct base *other = &bases->at[id];
        bool is_start = other->given_roles & MAIN_ROLES;
        if (id == cut->base || (!is_start && !is_natural(bases, id)))
            continue;
        int32_t distance = bases_distance(bases, cut->base, other->x, other->y);
        if (distance < outside + OTHER_DEPOT_PIXELS)
            around.near[around.near_count++] = other->distances;
        if (is_start && other->natural != cut->base && distance != BWKB_NEVER) {
            around.starts[around.start_count] = other->distances;
            around.start_distances[around.start_count++] = distance;
        }
    }
    return around;
}

/* A large backyard is far from the depot too, but brings nobody nearer to another start. */
static bool is_outside(const struct surroundings *around, int32_t tile, bool is_far)
{
    for (int32_t i = 0; i < around->near_count; i++) {
        if (around->near[i][tile] <= OTHER_DEPOT_PIXELS)
            return true;
    }
    for (int32_t i = 0; is_far && i < around->start_count; i++) {
        if (around->starts[i][tile] < around->start_distances[i])
            return true;
    }
    return is_far && !around->start_count;
}

/* The gaps in a mineral line are no entrances, unless the far side is a long walk away. */
static void keep_mineral_line_inside(struct cut *cut)
{
    const struct ground *ground = cut->ground;
    const uint16_t *distances = cut->bases->at[cut->base].distances;
    for (int32_t i = 0; i < ground->obstacles.count; i++) {
        const struct obstacle *obstacle = &ground->obstacles.at[i];
        struct box tiles = ground_tiles_under(ground, obstacle->box, TILE_PIXELS);
        for (int32_t y = tiles.top; obstacle->id < 0 && y < tiles.bottom; y++) {
            for (int32_t tile = y * ground->width + tiles.left;
                 tile < y * ground->width + tiles.right; tile++) {
                if (cut->side[tile] == SIDE_UNDECIDED && distances[tile] <= MINERAL_LINE_WALK)
                    cut->side[tile] = SIDE_INSIDE;
            }
        }
    }
}

static void choose_sides(struct cut *cut, bool is_main)
{
    const uint16_t *distances = cut->bases->at[cut->base].distances;
    int32_t inside = is_main ? MAIN_INSIDE : NATURAL_INSIDE;
    int32_t outside = is_main ? MAIN_OUTSIDE : NATURAL_OUTSIDE;
    struct surroundings around = find_surroundings(cut, outside);
    for (int32_t tile = 0; tile < cut->ground->tile_count; tile++) {
        int32_t distance = distances[tile];
        enum side side = SIDE_UNDECIDED;
        if (cut->bases->areas[tile] || distance == UNREACHED)
            side = SIDE_LEFT_OUT;
        else if (distance > inside && is_outside(&around, tile, distance > outside))
            side = SIDE_OUTSIDE;
        else if (distance <= inside || (distance <= outside && lies_below_ramp(cut, tile)))
            side = SIDE_INSIDE;
        cut->side[tile] = (int32_t)side;
        cut->comes_from[tile] = cut->before[2 * tile] = cut->before[2 * tile + 1] = NONE;
    }
    keep_mineral_line_inside(cut);
    for (int32_t tile = 0; tile < cut->ground->tile_count; tile++) {
        if (cut->side[tile] == SIDE_INSIDE)
            reach_step(cut, 2 * tile + 1, 2 * tile + 1);
    }
    cut->start_count = cut->step_count;
}

static bool is_open_pixel(const struct ground *ground, int32_t x, int32_t y)
{
    uint32_t cell = (uint32_t)y / CELL_PIXELS % TILE_CELLS * TILE_CELLS +
                    (uint32_t)x / CELL_PIXELS % TILE_CELLS;
    return terrain_is_walkable(&ground->terrain, x, y) &&
           (ground->open_cells[ground_tile(ground, x, y)] >> cell & 1);
}

/* Moves a point to the nearest closed cell that lies away from the entrance's other end. */
static void move_to_wall(int32_t *x, int32_t *y, const struct ground *ground, int32_t other_x,
                         int32_t other_y)
{
    const int32_t radius = 3 * TILE_PIXELS;
    int32_t from_x = *x;
    int32_t from_y = *y;
    int32_t least = INT32_MAX;
    for (int32_t dy = -radius + CELL_PIXELS / 2; dy < radius; dy += CELL_PIXELS) {
        for (int32_t dx = -radius + CELL_PIXELS / 2; dx < radius; dx += CELL_PIXELS) {
            if (dx * dx + dy * dy >= least ||
                dx * (other_x - from_x) + dy * (other_y - from_y) > 0 ||
                is_open_pixel(ground, from_x + dx, from_y + dy))
                continue;
            least = dx * dx + dy * dy;
            *x = clamp32(from_x + dx, 0, ground->width * TILE_PIXELS - 1);
            *y = clamp32(from_y + dy, 0, ground->height * TILE_PIXELS - 1);
        }
    }
}

static int32_t tiles_apart(const struct ground *ground, int32_t first, int32_t second)
{
    return distance_of(ground_x(ground, first) - ground_x(ground, second),
                       ground_y(ground, first) - ground_y(ground, second));
}

static bwkb_entrance measure_entrance(const struct ground *ground, const int32_t *tiles,
                                      int32_t count)
{
    int32_t ends[2] = {tiles[0], tiles[0]};
    for (int32_t end = 0; end < 2; end++) {
        for (int32_t i = 0; i < count; i++) {
            if (tiles_apart(ground, tiles[i], ends[1 - end]) >
                tiles_apart(ground, ends[0], ends[1]))
                ends[end] = tiles[i];
        }
    }
    bwkb_entrance way = {.size = sizeof way,
                         .x1 = ground_x(ground, ends[0]),
                         .y1 = ground_y(ground, ends[0]),
                         .x2 = ground_x(ground, ends[1]),
                         .y2 = ground_y(ground, ends[1])};
    move_to_wall(&way.x1, &way.y1, ground, way.x2, way.y2);
    move_to_wall(&way.x2, &way.y2, ground, way.x1, way.y1);
    way.x = (way.x1 + way.x2) / 2;
    way.y = (way.y1 + way.y2) / 2;
    way.width = max32(distance_of(way.x1 - way.x2, way.y1 - way.y2) - CELL_PIXELS, 0);
    return way;
}

/* Moves the tiles that hang together with the first to the front, and gives their number. */
static int32_t gather_entrance(const struct ground *ground, int32_t *tiles, int32_t count)
{
    int32_t joined = 1;
    for (int32_t at = 0; at < joined; at++) {
        for (int32_t i = joined; i < count; i++) {
            int32_t tile = tiles[i];
            if (tiles_apart(ground, tile, tiles[at]) < 2 * TILE_PIXELS) {
                tiles[i] = tiles[joined];
                tiles[joined++] = tile;
            }
        }
    }
    return joined;
}

/* A main's first entrance leads to its natural, and a natural's first towards the other starts. */
static int64_t distance_to_front(const struct cut *cut, int32_t tile)
{
    const struct bases *bases = cut->bases;
    int32_t natural = bases->at[cut->base].natural;
    if (natural != NONE)
        return bases->at[natural].distances[tile];
    int64_t sum = 0;
    for (int32_t id = 0; id < bases->count; id++) {
        if (id != cut->base && (bases->at[id].roles & MAIN_ROLES) &&
            bases->at[id].natural != cut->base)
            sum += bases->at[id].distances[tile];
    }
    return sum;
}

static void mark_entrances(struct cut *cut, int32_t *tiles, int32_t count)
{
    struct base *base = &cut->bases->at[cut->base];
    while (count > 0 && base->entrance_count < BWKB_MAX_ENTRANCES) {
        for (int32_t i = 1; i < count; i++) {
            int32_t tile = tiles[i];
            if (distance_to_front(cut, tile) < distance_to_front(cut, tiles[0])) {
                tiles[i] = tiles[0];
                tiles[0] = tile;
            }
        }
        int32_t joined = gather_entrance(cut->ground, tiles, count);
        base->entrances[base->entrance_count++] = measure_entrance(cut->ground, tiles, joined);
        for (int32_t i = 0; i < joined; i++)
            cut->bases->entrances[tiles[i]] = (uint8_t)base->entrance_count;
        tiles += joined;
        count -= joined;
    }
}

/* Lists the tiles behind the cut that hang together with the depot, and gives their number. The
 * foot of a ramp that ends outside the natural is no part of it. */
static int32_t list_area(int32_t *tiles, struct cut *cut)
{
    const struct ground *ground = cut->ground;
    const uint16_t *distances = cut->bases->at[cut->base].distances;
    int32_t count = 0;
    for (int32_t at = 0; at < cut->start_count; at++) {
        int32_t tile = ground->queue[at] / 2;
        if (distances[tile] <= NATURAL_INSIDE) {
            cut->side[tile] = SIDE_KEPT;
            tiles[count++] = tile;
        }
    }
    for (int32_t at = 0; at < count; at++) {
        for (int32_t direction = EAST; direction <= NORTH; direction++) {
            int32_t next = tiles[at] + ground->steps[direction];
            if (!(ground->ways[tiles[at]] >> direction & 1) || cut->side[next] == SIDE_KEPT ||
                (cut->before[2 * next] == NONE && cut->before[2 * next + 1] == NONE))
                continue;
            cut->side[next] = SIDE_KEPT;
            tiles[count++] = next;
        }
    }
    return count;
}

static void find_area(struct cut *cut, bool is_main)
{
    choose_sides(cut, is_main);
    int32_t *tiles = cut->comes_from; /* It is free once the ways are found. */
    int32_t tile_count = fill_with_ways(cut) ? list_area(tiles, cut) : 0;
    if (!tile_count)
        return;
    struct box box = {INT32_MAX, INT32_MAX, 0, 0};
    int32_t entrance_tiles[MOST_WAYS];
    int32_t count = 0;
    for (int32_t at = 0; at < tile_count; at++) {
        int32_t tile = tiles[at];
        int32_t x = tile % cut->ground->width;
        int32_t y = tile / cut->ground->width;
        box = (struct box){min32(box.left, x), min32(box.top, y), max32(box.right, x + 1),
                           max32(box.bottom, y + 1)};
        cut->bases->areas[tile] = (uint8_t)(cut->base + 1);
        if (cut->before[2 * tile + 1] == NONE && count < MOST_WAYS)
            entrance_tiles[count++] = tile;
    }
    cut->bases->at[cut->base].area = box;
    mark_entrances(cut, entrance_tiles, count);
}

/* A refinery stands where nothing can walk, and still lies in the area around it. */
static void cover_obstacles(struct bases *bases)
{
    const struct ground *ground = bases->ground;
    for (int32_t i = 0; i < ground->obstacles.count; i++) {
        struct box box = ground->obstacles.at[i].box;
        struct box around = ground_tiles_under(ground, box, TILE_PIXELS);
        struct box under = ground_tiles_under(ground, box, 0);
        uint8_t area = 0;
        for (int32_t y = around.top; y < around.bottom; y++) {
            for (int32_t x = around.left; x < around.right && !area; x++)
                area = bases->areas[y * ground->width + x];
        }
        for (int32_t y = under.top; y < under.bottom; y++) {
            for (int32_t x = under.left; x < under.right; x++) {
                if (!ground->ways[y * ground->width + x] && ground->obstacles.at[i].id < 0)
                    bases->areas[y * ground->width + x] = area;
            }
        }
    }
}

void find_areas(struct bases *bases, int32_t *room)
{
    int32_t tiles = bases->ground->tile_count;
    memset(bases->areas, 0, (size_t)tiles);
    memset(bases->entrances, 0, (size_t)tiles);
    for (int32_t id = 0; id < bases->count; id++) {
        bases->at[id].area = (struct box){0, 0, 0, 0};
        bases->at[id].entrance_count = 0;
    }
    for (int32_t of_mains = 1; of_mains >= 0; of_mains--) {
        for (int32_t id = 0; id < bases->count; id++) {
            struct cut cut = {bases,
                              bases->ground,
                              id,
                              .side = room,
                              .comes_from = room + tiles,
                              .before = room + 2 * tiles};
            bool is_main = bases->at[id].given_roles & MAIN_ROLES;
            if (of_mains ? is_main : !is_main && is_natural(bases, id))
                find_area(&cut, is_main);
        }
    }
    cover_obstacles(bases);
}

bool areas_have_new_way_in(const struct bases *bases, struct box box)
{
    const struct ground *ground = bases->ground;
    struct box tiles = ground_tiles_under(ground, box, TILE_PIXELS);
    for (int32_t y = tiles.top; y < tiles.bottom; y++) {
        for (int32_t tile = y * ground->width + tiles.left; tile < y * ground->width + tiles.right;
             tile++) {
            bool is_inside = bases->areas[tile] && !bases->entrances[tile];
            for (int32_t direction = EAST; is_inside && direction <= NORTH; direction++) {
                int32_t next = tile + ground->steps[direction];
                if ((ground->ways[tile] >> direction & 1) &&
                    bases->areas[next] != bases->areas[tile] && !bases->entrances[next])
                    return true;
            }
        }
    }
    return false;
}

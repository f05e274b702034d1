/* Marks each pixel around the base on which the walker's centre cannot stand, and floods the rest
 * from behind the wall. The wall is closed if the flood does not get out. */
#include "map/wall.h"

#include <string.h>

enum {
    WALL_DEPTH =
        8 * TILE_PIXELS, /* A wall stands at most this far before or behind its entrance. */
    MINERAL_LINE_RADIUS = 2 * TILE_PIXELS,
    WORD_PIXELS = 32
};

struct flood {
    const struct bases *bases;
    const struct ground *ground;
    int32_t base, entrance;
    int32_t entrance_distance;
    const struct unit_facts *walker;
    struct box tiles;
    int32_t width, height; /* of the window, in pixels; places below are within it */
    uint32_t *closed;      /* a bit for each pixel, and so a word for each tile of a row */
};

static uint32_t *flood_row(const struct flood *flood, int32_t y)
{
    return flood->closed + y * (flood->width / WORD_PIXELS);
}

static void close_pixels(const struct flood *flood, struct box box)
{
    int32_t left = max32(box.left, 0);
    int32_t last = min32(box.right, flood->width) - 1;
    for (int32_t word = left / WORD_PIXELS; left <= last && word <= last / WORD_PIXELS; word++) {
        uint32_t bits = UINT32_MAX << max32(left - word * WORD_PIXELS, 0) &
                        UINT32_MAX >> max32((word + 1) * WORD_PIXELS - 1 - last, 0);
        for (int32_t y = max32(box.top, 0); y < min32(box.bottom, flood->height); y++)
            flood_row(flood, y)[word] |= bits;
    }
}

/* `box` is on the map. */
static void add_to_wall(const struct flood *flood, struct box box)
{
    int32_t x = flood->tiles.left * TILE_PIXELS;
    int32_t y = flood->tiles.top * TILE_PIXELS;
    close_pixels(flood, (struct box){box.left - flood->walker->right - x,
                                     box.top - flood->walker->down - y,
                                     box.right + flood->walker->left - x,
                                     box.bottom + flood->walker->up - y});
}

/* The base's other entrances count as shut, and so does the main behind a natural. */
static uint32_t walkable_cells(const struct flood *flood, int32_t tile)
{
    int32_t area = flood->bases->areas[tile] - 1;
    int32_t entrance = flood->bases->entrances[tile] - 1;
    bool is_shut = area == flood->base
                       ? entrance != NONE && entrance != flood->entrance
                       : area != NONE && flood->bases->at[area].natural == flood->base;
    return is_shut ? 0 : flood->ground->terrain.tiles[tile].walkable;
}

static void add_ground_to_wall(const struct flood *flood)
{
    const struct ground *ground = flood->ground;
    int32_t end = flood->tiles.right * TILE_CELLS;
    for (int32_t y = flood->tiles.top * TILE_CELLS; y < flood->tiles.bottom * TILE_CELLS; y++) {
        int32_t run = flood->tiles.left * TILE_CELLS;
        uint32_t cells = 0;
        for (int32_t x = run; x <= end; x++, cells >>= 1) {
            if (x < end && x % TILE_CELLS == 0)
                cells = walkable_cells(flood, y / TILE_CELLS * ground->width + x / TILE_CELLS) >>
                        y % TILE_CELLS * TILE_CELLS;
            if (x < end && !(cells & 1))
                continue;
            if (run < x)
                add_to_wall(flood, (struct box){run * CELL_PIXELS, y * CELL_PIXELS, x * CELL_PIXELS,
                                                (y + 1) * CELL_PIXELS});
            run = x + 1;
        }
    }
    int32_t right = ground->width * TILE_PIXELS;
    int32_t bottom = ground->height * TILE_PIXELS;
    const struct box edges[] = {{-1, 0, 0, bottom},
                                {0, -1, right, 0},
                                {right, 0, right + 1, bottom},
                                {0, bottom, right, bottom + 1}};
    for (int32_t i = 0; i < COUNT_OF(edges); i++)
        add_to_wall(flood, edges[i]);
    for (int32_t i = 0; i < ground->obstacles.count; i++) {
        if (!ground->obstacles.at[i].gone)
            add_to_wall(flood, ground->obstacles.at[i].box);
    }
}

static void add_buildings_to_wall(const struct flood *flood, const struct memory *memory,
                                  const bwkb_building *buildings, int32_t count)
{
    const struct facts *facts = memory->facts;
    for (int32_t i = 0; buildings && i < count; i++)
        add_to_wall(flood,
                    box_of(&facts->items[facts_item(facts, BWKB_UNIT, buildings[i].type)].unit,
                           buildings[i].x, buildings[i].y));
    if (buildings)
        return;
    for (EACH_LIVING(memory, slot)) {
        const struct unit *unit = &memory->units.at[slot];
        if (unit->presence <= PRESENCE_HIDDEN && unit->x != BWKB_UNSET &&
            unit_is_enemy(memory, unit) && item_is(&facts->items[unit->type], TRAIT_BUILDING) &&
            !(unit->flags & BWKB_LIFTED))
            add_to_wall(flood, box_of(&facts->items[unit->type].unit, unit->x, unit->y));
    }
}

/* From `x` by steps of `step`, the first pixel that is closed or open as asked, or else `end`. */
static int32_t find_pixel(const uint32_t *row, int32_t x, int32_t step, int32_t end, bool closed)
{
    while (x * step < end * step && (row[x / WORD_PIXELS] >> x % WORD_PIXELS & 1) != closed) {
        bool is_whole_word = row[x / WORD_PIXELS] == (closed ? 0 : UINT32_MAX);
        x = !is_whole_word ? x + step
            : step > 0     ? (x | (WORD_PIXELS - 1)) + 1
                           : (x & -WORD_PIXELS) - 1;
    }
    return x * step < end * step ? x : end;
}

static int32_t window_tile(const struct flood *flood, int32_t x, int32_t y)
{
    return (flood->tiles.top + y / TILE_PIXELS) * flood->ground->width + flood->tiles.left +
           x / TILE_PIXELS;
}

static bool is_past_the_wall(const struct flood *flood, int32_t tile)
{
    int32_t distance = flood->bases->at[flood->base].distances[tile];
    return flood->bases->areas[tile] != flood->base + 1 && distance != UNREACHED &&
           distance >= flood->entrance_distance + WALL_DEPTH;
}

/* Closes every pixel that can be reached from one, and gives whether any lies past the wall. */
static bool floods_out(const struct flood *flood, int32_t start_x, int32_t start_y)
{
    int32_t *stack = flood->ground->queue;
    int32_t count = 0;
    stack[count++] = start_y * flood->width + start_x;
    while (count > 0) {
        int32_t x = stack[--count] % flood->width;
        int32_t y = stack[count] / flood->width;
        int32_t right = find_pixel(flood_row(flood, y), x, 1, flood->width, true);
        if (right == x)
            continue;
        int32_t left = find_pixel(flood_row(flood, y), x, -1, -1, true) + 1;
        close_pixels(flood, (struct box){left, y, right, y + 1});
        for (x = left; y % CELL_PIXELS == 0 && x < right; x += TILE_PIXELS) {
            if (is_past_the_wall(flood, window_tile(flood, x, y)))
                return true;
        }
        for (int32_t next = y - 1; next <= y + 1; next += 2) {
            for (x = left; next >= 0 && next < flood->height;) {
                x = find_pixel(flood_row(flood, next), x, 1, right, false);
                if (x == right)
                    break;
                if (count == 2 * flood->ground->tile_count)
                    return true; /* Such a maze is no wall to rely on. */
                stack[count++] = next * flood->width + x;
                x = find_pixel(flood_row(flood, next), x, 1, right, true);
            }
        }
    }
    return false;
}

/* A natural's own depot may be part of its wall, so the flood also starts among the workers. */
static bool leaks(const struct flood *flood, const struct survey *survey)
{
    const struct base *base = &flood->bases->at[flood->base];
    struct box line = survey_mineral_line(survey, flood->base);
    for (int32_t y = TILE_PIXELS / 2; y < flood->height; y += TILE_PIXELS) {
        for (int32_t x = TILE_PIXELS / 2; x < flood->width; x += TILE_PIXELS) {
            int32_t tile = window_tile(flood, x, y);
            if (flood->bases->areas[tile] != flood->base + 1)
                continue;
            bool is_behind =
                base->distances[tile] <= flood->entrance_distance - WALL_DEPTH ||
                distance_of(ground_x(flood->ground, tile) - line.left,
                            ground_y(flood->ground, tile) - line.top) <= MINERAL_LINE_RADIUS;
            if (is_behind && floods_out(flood, x, y))
                return true;
        }
    }
    return false;
}

static struct flood start_flood(struct survey *survey, int32_t id, int32_t entrance, int32_t walker)
{
    const struct base *base = &survey->bases->at[id];
    const bwkb_entrance *way_in = &base->entrances[entrance];
    struct box centre = {way_in->x, way_in->y, way_in->x, way_in->y};
    struct box most =
        ground_tiles_under(&survey->ground, centre, (WALL_WINDOW_TILES / 2 - 1) * TILE_PIXELS);
    struct box least =
        ground_tiles_under(&survey->ground, centre, way_in->width / 2 + 2 * WALL_DEPTH);
    struct box tiles = {max32(min32(least.left, base->area.left), most.left),
                        max32(min32(least.top, base->area.top), most.top),
                        min32(max32(least.right, base->area.right), most.right),
                        min32(max32(least.bottom, base->area.bottom), most.bottom)};
    struct flood flood = {.bases = survey->bases,
                          .ground = &survey->ground,
                          .base = id,
                          .entrance = entrance,
                          .entrance_distance = min32(
                              bases_distance(survey->bases, id, way_in->x, way_in->y), UNREACHED),
                          .walker = &survey->memory->facts->items[walker].unit,
                          .tiles = tiles,
                          .width = (tiles.right - tiles.left) * TILE_PIXELS,
                          .height = (tiles.bottom - tiles.top) * TILE_PIXELS,
                          .closed = (uint32_t *)survey->room};
    memset(flood.closed, 0, (size_t)(flood.width / WORD_PIXELS * flood.height) * sizeof(uint32_t));
    return flood;
}

bool wall_closes(struct survey *survey, int32_t base, int32_t entrance, int32_t walker,
                 const bwkb_building *buildings, int32_t count)
{
    int32_t entrances = survey->bases->ground ? survey->bases->at[base].entrance_count : 0;
    for (int32_t i = 0; i < entrances; i++) {
        if (entrance != NONE && entrance != i)
            continue;
        struct flood flood = start_flood(survey, base, i, walker);
        add_ground_to_wall(&flood);
        add_buildings_to_wall(&flood, survey->memory, buildings, count);
        if (leaks(&flood, survey))
            return false;
    }
    return entrances > max32(entrance, 0);
}

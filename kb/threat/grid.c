#include "threat/grid.h"

#include <stdlib.h>
#include <string.h>

enum { GRID_LINE_BYTES = 64, GRID_LINE_CELLS = 32, GRID_SHORT_MOVE = 128 };

struct painter {
    struct threat_grid *grid;
    const struct range_shapes *shapes;
    const struct combat *combat;
};

bool grid_allocate(struct threat_grid *grid, int32_t width, int32_t height)
{
    grid->columns = width / BWKB_CELL_PIXELS;
    grid->rows = height / BWKB_CELL_PIXELS;
    /* An odd number of cache lines, so that the rows of a stamp do not compete for one set. */
    grid->stride = ((grid->columns + GRID_LINE_CELLS - 1) / GRID_LINE_CELLS | 1) * GRID_LINE_CELLS;
    size_t rows = (size_t)grid->rows + SLOPE_PAD + 1; /* A kernel may write past the last one. */
    uint16_t *room = calloc(rows * (size_t)grid->stride + GRID_LINE_CELLS, sizeof *room);
    if (!room)
        return false;
    grid->allocation = room;
    grid->cells = room + (GRID_LINE_BYTES - (uintptr_t)room % GRID_LINE_BYTES) / sizeof *room;
    return true;
}

static void add_to_cell_at(struct threat_grid *grid, int32_t x, int32_t y, int32_t amount)
{
    if (x < 0 || y < 0 || x % BWKB_CELL_PIXELS != CELL_CENTRE ||
        y % BWKB_CELL_PIXELS != CELL_CENTRE)
        return;
    int32_t column = x / BWKB_CELL_PIXELS;
    int32_t row = y / BWKB_CELL_PIXELS;
    if (column < grid->columns && row < grid->rows) {
        uint16_t *cell = &grid->cells[row * grid->stride + column];
        *cell = (uint16_t)(*cell + amount);
    }
}

/* As bits, the two remainders of a gap that lead from these edges to a cell's centre. */
static uint32_t gaps_to_centres(int32_t low, int32_t high)
{
    return 1U << (uint32_t)(low - CELL_CENTRE) % BWKB_CELL_PIXELS |
           1U << (uint32_t)(CELL_CENTRE - high) % BWKB_CELL_PIXELS;
}

static void paint_islands(struct threat_grid *grid, const struct box *zone,
                          const struct range_shape *shape, int32_t amount)
{
    uint32_t gaps_x = gaps_to_centres(zone->left, zone->right);
    uint32_t gaps_y = gaps_to_centres(zone->top, zone->bottom);
    for (int32_t i = 0; i < shape->island_count; i++) {
        int32_t dx = shape->islands[2 * i];
        int32_t dy = shape->islands[2 * i + 1];
        if (!(gaps_x >> (uint32_t)dx % BWKB_CELL_PIXELS &
              gaps_y >> (uint32_t)dy % BWKB_CELL_PIXELS & 1))
            continue;
        add_to_cell_at(grid, zone->left - dx, zone->top - dy, amount);
        add_to_cell_at(grid, zone->right + dx, zone->top - dy, amount);
        add_to_cell_at(grid, zone->left - dx, zone->bottom + dy, amount);
        add_to_cell_at(grid, zone->right + dx, zone->bottom + dy, amount);
    }
}

/* A NULL box gives a zone that holds nothing. No cell lies off the map, so cutting a box to it
 * changes no gap and keeps it within 16 bits. */
static inline struct painted_zone painted_zone_at(const struct box *box,
                                                  const struct range_shape *shape)
{
    if (!box)
        return (struct painted_zone){0, 0, slope_of_nothing(shape), slope_of_nothing(shape)};
    return (struct painted_zone){max32(box->left, 0), min32(box->right, MAP_MAX_PIXELS),
                                 slope_rising(shape, box->top - CELL_CENTRE),
                                 slope_falling(shape, CELL_CENTRE - box->bottom)};
}

/* Takes a footprint off the grid at `from` and puts it on at `to`, in one pass; one may be NULL. */
static void paint_footprint(const struct painter *painter, const struct footprint *footprint,
                            const struct box *from, const struct box *to)
{
    struct threat_grid *grid = painter->grid;
    const struct box *a = from ? from : to;
    const struct box *b = to ? to : from;
    for (int32_t z = 0; z < footprint->count; z++) {
        int32_t range = footprint->zones[z].range;
        struct range_shape shape = range_shape_of(painter->shapes, range);
        struct paint_job job = {
            .bit_lists = &painter->combat->bit_lists,
            .cells = grid->cells,
            .stride = grid->stride,
            .columns = grid->columns,
            .first_row = cells_before(min32(a->top, b->top) - range, grid->rows),
            .end_row = cells_before(max32(a->bottom, b->bottom) + range + 1, grid->rows),
            .amount = footprint->zones[z].amount,
            .from = painted_zone_at(from, &shape),
            .to = painted_zone_at(to, &shape)};
        painter->combat->kernels->paint(&job);
        if (from)
            paint_islands(grid, from, &shape, -job.amount);
        if (to)
            paint_islands(grid, to, &shape, job.amount);
    }
}

static void erase_stamp(const struct painter *painter, struct stamp *stamp)
{
    struct box from = box_moved(stamp->extent, stamp->x, stamp->y);
    if (stamp->painted)
        paint_footprint(painter, &stamp->footprint, &from, NULL);
    stamp->painted = false;
}

static void move_stamp(const struct painter *painter, struct stamp *stamp, int32_t x, int32_t y)
{
    struct box from = box_moved(stamp->extent, stamp->x, stamp->y);
    struct box to = box_moved(stamp->extent, x, y);
    if (max32(abs(x - stamp->x), abs(y - stamp->y)) > GRID_SHORT_MOVE)
        erase_stamp(painter, stamp);
    paint_footprint(painter, &stamp->footprint, stamp->painted ? &from : NULL, &to);
    stamp->x = x;
    stamp->y = y;
    stamp->painted = true;
}

static void wipe_grid(struct threat_grid *grid)
{
    memset(grid->cells, 0, (size_t)grid->rows * (size_t)grid->stride * sizeof *grid->cells);
    for (int32_t i = 0; i < grid->stamps.count; i++)
        grid->stamps.at[i].painted = false;
    grid->overwritten = false;
}

static void widen_footprint(struct footprint *footprint, int32_t margin)
{
    struct footprint plain = *footprint;
    *footprint = (struct footprint){0};
    for (int32_t z = 0; z < plain.count; z++) {
        int32_t range = zone_range(plain.zones[z], margin);
        if (range >= 0)
            footprint->zones[footprint->count++] =
                (struct zone){(int16_t)range, plain.zones[z].amount};
    }
}

static void drop_stamp(const struct painter *painter, int32_t foe)
{
    struct threat_grid *grid = painter->grid;
    uint16_t at = grid->stamp_of_foe.at[foe];
    struct stamp *stamp = &grid->stamps.at[at - 1];
    erase_stamp(painter, stamp);
    *stamp = grid->stamps.at[--grid->stamps.count];
    grid->stamp_of_foe.at[stamp->foe] = at;
    grid->stamp_of_foe.at[foe] = 0;
}

/* Makes `cut` its foe's stamp, unless that has the same shape. Gives false if memory ran out. */
static bool replace_stamp(const struct painter *painter, const struct stamp *cut)
{
    struct threat_grid *grid = painter->grid;
    int32_t at = grid->stamp_of_foe.at[cut->foe];
    if (at) {
        const struct stamp *old = &grid->stamps.at[at - 1];
        if (memcmp(&old->footprint, &cut->footprint, sizeof cut->footprint) == 0 &&
            memcmp(&old->extent, &cut->extent, sizeof cut->extent) == 0)
            return true;
        drop_stamp(painter, cut->foe);
    }
    if (!cut->footprint.count)
        return true;
    if (!ARRAY_RESERVE(grid->stamps, grid->stamps.count + 1))
        return false;
    grid->stamps.at[grid->stamps.count++] = *cut;
    grid->stamp_of_foe.at[cut->foe] = (uint16_t)grid->stamps.count;
    return true;
}

bool grid_cut_stamps(struct threat_grid *grid, struct range_shapes *shapes,
                     const struct roster *roster, int32_t layer, int32_t margin)
{
    enum { USUAL_STAMPS = 768 };
    struct painter painter = {grid, shapes, roster->sources.combat};
    if (grid->reshapes == roster->reshapes && grid->margin == margin)
        return true;
    if (!ARRAY_RESERVE(grid->stamps, USUAL_STAMPS) ||
        !ARRAY_RESERVE(grid->stamp_of_foe, roster->foes.capacity))
        return false;
    int32_t total = 0;
    grid->margin = NONE;
    for (int32_t i = 0; i < roster->foes.count; i++) {
        const struct foe *foe = &roster->foes.at[i];
        if (!foe->counts && !grid->stamp_of_foe.at[i])
            continue;
        struct stamp cut = {.foe = i, .extent = foe->extent};
        footprint_of(&cut.footprint, foe, layer);
        widen_footprint(&cut.footprint, margin);
        for (int32_t z = 0; z < cut.footprint.count; z++) {
            if (!range_shapes_prepare(shapes, cut.footprint.zones[z].range))
                return false;
            total += max32(cut.footprint.zones[z].amount, 0);
        }
        if (!replace_stamp(&painter, &cut))
            return false;
    }
    grid->can_overflow = total > UINT16_MAX;
    grid->reshapes = roster->reshapes;
    grid->margin = margin;
    return true;
}

static bool stamp_touches(const struct stamp *stamp, int32_t x, int32_t y, struct box window)
{
    struct box box = box_moved(stamp->extent, x, y);
    int32_t range = stamp->footprint.zones[0].range;
    return (box.left - range <= window.right) & (box.right + range >= window.left) &
           (box.top - range <= window.bottom) & (box.bottom + range >= window.top);
}

void grid_paint(struct threat_grid *grid, const struct range_shapes *shapes,
                const struct roster *roster, struct box window)
{
    struct painter painter = {grid, shapes, roster->sources.combat};
    if (grid->overwritten)
        wipe_grid(grid);
    for (int32_t i = 0; i < grid->stamps.count; i++) {
        struct stamp *stamp = &grid->stamps.at[i];
        const struct foe_place *foe = &roster->places.at[stamp->foe];
        if (stamp->painted & (stamp->x == foe->x) & (stamp->y == foe->y))
            continue;
        if (stamp_touches(stamp, foe->x, foe->y, window) ||
            (stamp->painted && stamp_touches(stamp, stamp->x, stamp->y, window)))
            move_stamp(&painter, stamp, foe->x, foe->y);
    }
}

void grid_free(struct threat_grid *grid)
{
    free(grid->allocation);
    free(grid->stamps.at);
    free(grid->stamp_of_foe.at);
}

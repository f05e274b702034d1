/* One layer as cells. Each foe is stamped on it, and its stamp is moved only when cells under the
 * old or the new place are read. */
#ifndef KB_THREAT_GRID_H
#define KB_THREAT_GRID_H

#include "threat/footprint.h"
#include "threat/range_shape.h"
#include "threat/roster.h"

struct stamp {
    int32_t foe;
    int32_t x, y; /* where it is on the grid, if `painted` */
    bool painted;
    struct footprint footprint; /* with the margin in its ranges */
    struct box extent;
};

struct threat_grid {
    void *allocation;
    uint16_t *cells;
    int32_t columns, rows, stride;
    ARRAY(struct stamp) stamps;   /* of the foes that have a footprint, in no order */
    ARRAY(uint16_t) stamp_of_foe; /* an index + 1 */
    uint32_t reshapes;            /* the roster's, and */
    int32_t margin;               /* the margin, that the stamps were cut for */
    bool can_overflow;            /* The amounts add up to more than a cell holds. */
    bool overwritten;             /* The cells are no longer the sum of the stamps. */
};

/* Each gives false if memory ran out. The map's sides are in pixels. */
INTERNAL bool grid_allocate(struct threat_grid *grid, int32_t width, int32_t height);
INTERNAL bool grid_cut_stamps(struct threat_grid *grid, struct range_shapes *shapes,
                              const struct roster *roster, int32_t layer, int32_t margin);

/* Moves every stamp that matters to `window`, whose edges are in pixels and included. */
INTERNAL void grid_paint(struct threat_grid *grid, const struct range_shapes *shapes,
                         const struct roster *roster, struct box window);

INTERNAL void grid_free(struct threat_grid *grid);

#endif

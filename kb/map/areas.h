/* The area and the entrances of each main and natural. */
#ifndef KB_MAP_AREAS_H
#define KB_MAP_AREAS_H

#include "map/bases.h"

static inline size_t areas_room(const struct ground *ground)
{
    return 4 * (size_t)ground->tile_count;
}

/* Needs each base's distance map and natural. `room` holds areas_room() numbers. */
INTERNAL void find_areas(struct bases *bases, int32_t *room);
/* Whether a way near a box of pixels leads into an area by none of its entrances. */
INTERNAL bool areas_have_new_way_in(const struct bases *bases, struct box box);

#endif

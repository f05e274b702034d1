/* Works out a map's layout from its terrain and resources: the bases, the distances from them, and
 * each start location's natural, area and entrances. */
#ifndef KB_MAP_LAYOUT_H
#define KB_MAP_LAYOUT_H

#include "map/survey.h"

/* Brings the layout up to date. If memory runs out, the map has no terrain until it succeeds. */
INTERNAL int32_t layout_update(struct survey *survey, struct error *error);

static inline bool layout_is_stale(const struct survey *survey)
{
    return survey->layout_changed || survey->opened.right > 0;
}

#endif

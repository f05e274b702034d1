/* Where to look and where to block, by the map and by this opponent's past. */
#ifndef KB_FORECAST_PLACES_API_H
#define KB_FORECAST_PLACES_API_H

#include "base/handles.h"
#include "map/places.h"

/* `purpose` is one that bwkb_places_rank() takes. */
INTERNAL void rank_places(struct ranking *ranking, const bwkb_game *game, int32_t purpose);

#endif

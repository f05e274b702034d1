/* What one foe adds to one layer, as a sum of zones. */
#ifndef KB_THREAT_FOOTPRINT_H
#define KB_THREAT_FOOTPRINT_H

#include "threat/foe.h"

/* The amounts of a block of zones must add up within 16 bits. */
enum { FOOTPRINT_MAX_ZONES = 2 * SPLASH_RINGS, FOOTPRINT_MAX_AMOUNT = 1023 };

/* Adds `amount` wherever the distance from the foe's box is at most `range`. A minimum range is a
 * zone that takes the amount away again, and so a margin makes it smaller. */
struct zone {
    int16_t range, amount;
};

/* All zeroes is none. The first zone is the widest. */
struct footprint {
    int32_t count;
    struct zone zones[FOOTPRINT_MAX_ZONES];
};

static inline int32_t zone_range(struct zone zone, int32_t margin)
{
    return zone.range + (zone.amount < 0 ? -margin : margin);
}

INTERNAL void footprint_of(struct footprint *footprint, const struct foe *foe, int32_t layer);

#endif

/* Finds how far one writer's clock is from the others', as when a server is in another time zone.
 */
#ifndef KB_STORE_CLOCKS_H
#define KB_STORE_CLOCKS_H

#include "store/match.h"

/* Corrects the times of the claims that fit at such an offset. Gives false if memory ran out. */
INTERNAL bool align_clocks(struct claim *claims, int32_t count);

#endif

/* What other parts of the engine may ask about threats. */
#ifndef KB_THREAT_THREAT_H
#define KB_THREAT_THREAT_H

#include "base/internal.h"
#include "bwkb/threat.h"

struct threats;

/* The value of a BWKB_LAYER_ at a pixel, as memory stands and has aged by `frame`. It cannot fail,
 * allocates nothing and looks at every unit once: about a microsecond for 200. */
INTERNAL int32_t threats_value_at(const struct threats *threats, int32_t frame, int32_t layer,
                                  int32_t x, int32_t y);

#endif

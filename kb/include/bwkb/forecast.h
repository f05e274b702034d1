/* What the opponent is likely to do, and when. */
#ifndef BWKB_FORECAST_H
#define BWKB_FORECAST_H

#include "bwkb/game.h"

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __cplusplus
}
#endif
#endif

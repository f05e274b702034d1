/* What the enemy must have, by when, and why. */
#ifndef BWKB_INFER_H
#define BWKB_INFER_H

#include "bwkb/game.h"

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __cplusplus
}
#endif
#endif

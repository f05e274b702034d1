/* The enemy's units as last seen. */
#ifndef BWKB_MEMORY_H
#define BWKB_MEMORY_H

#include "bwkb/game.h"

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __cplusplus
}
#endif
#endif

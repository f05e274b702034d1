/* Decisions that are learned between games. */
#ifndef BWKB_LEARN_H
#define BWKB_LEARN_H

#include "bwkb/game.h"

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __cplusplus
}
#endif
#endif

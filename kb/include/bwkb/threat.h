/* Damage and detection by place and along a path. */
#ifndef BWKB_THREAT_H
#define BWKB_THREAT_H

#include "bwkb/game.h"

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __cplusplus
}
#endif
#endif

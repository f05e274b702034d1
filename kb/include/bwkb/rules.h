/* Plans, tactics and the rule files that define them. */
#ifndef BWKB_RULES_H
#define BWKB_RULES_H

#include "bwkb/game.h"

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __cplusplus
}
#endif
#endif

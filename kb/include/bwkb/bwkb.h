/* bwkb: the memory of a StarCraft: Brood War bot. Include this header for the whole API.
 *
 * Conventions that hold for every function:
 * - Times are frames, 24 a second. Places are pixels, 32 a tile. Text is UTF-8.
 * - Ids are BWAPI's and go with their kind: 0 is a marine, stim packs and infantry armour.
 * - Outputs come first. A call that can fail returns BWKB_OK or a negative status, changes
 *   nothing when it fails, and leaves its message in bwkb_error().
 * - A struct starts with `size` and only ever grows at its end. Call its init function before
 *   you pass it, as input or as output.
 * - A flag that the library does not know gives BWKB_EINVAL. Outputs may gain flags and values.
 * - The library keeps no pointer that it is given. It owns every pointer that it returns; names
 *   of facts and rules live until bwkb_close(), other text until the next call on the handle,
 *   unless the function says otherwise.
 * - There is no global state. A handle and its games belong to one thread at a time.
 * - Only functions that say so touch the disk. None exits, aborts or prints. */
#ifndef BWKB_BWKB_H
#define BWKB_BWKB_H

#include "bwkb/army.h"
#include "bwkb/base.h"
#include "bwkb/build.h"
#include "bwkb/counters.h"
#include "bwkb/facts.h"
#include "bwkb/forecast.h"
#include "bwkb/game.h"
#include "bwkb/infer.h"
#include "bwkb/learn.h"
#include "bwkb/map.h"
#include "bwkb/memory.h"
#include "bwkb/past.h"
#include "bwkb/rules.h"
#include "bwkb/store.h"
#include "bwkb/terrain.h"
#include "bwkb/threat.h"
#include "bwkb/trace.h"

#endif

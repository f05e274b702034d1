/* A tournament stops a game by making both bots leave, and BWAPI tells each that it has lost. Only
 * the tournament knows the winner. */
#ifndef KB_STOPPED_H
#define KB_STOPPED_H

#include "bwkb/store.h"
#include "facts/facts.h"

/* Takes the result from a bot's own loss if its length and its events look like such a stop. */
INTERNAL void doubt_stopped_loss(bwkb_report *report, const struct facts *facts);

#endif

/* A rough model of how fast units of one type kill units of another. */
#ifndef KB_FORECAST_FIGHT_H
#define KB_FORECAST_FIGHT_H

#include "base/handles.h"
#include "threat/combat.h"

/* Units of one type on one side. */
struct squad {
    int32_t item;
    int32_t player; /* BWKB_SELF or BWKB_ENEMY */
    double count;
};

/* What one unit costs, with the units that it is made from and the supply that it takes. */
INTERNAL double fight_cost(const bwkb_game *game, int32_t item);

/* Whether it can only be hit with a detector while it fights. */
INTERNAL bool fight_is_hidden(const struct combat *combat, int32_t item);

/* How many of the targets the attackers kill in a frame; 0 if they cannot hit them. Both sides are
 * taken to have their upgrades of range and speed, and the levels of weapons and armour that we
 * know of. */
INTERNAL double fight_kill_rate(const bwkb_game *game, struct squad attackers,
                                struct squad targets);

/* How long an attacker is under a target's fire before it can fire back. */
INTERNAL double fight_approach_frames(const struct combat *combat, int32_t attacker,
                                      int32_t target);

/* How many of the attackers die in a frame by their own attack, as scourge do. */
INTERNAL double fight_suicide_rate(const struct combat *combat, struct squad attackers);

#endif

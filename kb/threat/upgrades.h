/* The levels of one player's upgrades. An upgrade is named by an item, which may be NONE. */
#ifndef KB_THREAT_UPGRADES_H
#define KB_THREAT_UPGRADES_H

#include "threat/combat.h"

struct upgrades {
    const struct item *items;
    uint8_t *levels; /* by the item of the first level */
};

static inline int32_t upgrade_level(const struct upgrades *upgrades, int32_t upgrade)
{
    return upgrade == NONE ? 0 : upgrades->levels[upgrade - upgrades->items[upgrade].level + 1];
}

static inline bool has_upgrade(const struct upgrades *upgrades, int32_t upgrade)
{
    return upgrade != NONE && upgrade_level(upgrades, upgrade) >= upgrades->items[upgrade].level;
}

static inline int32_t boost_amount(const struct upgrades *upgrades, struct boost boost)
{
    return has_upgrade(upgrades, boost.upgrade) ? boost.amount : 0;
}

#endif

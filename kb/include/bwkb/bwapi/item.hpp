// Part of bwapi.hpp: one name for a unit type, a tech or an upgrade.
#ifndef BWKB_BWAPI_ITEM_HPP
#define BWKB_BWAPI_ITEM_HPP

#include "handles.hpp"

namespace BWKB
{

/// A unit type, a tech or a level of an upgrade. Each of the three converts to it.
struct Item {
    BWAPI::UnitType unit = BWAPI::UnitTypes::None;
    BWAPI::TechType tech = BWAPI::TechTypes::None;
    BWAPI::UpgradeType upgrade = BWAPI::UpgradeTypes::None;
    int level = 1;

    Item() = default;
    Item(BWAPI::UnitType type) : unit(type)
    {
    }
    Item(BWAPI::TechType type) : tech(type)
    {
    }
    Item(BWAPI::UpgradeType type, int upgradeLevel = 1) : upgrade(type), level(upgradeLevel)
    {
    }

    /// From the kind and id of the C API.
    static Item of(int32_t kind, int32_t type, int32_t upgradeLevel = 1)
    {
        if (kind == BWKB_UPGRADE)
            return Item(BWAPI::UpgradeType(type), upgradeLevel);
        if (kind == BWKB_TECH)
            return BWAPI::TechType(type);
        return kind == BWKB_UNIT ? BWAPI::UnitType(type) : Item();
    }

    int32_t kind() const
    {
        if (upgrade != BWAPI::UpgradeTypes::None)
            return BWKB_UPGRADE;
        return tech != BWAPI::TechTypes::None ? BWKB_TECH : BWKB_UNIT;
    }
    int32_t id() const
    {
        return kind() == BWKB_UPGRADE ? upgrade.getID()
               : kind() == BWKB_TECH  ? tech.getID()
                                      : unit.getID();
    }

    /// False if it names nothing.
    explicit operator bool() const
    {
        return kind() != BWKB_UNIT || unit != BWAPI::UnitTypes::None;
    }
};

} // namespace BWKB

#endif

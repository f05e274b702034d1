// The stand-in's types and constants, with BWAPI's ids.
#ifndef TESTS_BWAPI_STANDIN_TYPES_HPP
#define TESTS_BWAPI_STANDIN_TYPES_HPP

#include <cmath>
#include <vector>

namespace BWAPI
{

struct Position {
    int x, y;
    Position(int across = 0, int down = 0) : x(across), y(down)
    {
    }
    bool operator!=(Position other) const
    {
        return x != other.x || y != other.y;
    }
    bool isValid() const
    {
        return x >= 0 && y >= 0 && x < 4096 && y < 4096;
    }
    int getApproxDistance(Position other) const
    {
        return static_cast<int>(std::hypot(x - other.x, y - other.y));
    }
};
typedef Position TilePosition;

struct Type {
    int id;
    Type(int value = 0) : id(value)
    {
    }
    operator int() const
    {
        return id;
    }
};

struct UnitType : Type {
    using Type::Type;
    bool isBuilding() const
    {
        return id >= 106 && id <= 188;
    }
    bool isAddon() const
    {
        return id == 120;
    }
    bool isRefinery() const
    {
        return id == 110 || id == 149 || id == 157;
    }
    bool isResourceContainer() const
    {
        return isRefinery() || id == 176 || id == 188;
    }
    bool isResourceDepot() const
    {
        return id == 106 || id == 131 || id == 154;
    }
    bool isDetector() const
    {
        return id == 33 || id == 42;
    }
    bool isTwoUnitsInOneEgg() const
    {
        return id == 37;
    }
    int sightRange() const
    {
        return 288;
    }
    bool isFlyer() const
    {
        return id == 42;
    }
    bool isSpell() const
    {
        return id == 33 || id == 105 || id == 202;
    }
    bool isPowerup() const
    {
        return id >= 215 && id <= 227;
    }
    bool isBeacon() const
    {
        return id >= 194 && id <= 196;
    }
    bool isFlagBeacon() const
    {
        return id >= 197 && id <= 199;
    }
    double topSpeed() const
    {
        return isBuilding() || isSpell() || id == 36 ? 0 : 4;
    }
};

struct TechType : Type {
    using Type::Type;
    UnitType whatResearches() const
    {
        return 131;
    }
    std::vector<UnitType> whatUses() const
    {
        return {id == 14 ? 46 : id == 17 ? 45 : 1};
    }
};

struct UpgradeType : Type {
    using Type::Type;
    UnitType whatUpgrades() const
    {
        return 164;
    }
};

// clang-format off
namespace Positions { const Position None(32000, 32032); }
namespace UnitTypes {
const UnitType Spell_Disruption_Web(105), Protoss_Templar_Archives(165), Resource_Vespene_Geyser(188),
    Spell_Dark_Swarm(202), None(228);
}
namespace TechTypes {
const TechType Lockdown(1), Defensive_Matrix(6), Irradiate(7), Burrowing(11), Dark_Swarm(14), Plague(15),
    Ensnare(17), Parasite(18), Stasis_Field(22), Disruption_Web(25), Optical_Flare(30), Maelstrom(31),
    Nuclear_Strike(45);
inline std::vector<TechType> allTechTypes() { return {Burrowing}; }
}
namespace UpgradeTypes {
const UpgradeType Singularity_Charge(33);
inline std::vector<UpgradeType> allUpgradeTypes() { return {Singularity_Charge}; }
}
namespace Orders { enum { Burrowing = 116 }; }
namespace EventType { enum Enum { NukeDetect, UnitEvade, UnitDestroy }; }
namespace Colors { enum { Yellow = 135, Orange = 179 }; }
namespace Text { enum { Yellow = 3, White = 4, Green = 7, Red = 8 }; }
// clang-format on

} // namespace BWAPI

#endif

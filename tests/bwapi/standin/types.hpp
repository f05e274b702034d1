// The stand-in's types and constants, with BWAPI's ids.
#ifndef TESTS_BWAPI_STANDIN_TYPES_HPP
#define TESTS_BWAPI_STANDIN_TYPES_HPP

#include <cmath>
#include <vector>

namespace BWAPI
{

/// `Scale` is the pixels in one step.
template <int Scale> struct Point {
    int x, y;
    Point(int across = 0, int down = 0) : x(across), y(down)
    {
    }
    template <int From>
    explicit Point(Point<From> other) : x(other.x * From / Scale), y(other.y * From / Scale)
    {
    }
    bool operator==(Point other) const
    {
        return x == other.x && y == other.y;
    }
    bool operator!=(Point other) const
    {
        return !(*this == other);
    }
    bool isValid() const
    {
        return x >= 0 && y >= 0 && x * Scale < 4096 && y * Scale < 4096;
    }
    int getApproxDistance(Point other) const
    {
        return static_cast<int>(std::hypot(x - other.x, y - other.y));
    }
};
typedef Point<1> Position;
typedef Point<8> WalkPosition;
typedef Point<32> TilePosition;

struct Type {
    int id;
    Type(int value = 0) : id(value)
    {
    }
    operator int() const
    {
        return id;
    }
    int getID() const
    {
        return id;
    }
};

struct Race : Type {
    using Type::Type;
};

struct WeaponType : Type {
    using Type::Type;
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
    int tileWidth() const
    {
        return isResourceDepot() ? 4 : 3;
    }
    int tileHeight() const
    {
        return isResourceDepot() ? 3 : 2;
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
namespace Positions { const Position None(32000, 32032), Unknown(32000, 32064); }
namespace TilePositions { const TilePosition Unknown(1000, 1002); }
namespace WeaponTypes { const WeaponType None(130); }
namespace UnitTypes {
const UnitType Terran_Marine(0), Zerg_Zergling(37), Zerg_Hydralisk(38), Protoss_Dark_Templar(61), Protoss_Zealot(65),
    Protoss_Dragoon(66), Spell_Disruption_Web(105), Terran_Bunker(125), Zerg_Hatchery(131), Protoss_Nexus(154),
    Protoss_Gateway(160), Protoss_Templar_Archives(165), Resource_Vespene_Geyser(188),
    Spell_Dark_Swarm(202), None(228);
}
namespace TechTypes {
const TechType Lockdown(1), Defensive_Matrix(6), Irradiate(7), Burrowing(11), Dark_Swarm(14), Plague(15),
    Ensnare(17), Parasite(18), Stasis_Field(22), Disruption_Web(25), Optical_Flare(30), Maelstrom(31),
    None(44), Nuclear_Strike(45);
inline std::vector<TechType> allTechTypes() { return {Burrowing}; }
}
namespace UpgradeTypes {
const UpgradeType Singularity_Charge(33), None(61);
inline std::vector<UpgradeType> allUpgradeTypes() { return {Singularity_Charge}; }
}
namespace Orders { enum { Burrowing = 116 }; }
namespace EventType { enum Enum { NukeDetect, UnitEvade, UnitDestroy }; }
namespace Colors { enum { Yellow = 135, Orange = 179 }; }
namespace Text { enum { Yellow = 3, White = 4, Green = 7, Red = 8 }; }
// clang-format on

} // namespace BWAPI

#endif

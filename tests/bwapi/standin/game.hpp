// A stand-in for the part of BWAPI 4.x that the adapter calls. A test sets its public fields.
// It knows only the types that the tests use.
#ifndef TESTS_BWAPI_STANDIN_GAME_HPP
#define TESTS_BWAPI_STANDIN_GAME_HPP

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <string>
#include <vector>

#include "types.hpp"

namespace BWAPI
{

struct UnitInterface;
struct PlayerInterface;
typedef UnitInterface *Unit;
typedef PlayerInterface *Player;

struct UnitInterface {
    int id = 0, hp = 0, resources = 0, order = 0;
    UnitType type, buildType = UnitTypes::None;
    Player player = nullptr;
    Position position;
    bool visible = true, completed = true, detected = true, cloaked = false, ensnared = false;
    bool burrowed = false, plagued = false;
    std::vector<int> researched;

    int getID() const
    {
        return id;
    }
    UnitType getType() const
    {
        return type;
    }
    UnitType getInitialType() const
    {
        return type;
    }
    UnitType getBuildType() const
    {
        return buildType;
    }
    Player getPlayer() const
    {
        return player;
    }
    Position getPosition() const
    {
        return position;
    }
    Position getInitialPosition() const
    {
        return position;
    }
    int getOrder() const
    {
        return order;
    }
    int getHitPoints() const
    {
        return detected ? hp : 0;
    }
    int getShields() const
    {
        return 0;
    }
    int getResources() const
    {
        return resources;
    }
    int getInitialResources() const
    {
        return resources;
    }
    int getGroundWeaponCooldown() const
    {
        return 0;
    }
    int getAirWeaponCooldown() const
    {
        return 0;
    }
    bool isVisible() const
    {
        return visible;
    }
    bool isCompleted() const
    {
        return completed;
    }
    bool isDetected() const
    {
        return detected;
    }
    bool isCloaked() const
    {
        return cloaked;
    }
    bool isEnsnared() const
    {
        return ensnared;
    }
    bool isBurrowed() const
    {
        return burrowed;
    }
    bool isPlagued() const
    {
        return plagued;
    }
    int getDefenseMatrixPoints() const
    {
        return 0;
    }
    int getAcidSporeCount() const
    {
        return 0;
    }
    bool isMorphing() const
    {
        return buildType != UnitTypes::None;
    }
    bool isPowered() const
    {
        return true;
    }
    bool research(TechType tech)
    {
        researched.push_back(tech);
        return true;
    }
#define NEVER(question)                                                                            \
    bool question() const                                                                          \
    {                                                                                              \
        return false;                                                                              \
    }
    NEVER(isTraining);
    NEVER(isResearching);
    NEVER(isUpgrading);
    NEVER(isLockedDown);
    NEVER(isStasised);
    NEVER(isMaelstrommed);
    NEVER(isStimmed);
    NEVER(isHallucination);
    NEVER(isLifted);
    NEVER(isBlind);
    NEVER(isDefenseMatrixed);
    NEVER(isParasited);
    NEVER(isIrradiated);
#undef NEVER
};

struct PlayerInterface {
    std::string name;
    int race = 8;
    std::vector<Unit> units;
    int levels[64] = {};
    TilePosition start;

    std::string getName() const
    {
        return name;
    }
    Race getRace() const
    {
        return race;
    }
    TilePosition getStartLocation() const
    {
        return start;
    }
    const std::vector<Unit> &getUnits() const
    {
        return units;
    }
    int getUpgradeLevel(UpgradeType upgrade) const
    {
        return levels[upgrade];
    }
    bool isUpgrading(UpgradeType) const
    {
        return false;
    }
    bool hasResearched(TechType) const
    {
        return false;
    }
    bool isResearching(TechType tech) const
    {
        return std::any_of(units.begin(), units.end(), [&](Unit unit) {
            return std::count(unit->researched.begin(), unit->researched.end(), tech) > 0;
        });
    }
    int completedUnitCount(UnitType type) const
    {
        return count(type, true);
    }
    int incompleteUnitCount(UnitType type) const
    {
        return count(type, false);
    }
    int count(UnitType type, bool completed) const
    {
        return static_cast<int>(std::count_if(units.begin(), units.end(), [&](Unit unit) {
            return unit->type == type && unit->completed == completed;
        }));
    }
};

struct BulletInterface {
    int type;
    Player player;
    int getType() const
    {
        return type;
    }
    Player getPlayer() const
    {
        return player;
    }
    Position getPosition() const
    {
        return Position(100, 100);
    }
};
typedef BulletInterface *Bullet;

struct Event {
    EventType::Enum type;
    Unit unit;
    EventType::Enum getType() const
    {
        return type;
    }
    Unit getUnit() const
    {
        return unit;
    }
};

/// The engine tests a unit for detection once in 31 frames. Every 300 frames it deals the turns out
/// anew, and this unit always gets the last.
struct DetectionTimer {
    int left = 0;
    bool isDue(int frame)
    {
        left = frame % 300 == 0 ? 29 : left;
        const bool due = left == 0;
        left = due ? 30 : left - 1;
        return due;
    }
};

/// The engine resets all sight every 100 frames. A building that only its own shots reveal is then
/// missing for two frames, although its tile can be visible.
inline bool sightIsBeingReset(int frame)
{
    return frame % 100 == 99 || frame % 100 == 0;
}

struct Game {
    int frame = 0;
    PlayerInterface players[3]; // we, the enemy and nobody
    std::vector<Unit> everyUnit, accessible, statics;
    std::vector<Bullet> bullets;
    std::vector<Event> events;
    std::vector<TilePosition> starts;
    Position eye = Positions::None; // we see the tiles around it
    std::string screen;

    int getFrameCount() const
    {
        return frame;
    }
    Player self()
    {
        return &players[0];
    }
    Player enemy()
    {
        return &players[1];
    }
    Player neutral()
    {
        return &players[2];
    }
    Unit getUnit(int id) const
    {
        const auto found = std::find_if(everyUnit.begin(), everyUnit.end(),
                                        [id](Unit unit) { return unit->id == id; });
        return found == everyUnit.end() ? nullptr : *found;
    }
    std::string mapFileName() const
    {
        return "(2)Standin.scx";
    }
    int mapWidth() const
    {
        return 128;
    }
    int mapHeight() const
    {
        return 128;
    }
    const std::vector<Unit> &getAllUnits() const
    {
        return accessible;
    }
    const std::vector<Unit> &getStaticNeutralUnits() const
    {
        return statics;
    }
    const std::vector<Bullet> &getBullets() const
    {
        return bullets;
    }
    const std::vector<Event> &getEvents() const
    {
        return events;
    }
    const std::vector<TilePosition> &getStartLocations() const
    {
        return starts;
    }
    /// The north-west corner is high ground behind a cliff, which has one gap in the east. As on
    /// every map, nothing can use the bottom row.
    static bool isCliff(int x, int y)
    {
        return y == 127 || ((std::max)(x, y) / 2 == 14 && !(y >= 10 && y < 13));
    }
    bool isWalkable(int cellX, int cellY) const
    {
        return !isCliff(cellX / 4, cellY / 4);
    }
    int getGroundHeight(int x, int y) const
    {
        return x < 29 && y < 29 ? 2 + (x == 5) : 0; // An odd height is a doodad.
    }
    bool isBuildable(int x, int y) const
    {
        return !isCliff(x, y);
    }
    bool isVisible(int x, int y) const
    {
        return eye.getApproxDistance(Position(x * 32, y * 32)) < 320;
    }
    void drawLineMap(int, int, int, int, int)
    {
    }
    void drawCircleMap(int, int, int, int)
    {
    }
    template <typename... Values> void printf(const char *format, Values... values)
    {
        char text[512];
        std::snprintf(text, sizeof text, format, values...);
        screen += text + std::string("\n");
    }
    template <typename... Values> void drawTextMap(int, int, Values... values)
    {
        printf(values...);
    }
    template <typename... Values> void drawTextScreen(int, int, Values... values)
    {
        printf(values...);
    }
};

extern Game *BroodwarPtr;
static Game *&Broodwar = BroodwarPtr;

struct AIModule {
    virtual ~AIModule() = default;
    virtual void onStart()
    {
    }
    virtual void onFrame()
    {
    }
    virtual void onEnd(bool)
    {
    }
};

} // namespace BWAPI

#endif

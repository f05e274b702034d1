// Part of bwapi.hpp: what the enemy can hit and detect. ../threat.h has the details.
#ifndef BWKB_BWAPI_THREATS_HPP
#define BWKB_BWAPI_THREATS_HPP

#include "handles.hpp"
#include "senses.hpp"

namespace BWKB
{

/// What is measured at a place: the damage of one attack by every enemy in range, or the number of
/// detectors. Static defence is buildings, sieged tanks and burrowed lurkers.
enum class Layer {
    Ground = BWKB_LAYER_GROUND,
    Air = BWKB_LAYER_AIR,
    Detection = BWKB_LAYER_DETECTION,
    GroundSplash = BWKB_LAYER_GROUND_SPLASH,
    AirSplash = BWKB_LAYER_AIR_SPLASH,
    StaticGround = BWKB_LAYER_STATIC_GROUND,
    StaticAir = BWKB_LAYER_STATIC_AIR
};

/// A view of one layer's cells. It changes when that layer's grid is asked for again, and must not
/// be read after the next onStart().
class Grid
{
  public:
    explicit Grid(const bwkb_grid &c = detail::defaults(bwkb_grid_init)) : grid_(c)
    {
    }

    /// Both give 0 off the map.
    int at(BWAPI::WalkPosition cell) const
    {
        const bool inside =
            cell.x >= 0 && cell.y >= 0 && cell.x < grid_.columns && cell.y < grid_.rows;
        return inside ? grid_.cells[cell.y * grid_.stride + cell.x] : 0;
    }
    int at(BWAPI::Position place) const
    {
        return place.x < 0 || place.y < 0 ? 0 : at(BWAPI::WalkPosition(place));
    }

  private:
    bwkb_grid grid_;
};

/// One of our units, real or imagined. Change its fields to ask what would happen.
struct Target : bwkb_target {
    /// An unhurt unit.
    Target(BWAPI::UnitType unitType, BWAPI::Position place)
        : bwkb_target(detail::defaults(bwkb_target_init))
    {
        type = unitType;
        x = place.x;
        y = place.y;
    }

    /// The unit as it is now.
    Target(BWAPI::Unit unit) : Target(unit->getType(), unit->getPosition())
    {
        hp = (std::max)(unit->getHitPoints(), 1);
        shields = unit->getShields();
        matrix = unit->getDefenseMatrixPoints();
        acid_spores = unit->getAcidSporeCount();
        flags = detail::flagsOf(unit);
        if (!unit->isBurrowed()) // Until it is under the ground, it can be shot at.
            flags &= ~static_cast<uint32_t>(BWKB_BURROWED);
        revealed = unit->isIrradiated() || unit->isPlagued() || unit->isParasited();
    }
};

/// An enemy that has the target in range. For a storm, `unit` is null and `type` is None.
struct Attacker {
    BWAPI::Unit unit;
    BWAPI::UnitType type;
    BWAPI::WeaponType weapon;
    BWAPI::Position position; ///< Where it was last seen.
    double damage;            ///< Of one attack on the target as it is now.
    double averageDamage;     ///< The same, allowing for shots that miss uphill.
    int distance, range, cooldown;
    int nextShot;   ///< The first frame at which it can fire at the target.
    uint32_t flags; ///< BWKB_ATTACKER_ flags.

    explicit Attacker(const bwkb_attacker &c = detail::defaults(bwkb_attacker_init))
        : unit(detail::unitWith(c.id)), type(detail::unitTypeOf(c.type)),
          weapon(detail::weaponOf(c.weapon)), position(detail::positionAt(c.x, c.y)),
          damage(c.damage), averageDamage(c.average_damage), distance(c.distance), range(c.range),
          cooldown(c.cooldown), nextShot(c.next_shot), flags(c.flags)
    {
    }
};

/// What threatens a target. Damage is in hit points and shields together.
struct Danger {
    std::vector<Attacker> attackers;
    double damage; ///< Of one attack by each.
    double damagePerSecond;
    int firstShot; ///< A frame, or BWKB_NEVER.
    bool detected;
    bool aboveSight; ///< It is on high ground that no enemy we know of can see.

    explicit Danger(const bwkb_danger &c = detail::defaults(bwkb_danger_init))
        : damage(c.damage), damagePerSecond(c.damage_per_second), firstShot(c.first_shot),
          detected(c.detected != 0), aboveSight(c.above_sight != 0)
    {
    }
};

/// How a run past the enemy ends.
struct Run {
    int arrivals;           ///< How many reach the end alive.
    double damage;          ///< The hit points and shields that the group loses.
    int frames;             ///< Until the last one has arrived or died.
    int firstDeath;         ///< Frames until the first one dies, or BWKB_NEVER.
    int hitPoints, shields; ///< Of the arrival that has most left.
    bool detected;
    bool blocked; ///< There is no way on foot.

    explicit Run(const bwkb_run &c = detail::defaults(bwkb_run_init))
        : arrivals(c.arrivals), damage(c.damage), frames(c.frames), firstDeath(c.first_death),
          hitPoints(c.hp), shields(c.shields), detected(c.detected != 0), blocked(c.blocked != 0)
    {
    }
};

class ThreatQuestions : public virtual detail::Handles
{
  public:
    /// `margin` is added to every range.
    int threatAt(Layer layer, BWAPI::Position place, int margin = 0) const
    {
        return askNumber(0, bwkb_threat_at, static_cast<int32_t>(layer), margin, place.x, place.y);
    }
    std::vector<int> threatsAt(Layer layer, const std::vector<BWAPI::Position> &places,
                               int margin = 0) const
    {
        std::vector<int> values(places.size());
        check(bwkb_threat_at_many(values.data(), game_, static_cast<int32_t>(layer), margin,
                                  numbersOf(places), detail::countOf(places)));
        return values;
    }

    /// Only the cells that touch the rectangle are brought up to date.
    Grid threatGrid(Layer layer, BWAPI::Position topLeft, BWAPI::Position bottomRight,
                    int margin = 0) const
    {
        return Grid(ask(bwkb_grid_init, bwkb_threat_grid, static_cast<int32_t>(layer), margin,
                        topLeft.x, topLeft.y, bottomRight.x, bottomRight.y));
    }
    Grid threatGrid(Layer layer, int margin = 0) const
    {
        return threatGrid(layer, BWAPI::Position(0, 0), BWAPI::Position(INT16_MAX, INT16_MAX),
                          margin);
    }

    Danger danger(const Target &target) const
    {
        return withAttackers(ask(bwkb_danger_init, bwkb_danger_now, &target));
    }

    /// Who can have it in range by `frame`, if each enemy comes at it at top speed.
    Danger dangerBy(const Target &target, int frame) const
    {
        return withAttackers(ask(bwkb_danger_init, bwkb_danger_by, &target, frame));
    }

    /// Sends `group` copies of the target along a path, `spacing` pixels apart. The goal alone is a
    /// path too.
    Run runBy(const Target &target, const std::vector<BWAPI::Position> &path, int group = 1,
              int spacing = 24) const
    {
        return Run(ask(bwkb_run_init, bwkb_run_by, &target, numbersOf(path), detail::countOf(path),
                       group, spacing));
    }

  private:
    static const int32_t *numbersOf(const std::vector<BWAPI::Position> &places)
    {
        static_assert(sizeof(BWAPI::Position) == 2 * sizeof(int32_t), "a position is x and y");
        return places.empty() ? nullptr : &places.front().x;
    }
    Danger withAttackers(const bwkb_danger &c) const
    {
        Danger answer(c);
        answer.attackers =
            askEach<Attacker>(bwkb_attacker_init, bwkb_attacker_at, c.attacker_count);
        return answer;
    }
};

} // namespace BWKB

#endif

// Part of bwapi.hpp: a unit type's figures with upgrades. ../threat.h has the details.
#ifndef BWKB_BWAPI_STATS_HPP
#define BWKB_BWAPI_STATS_HPP

#include "handles.hpp"

namespace BWKB
{

/// Without a weapon, `type` is None and the rest is 0.
struct Weapon {
    BWAPI::WeaponType type;
    int range, minRange;
    int damage;   ///< Of one attack with all its hits, before armour and size.
    int hits;     ///< In one attack. Armour is taken off each.
    int cooldown; ///< Frames between two attacks.
};

/// A unit type with one player's upgrades. A bunker and a carrier count as full.
struct Stats {
    Weapon ground, air;
    int armor, shieldArmor;
    int sight;
    int detection; ///< The range at which it detects, or 0.
    double speed;  ///< Pixels a frame.

    explicit Stats(const bwkb_stats &c = detail::defaults(bwkb_stats_init))
        : ground{detail::weaponOf(c.ground_weapon),
                 c.ground_range,
                 c.min_range,
                 c.ground_damage,
                 c.ground_hits,
                 c.ground_cooldown},
          air{detail::weaponOf(c.air_weapon),
              c.air_range,
              0,
              c.air_damage,
              c.air_hits,
              c.air_cooldown},
          armor(c.armor), shieldArmor(c.shield_armor), sight(c.sight), detection(c.detection),
          speed(c.speed)
    {
    }
};

class StatsQuestions : public virtual detail::Handles
{
  public:
    Stats enemyStats(BWAPI::UnitType type) const
    {
        return Stats(ask(bwkb_stats_init, bwkb_stats_get, BWKB_ENEMY, type));
    }
    Stats ourStats(BWAPI::UnitType type) const
    {
        return Stats(ask(bwkb_stats_init, bwkb_stats_get, BWKB_SELF, type));
    }

    /// The hit points that one attack takes once the shields are gone, with both players' upgrades.
    double damageToUs(BWAPI::UnitType theirs, BWAPI::UnitType ours) const
    {
        return askNumber(0.0, bwkb_attack_damage, BWKB_ENEMY, theirs, ours);
    }
    double damageToThem(BWAPI::UnitType ours, BWAPI::UnitType theirs) const
    {
        return askNumber(0.0, bwkb_attack_damage, BWKB_SELF, ours, theirs);
    }
};

} // namespace BWKB

#endif

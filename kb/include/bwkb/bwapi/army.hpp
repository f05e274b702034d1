// Part of bwapi.hpp: the enemy's likely army, and what beats it. ../army.h and ../counters.h have
// the details. Each question is about now, or about a later `frame`.
#ifndef BWKB_BWAPI_ARMY_HPP
#define BWKB_BWAPI_ARMY_HPP

#include "handles.hpp"

namespace BWKB
{

/// The truth lies between `low` and `high` about 9 times in 10.
struct Estimate {
    double estimate, low, high;
};

/// The enemy's finished units, seen or not.
struct Army {
    Estimate supply; ///< Without workers, and as players count it: a marine is 1.
    Estimate value;  ///< What those units cost, in minerals plus gas.
    Estimate workers;

    explicit Army(const bwkb_army &c = detail::defaults(bwkb_army_init))
        : supply{c.supply, c.supply_low, c.supply_high}, value{c.value, c.value_low, c.value_high},
          workers{c.workers, c.workers_low, c.workers_high}
    {
    }
};

/// The enemy's finished units of one type. Sieged tanks count as tanks.
struct ArmyType {
    BWAPI::UnitType type;
    double estimate;
    int low, high;
    int remembered; ///< Those that we have seen and do not know to be gone.
    int atMost;     ///< They cannot have more.

    explicit ArmyType(const bwkb_army_type &c = detail::defaults(bwkb_army_type_init))
        : type(detail::unitTypeOf(c.type)), estimate(c.estimate), low(c.low), high(c.high),
          remembered(c.remembered), atMost(c.at_most)
    {
    }
};

/// One type of ours against that army.
struct Counter {
    BWAPI::UnitType type;
    double strength;          ///< From 0 to 1, at the same cost as their army.
    double score;             ///< The strength, lowered the longer we must wait for the first one.
    double canHit;            ///< The share of their army that its weapons can reach.
    int readyIn;              ///< Frames until we can have one more.
    int minerals, gas;        ///< Still to pay for that one, prerequisites included.
    BWAPI::UnitType detector; ///< The one to get as well, or None.

    explicit Counter(const bwkb_counter &c = detail::defaults(bwkb_counter_init))
        : type(detail::unitTypeOf(c.type)), strength(c.strength), score(c.score), canHit(c.can_hit),
          readyIn(c.ready_in), minerals(c.minerals), gas(c.gas),
          detector(detail::unitTypeOf(c.detector))
    {
    }
};

class ArmyQuestions : public virtual detail::Handles
{
  public:
    Army army(int frame = BWKB_UNSET) const
    {
        return Army(ask(bwkb_army_init, bwkb_army_get, frame));
    }
    ArmyType armyCount(BWAPI::UnitType type, int frame = BWKB_UNSET) const
    {
        return ArmyType(ask(bwkb_army_type_init, bwkb_army_count, type, frame));
    }

    /// The type with the most supply comes first.
    std::vector<ArmyType> armyTypes(int frame = BWKB_UNSET) const
    {
        return askList<ArmyType, BWKB_MAX_ARMY_TYPES>(bwkb_army_type_init, bwkb_army_types, frame);
    }

    /// The best comes first. There are none while the enemy is unlikely to have an army.
    std::vector<Counter> counters(int frame = BWKB_UNSET) const
    {
        return askList<Counter, BWKB_MAX_COUNTERS>(bwkb_counter_init, bwkb_counters, frame);
    }
};

} // namespace BWKB

#endif

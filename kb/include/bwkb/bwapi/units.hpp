// Part of bwapi.hpp: the enemy's units as we remember them. ../memory.h has the details.
#ifndef BWKB_BWAPI_UNITS_HPP
#define BWKB_BWAPI_UNITS_HPP

#include "handles.hpp"

namespace BWKB
{

/// An enemy unit as it was last seen. A number that was never seen is BWKB_UNSET.
struct RememberedUnit {
    int id;
    BWAPI::Unit unit; ///< BWAPI tells nothing more of it while it is out of sight.
    BWAPI::UnitType type;
    BWAPI::Position position;
    bool exists; ///< It is the enemy's, and not known to be gone.
    bool visible;
    bool moved; ///< We have since seen its place empty.
    bool completed, burrowed, lifted;
    uint32_t flags; ///< All that its last sighting showed, such as BWKB_CLOAKED.
    int firstSeen, lastSeen;
    int hitPoints, shields, energy; ///< Estimates for this frame.
    int finishFrame;                ///< A guess, if it was last seen unfinished.
    int reach;                      ///< How far from `position` it can be by now.
    int crew;                       ///< As given to setCrew().
    double confidence;              ///< From 1 down to 0: how much to trust `position`.

    explicit RememberedUnit(const bwkb_unit &c = detail::defaults(bwkb_unit_init))
        : id(c.id), unit(detail::unitWith(c.id)), type(detail::unitTypeOf(c.type)),
          position(c.id == BWKB_UNSET ? BWAPI::Positions::None : detail::positionAt(c.x, c.y)),
          exists(c.enemy != 0), visible(c.presence == BWKB_VISIBLE),
          moved(c.presence == BWKB_MOVED), completed(!(c.flags & BWKB_UNFINISHED)),
          burrowed((c.flags & BWKB_BURROWED) != 0), lifted((c.flags & BWKB_LIFTED) != 0),
          flags(c.flags), firstSeen(c.first_seen), lastSeen(c.last_seen), hitPoints(c.hp_now),
          shields(c.shields_now), energy(c.energy_now), finishFrame(c.finish_frame), reach(c.reach),
          crew(c.crew), confidence(c.confidence)
    {
    }
};

/// Sums over units. The supply is doubled, as in BWAPI.
struct Total {
    int units, minerals, gas, supply;

    explicit Total(const bwkb_total &c = detail::defaults(bwkb_total_init))
        : units(c.units), minerals(c.minerals), gas(c.gas), supply(c.supply)
    {
    }
};

/// Picks among the enemy's units that are not known to be gone: `Query().army().inBase(2)`. A unit
/// type converts to it, and picks exactly that type, so a lair is no hatchery.
class Query
{
  public:
    Query() = default;
    Query(BWAPI::UnitType type)
    {
        query_.type = type;
    }
    Query &buildings()
    {
        query_.flags |= BWKB_QUERY_BUILDINGS;
        return *this;
    }
    Query &visible()
    {
        query_.flags |= BWKB_QUERY_VISIBLE;
        return *this;
    }
    Query &inBase(int base)
    {
        query_.base = base == BWKB_UNSET ? BWKB_MAX_BASES : base; // No base is not any base.
        return *this;
    }
    Query &minConfidence(double confidence)
    {
        query_.min_confidence = confidence;
        return *this;
    }
    Query &within(BWAPI::Position centre, int radius)
    {
        query_.x = centre.x;
        query_.y = centre.y;
        query_.radius = radius;
        return *this;
    }

    /// Finished units that take supply and are no workers.
    Query &army()
    {
        query_.flags |= BWKB_QUERY_ARMY;
        return *this;
    }

    /// Those that can have come into the circle by now, or by `frame`.
    Query &canReach(BWAPI::Position centre, int radius, int frame = BWKB_UNSET)
    {
        query_.flags |= BWKB_QUERY_REACH;
        query_.frame = frame;
        return within(centre, radius);
    }

  private:
    friend class UnitQuestions;
    bwkb_query query_ = detail::defaults(bwkb_query_init);
};

class UnitQuestions : public virtual detail::Handles
{
  public:
    std::vector<RememberedUnit> units(const Query &query = Query()) const
    {
        std::vector<int32_t> ids(static_cast<size_t>(bwkb_unit_count(game_)));
        int32_t found = 0;
        check(bwkb_units_find(&found, ids.data(), detail::countOf(ids), game_, &query.query_));
        ids.resize(static_cast<size_t>(found));
        std::vector<RememberedUnit> all;
        all.reserve(ids.size());
        for (int32_t id : ids)
            all.emplace_back(ask(bwkb_unit_init, bwkb_unit_get, id));
        return all;
    }
    Total total(const Query &query = Query()) const
    {
        return Total(ask(bwkb_total_init, bwkb_units_total, &query.query_));
    }
    int count(const Query &query = Query()) const
    {
        return total(query).units;
    }

    /// For a unit that was never seen, `exists` is false.
    RememberedUnit remembered(BWAPI::Unit unit) const
    {
        bwkb_unit answer = detail::defaults(bwkb_unit_init);
        if (unit)
            bwkb_unit_get(&answer, game_, unit->getID());
        return RememberedUnit(answer);
    }

    /// Tells how many marines you have counted in a bunker, or interceptors with a carrier.
    bool setCrew(BWAPI::Unit unit, int crew)
    {
        return unit && check(bwkb_set_crew(game_, unit->getID(), crew));
    }
};

} // namespace BWKB

#endif

// Part of bwapi.hpp: bases, and the places worth a visit. ../map.h has the details.
#ifndef BWKB_BWAPI_BASES_HPP
#define BWKB_BWAPI_BASES_HPP

#include "handles.hpp"
#include "map.hpp"

namespace BWKB
{
namespace detail
{

inline BWAPI::Player playerOf(int32_t owner)
{
    if (owner == BWKB_SELF || owner == BWKB_ENEMY)
        return owner == BWKB_SELF ? BWAPI::Broodwar->self() : BWAPI::Broodwar->enemy();
    return owner == BWKB_NOBODY ? BWAPI::Broodwar->neutral() : nullptr;
}

inline BWAPI::TilePosition depotTileAt(int32_t x, int32_t y)
{
    return x == BWKB_UNSET
               ? BWAPI::TilePositions::Unknown
               : BWAPI::TilePosition((x - DEPOT_HALF_WIDTH) / 32, (y - DEPOT_HALF_HEIGHT) / 32);
}

} // namespace detail

/// A base location. A number that is not known is BWKB_UNSET.
struct Base {
    int id;
    BWAPI::Position position; ///< The centre of a depot in its best place.
    BWAPI::TilePosition tile; ///< Where to build that depot.
    BWAPI::Player owner;      ///< The neutral player if it is free, and null if we do not know.
    bool isStart, isIsland, minedOut;
    uint32_t roles;     ///< BWKB_BASE_ flags.
    int natural;        ///< Of a start location: its natural's id.
    int groundDistance; ///< From our main.
    int takenBy;        ///< When an enemy depot was first seen there.
    int lastScouted;
    int mineralFields, geysers;
    int minerals, gas; ///< As last seen.

    explicit Base(const bwkb_base &c = detail::defaults(bwkb_base_init))
        : id(c.id), position(detail::positionAt(c.x, c.y)), tile(detail::depotTileAt(c.x, c.y)),
          owner(detail::playerOf(c.owner)), isStart((c.roles & BWKB_BASE_START) != 0),
          isIsland((c.roles & BWKB_BASE_ISLAND) != 0), minedOut(c.mined_out > 0), roles(c.roles),
          natural(c.natural), groundDistance(c.ground_distance), takenBy(c.taken_by_frame),
          lastScouted(c.last_scouted), mineralFields(c.mineral_fields), geysers(c.geysers),
          minerals(c.minerals), gas(c.gas)
    {
    }

    /// False if there is no such base, or it has not been found yet.
    explicit operator bool() const
    {
        return id != BWKB_UNSET;
    }
};

/// A place in a ranking.
struct Place {
    BWAPI::Position position;
    int base;         ///< The id of the base that it lies in, or BWKB_UNSET.
    BWAPI::Unit unit; ///< The building that was seen there, or null.
    int lastSeen;     ///< Or BWKB_UNSET.
    double score;     ///< From 0 to 1.

    explicit Place(const bwkb_place &c = detail::defaults(bwkb_place_init))
        : position(detail::positionAt(c.x, c.y)), base(c.base), unit(detail::unitWith(c.unit)),
          lastSeen(c.last_seen), score(c.score)
    {
    }
};

/// Where to put a blocker, and what it does to a depot.
struct Block {
    BWAPI::Position position;
    BWAPI::Position depot; ///< The best place that is left for one; Unknown if there is none.
    int extraDistance;     ///< What that adds to a worker's way to the resources.

    explicit Block(const bwkb_block &c = detail::defaults(bwkb_block_init))
        : position(detail::positionAt(c.x, c.y)), depot(detail::positionAt(c.depot_x, c.depot_y)),
          extraDistance(c.extra_distance)
    {
    }
};

class BaseQuestions : public virtual detail::Handles
{
  public:
    Base base(int id) const
    {
        bwkb_base answer = detail::defaults(bwkb_base_init);
        bwkb_base_get(&answer, game_, id);
        return Base(answer);
    }
    Base baseAt(BWAPI::Position place) const
    {
        return base(askNumber<int32_t>(BWKB_UNSET, bwkb_base_at, place.x, place.y));
    }
    std::vector<Base> bases() const
    {
        std::vector<Base> all;
        for (int32_t id = 0; id < bwkb_base_count(game_); id++) {
            if (const Base one = base(id))
                all.push_back(one);
        }
        return all;
    }

    Base ourMain() const
    {
        return baseWith(BWKB_BASE_OUR_MAIN);
    }
    Base ourNatural() const
    {
        return baseWith(BWKB_BASE_OUR_NATURAL);
    }
    Base enemyMain() const
    {
        return baseWith(BWKB_BASE_ENEMY_MAIN);
    }
    Base enemyNatural() const
    {
        return baseWith(BWKB_BASE_ENEMY_NATURAL);
    }

    /// Gives a base of your own, such as one of BWEM's. See Settings::findBases.
    bool setBase(int id, BWAPI::Position depotCentre, uint32_t roles = 0)
    {
        bwkb_base given = detail::defaults(bwkb_base_init);
        given.id = id;
        given.x = depotCentre.x;
        given.y = depotCentre.y;
        given.roles = roles;
        return check(bwkb_set_base(game_, &given));
    }

    /// Free bases. Each score is the probability that the enemy takes that one next.
    std::vector<Place> nextExpansions() const
    {
        return rank(BWKB_NEXT_EXPANSION);
    }

    /// Bases, by what may have changed there since we looked.
    std::vector<Place> worthScouting() const
    {
        return rank(BWKB_WORTH_SCOUTING);
    }

    /// Remembered buildings, then the areas that we have not seen for longest.
    std::vector<Place> lastBuildings() const
    {
        return rank(BWKB_LAST_BUILDINGS);
    }

    /// Where a burrowed unit, a mine or a building pushes a base's depot farthest away.
    Block block(int baseId, BWAPI::UnitType blocker) const
    {
        return Block(ask(bwkb_block_init, bwkb_block_find, baseId, blocker));
    }

  private:
    Base baseWith(uint32_t role) const
    {
        for (int32_t id = 0; id < bwkb_base_count(game_); id++) {
            const Base one = base(id);
            if (one.roles & role)
                return one;
        }
        return Base();
    }
    std::vector<Place> rank(int32_t purpose) const
    {
        return askList<Place, BWKB_MAX_BASES>(bwkb_place_init, bwkb_places_rank, purpose);
    }
};

} // namespace BWKB

#endif

// Part of bwapi.hpp: distances on foot, entrances and walls. ../terrain.h has the details.
#ifndef BWKB_BWAPI_TERRAIN_HPP
#define BWKB_BWAPI_TERRAIN_HPP

#include "handles.hpp"

namespace BWKB
{

/// The narrowest place on a way into a main or a natural.
struct Entrance {
    BWAPI::Position position; ///< Its middle.
    BWAPI::Position end1, end2;
    int width;

    explicit Entrance(const bwkb_entrance &c = detail::defaults(bwkb_entrance_init))
        : position(detail::positionAt(c.x, c.y)), end1(detail::positionAt(c.x1, c.y1)),
          end2(detail::positionAt(c.x2, c.y2)), width(c.width)
    {
    }
};

/// A building at its tile, or a unit with its centre at a position.
struct WallPiece : bwkb_building {
    WallPiece(BWAPI::UnitType building, BWAPI::TilePosition tile)
        : bwkb_building{building.getID(), 32 * tile.x + 16 * building.tileWidth(),
                        32 * tile.y + 16 * building.tileHeight()}
    {
    }
    WallPiece(BWAPI::UnitType unit, BWAPI::Position centre)
        : bwkb_building{unit.getID(), centre.x, centre.y}
    {
    }
};

class TerrainQuestions : public virtual detail::Handles
{
  public:
    /// The shortest way on foot, or BWKB_NEVER if there is none.
    int groundDistance(BWAPI::Position from, BWAPI::Position to) const
    {
        return askNumber<int32_t>(BWKB_NEVER, bwkb_ground_distance, from.x, from.y, to.x, to.y);
    }

    /// Only start locations and their naturals have any. A main's first leads to its natural.
    std::vector<Entrance> entrances(int base) const
    {
        return askList<Entrance, BWKB_MAX_ENTRANCES>(bwkb_entrance_init, bwkb_entrances, base);
    }

    /// Whether a wall keeps a unit out of all of a base's entrances, or of the one with that index.
    bool wallCloses(int base, BWAPI::UnitType walker, const std::vector<WallPiece> &wall,
                    int entrance = BWKB_UNSET) const
    {
        const std::vector<bwkb_building> pieces(wall.begin(), wall.end());
        return askNumber(0, bwkb_wall_closes, base, entrance, walker, pieces.data(),
                         detail::countOf(pieces)) != 0;
    }

    /// The same for the enemy's buildings that we remember.
    bool enemyWallCloses(int base, BWAPI::UnitType walker, int entrance = BWKB_UNSET) const
    {
        return askNumber(0, bwkb_enemy_wall_closes, base, entrance, walker) != 0;
    }
};

} // namespace BWKB

#endif

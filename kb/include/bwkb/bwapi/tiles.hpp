// Part of bwapi.hpp: the tiles that we see and detect.
#ifndef BWKB_BWAPI_TILES_HPP
#define BWKB_BWAPI_TILES_HPP

#include <BWAPI.h>
#include <algorithm>
#include <vector>

#include "../bwkb.h"

namespace BWKB
{
namespace detail
{

class Tiles
{
  public:
    int32_t give(bwkb_game *game)
    {
        const bool first = flags_.empty();
        width_ = BWAPI::Broodwar->mapWidth();
        height_ = BWAPI::Broodwar->mapHeight();
        flags_.resize(static_cast<size_t>(width_) * static_cast<size_t>(height_));
        earlier_ = flags_;
        BWAPI::Game &world = *BWAPI::BroodwarPtr;
        for (int y = 0; y < height_; y++) {
            for (int x = 0; x < width_; x++) {
                uint8_t &flags = at(x, y);
                if (first && !world.isBuildable(x, y))
                    flags = BWKB_TILE_UNBUILDABLE;
                flags &= BWKB_TILE_UNBUILDABLE;
                if (world.isVisible(x, y))
                    flags |= BWKB_TILE_VISIBLE;
            }
        }
        for (BWAPI::Unit unit : BWAPI::Broodwar->self()->getUnits()) {
            if (detects(unit))
                markDetected(unit);
        }
        // A unit can show later than its tile or our detector does, so a look takes two surveys.
        for (size_t i = 0; i < flags_.size(); i++)
            earlier_[i] = (earlier_[i] | BWKB_TILE_UNBUILDABLE) & flags_[i];
        return bwkb_see_tiles(game, earlier_.data(), static_cast<int32_t>(earlier_.size()));
    }

  private:
    uint8_t &at(int x, int y)
    {
        return flags_[static_cast<size_t>(y) * static_cast<size_t>(width_) +
                      static_cast<size_t>(x)];
    }

    static bool detects(BWAPI::Unit unit)
    {
        return unit->getType().isDetector() && unit->isCompleted() && unit->isPowered() &&
               !unit->isBlind() && !unit->isHallucination() && !unit->isLockedDown() &&
               !unit->isStasised() && !unit->isMaelstrommed() && unit->getPosition().isValid();
    }

    /// Buildings detect to 7 tiles whatever their sight. One tile less keeps to whole tiles.
    void markDetected(BWAPI::Unit unit)
    {
        const int radius =
            (unit->getType().isBuilding() ? 7 : unit->getType().sightRange() / 32) - 1;
        const int centreX = unit->getPosition().x / 32;
        const int centreY = unit->getPosition().y / 32;
        for (int y = (std::max)(centreY - radius, 0);
             y <= (std::min)(centreY + radius, height_ - 1); y++) {
            for (int x = (std::max)(centreX - radius, 0);
                 x <= (std::min)(centreX + radius, width_ - 1); x++) {
                if ((x - centreX) * (x - centreX) + (y - centreY) * (y - centreY) <=
                    radius * radius)
                    at(x, y) |= BWKB_TILE_DETECTED;
            }
        }
    }

    std::vector<uint8_t> flags_, earlier_;
    int width_ = 0, height_ = 0;
};

} // namespace detail
} // namespace BWKB

#endif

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
        width_ = BWAPI::Broodwar->mapWidth();
        height_ = BWAPI::Broodwar->mapHeight();
        flags_.resize(static_cast<size_t>(width_) * static_cast<size_t>(height_));
        BWAPI::Game &world = *BWAPI::BroodwarPtr;
        for (int y = 0; y < height_; y++) {
            for (int x = 0; x < width_; x++)
                at(x, y) = world.isVisible(x, y) ? BWKB_TILE_VISIBLE : 0;
        }
        for (BWAPI::Unit unit : BWAPI::Broodwar->self()->getUnits()) {
            if (detects(unit))
                markDetected(unit);
        }
        return bwkb_see_tiles(game, flags_.data(), static_cast<int32_t>(flags_.size()));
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

    std::vector<uint8_t> flags_;
    int width_ = 0, height_ = 0;
};

} // namespace detail
} // namespace BWKB

#endif

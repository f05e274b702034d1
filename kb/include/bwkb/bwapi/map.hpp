// Part of bwapi.hpp: the terrain, the start locations, and which bases are ours.
#ifndef BWKB_BWAPI_MAP_HPP
#define BWKB_BWAPI_MAP_HPP

#include <BWAPI.h>
#include <algorithm>
#include <vector>

#include "../bwkb.h"

namespace BWKB
{
namespace detail
{

enum { DEPOT_HALF_WIDTH = 64, DEPOT_HALF_HEIGHT = 48, SAME_BASE = 10 * 32 };

inline bwkb_tile tileAt(BWAPI::Game &world, int x, int y)
{
    bwkb_tile tile = {};
    for (int cell = 0; cell < 16; cell++) {
        if (world.isWalkable(4 * x + cell % 4, 4 * y + cell / 4))
            tile.walkable = static_cast<uint16_t>(tile.walkable | 1 << cell);
    }
    // BWAPI doubles the height, and adds 1 for a tree or the like.
    tile.height = static_cast<uint8_t>((std::min)(world.getGroundHeight(x, y) / 2, 2));
    tile.buildable = world.isBuildable(x, y);
    return tile;
}

inline int32_t giveTerrain(bwkb_game *game)
{
    const int width = BWAPI::Broodwar->mapWidth();
    const int height = BWAPI::Broodwar->mapHeight();
    std::vector<bwkb_tile> tiles;
    tiles.reserve(static_cast<size_t>(width) * static_cast<size_t>(height));
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++)
            tiles.push_back(tileAt(*BWAPI::BroodwarPtr, x, y));
    }
    return bwkb_set_terrain(game, tiles.data(), width, height);
}

/// Ours gets the id 0.
inline int32_t giveStartLocations(bwkb_game *game)
{
    const BWAPI::TilePosition home = BWAPI::Broodwar->self()->getStartLocation();
    std::vector<BWAPI::TilePosition> starts(home.isValid() ? 1 : 0, home);
    for (BWAPI::TilePosition start : BWAPI::Broodwar->getStartLocations()) {
        if (start != home && start.isValid())
            starts.push_back(start);
    }
    bwkb_base base;
    bwkb_base_init(&base, sizeof base);
    base.id = 0;
    for (BWAPI::TilePosition start : starts) {
        base.x = start.x * 32 + DEPOT_HALF_WIDTH;
        base.y = start.y * 32 + DEPOT_HALF_HEIGHT;
        base.roles = start != home ? BWKB_BASE_START : BWKB_BASE_START | BWKB_BASE_OUR_MAIN;
        if (const int32_t failure = bwkb_set_base(game, &base))
            return failure;
        base.id++;
    }
    return BWKB_OK;
}

/// Keeps BWKB_BASE_OURS true of every base, whoever gave it.
inline int32_t markOurBases(bwkb_game *game)
{
    bwkb_base base;
    bwkb_base_init(&base, sizeof base);
    BWAPI::Position depots[BWKB_MAX_BASES];
    BWAPI::Position *end = depots;
    for (BWAPI::Unit unit : BWAPI::Broodwar->self()->getUnits()) {
        if (unit->getType().isResourceDepot() && !unit->isLifted() && end < depots + BWKB_MAX_BASES)
            *end++ = unit->getPosition();
    }
    int32_t status = BWKB_OK;
    for (int32_t id = 0; id < bwkb_base_count(game) && status == BWKB_OK; id++) {
        if (bwkb_base_get(&base, game, id) != BWKB_OK)
            continue;
        const bool ours = std::any_of(depots, end, [&](BWAPI::Position depot) {
            return depot.getApproxDistance(BWAPI::Position(base.x, base.y)) <= SAME_BASE;
        });
        if (ours == ((base.roles & BWKB_BASE_OURS) != 0))
            continue;
        base.roles ^= BWKB_BASE_OURS;
        status = bwkb_set_base(game, &base);
    }
    return status;
}

} // namespace detail
} // namespace BWKB

#endif

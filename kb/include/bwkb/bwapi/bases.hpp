// Part of bwapi.hpp: base locations, which BWAPI does not give, from the map's resources.
#ifndef BWKB_BWAPI_BASES_HPP
#define BWKB_BWAPI_BASES_HPP

#include <BWAPI.h>
#include <algorithm>
#include <cstdlib>
#include <vector>

#include "../bwkb.h"

namespace BWKB
{
namespace detail
{

typedef std::vector<BWAPI::Unit> Resources;

enum { DEPOT_HALF_WIDTH = 64, DEPOT_HALF_HEIGHT = 48, DEPOT_CLEARANCE = 96, SAME_BASE = 10 * 32 };

/// Fields with few minerals only block paths.
inline std::vector<Resources> groupResources()
{
    Resources left;
    for (BWAPI::Unit unit : BWAPI::Broodwar->getStaticNeutralUnits()) {
        if (unit->getInitialType().isResourceContainer() && unit->getInitialResources() > 100)
            left.push_back(unit);
    }
    std::sort(left.begin(), left.end(),
              [](BWAPI::Unit a, BWAPI::Unit b) { return a->getID() < b->getID(); });
    std::vector<Resources> groups;
    while (!left.empty()) {
        Resources group(1, left.back());
        left.pop_back();
        for (size_t i = 0; i < group.size(); i++) {
            const BWAPI::Position place = group[i]->getInitialPosition();
            const auto joining =
                std::stable_partition(left.begin(), left.end(), [&](BWAPI::Unit unit) {
                    return place.getApproxDistance(unit->getInitialPosition()) > SAME_BASE;
                });
            group.insert(group.end(), joining, left.end());
            left.erase(joining, left.end());
        }
        if (group.size() >= 4)
            groups.push_back(group);
    }
    return groups;
}

/// The summed way from a depot on this tile to the resources, or -1 if none can stand there.
inline int wayFromDepot(int left, int top, const Resources &group)
{
    for (int i = 0; i < 4 * 3; i++) {
        if (!BWAPI::Broodwar->isBuildable(left + i % 4, top + i / 4))
            return -1;
    }
    const BWAPI::Position depot(left * 32 + DEPOT_HALF_WIDTH, top * 32 + DEPOT_HALF_HEIGHT);
    int way = 0;
    for (BWAPI::Unit unit : group) {
        const BWAPI::Position place = unit->getInitialPosition();
        const BWAPI::UnitType type = unit->getInitialType();
        if (std::abs(place.x - depot.x) <
                DEPOT_HALF_WIDTH + DEPOT_CLEARANCE + type.tileWidth() * 16 &&
            std::abs(place.y - depot.y) <
                DEPOT_HALF_HEIGHT + DEPOT_CLEARANCE + type.tileHeight() * 16)
            return -1;
        way += depot.getApproxDistance(place);
    }
    return way;
}

inline BWAPI::Position bestDepotPlace(const Resources &group)
{
    const int count = static_cast<int>(group.size());
    BWAPI::Position sum(0, 0);
    for (BWAPI::Unit unit : group)
        sum = sum + unit->getInitialPosition();
    BWAPI::Position best = BWAPI::Positions::None;
    int least = -1;
    for (int top = sum.y / count / 32 - 11; top <= sum.y / count / 32 + 9; top++) {
        for (int left = sum.x / count / 32 - 12; left <= sum.x / count / 32 + 9; left++) {
            const int way = wayFromDepot(left, top, group);
            if (way >= 0 && (least < 0 || way < least)) {
                least = way;
                best = BWAPI::Position(left * 32 + DEPOT_HALF_WIDTH, top * 32 + DEPOT_HALF_HEIGHT);
            }
        }
    }
    return best;
}

inline void addBase(std::vector<bwkb_base> &bases, BWAPI::Position place, uint32_t roles)
{
    for (const bwkb_base &known : bases) {
        if (place.getApproxDistance(BWAPI::Position(known.x, known.y)) <= SAME_BASE)
            return;
    }
    if (!place.isValid() || bases.size() == BWKB_MAX_BASES)
        return;
    bwkb_base base;
    bwkb_base_init(&base, sizeof base);
    base.id = static_cast<int32_t>(bases.size());
    base.x = place.x;
    base.y = place.y;
    base.roles = roles;
    bases.push_back(base);
}

inline BWAPI::Position depotCentre(BWAPI::TilePosition tile)
{
    return BWAPI::Position(tile.x * 32 + DEPOT_HALF_WIDTH, tile.y * 32 + DEPOT_HALF_HEIGHT);
}

inline std::vector<bwkb_base> findBases()
{
    const BWAPI::Position home = depotCentre(BWAPI::Broodwar->self()->getStartLocation());
    std::vector<bwkb_base> bases;
    addBase(bases, home, BWKB_BASE_START | BWKB_BASE_OUR_MAIN);
    for (BWAPI::TilePosition start : BWAPI::Broodwar->getStartLocations())
        addBase(bases, depotCentre(start), BWKB_BASE_START);
    for (const Resources &group : groupResources()) {
        const BWAPI::Position place = bestDepotPlace(group);
        addBase(bases, place, BWAPI::Broodwar->hasPath(home, place) ? 0 : BWKB_BASE_ISLAND);
    }
    return bases;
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

// Part of bwapi.hpp: turns what BWAPI shows in a frame into events.
#ifndef BWKB_BWAPI_SENSES_HPP
#define BWKB_BWAPI_SENSES_HPP

#include <BWAPI.h>
#include <algorithm>
#include <vector>

#include "../bwkb.h"
#include "tiles.hpp"

namespace BWKB
{
namespace detail
{

inline uint32_t flagsOf(BWAPI::Unit unit)
{
    const BWAPI::UnitType type = unit->getType();
    // A unit that burrows undetected is gone before BWAPI ever calls it burrowed.
    const bool burrowed = unit->isBurrowed() || unit->getOrder() == BWAPI::Orders::Burrowing;
    const bool busy =
        type.isBuilding() && (unit->isTraining() || unit->isResearching() || unit->isUpgrading());
    const bool disabled = unit->isLockedDown() || unit->isStasised() || unit->isMaelstrommed();
    uint32_t flags = 0;
    flags |= unit->isCompleted() ? 0 : BWKB_UNFINISHED;
    flags |= unit->isDetected() ? 0 : BWKB_UNDETECTED;
    flags |= unit->isCloaked() ? BWKB_CLOAKED : 0;
    flags |= burrowed ? BWKB_BURROWED : 0;
    flags |= unit->isStimmed() ? BWKB_STIMMED : 0;
    flags |= unit->isHallucination() ? BWKB_HALLUCINATION : 0;
    flags |= unit->isLifted() ? BWKB_LIFTED : 0;
    flags |= unit->isPowered() ? 0 : BWKB_UNPOWERED;
    flags |= disabled ? BWKB_DISABLED : 0;
    flags |= unit->isBlind() ? BWKB_BLIND : 0;
    flags |= busy ? BWKB_BUSY : 0;
    flags |= unit->isEnsnared() ? BWKB_ENSNARED : 0;
    return flags;
}

inline bwkb_sighting sightingOf(int id, BWAPI::UnitType type, BWAPI::Position place)
{
    bwkb_sighting sighting;
    bwkb_sighting_init(&sighting, sizeof sighting);
    sighting.id = id;
    sighting.type = type;
    if (place.isValid()) {
        sighting.x = place.x;
        sighting.y = place.y;
    }
    return sighting;
}

/// A refinery that is ours or the map's is only a geyser.
inline BWAPI::UnitType asResource(BWAPI::UnitType type)
{
    return type.isRefinery() ? BWAPI::UnitTypes::Resource_Vespene_Geyser : type;
}

/// Buildings, eggs and doors do, unlike critters, webs and things to pick up.
inline bool blocksTheWay(BWAPI::UnitType type)
{
    return (type.isBuilding() || type.topSpeed() <= 0) && !type.isFlyer() && !type.isSpell() &&
           !type.isPowerup() && !type.isBeacon() && !type.isFlagBeacon();
}

class Senses
{
  public:
    explicit Senses(bwkb_game *game = nullptr)
        : game_(game), everOwned_(TYPE_IDS), inEggs_(TYPE_IDS)
    {
    }

    /// Every resource with its full amount, and all else that the map has put in the way.
    int32_t seeNeutralUnits()
    {
        status_ = BWKB_OK;
        for (BWAPI::Unit unit : BWAPI::Broodwar->getStaticNeutralUnits()) {
            const BWAPI::UnitType type = unit->getInitialType();
            bwkb_sighting sighting =
                sightingOf(unit->getID(), asResource(type), unit->getInitialPosition());
            if (type.isResourceContainer()) {
                sighting.resources = unit->getInitialResources();
                note(bwkb_see(game_, &sighting));
                if (!unit->isVisible())
                    note(bwkb_hide(game_, sighting.id));
                continue;
            }
            ownerOf(sighting.id) = MAP;
            sighting.flags = BWKB_NEUTRAL;
            // The facts leave out a few types that the game never uses.
            if (blocksTheWay(type) && bwkb_see(game_, &sighting) == BWKB_OK)
                obstacles_.push_back({unit, unit->getInitialPosition(), BWKB_NEVER});
        }
        return status_;
    }

    /// Gives the first failure, after feeding all that it can.
    int32_t observe(bool survey)
    {
        status_ = BWKB_OK;
        for (BWAPI::Unit unit : BWAPI::Broodwar->getAllUnits())
            observeUnit(unit, survey);
        for (const BWAPI::Event &event : BWAPI::Broodwar->getEvents())
            observeEvent(event);
        for (BWAPI::Bullet bullet : BWAPI::Broodwar->getBullets())
            observeBullet(bullet);
        if (survey) {
            observeResearch();
            countOurUnits();
            observeObstacles();
            note(tiles_.give(game_));
        }
        return status_;
    }

  private:
    enum { TYPE_IDS = 256, SIGHT_DELAY = 4 };
    enum Owner : char { NOBODY, MAP, US, THEM };
    struct Obstacle {
        BWAPI::Unit unit;
        BWAPI::Position place;
        int missingSince;
    };

    void note(int32_t status)
    {
        status_ = status_ == BWKB_OK ? status : status_;
    }

    /// BWAPI's ids count up from 0.
    Owner &ownerOf(int id)
    {
        const size_t index = static_cast<size_t>(id);
        if (index >= owners_.size())
            owners_.resize(2 * index + 1024, NOBODY);
        return owners_[index];
    }

    void observeUnit(BWAPI::Unit unit, bool survey)
    {
        const BWAPI::UnitType type = unit->getType();
        if (unit->getID() < 0 || type >= BWAPI::UnitTypes::None)
            return;
        if (unit->getPlayer() == BWAPI::Broodwar->self())
            observeOurs(unit, survey);
        else if (unit->getPlayer() == BWAPI::Broodwar->enemy())
            observeTheirs(unit);
        else if (type.isResourceContainer())
            observeResource(unit, survey);
        else if (ownerOf(unit->getID()) == MAP)
            return; // Some maps come with webs or swarms.
        else if (type.isAddon())
            loseAddon(unit->getID());
        else if ((type == BWAPI::UnitTypes::Spell_Dark_Swarm &&
                  !weCanCast(BWAPI::TechTypes::Dark_Swarm)) ||
                 (type == BWAPI::UnitTypes::Spell_Disruption_Web &&
                  !weCanCast(BWAPI::TechTypes::Disruption_Web)))
            see(unit); // These belong to no player.
    }

    void observeOurs(BWAPI::Unit unit, bool survey)
    {
        const BWAPI::UnitType type = unit->getType();
        everOwned_[static_cast<size_t>(type)] = true;
        if (type.isRefinery())
            return observeResource(unit, survey);
        Owner &owner = ownerOf(unit->getID());
        if (type.isAddon())
            loseAddon(unit->getID());
        else if (owner == THEM)
            note(bwkb_capture(game_, unit->getID(), type, BWKB_SELF));
        owner = US;
        if (survey)
            observeSpellsOn(unit);
    }

    void observeTheirs(BWAPI::Unit unit)
    {
        const BWAPI::UnitType type = unit->getType();
        Owner &owner = ownerOf(unit->getID());
        if (owner == US && type.isAddon())
            return; // We built it, so it proves nothing of theirs.
        if (owner == US)
            note(bwkb_capture(game_, unit->getID(), type, BWKB_ENEMY));
        owner = THEM;
        see(unit);
        spellSeen(unit->isDefenseMatrixed(), BWAPI::TechTypes::Defensive_Matrix);
    }

    /// An add-on outlives its parent, without an owner, and may be theirs again later.
    void loseAddon(int id)
    {
        if (ownerOf(id) != THEM)
            return;
        ownerOf(id) = NOBODY;
        note(bwkb_vacate(game_, id));
    }

    /// The end of their refinery cannot wait for a survey: by then it may be out of sight.
    void observeResource(BWAPI::Unit unit, bool survey)
    {
        Owner &owner = ownerOf(unit->getID());
        if ((!survey && owner != THEM) || !unit->isVisible())
            return;
        owner = NOBODY;
        bwkb_sighting sighting =
            sightingOf(unit->getID(), asResource(unit->getType()), unit->getPosition());
        if (unit->isCompleted())
            sighting.resources = unit->getResources();
        note(bwkb_see(game_, &sighting));
    }

    /// BWAPI does not tell of a death in the fog, so we learn of it when we see the place.
    void observeObstacles()
    {
        const int frame = BWAPI::Broodwar->getFrameCount();
        for (Obstacle &obstacle : obstacles_) {
            const bool missing =
                !obstacle.unit->isVisible() &&
                BWAPI::Broodwar->isVisible(obstacle.place.x / 32, obstacle.place.y / 32);
            obstacle.missingSince = missing ? (std::min)(obstacle.missingSince, frame) : BWKB_NEVER;
            if (missing && frame - obstacle.missingSince >= SIGHT_DELAY) {
                note(bwkb_destroy(game_, obstacle.unit->getID()));
                obstacle.unit = nullptr;
            }
        }
        obstacles_.erase(std::remove_if(obstacles_.begin(), obstacles_.end(),
                                        [](const Obstacle &obstacle) { return !obstacle.unit; }),
                         obstacles_.end());
    }

    /// Energy is left out: BWAPI gives 0 for an enemy's.
    void see(BWAPI::Unit unit)
    {
        bwkb_sighting sighting = sightingOf(unit->getID(), unit->getType(), unit->getPosition());
        sighting.flags = flagsOf(unit);
        sighting.hp = unit->getHitPoints();
        sighting.shields = unit->getShields();
        sighting.cooldown =
            (std::max)(unit->getGroundWeaponCooldown(), unit->getAirWeaponCooldown());
        if (unit->getType().isRefinery() && unit->isCompleted())
            sighting.resources = unit->getResources();
        note(bwkb_see(game_, &sighting));
    }

    bool weCanCast(BWAPI::TechType tech) const
    {
        for (BWAPI::UnitType caster : tech.whatUses()) {
            if (everOwned_[static_cast<size_t>(caster)])
                return true;
        }
        return false;
    }

    void spellSeen(bool seen, BWAPI::TechType tech)
    {
        if (seen && !weCanCast(tech))
            note(bwkb_see_tech(game_, tech));
    }

    void observeSpellsOn(BWAPI::Unit unit)
    {
        spellSeen(unit->isParasited(), BWAPI::TechTypes::Parasite);
        spellSeen(unit->isEnsnared(), BWAPI::TechTypes::Ensnare);
        spellSeen(unit->isPlagued(), BWAPI::TechTypes::Plague);
        spellSeen(unit->isIrradiated(), BWAPI::TechTypes::Irradiate);
        spellSeen(unit->isLockedDown(), BWAPI::TechTypes::Lockdown);
        spellSeen(unit->isBlind(), BWAPI::TechTypes::Optical_Flare);
        spellSeen(unit->isMaelstrommed(), BWAPI::TechTypes::Maelstrom);
        spellSeen(unit->isStasised(), BWAPI::TechTypes::Stasis_Field);
    }

    /// A unit that has left or died no longer shows its type or owner, only its id.
    void observeEvent(const BWAPI::Event &event)
    {
        if (event.getType() == BWAPI::EventType::NukeDetect)
            spellSeen(true, BWAPI::TechTypes::Nuclear_Strike);
        const int id = event.getUnit() ? event.getUnit()->getID() : -1;
        if (id < 0)
            return;
        if (event.getType() == BWAPI::EventType::UnitEvade && ownerOf(id) != US)
            note(bwkb_hide(game_, id));
        if (event.getType() == BWAPI::EventType::UnitDestroy) {
            if (ownerOf(id) != US)
                note(bwkb_destroy(game_, id));
            ownerOf(id) = NOBODY;
        }
    }

    /// A bullet whose shooter has died has no player, and may be ours.
    void observeBullet(BWAPI::Bullet bullet)
    {
        if (bullet->getPlayer() != BWAPI::Broodwar->enemy())
            return;
        const bwkb_sighting place = sightingOf(0, BWAPI::UnitTypes::None, bullet->getPosition());
        bwkb_see_bullet(game_, bullet->getType(), place.x, place.y); // The game has unnamed types.
    }

    /// An enemy's level reads 0 unless a unit that uses it is in sight; bwkb keeps the highest.
    void observeResearch()
    {
        const BWAPI::Player self = BWAPI::Broodwar->self();
        for (BWAPI::UpgradeType upgrade : BWAPI::UpgradeTypes::allUpgradeTypes()) {
            if (upgrade.whatUpgrades() >= BWAPI::UnitTypes::None)
                continue;
            if (const int level = BWAPI::Broodwar->enemy()->getUpgradeLevel(upgrade))
                note(bwkb_see_upgrade(game_, upgrade, level));
            note(bwkb_set_own(game_, BWKB_UPGRADE, upgrade, self->getUpgradeLevel(upgrade),
                              self->isUpgrading(upgrade)));
        }
        for (BWAPI::TechType tech : BWAPI::TechTypes::allTechTypes()) {
            if (tech.whatResearches() < BWAPI::UnitTypes::None)
                note(bwkb_set_own(game_, BWKB_TECH, tech, self->hasResearched(tech),
                                  self->isResearching(tech)));
        }
    }

    /// BWAPI counts an egg as an egg, not as what it holds.
    void countOurUnits()
    {
        const BWAPI::Player self = BWAPI::Broodwar->self();
        std::fill(inEggs_.begin(), inEggs_.end(), 0);
        for (BWAPI::Unit unit : self->getUnits()) {
            const BWAPI::UnitType content = unit->getBuildType();
            if (!unit->isMorphing() || content == unit->getType() ||
                content >= BWAPI::UnitTypes::None)
                continue;
            inEggs_[static_cast<size_t>(content)] += content.isTwoUnitsInOneEgg() ? 2 : 1;
            everOwned_[static_cast<size_t>(content)] = true;
        }
        for (int type = 0; type < TYPE_IDS; type++) {
            if (everOwned_[static_cast<size_t>(type)])
                note(bwkb_set_own(game_, BWKB_UNIT, type, self->completedUnitCount(type),
                                  self->incompleteUnitCount(type) +
                                      inEggs_[static_cast<size_t>(type)]));
        }
    }

    bwkb_game *game_;
    int32_t status_ = BWKB_OK;
    std::vector<Owner> owners_;   // by unit id
    std::vector<bool> everOwned_; // by type
    std::vector<int> inEggs_;     // by type
    std::vector<Obstacle> obstacles_;
    Tiles tiles_;
};

} // namespace detail
} // namespace BWKB

#endif

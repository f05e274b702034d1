package bwkb.jbwapi;

import bwapi.Game;
import bwapi.Order;
import bwapi.Position;
import bwapi.Unit;
import bwapi.UnitType;
import bwkb.Bwkb;
import bwkb.Sighting;

/** What JBWAPI says of one unit, in bwkb's terms. */
final class Units {
    private Units() {
    }

    /** JBWAPI gives null for an id that it has no name for. */
    static boolean isReal(UnitType type) {
        return type != null && type.id < UnitType.None.id;
    }

    static boolean isDisabled(Unit unit) {
        return unit.isLockedDown() || unit.isStasised() || unit.isMaelstrommed();
    }

    static int flagsOf(Unit unit) {
        // A unit that burrows undetected is gone before BWAPI ever calls it burrowed.
        boolean burrowed = unit.isBurrowed() || unit.getOrder() == Order.Burrowing;
        boolean busy = unit.getType().isBuilding()
                && (unit.isTraining() || unit.isResearching() || unit.isUpgrading());
        return (unit.isCompleted() ? 0 : Bwkb.UNFINISHED)
                | (unit.isDetected() ? 0 : Bwkb.UNDETECTED)
                | (unit.isCloaked() ? Bwkb.CLOAKED : 0)
                | (burrowed ? Bwkb.BURROWED : 0)
                | (unit.isStimmed() ? Bwkb.STIMMED : 0)
                | (unit.isHallucination() ? Bwkb.HALLUCINATION : 0)
                | (unit.isLifted() ? Bwkb.LIFTED : 0)
                | (unit.isPowered() ? 0 : Bwkb.UNPOWERED)
                | (isDisabled(unit) ? Bwkb.DISABLED : 0)
                | (unit.isBlind() ? Bwkb.BLIND : 0)
                | (busy ? Bwkb.BUSY : 0)
                | (unit.isEnsnared() ? Bwkb.ENSNARED : 0);
    }

    static Sighting sightingOf(Game world, Unit unit, UnitType type, Position place) {
        Sighting sighting = new Sighting().id(unit.getID()).type(type.id);
        return place.isValid(world) ? sighting.x(place.x).y(place.y) : sighting;
    }

    /** Energy is left out: BWAPI gives 0 for an enemy's. */
    static Sighting sightingOf(Game world, Unit unit) {
        UnitType type = unit.getType();
        Sighting sighting = sightingOf(world, unit, type, unit.getPosition()).flags(flagsOf(unit))
                .hp(unit.getHitPoints()).shields(unit.getShields())
                .cooldown(Math.max(unit.getGroundWeaponCooldown(), unit.getAirWeaponCooldown()));
        boolean holdsGas = type.isRefinery() && unit.isCompleted();
        return holdsGas ? sighting.resources(unit.getResources()) : sighting;
    }

    /** A refinery that is ours or the map's is only a geyser. */
    static UnitType asResource(UnitType type) {
        return type.isRefinery() ? UnitType.Resource_Vespene_Geyser : type;
    }

    /** Buildings, eggs and doors do, unlike critters, webs and things to pick up. */
    static boolean blocksTheWay(UnitType type) {
        return (type.isBuilding() || type.topSpeed() <= 0) && !type.isFlyer() && !type.isSpell()
                && !type.isPowerup() && !type.isBeacon() && !type.isFlagBeacon();
    }
}

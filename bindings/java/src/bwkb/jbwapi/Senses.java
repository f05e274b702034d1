package bwkb.jbwapi;

import bwapi.Bullet;
import bwapi.EventType;
import bwapi.Game;
import bwapi.Player;
import bwapi.Position;
import bwapi.TechType;
import bwapi.Unit;
import bwapi.UnitType;
import bwapi.UpgradeType;
import bwkb.Bwkb;
import bwkb.BwkbGame;
import bwkb.Sighting;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Turns what JBWAPI shows in a frame into events. It follows bwapi/senses.hpp. */
final class Senses {
    private static final int SIGHT_DELAY = 4;

    private enum Side { MAP, US, THEM }

    private final Game world;
    private final BwkbGame game;
    private final Failures failures;
    private final Map<Integer, Side> owners = new HashMap<>();
    private final Set<UnitType> everOwned = EnumSet.noneOf(UnitType.class);
    private final List<Sighting> sightings = new ArrayList<>();
    private final List<Unit> obstacles = new ArrayList<>();
    private final Map<Integer, Integer> missingSince = new HashMap<>();

    Senses(Game world, BwkbGame game, Failures failures) {
        this.world = world;
        this.game = game;
        this.failures = failures;
    }

    /** Every resource with its full amount, and all else that the map has put in the way. */
    void seeNeutralUnits() {
        for (Unit unit : world.getStaticNeutralUnits()) {
            UnitType type = unit.getInitialType();
            if (!Units.isReal(type)) {
                continue;
            }
            Sighting sighting =
                    Units.sightingOf(world, unit, Units.asResource(type), unit.getInitialPosition());
            if (type.isResourceContainer()) {
                failures.attempt(() -> game.see(sighting.resources(unit.getInitialResources())));
                if (!unit.isVisible()) {
                    failures.attempt(() -> game.hide(unit.getID()));
                }
                continue;
            }
            owners.put(unit.getID(), Side.MAP);
            // The facts leave out a few types that the game never uses.
            if (Units.blocksTheWay(type)
                    && new Failures().attempt(() -> game.see(sighting.flags(Bwkb.NEUTRAL)))) {
                obstacles.add(unit);
            }
        }
    }

    void observeUnits(boolean survey) {
        sightings.clear();
        for (Unit unit : world.getAllUnits()) {
            if (unit.exists() && Units.isReal(unit.getType())) {
                observeUnit(unit, survey);
            }
        }
        failures.attempt(() -> game.seeMany(sightings));
    }

    private void observeUnit(Unit unit, boolean survey) {
        UnitType type = unit.getType();
        Player player = unit.getPlayer();
        if (world.self().equals(player)) {
            observeOurs(unit, survey);
        } else if (world.enemy().equals(player)) {
            observeTheirs(unit);
        } else if (type.isResourceContainer()) {
            observeResource(unit, survey);
        } else if (owners.get(unit.getID()) == Side.MAP) {
            return; // Some maps come with webs or swarms.
        } else if (type.isAddon()) {
            loseAddon(unit.getID());
        } else if (type == UnitType.Spell_Dark_Swarm && !weCanCast(TechType.Dark_Swarm)
                || type == UnitType.Spell_Disruption_Web && !weCanCast(TechType.Disruption_Web)) {
            sightings.add(Units.sightingOf(world, unit)); // These belong to no player.
        }
    }

    private void observeOurs(Unit unit, boolean survey) {
        UnitType type = unit.getType();
        everOwned.add(type);
        if (type.isRefinery()) {
            observeResource(unit, survey);
            return;
        }
        if (type.isAddon()) {
            loseAddon(unit.getID());
        }
        if (owners.put(unit.getID(), Side.US) == Side.THEM) {
            failures.attempt(() -> game.capture(unit.getID(), type.id, Bwkb.SELF));
        }
        if (survey) {
            observeSpellsOn(unit);
        }
    }

    private void observeTheirs(Unit unit) {
        UnitType type = unit.getType();
        if (type.isAddon() && owners.get(unit.getID()) == Side.US) {
            return; // We built it, so it proves nothing of theirs.
        }
        if (owners.put(unit.getID(), Side.THEM) == Side.US) {
            failures.attempt(() -> game.capture(unit.getID(), type.id, Bwkb.ENEMY));
        }
        sightings.add(Units.sightingOf(world, unit));
        spellSeen(unit.isDefenseMatrixed(), TechType.Defensive_Matrix);
    }

    /** An add-on outlives its parent, without an owner, and may be theirs again later. */
    private void loseAddon(int id) {
        if (owners.remove(id, Side.THEM)) {
            failures.attempt(() -> game.vacate(id));
        }
    }

    /** The end of their refinery cannot wait for a survey: by then it may be out of sight. */
    private void observeResource(Unit unit, boolean survey) {
        if ((survey || owners.get(unit.getID()) == Side.THEM) && unit.isVisible()) {
            owners.remove(unit.getID());
            Sighting sighting =
                    Units.sightingOf(world, unit, Units.asResource(unit.getType()), unit.getPosition());
            sightings.add(unit.isCompleted() ? sighting.resources(unit.getResources()) : sighting);
        }
    }

    private boolean weCanCast(TechType tech) {
        return !Collections.disjoint(everOwned, tech.whatUses());
    }

    private void spellSeen(boolean seen, TechType tech) {
        if (seen && !weCanCast(tech)) {
            failures.attempt(() -> game.seeTech(tech.id));
        }
    }

    private void observeSpellsOn(Unit unit) {
        spellSeen(unit.isParasited(), TechType.Parasite);
        spellSeen(unit.isEnsnared(), TechType.Ensnare);
        spellSeen(unit.isPlagued(), TechType.Plague);
        spellSeen(unit.isIrradiated(), TechType.Irradiate);
        spellSeen(unit.isLockedDown(), TechType.Lockdown);
        spellSeen(unit.isBlind(), TechType.Optical_Flare);
        spellSeen(unit.isMaelstrommed(), TechType.Maelstrom);
        spellSeen(unit.isStasised(), TechType.Stasis_Field);
    }

    /** A unit that has left or died no longer shows its type or owner, only its id. */
    void observeEvent(EventType event, int id) {
        spellSeen(event == EventType.NukeDetect, TechType.Nuclear_Strike);
        if (id < 0) {
            return;
        }
        if (event == EventType.UnitEvade && owners.get(id) != Side.US) {
            failures.attempt(() -> game.hide(id));
        } else if (event == EventType.UnitDestroy && owners.remove(id) != Side.US) {
            failures.attempt(() -> game.destroy(id));
        }
    }

    /** A bullet whose shooter has died has no player, and may be ours. */
    void observeBullets() {
        for (Bullet bullet : world.getBullets()) {
            if (world.enemy().equals(bullet.getPlayer()) && bullet.getType() != null) {
                Position place = bullet.getPosition();
                boolean valid = place.isValid(world);
                // The game has bullet types that the facts do not name.
                new Failures().attempt(() -> game.seeBullet(bullet.getType().id,
                        valid ? place.x : Bwkb.UNSET, valid ? place.y : Bwkb.UNSET));
            }
        }
    }

    /** BWAPI does not tell of a death in the fog, so we learn of it when we see the place. */
    void observeObstacles() {
        int frame = world.getFrameCount();
        obstacles.removeIf(unit -> {
            Position place = unit.getInitialPosition();
            if (unit.isVisible() || !world.isVisible(place.x / Tiles.PIXELS, place.y / Tiles.PIXELS)) {
                missingSince.remove(unit.getID());
                return false;
            }
            return frame - missingSince.computeIfAbsent(unit.getID(), id -> frame) >= SIGHT_DELAY
                    && failures.attempt(() -> game.destroy(unit.getID()));
        });
    }

    /** An enemy's level reads 0 unless a unit that uses it is in sight; bwkb keeps the highest. */
    void observeResearch() {
        Player self = world.self();
        for (UpgradeType upgrade : UpgradeType.values()) {
            if (!Units.isReal(upgrade.whatUpgrades())) {
                continue;
            }
            int level = world.enemy().getUpgradeLevel(upgrade);
            if (level > 0) {
                failures.attempt(() -> game.seeUpgrade(upgrade.id, level));
            }
            failures.attempt(() -> game.setOwn(Bwkb.UPGRADE, upgrade.id,
                    self.getUpgradeLevel(upgrade), self.isUpgrading(upgrade) ? 1 : 0));
        }
        for (TechType tech : TechType.values()) {
            if (Units.isReal(tech.whatResearches())) {
                failures.attempt(() -> game.setOwn(Bwkb.TECH, tech.id,
                        self.hasResearched(tech) ? 1 : 0, self.isResearching(tech) ? 1 : 0));
            }
        }
    }

    /** BWAPI counts an egg as an egg, not as what it holds. */
    void countOurUnits(List<Unit> ours) {
        Map<UnitType, Integer> inEggs = new EnumMap<>(UnitType.class);
        for (Unit unit : ours) {
            UnitType content = unit.getBuildType();
            if (unit.isMorphing() && content != unit.getType() && Units.isReal(content)) {
                inEggs.merge(content, content.isTwoUnitsInOneEgg() ? 2 : 1, Integer::sum);
                everOwned.add(content);
            }
        }
        Player self = world.self();
        for (UnitType type : everOwned) {
            failures.attempt(() -> game.setOwn(Bwkb.UNIT, type.id, self.completedUnitCount(type),
                    self.incompleteUnitCount(type) + inEggs.getOrDefault(type, 0)));
        }
    }
}

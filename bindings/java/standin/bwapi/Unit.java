package bwapi;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;

public class Unit {
    final Set<String> states =
            new HashSet<>(Arrays.asList("Visible", "Completed", "Detected", "Powered"));
    int id;
    Player player;
    UnitType type;
    UnitType buildType = UnitType.None;
    Position position;
    Order order = Order.Nothing;
    int hitPoints = 20;
    int cooldown;
    int resources;

    public int getID() { return id; }
    public boolean exists() { return isVisible(); }
    public Player getPlayer() { return player; }
    public UnitType getType() { return isVisible() ? type : UnitType.Unknown; }
    public UnitType getInitialType() { return type; }
    public UnitType getBuildType() { return buildType; }
    public Position getPosition() { return position; }
    public Position getInitialPosition() { return position; }
    public Order getOrder() { return order; }
    public int getHitPoints() { return hitPoints; }
    public int getShields() { return 0; }
    public int getGroundWeaponCooldown() { return cooldown; }
    public int getAirWeaponCooldown() { return 0; }
    public int getResources() { return resources; }
    public int getInitialResources() { return resources; }
    public int getDefenseMatrixPoints() { return 0; }
    public int getAcidSporeCount() { return 0; }
    public boolean isBurrowed() { return states.contains("Burrowed"); }
    public boolean isTraining() { return states.contains("Training"); }
    public boolean isResearching() { return states.contains("Researching"); }
    public boolean isUpgrading() { return states.contains("Upgrading"); }
    public boolean isLockedDown() { return states.contains("LockedDown"); }
    public boolean isStasised() { return states.contains("Stasised"); }
    public boolean isMaelstrommed() { return states.contains("Maelstrommed"); }
    public boolean isCompleted() { return states.contains("Completed"); }
    public boolean isDetected() { return states.contains("Detected"); }
    public boolean isCloaked() { return states.contains("Cloaked"); }
    public boolean isStimmed() { return states.contains("Stimmed"); }
    public boolean isHallucination() { return states.contains("Hallucination"); }
    public boolean isLifted() { return states.contains("Lifted"); }
    public boolean isPowered() { return states.contains("Powered"); }
    public boolean isBlind() { return states.contains("Blind"); }
    public boolean isEnsnared() { return states.contains("Ensnared"); }
    public boolean isDefenseMatrixed() { return states.contains("DefenseMatrixed"); }
    public boolean isParasited() { return states.contains("Parasited"); }
    public boolean isPlagued() { return states.contains("Plagued"); }
    public boolean isIrradiated() { return states.contains("Irradiated"); }
    public boolean isMorphing() { return states.contains("Morphing"); }
    public boolean isVisible() { return states.contains("Visible"); }
}

#!/usr/bin/python3
"""Writes StarCraft II's tables of units and research from python-sc2's data/data.json.

    scripts/sc2_facts.py data.json > rules/sc2/facts/tables.yaml

What the tables cannot say is in rules/sc2/facts/exceptions.yaml.
"""

import argparse
import json
import math
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

Entry = dict[str, Any]

TILE_PIXELS = 32
FRAMES_PER_GAME_SECOND = 16  # The data's speeds are for the game speed "normal".

STARTING_TYPES = ["SCV", "Probe", "Drone", "Larva"]
# The data gives these no maker, or a wrong one. They cost nothing.
SUMMONED = """
    AdeptPhaseShift AutoTurret BanelingCocoon Broodling BroodLordCocoon Changeling DisruptorPhased
    Egg Interceptor Larva LocustMP LurkerMPEgg MULE OracleStasisTrap OverlordCocoon RavagerCocoon
    TransportOverlordCocoon
""".split()
# Each is another form of a type. The data's `normal_mode` gives the others.
FORMS = {
    "AssimilatorRich": "Assimilator",
    "ExtractorRich": "Extractor",
    "HellionTank": "Hellion",
    "RefineryRich": "Refinery",
}
# These have a `normal_mode`, but have their own price or are a unit apart.
NO_FORMS = """
    AdeptPhaseShift GreaterSpire Hive Lair OrbitalCommand PlanetaryFortress
""".split()
NOT_ON_THE_LADDER = {"GhostNova", "InfestorTerran", "PylonOvercharged", "RavenCorvidReactor"}
# The game calls these structures, but no player would.
NO_BUILDINGS = "AutoTurret CreepTumor OracleStasisTrap".split()
ALWAYS_CLOAKED = "CreepTumorBurrowed DarkTemplar Observer ObserverSiegeMode".split()
# They attack with spells, with other units or by exploding, so the data gives them no weapon.
ARMED = """
    Baneling Battlecruiser Carrier Disruptor Oracle Sentry SwarmHostMP VoidRay WidowMine
""".split()
CORRECTIONS: dict[str, Entry] = {
    "Archon": {"made_by": "HighTemplar", "made_from": 2, "minerals": 0, "gas": 0, "frames": 192},
    "CreepTumor": {"made_by": "Queen"},
    # The data has 553 frames, and players give 18 seconds. The shorter time keeps bounds true.
    "LurkerMP": {"frames": 400},
    "OverlordTransport": {"minerals": 25, "gas": 25},
    "Reactor": {"made_by": "Barracks", "frames": 800},
    # The data names a hatchery, but the game asks for a roach warren, which a roach proves anyway.
    "Ravager": {"needs": []},
    "TechLab": {"made_by": "Barracks", "frames": 400},
    "Zergling": {"minerals": 50},
}
# The data is that of patch 5.0.11. Where another patch from 5.0.9 to 5.0.15 asks for less, or gives
# a building more hit points, its figure is taken. So what is proved is true in each of them.
OTHER_PATCHES: dict[str, Entry] = {
    "Armory": {"gas": 50},
    "BansheeSpeed": {"frames": 1760},
    "CentrificalHooks": {"minerals": 100, "gas": 100, "frames": 1600},
    "Cyclone": {"minerals": 125, "gas": 50, "needs": []},
    "DiggingClaws": {"minerals": 100, "gas": 100},
    "EvolveGroovedSpines": {"minerals": 75, "gas": 75, "frames": 1120},
    "EvolveMuscularAugments": {"frames": 1440},
    "Hatchery": {"minerals": 275},
    "Immortal": {"minerals": 250},
    "MedivacIncreaseSpeedBoost": {"frames": 1200},
    "Mothership": {"minerals": 300, "gas": 300, "frames": 1760},
    "Observer": {"frames": 400},
    "ProtossAirArmorsLevel1": {"minerals": 100, "gas": 100},
    "ProtossAirArmorsLevel2": {"minerals": 175, "gas": 175},
    "ProtossAirArmorsLevel3": {"minerals": 250, "gas": 250},
    "ProtossShieldsLevel2": {"minerals": 200, "gas": 200},
    "ProtossShieldsLevel3": {"minerals": 250, "gas": 250},
    "Ravager": {"frames": 192},
    "SensorTower": {"minerals": 100, "gas": 50},
    "ShieldBattery": {"hp": 200, "shields": 200},
    "Spire": {"minerals": 150, "gas": 150, "frames": 1472},
    "Stalker": {"frames": 608},
    "TerranInfantryArmorsLevel2": {"minerals": 150, "gas": 150},
    "TerranInfantryArmorsLevel3": {"minerals": 200, "gas": 200},
    "TerranInfantryWeaponsLevel2": {"minerals": 150, "gas": 150},
    "TerranInfantryWeaponsLevel3": {"minerals": 200, "gas": 200},
    "Ultralisk": {"minerals": 275},
    "VikingFighter": {"minerals": 125},
    "ZergFlyerArmorsLevel1": {"minerals": 100, "gas": 100},
    "ZergFlyerArmorsLevel2": {"minerals": 175, "gas": 175},
    "ZergFlyerArmorsLevel3": {"minerals": 250, "gas": 250},
    "ZergGroundArmorsLevel2": {"minerals": 200, "gas": 200},
    "ZergGroundArmorsLevel3": {"minerals": 250, "gas": 250},
}
# A hallucination can do these too, so they prove no real unit.
DONE_BY_COPIES = ["EFFECT_BLINK_STALKER", "EFFECT_CHARGE"]
# Spells that need no research, besides the abilities for which the data names an upgrade.
SPELLS = """
    EFFECT_ABDUCT EFFECT_CORROSIVEBILE EMP_EMP FORCEFIELD_FORCEFIELD FUNGALGROWTH_FUNGALGROWTH
    SCANNERSWEEP_SCAN
""".split()
ALIASES = {
    "AdeptPiercingAttack": ["glaives", "resonating glaives"],
    "Barracks": ["rax"],
    "Baneling": ["bane"],
    "Battlecruiser": ["bc"],
    "BlinkTech": ["blink"],
    "CentrificalHooks": ["centrifugal hooks", "baneling speed"],
    "CommandCenter": ["cc"],
    "CyberneticsCore": ["core", "cyber core"],
    "DarkTemplar": ["dt"],
    "EngineeringBay": ["ebay"],
    "EvolutionChamber": ["evo"],
    "Gateway": ["gate"],
    "GlialReconstitution": ["roach speed"],
    "Hatchery": ["hatch"],
    "HellionTank": ["hellbat"],
    "Hydralisk": ["hydra"],
    "Larva": ["larvae"],
    "LocustMP": ["locust"],
    "LurkerDenMP": ["lurker den"],
    "LurkerMP": ["lurker"],
    "MissileTurret": ["turret"],
    "Mutalisk": ["muta"],
    "NydusCanal": ["nydus worm"],
    "OrbitalCommand": ["orbital"],
    "PhotonCannon": ["cannon"],
    "PsiStormTech": ["storm", "psionic storm"],
    "PunisherGrenades": ["concussive shells"],
    "RoboticsFacility": ["robo"],
    "ShieldBattery": ["battery"],
    "ShieldWall": ["combat shield"],
    "SiegeTank": ["tank"],
    "SpawningPool": ["pool"],
    "SpineCrawler": ["spine"],
    "SporeCrawler": ["spore"],
    "Stimpack": ["stim"],
    "SupplyDepot": ["depot"],
    "SwarmHostMP": ["swarm host"],
    "TwilightCouncil": ["twilight"],
    "Ultralisk": ["ultra"],
    "VikingFighter": ["viking"],
    "Zergling": ["ling"],
    "zerglingattackspeed": ["adrenal glands"],
    "zerglingmovementspeed": ["metabolic boost", "ling speed"],
}


@dataclass
class Recipe:
    maker: str
    needs: list[str] = field(default_factory=list)
    uses_maker_up: bool = False


class Data:
    def __init__(self, path: str) -> None:
        with open(path, encoding="utf-8") as file:
            data = json.load(file)
        self.abilities: dict[int, Entry] = {entry["id"]: entry for entry in data["Ability"]}
        self.units: dict[int, Entry] = {entry["id"]: entry for entry in data["Unit"]}
        self.upgrades: dict[int, Entry] = {entry["id"]: entry for entry in data["Upgrade"]}
        self.named = {unit["name"]: unit for unit in self.units.values()}

    def base_of(self, name: str) -> str:
        """The type that this is a form of, or the type itself."""
        normal = self.named[name].get("normal_mode")
        if normal is None or name in NO_FORMS:
            return FORMS.get(name, name)
        return str(self.units[normal]["name"])

    def needs_of(self, user: str, use: Entry) -> list[str]:
        needs = []
        for requirement in use.get("requirements", []):
            for kind, number in requirement.items():
                name = (self.upgrades if kind == "upgrade" else self.units)[number]["name"]
                needs.append(user + name if kind == "addon" else name)
        return needs

    def products_of(self, maker: str) -> Iterator[tuple[str, Recipe]]:
        for use in self.named[maker]["abilities"]:
            target = self.abilities[use["ability"]]["target"]
            for how, product in target.items() if isinstance(target, dict) else []:
                table = self.upgrades if how == "Research" else self.units
                name = table[product.get("produces", product.get("upgrade"))]["name"]
                morphs = maker == "Drone" or (how == "Morph" and maker != "Larva")
                yield name, Recipe(maker, self.needs_of(maker, use), morphs)


def find_recipes(data: Data) -> dict[str, Recipe]:
    """Gives the first way to make each thing that a player can reach from the start."""
    recipes: dict[str, Recipe] = {}
    makers = list(STARTING_TYPES)
    for maker in makers:
        for name, recipe in data.products_of(maker):
            if name in recipes or name in NOT_ON_THE_LADDER:
                continue
            recipes[name] = recipe
            if name in data.named and name not in makers:
                makers.append(name)
    return recipes


def ladder_types(data: Data, recipes: dict[str, Recipe]) -> list[Entry]:
    made = {data.base_of(name) for name in recipes if name in data.named} | set(SUMMONED)
    return [
        unit
        for name, unit in data.named.items()
        if data.base_of(name) in made and not {name, data.base_of(name)} & NOT_ON_THE_LADDER
    ]


def making_of(data: Data, recipes: dict[str, Recipe], name: str) -> Entry:
    """The data's price includes what a morph uses up. Ours is that of the step alone."""
    if name in SUMMONED:
        return {"made_by": "Hatchery"} if name == "Larva" else {}
    unit = data.named[name]
    making = {"minerals": unit["minerals"], "gas": unit["gas"], "frames": int(unit["time"])}
    recipe = recipes.get(name)
    if recipe:
        for resource in ("minerals", "gas") if recipe.uses_maker_up else ():
            making[resource] -= data.named[recipe.maker][resource]
        making |= {"made_by": recipe.maker, "needs": recipe.needs}
    return making | CORRECTIONS.get(name, {})


def traits_of(data: Data, unit: Entry) -> list[str]:
    name, base = unit["name"], data.base_of(unit["name"])
    forms = [form for form in data.named.values() if data.base_of(form["name"]) == base]
    building = unit["is_structure"] and base not in NO_BUILDINGS
    traits = {
        "building": building,
        "addon": unit["is_addon"],
        "flying_building": building and any(form.get("speed") for form in forms),
        "flyer": unit["is_flying"] and not building,
        "worker": data.named[base]["is_worker"],
        "resource_depot": data.named[base]["is_townhall"],
        "refinery": data.named[base]["needs_geyser"],
        "detector": unit.get("detection_range"),
        "spellcaster": unit.get("max_energy"),
        "organic": "Biological" in unit["attributes"],
        "mechanical": "Mechanical" in unit["attributes"],
        "burrowable": any("Burrowed" in form["name"] for form in forms),
        "cloakable": base in ("Banshee", "Ghost"),
        "permanent_cloak": name in ALWAYS_CLOAKED,
        "two_in_one_egg": base == "Zergling",
        "regenerates_hp": unit["race"] == "Zerg",
        "requires_psi": data.named[base]["needs_power"],
        "requires_creep": unit["needs_creep"],
        "produces_larva": unit["is_townhall"] and unit["race"] == "Zerg",
        "can_attack": base in ARMED or any(form["weapons"] for form in forms),
        "can_move": unit.get("speed"),
    }
    return [trait for trait, has in traits.items() if has]


def unit_entry(data: Data, recipes: dict[str, Recipe], unit: Entry) -> Entry:
    base = data.base_of(unit["name"])
    traits = traits_of(data, unit)
    # A shade has its adept's supply in the data. A cocoon's is that of the unit inside.
    supply = 0 if base in ("AdeptPhaseShift", "DisruptorPhased") else round(2 * unit["supply"])
    radius = unit.get("radius", 0)
    return {
        "id": unit["id"],
        "name": unit["name"],
        "race": unit["race"],
        "aliases": ALIASES.get(unit["name"]),
        **making_of(data, recipes, base),
        "supply": max(supply, 0),
        "supply_provided": max(-supply, 0),
        "hp": round(unit["max_health"]),
        "shields": round(unit.get("max_shield", 0)),
        "energy": round(unit.get("max_energy", 0)),
        "armor": round(unit["armor"]),
        "box": [round(radius * TILE_PIXELS)] * 4,
        "tiles": [math.floor(2 * data.named[base]["radius"])] * 2 if "building" in traits else [],
        "speed": round(unit.get("speed", 0) * TILE_PIXELS / FRAMES_PER_GAME_SECOND, 2),
        "sight": round(unit["sight"] * TILE_PIXELS),
        "space": unit.get("cargo_size"),
        "space_provided": unit.get("cargo_capacity"),
        "traits": traits,
    } | OTHER_PATCHES.get(base, {})


def upgrade_entries(data: Data, recipes: dict[str, Recipe]) -> Iterator[Entry]:
    """Each level has an id of its own in this game, so it is an upgrade of its own."""
    for upgrade in data.upgrades.values():
        recipe, cost = recipes.get(upgrade["name"]), upgrade["cost"]
        if recipe:
            yield {
                "id": upgrade["id"],
                "name": upgrade["name"],
                "race": data.named[recipe.maker]["race"],
                "aliases": ALIASES.get(upgrade["name"]),
                "made_by": recipe.maker,
                "levels": {
                    "minerals": cost["minerals"],
                    "gas": cost["gas"],
                    "frames": int(cost["time"]),
                    "needs": recipe.needs,
                }
                | OTHER_PATCHES.get(upgrade["name"], {}),
            }


def tech_entries(data: Data, units: list[Entry]) -> Iterator[Entry]:
    """A tech is an ability that can be seen in use."""
    for unit in units:
        for use in unit["abilities"] if data.base_of(unit["name"]) == unit["name"] else []:
            ability = data.abilities[use["ability"]]
            researched = any("upgrade" in needed for needed in use.get("requirements", []))
            if ability["name"] in SPELLS or (researched and isinstance(ability["target"], str)):
                yield {
                    "id": ability["id"],
                    "name": ability["name"],
                    "race": unit["race"],
                    "needs": data.needs_of(unit["name"], use),
                    "used_by": None if ability["name"] in DONE_BY_COPIES else unit["name"],
                }


def as_yaml(value: Any) -> str:
    """Leaves out what is empty or 0. A `~` stands for a space at which no line may break."""
    if isinstance(value, dict):
        pairs = (f"{key}:~{as_yaml(inner)}" for key, inner in value.items() if inner)
        return "{" + ", ".join(pairs) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(as_yaml(inner) for inner in value) + "]"
    return str(value).replace(" ", "~")


def print_section(name: str, entries: list[Entry]) -> None:
    print(f"\n{name}:")
    for entry in sorted(entries, key=lambda entry: int(entry["id"])):
        text = textwrap.fill(as_yaml(entry), 100, initial_indent="  - ", subsequent_indent=" " * 5)
        print(text.replace("~", " "))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", help="python-sc2's data/data.json")
    data = Data(parser.parse_args().data)
    recipes = find_recipes(data)
    units = ladder_types(data, recipes)
    print("# StarCraft II's ladder units and research. scripts/sc2_facts.py writes this file.")
    print_section("units", [unit_entry(data, recipes, unit) for unit in units])
    print_section("techs", list(tech_entries(data, units)))
    print_section("upgrades", list(upgrade_entries(data, recipes)))


if __name__ == "__main__":
    main()

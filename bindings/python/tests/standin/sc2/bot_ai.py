"""What the adapter reads of python-sc2, so that tests can stage a game without StarCraft II."""

import enum
import math
from types import SimpleNamespace
from typing import NamedTuple

from .ids.unit_typeid import UnitTypeId

Race = enum.Enum("Race", "Terran Zerg Protoss Random")
Result = enum.Enum("Result", "Victory Defeat Tie Undecided")
AbilityId = enum.Enum("AbilityId", "BARRACKSTRAIN_MARINE TERRANBUILD_BARRACKS")
SIZE = 128


class Point2(NamedTuple):
    x: float
    y: float

    def distance_to(self, other):
        return math.dist(self, other)


class Unit:
    health = health_max = 40
    shield = energy = energy_max = detect_range = 0
    build_progress = 1
    is_snapshot = is_cloaked = is_revealed = is_burrowed = is_flying = False
    is_hallucination = is_detector = False
    buffs = orders = passengers = ()

    def __init__(self, tag, type_id, position, **state):
        self.tag, self.type_id, self.position = tag, type_id, Point2(*position)
        vars(self).update(state)
        self.is_ready = self.build_progress == 1


def grid(value_at):
    values = bytes(value_at(x, y) for y in range(SIZE) for x in range(SIZE))
    return SimpleNamespace(data_numpy=memoryview(values))


def ability(exact_id):
    return SimpleNamespace(exact_id=exact_id)


def is_open_ground(x, y):
    """Our depot stands in a corner, and a cliff lies between it and the base to its east."""
    return not (18 <= x <= 22 and 18 <= y <= 22) and not (32 <= x <= 34 and y < 90)


class BotAI:
    player_id = 1
    opponent_id = "a-ladder-id"
    race, enemy_race = Race.Terran, Race.Protoss
    supply_workers = 12
    start_location = Point2(20.5, 20.5)
    enemy_start_locations = [Point2(107.5, 107.5)]
    expansion_locations_list = [
        Point2(*place)
        for place in [(107.5, 107.5), (44.5, 20.5), (20.5, 50.5), (107.5, 77.5), (20.5, 20.5)]
    ]
    game_info = SimpleNamespace(
        map_name="Staged LE",
        map_size=SimpleNamespace(width=SIZE, height=SIZE),
        players=[SimpleNamespace(id=1, name=None), SimpleNamespace(id=2, name=None)],
        pathing_grid=grid(is_open_ground),
        terrain_height=grid(lambda x, y: 207 if y < 40 else 191),
        placement_grid=grid(lambda x, y: 1),
    )
    game_data = SimpleNamespace(
        units={
            type_id.value: SimpleNamespace(creation_ability=order and ability(order))
            for type_id, order in [
                (UnitTypeId.MARINE, AbilityId.BARRACKSTRAIN_MARINE),
                (UnitTypeId.BARRACKS, AbilityId.TERRANBUILD_BARRACKS),
                (UnitTypeId.KD8CHARGE, None),
            ]
        },
        upgrades={},
    )

    def stage(self, loop, enemies=(), own=(), dead=(), effects=(), upgrades=(), in_sight=False):
        self.all_enemy_units = list(enemies)
        self.all_own_units = [Unit(1, UnitTypeId.COMMANDCENTER, self.start_location), *own]
        self.state = SimpleNamespace(
            game_loop=loop,
            dead_units=set(dead),
            effects=effects,
            upgrades=upgrades,
            visibility=grid(lambda x, y: 2 if in_sight else 1),
        )

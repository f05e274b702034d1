"""Turns what a python-sc2 bot sees into events."""

from __future__ import annotations

import collections
import contextlib
import functools
import math
from typing import Any

from . import _api as api

PIXELS = 32  # in one unit of the game's distances, which is one tile
SURVEY_LOOPS = 16  # between looks at the tiles and at our own units
CLIFF = 16  # the height of one, in the game's map
DEPOT_REACH = 2  # tiles from a depot's middle tile to its edge

_WORKERS = {"Terran": "SCV", "Protoss": "Probe", "Zerg": "Drone"}
_STIMS = {"Marine": "STIMPACK", "Marauder": "STIMPACKMARAUDER"}
_SPELLS = {
    "PSISTORMPERSISTENT": "PSISTORM_PSISTORM",
    "SCANNERSWEEP": "SCANNERSWEEP_SCAN",
    "RAVAGERCORROSIVEBILECP": "EFFECT_CORROSIVEBILE",
}
# Tables for bytes.translate(). In the game's map, 2 is a tile in sight.
_IN_SIGHT = bytes(api.TILE_VISIBLE if value == 2 else 0 for value in range(256))
_DETECTED = bytes(value and value | api.TILE_DETECTED for value in range(256))


def _pixels(point: Any) -> tuple[int, int]:
    return int(point.x * PIXELS), int(point.y * PIXELS)


def _type_of(unit: Any) -> int:
    return int(unit.type_id.value)


def _sighting(unit_id: int, unit: Any, item: api.Item, detectors: list[Any]) -> api.Sighting:
    is_hidden = unit.is_cloaked and not unit.is_revealed
    # The game may leave out the progress of a unit that we do not detect.
    is_unfinished = not unit.is_ready and (unit.build_progress > 0 or not is_hidden)
    stim = _STIMS.get(item.name)
    may_be_copy = item.race == api.PROTOSS and not item.building
    states = {
        api.UNFINISHED: is_unfinished,
        api.UNDETECTED: is_hidden,
        api.CLOAKED: unit.is_cloaked and not unit.is_burrowed,
        api.BURROWED: unit.is_burrowed,
        api.STIMMED: stim and any(buff.name == stim for buff in unit.buffs),
        api.LIFTED: item.building and unit.is_flying,
        api.HALLUCINATION: unit.is_hallucination,
        api.MAYBE_HALLUCINATION: may_be_copy and not _is_detected(unit, detectors),
    }
    hp = unit.health
    if is_unfinished:  # bwkb reads its age from its hit points, and healing must not add to that.
        hp = min(hp, unit.health_max * (0.1 + 0.9 * unit.build_progress))
    x, y = _pixels(unit.position)
    return api.Sighting(
        id=unit_id,
        type=item.type,
        x=x,
        y=y,
        hp=int(hp) or api.UNSET,
        shields=int(unit.shield),
        energy=int(unit.energy) if unit.energy_max else api.UNSET,
        flags=sum(flag for flag, is_set in states.items() if is_set),
    )


def _is_detected(unit: Any, detectors: list[Any]) -> bool:
    return any(unit.position.distance_to(d.position) < d.detect_range - 1 for d in detectors)


class Senses:
    def __init__(self, bot: Any, kb: api.KnowledgeBase, game: api.Game) -> None:
        self._bot, self._kb, self._game = bot, kb, game
        self._items = {(item.kind, item.type): item for item in kb.items()}
        self._made_by_order = self._orders()
        self.ids: dict[int, int] = {}  # a tag has 64 bits, and an id 31
        self._born_ours: set[int] = set()
        self._enemy_now: set[int] = set()
        self._in_sight: set[int] = set()
        self._ever_owned: set[tuple[int, int]] = set()
        self._next_survey = 0

    def give_map(self) -> None:
        info = self._bot.game_info
        starts = [self._bot.start_location, *self._bot.enemy_start_locations]
        self._game.set_terrain(self._terrain(starts), info.map_size.width, info.map_size.height)
        others = [
            place
            for place in self._bot.expansion_locations_list
            if all(place.distance_to(start) > 2 * DEPOT_REACH for start in starts)
        ]
        for index, place in enumerate([*starts, *sorted(others)][: api.MAX_BASES]):
            roles = api.BASE_START if index < len(starts) else 0
            roles |= api.BASE_OUR_MAIN if index == 0 else 0
            x, y = _pixels(place)
            self._game.set_base(api.Base(id=index, x=x, y=y, roles=roles))

    def look(self) -> None:
        state = self._bot.state
        self._game.frame_begin(state.game_loop)
        own = [unit for unit in self._bot.all_own_units if not unit.is_hallucination]
        detectors = [unit for unit in own if unit.detect_range > 0 and unit.is_detector]
        self._note_owners(own)
        for tag in state.dead_units & self._enemy_now:
            self._game.destroy(self.ids[tag])
            self._in_sight.discard(tag)
        for effect in state.effects:
            spell = _SPELLS.get(getattr(effect.id, "name", ""))
            if spell and effect.is_enemy:
                self._game.see_tech(self._kb.item_find(api.TECH, spell).type)
        self._see_enemies(detectors)
        if state.game_loop >= self._next_survey:
            self._next_survey = state.game_loop + SURVEY_LOOPS
            self._count_own(own)
            self._game.see_tiles(self._tiles(detectors))

    def _terrain(self, starts: list[Any]) -> list[api.Tile]:
        info = self._bot.game_info
        width = info.map_size.width
        walkable = bytearray(info.pathing_grid.data_numpy.tobytes())
        for start in starts:  # The depot that stands there is not part of the ground.
            for y in range(int(start.y) - DEPOT_REACH, int(start.y) + DEPOT_REACH + 1):
                for x in range(int(start.x) - DEPOT_REACH, int(start.x) + DEPOT_REACH + 1):
                    walkable[y * width + x] = 1
        heights = info.terrain_height.data_numpy.tobytes()
        top = heights[int(starts[0].y) * width + int(starts[0].x)]

        @functools.lru_cache(maxsize=None)
        def tile(walk: int, height: int, build: int) -> api.Tile:
            cliffs = min(max(round((top - height) / CLIFF), 0), 2)
            return api.Tile(walkable=0xFFFF * walk, height=2 - cliffs, buildable=build)

        return list(map(tile, walkable, heights, info.placement_grid.data_numpy.tobytes()))

    def _note_owners(self, own: list[Any]) -> None:
        for unit in own:
            if unit.tag in self._enemy_now:
                self._enemy_now.remove(unit.tag)
                self._in_sight.discard(unit.tag)
                self._game.capture(self.ids[unit.tag], _type_of(unit), api.SELF)
            elif unit.tag not in self.ids:
                self._born_ours.add(unit.tag)

    def _see_enemies(self, detectors: list[Any]) -> None:
        sightings, in_sight = [], set()
        for unit in self._bot.all_enemy_units:
            item = self._items.get((api.UNIT, _type_of(unit)))
            # A snapshot is the game's own memory of a building, under a tag of its own.
            if item is None or unit.is_snapshot:
                continue
            unit_id = self.ids.setdefault(unit.tag, len(self.ids))
            if unit.tag in self._born_ours and unit.tag not in self._enemy_now:
                self._game.capture(unit_id, item.type, api.ENEMY)
            self._enemy_now.add(unit.tag)
            in_sight.add(unit.tag)
            sightings.append(_sighting(unit_id, unit, item, detectors))
        for tag in self._in_sight - in_sight:
            self._game.hide(self.ids[tag])
        self._in_sight = in_sight
        self._game.see_many(sightings)

    def _count_own(self, own: list[Any]) -> None:
        done = collections.Counter((api.UPGRADE, id_.value) for id_ in self._bot.state.upgrades)
        under_way: collections.Counter[tuple[int, int]] = collections.Counter()
        worker = self._kb.item_find(api.UNIT, _WORKERS[self._bot.race.name]).type
        for unit in own:
            (done if unit.is_ready else under_way)[api.UNIT, _type_of(unit)] += 1
            done.update((api.UNIT, _type_of(passenger)) for passenger in unit.passengers)
            with contextlib.suppress(KeyError, ValueError):  # an order that python-sc2 lacks
                orders = [order.ability.exact_id for order in unit.orders]
                under_way.update(filter(None, map(self._made_by_order.get, orders)))
        done[api.UNIT, worker] = int(self._bot.supply_workers)  # Some are inside a refinery.
        self._ever_owned |= self._items.keys() & {*done, *under_way}
        for key in self._ever_owned:
            self._game.set_own(*key, done[key], under_way[key])

    def _orders(self) -> dict[Any, tuple[int, int]]:
        """What each order makes. Buildings are left out, as they are counted once they stand."""
        data = self._bot.game_data
        abilities = [
            *((api.UNIT, id_, unit.creation_ability) for id_, unit in data.units.items()),
            *((api.UPGRADE, id_, each.research_ability) for id_, each in data.upgrades.items()),
        ]
        return {
            ability.exact_id: (kind, id_)
            for kind, id_, ability in abilities
            if ability and (kind, id_) in self._items and "BUILD_" not in ability.exact_id.name
        }

    def _tiles(self, detectors: list[Any]) -> bytearray:
        size = self._bot.game_info.map_size
        tiles = bytearray(self._bot.state.visibility.data_numpy.tobytes().translate(_IN_SIGHT))
        for detector in detectors:
            x, y = int(detector.position.x), int(detector.position.y)
            reach = int(detector.detect_range) - 2  # so that the whole of each tile is covered
            for row in range(max(y - reach, 0), min(y + reach + 1, size.height)):
                half = math.isqrt(reach**2 - (row - y) ** 2)
                first = row * size.width
                span = slice(first + max(x - half, 0), first + min(x + half + 1, size.width))
                tiles[span] = tiles[span].translate(_DETECTED)
        return tiles

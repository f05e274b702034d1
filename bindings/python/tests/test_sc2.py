import asyncio
import contextlib
import io
import os
import re
import sqlite3
import tempfile
import unittest
import warnings
from pathlib import Path
from types import SimpleNamespace as Named

from sc2.bot_ai import AbilityId, BotAI, Race, Result, Unit, ability
from sc2.ids.unit_typeid import UnitTypeId as Type

import bwkb
from bwkb.sc2 import Adapter

PAGE = Path(__file__).resolve().parents[3] / "docs/sc2.md"
TAG = 2**32 + 7
FAR, HOME = (100, 100), (25, 25)


def rows(query):
    with contextlib.closing(sqlite3.connect("data/bwkb.db")) as database:
        return database.execute(query).fetchall()


class Games(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(folder.name)
        warnings.simplefilter("error", RuntimeWarning)

    def start(self, enemy_race=Race.Protoss):
        self.bot = BotAI()
        self.bot.enemy_race = enemy_race
        self.memory = Adapter(self.bot)
        self.addCleanup(self.memory.kb.close)

    def step(self, loop, *enemies, **rest):
        self.bot.stage(loop, enemies, **rest)
        self.memory.on_step()

    def remembered(self, tag):
        return self.memory.game.unit_get(self.memory.id_of(tag))

    def test_the_manuals_bot_prints_what_the_manual_shows(self):
        code, shown = re.findall(r"```(?:python)?\n(.*?)```\n", PAGE.read_text(), re.DOTALL)[1:3]
        names = {}
        exec(code, names)
        bot, printed = names["MyBot"](), io.StringIO()
        with contextlib.redirect_stdout(printed):
            asyncio.run(bot.on_start())
            bot.stage(6720, [Unit(TAG, Type.DARKTEMPLAR, HOME, is_cloaked=True, health=0)])
            asyncio.run(bot.on_step(0))
            asyncio.run(bot.on_end(Result.Victory))
        bot.memory.kb.close()
        self.assertEqual(printed.getvalue(), shown)
        self.assertEqual(
            rows("SELECT player, opponent, map, won, frames FROM results WHERE player = 'MyBot'"),
            [("MyBot", "a-ladder-id", "Staged LE", 1, 6720)],
        )

    def test_the_natural_is_the_nearest_base_on_foot(self):
        self.start()
        bases = self.memory.game.bases()
        natural = [(base.x, base.y) for base in bases if base.roles & bwkb.BASE_OUR_NATURAL]
        self.assertEqual((len(bases), natural), (5, [(20.5 * 32, 50.5 * 32)]))
        tiles = self.memory.game.terrain_get().tiles
        self.assertEqual([tiles[128 * y + 20].height for y in (20, 50)], [2, 1])

    def test_a_unit_is_remembered_until_it_dies_or_its_place_is_empty(self):
        self.start()
        gateway, oracle = Unit(TAG, Type.GATEWAY, FAR), Unit(2 * TAG, Type.ORACLE, HOME)
        self.step(5000, gateway, oracle)
        self.step(5020, oracle)
        self.assertEqual(
            (self.remembered(TAG).presence, self.remembered(TAG).x), (bwkb.HIDDEN, 3200)
        )
        self.step(5040, dead=[2 * TAG, 12345], in_sight=True)
        self.assertEqual(self.remembered(2 * TAG).presence, bwkb.DESTROYED)
        self.step(5060, in_sight=True)
        self.assertEqual(self.remembered(TAG).presence, bwkb.VANISHED)

    def test_a_cloaked_unit_is_only_missed_where_we_detect(self):
        self.start()
        self.step(7000, Unit(TAG, Type.DARKTEMPLAR, HOME, is_cloaked=True, is_revealed=True))
        raven = Unit(2, Type.RAVEN, (30, 28), is_detector=True, detect_range=11)
        for own, state in ([], bwkb.HIDDEN), ([raven], bwkb.MOVED):
            for _ in range(8):
                self.step(self.memory.game.frame() + 16, own=own, in_sight=True)
            self.assertEqual(self.remembered(TAG).presence, state)

    def test_an_undetected_unit_is_unfinished_only_if_its_progress_is_given(self):
        self.start()
        for tag, progress, flag in (TAG, 0, 0), (2 * TAG, 0.5, bwkb.UNFINISHED):
            self.step(
                7000, Unit(tag, Type.DARKTEMPLAR, HOME, is_cloaked=True, build_progress=progress)
            )
            self.assertEqual(self.remembered(tag).flags & bwkb.UNFINISHED, flag)

    def test_snapshots_and_types_without_facts_are_left_out(self):
        self.start()
        snapshot = Unit(TAG, Type.DARKSHRINE, FAR, is_snapshot=True)
        self.step(7000, snapshot, Unit(2 * TAG, Type.KD8CHARGE, HOME))
        self.assertEqual((self.memory.game.units(), self.memory.id_of(TAG)), ([], None))

    def test_an_oracle_proves_a_stargate_once_a_detector_has_checked_it(self):
        self.start()
        oracle = Unit(TAG, Type.ORACLE, HOME)
        self.step(5000, oracle)
        self.assertTrue(self.memory.ever_had("CyberneticsCore"))
        self.assertFalse(self.memory.ever_had(Type.STARGATE))
        turret = Unit(2, Type.MISSILETURRET, (28, 28), is_detector=True, detect_range=11)
        self.step(5002, oracle, own=[turret])
        self.assertTrue(self.memory.holds("stargate_opening"))

    def test_an_oracle_that_outlives_a_hallucination_counts_from_its_first_sighting(self):
        self.start()
        for loop in range(5376, 6500, 16):
            self.step(loop, Unit(TAG, Type.ORACLE, HOME))
        self.assertTrue(self.memory.holds("stargate_opening"))

    def test_what_a_newer_patch_adds_does_not_stop_the_bot(self):
        class Busy(Unit):
            orders = property(lambda self: {}[4132])

        self.start()
        self.step(3000, own=[Busy(2, Type.SUPPLYDEPOT, HOME)])
        self.assertEqual(self.memory.missing(Type.BARRACKS)[0].type, Type.BARRACKS.value)
        with self.assertWarnsRegex(RuntimeWarning, "HURRICANETHRUSTERS"):
            self.assertFalse(self.memory.ever_had(Named(name="HURRICANETHRUSTERS")))
        self.assertRaises(bwkb.NotFoundError, self.memory.ever_had, "Stagate")
        self.bot.supply_workers = 8
        with self.assertWarnsRegex(RuntimeWarning, "12 workers"):
            Adapter(self.bot).kb.close()

    def test_a_hallucination_proves_a_sentry(self):
        self.start()
        self.step(5000, Unit(TAG, Type.ORACLE, HOME, is_hallucination=True))
        self.assertEqual([self.memory.ever_had(t) for t in ("Sentry", "Stargate")], [True, False])

    def test_our_tank_under_neural_parasite_proves_no_factory(self):
        self.start(Race.Zerg)
        tank = Unit(TAG, Type.SIEGETANK, HOME)
        for loop in 14000, 15000:
            self.step(loop, own=[tank])
            self.step(loop + 2, tank)
            self.assertEqual(self.remembered(TAG).presence, bwkb.VISIBLE)
            self.step(loop + 200, own=[tank])
            self.assertEqual(self.remembered(TAG).presence, bwkb.TAKEN)
        self.assertTrue(self.memory.ever_had(Type.INFESTOR))
        self.assertFalse(self.memory.ever_had("Factory"))

    def test_our_banshee_under_neural_parasite_asks_for_no_detection(self):
        self.start(Race.Zerg)
        banshee = Unit(TAG, Type.BANSHEE, HOME)
        self.step(14000, own=[banshee])
        self.step(14002, banshee)
        self.step(14300, own=[banshee])
        self.assertFalse(self.memory.holds("cloak_threat"))

    def test_spells_and_stim_prove_their_research(self):
        self.start(Race.Random)
        scan = Named(id=Named(name="SCANNERSWEEP"), is_enemy=True)
        our_storm = Named(id=Named(name="PSISTORMPERSISTENT"), is_enemy=False)
        marine = Unit(TAG, Type.MARINE, HOME, buffs=[Named(name="STIMPACK")])
        self.step(9000, marine, effects=[scan, our_storm, Named(id="KD8CHARGE", is_enemy=True)])
        had = [self.memory.ever_had(t) for t in ("Stimpack", "OrbitalCommand", "HighTemplar")]
        self.assertEqual((had, self.memory.game.enemy_race()), ([True, True, False], bwkb.TERRAN))

    def test_a_buildings_age_comes_from_its_progress(self):
        self.start(Race.Zerg)
        healed = {"health": 1000, "health_max": 1000, "build_progress": 0.5}
        self.step(1000, Unit(TAG, Type.SPAWNINGPOOL, FAR, **healed))
        pool = self.memory.game.known_get(bwkb.UNIT, Type.SPAWNINGPOOL.value, 1)
        self.assertIn(pool.started_by, range(480, 500))

    def test_our_own_things_are_counted_wherever_they_are(self):
        self.start()
        marine = Unit(9, Type.MARINE, HOME)
        own = [
            Unit(2, Type.SUPPLYDEPOT, HOME, build_progress=0.5),
            Unit(3, Type.SCV, HOME, orders=[Named(ability=ability(AbilityId(2)))]),
            Unit(4, Type.MEDIVAC, HOME, passengers=[marine]),
            Unit(5, Type.BARRACKS, HOME, orders=[Named(ability=ability(AbilityId(1)))]),
        ]
        self.step(3000, own=own, upgrades=[Named(value=15)])
        self.step(3016, own=own[:2])
        told = [e for e in self.memory.game.events() if e.what == bwkb.EVENT_OWN]
        counts = {(e.frame, self.memory.kb.name(e.kind, e.type)): (e.amount, e.extra) for e in told}
        self.assertEqual(
            [
                counts[3000, name]
                for name in ("SupplyDepot", "SCV", "Marine", "Barracks", "Stimpack")
            ],
            [(0, 1), (12, 0), (1, 1), (1, 0), (1, 0)],
        )
        self.assertEqual(counts[3016, "Marine"], (0, 0))
        steps = self.memory.missing(Type.BATTLECRUISER)
        self.assertEqual((steps[0].type, steps[0].under_way), (Type.SUPPLYDEPOT.value, True))

    def test_the_opening_that_wins_is_learned(self):
        chosen = []
        for _ in range(30):
            self.start()
            chosen.append(self.memory.choose("opening", ["rush", "macro"]))
            self.step(9000)
            self.memory.on_end(Result.Victory if chosen[-1] == "macro" else Result.Defeat)
            self.memory.kb.close()
        self.assertGreater(chosen.count("macro"), 20)
        self.assertEqual(
            rows("SELECT count(*), sum(won) FROM results WHERE player = 'BotAI'"),
            [(30, chosen.count("macro"))],
        )

    def test_a_crash_leaves_the_opening(self):
        self.start()
        opening = self.memory.choose("opening", ["rush", "macro"])
        self.memory.kb.close()
        self.assertEqual(
            rows("SELECT opening, won FROM results WHERE player = 'BotAI'"), [(opening, None)]
        )

    def test_the_game_goes_on_beside_a_database_that_is_refused(self):
        os.mkdir("data")
        with bwkb.open("data/bwkb.db") as kb, kb.game_start(
            bwkb.Start(self="BotAI", enemy="b")
        ) as game:
            game.end(bwkb.WIN)
        with self.assertWarnsRegex(RuntimeWarning, "a database of its own"):
            self.start()
        self.step(7000, Unit(TAG, Type.DARKTEMPLAR, HOME))
        self.assertTrue(self.memory.holds("cloak_threat"))
        self.memory.on_end(Result.Defeat)
        self.assertEqual(rows("SELECT won FROM results WHERE player = 'BotAI'"), [(1,)])


if __name__ == "__main__":
    unittest.main()

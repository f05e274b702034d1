import copy
import gc
import sqlite3
import threading
import unittest
from pathlib import Path

import pandas

import bwkb

MARINE, DRAGOON, CORE = 0, 66, 164
NAME = "저그 'é' 🐛"


def dragoon(unit_id):
    return bwkb.Sighting(id=unit_id, type=DRAGOON, x=500, y=500)


class Calls(unittest.TestCase):
    def setUp(self):
        self.kb = bwkb.open()
        self.addCleanup(self.kb.close)
        self.game = self.kb.game_start(bwkb.Start(self=NAME, seed=2**64 - 1, width=64, height=64))
        self.game.frame_begin(6000)

    def test_defaults_come_from_c_and_values_come_back_whole(self):
        self.assertEqual((bwkb.Sighting().hp, bwkb.Start().map), (bwkb.UNSET, None))
        info = self.game.info()
        self.assertEqual((info.self, info.seed, info.width), (NAME, 2**64 - 1, 64))
        self.assertEqual(self.kb.game_start(bwkb.Start(enemy="\udcff")).info().enemy, "\udcff")
        self.assertEqual(bwkb.version(), bwkb.VERSION)

    def test_answers_are_values_and_lists(self):
        self.game.see_many(dragoon(unit_id) for unit_id in range(600))
        self.assertIs(self.game.ever_had(bwkb.UNIT, CORE), True)
        self.assertEqual(sorted(self.game.units_find(bwkb.Query())), list(range(600)))
        self.assertIs(self.game.units()[599].enemy, True)
        self.assertIn(CORE, [known.type for known in self.game.known()])
        first = self.game.known_nth(DRAGOON, 1)
        self.assertLess(first.started_by, first.done_by)
        self.assertIsNone(self.kb.name(bwkb.UNIT, 9999))

    def test_threats_agree_however_they_are_asked(self):
        self.game.see(dragoon(1))
        self.assertEqual(self.game.threat_at_many(bwkb.LAYER_AIR, 0, [540, 500, 1500, 9]), [20, 0])
        grid = self.game.threat_grid(bwkb.LAYER_AIR, 0, 0, 0, 2047, 2047)
        self.assertEqual(grid.cells[500 // 8 * grid.stride + 540 // 8], 20)
        self.game.danger_now(bwkb.Target(type=MARINE, x=540, y=500))
        self.assertEqual([attacker.id for attacker in self.game.attackers()], [1])

    def test_terrain_comes_back(self):
        tiles = [bwkb.Tile(0xFFFF, index % 3, 1) for index in range(64 * 64)]
        self.game.set_terrain(tiles, 64, 64)
        self.assertEqual(self.game.terrain_get().tiles, tiles)

    def test_choosing_with_priors(self):
        decision = bwkb.Decision(bwkb.CHOOSE_GREEDY, options=["a", NAME], priors=[0.1, 0.9])
        self.assertEqual(self.game.choose_with(decision), 1)
        self.assertEqual(len(self.game.estimates()), 2)
        self.assertIn(NAME, [event.option for event in self.game.events()])

    def test_failures_carry_the_librarys_message(self):
        with self.assertRaisesRegex(bwkb.NotFoundError, "(?i)dragoon"):
            self.kb.item_find(bwkb.UNIT, "dragon")
        with self.assertRaises(bwkb.Error) as caught:
            self.game.see_many([dragoon(1), bwkb.Sighting(id=2, type=9999), dragoon(3)])
        self.assertEqual(caught.exception.status, bwkb.EINVAL)
        self.assertEqual([unit.id for unit in self.game.units()], [1, 3])
        with self.assertRaisesRegex(bwkb.Error, "missing"):
            bwkb.open("missing/folder/bot.db")

    def test_what_c_would_misread_is_refused(self):
        for call in (
            lambda: self.game.set_terrain([bwkb.Tile()], 64, 64),
            lambda: self.game.threat_at_many(0, 0, [1, 2, 3]),
            lambda: self.game.choose_with(bwkb.Decision(options=["a", "b"], priors=[0.5])),
            lambda: self.kb.timing_estimate([1, 2], [3], [4, 5]),
            lambda: self.game.choose("opening", "ab"),
            lambda: self.game.see(bwkb.Sighting(id=1, type=DRAGOON, x=1.5, y=2)),
            lambda: self.game.see(dragoon(2**32 + 1)),
            lambda: self.game.set_value("a\0b", 1),
        ):
            self.assertRaises((ValueError, TypeError), call)
        self.assertRaises(TypeError, copy.copy, self.game)


class Lifetimes(unittest.TestCase):
    def test_closing_the_knowledge_base_closes_its_games(self):
        with bwkb.open() as kb:
            game = kb.game_start(bwkb.Start())
            game.see(dragoon(1))
            known = game.known()
        for call in game.frame, game.units, kb.rule_count:
            self.assertRaisesRegex(bwkb.Error, "closed", call)
        game.close()
        kb.close()
        self.assertIn(CORE, [item.type for item in known])

    def test_a_game_keeps_its_knowledge_base_until_it_is_collected(self):
        game = bwkb.open("kept.db").game_start(bwkb.Start())
        gc.collect()
        game.end(bwkb.WIN)
        self.assertTrue(open_files("kept.db"))
        game.cycle = game
        del game
        gc.collect()
        self.assertFalse(open_files("kept.db"))

    def test_another_thread_may_close_it_in_mid_game(self):
        kb, failures = bwkb.open(), []
        busy = threading.Barrier(5)

        def play():
            game = kb.game_start(bwkb.Start())
            try:
                for unit_id in range(10**9):
                    game.see(dragoon(unit_id % 99))
                    game.known()
                    if unit_id == 20:
                        busy.wait()
            except bwkb.Error as error:
                failures.append(error.status)

        threads = [threading.Thread(target=play) for _ in range(4)]
        for thread in threads:
            thread.start()
        busy.wait(60)
        kb.close()
        for thread in threads:
            thread.join()
        self.assertEqual(failures, [bwkb.ESTATE] * 4)


def open_files(name):
    return [link for link in Path("/proc/self/fd").iterdir() if link.resolve().name == name]


class Database(unittest.TestCase):
    def test_played_and_imported_games_open_with_pandas(self):
        with bwkb.open(Path("bot.db")) as kb:
            game = kb.game_start(bwkb.Start(self="MyBot", enemy=NAME))
            game.see(dragoon(1))
            game.end(bwkb.WIN)
            other = kb.game_start(bwkb.Start(self="MyBot", enemy=NAME))
            other.frame_begin(100)
            unsaved = kb.trace_format(other.info(), [], 100, bwkb.LOSS)
        Path("-a.jsonl").write_text(unsaved, encoding="utf-8")
        bwkb.import_files("bot.db", "-a.jsonl", dry_run=True, rules=None)
        bwkb.import_files("bot.db", "-a.jsonl", exclude=["Nobody", NAME])
        self.assertEqual(len(bwkb.open("bot.db").select()), 1)
        self.assertEqual(bwkb.import_files("bot.db", Path("-a.jsonl"), self="MyBot")["added"], 1)
        table = pandas.read_sql("SELECT * FROM matchups", sqlite3.connect("bot.db"))
        row = table.set_index("opponent").loc[NAME]
        self.assertEqual((row.games, row.wins), (2, 1))
        self.assertRaisesRegex(bwkb.Error, "absent.rep", bwkb.import_files, "bot.db", "absent.rep")

    def test_a_stored_game_plays_again(self):
        with bwkb.open() as kb:
            game = kb.game_start(bwkb.Start(self="A", enemy="B"))
            game.see(dragoon(1))
            game.end(bwkb.WIN)
            [report] = kb.select(bwkb.Selection(bwkb.SELECT_PLAYABLE))
            again = kb.game_start(bwkb.Start())
            for event in report.events[0]:
                again.feed(event)
            self.assertEqual(again.known(), game.known())


unittest.main()

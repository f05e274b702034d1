"""An adapter for python-sc2's BotAI. It reads the bot's attributes, and imports nothing of sc2."""

from __future__ import annotations

import contextlib
import os
import warnings
from typing import Any, Iterator, Sequence

from . import _api as api
from ._native import Error, Path
from ._sc2_senses import Senses

_STARTING_WORKERS = 12
_RESULTS = {"Victory": api.WIN, "Defeat": api.LOSS, "Tie": api.DRAW}


@contextlib.contextmanager
def _as_warning() -> Iterator[None]:
    """python-sc2 gives up the game when a bot raises an exception."""
    try:
        yield
    except (Error, OSError, KeyError, ValueError) as error:  # python-sc2's, for a newer game's ids
        warnings.warn(f"bwkb: {error} ({type(error).__name__})", RuntimeWarning, stacklevel=4)


def _open(path: Path) -> api.KnowledgeBase:
    with _as_warning():
        os.makedirs(os.path.dirname(os.path.abspath(path)), exist_ok=True)
        return api.open_with(api.Config(path=os.fspath(path), facts_path="sc2"))
    return api.open_with(api.Config(facts_path="sc2"))


class Adapter:
    """One game's memory. Make it in on_start(), and call on_step() and on_end() from the bot's.

    `kb` and `game` answer every other question. Their types are the values of UnitTypeId and
    UpgradeId, their frames are game loops, and their positions are 32 times the game's.
    """

    def __init__(
        self,
        bot: Any,
        path: Path = "data/bwkb.db",
        *,
        name: str | None = None,
        version: str | None = None,
        rules: Path | None = None,
    ) -> None:
        self.kb = _open(path)
        if rules is not None:
            self.kb.rules_load(rules)
        info = bot.game_info
        enemy = next(player for player in info.players if player.id != bot.player_id)
        self.game = self.kb.game_start(
            api.Start(
                self=name or type(bot).__name__,
                enemy=getattr(bot, "opponent_id", None) or enemy.name or "",
                map=info.map_name,
                version=version,
                self_race=self.kb.race_find(bot.race.name),
                enemy_race=self.kb.race_find(bot.enemy_race.name),
                width=info.map_size.width,
                height=info.map_size.height,
            )
        )
        if bot.supply_workers != _STARTING_WORKERS:
            problem = f"its facts are for patches that start with {_STARTING_WORKERS} workers"
            warnings.warn(f"bwkb: {problem}", RuntimeWarning, stacklevel=2)
        self._senses = Senses(bot, self.kb, self.game)
        self._in_steps = False
        with _as_warning():
            self._senses.give_map()
        self._save_before_steps()

    def on_step(self) -> None:
        """Passes on what the bot sees now. It does not touch the disk."""
        self._in_steps = True
        with _as_warning():
            self._senses.look()

    def on_end(self, result: Any) -> None:
        """Saves the game with python-sc2's Result. Questions can still be asked afterwards."""
        with _as_warning():
            self.game.end(_RESULTS.get(result.name, api.NO_RESULT))

    def choose(self, decision: str, options: Sequence[str]) -> str:
        """Picks the option that is most likely to win, from the games against this opponent."""
        option = options[self.game.choose(decision, options)]
        self._save_before_steps()
        return option

    def holds(self, name: str) -> bool:
        """Whether this plan is recognised, or this condition holds."""
        return self.game.rule_holds(self.kb.rule_find(api.PLAN | api.CONDITION, name))

    def ever_had(self, thing: Any) -> bool:
        """Whether the enemy has made or captured this UnitTypeId, UpgradeId or name."""
        item = self._find(thing)
        return item is not None and self.game.ever_had(item.kind, item.type)

    def missing(self, thing: Any) -> list[api.Step]:
        """What we still have to build or research for it, in a possible order."""
        item = self._find(thing)
        return self.game.missing(api.SELF, item.kind, item.type, item.level) if item else []

    def id_of(self, tag: int) -> int | None:
        """bwkb's id of the unit with this tag, or None if it was never the enemy's in our sight."""
        return self._senses.ids.get(tag)

    def _find(self, thing: Any) -> api.Item | None:
        """A text may be misspelt, but an id that the facts lack is no fault of the bot's."""
        kinds = api.UNIT | api.UPGRADE
        if isinstance(thing, str):
            return self.kb.item_find(kinds, thing)
        with _as_warning():
            return self.kb.item_find(kinds, thing.name)
        return None

    def _save_before_steps(self) -> None:
        """So that a crash leaves the game and its opening."""
        if not self._in_steps:
            with _as_warning():
                self.game.checkpoint()

#!/usr/bin/env python3
"""Prints rules/priors/plans.yaml: how often and when each plan and start comes, by matchup.

usage: fit_priors.py BWKB DATA

DATA holds the folders games, replays, openings and timings. The benchmarks need games that the
priors have not seen, so every second game of the first folder is left out, and so is each row of a
timing table whose last frame divides by 3. Run this again after a change to the plans.
"""

import json
import lzma
import sqlite3
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

Event = dict[str, Any]
Topic = tuple[str, int]  # the Nth of a thing, or a rule's name and 0
Row = list[float]  # percent, and three quantiles in seconds

RACES = ("Protoss", "Terran", "Zerg")
SECOND = 24
# The tables are many but old, and most replays were collected because they show a certain build.
WEIGHTS = {"games": 8.0, "replays": 3.0, "openings": 1.0, "timings": 1.0, "sight": 8.0}
# A matchup leans on its race's other matchups by this much weight.
RACE_WEIGHT = 40.0
# Bots play builds that people do not, so no opener or tech choice is rarer than this.
LEAST_PERCENT_IN_SLOT = 1.5
# A game with no plan in a slot shows that only if it lasted so long.
SLOT_IS_FILLED_BY = {"opener": 240 * SECOND, "tech": 420 * SECOND}
LEAST_GAMES = 3
MOST_OF_A_BUILDING = 4

# The starts that tell a slot's plans apart.
CLUES = {
    ("Protoss", "opener"): "Gateway Gateway:2 Forge Nexus:2 Assimilator Cybernetics_Core Zealot",
    ("Protoss", "tech"): "Citadel_of_Adun Templar_Archives Dark_Templar Leg_Enhancements Forge "
    "Robotics_Facility Robotics_Support_Bay Observatory Stargate Nexus:2 Gateway:2 Gateway:4",
    ("Terran", "opener"): "Barracks Barracks:2 Supply_Depot Refinery Factory Factory:2 "
    "Command_Center:2",
    ("Terran", "tech"): "Barracks:2 Academy Medic Factory Machine_Shop Starport Starport:2 Armory "
    "Goliath Vulture Tank_Siege_Mode Spider_Mines Command_Center:2",
    ("Zerg", "opener"): "Spawning_Pool Hatchery:2 Extractor Zergling",
    ("Zerg", "tech"): "Hatchery:2 Hatchery:3 Extractor Lair Spire Mutalisk Scourge Hydralisk_Den "
    "Hydralisk Lurker_Aspect",
}


@dataclass
class Game:
    """What one player did in one game."""

    race: str
    against: str
    frames: int
    source: str  # a key of WEIGHTS
    times: dict[Topic, int] = field(default_factory=dict)

    @property
    def weight(self) -> float:
        return WEIGHTS[self.source]


def read_lines(path: Path) -> Iterator[Event]:
    with lzma.open(path, "rt", encoding="utf-8") as file:
        yield from map(json.loads, file)


def order_in(event: Event) -> Event | None:
    """The order that an event of a game's truth stands for."""
    what, kind = event["event"], event.get("type", "")
    if what == "start" and not kind:
        return {"name": event.get("tech") or event["upgrade"], "level": event.get("level")}
    if what == "morph" and event.get("into"):
        return {"name": event["into"]}
    is_new = what == "start" and kind not in ("Zerg_Zergling", "Zerg_Scourge", "Zerg_Larva")
    is_building = what == "morph" and kind.startswith("Zerg") and "Egg" not in event["from"]
    if is_new or (is_building and event["from"] != "Zerg_Cocoon" and kind != "Zerg_Drone"):
        return {"name": kind, "x": event["x"], "y": event["y"]}
    return None


def orders_of(truth: list[Event]) -> Iterator[Event]:
    cancelled = {event.get("id") for event in truth if event["event"] == "cancel"} - {None}
    for event in truth:
        order = order_in(event) if event["frame"] > 0 else None
        if order and not (event.get("id") in cancelled and "x" in order):
            given = {key: value for key, value in order.items() if value is not None}
            yield {"frame": event["frame"], "event": "order"} | given


def sightings_of(truth: list[Event]) -> Iterator[Event]:
    for event in truth:
        if "id" in event and event["event"] == "finish":
            yield {key: event[key] for key in ("frame", "id", "type", "x", "y")} | {"event": "see"}
        elif event["event"] == "death":
            yield {"frame": event["frame"], "event": "destroy", "id": event["id"]}


def write_side(truth_path: Path, folder: Path) -> None:
    """Writes what the enemy of one side did twice: as orders, and as if we saw every unit."""
    side = truth_path.name.split(".")[0]
    trace = list(read_lines(truth_path.with_name(side + ".jsonl.xz")))
    truth = list(read_lines(truth_path))
    the_map = [e for e in trace if e["frame"] == 0 and e["event"] in ("terrain", "base")]
    for source, events in ("games", orders_of(truth)), ("sight", sightings_of(truth)):
        start = trace[0] | {"orders": source == "games", "id": side}
        lines = (json.dumps(event) + "\n" for event in [start, *the_map, *events, trace[-1]])
        (folder / source).mkdir(exist_ok=True)
        (folder / source / (side + ".jsonl")).write_text("".join(lines), encoding="utf-8")


def read_games(bwkb: str, source: Path, scratch: Path) -> list[Game]:
    database = scratch / (source.name + ".db")
    sources = sorted(path for path in source.iterdir() if path.suffix not in (".tsv", ".md"))
    subprocess.run([bwkb, "import", "--db", database, *sources], check=True, stdout=sys.stderr)
    connection = sqlite3.connect(database)
    games = {
        viewpoint: Game(race, against, frames, source.name)
        for viewpoint, race, against, frames in connection.execute(
            "SELECT viewpoint, opponent_race, player_race, watched_frame FROM viewpoints"
        )
    }
    for viewpoint, name, nth, frame in connection.execute(
        """SELECT viewpoint, iif(level > 1, name || ' ' || level, name), nth, started_by_frame
           FROM timings WHERE nth <= iif(is_building, ?, 1) AND started_by_frame > 0
           UNION ALL SELECT viewpoint, name, 0, coalesce(happened_by_frame, since_frame)
           FROM verdicts WHERE state = 'yes'""",
        (MOST_OF_A_BUILDING,),
    ):
        games[viewpoint].times[name, nth] = frame
    connection.close()
    kept = [game for game in games.values() if game.source != "timings" or game.frames % 3 != 0]
    return [game for game in kept if game.race in RACES and game.against in RACES]


def quantiles(games: list[Game], topic: Topic) -> list[float]:
    had = sorted((game.times[topic], game.weight) for game in games if topic in game.times)
    total = sum(weight for _, weight in had)
    found: list[float] = []
    reached = 0.0
    for frame, weight in had:
        reached += weight
        while len(found) < 3 and reached >= (0.1, 0.5, 0.9)[len(found)] * total:
            found.append(frame // SECOND)
    if not found:
        return []
    # A few games show less spread than there is.
    spread = found[1] * (0.04 + 0.2 / len(had))
    return [
        round(min(found[0], found[1] - spread)),
        found[1],
        round(max(found[2], found[1] + spread)),
    ]


def percent_of(games: list[Game], topic: Topic, lasting: float, lean: tuple[float, float]) -> float:
    """Leans to a percentage by a weight. A game that lacks the topic has to last so long."""
    had = sum(game.weight for game in games if topic in game.times)
    lacked = sum(g.weight for g in games if topic not in g.times and g.frames >= lasting)
    return (100 * had + lean[0] * lean[1]) / (had + lacked + lean[1])


def row_of(games: list[Game], wider: list[Game], topic: Topic, least: int, slot: str = "") -> Row:
    """A topic's figures. If it came in fewer than `least` games, its times are those of `wider`."""
    count = sum(topic in game.times for game in games)
    times = quantiles(games if count >= least else wider, topic)
    lasting = SLOT_IS_FILLED_BY.get(slot, times[1] * SECOND)
    wide = percent_of(wider, topic, lasting, (25, 2))
    percent = percent_of(games, topic, lasting, (wide, RACE_WEIGHT if least > 1 else 2))
    percent = max(percent, LEAST_PERCENT_IN_SLOT if slot in SLOT_IS_FILLED_BY else 0.2)
    return [min(round(percent), 99) if percent > 10 else round(percent, 1), *times]


def games_that_tell(games: list[Game], topic: Topic, slot: str = "") -> list[Game]:
    """The games that can show a topic. Tables lack places, counts and many types."""
    if slot == "current":
        return [game for game in games if game.source == "sight"]
    tables = [game for game in games if game.source == "timings"]
    whole = [game for game in games if game.source not in ("timings", "sight")]

    def share(some: list[Game]) -> float:
        return sum(topic in game.times for game in some) / len(some)

    agree = share(whole) / 4 < share(tables) < share(whole) * 4
    return whole + tables if agree or slot == "opener" else whole


def matchup_rows(games: list[Game], topic: Topic, slot: str = "") -> str:
    rows = []
    for race in RACES:
        of_race = [game for game in games if game.race == race]
        sources = games_that_tell(of_race, topic, slot)
        if slot == "current" and not any(topic in game.times for game in sources):
            sources = games_that_tell(of_race, topic)
        for against in RACES if any(topic in game.times for game in sources) else ():
            some = [game for game in sources if game.against == against]
            rows.append(f"{race[0]}v{against[0]}: {row_of(some, sources, topic, 6, slot)}")
    return "{" + ", ".join(rows) + "}" if rows else ""


def print_slot(games: list[Game], race: str, slot: str, plans: list[str]) -> None:
    games = [game for game in games if game.race == race]
    names = {name for game in games for name, _ in game.times}
    clues = []
    for word in CLUES[race, slot].split():
        name, _, nth = word.partition(":")
        clues.append((name if name in names else f"{race}_{name}", int(nth or 1)))
    sources = {clue: games_that_tell(games, clue) for clue in clues}
    print(f"  - clues: # of {race} {slot} plans")
    for clue in clues:
        print(f"      - [{clue[0]}, {clue[1]}, {row_of(sources[clue], sources[clue], clue, 1)}]")
    print("    plans:")
    for plan in plans:
        if sum((plan, 0) in game.times for game in games if game.source != "sight") >= LEAST_GAMES:
            rows = [
                row_of([g for g in sources[clue] if (plan, 0) in g.times], sources[clue], clue, 1)
                for clue in clues
            ]
            print(f"      {plan}: {rows}")


def print_priors(games: list[Game], rules: list[dict[str, Any]]) -> None:
    counts = Counter(topic for game in games for topic in game.times)
    slots = {rule["name"]: rule["slot"] or "" for rule in rules if is_worth_a_prior(rule)}
    sources = Counter(game.source for game in games)
    whole = sources["games"] + sources["replays"] + sources["openings"]
    print(f"# Made by scripts/fit_priors.py from {whole} whole build orders and", end=" ")
    print(f"{sources['timings']} rows of timing tables.")
    print("# Four figures are the percentage of games, and the quantiles 0.1, 0.5 and 0.9 of the")
    print("# start in seconds. In a matchup, the first race is the one that plays it.\n\nstarts:")
    for name, nth in sorted(topic for topic in counts if counts[topic] >= LEAST_GAMES):
        if nth and (rows := matchup_rows(games, (name, nth))):
            print(f"  - [{name}, {nth}, {rows}]")
    print("\nrules:")
    for name in sorted(slots):
        if rows := matchup_rows(games, (name, 0), slots[name]):
            print(f"  {name}: {rows}")
    print("\nslots:")
    for race, slot in CLUES:
        print_slot(games, race, slot, [name for name in slots if slots[name] == slot])


def is_worth_a_prior(rule: dict[str, Any]) -> bool:
    """The tables' own classes are for scoring forecasts, and most conditions only serve a plan."""
    file = Path(rule["file"]).stem
    return file == "common" or (rule["kind"] == "plan" and file != "opening_classes")


def main() -> None:
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    bwkb, data = sys.argv[1], Path(sys.argv[2])
    listed = subprocess.run([bwkb, "rules", "list", "--json"], check=True, capture_output=True)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for index, path in enumerate(sorted(data.glob("games/*.truth.jsonl.xz"))):
            if index // 2 % 2 == 0:
                write_side(path, folder)
        sources = [folder / "games", folder / "sight"]
        sources += [data / name for name in ("replays", "openings", "timings")]
        games = [game for source in sources for game in read_games(bwkb, source, folder)]
    print_priors(games, json.loads(listed.stdout))


if __name__ == "__main__":
    main()

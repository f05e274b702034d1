"""Checks `standings` and `compare` on leagues of known strengths and on real results. Usage: ratings.py BWKB"""

import json
import math
import os
import random
import resource
import sqlite3
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

BWKB = sys.argv[1]
SHARED = Path(os.environ.get("BWKB_SHARED", Path(__file__).parents[3] / "shared"))
LEAGUES, COMPARISONS = 60, 400


def bwkb(*arguments):
    return json.loads(subprocess.run([BWKB, *arguments, "--json"], check=True, capture_output=True).stdout)


def goal(name, ours, baseline, wanted, met):
    print(json.dumps({"name": f"ratings: {name}", "ours": ours, "baseline": baseline, "goal": wanted, "met": met}))


def store(games):
    """Each game is a player, an opponent, the player's lead in Elo, a map and a version."""
    lines = ["time,player,opponent,result,map,version"]
    for number, (player, opponent, lead, place, version) in enumerate(games):
        result = "win" if random.random() < 1 / (1 + 10 ** (-lead / 400)) else "loss"
        lines.append(f"{1_600_000_000 + 3600 * number},{player},{opponent},{result},{place},{version}")
    Path("games.csv").write_text("\n".join(lines) + "\n")
    Path("games.db").unlink(missing_ok=True)
    bwkb("import", "--db", "games.db", "games.csv")


def elo_of_rate(wins, games):
    """What one gets from a win rate alone, and its margin."""
    wins, losses = wins + 0.5, games - wins + 0.5
    return 400 * math.log10(wins / losses), 1.96 * 400 / math.log(10) * math.sqrt(1 / wins + 1 / losses)


def league(players, games, uneven):
    """In an uneven field, some play ten times as often as others, and mostly against their like."""
    truth = [random.gauss(0, 250) for _ in range(players)]
    truth = {f"p{i}": elo - statistics.mean(truth) for i, elo in enumerate(truth)}
    eagerness = [10 ** random.random() if uneven else 1 for _ in truth]
    schedule = []
    while len(schedule) < games:
        for a, b in zip(*(random.choices(list(truth), eagerness, k=1000) for _ in range(2))):
            if a != b and (not uneven or random.random() < math.exp(-abs(truth[a] - truth[b]) / 150)):
                schedule.append((a, b, truth[a] - truth[b], "Python", ""))
    store(schedule[:games])
    return truth


def standings_coverage(uneven):
    held, by_rate = [], []
    for _ in range(LEAGUES):
        players = random.choice([8, 20, 50])
        truth = league(players, players * random.choice([20, 50, 150]), uneven)
        for row in bwkb("standings", "--db", "games.db"):
            elo, margin = elo_of_rate(row["wins"], row["games"])
            held.append(row["low"] <= truth[row["player"]] <= row["high"])
            by_rate.append(abs(elo - truth[row["player"]]) <= margin)
    return held, by_rate


def compare_coverage(uneven):
    """In an uneven field, the new version meets the strong opponents and the hard maps more often."""
    held, by_rate = [], []
    for _ in range(COMPARISONS):
        gain, games = random.uniform(-150, 150), random.choice([60, 200, 600])
        opponents = {f"p{i}": random.gauss(0, 250) for i in range(random.choice([2, 6, 20, 50]))}
        maps = {f"map {letter}": random.gauss(0, 60) for letter in "abcde"}
        schedule = []
        for version, lead, lean in ("A", 0, -uneven), ("B", gain, uneven):
            met = random.choices(list(opponents), [math.exp(lean * elo / 500) for elo in opponents.values()], k=games)
            places = random.choices(list(maps), [math.exp(-lean * elo / 120) for elo in maps.values()], k=games)
            schedule += [("Me", p, lead - opponents[p] + maps[m], m, version) for p, m in zip(met, places)]
        store(schedule)
        answer = bwkb("compare", "--db", "games.db", "--self", "Me", "A", "B")
        a, b = (elo_of_rate(sum(row[f"wins_{v}"] for row in answer["opponents"]), games) for v in "ab")
        held.append(answer["low"] <= gain <= answer["high"])
        by_rate.append(abs(b[0] - a[0] - gain) <= math.hypot(a[1], b[1]))
    return held, by_rate


def zermelo(records):
    """The Bradley-Terry fit by Zermelo's iteration, with no prior."""
    met = {}
    for player, opponent, games, score in records:
        met.setdefault(player, []).append((opponent, games, score))
    strength = dict.fromkeys(met, 1.0)
    for _ in range(300):
        for player, rows in met.items():
            strength[player] = sum(s * strength[o] / (strength[player] + strength[o]) for o, _, s in rows) / sum(
                (g - s) / (strength[player] + strength[o]) for o, g, s in rows
            )
    return {player: 400 * math.log10(value) for player, value in strength.items()}


def agreement(folder):
    """Leaves out those who never won or never lost, whom a fit without a prior cannot rate."""
    Path("games.db").unlink(missing_ok=True)
    bwkb("import", "--db", "games.db", str(folder))
    rows = {row["player"]: row for row in bwkb("standings", "--db", "games.db") if row["group"] == 1}
    with sqlite3.connect("games.db") as db:
        records = db.execute("SELECT player, opponent, games, wins + draws / 2.0 FROM matchups").fetchall()
    db.close()
    kept = set(rows)
    for _ in range(10):
        records = [r for r in records if r[0] in kept and r[1] in kept and r[0] != r[1]]
        kept = {r[0] for r in records if r[3] > 0} & {r[0] for r in records if r[3] < r[2]}
    theirs = zermelo(records)
    gaps = [rows[player]["rating"] - elo for player, elo in theirs.items()]
    median = round(statistics.median(abs(gap - statistics.median(gaps)) for gap in gaps), 1)
    likeness = statistics.correlation([rows[player]["rating"] for player in theirs], list(theirs.values()))
    print(f"{folder.name}: {len(theirs)} of {len(rows)} players, correlation {likeness:.4f}", file=sys.stderr)
    goal(f"median Elo apart from an independent fit, {folder.name}", median, None, "under 20", median < 20)


def main():
    random.seed(1)
    for name, measure in ("standings", standings_coverage), ("compare", compare_coverage):
        for uneven in False, True:
            ours, by_rate = (round(100 * statistics.mean(held), 1) for held in measure(uneven))
            field = "an uneven" if uneven else "an even"
            goal(f"% of {name} intervals that hold in {field} field", ours, by_rate, "93 to 97", 93 <= ours <= 97)
    for folder in SHARED / "data/results/basil-scraper", SHARED / "data/results/sscait":
        if folder.exists():
            agreement(folder)
    league(1000, 1_000_000, False)
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    bwkb("standings", "--db", "games.db")
    seconds = round(sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before, 1)
    goal("seconds for a million games of 1,000 players", seconds, None, "under 5", seconds < 5)


with tempfile.TemporaryDirectory() as scratch:
    os.chdir(scratch)
    main()

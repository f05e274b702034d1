"""Writes and opens a report on 100,000 generated games of one bot. Usage: report.py BWKB"""

import json
import os
import random
import resource
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "report"))
from browser import Browser

GAMES, OPPONENTS, SCOUTED_EACH, RUNS = 100_000, 50, 40, 3
OPENINGS = ["4pool", "9pool", "12hatch", "2hatch_muta", "3hatch_hydra"]
RACES = ["Zerg", "Terran", "Protoss"]
START = 1_600_000_000


def run(*command: object) -> None:
    subprocess.run([str(word) for word in command], check=True, stdout=subprocess.DEVNULL)


def make_database() -> None:
    dice = random.Random(1)
    Path("games").mkdir()
    with open("games/results.csv", "w") as out:
        print("player,opponent,result,time,map,frames,player_race,opponent_race,opening", file=out)
        for i in range(GAMES - OPPONENTS * SCOUTED_EACH):
            enemy = dice.randrange(OPPONENTS)
            result = "win" if dice.random() < 0.2 + 0.7 * enemy / OPPONENTS else "loss"
            print("MyBot", f"Bot{enemy}", result, START + 600 * i, f"Map{dice.randrange(10)}",
                  dice.randrange(5000, 40000), "Zerg", RACES[enemy % 3], dice.choice(OPENINGS), sep=",", file=out)
    for enemy in range(OPPONENTS):
        first = enemy * SCOUTED_EACH
        run("generate", "--out", "games", "--seed", first + 1, "--count", SCOUTED_EACH, "--self-race", "Zerg",
            "--enemy", f"Bot{enemy}", "--enemy-race", RACES[enemy % 3], "--opening", dice.choice(OPENINGS),
            "--frames", "8:00", "--time", START + 600 * GAMES + 3600 * first)
    run("bwkb", "import", "--db", "bot.db", "games")


def print_goal(name: str, ours: float, limit: float) -> None:
    print(json.dumps({"name": f"report on 100,000 games: {name}", "ours": round(ours, 2), "baseline": None,
                      "goal": f"under {limit}", "met": ours < limit}), flush=True)


def seconds_to_write() -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    run("bwkb", "report", "--db", "bot.db", "--out", "report.html")
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def seconds_in_page(page: Browser, action: Callable[[], object]) -> float:
    """The processor time of the page's own thread, which parses, runs scripts and lays out."""

    def thread_time() -> float:
        metrics = page.driver.execute_cdp_cmd("Performance.getMetrics", {})["metrics"]
        return next(metric["value"] for metric in metrics if metric["name"] == "ThreadTime")

    before = thread_time()
    action()
    page.fits()  # Asking for a width forces the layout.
    return thread_time() - before


def use_page() -> dict[str, float]:
    with Browser() as page:
        page.driver.execute_cdp_cmd("Performance.enable", {})
        steps: dict[str, Callable[[], object]] = {
            "open": lambda: page.open("report.html"),
            "show an opponent": lambda: page.go(view="opponent", opponent="Bot7"),
            "show the standings": lambda: page.go(view="standings"),
            "list all games": lambda: page.go(view="games"),
            "sort them": lambda: page.click("th:nth-child(2) button"),
            "search them": lambda: page.find("main input").send_keys("7"),
        }
        return {name: seconds_in_page(page, step) for name, step in steps.items()}


def main() -> None:
    build = Path(sys.argv[1]).resolve().parent
    os.environ["PATH"] = f"{build}:{build}/tests:{os.environ['PATH']}"
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        make_database()
        print_goal("write, s", min(seconds_to_write() for _ in range(RUNS)), 5)
        print_goal("size, MB", Path("report.html").stat().st_size / 1e6, 10)
        runs = [use_page() for _ in range(RUNS)]
        for step in runs[0]:
            print_goal(f"{step}, s", min(times[step] for times in runs), 2 if step == "open" else 0.5)


main()

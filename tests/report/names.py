"""Names that look like code stay text in SQL, the CSV export and the report."""
import csv
import io
import json
import subprocess
from pathlib import Path

from browser import Browser

NAMES = ["<script>", "=1+1", "'; DROP", "</script><img src=x.png><!--", "a&view=games#%41+\\\"", "__proto__",
         "{{data}}", "저그\u2028🐝", "W" * 100]


def run(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def opponents_in(db):
    return sorted(row["opponent"] for row in json.loads(run("sqlite3", "-json", db, "SELECT opponent FROM games")))


Path("games").mkdir()
for seed, name in enumerate(NAMES):
    run("generate", "--out", "games", "--seed", str(seed + 1), "--time", str(1767225600 + 3600 * seed),
        "--enemy", name, "--map", name, "--opening", name, "--result", "loss", "--frames", "5:00")
run("bwkb", "import", "--db", "bot.db", "games")
assert opponents_in("bot.db") == sorted(NAMES)
for name in NAMES:
    answer = json.loads(run("bwkb", "opponent", "--db", "bot.db", "--json", name))
    assert (answer["opponent"], answer["record"]["losses"]) == (name, 1)

run("bwkb", "export", "--db", "bot.db", "--out", "games.csv")
rows = list(csv.DictReader(io.StringIO(Path("games.csv").read_text("utf-8-sig"))))
for column in ("opponent", "map", "player_opening"):
    assert sorted(row[column] for row in rows) == sorted("'" * (name[0] in "='") + name for name in NAMES)
run("bwkb", "import", "--db", "copy.db", "games.csv")
assert opponents_in("copy.db") == sorted(NAMES)

run("bwkb", "report", "--db", "bot.db", "--out", "names.html")
with Browser() as page:
    page.open("names.html")
    assert sorted(page.texts("header option")) == sorted(NAMES + ["MyBot"])
    page.screen(360, 700)
    for name in NAMES:
        page.go(view="costs")
        links = page.find_all("td:first-child a", "Opponents")
        links[page.texts("td:first-child a", "Opponents").index(name)].click()
        page.settle()
        assert page.texts("h1 .name") == page.texts(".advice .name", "Next opening") == [name]
        assert page.fits(), name
        page.click("td a", "Games")
        assert page.texts(".facts dd").count(name) == 2
        assert page.fits(), name
        page.go(view="standings", player=name)
        assert page.texts("mark") == [name] and name in page.texts("thead th", "Crosstable")
        assert page.fits(), name
        assert len(page.find_all("script")) == 2 and not page.find_all("img")

"""Reads the reports that test_generated.sh has written."""
import sqlite3
from pathlib import Path

from browser import Browser

COSTS = "What costs the most games"


def ask(sql):
    return sqlite3.connect("bot.db").execute(sql).fetchall()


def check_overview(page):
    page.go(view="costs")
    assert page.texts("h1") == ["MyBot"]
    assert page.texts("h2")[0] == COSTS
    assert page.texts(".figures dd")[:3] == ["54%", "13", "11"]
    first = page.texts("li", COSTS)[0]
    assert first.startswith("6gamesThe map Python against SkynetLost 6 of 6"), first
    assert page.rows("Opponents")[0] == ["Skynet", "Protoss", "11", "5", "6", "45%", "", "9pool"]


def check_sorting(page):
    for order in (["Ironclad", "Skynet", "Swarm"], ["Swarm", "Skynet", "Ironclad"]):
        page.click("th button", "Opponents")
        assert [row[0] for row in page.rows("Opponents")] == order
    page.click("th:nth-child(6) button", "Opponents")
    assert [row[5] for row in page.rows("Opponents")] == ["71%", "50%", "45%"]


def check_opponent(page):
    page.click('a[href$="opponent=Skynet"]', "Opponents")
    assert page.texts("h1 .name") == ["Skynet"]
    assert page.texts("p", "Next opening")[0] == "Open with 9pool"
    assert "won 3 of 3 games" in page.texts("p", "Next opening")[1]
    assert "burrow_watch" in page.texts(".advice", "Tactics for the next game")
    assert len(page.find_all(".strip i", "Win rate over time")) == 11
    assert page.texts(".readout b")[0].startswith("50%")
    assert "Gateway" in page.texts(".label", "Its timings")
    assert max(span.size["width"] for span in page.find_all(".span", "Its timings")) > 20

    matrix = "Openings against its plans"
    assert page.texts("thead th", matrix)[1:] == ["12hatch", "9pool", "2hatch_muta"]
    rush = next(row for row in page.rows(matrix) if "dark_templar_rush" in row[0])
    assert rush[1:] == ["0%0/4", "100%3/3", "0%0/2"]
    page.click('a[href*="plan=dark_templar_rush&opening=12hatch"]', matrix)
    assert [row[2] for row in page.rows()] == ["loss"] * 4
    page.back()
    assert page.texts("h1 .name") == ["Skynet"]


def check_standings(page):
    page.go(view="standings")
    assert sorted((row[-6], int(row[-3]), int(row[-2])) for row in page.rows("Players")) == ask(
        "SELECT player, games, wins FROM standings ORDER BY player")
    names = page.texts("thead th", "Crosstable")
    cells = {(row[0], name): cell for row in page.rows("Crosstable") for name, cell in zip(names, row) if name and cell}
    assert cells == {(player, opponent): f"{wins / games:.0%}{wins}/{games}"
                     for player, opponent, wins, games in ask("SELECT player, opponent, wins, games FROM matchups")}


def check_search(page):
    page.go(view="games")
    assert len(page.rows()) == 24
    page.find("main input").send_keys("swarm PYTHON")
    assert [row[1:3] for row in page.rows()] == [["Swarm", "win"]] * 3


def check_game(page):
    page.go(view="opponent", player="Scout", opponent="Hidden")
    assert page.rows("Our tactics so far") == [["burrow_watch", "1", "50%", "0%"]]
    page.click("td a", "Games")
    assert page.texts('.chip[data-is="seen"]') == ["Dragoon 3:38"]
    inferred = page.texts('.chip[data-is="inferred"]')
    assert "Gateway 2:23" in inferred and "Cybernetics Core 3:01" in inferred, inferred
    assert "Stargate" in page.texts('.chip[data-is="unknown"]')
    rows = page.texts(".row", "Timeline of the scouting")
    gateway = "Gateway4:10 inferred; started by 2:23"
    assert any(row.startswith(gateway) and "Cybernetics Core" in row for row in rows), rows


def check_plans(page):
    (game,), = ask("SELECT game FROM games WHERE opponent = 'Skynet' ORDER BY time LIMIT 1")
    plans = ask(f"SELECT plan FROM plans WHERE game = '{game}' ORDER BY plan")
    page.go(view="game", game=game)
    assert sorted(page.texts(".filters a")) == [plan for plan, in plans]
    assert len(page.find_all('.track[data-is="plan"]')) == len(plans) > 1


def check_screens(page):
    game = ask("SELECT game FROM games WHERE opponent = 'Swarm'")[0][0]
    backgrounds = set()
    for width, scheme in ((340, "dark"), (800, "light")):
        page.screen(width, 700, scheme)
        for view in ("costs", "standings", "games", "opponent", "game"):
            page.go(view=view, **{"opponent": {"opponent": "Skynet"}, "game": {"game": game}}.get(view, {}))
            assert page.fits(), (view, width)
        backgrounds.add(page.run("return getComputedStyle(document.body).backgroundColor"))
    assert len(backgrounds) == 2


def check_wrong_addresses(page):
    for place in ({"view": "constructor"}, {"player": "Nobody"}, {"view": "opponent"}, {"view": "game"},
                  {"view": "standings", "player": "Nobody"}, {"view": "games", "map": "Nowhere"}):
        page.go(**place)
        assert page.texts("h1"), place


def check_other_reports(page):
    page.open("maps.html")
    assert page.texts("strong", COSTS) == ["Games against Strong", "The map Trap"]
    assert page.texts(".cost b") == ["65", "18"]
    page.open("short.html")
    page.go(view="games")
    page.click("td a")
    assert "No timeline" in page.texts("main")[0]
    page.open("empty.html")
    assert page.texts("h1") == ["No games yet"]


def check_that_faults_are_noticed():
    Path("style.css").touch()
    link = '<link rel="stylesheet" href="style.css">'
    for html, sign in (("<script>missing()</script>", "missing"), (link, "style.css")):
        Path("faulty.html").write_text(html)
        try:
            with Browser() as page:
                page.open("faulty.html")
        except AssertionError as error:
            assert sign in str(error)
        else:
            raise AssertionError(f"{html} went unnoticed")


with Browser() as browser:
    browser.open("bot.html")
    for check in (check_overview, check_sorting, check_opponent, check_standings, check_search, check_game,
                  check_plans, check_screens, check_wrong_addresses, check_other_reports):
        check(browser)
check_that_faults_are_noticed()

"""Uses a report as its reader would, on a desktop and on a phone. Usage: use.py chromium|firefox"""
import json
import re
import sys
from pathlib import Path

from browser import Browser, Firefox
from selenium.webdriver import Keys

COSTS = "What costs the most games"


def listed_games(page):
    return int(page.texts("h2")[0].split()[0])


def focused(page, test):
    return page.run("return document.activeElement.matches(arguments[0])", test)


def check_counts_open_their_games(page):
    for place in ({"view": "costs"}, {"view": "opponent", "opponent": "Skynet"}, {"view": "costs", "player": "Us"}):
        page.go(**place)
        links = page.run("""return [...document.querySelectorAll(".findings a, .plain a, .heat a")]
            .map((a) => [a.hash, a.querySelector(".note, small:only-child")?.textContent ?? a.textContent])""")
        counts = [(link, found) for link, text in links if (found := re.search(r"(\d+)(?: of |/)(\d+)", text))]
        assert counts, place
        for link, found in counts[:5]:
            page.run("location.hash = arguments[0]", link)
            page.settle()
            assert listed_games(page) == int(found[1 if "result=" in link else 2]), (link, found[0])


def check_first_screen(page):
    page.go(view="costs")
    assert page.texts("h1") == ["MyBot"]
    assert "Against Skynet, won 0 of 6 on Python and 5 of 5 on Destination." in page.texts("li", "Uneven records")
    page.go(view="costs", player="Nobody")
    assert page.texts("h1") == ["No such player"]


def check_versions_and_ratings(page):
    page.go(view="costs", player="Us")
    gain = json.loads(Path("compare.json").read_text())["gain"]
    assert page.texts("li", "By version")[0].startswith(f"2.0 is better than 1.0. The gain is +{gain} Elo")
    page.go(view="standings")
    assert [(row[2], int(row[3])) for row in page.rows("Players")] == [
        (row["player"], row["rating"]) for row in json.loads(Path("standings.json").read_text())]


def check_estimates(page):
    page.go(view="opponent", opponent="Skynet")
    for text in page.texts(".text", "Its timings"):
        assert re.match(r"known in [1-9]\d* of \d+ games; next game (about|over|under) \d+%", text), text
    assert all(re.match(r"[1-9]", row[1]) for row in page.rows("Its plans"))
    tactics = page.texts(".tactic p + p")
    assert tactics and all(re.match(r"[A-Z][^{]+\. (Get|Start)", text) for text in tactics), tactics


def check_lost_game(page):
    page.go(view="costs", player="Victim")
    assert "In 3 of 3 losses" in page.texts("li", "What the losses have in common")[0]
    page.click("a", "The last losses")
    cause = page.texts(".cause")[0].replace("\xa0", " ")
    assert cause.startswith("They reached our workers at 7:10: we lost 9 × SCV, and they lost Dark Templar."), cause
    assert re.search(r"detection\w* asked for .* by \d:\d\d, and it (never came|came .* late)", cause), cause
    assert len(page.find_all(".sides")) == 4 and len(page.find_all(".map .standing")) == 2
    assert len(page.find_all(".map .death.turning")) == 1
    rows = page.texts(".row", "Timeline of the scouting")
    assert [row[:14] for row in rows if row.startswith("Forge")] == ["Forge6:00 infe", "Forge6:40 seen"], rows
    for row in page.texts(".row", "Plans, advice and fights"):
        if row.startswith("plan "):
            recognised, *_ = re.findall(r"\d:\d\d", row)
            assert all(time <= recognised for time in re.findall(r"seen at (\d:\d\d)", row)), row
    assert page.fits()


def check_address(page):
    page.go(view="games", player="Us")
    page.find("main input").send_keys("strong")
    page.click("th:nth-child(3) button")
    page.click(".table > button")
    rows = page.rows()
    assert len(rows) == 150 and rows[0][1:3] == ["Strong", "loss"]
    page.click("td a")
    page.back()
    assert page.rows() == rows and focused(page, "td a")
    page.driver.refresh()
    assert page.rows() == rows and page.find("main input").get_attribute("value") == "strong"
    page.go(view="standings", names="weak")
    assert page.texts("tbody th", "Crosstable") == ["MyBot", "Weak"]
    titles = set()
    for place in ({"view": "costs"}, {"view": "standings"}, {"view": "games"}, {"view": "games", "map": "Python"},
                  {"view": "opponent", "opponent": "Swarm"}):
        page.go(**place)
        assert page.driver.title not in titles
        titles.add(page.driver.title)


def check_filters(page):
    for filters, games in (({"map": "Python"}, 14), ({"version": "2.0"}, 12), ({"since": "2026-01-02"}, 1),
                           ({"until": "2026-01-01"}, 23)):
        page.go(view="costs", **filters)
        assert sum(int(row[2]) for row in page.rows("Opponents")) == games, filters
        page.click("nav a:last-child")
        assert listed_games(page) == games, filters
    page.click('aside option[value="Destination"]')
    assert listed_games(page) == 10


def check_reach(page):
    page.run("document.activeElement.blur()")
    page.go(view="opponent", opponent="Skynet")
    assert focused(page, "h1")
    assert not page.find_all("main [title]") and page.fits()
    page.press(Keys.TAB * 2 + Keys.ENTER)
    page.driver.execute_async_script("setTimeout(arguments[0])")
    page.settle()
    assert listed_games(page) == 11 and focused(page, "h1")
    assert any(page.press(Keys.TAB) or focused(page, "tbody a") for _ in range(14))
    assert page.run("return [...document.querySelectorAll('tbody td')].every((cell) => cell.offsetWidth)")
    assert page.fits()


with {"chromium": Browser, "firefox": Firefox}[sys.argv[1]]() as browser:
    browser.open("bot.html")
    for check in (check_first_screen, check_versions_and_ratings, check_estimates, check_counts_open_their_games):
        check(browser)
    for width in (1200, 360):
        browser.screen(width, 800)
        for check in (check_lost_game, check_address, check_filters, check_reach):
            check(browser)

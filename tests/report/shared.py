"""Goes through the report on all the real games, and compares its figures with the views'."""
import sqlite3

from browser import Browser

db = sqlite3.connect("all.db")

with Browser() as page:
    page.open("all.html")
    assert sum(int(count.replace(",", "")) for count in page.texts(".figures dd")[1:3]) >= 10
    busiest = db.execute("SELECT player, wins, losses FROM standings ORDER BY games DESC LIMIT 12").fetchall()
    assert busiest
    for player, wins, losses in busiest[::3]:
        page.go(view="costs", player=player)
        assert page.texts(".figures dd")[1:3] == [f"{wins:,}", f"{losses:,}"], player
        worst, = db.execute("SELECT max(losses) FROM matchups WHERE player = ?", [player]).fetchone()
        lost = page.texts("th", "Opponents").index("Lost")
        assert page.rows("Opponents")[0][lost] == f"{worst:,}", player
        page.click("td a", "Opponents")
        page.go(view="standings", player=player)
        assert player in page.texts("tbody th", "Crosstable")
        page.go(view="games", player=player)

    # Draws, without showing them, every player's pages and every named game that has a timeline.
    drawn = page.run("""
        const drawn = {players: 0, opponents: 0, trees: 0};
        const build = (view, place) => {
          const main = el("main", view(place));
          const fault = main.textContent.match(/.{0,40}(undefined|NaN|Infinity|\\[object ).{0,40}/);
          if (fault) throw new Error(`${JSON.stringify(place)}: ${fault[0]}`);
          return main;
        };
        for (const player of report.players) {
          for (const card of build(costsView, {player}).querySelectorAll(".findings a")) {
            const count = gamesAt(Object.fromEntries(new URLSearchParams(card.hash.slice(1)))).length;
            if (!new RegExp(`(of|lists) ${number(count)} `).test(card.textContent))
              throw new Error(`${card.textContent} opens ${count} games`);
          }
          drawn.players++;
          for (const {opponent} of matchupsOf(player).slice(0, 2)) {
            build(opponentView, {player, opponent});
            drawn.opponents++;
          }
          const scouted = gamesOf(player).filter(({game}) => report.timelines.has(game));
          for (const {game} of scouted.slice(0, 30))
            drawn.trees += build(gameView, {player, game}).querySelectorAll(".tree").length;
        }
        return drawn;""")
    players, = db.execute("SELECT count(*) FROM standings").fetchone()
    assert drawn["players"] >= players and drawn["trees"] >= 30, drawn
    print(drawn)

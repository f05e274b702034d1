// Shows the view that the address names, such as #view=opponent&player=A&opponent=B.

function currentPlace() {
  const place = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  return { view: "costs", player: report.self ?? report.players[0] ?? "", ...place };
}

function drawHeader({ view, player }) {
  const tabs = [["costs", "Overview"], ["standings", "Standings"], ["games", "Games"]];
  const tab = ([name, title]) =>
    el("a", { href: address({ view: name, player }), "aria-current": name === view ? "page" : null }, title);
  const choose = (event) => {
    const kept = tabs.some(([name]) => name === view) ? view : "costs";
    location.hash = address({ view: kept, player: event.target.value });
  };
  const header = document.querySelector("header");
  if (!header.firstChild) {
    const options = report.players.map((name) => el("option", { value: name }, shownName(name)));
    header.append(el("b", "bwkb"), el("nav"), el("select", { "aria-label": "Player" }, options));
  }
  header.querySelector("nav").replaceChildren(...tabs.map(tab));
  Object.assign(header.querySelector("select"), { value: player, onchange: choose });
}

function draw() {
  const views = new Map([["costs", costsView], ["standings", standingsView], ["games", gamesView],
    ["opponent", opponentView], ["game", gameView]]);
  const place = currentPlace();
  const contents = report.players.length
    ? (views.get(place.view) ?? costsView)(place)
    : [el("h1", "No games yet"), note("Play some, or add results with ", el("code", "bwkb import"), ".")];
  drawHeader(place);
  document.title = `${shownName(place.player)} · bwkb report`;
  document.querySelector("main").replaceWith(el("main", { "data-at": location.hash }, contents));
}

function start() {
  loadReport();
  const cut = report.games.length === report.most_games;
  document.querySelector("footer").append(
    `${plural(report.games.length, "game")} of ${plural(report.players.length, "player")}. `,
    cut ? "That is the most that a report lists; the rest count in the totals. " : "",
    `Made by bwkb ${report.version}.`);
  addEventListener("hashchange", draw);
  // Only a new page starts at the top; going back keeps its place.
  addEventListener("click", (event) => event.target.closest("a") && setTimeout(scrollTo, 0, 0, 0));
  draw();
}

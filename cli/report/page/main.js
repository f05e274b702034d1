// Shows the view that the address names.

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

const noSuchPlayer = (name) =>
  [el("h1", "No such player"), el("p", "This report has no player named “", el("bdi", name), "”. ",
    link({ view: "standings" }, "See all players."))];

function contentsOf(place) {
  const views = new Map([["costs", costsView], ["standings", standingsView], ["games", gamesView],
    ["opponent", opponentView], ["game", gameView]]);
  if (!report.players.length)
    return [el("h1", "No games yet"), note("Play some, or add results with ", el("code", "bwkb import"), ".")];
  if (!report.players.includes(place.player)) return noSuchPlayer(place.player);
  return (views.get(place.view) ?? costsView)(place);
}

function titleOf(place, heading) {
  const narrowed = ["game", ...Object.keys(GAME_FILTERS), "since", "until"]
    .filter((key) => place[key] && key !== "counted" && !(key === "opponent" && place.view === "opponent"));
  const words = [...heading.childNodes].map((node) => node.textContent.trim()).filter(Boolean).join(" ");
  return [words, ...narrowed.map((key) => `${key} ${place[key]}`), "bwkb report"].join(" · ");
}

function draw() {
  const place = currentPlace();
  setFilters(place);
  const main = el("main", { "data-at": location.hash }, contentsOf(place));
  drawHeader(place);
  drawFilters(place);
  document.title = titleOf(place, main.querySelector("h1"));
  document.querySelector("main").replaceWith(main);
}

// A menu keeps the focus. Going back gives it to the link that was followed, and a new page to its heading.
function moveFocus() {
  if (document.activeElement !== document.body) return;
  const followed = [...document.querySelectorAll("main a")].find((a) => a.hash === history.state?.followed);
  const heading = document.querySelector("h1");
  heading.tabIndex = -1;
  (followed ?? heading).focus({ preventScroll: !followed });
  if (!followed) scrollTo(0, 0);
}

function leftOut() {
  const parts = { standings: "ratings", matchups: "records by opponent", openings: "records by opening", plans: "plans",
    effects: "gains of tactics", comparisons: "comparisons of versions", next_games: "forecasts" };
  const cut = Object.keys(parts).filter((part) => report.cut.has(part)).map((part) => parts[part]);
  const why = report.timelineCount < report.most_timelines ? "To stay under 10 MB" : "As --timelines asks";
  return [
    report.made_with !== "" && `These are only the games that fit ${report.made_with}. `,
    report.games.length < report.all_games &&
      `To stay under 10 MB, this report lists ${number(report.games.length)} of them: first those of ` +
      `${shownName(report.self)}, and the newest first. The others count only in the totals and the ratings. `,
    report.timelineCount < report.all_timelines &&
      `${why}, it has ${number(report.timelineCount)} of ${plural(report.all_timelines, "timeline")}. `,
    cut.length > 0 && `It also has no room for some ${joinWords(cut)}. `,
  ];
}

// biome-ignore lint/correctness/noUnusedVariables: page.html calls it.
function start() {
  loadReport(JSON.parse(document.getElementById("data").textContent));
  fill(document.querySelector("footer"), {}, [
    `${plural(report.all_games, "game")} of ${plural(report.all_players, "player")}. `, leftOut(),
    `Made by bwkb ${report.version}.`]);
  addEventListener("hashchange", () => {
    draw();
    moveFocus();
  });
  addEventListener("click", ({ target }) => {
    if (target.closest("a")) history.replaceState({ followed: target.closest("main a")?.hash }, "");
  });
  draw();
}

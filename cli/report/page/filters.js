// The filters since, until, version and map, and the games and records that they leave.

const FILTER_NAMES = ["since", "until", "version", "map"];

let filters = {};
let filteredRecords = null;

function setFilters(place) {
  filters = Object.fromEntries(["player", ...FILTER_NAMES].map((key) => [key, place[key] || undefined]));
  filters.player = place.player;
  filteredRecords = null;
}

const isFiltered = () => FILTER_NAMES.some((key) => filters[key]);

// Both days count in full. The version is that of the player whose page is open.
function filterTest() {
  const { player, since, until, version, map } = filters;
  const from = Date.parse(since) / 1000, to = Date.parse(until) / 1000 + 86400;
  return (game) =>
    (!since || (game.time !== null && game.time >= from)) &&
    (!until || (game.time !== null && game.time < to)) &&
    (!map || game.map === map) &&
    (!version || (game.player === player ? game.version === version : game.opponent !== player || game.opponent_version === version));
}

const gamesOf = (player) => (isFiltered() ? allGamesOf(player).filter(filterTest()) : allGamesOf(player));

// The totals know no time, map or version, so under a filter the records come from the listed games.
function recordsUnderFilter() {
  if (filteredRecords) return filteredRecords;
  const sides = report.games.filter(filterTest()).filter(counts)
    .flatMap((game) => (game.player === game.opponent ? [game] : [game, turnedAround(game)]));
  filteredRecords = { matchups: new Map(), openings: new Map() };
  for (const [player, games] of groupBy(sides, (game) => game.player)) {
    const pairs = [...groupBy(games, (game) => game.opponent)];
    filteredRecords.matchups.set(player, pairs.map(([opponent, met]) => ({ player, opponent, ...recordOf(met) })));
    filteredRecords.openings.set(player, pairs.flatMap(([opponent, met]) =>
      recordsBy(met, (game) => game.opening).map((record) => ({ player, opponent, opening: record.name, ...record }))));
  }
  return filteredRecords;
}

const matchupsOf = (player) => (isFiltered() ? recordsUnderFilter() : report).matchups.get(player) ?? [];
const openingsOf = (player) => (isFiltered() ? recordsUnderFilter() : report).openings.get(player) ?? [];

// The fields stay in the page while it changes, so that typing a date is not cut short.
function drawFilters(place) {
  const holder = document.querySelector("aside");
  if (!holder.firstChild) {
    const change = ({ target }) => (location.hash = address({ ...currentPlace(), [target.name]: target.value || null }));
    const field = (name, title, tag, type) => el("label", title, el(tag, { name, type, change }));
    holder.append(el("details", el("summary"), el("div.fields",
      field("since", "Since", "input", "date"), field("until", "Until", "input", "date"),
      field("version", "Version", "select"), field("map", "Map", "select"))));
  }
  holder.hidden = place.view === "game" || !report.players.length;
  const active = FILTER_NAMES.filter((key) => filters[key]);
  holder.querySelector("summary").textContent = active.length
    ? "Filtered: " + active.map((key) => `${key} ${filters[key]}`).join(", ")
    : "Filter by date, version or map";
  holder.classList.toggle("active", active.length > 0);
  if (active.length) holder.firstChild.open = true;
  for (const field of holder.querySelectorAll("[name]")) {
    const value = filters[field.name] ?? "";
    if (field.tagName === "SELECT") {
      const names = new Set(allGamesOf(place.player).map((game) => game[field.name])).add(value);
      field.replaceChildren(el("option", { value: "" }, "all"),
        ...[...names].filter(Boolean).sort(compareText).map((name) => el("option", { value: name }, name)));
    }
    if (field.value !== value) field.value = value;
  }
}

// A player's games, perhaps only those that a link asks for.

const GAME_FILTERS = {
  opponent: (game) => game.opponent,
  result: (game) => game.result,
  opening: (game) => game.opening,
  plan: (game) => game.plans,
  map: (game) => game.map,
  trouble: (game) => troublesIn(game),
  counted: (game) => (counts(game) ? "yes" : "no"),
  race: (game) => game.opponent_race,
  version: (game) => game.version,
  ending: (game) => game.ending,
  fault: (game) => faultIn(game),
  length: (game) => lengthBand(game),
};

// Where a count of games leads. Such a count leaves out the games that have no result.
const placeOfGames = (scope) => ({ view: "games", ...scope, counted: "yes" });

function gamesAt(place) {
  const filters = Object.keys(GAME_FILTERS).filter((key) => place[key] !== undefined);
  return gamesOf(place.player).filter((game) =>
    filters.every((key) => [GAME_FILTERS[key](game)].flat().includes(place[key])));
}

function endingOf({ ending, culprit }) {
  if (ending === "normal") return null;
  return culprit === null ? ending : `${ending} (${shownName(culprit)})`;
}

function gameTable(games, page) {
  const timeline = (game) => (report.timelines.has(game.game) ? "yes" : null);
  const open = (game) => gameLink(game, game.time === null ? game.game.slice(0, 8) : dateOf(game.time));
  // Formatting every game's date would slow the first search.
  const days = new Map();
  const dayOf = ({ time }) => {
    const day = time === null ? null : time - (time % 86400);
    return days.get(day) ?? days.set(day, dateOf(day, 10)).get(day);
  };
  return table([...games].reverse(), [
    { title: "Game", numeric: true, left: true, value: (game) => game.time ?? game.sequence ?? 0, cell: open,
      search: (game) => `${game.game} ${dayOf(game)}` },
    { title: "Opponent", value: (game) => game.opponent, cell: (game) => opponentLink(game.player, game.opponent) },
    { title: "Result", value: (game) => game.result, cell: (game) => badge(game.result) },
    { title: "Length", numeric: true, value: (game) => game.frames, cell: (game) => clock(game.frames) },
    { title: "Opening", minor: true, value: (game) => game.opening },
    { title: "Its plans", minor: true, value: (game) => game.plans.join(", ") || null },
    { title: "Map", minor: true, value: (game) => game.map },
    { title: "Ending", minor: true, value: endingOf },
    { title: "Timeline", minor: true, value: timeline },
  ], { page });
}

// How many games the totals have at a place, if they tell. They can have more than are listed.
function totalAt({ player, opponent, opening, ...rest }) {
  if (opponent === undefined || Object.keys(rest).some((key) => key in GAME_FILTERS && key !== "counted")) return null;
  const rows = opening === undefined ? matchupsOf(player) : openingsOf(player);
  return rows.find((row) => row.opponent === opponent && row.opening === opening);
}

function gamesView(place) {
  const games = gamesAt(place);
  const chips = Object.keys(GAME_FILTERS).filter((key) => key in place).map((key) =>
    link({ ...place, [key]: null }, key === "counted" ? "with a result" : [`${key}: `, named(place[key])], " ×"));
  const { wins, losses } = recordOf(games.filter(counts));
  const total = totalAt(place);
  return [
    el("h1", "Games of ", named(place.player)),
    section(plural(games.length, "game"), `Won ${number(wins)}, lost ${number(losses)}.`,
      total && unlistedNote(total, games.filter(counts)),
      chips.length > 0 && el("p.filters", chips),
      gameTable(games, 50) ?? el("p", "No single game is listed.")),
  ];
}

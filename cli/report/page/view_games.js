// A player's games, perhaps only those that a link asks for.

const GAME_FILTERS = {
  opponent: (game) => game.opponent,
  result: (game) => game.result,
  opening: (game) => game.opening,
  plan: (game) => game.plans,
  map: (game) => game.map,
  race: (game) => game.opponent_race,
  version: (game) => game.version,
  ending: (game) => game.ending,
  fault: (game) => faultIn(game),
  length: (game) => lengthBand(game),
};

function endingOf({ ending, culprit }) {
  if (ending === "normal") return null;
  return culprit === null ? ending : `${ending} (${shownName(culprit)})`;
}

function gameTable(games, page) {
  const timeline = (game) => (report.timelines.has(game.game) ? "yes" : null);
  const open = (game) => link({ view: "game", player: game.player, game: game.game },
    game.time === null ? game.game.slice(0, 8) : dateOf(game.time));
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

function gamesView(place) {
  const filters = Object.keys(GAME_FILTERS).filter((key) => key in place);
  const passes = (game) =>
    filters.every((key) => [GAME_FILTERS[key](game)].flat().includes(place[key]));
  const games = gamesOf(place.player).filter(passes);
  const without = (key) => Object.entries(place).filter(([other]) => other !== key);
  const chips = filters.map((key) => link(without(key), `${key}: `, named(place[key]), " ×"));
  return [
    el("h1", "Games of ", named(place.player)),
    section(plural(games.length, "game"), null,
      chips.length > 0 && el("p.filters", chips),
      gameTable(games, 50) ?? el("p", "No single game is listed.")),
  ];
}

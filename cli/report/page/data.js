// The report's contents, as contents.c wrote them, and the ways to look things up in them.

const report = {};

function readTable({ cells, columns, texts }, words) {
  const rows = [];
  for (let at = 0; at < cells.length; ) {
    const row = {};
    for (let i = 0; i < columns.length; i++, at++)
      row[columns[i]] = (texts >> i) & 1 && cells[at] !== null ? words[cells[at]] : cells[at];
    rows.push(row);
  }
  return rows;
}

// Names are keys of Maps only: an object would mistake a player named "constructor".
function groupBy(rows, keyOf) {
  const groups = new Map();
  for (const row of rows) {
    const key = keyOf(row);
    if (groups.has(key)) groups.get(key).push(row);
    else groups.set(key, [row]);
  }
  return groups;
}

function loadReport() {
  const raw = JSON.parse(document.getElementById("data").textContent);
  const read = (table) => readTable(table, raw.texts);
  const byPlayer = (table) => groupBy(read(table), (row) => row.player);
  const timelines = raw.timelines.map(({ side, known, moments }) => ({
    ...read(side)[0],
    known: () => read(known),
    moments: () => read(moments),
  }));
  Object.assign(report, raw.about, {
    rules: new Map(raw.about.rules),
    standings: read(raw.standings),
    matchups: byPlayer(raw.matchups),
    openings: byPlayer(raw.openings),
    plans: groupBy(read(raw.plans), (row) => row.game),
    items: new Map(read(raw.items).map((item) => [item.name, item])),
    needs: groupBy(read(raw.needs), (row) => row.name),
    games: read(raw.games).reverse(),
    timelines: groupBy(timelines, (timeline) => timeline.game),
    outlooks: groupBy(raw.outlooks, (outlook) => outlook.opponent),
  });
  const players = new Set(report.matchups.keys());
  for (const game of report.games) players.add(game.player).add(game.opponent);
  report.players = [...players].sort(compareText);
}

function turnedAround(game) {
  return {
    ...game,
    player: game.opponent,
    opponent: game.player,
    result: { win: "loss", loss: "win" }[game.result] ?? game.result,
    player_race: game.opponent_race,
    opponent_race: game.player_race,
    opening: game.opponent_opening,
    opponent_opening: game.opening,
    version: game.opponent_version,
    opponent_version: game.version,
  };
}

// What the rules recognised, and the opening that the opponent or a learning file recorded.
function plansIn(game) {
  const found = report.plans.get(game.game)?.find((row) => row.player === game.player);
  const plans = found ? found.plans.split("\n") : [];
  if (game.opponent_opening && !plans.includes(game.opponent_opening))
    plans.push(game.opponent_opening);
  return plans;
}

let latestGames = { player: null, games: [] };

// A player's games from its own side, the oldest first.
function gamesOf(player) {
  if (latestGames.player === player) return latestGames.games;
  const games = [];
  for (const game of report.games) {
    if (game.player === player) games.push(game);
    else if (game.opponent === player) games.push(turnedAround(game));
  }
  for (const game of games) game.plans = plansIn(game);
  games.sort((a, b) => a.time - b.time || a.sequence - b.sequence);
  latestGames = { player, games };
  return games;
}

const counts = (game) => game.result !== null && game.ending !== "never started";
const matchupsOf = (player) => report.matchups.get(player) ?? [];
const openingsOf = (player) => report.openings.get(player) ?? [];
const outlooksOn = (opponent) => report.outlooks.get(opponent) ?? [];
const rateOf = (record) => (record?.games ? record.wins / record.games : null);
const raceIn = (games) =>
  games.findLast((game) => game.opponent_race && game.opponent_race !== "Unknown")?.opponent_race;

function recordOf(games) {
  const record = { games: games.length, wins: 0, losses: 0 };
  for (const game of games) {
    record.wins += game.result === "win";
    record.losses += game.result === "loss";
  }
  return record;
}

function sumOf(records) {
  const sum = (key) => records.reduce((total, record) => total + record[key], 0);
  return { games: sum("games"), wins: sum("wins"), losses: sum("losses") };
}

// A record for each name. `namesOf` gives a game's name, a list of them, or null.
function recordsBy(games, namesOf) {
  const groups = new Map();
  for (const game of games) {
    const names = namesOf(game) ?? [];
    for (const name of Array.isArray(names) ? names : [names]) {
      if (!groups.has(name)) groups.set(name, []);
      groups.get(name).push(game);
    }
  }
  return [...groups].map(([name, group]) => ({ name, ...recordOf(group) }));
}

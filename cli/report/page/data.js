// The report's contents, as contents.c wrote them, and the ways to look things up in them.

const report = {};

function readTable({ cells, columns: names, texts }, words) {
  const columns = names.split(" ");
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

// `played` has the tables of playback.c, or is null. Most timelines are never opened.
function readTimeline({ side, played, known, moments }, read) {
  return {
    ...read(side)[0],
    cut: Boolean(moments.cut || played?.own.cut),
    known: () => read(known),
    moments: () => read(moments),
    played: (part) => (played ? read(played[part]) : []),
  };
}

function loadReport(raw) {
  const read = (table) => readTable(table, raw.texts);
  const byPlayer = (table) => groupBy(read(table), (row) => row.player);
  Object.assign(report, raw.about, {
    cut: new Set(Object.keys(raw).filter((part) => raw[part].cut)),
    rules: new Map(raw.rules.rows.map((rule) => [rule.name, rule])),
    standings: raw.standings.rows,
    comparisons: raw.comparisons.rows,
    matchups: byPlayer(raw.matchups),
    openings: byPlayer(raw.openings),
    effects: byPlayer(raw.effects),
    plans: groupBy(read(raw.plans), (row) => row.game),
    items: new Map(read(raw.items).map((item) => [item.name, item])),
    needs: groupBy(read(raw.needs), (row) => row.name),
    footprints: new Map(raw.footprints.rows.map(([name, width, height]) => [name, { width, height }])),
    games: read(raw.games).reverse(),
    timelineCount: raw.timelines.length,
    timelines: groupBy(raw.timelines.map((one) => readTimeline(one, read)), (timeline) => timeline.game),
    nextGames: groupBy(raw.next_games.rows, (next) => next.opponent),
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

const priorityOf = (plan) => report.rules.get(plan)?.priority ?? 0;
const planLists = new Map([[null, []]]);

// Its plans are those that the rules held to at the end, and the opening that the opponent or a
// learning file recorded. A game is `told` if it could have shown a plan.
function addPlans(game) {
  const found = report.plans.get(game.game)?.find((row) => row.player === game.player);
  const names = found?.plans ?? null;
  if (!planLists.has(names))
    planLists.set(names, names.split("\n").sort((a, b) => priorityOf(b) - priorityOf(a) || compareText(a, b)));
  game.plans = planLists.get(names);
  if (game.opponent_opening && !game.plans.includes(game.opponent_opening))
    game.plans = [...game.plans, game.opponent_opening];
  game.told = Boolean(found || game.opponent_opening);
}

let latestGames = { player: null, games: [] };

// A player's games from its own side, the oldest first.
function allGamesOf(player) {
  if (latestGames.player === player) return latestGames.games;
  const games = [];
  for (const game of report.games) {
    if (game.player === player) games.push(game);
    else if (game.opponent === player) games.push(turnedAround(game));
  }
  games.forEach(addPlans);
  games.sort((a, b) => a.time - b.time || a.sequence - b.sequence);
  latestGames = { player, games };
  return games;
}

const counts = (game) => game.result !== null && game.ending !== "never started";
const nextGamesAgainst = (opponent) => report.nextGames.get(opponent) ?? [];
const rateOf = (record) => (record?.games ? record.wins / record.games : null);

// The low end of Wilson's 95% interval: one game won does not outrank 900 of 1,000.
function provenRate({ wins, games }) {
  const z = 1.96;
  return (wins + z ** 2 / 2 - z * Math.sqrt((wins * (games - wins)) / games + z ** 2 / 4)) / (games + z ** 2);
}

function raceIn(games) {
  const races = games.map((game) => game.opponent_race).filter((race) => race && race !== "Unknown");
  const recent = new Set(races.slice(-10));
  return recent.size > 1 ? "mixed" : [...recent][0];
}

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

// The games of each name. `namesOf` gives a game's name, a list of them, or null.
function gamesBy(games, namesOf) {
  const groups = new Map();
  for (const game of games) {
    const names = namesOf(game) ?? [];
    for (const name of Array.isArray(names) ? names : [names]) {
      if (!groups.has(name)) groups.set(name, []);
      groups.get(name).push(game);
    }
  }
  return groups;
}

const recordsBy = (games, namesOf) =>
  [...gamesBy(games, namesOf)].map(([name, group]) => ({ name, ...recordOf(group) }));

// Plans that came in just the same games make one {names, games}.
function planGroups(games) {
  const groups = [];
  for (const [name, met] of gamesBy(games, (game) => game.plans)) {
    const same = groups.find((group) =>
      group.games.length === met.length && group.games.every((game, i) => game === met[i]));
    if (same) same.names.push(name);
    else groups.push({ names: [name], games: met });
  }
  return groups;
}

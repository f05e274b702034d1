// One opponent: what to do next, what it plays and when, and how the games went.

const MATRIX_SIDE = 12;

// An estimate is rounded, and is never shown without the count that it rests on.
function roughly(share) {
  if (share < 0.05 || share > 0.95) return share < 0.5 ? "under 5%" : "over 95%";
  return `about ${5 * Math.round(20 * share)}%`;
}

const estimate = (share) => el("i.estimate", roughly(share));

function whyOpening({ choice, options }) {
  const chosen = options.find(({ option }) => option === choice);
  const past = chosen.games
    ? `It has won ${number(chosen.wins)} of ${plural(chosen.games, "game")} against this opponent`
    : "It is untried against this opponent";
  const expected = `${past}, and is expected to win ${roughly(chosen.win_rate)} of the time. `;
  if (options.length === 1) return expected + "No other opening is on record.";
  if (chosen === options[0]) return expected + "No other is expected to do better.";
  return [expected, named(options[0].option),
    ` is expected to win ${roughly(options[0].win_rate)}, but this one is uncertain enough to try.`];
}

function nextOpening({ next }) {
  if (!next) return null;
  const rows = next.options.slice(0, MATRIX_SIDE).map((one) => ({
    label: named(one.option),
    from: one.low,
    to: one.high,
    mark: one.win_rate,
    kind: one.option === next.choice ? "win" : "usual",
    text: [el("b", `won ${one.wins} of ${one.games}`), ", ", estimate(one.win_rate)],
  }));
  return [
    el("p.advice", "Open with ", named(next.choice)),
    el("p", whyOpening(next)),
    spanChart(rows, 1, [0, 0.25, 0.5, 0.75, 1].map((rate) => [rate, percent(rate)])),
    note("Expected win rates, with their 90% intervals. Recent games count most."),
  ];
}

function nextTactics({ advice }) {
  return advice.map((one) => el("div.tactic",
    el("p.advice", named(one.tactic)),
    el("p", reasonFor(one.tactic, one.reason), " ",
      one.get ? `Get ${amountOf(one.count, one.get)}: start at ` : "Start at ", clock(one.start_at),
      one.ready_by !== null && `, to be ready by ${clock(one.ready_by)}`, ".")));
}

function effectTable({ player, opponent }) {
  return table((report.effects.get(player) ?? []).filter((row) => row.opponent === opponent), [
    { title: "Tactic", value: (row) => row.tactic, cell: (row) => named(row.tactic) },
    countColumn("Uses", "uses"),
    { title: "Mean gain", numeric: true, value: (row) => row.mean_value, cell: (row) => percent(row.mean_value) },
    recordColumns().at(-1),
  ], { sortBy: "Uses" });
}

function planTable(scope, games, next) {
  const chances = new Map(next?.plans.map(({ plan, probability }) => [plan, probability]));
  const chanceOf = ({ name }) => chances.get(name) ?? null;
  const told = games.filter((game) => game.told).length;
  return table(recordsBy(games, (game) => game.plans), [
    { title: "Plan", value: (row) => row.name,
      cell: ({ name }) => [link(placeOfGames({ ...scope, plan: name }), named(name)), el("small.about", aboutRule(name))] },
    { ...countColumn("Games", "games"), cell: (row) => [number(row.games), el("small.about", `of ${number(told)}`)] },
    ...recordColumns().slice(1),
    { title: "Next game", numeric: true, minor: true, value: chanceOf,
      cell: (row) => (chanceOf(row) === null ? "–" : estimate(chanceOf(row))) },
  ], { sortBy: "Lost", page: 11 });
}

function openingMatrix(scope, games) {
  const told = games.filter((game) => game.opening && game.plans.length);
  const openings = recordsBy(told, (game) => game.opening).sort((a, b) => b.games - a.games)
    .slice(0, MATRIX_SIDE).map(({ name }) => name);
  const groups = planGroups(told).sort((a, b) => b.games.length - a.games.length).slice(0, MATRIX_SIDE);
  const rows = groups.map(({ names, games: met }) => {
    const records = recordsBy(met, (game) => game.opening);
    return [listed(names), openings.map((opening) => heatCell(records.find(({ name }) => name === opening),
      placeOfGames({ ...scope, plan: names[0], opening })))];
  });
  const heads = openings.map((name) => el(openings.length > 5 ? "span.upright" : "span", named(name)));
  return told.length > 0 && heatTable("Its plan", heads, rows);
}

function timingChart(next) {
  const ordinal = (nth) => (nth > 1 ? ` ${nth}` : "");
  const rows = (next?.timings ?? []).filter((one) => one.seen > 0).map((one) => ({
    label: one.kind === "item" ? itemName(one.name) + ordinal(one.nth) : named(one.name),
    from: one.low ?? one.median,
    to: one.high ?? one.median,
    mark: one.median,
    kind: one.kind === "item" ? "usual" : "plan",
    text: [el("b", `known in ${one.seen} of ${plural(one.games, "game")}`), "; next game ", estimate(one.probability),
      ", ", el("i.estimate", `around ${clock(one.median)}`), one.high && ` (${clock(one.low)} to ${clock(one.high)})`],
  }));
  return rows.length > 0 && el("div.timeline", timeChart(rows));
}

function opponentView({ player, opponent = "" }) {
  const scope = { player, opponent };
  const met = gamesOf(player).filter((game) => game.opponent === opponent);
  const games = met.filter(counts);
  const matchup = matchupsOf(player).find((row) => row.opponent === opponent) ?? sumOf([]);
  if (!report.players.includes(opponent)) return noSuchPlayer(opponent);
  const ours = nextGamesAgainst(opponent).find(({ self }) => self === player);
  const anyones = ours ?? nextGamesAgainst(opponent)[0];
  const openings = openingsOf(player).filter((row) => row.opponent === opponent)
    .map((row) => ({ ...row, name: row.opening }));
  const findings = costsOf(player);
  const itsOwn = findings.filter((one) => one.scope.opponent === opponent && one.kind !== "opponent");
  return [
    el("div.title",
      el("h1", el("small", playerLink(player), " against"), named(opponent), " ", badge(raceIn(met))),
      recordFigures(matchup, games)),
    el("p", link({ view: "games", ...scope }, `List the ${plural(met.length, "game")}`)),
    unlistedNote(matchup, games),
    section("What costs the most games", COSTS_EXPLAINED, findingList(itsOwn)),
    gapsSection(player, games),
    troublesSection(scope, games, findings),
    ours && isFiltered() && note("The forecasts for the next game are from all games, whatever the filters."),
    ours && beside(section("Next opening", null, nextOpening(ours)),
      section("Tactics for the next game", null, nextTactics(ours))),
    !ours && player && (player === report.self
      ? note("This report has no room for advice against this opponent. Ask ", el("code", "bwkb opponent"), ".")
      : note("For advice to this player, write the report with ", el("code", "--self"), ".")),
    trendSection(games),
    beside(
      section("Openings against its plans", null, openingMatrix(scope, games)),
      section("Openings", null,
        recordTable("Opening", openings, (opening) => placeOfGames({ ...scope, opening })))),
    section("Its plans", "A game can show several. “Next game” is an estimate, which also draws on other players' games.",
      planTable(scope, games, anyones)),
    section("Its timings",
      "When it is likely to start each thing; a bar spans 8 games in 10. Scouting misses things, so an estimate " +
      "(in italics) can be above the count.",
      timingChart(anyones)),
    section("Our tactics so far", null, effectTable(scope)),
    breakdowns(scope, games),
    section("Games", null, gameTable(met, 11)),
  ];
}

// One opponent: what to do next, what it plays and when, and how the games went.

const MATRIX_SIDE = 12;

function whyOpening({ choice, options }) {
  const chosen = options.find(({ option }) => option === choice);
  const past = chosen.games
    ? `It has won ${number(chosen.wins)} of ${plural(chosen.games, "game")} against this opponent`
    : "It is untried against this opponent";
  const outlook = `${past}, and is expected to win ${percent(chosen.win_rate)} of the time. `;
  if (options.length === 1) return outlook + "No other opening is on record.";
  if (chosen === options[0]) return outlook + "No other is expected to do better.";
  return [outlook, named(options[0].option),
    ` is expected to win ${percent(options[0].win_rate)}, but this one is uncertain enough to try.`];
}

function nextOpening({ next }) {
  if (!next) return null;
  const rows = next.options.slice(0, MATRIX_SIDE).map((one) => ({
    label: named(one.option),
    from: one.low,
    to: one.high,
    mark: one.win_rate,
    kind: one.option === next.choice ? "win" : "usual",
    text: [el("b", percent(one.win_rate)), ` won ${one.wins}/${one.games}`],
    title: `Chosen ${percent(one.chance)} of the time`,
  }));
  return [
    el("p.advice", "Open with ", named(next.choice)),
    el("p", whyOpening(next)),
    spanChart(rows, 1, [0, 0.25, 0.5, 0.75, 1].map((rate) => [rate, percent(rate)])),
    note("Expected win rates, with their 90% intervals. Recent games count most."),
  ];
}

// The tests of a tactic's rule that something is known about, in the rule's own words.
function testList(tests) {
  const told = tests.filter(({ finding }) => finding);
  return told.length > 0 && el("ul.tests", told.map(({ test, state, finding }) =>
    el("li", el("code", test), el("span", withItemNames(finding)), badge(state))));
}

function nextTactics({ advice }) {
  return advice.map((one) => el("div.tactic",
    el("p.advice", named(one.tactic)),
    el("p", one.reason, " ", one.get ? `Get ${itemName(one.get)}: start at ` : "Start at ", clock(one.start_at),
      one.ready_by !== null && `, to be ready by ${clock(one.ready_by)}`, "."),
    testList(one.tests)));
}

function effectTable({ player, opponent }) {
  return table((report.effects.get(player) ?? []).filter((row) => row.opponent === opponent), [
    { title: "Tactic", value: (row) => row.tactic, cell: (row) => named(row.tactic) },
    countColumn("Uses", "uses"),
    { title: "Mean gain", numeric: true, value: (row) => row.mean_value, cell: (row) => percent(row.mean_value) },
    recordColumns().at(-1),
  ], { sortBy: "Uses" });
}

function planTable(scope, games, outlook) {
  const rows = new Map(recordsBy(games, (game) => game.plans).map((row) => [row.name, row]));
  for (const { plan, probability } of outlook?.plans ?? [])
    rows.set(plan, { name: plan, games: 0, wins: 0, losses: 0, ...rows.get(plan), probability });
  return table([...rows.values()], [
    { title: "Plan", value: (row) => row.name,
      cell: ({ name }) => [link({ view: "games", ...scope, plan: name }, named(name)),
        el("small.about.minor", aboutRule(name))] },
    { title: "Next", numeric: true, value: (row) => row.probability,
      cell: (row) => percent(row.probability ?? null) },
    countColumn("Games", "games", true),
    ...recordColumns().slice(1),
  ], { sortBy: "Lost", page: 11 });
}

function openingMatrix(scope, games) {
  const told = games.filter((game) => game.opening && game.plans.length);
  const openings = recordsBy(told, (game) => game.opening).sort((a, b) => b.games - a.games)
    .slice(0, MATRIX_SIDE).map(({ name }) => name);
  const groups = planGroups(told).sort((a, b) => b.games.length - a.games.length).slice(0, MATRIX_SIDE);
  const rows = groups.map(({ names, games: met }) => {
    const records = recordsBy(met, (game) => game.opening);
    return [listed(names, 2), openings.map((opening) => heatCell(records.find(({ name }) => name === opening),
      { view: "games", ...scope, plan: names[0], opening }, `${opening} against ${names.join(", ")}`))];
  });
  const heads = openings.map((name) => el(openings.length > 5 ? "span.upright" : "span", named(name)));
  return told.length > 0 && heatTable("Its plan", heads, rows);
}

function timingChart(outlook) {
  const ordinal = (nth) => (nth > 1 ? ` ${nth}` : "");
  const rows = (outlook?.timings ?? []).map((one) => ({
    label: one.kind === "item" ? itemName(one.name) + ordinal(one.nth) : named(one.name),
    from: one.low ?? one.median,
    to: one.high ?? one.median,
    mark: one.median,
    kind: one.kind === "item" ? "usual" : "plan",
    text: [el("b", clock(one.median)), ` in ${percent(one.probability)}`],
    title: `${clock(one.low)} to ${clock(one.high)}; known in ${one.seen} of ${plural(one.games, "game")}`,
  }));
  return timeChart(rows);
}

function opponentView({ player, opponent = "" }) {
  const scope = { player, opponent };
  const met = gamesOf(player).filter((game) => game.opponent === opponent);
  const games = met.filter(counts);
  const matchup = matchupsOf(player).find((row) => row.opponent === opponent) ?? sumOf([]);
  const ours = outlooksOn(opponent).find(({ self }) => self === player);
  const anyones = ours ?? outlooksOn(opponent)[0];
  const openings = openingsOf(player).filter((row) => row.opponent === opponent)
    .map((row) => ({ ...row, name: row.opening }));
  const findings = costsOf(player, games).filter((one) => one.opponent === opponent && one.kind !== "opponent");
  return [
    el("div.title",
      el("h1", el("small", playerLink(player), " against"), named(opponent), " ", badge(raceIn(met))),
      recordFigures(matchup, games)),
    unlistedNote(matchup, games),
    section("What costs the most games", null, findingList(player, findings)),
    ours && beside(section("Next opening", null, nextOpening(ours)),
      section("Tactics for the next game", null, nextTactics(ours))),
    !ours && player !== report.self && player &&
      note("For advice to this player, write the report with ", el("code", "--self"), "."),
    trendSection(games),
    beside(
      section("Openings against its plans", null, openingMatrix(scope, games)),
      section("Openings", null,
        recordTable("Opening", openings, (opening) => ({ view: "games", ...scope, opening })))),
    section("Its plans", "A game can show several. Next is the chance of meeting the plan in the next game.", planTable(scope, games, anyones)),
    section("Its timings",
      "When it starts each thing: the median, the span of 8 games in 10, and the share of games in which it comes at all.",
      timingChart(anyones)),
    section("Our tactics so far", null, effectTable(scope)),
    breakdowns(scope, games),
    section("Games", null, gameTable(met, 11)),
  ];
}

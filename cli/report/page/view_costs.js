// The first page: a player's record, and what costs it the most games.

const COSTS_EXPLAINED = "Groups of games that are lost more often than chance explains. The number is the losses beyond " +
  "the rate in comparable games, and one loss can count in several rows.";

function wordsFor({ kind, names, scope }) {
  const them = named(scope.opponent);
  const what = listed(names);
  return {
    opponent: () => [["Games against ", them], "to other opponents"],
    plan: () => [[them, " playing ", what], "when it plays something else"],
    opening: () => [["Opening ", what, " against ", them], "with the other openings"],
    map: () => scope.opponent === undefined
      ? [["The map ", what], "to the same opponents elsewhere"]
      : [["The map ", what, " against ", them], "on other maps"],
    fault: () => [["Its own ", what], "to the same opponents otherwise"],
    trouble: () => [["Games with ", what], "to the same opponents otherwise"],
  }[kind]();
}

// The opening with the best proof of doing better in such games.
function remedyFor({ kind, scope, games, losses }, met) {
  const records = kind === "opponent" || kind === "opening"
    ? openingsOf(scope.player).filter((row) => row.opponent === scope.opponent).map((row) => ({ ...row, name: row.opening }))
    : recordsBy(kind === "plan" ? met : [], (game) => game.opening);
  const best = records.filter((record) => record.wins && record.losses / record.games < losses / games)
    .sort((a, b) => provenRate(b) - provenRate(a))[0];
  return best && el("span.remedy", named(best.name), el("small", `won ${number(best.wins)} of ${number(best.games)}`));
}

function findingCard(finding, most) {
  const { scope, cost, games, losses, usual } = finding;
  const [title, comparison] = wordsFor(finding);
  const place = placeOfGames(scope);
  const met = gamesAt(place);
  return el("li", link(place,
    el("span.cost", el("b", number(Math.round(cost))), el("small", Math.round(cost) > 1 ? "games" : "game")),
    el("span.what", el("strong", title),
      el("span.note",
        `Lost ${number(losses)} of ${number(games)} (${percent(losses / games)}), compared with ${percent(usual)} ${comparison}.`,
        met.length < games && ` This report lists ${number(met.length)} of these games.`),
      el("span.bar", el("i", { style: `width:${at(cost / most)}` }))),
    remedyFor(finding, met)));
}

function findingList(findings) {
  const shown = findings.slice(0, 6);
  return shown.length > 0 && el("ol.findings", shown.map((one) => findingCard(one, shown[0].cost)));
}

function gapsSection(player, games) {
  const half = (opponent, kind, { name, wins, games: count }) =>
    link(placeOfGames({ player, opponent, [kind]: name }),
      `${number(wins)} of ${number(count)} ${kind === "map" ? "on" : "with"} `, named(name));
  const lines = widestGaps(games).slice(0, 4).map(({ opponent, kind, worst, best }) =>
    el("li", "Against ", opponentLink(player, opponent), ", won ", half(opponent, kind, worst), " and ",
      half(opponent, kind, best), "."));
  return section("Uneven records", "These are plain counts. Chance alone also gives such gaps.",
    lines.length > 0 && el("ul.plain", lines));
}

function troublesSection(scope, games, findings) {
  const proven = findings.map((finding) => finding.scope.trouble);
  const lines = commonTroubles(games).slice(0, 5).map(({ trouble, plan, lost, won, delay }) => {
    const count = (result, [some, all], words) =>
      link(placeOfGames({ ...scope, plan, trouble, result }), `${number(some)} of ${plural(all, ...words)}`);
    return el("li", "In ", count("loss", lost, ["loss", "losses"]), plan && [" to ", named(plan)], ", we had ", trouble,
      delay && ` (usually ${duration(delay)} late when it came)`, ". ",
      won[1] > 0 ? ["That was so in ", count("win", won, ["win"]), "."] : "There is no win to compare with.",
      " ", !proven.includes(trouble) && badge("may be chance"));
  });
  return section("What the losses have in common",
    "These are plain counts of the games whose timelines show our own units. They do not prove a cause.",
    lines.length > 0 && el("ul.plain", lines));
}

const VERDICTS = { better: "is better than", worse: "is worse than", equal: "is about as strong as", unclear: "cannot yet be told from" };

function comparisonLine({ a, b, verdict, gain, low, high, more_games: more, opponents }) {
  const moved = opponents.filter((row) => Math.abs(row.extra_wins) >= 1).map((row, i) =>
    [i ? ", " : " The wins changed most against ", named(row.opponent), ` (${signed(row.extra_wins)})`]);
  return el("li", el("strong", named(b), ` ${VERDICTS[verdict]} `, named(a), "."),
    ` The gain is ${signed(gain)} Elo, with a 95% interval from ${signed(low)} to ${signed(high)}.`,
    more > 0 && ` It would take about ${number(more)} more games to tell.`, moved, moved.length > 0 && ".");
}

// Win rates would mislead here, because the versions may have met different opponents.
function versionSection(player, games) {
  const records = recordsBy(games, (game) => game.version);
  const comparisons = report.comparisons.filter(({ self }) => self === player);
  if (records.length < 2) return null;
  return section("By version",
    "Each version is compared with the one before it, from all their games, allowing for the opponents and maps met.",
    comparisons.length > 0 && el("ul.plain", comparisons.map(comparisonLine)),
    el("p", records.slice(-20).map(({ name, games: count }, i) =>
      [i ? " · " : "", link(placeOfGames({ player, version: name }), named(name), `: ${plural(count, "game")}`)])),
    comparisons.length < records.length - 1 && note("For other versions, use ", el("code", "bwkb compare"), "."));
}

function opponentTable(player, games) {
  const byOpponent = groupBy(games, (game) => game.opponent);
  const rows = matchupsOf(player).map((matchup) => {
    const met = byOpponent.get(matchup.opponent) ?? [];
    const next = nextGamesAgainst(matchup.opponent).find(({ self }) => self === player)?.next;
    return { ...matchup, race: raceIn(met), last: met.slice(-10), next: next?.choice };
  });
  return table(rows, [
    { title: "Opponent", value: (row) => row.opponent, cell: (row) => opponentLink(player, row.opponent) },
    { title: "Race", minor: true, value: (row) => row.race },
    ...recordColumns(),
    { title: "Last ten", numeric: true, minor: true,
      value: (row) => rateOf(recordOf(row.last)), cell: (row) => resultStrip(row.last) },
    { title: "Next opening", minor: true, value: (row) => row.next },
  ], { sortBy: "Lost" });
}

function recordFigures(record, games, ...more) {
  const last = games.slice(-Math.max(10, Math.min(100, Math.round(games.length / 100) * 10)));
  return figures(
    ["Win rate", percent(rateOf(record))],
    ["Won", number(record.wins)],
    ["Lost", number(record.losses)],
    games.length > last.length && [`Last ${last.length}`, percent(rateOf(recordOf(last)))],
    ...more);
}

function unlistedNote(record, games) {
  const unlisted = record.games - games.length;
  return unlisted > 0 && note(`The totals include ${plural(unlisted, "game")} that this report does not list, ` +
    "such as those that a learning file only counts. The charts leave them out.");
}

function lengthBand({ frames }) {
  if (frames === null) return null;
  const from = Math.floor(frames / report.frames_per_minute / 5) * 5;
  return from >= 30 ? "30 min or more" : `${from}–${from + 5} min`;
}

// `scope` is the player, and perhaps an opponent. One row alone would compare nothing.
function breakdowns(scope, games) {
  const part = (title, filter, sortBy) => {
    const records = recordsBy(games, GAME_FILTERS[filter]);
    const placeOf = (name) => placeOfGames({ ...scope, [filter]: name });
    return records.length > 1 && section(`By ${title.toLowerCase()}`, null, recordTable(title, records, placeOf, sortBy));
  };
  return beside(part("Map", "map"), part("Length", "length", "Length"), part("Enemy race", "race"),
    scope.opponent !== undefined && part("Version", "version"), part("Ending", "ending"));
}

function costsSection(findings, record) {
  const title = "What costs the most games";
  const list = findingList(findings);
  if (list) return section(title, COSTS_EXPLAINED, list);
  const why = record.losses ? "No opponent, plan, opening or map stands out by more than chance explains." : "No game was lost.";
  return section(title, null, el("p", record.games ? why : "No game with a result is left to show."));
}

function lastLossesSection(games) {
  const lost = games.filter((game) => game.result === "loss" && courseOf(game)?.totals.length).slice(-3).reverse();
  const lines = lost.map((game) => el("li", gameLink(game, "Against ", named(game.opponent)), ": ", causeOfLoss(game)[0]));
  return section("The last losses", null, lines.length > 0 && el("ul.plain", lines));
}

function costsView({ player }) {
  const games = gamesOf(player).filter(counts);
  const record = sumOf(matchupsOf(player));
  const findings = costsOf(player);
  return [
    el("div.title", el("h1", named(player)),
      recordFigures(record, games, ["Opponents", number(matchupsOf(player).length)])),
    unlistedNote(record, games),
    costsSection(findings, record),
    versionSection(player, games),
    beside(gapsSection(player, games), troublesSection({ player }, games, findings)),
    lastLossesSection(games),
    section("Opponents", null, opponentTable(player, games)),
    trendSection(games),
    breakdowns({ player }, games),
  ];
}

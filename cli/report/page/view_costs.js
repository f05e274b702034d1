// The first page: a player's record, and what costs it the most games.

function wordsFor({ kind, names, opponent }) {
  const them = named(opponent);
  const what = listed(names, 2);
  return {
    opponent: [["Games against ", them], "to other opponents"],
    losses: [["Games against ", them, names.length > 0 && [", most often lost to ", what]]],
    plan: [[them, " playing ", what], "when it plays something else"],
    opening: [["Opening ", what, " against ", them], "with the other openings"],
    map: [["The map ", what], "to the same opponents elsewhere"],
    fault: [["Its own ", what], "to the same opponents otherwise"],
  }[kind];
}

// The opening with the best proof of doing better in such games.
function remedyFor(player, { kind, opponent, names, met, games, losses }) {
  const records = kind === "plan"
    ? recordsBy(met, (game) => game.opening)
    : openingsOf(player).filter((row) => row.opponent === opponent && !(kind === "opening" && row.opening === names[0]))
      .map((row) => ({ ...row, name: row.opening }));
  const best = records.filter((record) => record.wins && record.losses / record.games < losses / games)
    .sort((a, b) => provenRate(b) - provenRate(a))[0];
  return best && el("span.remedy", named(best.name), el("small", `won ${number(best.wins)} of ${number(best.games)}`));
}

function findingCard(player, finding, most) {
  const { kind, opponent, names, cost, games, losses, usual, z } = finding;
  const [title, comparison] = wordsFor(finding);
  const place = opponent === undefined
    ? { view: "games", player, [kind]: names[0], result: "loss" }
    : { view: "opponent", player, opponent };
  return el("li", link(place,
    el("span.cost", el("b", number(Math.round(cost))), el("small", Math.round(cost) > 1 ? "games" : "game")),
    el("span.what", el("strong", title),
      el("span.note",
        `Lost ${number(losses)} of ${number(games)} (${percent(losses / games)})`,
        comparison && `, compared with ${percent(usual)} ${comparison}`, ". ", z < CLEAR && badge("may be chance")),
      el("span.bar", el("i", { style: `width:${at(cost / most)}` }))),
    remedyFor(player, finding)));
}

function findingList(player, findings) {
  const shown = findings.slice(0, 6);
  const most = Math.max(...shown.map(({ cost }) => cost));
  return shown.length > 0 && el("ol.findings", shown.map((one) => findingCard(player, one, most)));
}

function opponentTable(player, games) {
  const byOpponent = groupBy(games, (game) => game.opponent);
  const rows = matchupsOf(player).map((matchup) => {
    const met = byOpponent.get(matchup.opponent) ?? [];
    const next = outlooksOn(matchup.opponent).find(({ self }) => self === player)?.next;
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
  const from = Math.floor(frames / FRAMES_PER_MINUTE / 5) * 5;
  return from >= 30 ? "30 min or more" : `${from}–${from + 5} min`;
}

// `scope` is the player, and perhaps an opponent. One row alone would compare nothing.
function breakdowns(scope, games) {
  const part = (title, filter, sortBy) => {
    const records = recordsBy(games, GAME_FILTERS[filter]);
    const placeOf = (name) => ({ view: "games", ...scope, [filter]: name });
    return records.length > 1 && section(`By ${title.toLowerCase()}`, null, recordTable(title, records, placeOf, sortBy));
  };
  return beside(part("Map", "map"), part("Length", "length", "Length"), part("Enemy race", "race"),
    part("Version", "version"), part("Ending", "ending"));
}

function costsSection(player, games) {
  const title = "What costs the most games";
  const findings = costsOf(player, games);
  const explanation = findings.length
    ? "Losses beyond the rate in comparable games; one loss can count in several rows. " +
      "Beside a row is the opening that has done best there."
    : "No opponent, plan, opening or map stands out, so these are simply the losses.";
  const list = findingList(player, findings.length ? findings : plainLosses(player, games));
  return list ? section(title, explanation, list) : section(title, null, el("p", "No game was lost."));
}

function costsView({ player }) {
  const games = gamesOf(player).filter(counts);
  const record = sumOf(matchupsOf(player));
  return [
    el("div.title", el("h1", named(player)),
      recordFigures(record, games, ["Opponents", number(matchupsOf(player).length)])),
    unlistedNote(record, games),
    costsSection(player, games),
    section("Opponents", null, opponentTable(player, games)),
    trendSection(games),
    breakdowns({ player }, games),
  ];
}

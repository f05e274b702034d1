// Finds what costs a player games: groups of games that it loses more often than comparable ones.

// `scope` has the filters that give just the group's games.
const groupToTest = (kind, names, scope, strata) =>
  ({ kind, names, scope, ...sumOf(strata.map(([group]) => group)), ...compareStrata(strata) });

function opponentGroups(player) {
  const all = sumOf(matchupsOf(player));
  return matchupsOf(player).map((matchup) =>
    groupToTest("opponent", [], { player, opponent: matchup.opponent }, [[matchup, all]]));
}

function openingGroups(player) {
  return [...groupBy(openingsOf(player), (row) => row.opponent)].flatMap(([opponent, rows]) => {
    const all = sumOf(rows);
    return rows.map((row) => groupToTest("opening", [row.opening], { player, opponent, opening: row.opening }, [[row, all]]));
  });
}

// Games that tell nothing of the opponent's plan, or name no map, are left out of the comparison.
function groupsAgainst(player, opponent, games) {
  const told = games.filter((game) => game.told);
  const allTold = recordOf(told);
  const maps = recordsBy(games, (game) => game.map);
  const allMaps = sumOf(maps);
  return [
    ...planGroups(told).map(({ names, games: met }) =>
      ({ met, ...groupToTest("plan", names, { player, opponent, plan: names[0] }, [[recordOf(met), allTold]]) })),
    ...maps.map((map) => groupToTest("map", [map.name], { player, opponent, map: map.name }, [[map, allMaps]])),
  ];
}

// Compares within each opponent, so that a map is not blamed for who happened to play on it.
function groupsAcross(player, kind, games) {
  const strata = [...groupBy(games, (game) => game.opponent).values()].flatMap((met) => {
    const all = recordOf(met);
    return recordsBy(met, GAME_FILTERS[kind]).map((record) => [record, all]);
  });
  return [...groupBy(strata, ([record]) => record.name)].map(([name, group]) =>
    groupToTest(kind, [name], { player, [kind]: name }, group));
}

const faultIn = (game) => (game.culprit === game.player ? game.ending : null);

// A game shows several plans, so a plan is left out if costlier ones have most of its losses. A map that is bad
// against all opponents is not named again for each.
function withoutRepeats(findings) {
  const blamed = new Set();
  const badMaps = findings.filter(({ kind, scope }) => kind === "map" && scope.opponent === undefined).map(({ scope }) => scope.map);
  return findings.filter(({ kind, scope, met }) => {
    if (kind === "map") return scope.opponent === undefined || !badMaps.includes(scope.map);
    if (kind !== "plan") return true;
    const lost = met.filter((game) => game.result === "loss");
    if (2 * lost.filter((game) => blamed.has(game)).length > lost.length) return false;
    for (const game of lost) blamed.add(game);
    return true;
  });
}

// The costliest first.
function costsOf(player) {
  const games = gamesOf(player).filter(counts);
  const found = beyondChance([
    ...opponentGroups(player),
    ...openingGroups(player),
    ...[...groupBy(games, (game) => game.opponent)].flatMap(([opponent, met]) => groupsAgainst(player, opponent, met)),
    ...groupsAcross(player, "map", games.filter((game) => game.map !== null)),
    ...groupsAcross(player, "fault", games),
    ...groupsAcross(player, "trouble", games.filter((game) => troublesIn(game))),
  ]);
  return withoutRepeats(found.filter(({ cost }) => cost >= 0.5).sort((a, b) => b.cost - a.cost));
}

// For each opponent, the worst and the best map, and opening, where their 95% intervals do not meet. The widest is first.
function widestGaps(games) {
  const bestCase = ({ wins, games: count }) => 1 - provenRate({ wins: count - wins, games: count });
  return [...groupBy(games, (game) => game.opponent)].flatMap(([opponent, met]) => ["map", "opening"].flatMap((kind) => {
    const records = recordsBy(met, (game) => game[kind]).filter((record) => record.games >= 3);
    const worst = records.sort((a, b) => bestCase(a) - bestCase(b))[0];
    const best = records.sort((a, b) => provenRate(b) - provenRate(a))[0];
    const gap = worst ? provenRate(best) - bestCase(worst) : 0;
    return gap > 0 ? [{ opponent, kind, worst, best, gap }] : [];
  })).sort((a, b) => b.gap - a.gap);
}

// What went wrong in at least half of the losses, and less often in the wins: in all games, or in those with a plan.
function commonTroubles(games) {
  const told = games.filter((game) => troublesIn(game));
  const found = [[undefined, told], ...gamesBy(told, (game) => game.plans)].flatMap(([plan, met]) => {
    const all = recordOf(met);
    return [...gamesBy(met, troublesIn)].map(([trouble, group]) => {
      const { wins, losses } = recordOf(group);
      const delays = group.filter((game) => game.result === "loss")
        .map((game) => delaysIn(game).get(trouble)).filter(Boolean).sort((a, b) => a - b);
      const weight = provenRate({ wins: losses, games: all.losses }) - (wins + 0.5) / (all.wins + 2);
      return { trouble, plan, lost: [losses, all.losses], won: [wins, all.wins], delay: delays[delays.length >> 1], weight };
    });
  });
  const common = found.filter(({ lost, won }) => lost[0] >= 3 && 2 * lost[0] >= lost[1] && (!won[1] || won[0] / won[1] < lost[0] / lost[1]));
  return [...groupBy(common.sort((a, b) => b.weight - a.weight), (one) => one.trouble).values()].map(([first]) => first);
}

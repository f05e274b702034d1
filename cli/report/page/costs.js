// Finds what costs a player games: groups of games that it loses more often than comparable ones.

// In standard deviations. Many groups are tried, so a clear finding needs more than the usual two.
const WORTH_TELLING = 1.3;
const CLEAR = 3;

// Each stratum is [the group's record, the record of all games like it]. The cost is the losses
// beyond the rate of the rest; z is that of the Cochran-Mantel-Haenszel test.
function compare(strata) {
  const told = strata.filter(([group, all]) => group.games < all.games && group.losses <= all.losses);
  let expected = 0, surplus = 0, variance = 0;
  for (const [group, all] of told) {
    const rest = all.games - group.games;
    const lost = all.losses / all.games;
    expected += group.games * Math.min(1, (all.losses - group.losses) / rest);
    surplus += group.losses - group.games * lost;
    variance += (group.games * rest * lost * (1 - lost)) / (all.games - 1);
  }
  const { games, losses } = sumOf(told.map(([group]) => group));
  const z = variance ? surplus / Math.sqrt(variance) : 0;
  return { games, losses, usual: expected / games, cost: losses - expected, z };
}

function opponentCosts(player) {
  const all = sumOf(matchupsOf(player));
  return matchupsOf(player).map((matchup) =>
    ({ kind: "opponent", opponent: matchup.opponent, names: [], ...compare([[matchup, all]]) }));
}

function openingCosts(player) {
  return [...groupBy(openingsOf(player), (row) => row.opponent)].flatMap(([opponent, rows]) => {
    const all = sumOf(rows);
    return rows.map((row) =>
      ({ kind: "opening", opponent, names: [row.opening], ...compare([[row, all]]) }));
  });
}

// A game shows several plans, so a plan is left out if a costlier one has most of its losses.
// Games that tell nothing of the opponent's plan are left out of the comparison.
function planCosts(byOpponent) {
  return [...byOpponent].flatMap(([opponent, games]) => {
    const told = games.filter((game) => game.told);
    const all = recordOf(told);
    const found = planGroups(told).map(({ names, games: met }) =>
      ({ kind: "plan", opponent, names, met, ...compare([[recordOf(met), all]]) }));
    const blamed = new Set();
    return costliest(found).filter(({ met }) => {
      const lost = met.filter((game) => game.result === "loss");
      if (2 * lost.filter((game) => blamed.has(game)).length > lost.length) return false;
      for (const game of lost) blamed.add(game);
      return true;
    });
  });
}

// Compares within each opponent, so that a map is not blamed for who happened to play on it.
function costsAcross(kind, byOpponent, nameOf) {
  const strata = [...byOpponent.values()].flatMap((games) => {
    const all = recordOf(games);
    return recordsBy(games, nameOf).map((record) => [record, all]);
  });
  return [...groupBy(strata, ([record]) => record.name)].map(([name, group]) =>
    ({ kind, names: [name], ...compare(group) }));
}

const faultIn = (game) => (game.culprit === game.player ? game.ending : null);

// The costliest first, after a discount for what chance alone would give.
function costliest(findings) {
  const weight = ({ cost, z }) => cost * (1 - 1 / z ** 2) * (z >= CLEAR ? 1 : 0.5);
  return findings.filter(({ cost, z }) => cost >= 0.5 && z >= WORTH_TELLING).sort((a, b) => weight(b) - weight(a));
}

function costsOf(player, games) {
  const byOpponent = groupBy(games, (game) => game.opponent);
  return costliest([
    ...opponentCosts(player),
    ...planCosts(byOpponent),
    ...openingCosts(player),
    ...costsAcross("map", byOpponent, (game) => game.map),
    ...costsAcross("fault", byOpponent, faultIn),
  ]);
}

// For when nothing stands out, as for a bot that loses every game: each opponent's losses, with
// the plans that came in the most of them.
function plainLosses(player, games) {
  const lost = groupBy(games.filter((game) => game.result === "loss"), (game) => game.opponent);
  return matchupsOf(player).filter(({ losses }) => losses).sort((a, b) => b.losses - a.losses).map((matchup) => {
    const groups = planGroups(lost.get(matchup.opponent) ?? []).sort((a, b) => b.games.length - a.games.length);
    return { ...matchup, kind: "losses", names: groups[0]?.names ?? [], cost: matchup.losses };
  });
}

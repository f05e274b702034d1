// Follows the page's scripts. Counts the reports with a finding in generated leagues; the argument is how many of each.

const assert = require("node:assert");

let seed = 1;
const random = () => {
  seed = (seed * 48271) % 2147483647;
  return seed / 2147483647;
};
const pick = (count) => Math.floor(random() * count);

// Opponents differ in strength and in the maps that they are met on. Only `trap` changes a game's chance.
function playLeague({ games, opponents, trap = 0, spread = 0.7 }) {
  const strengths = Array.from({ length: opponents }, () => 0.5 + spread * (random() - 0.5));
  report.games = Array.from({ length: games }, (_, time) => {
    const opponent = pick(opponents), map = random() < 0.3 ? opponent % 6 : pick(6);
    return { game: String(time), time, player: "Us", opponent: `Bot${opponent}`, map: `Map${map}`, ending: "normal",
      opening: `opening${pick(4)}`, opponent_opening: `plan${pick(5)}`,
      result: random() < strengths[opponent] + (map ? 0 : trap) ? "loss" : "win" };
  });
  Object.assign(report, { plans: new Map(), timelines: new Map() });
  latestGames = { player: null };
  setFilters({ player: "Us", since: "1970-01-01" });
  return costsOf("Us");
}

function shareOfReports(league, test) {
  const runs = Number(process.argv[2]);
  const share = Array.from({ length: runs }, () => playLeague(league).some(test)).filter(Boolean).length / runs;
  console.log(JSON.stringify(league), share);
  return share;
}

for (const [games, opponents] of [[24, 3], [200, 5], [1000, 20]]) {
  assert(shareOfReports({ games, opponents, spread: 0 }, () => true) <= 0.05);
  assert(shareOfReports({ games, opponents }, ({ kind }) => kind !== "opponent") <= 0.05);
}
assert(shareOfReports({ games: 1000, opponents: 20, trap: 0.2 }, ({ scope }) => scope.map === "Map0") >= 0.8);

// Fisher's exact test: all 6 losses of 11 games fall on the same 6 in one way out of 462.
assert(Math.abs(compareStrata([[{ games: 6, losses: 6 }, { games: 11, losses: 6 }]]).p * 462 - 1) < 1e-9);

// Tells which groups of games are lost more often than chance explains.

// The share of reports that may name a finding although nothing has any effect.
const FALSE_ALARM_RATE = 0.04;
// From this variance on, the normal distribution is close enough.
const EXACT_BELOW = 50;

// The chance of each number of losses in a group that is drawn at random from `all`.
function hypergeometric(games, all) {
  const least = Math.max(0, games + all.losses - all.games), most = Math.min(games, all.losses);
  const logs = [0];
  for (let k = least; k < most; k++)
    logs.push(logs.at(-1) + Math.log(((all.losses - k) * (games - k)) / ((k + 1) * (all.games - all.losses - games + k + 1))));
  const top = logs.reduce((a, b) => Math.max(a, b));
  const weights = logs.map((log) => Math.exp(log - top));
  const total = weights.reduce((a, b) => a + b);
  return withoutTails({ least, chances: weights.map((weight) => weight / total) });
}

function withoutTails({ least, chances }) {
  const matters = (chance) => chance > 1e-14;
  const from = chances.findIndex(matters);
  return { least: least + from, chances: chances.slice(from, chances.findLastIndex(matters) + 1) };
}

function sumOfDraws(a, b) {
  const chances = new Array(a.chances.length + b.chances.length - 1).fill(0);
  for (let i = 0; i < a.chances.length; i++) {
    for (let j = 0; j < b.chances.length; j++) chances[i + j] += a.chances[i] * b.chances[j];
  }
  return withoutTails({ least: a.least + b.least, chances });
}

// Never below the normal distribution's tail, and close to it from z = 2 on.
const normalTail = (z) => (z < 1 ? 1 : Math.exp(-(z ** 2) / 2) / (z * Math.sqrt(2 * Math.PI)));

// Each stratum is [the group's record, the record of all games like it]. `cost` is the losses beyond the rate of the
// rest, `p` the chance of so many losses if the group made no difference, and `leastP` the lowest `p` that it could get.
function compareStrata(strata) {
  const told = strata.filter(([group, all]) => group.games < all.games && group.losses <= all.losses);
  let expected = 0, mean = 0, variance = 0;
  for (const [group, all] of told) {
    const rest = all.games - group.games;
    const lost = all.losses / all.games;
    expected += group.games * Math.min(1, (all.losses - group.losses) / rest);
    mean += group.games * lost;
    variance += (group.games * rest * lost * (1 - lost)) / (all.games - 1);
  }
  const { games, losses } = sumOf(told.map(([group]) => group));
  const result = { usual: expected / games, cost: losses - expected };
  if (variance >= EXACT_BELOW) return { ...result, p: normalTail((losses - mean - 0.5) / Math.sqrt(variance)), leastP: 0 };
  const { least, chances } = told.map(([group, all]) => hypergeometric(group.games, all))
    .reduce(sumOfDraws, { least: 0, chances: [1] });
  return { ...result, p: chances.slice(Math.max(0, losses - least)).reduce((a, b) => a + b, 0), leastP: chances.at(-1) };
}

// Bonferroni's correction in Tarone's form: a group too small ever to stand out does not count as a try.
function beyondChance(tests) {
  const least = tests.map((test) => test.leastP).sort((a, b) => a - b);
  let tries = 1;
  while (least[tries] <= FALSE_ALARM_RATE / tries) tries++;
  return tests.filter((test) => test.p <= FALSE_ALARM_RATE / tries);
}

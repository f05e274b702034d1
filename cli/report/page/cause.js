// Says why a game was lost, from its course.

const NEAR_A_BASE = 20 * 32;

const amountOf = (count, name) => (count > 1 && roleOf(name) ? `${count}\u00a0×\u00a0` : "") + itemName(name);
const reasonFor = (tactic, reason) => withItemNames(reason) || aboutRule(tactic) || "Its rule gives no reason.";
const missed = ({ outcome }) => outcome === "late" || outcome === "never";

// The costliest few kinds, such as "9 × Marine and 2 × Medic".
function deathsInWords(deaths, most = 3) {
  const weight = ({ name, count }) => count * (roleOf(name) === "bases" ? 10 : supplyOf(name) || 1);
  const kinds = [...groupBy(deaths, (death) => death.name)]
    .map(([name, rows]) => ({ name, count: rows.reduce((sum, row) => sum + row.count, 0) }))
    .sort((a, b) => weight(b) - weight(a));
  const words = kinds.slice(0, most).map(({ name, count }) => amountOf(count, name));
  return joinWords(kinds.length > most ? [...words, "more"] : words) || "nothing";
}

// The last fights of a lost game are always one-sided, so this is the first heavy defeat that we did not make good.
function turningPoint({ fights, totals }) {
  const weighed = fights.map((fight) => {
    const had = lastBefore(totals, fight.from);
    return { fight, share: had ? (fight.lost - fight.killed) / Math.max(had.workers + had.army, 1) : 0 };
  });
  const heavy = Math.min(0.15, Math.max(...weighed.map(({ share }) => share)));
  const madeGood = (i) => {
    let behind = 0;
    return fights.slice(i).some(({ lost, killed }) => {
      behind += lost - killed;
      return behind <= 0;
    });
  };
  return weighed.find(({ share }, i) => share > 0.05 && share >= heavy && !madeGood(i))?.fight;
}

const isBehind = (ours, theirs, key) => ours[key] < 0.75 * theirs[key] && theirs[key] - ours[key] >= 4;

// Where most of their units died, if that was at a main or a natural.
function placeOfFight({ theirs }, bases) {
  const places = theirs.filter(({ x }) => x !== null).map((death) => {
    const distance = (base) => Math.hypot(base.x - death.x, base.y - death.y);
    return bases.filter((base) => distance(base) < NEAR_A_BASE).sort((a, b) => distance(a) - distance(b))[0]?.place;
  });
  return [...groupBy(places, (place) => place)].find(([place, all]) => place && 2 * all.length > places.length)?.[0];
}

const amountsInWords = (ours, theirs, key) =>
  `${Math.round(ours[key])} against about ${theirs[key]} (${theirs[key + "_low"]} to ${theirs[key + "_high"]})`;

function fightInWords(fight, { totals, estimates, bases }) {
  const place = placeOfFight(fight, bases);
  const when = `at ${clock(fight.from)}${place ? ` near ${place}` : ""}`;
  const ours = lastBefore(totals, fight.from), theirs = lastBefore(estimates, fight.from);
  if (!theirs) return { lead: `We lost the fight ${when}` };
  const lostOf = (deaths, role) => supplyLost(deaths.filter(({ name }) => roleOf(name) === role));
  // A fight shows units that the estimate had missed.
  const after = estimates.find((row) => row.frame > fight.to) ?? estimates.at(-1);
  const shown = { army: Math.round(after.army + lostOf(fight.theirs, "army")) };
  const brought = { army: lastBefore(totals, fight.to + 1).army + lostOf(fight.ours, "army") };
  let lead = `We lost the fight ${when}`;
  if (2 * lostOf(fight.ours, "workers") > fight.lost) lead = `They reached our workers ${when}`;
  else if (isBehind(ours, theirs, "army") || isBehind(brought, shown, "army")) lead = `We fought with the smaller army ${when}`;
  else if (isBehind(theirs, ours, "army") && isBehind(shown, brought, "army")) lead = `Our army looked larger, but lost the fight ${when}`;
  else if (isBehind(ours, theirs, "workers")) lead = `We were behind in workers, and lost the fight ${when}`;
  const army = `Before the fight, our army supply was ${amountsInWords(ours, theirs, "army")}`;
  const surprise = shown.army > theirs.army_high && `With the units that came during it, that was ${Math.round(brought.army)} against about ${shown.army}.`;
  return { lead, details: [`${army}, and our workers were ${amountsInWords(ours, theirs, "workers")}.`, surprise,
    after.mostly && `Their main unit was the ${itemName(after.mostly)}.`] };
}

function slowLossInWords({ totals, estimates }) {
  const behindSince = (key) => estimates[estimates.findLastIndex((row) => lastBefore(totals, row.frame + 1)[key] >= 0.9 * row[key]) + 1];
  const ours = totals.at(-1), theirs = estimates.at(-1);
  if (!theirs) return ["No single fight decided this game."];
  const gaps = [["workers", "fewer workers"], ["army", "the smaller army"]].filter(([key]) => isBehind(ours, theirs, key))
    .map(([key, words]) => `${words} from ${clock(behindSince(key).frame)} on`);
  return [`No single fight decided this game${gaps.length ? `: we had ${joinWords(gaps)}` : ""}.`,
    `At the end, our army supply was ${amountsInWords(ours, theirs, "army")}, and our workers were ${amountsInWords(ours, theirs, "workers")}.`];
}

function missInWords({ name, get, count, outcome, had, ready_by: due }) {
  const when = outcome === "late" ? `it came ${duration(had - due)} late` : "it never came";
  return `The advice ${name} asked for ${amountOf(count, get)} by ${clock(due)}, and ${when}.`;
}

// Sentences, of which the first can stand alone.
function causeOfLoss(game) {
  if (faultIn(game)) return [`The game ended with our own ${game.ending}.`];
  const course = courseOf(game);
  if (!course?.totals.length) return ["The bot did not record its own units, so the cause cannot be shown."];
  const fight = turningPoint(course);
  if (!fight) return slowLossInWords(course);
  const { lead, details = [] } = fightInWords(fight, course);
  const lacking = course.advice.filter((advice) => missed(advice) && advice.ready_by <= fight.to &&
    advice.until >= fight.from && (advice.had ?? Infinity) > fight.from)
    .sort((a, b) => priorityOf(b.name) - priorityOf(a.name))[0];
  return [`${lead}: we lost ${deathsInWords(fight.ours)}, and they lost ${deathsInWords(fight.theirs, 2)}.`,
    lacking && missInWords(lacking), ...details].filter(Boolean);
}

// From each thing that went wrong in a game to the frames by which it was late, if it was. Null if the game cannot tell.
// Only the first ten minutes count, because a side that is losing ends up behind in everything.
function delaysIn(game) {
  const course = courseOf(game);
  if (!course?.totals.length) return null;
  if (course.delays) return course.delays;
  course.delays = new Map(course.advice.filter((advice) => missed(advice) && advice.ready_by < 10 * report.frames_per_minute)
    .map(({ name, get, had, ready_by: due }) => [`no ${itemName(get)} in time for ${name}`, had && had - due]));
  const frame = 5 * report.frames_per_minute;
  const ours = lastBefore(course.totals, frame + 1), theirs = lastBefore(course.estimates, frame + 1);
  for (const [key, words] of [["workers", "fewer workers"], ["army", "the smaller army"]])
    if (theirs?.frame === frame && isBehind(ours, theirs, key)) course.delays.set(`${words} at ${clock(frame)}`, null);
  return course.delays;
}

const troublesIn = (game) => delaysIn(game) && [...delaysIn(game).keys()];

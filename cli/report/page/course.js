// The course of one game: what we had, what each side lost, the fights, and whether we followed the advice.

const FIGHT_PAUSE = 20 * 24;
const LONGEST_FIGHT = 90 * 24;
// Counts of our own units come every few frames, and the advice is noted every 10 seconds.
const SAME_MOMENT = 24;
const GRACE = 5 * 24;

const makerOf = (name) => needsOf(name).find(({ relation }) => relation === "made by")?.needs;
const supplyOf = (name) => report.items.get(name)?.supply ?? 0;

// Workers make buildings. A base is what makes workers, or what it turns into.
function roleOf(name) {
  if (!report.roles) {
    const names = [...report.items.keys()];
    const workers = names.filter(isBuilding).map(makerOf).filter((maker) => supplyOf(maker) > 0 && !isBuilding(maker));
    const bases = new Set(workers.map(makerOf).map((maker) => (isBuilding(maker) ? maker : makerOf(maker))));
    const width = (building) => report.footprints.get(building)?.width;
    for (const base of bases)
      for (const next of names) if (makerOf(next) === base && width(next) === width(base)) bases.add(next);
    report.roles = new Map([...workers.map((worker) => [worker, "workers"]), ...[...bases].map((base) => [base, "bases"])]);
  }
  return report.roles.get(name) ?? (isBuilding(name) ? "buildings" : supplyOf(name) > 0 ? "army" : null);
}

// Each of our `own` events, with how many were finished or lost, and how many came or went in all.
function ownChanges(own) {
  const last = new Map();
  return own.map((row) => {
    const before = last.get(row.name) ?? { count: 0, under_way: 0 };
    last.set(row.name, row);
    const finished = row.count - before.count;
    return { ...row, finished, net: finished + row.under_way - before.under_way };
  });
}

// A drone that becomes a building, or a tank that changes its mode, is no loss.
function turnsInto(from, to) {
  const [a, b] = [from, to].map((name) => report.items.get(name));
  if (!a || !b || from === to) return false;
  const sameUnit = makerOf(from) === makerOf(to) && ["price", "supply", "build_frames"].every((key) => a[key] === b[key]);
  return sameUnit || (makerOf(to) === from && isBuilding(from) <= isBuilding(to));
}

function ownLosses(changes) {
  return changes.flatMap((change, i) => {
    if (change.finished >= 0) return [];
    const near = changes.slice(Math.max(0, i - 12), i + 12).filter((other) =>
      other.net > 0 && Math.abs(other.frame - change.frame) <= SAME_MOMENT && turnsInto(change.name, other.name));
    const used = near.reduce((sum, { name, net }) => sum + net * Math.max(1, supplyOf(name) / (supplyOf(change.name) || Infinity)), 0);
    const count = Math.floor(-Math.max(change.finished, change.net) - used);
    return count > 0 ? [{ frame: change.frame, name: change.name, count, ours: true }] : [];
  });
}

// Our workers, army supply and bases after each change. A base counts from its start, as theirs do.
function ownTotals(changes) {
  const now = { workers: 0, army: 0, bases: 0 };
  return changes.map(({ frame, name, finished, net }) => {
    const role = roleOf(name);
    if (role in now) now[role] += { workers: finished, army: finished * supplyOf(name), bases: net }[role];
    return { frame, ...now };
  });
}

const supplyLost = (deaths) => deaths.reduce((sum, { name, count }) => sum + count * supplyOf(name), 0);
const lastBefore = (rows, frame) => rows.findLast((row) => row.frame < frame) ?? rows[0];

// Deaths that follow each other closely, where the two sides together lost at least 4 supply.
function fightsAmong(deaths) {
  const runs = [];
  for (const death of deaths) {
    const run = runs.at(-1);
    if (run && death.frame - run.at(-1).frame <= FIGHT_PAUSE && death.frame - run[0].frame <= LONGEST_FIGHT) run.push(death);
    else runs.push([death]);
  }
  return runs.filter((run) => supplyLost(run) >= 4).map((run) => {
    const [ours, theirs] = [true, false].map((side) => run.filter((death) => death.ours === side));
    return { from: run[0].frame, to: run.at(-1).frame, ours, theirs, lost: supplyLost(ours), killed: supplyLost(theirs) };
  });
}

// `outcome` is in time, late, never, followed or not followed (without a deadline), or withdrawn (before it was due).
function followUp(advice, own, end) {
  const { frame, until, get, count, ready_by: due } = advice;
  const ofIt = own.filter((row) => row.name === get);
  const before = ofIt.findLast((row) => row.frame <= frame);
  const had = before?.count >= count ? frame : ofIt.find((row) => row.frame > frame && row.count >= count)?.frame ?? null;
  if (due === null) return { had, outcome: had !== null && had <= until + report.frames_per_minute ? "followed" : "not followed" };
  if (had !== null && had <= due + GRACE) return { had, outcome: "in time" };
  if (Math.min(until, end) < due + GRACE) return { had, outcome: "withdrawn" };
  return { had, outcome: had === null ? "never" : "late" };
}

// A tactic can be advised several times. The first time that we missed it counts, or else the first time.
function adviceIn(timeline, own, end) {
  const asked = groupBy(timeline.played("advice"), (row) => row.name);
  const moments = timeline.moments();
  return moments.filter(({ event }) => event === "advice").map((moment) => {
    const times = (asked.get(moment.name) ?? []).map((time) => ({ ...time, ...(own.length && followUp(time, own, end)) }));
    const advice = { ...moment, ...(times.find(missed) ?? times[0]) };
    const use = moments.find(({ event, name }) => event === "use" && name === moment.name);
    return use && !advice.outcome ? { ...advice, had: use.frame, outcome: "followed" } : advice;
  });
}

const scoutingOf = (game) =>
  report.timelines.get(game.game)?.find(({ player, basis }) => player === game.player && basis === "scouting");

function courseOf(game) {
  const timeline = scoutingOf(game);
  if (!timeline || timeline.course) return timeline?.course;
  const own = timeline.played("own");
  const changes = ownChanges(own);
  const estimates = timeline.played("estimates");
  const end = Math.max(game.frames ?? 0, estimates.at(-1)?.frame ?? 0, 1);
  const deaths = [...ownLosses(changes), ...timeline.played("deaths").map((row) => ({ ...row, count: 1, ours: false }))]
    .filter(({ name }) => roleOf(name)).sort((a, b) => a.frame - b.frame);
  timeline.course = { end, estimates, deaths, totals: ownTotals(changes), fights: fightsAmong(deaths),
    bases: timeline.played("bases"), advice: adviceIn(timeline, own, end) };
  return timeline.course;
}

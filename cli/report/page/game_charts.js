// The pictures of one game: both sides over time, and the map.

const stairs = (points) => points.flatMap((point, i) => (i ? [[point[0], points[i - 1][1]], point] : [point]));

// `ours`, `theirs` and `band` are lists of [frame, amount]. The fights lie behind them.
function sidesChart(title, { ours, theirs, band = [] }, { end, fights }, turning) {
  const top = [...ours, ...theirs, ...band].reduce((most, [, amount]) => Math.max(most, Math.ceil(amount)), 1);
  const points = (list) => list.map(([frame, amount]) => `${(frame / end).toFixed(4)},${(1 - amount / top).toFixed(3)}`).join(" ");
  const last = (list) => (list.length ? Math.round(list.at(-1)[1]) : "unknown");
  const ticks = timeTicks(end).filter(([frame]) => frame < 0.97 * end);
  return el("figure.sides", el("figcaption", title),
    el("div.plot",
      svg("svg", { viewBox: "0 0 1 1", preserveAspectRatio: "none", role: "img",
        "aria-label": `${title} at the end: ours ${last(ours)}, theirs ${last(theirs)}` },
      fights.map((fight) => svg("rect", { class: fight === turning ? "fight turning" : "fight",
        x: fight.from / end, width: Math.max((fight.to - fight.from) / end, 0.004), y: 0, height: 1 })),
      [0, 1].map((y) => svg("line", { x1: 0, x2: 1, y1: y, y2: y })),
      svg("polygon", { "data-is": "theirs", points: points(band) }),
      svg("polyline", { "data-is": "theirs", points: points(theirs) }),
      svg("polyline", { "data-is": "ours", points: points(ours) })),
      [[0, top], [1, 0]].map(([y, amount]) => el("span.level", { style: `top:${at(y)}` }, amount))),
    el("div.axis", ticks.map(([frame, text]) => el("span", { style: `left:${at(frame / end)}` }, text))));
}

function sidesCharts(course, turning) {
  const { totals, estimates, deaths, end } = course;
  const held = (list) => stairs(list.length ? [...list, [end, list.at(-1)[1]]] : []);
  // Of several changes within a frame, only the last is a state that we had.
  const settled = totals.filter((row, i) => row.frame !== totals[i + 1]?.frame);
  const ours = (key) => held(settled.map((row) => [row.frame, row[key]]));
  const theirs = (key) => estimates.map((row) => [row.frame, row[key]]);
  const estimated = (key) =>
    ({ ours: ours(key), theirs: theirs(key), band: [...theirs(key + "_low"), ...theirs(key + "_high").reverse()] });
  const lost = (side) => {
    let sum = 0;
    const points = deaths.filter((death) => death.ours === side).map((death) => {
      sum += supplyLost([death]);
      return [death.frame, sum];
    });
    return held([[0, 0], ...points]);
  };
  const charts = [
    ["Army supply", estimated("army")],
    ["Workers", estimated("workers")],
    ["Supply lost", { ours: totals.length ? lost(true) : [], theirs: lost(false) }],
    ["Bases (theirs as scouted)", { ours: ours("bases"), theirs: held(theirs("bases")) }],
  ];
  return el("div.charts", charts.map(([title, series]) => sidesChart(title, series, course, turning)));
}

// One path for each kind of ground; playback.c says what the letters mean.
function groundPaths({ width, runs }) {
  const paths = { b: "", c: "", d: "" };
  let tile = 0;
  for (const [, letter, length] of runs.matchAll(/([a-z])(\d+)/g)) {
    for (const end = tile + Number(length); tile < end; ) {
      const x = tile % width, across = Math.min(end - tile, width - x);
      if (letter in paths) paths[letter] += `M${x} ${Math.floor(tile / width)}h${across}v1h-${across}z`;
      tile += across;
    }
  }
  return Object.values(paths).map((d, height) => svg("path", { d, class: `ground${height}` }));
}

function gameMap(timeline, turning) {
  const placed = (part) => timeline.played(part).filter(({ x }) => x !== null).map((row) => ({ ...row, x: row.x / 32, y: row.y / 32 }));
  const [terrain] = timeline.played("terrain");
  const bases = placed("bases"), standing = placed("buildings"), deaths = placed("deaths").filter(({ name }) => roleOf(name));
  if (!terrain && !standing.length && !deaths.length) return null;
  const side = (key) => 32 * Math.ceil([...bases, ...standing, ...deaths].reduce((most, row) => Math.max(most, row[key]), 64) / 32);
  const { width, height } = terrain ?? { width: side("x"), height: side("y") };
  const building = (kind) => ({ name, x, y }) => {
    const size = report.footprints.get(name) ?? { width: 2, height: 2 };
    return svg("rect", { class: kind, x: x - size.width / 2, y: y - size.height / 2, ...size });
  };
  const inTurning = ({ frame }) => frame >= turning?.from && frame <= turning.to;
  const units = deaths.filter(({ name }) => !isBuilding(name)).sort((a, b) => inTurning(a) - inTurning(b));
  return [
    el("div.map",
      svg("svg", { viewBox: `0 0 ${width} ${height}`, role: "img",
        "aria-label": `The map, with ${standing.length} of their buildings and ${units.length} of their dead units` },
      terrain && groundPaths(terrain),
      bases.map(({ x, y, place }) => svg("circle", { class: place?.startsWith("our") ? "base own" : "base", cx: x, cy: y, r: 3 })),
      standing.map(building("standing")),
      deaths.filter(({ name }) => isBuilding(name)).map(building("razed")),
      units.map((death) => svg("circle", { class: inTurning(death) ? "death turning" : "death", cx: death.x, cy: death.y, r: inTurning(death) ? 1.5 : 0.8 }))),
      bases.filter(({ place }) => place?.endsWith("main")).map(({ x, y, place }) =>
        el("span", { style: `left:${at(x / width)};top:${at(y / height)};translate:-${at(x / width)} ${y < height / 2 ? "90%" : "-190%"}` }, place))),
    legend(["theirs", "their building"], ["death", "their unit died"], ...(turning ? [["turning", "in the turning point"]] : [])),
    note(terrain ? "Higher ground is lighter. " : "This game has no terrain. ", "Where our own units died is not recorded."),
  ];
}

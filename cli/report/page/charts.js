// Charts. Their text is HTML, so that it keeps its size on a narrow screen.

const at = (share) => (100 * Math.min(Math.max(share, 0), 1)).toFixed(2) + "%";

function rateBar(rate) {
  return el("span.rate", el("span.bar", el("i", { style: `width:${at(rate)}` })), el("b", percent(rate)));
}

// Few games give a pale cell.
function heatCell(record, place) {
  if (!record?.games) return el("td.heat");
  const lean = (2 * record.wins - record.games) / (record.games + 2);
  const colour = `var(--${lean > 0 ? "win" : "loss"}) ${at(0.6 * Math.abs(lean))}`;
  return el("td.heat",
    { style: `background:color-mix(in srgb, ${colour}, var(--card))` },
    link(place, percent(rateOf(record)), el("small", `${record.wins}/${record.games}`)));
}

function heatTable(corner, columnHeads, rows) {
  const head = el("tr", el("th", corner), columnHeads.map((name) => el("th", { scope: "col" }, name)));
  const lines = rows.map(([name, cells]) => el("tr", el("th", { scope: "row" }, name), cells));
  return el("div.scroll", el("table.matrix", el("thead", head), el("tbody", lines)));
}

const resultStrip = (games) =>
  el("span.strip", { role: "img", "aria-label": `Won ${recordOf(games).wins} of ${games.length}` },
    games.map((game) => el("i", { "data-is": game.result })));

// Up to 200 points, each the win rate of the `window` games that end there.
function trendPoints(games, window) {
  const wins = [0];
  for (const game of games) wins.push(wins.at(-1) + (game.result === "win"));
  const first = Math.ceil(window / 2) - 1;
  const count = Math.min(games.length - first, 200);
  return Array.from({ length: count }, (_, i) => {
    const last = first + Math.round((i * (games.length - 1 - first)) / (count - 1));
    const from = Math.max(0, last + 1 - window);
    return { last, rate: (wins[last + 1] - wins[from]) / (last + 1 - from) };
  });
}

function versionMarks(games, xOf) {
  const changes = games.flatMap((game, i) =>
    i && game.version && game.version !== games[i - 1].version ? [[i, game.version]] : []);
  if (changes.length > 8) return null;
  return changes.map(([i, version]) => el("span.version", { style: `left:${at(xOf(i))}` }, version));
}

function trendSection(games) {
  if (games.length < 4) return null;
  const window = Math.max(4, Math.round(Math.min(games.length / 5, 2 * Math.sqrt(games.length))));
  const xOf = (i) => (i + 0.5) / games.length;
  const brief = games.at(-1).time - games[0].time < 3 * 86400;
  const when = (i) => (games[i].time === null ? `game ${number(i + 1)}` : dateOf(games[i].time, brief ? 16 : 10));
  const points = trendPoints(games, window);
  const line = points.map(({ last, rate }) => `${xOf(last)},${1 - rate}`).join(" ");
  const readout = el("span.readout");
  let shown;
  const read = (point) => {
    shown = point;
    const { last, rate } = point;
    readout.style.cssText = `left:${at(xOf(last))};top:${at(1 - rate)}`;
    readout.replaceChildren(el("b", percent(rate), el("small", " " + when(last))));
    readout.classList.toggle("early", xOf(last) < 0.5);
  };
  const follow = (event) => {
    const box = event.currentTarget.getBoundingClientRect();
    read(points.find(({ last }) => xOf(last) >= (event.clientX - box.left) / box.width) ?? points.at(-1));
  };
  const step = ({ key }) => read(points[points.indexOf(shown) + { ArrowLeft: -1, ArrowRight: 1 }[key]] ?? shown);
  read(points.at(-1));
  const plot = el("div.plot", { pointermove: follow, pointerdown: follow, keydown: step, tabindex: 0 },
    svg("svg", { viewBox: "0 0 1 1", preserveAspectRatio: "none", role: "img", "aria-label": "Win rate" },
      svg("polygon", { points: `${xOf(points[0].last)},1 ${line} ${xOf(games.length - 1)},1` }),
      [0, 0.5, 1].map((y) => svg("line", { x1: 0, x2: 1, y1: y, y2: y })),
      svg("polyline", { points: line })),
    [0, 0.5, 1].map((rate) => el("span.level", { style: `top:${at(1 - rate)}` }, percent(rate))),
    versionMarks(games, xOf), readout);
  const dates = [0, games.length >> 1, games.length - 1].map((i) => el("span", when(i)));
  return section("Win rate over time", `Each point is the last ${number(window)} games.`,
    el("div.trend", plot, games.length <= 120 && resultStrip(games), el("div.dates", dates)));
}

// A row for each of {label, from, to, mark, kind, text}: a bar with a mark, on one axis.
function spanChart(rows, end, ticks) {
  if (!rows.length) return null;
  const left = (value) => `left:${at(value / end)}`;
  const axis = ticks.map(([value, text]) => el("span", { style: left(value) }, text));
  const track = (row) => el("div.track", { "data-is": row.kind },
    el("i.span", { style: `${left(row.from)};width:${at((Math.min(row.to, end) - row.from) / end)}` }),
    el("i.mark", { style: left(row.mark) }));
  return el("div.spans", { style: `--step:${at(ticks[1][0] / end)}` },
    el("div.row", el("div"), el("div.axis", axis), el("div")),
    rows.map((row) =>
      el("div.row", el("div.label", row.label), track(row), el("div.text", row.text))));
}

function timeTicks(latest) {
  const minutes = Math.ceil(latest / report.frames_per_minute / 5);
  const step = (minutes > 3 ? 5 * Math.ceil(minutes / 5) : minutes) * report.frames_per_minute;
  const steps = Math.ceil(latest / step);
  return Array.from({ length: steps + 1 }, (_, i) => [i * step, clock(i * step)]);
}

function timeChart(rows) {
  const ticks = timeTicks(Math.max(1, ...rows.map((row) => row.to)));
  return spanChart(rows, ticks.at(-1)[0], ticks);
}

// Each entry is a kind, or [kind, its words].
const legend = (...entries) =>
  el("p.legend", entries.map((entry) => [entry].flat()).map(([kind, words]) => el("span", { "data-is": kind }, words ?? kind)));

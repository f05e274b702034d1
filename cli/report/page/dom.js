// Makes elements and words. Text only ever enters the page as text nodes and attribute values.

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== null && value !== undefined) element.setAttribute(name, value);
  }
  for (const child of children.flat(Infinity)) if (child || child === 0) element.append(child);
  return element;
}

// el("p.note", {role: "status"}, "text", child); the attributes may be left out.
function el(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.className = classes.join(" ");
  return fill(element, children[0]?.constructor === Object ? children.shift() : {}, children);
}

function svg(tag, attributes, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

function duration(frames) {
  const seconds = Math.round((60 * frames) / report.frames_per_minute);
  return seconds < 120 ? plural(seconds, "second") : plural(Math.round(seconds / 60), "minute");
}

const joinWords = (words) => new Intl.ListFormat("en-GB").format(words);
const compareText = new Intl.Collator("en", { numeric: true }).compare;
const number = new Intl.NumberFormat("en").format;
const plural = (count, one, many = one + "s") => `${number(count)} ${count === 1 ? one : many}`;
const percent = (share) => (share === null ? "–" : Math.round(100 * share) + "%");
const shownName = (player) => player || "(nameless)";

function clock(frame) {
  if (frame === null) return "–";
  const seconds = Math.floor((60 * Math.max(frame, 0)) / report.frames_per_minute);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

function dateOf(time, length = 16) {
  return time === null ? "–" : new Date(time * 1000).toISOString().slice(0, length).replace("T", " ");
}

// "Protoss_Dark_Templar" as "Dark Templar".
function itemName(name) {
  const prefix = report.items.get(name)?.race + "_";
  return (name.startsWith(prefix) ? name.slice(prefix.length) : name).replaceAll("_", " ");
}

const withItemNames = (text) =>
  text?.replace(/\w+_\w+/g, (word) => (report.items.has(word) ? itemName(word) : word));

const link = (place, ...children) => el("a", { href: address(place) }, children);
const gameLink = (game, ...children) => link({ view: "game", player: game.player, game: game.game }, children);
const playerLink = (player) => link({ view: "costs", player }, el("bdi", shownName(player)));
const opponentLink = (player, opponent) =>
  link({ view: "opponent", player, opponent }, el("bdi", shownName(opponent)));
const aboutRule = (name) => report.rules.get(name)?.about;
const named = (name) => el("bdi.name", shownName(name));
const listed = (names) => names.map((name, i) => [i ? ", " : "", named(name)]);
const signed = (value) => (value > 0 ? "+" : "") + number(value);
const note = (...children) => el("p.note", children);
const badge = (word) => word && el("span.badge", { "data-is": word }, word);

// A section with nothing in it is left out.
function section(title, explanation, ...contents) {
  if (!contents.flat().some(Boolean)) return null;
  return el("section", el("h2", title), explanation && note(explanation), contents);
}

const beside = (...sections) => sections.some(Boolean) && el("div.beside", sections);

function figures(...pairs) {
  const shown = pairs.filter(Boolean);
  return el("dl.figures", shown.map(([name, value]) => el("div", el("dt", name), el("dd", value))));
}

// A table that sorts, searches and draws a page of rows at a time.
// A column has a title and value(row); perhaps also cell(row), search(row), numeric, left (of a
// numeric one), and minor (below the others on a phone). The address holds its search, sort and length.

const SEARCH_FROM = 12;

function sortRows(rows, { value, numeric }, descending) {
  const valued = rows.map((row) => [value(row) ?? null, row]);
  const known = valued.filter(([key]) => key !== null);
  let rank = (key) => key;
  if (!numeric) {
    // Comparing text is slow, and few values differ.
    const words = [...new Set(known.map(([key]) => key))].sort(compareText);
    const ranks = new Map(words.map((word, i) => [word, i]));
    rank = (key) => ranks.get(key);
  }
  for (const pair of known) pair[0] = descending ? -rank(pair[0]) : rank(pair[0]);
  known.sort((a, b) => a[0] - b[0]);
  return [...known, ...valued.filter(([key]) => key === null)].map(([, row]) => row);
}

function rowMatcher(columns) {
  const texts = new Map();
  const searched = columns.filter((column) => column.search || !column.numeric);
  return (row, words) => {
    if (!texts.has(row)) {
      const parts = searched.map((column) => (column.search ?? column.value)(row) ?? "");
      texts.set(row, parts.join("\n").toLowerCase());
    }
    return words.every((word) => texts.get(row).includes(word));
  };
}

function table(rows, wanted, { sortBy = null, page = 15, id = wanted[0].title.toLowerCase() } = {}) {
  if (!rows.length) return null;
  const hasValues = (column) => rows.some((row) => (column.value(row) ?? null) !== null);
  const columns = wanted.filter(hasValues);
  const matches = rowMatcher(columns);
  const classOf = (column) =>
    (column.numeric && !column.left ? ".numeric" : "") + (column.minor ? ".minor" : "");
  const cellOf = (row, column) =>
    el("td" + classOf(column), { "data-title": column.title }, column.cell ? column.cell(row) : column.value(row) ?? "–");
  const body = el("tbody");
  const count = el("span.note", { role: "status" });
  let sorted = rows;
  const kept = (what) => currentPlace()[`${id}.${what}`];
  const keep = (what, value) => keepInAddress(`${id}.${what}`, value);
  let limit = Math.max(page, Number(kept("rows")) || 0);

  const more = el("button", { click: showMore }, "Show more");
  const search = el("input", {
    type: "search",
    placeholder: "Search",
    "aria-label": "Search this table",
    value: kept("search"),
    input: () => {
      keep("search", search.value);
      keep("rows", null);
      draw(page);
    },
  });
  const heads = columns.map((column, i) =>
    el("th" + classOf(column), { scope: "col" }, el("button", { click: () => turn(i) }, column.title)));

  function draw(newLimit) {
    limit = newLimit;
    const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
    const found = words.length ? sorted.filter((row) => matches(row, words)) : sorted;
    const shown = found.slice(0, limit);
    body.replaceChildren(...shown.map((row) => el("tr", columns.map((c) => cellOf(row, c)))));
    count.textContent = `${number(shown.length)} of ${number(found.length)}`;
    more.hidden = shown.length === found.length;
  }

  function showMore() {
    const firstNew = limit;
    draw(limit + Math.max(page, 100));
    keep("rows", limit);
    (body.rows[firstNew]?.querySelector("a") ?? search).focus({ preventScroll: true });
  }

  function turn(i) {
    const before = heads[i].getAttribute("aria-sort");
    const descending = before ? before === "ascending" : columns[i].numeric;
    keep("sort", (descending ? "-" : "") + columns[i].title);
    sort(i, descending);
  }

  function sort(i, descending) {
    for (const head of heads) head.removeAttribute("aria-sort");
    heads[i].setAttribute("aria-sort", descending ? "descending" : "ascending");
    sorted = sortRows(rows, columns[i], descending);
    draw(limit);
  }

  const first = columns.findIndex((column) => column.title === (kept("sort")?.replace(/^-/, "") ?? sortBy));
  if (first >= 0) sort(first, kept("sort")?.startsWith("-") ?? columns[first].numeric);
  else draw(limit);
  const long = rows.length >= SEARCH_FROM || search.value !== "";
  return el("div.table",
    long && el("div.tools", search, count),
    el("div.scroll", el("table.rows", el("thead", el("tr", heads)), body)),
    more);
}

const countColumn = (title, key, minor = false) =>
  ({ title, numeric: true, minor, value: (row) => row[key], cell: (row) => number(row[key]) });

const recordColumns = () => [
  countColumn("Games", "games"),
  countColumn("Won", "wins", true),
  countColumn("Lost", "losses"),
  { title: "Win rate", numeric: true, value: rateOf, cell: (row) => rateBar(rateOf(row)) },
];

// For the records of recordsBy(). `placeOf` gives the link to a name's games.
function recordTable(title, records, placeOf, sortBy = "Lost") {
  const cell = ({ name }) => link(placeOf(name), named(name));
  const columns = [{ title, value: (row) => row.name, cell }, ...recordColumns()];
  return table(records, columns, { sortBy, page: 11 });
}

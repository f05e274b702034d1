// Every player's rating and record, and the crosstable.

const CROSSTABLE_PLAYERS = 18;

function crosstable(ranked, player) {
  const holder = el("div");
  const draw = (query) => {
    const words = query.toLowerCase().split(",").map((word) => word.trim()).filter(Boolean);
    const wanted = ({ player: name }) => !words.length || words.some((word) => name.toLowerCase().includes(word));
    const shown = nearestFirst.filter((row) => row.player === player || wanted(row))
      .slice(0, words.length ? 3 * CROSSTABLE_PLAYERS : most).sort((a, b) => a.order - b.order).map((row) => row.player);
    const rows = shown.map((name) => {
      const records = new Map(matchupsOf(name).map((matchup) => [matchup.opponent, matchup]));
      return [playerLink(name), shown.map((opponent) => heatCell(records.get(opponent),
        { view: "opponent", player: name, opponent }))];
    });
    holder.replaceChildren(heatTable("", shown.map((name) => el("span.upright", named(name))), rows));
    count.textContent = `${number(shown.length)} of ${plural(ranked.length, "player")}`;
  };
  // A whole tournament is shown. In a larger field, the player's busiest opponents come first,
  // unless they have met nobody else.
  const most = ranked.length <= 3 * CROSSTABLE_PLAYERS ? ranked.length : CROSSTABLE_PLAYERS;
  const met = new Map(matchupsOf(player).map((row) => [row.opponent, row.games])).set(player, Infinity);
  const nearness = (row) => (matchupsOf(row.player).length > 1 || row.player === player ? met.get(row.player) ?? 0 : 0);
  const nearestFirst = [...ranked].sort((a, b) => nearness(b) - nearness(a) || b.games - a.games);
  const count = el("span.note", { role: "status" });
  const search = el("input", {
    type: "search",
    placeholder: "Names, with commas between",
    "aria-label": "Players in the crosstable",
    value: currentPlace().names,
    input: () => {
      keepInAddress("names", search.value);
      draw(search.value);
    },
  });
  draw(search.value);
  return [(ranked.length >= SEARCH_FROM || search.value !== "") && el("div.tools", search, count), holder];
}

function rankedPlayers() {
  const ranks = new Map();
  return report.standings.map((row, order) => {
    ranks.set(row.group, (ranks.get(row.group) ?? 0) + 1);
    const record = isFiltered() ? sumOf(matchupsOf(row.player)) : row;
    return { ...row, games: record.games, wins: record.wins, rank: ranks.get(row.group), order };
  }).filter((row) => row.games > 0);
}

function standingsView({ player }) {
  const ranked = rankedPlayers();
  const split = ranked.some((row) => row.group > 1);
  const columns = [
    split && countColumn("Group", "group"),
    countColumn("#", "rank"),
    { title: "Player", value: (row) => row.player,
      cell: (row) => el(row.player === player ? "mark" : "span", playerLink(row.player)) },
    { title: "Rating", numeric: true, value: (row) => row.rating, cell: (row) => el("b", signed(row.rating)) },
    { title: "95% interval", numeric: true, minor: true, value: (row) => row.low,
      cell: (row) => `${signed(row.low)} to ${signed(row.high)}` },
    countColumn("Games", "games"),
    countColumn("Won", "wins", true),
    recordColumns().at(-1),
  ].filter(Boolean);
  const explanation = [
    "A rating is in Elo, and allows for the strength of the opponents. ",
    split && "No game joins one group to another, so compare ratings only within a group. ",
    isFiltered() && "The filters change the records, but the ratings are from all games.",
  ];
  return [
    el("h1", "Standings"),
    section("Players", explanation, table(ranked, columns, { page: 20, id: "player" }) ?? el("p", "No game has a result.")),
    ranked.length > 0 && section("Crosstable", "The row's wins against the column.", crosstable(ranked, player)),
  ];
}

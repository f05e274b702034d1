// Every player's record, and the crosstable.

const CROSSTABLE_PLAYERS = 18;

function crosstable(ranked, player) {
  const holder = el("div");
  const draw = (query) => {
    const words = query.toLowerCase().split(",").map((word) => word.trim()).filter(Boolean);
    const wanted = ({ player: name }) => !words.length || words.some((word) => name.toLowerCase().includes(word));
    const shown = nearestFirst.filter((row) => row.player === player || wanted(row))
      .slice(0, words.length ? 3 * CROSSTABLE_PLAYERS : most).sort((a, b) => a.rank - b.rank).map((row) => row.player);
    const rows = shown.map((name) => {
      const records = new Map(matchupsOf(name).map((matchup) => [matchup.opponent, matchup]));
      return [playerLink(name), shown.map((opponent) => heatCell(records.get(opponent),
        { view: "opponent", player: name, opponent }, `${name} against ${opponent}`))];
    });
    holder.replaceChildren(heatTable("", shown.map((name) => el("span.upright", named(name))), rows));
    count.textContent = `${number(shown.length)} of ${plural(ranked.length, "player")}`;
  };
  // A whole tournament is shown. In a larger field, the player's busiest opponents come first,
  // unless they have met nobody else.
  const most = ranked.length <= 3 * CROSSTABLE_PLAYERS ? ranked.length : CROSSTABLE_PLAYERS;
  const met = new Map(matchupsOf(player).map((row) => [row.opponent, row.games])).set(player, Infinity);
  const nearness = (row) => (row.opponents > 1 || row.player === player ? met.get(row.player) ?? 0 : 0);
  const nearestFirst = [...ranked].sort((a, b) => nearness(b) - nearness(a) || b.games - a.games);
  const count = el("span.note", { role: "status" });
  const search = el("input", {
    type: "search",
    placeholder: "Names, with commas between",
    "aria-label": "Players in the crosstable",
    input: () => draw(search.value),
  });
  draw("");
  return [ranked.length >= SEARCH_FROM && el("div.tools", search, count), holder];
}

function standingsView({ player }) {
  const ranked = [...report.standings].sort((a, b) => provenRate(b) - provenRate(a))
    .map((row, i) => ({ ...row, rank: i + 1 }));
  const columns = [
    countColumn("#", "rank"),
    { title: "Player", value: (row) => row.player,
      cell: (row) => el(row.player === player ? "mark" : "span", playerLink(row.player)) },
    countColumn("Opponents", "opponents", true),
    ...recordColumns(),
  ];
  return [
    el("h1", "Standings"),
    section("Players", "Ranked by the win rate that their games prove, so a few lucky wins rank low.",
      table(ranked, columns, { page: 20 })),
    ranked.length > 0 && section("Crosstable", "The row's wins against the column.", crosstable(ranked, player)),
  ];
}

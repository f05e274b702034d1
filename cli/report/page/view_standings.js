// Every player's record, and the crosstable.

const CROSSTABLE_PLAYERS = 40;

function crosstable(ranked, player) {
  const holder = el("div");
  const draw = (query) => {
    const words = query.toLowerCase().split(",").map((word) => word.trim()).filter(Boolean);
    const wanted = ({ player: name }) =>
      words.length ? words.some((word) => name.toLowerCase().includes(word)) : met.has(name);
    const chosen = ranked.filter((row) => row.player === player || wanted(row));
    const busiest = (row) => (row.player === player ? Infinity : row.games);
    const shown = [...chosen].sort((a, b) => busiest(b) - busiest(a))
      .slice(0, CROSSTABLE_PLAYERS).sort((a, b) => a.rank - b.rank).map((row) => row.player);
    const rows = shown.map((name) => {
      const records = new Map(matchupsOf(name).map((matchup) => [matchup.opponent, matchup]));
      return [playerLink(name), shown.map((opponent) => heatCell(records.get(opponent),
        { view: "opponent", player: name, opponent }, `${name} against ${opponent}`))];
    });
    holder.replaceChildren(heatTable("", shown.map((name) => el("span.upright", named(name))), rows));
    count.textContent = `${number(shown.length)} of ${plural(ranked.length, "player")}`;
  };
  // Where not all fit, it is the table of those whom the player has met.
  const few = ranked.length <= CROSSTABLE_PLAYERS;
  const met = new Set(few ? report.players : matchupsOf(player).map((row) => row.opponent));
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

// The low end of Wilson's 95% interval: one game won does not outrank 900 of 1,000.
function provenRate({ wins, games }) {
  const z = 1.96;
  return (wins + z ** 2 / 2 - z * Math.sqrt((wins * (games - wins)) / games + z ** 2 / 4)) / (games + z ** 2);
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

// One game: what became known of the opponent and when, and its tech tree.

const withLevel = ({ name, level }) => itemName(name) + (level > 1 ? ` ${level}` : "");

function knownRow(fact) {
  const start = `started by ${clock(fact.started_by)}`;
  const why = withItemNames(fact.reason);
  return {
    label: withLevel(fact),
    from: fact.started_by,
    to: Math.max(fact.frame ?? 0, fact.started_by),
    mark: fact.frame ?? fact.started_by,
    kind: fact.status,
    text: [el("b", clock(fact.frame)), " ", fact.status !== "ordered" && start, fact.because && `: ${why}`],
    title: `${fact.status}; ${start}: ${why}`,
  };
}

function planText(frame, name, evidence) {
  const summary = [el("b", clock(frame)), " ", aboutRule(name)];
  return evidence ? el("details", el("summary", summary), withItemNames(evidence)) : summary;
}

function momentRow({ frame, event, name, detail }) {
  return {
    label: event === "end" ? ["End ", badge(name)] : [el("small", event + " "), named(name)],
    from: frame,
    to: frame,
    mark: frame,
    kind: { plan: "plan", end: "end" }[event] ?? "ours",
    text: event === "plan" ? planText(frame, name, detail) : [el("b", clock(frame)), " ", detail !== "normal" && withItemNames(detail)],
  };
}

function timelineSections(timeline) {
  const known = timeline.known();
  const news = known.filter((fact) => fact.started_by > 0 || fact.status === "seen");
  const rows = [...news.map(knownRow), ...timeline.moments().map(momentRow)].sort((a, b) => a.mark - b.mark);
  const scouted = timeline.basis === "scouting";
  const kinds = [scouted ? "seen" : "ordered", "inferred"];
  return [
    section(scouted ? "Timeline of the scouting" : "Timeline of the opponent's orders",
      "A mark is when a thing became known, and its bar reaches back to when it must have been started. " +
      "Open a plan for its evidence.",
      rows.length > 0 && [legend(...kinds, "plan", "ours"), el("div.timeline", timeChart(rows))]),
    section("Its tech tree", "With the time by which each thing was started.",
      legend(...kinds, "unknown"), techTree(timeline.race, known)),
  ];
}

function gameView({ player, game: id }) {
  const game = gamesOf(player).find((one) => one.game === id);
  if (!game) return [el("h1", "No such game"), note("This report does not list it for this player.")];
  const timelines = report.timelines.get(id) ?? [];
  const ours = timelines.filter((timeline) => timeline.player === player);
  const other = game.opponent !== player && ours.length < timelines.length;
  const given = (name, value) => value && value !== "–" && [name, value];
  return [
    el("div.title",
      el("h1", el("small", playerLink(player), " against"), opponentLink(player, game.opponent), " ", badge(game.result)),
      el("div.facts", figures(given("Played (UTC)", dateOf(game.time)), given("Map", game.map),
        given("Length", clock(game.frames)), given("Opening", game.opening), given("Ending", endingOf(game))))),
    game.plans.length > 0 && el("p.filters", "Its plans: ",
      game.plans.map((plan) => link({ view: "games", player, opponent: game.opponent, plan }, named(plan)))),
    ours.map(timelineSections),
    !ours.length && note("No timeline from this side: only the result is known, or the game is past " +
      "the number that --timelines allows."),
    note("Game ", el("code", id), ". ",
      other && link({ view: "game", player: game.opponent, game: id }, "See it from the other side.")),
  ];
}

// One game: why it was lost, how both sides grew, and what became known of the opponent and when.

const withLevel = ({ name, level }) => itemName(name) + (level > 1 ? ` ${level}` : "");

function disclosure(summary, details) {
  return details ? el("details", el("summary", summary), withItemNames(details)) : summary;
}

function learnedRow(fact) {
  const words = fact.status === "ordered" ? "" : ` ${fact.status}; started by ${clock(fact.started_by)}`;
  return {
    label: withLevel(fact),
    from: Math.min(fact.started_by, fact.frame),
    to: fact.frame,
    mark: fact.frame,
    kind: fact.status,
    text: disclosure([el("b", clock(fact.frame)), words], fact.reason),
  };
}

// `evidence` is what was known when the plan was recognised.
function planRow({ frame, name, began }, evidence) {
  const under = began > 0 && clock(began) !== clock(frame) && began < frame && ` It was under way by ${clock(began)}.`;
  return {
    label: [el("small", "plan "), named(name)],
    from: under ? began : frame,
    to: frame,
    mark: frame,
    kind: "plan",
    text: disclosure([el("b", clock(frame)), " ", aboutRule(name), under], evidence),
  };
}

function outcomeInWords({ outcome, had, ready_by: due }) {
  return { late: `${duration(had - due)} late`, never: "never came" }[outcome] ?? outcome;
}

function adviceRow(advice) {
  const { frame, name, detail, get, count, ready_by: due, outcome } = advice;
  const kind = missed(advice) ? "loss" : outcome === "in time" || outcome === "followed" ? "ours" : "neutral";
  const asked = get && `get ${amountOf(count, get)}${due === null ? "" : ` by ${clock(due)}`} `;
  return {
    label: [el("small", "advice "), named(name)],
    from: frame,
    to: Math.max(frame, due ?? frame),
    mark: frame,
    kind,
    text: disclosure([el("b", clock(frame)), " ", asked, outcome && el("span.badge", { "data-is": kind }, outcomeInWords(advice))],
      reasonFor(name, detail)),
  };
}

function fightRow(fight, course, turning) {
  const ours = course.totals.length > 0 && `we lost ${deathsInWords(fight.ours)}; `;
  return {
    label: fight === turning ? el("b", "turning point") : "fight",
    from: fight.from,
    to: fight.to,
    mark: fight.from,
    kind: fight === turning ? "turning" : "fight",
    text: [el("b", clock(fight.from)), " ", ours, `they lost ${deathsInWords(fight.theirs)}`],
  };
}

const choiceRow = ({ frame, event, name, detail }) =>
  ({ label: [el("small", event + " "), named(name)], from: frame, to: frame, mark: frame, kind: "ours", text: [el("b", clock(frame)), " ", detail] });

function timelineChart(rows) {
  return rows.length > 0 && el("div.timeline", timeChart(rows.sort((a, b) => a.mark - b.mark)));
}

function storySection(timeline, course, turning) {
  const evidence = new Map(timeline.played("evidence").map(({ name, text }) => [name, text]));
  const moments = timeline.moments();
  const chart = timelineChart([
    ...moments.filter(({ event }) => event === "plan").map((plan) => planRow(plan, evidence.get(plan.name))),
    ...moments.filter(({ event }) => event === "choice" || event === "use").map(choiceRow),
    ...(course?.advice ?? []).map(adviceRow),
    ...(course?.fights ?? []).map((fight) => fightRow(fight, course, turning)),
  ]);
  return section(course ? "Plans, advice and fights" : "Plans in its orders",
    "A plan's bar reaches back to when it was under way, and that of advice on to its deadline. Open a row for its reasons.", chart);
}

function timelineSections(timeline, course, turning) {
  const scouted = timeline.basis === "scouting";
  const kinds = [scouted ? "seen" : "ordered", "inferred"];
  const chart = timelineChart(timeline.played("learned").filter((fact) => fact.started_by > 0 || fact.status === "seen").map(learnedRow));
  return [
    storySection(timeline, scouted ? course : null, turning),
    section(scouted ? "Timeline of the scouting" : "Timeline of the opponent's orders",
      "A mark is when a thing became known, and its bar reaches back to when it must have been started.",
      chart && [legend(...kinds), chart]),
    timeline.cut && note("This game is so long that the report leaves out a part of it."),
    section("Its tech tree", "At the game's end, with the time by which each thing was started.",
      legend(...kinds, "unknown"), techTree(timeline.race, timeline.known())),
  ];
}

function courseSections(game, course, turning) {
  const charts = course.estimates.length + course.totals.length > 0 && [
    legend(["ours", "ours"], ["theirs", course.estimates.length ? "theirs, with the estimate's 90% interval" : "theirs (their army has no estimate for this game)"], ["fight", "fight"],
      ...(turning ? [["turning", "turning point"]] : [])),
    sidesCharts(course, turning),
  ];
  return el("div.course", section("Both sides over time", null, charts), section("The map", null, gameMap(scoutingOf(game), turning)));
}

function gameView({ player, game: id }) {
  const game = allGamesOf(player).find((one) => one.game === id);
  if (!game) return [el("h1", "No such game"), note("This report does not list it for this player.")];
  const timelines = report.timelines.get(id) ?? [];
  const ours = timelines.filter((timeline) => timeline.player === player);
  const other = game.opponent !== player && ours.length < timelines.length;
  const given = (name, value) => value && value !== "–" && [name, value];
  const course = courseOf(game);
  const lost = game.result === "loss";
  const turning = lost && course && !faultIn(game) ? turningPoint(course) : undefined;
  const [cause, ...more] = lost && (course || faultIn(game)) ? causeOfLoss(game) : [];
  return [
    el("div.title",
      el("h1", el("small", playerLink(player), " against"), opponentLink(player, game.opponent), " ", badge(game.result)),
      el("div.facts", figures(given("Played (UTC)", dateOf(game.time)), given("Map", game.map),
        given("Length", clock(game.frames)), given("Opening", game.opening), given("Ending", endingOf(game))))),
    cause && el("p.cause", el("strong", cause), " ", more.join(" ")),
    game.plans.length > 0 && el("p.filters", "Its plans: ",
      game.plans.map((plan) => link({ view: "games", player, opponent: game.opponent, plan }, named(plan)))),
    course && courseSections(game, course, turning),
    ours.map((timeline) => timelineSections(timeline, course, turning)),
    !ours.length && note("No timeline from this side: only the result is known, or the report had no room for it."),
    note("Game ", el("code", id), ". ",
      other && link({ view: "game", player: game.opponent, game: id }, "See it from the other side.")),
  ];
}

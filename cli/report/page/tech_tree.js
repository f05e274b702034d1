// A race's buildings, each under the deepest one that it needs, with what they make and research.

const isBuilding = (name) => Boolean(report.items.get(name)?.is_building);
const needsOf = (name) => report.needs.get(name) ?? [];

// The nearest buildings that a thing needs, looking through the units and techs between.
function buildingsBehind(name, met = new Set([name])) {
  return needsOf(name).flatMap(({ needs }) => {
    if (met.has(needs)) return [];
    met.add(needs);
    return isBuilding(needs) ? [needs] : buildingsBehind(needs, met);
  });
}

function depthOf(name, path = []) {
  const behind = buildingsBehind(name).filter((building) => !path.includes(building));
  return Math.max(-1, ...behind.map((building) => depthOf(building, [...path, name]))) + 1;
}

function parentOf(item) {
  const maker = makerOf(item.name);
  if (!item.is_building && isBuilding(maker)) return maker;
  const behind = buildingsBehind(item.name).map((name) => [depthOf(name), name]);
  const above = behind.filter(([depth]) => !item.is_building || depth < depthOf(item.name));
  return above.sort((a, b) => b[0] - a[0])[0]?.[1] ?? null;
}

function techTree(race, known) {
  const facts = groupBy(known, (fact) => fact.name);
  const canBeMade = (item) => item.race === race && item.build_frames > 1 && needsOf(item.name).length;
  const items = [...report.items.values()].filter((item) => canBeMade(item) || facts.has(item.name));
  const names = new Set(items.map((item) => item.name));
  const children = groupBy(items, (item) => (names.has(parentOf(item)) ? parentOf(item) : null));

  const chip = ({ name }) => {
    const fact = facts.get(name)?.reduce((a, b) => (b.level > a.level ? b : a));
    return el("span.chip" + (isBuilding(name) ? ".building" : ""),
      { "data-is": fact?.status ?? "unknown" },
      fact ? [withLevel(fact), el("small", " " + clock(fact.started_by))] : itemName(name));
  };
  const under = (name, buildings) =>
    (children.get(name) ?? []).filter((item) => isBuilding(item.name) === buildings);
  const branches = (name) => under(name, true).map((item) => {
    const below = branches(item.name);
    return el("li", el("div", chip(item), under(item.name, false).map(chip)), below.length > 0 && el("ul", below));
  });
  const loose = under(null, false);
  return el("ul.tree", branches(null), loose.length > 0 && el("li", el("div", loose.map(chip))));
}

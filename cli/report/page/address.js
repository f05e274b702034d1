// The address holds the whole view, such as #view=opponent&player=A&opponent=B&since=2025-01-01.

function currentPlace() {
  const place = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  return { view: "costs", player: report.self ?? report.players[0] ?? "", ...place };
}

// A link keeps the filters, unless it gives null for one. A version belongs to one player.
function address(place) {
  const { player, version, ...common } = filters;
  const whole = { ...place };
  for (const [key, value] of Object.entries(place.player === player ? { ...common, version } : common))
    if (whole[key] === undefined) whole[key] = value;
  return "#" + new URLSearchParams(Object.entries(whole).filter(([, value]) => value !== null && value !== undefined));
}

// Changes the address without drawing the page again, and without a step for the back button.
function keepInAddress(key, value) {
  const hash = address({ ...currentPlace(), [key]: value || null });
  history.replaceState(history.state, "", hash);
  document.querySelector("main").dataset.at = location.hash;
}

"""Checks that each shipped plan has a tactic for each of our races, or a reason why it needs none."""
import sys
from pathlib import Path

import yaml

RULES = Path(sys.argv[1]) / "rules"
RACES = {"Protoss", "Terran", "Zerg"}
FILES = [RULES / "common.yaml", *RULES.glob("plans/*.yaml"), *RULES.glob("tactics/*.yaml")]
DOCUMENTS = [yaml.safe_load(path.read_text()) for path in FILES]


def section(name):
    return {rule["name"]: rule for document in DOCUMENTS for rule in document.get(name, [])}


def listed(value):
    return value if isinstance(value, list) else [value]


def our_races(test):
    return set(listed(test.get("self_race", list(RACES))))


def answered(test, races):
    """Yields each plan that speaks for a test, with a race of ours for which it does."""
    if isinstance(test, list):
        for part in test:
            races = races & our_races(part) if isinstance(part, dict) else races
        for part in test:
            yield from answered(part, races)
    elif isinstance(test, dict):
        for part in listed(test.get("any", [])):
            yield from answered(part, races)
    elif test in CONDITIONS:
        yield from answered(CONDITIONS[test]["when"], races & our_races(CONDITIONS[test]))
    else:
        yield from ((test, race) for race in races)


PLANS, CONDITIONS = section("plans"), section("conditions")
excuses = [rule for name, rule in CONDITIONS.items() if name.startswith("no_answer_")]
covered = {
    pair
    for rule in [*section("tactics").values(), *excuses]
    for pair in answered(rule.get("when", []), our_races(rule))
}
missing = [
    f"{name} as {race}"
    for name, plan in PLANS.items()
    for race in sorted(our_races(plan))
    if (name, race) not in covered
]
assert len(PLANS) > 50
assert not missing, f"no tactic answers {', '.join(missing)}"

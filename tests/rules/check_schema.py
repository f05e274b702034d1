"""Checks that the JSON Schema takes every good rule file, and knows the same words as the tool."""
import json
import re
import subprocess
import sys
from pathlib import Path

import jsonschema
import yaml

SOURCE = Path(sys.argv[1])
SCHEMA = json.loads((SOURCE / "rules/rules.schema.json").read_text())
DEFINITIONS = SCHEMA["definitions"]
UNKNOWN = "zzzzzzzz"


def as_json(value):
    """Editors read every key as text."""
    return json.loads(json.dumps(value))


def is_valid(document):
    return jsonschema.Draft7Validator(SCHEMA).is_valid(as_json(document))


def good_files():
    for path in [*(SOURCE / "rules").rglob("*.yaml"), SOURCE / "tests/rules/language.yaml"]:
        if path.parent.name not in ("facts", "priors"):
            yield path, path.read_text()
    for page in (SOURCE / "docs").glob("rules*.md"):
        for block in re.findall(r"```yaml[^\n]*\n(.*?)```", page.read_text(), re.DOTALL):
            yield page, block


def complaint_of_tool(document):
    Path("probe.yaml").write_text(json.dumps(document))
    result = subprocess.run(["bwkb", "rules", "list", "probe.yaml"], capture_output=True, text=True)
    assert result.returncode == 1, f"the tool takes {document}"
    return result.stderr.strip()


def expect_words(words, document):
    """`document` has one unknown word, so the tool lists those that it takes there."""
    assert not is_valid(document), f"the schema takes {document}"
    taken = complaint_of_tool(document).split("expected one of: ")[1].split(", ")
    assert set(taken) == set(words), f"{document}: they differ in {set(taken) ^ set(words)}"


def tactic(**keys):
    return {"tactics": [{"name": "probe", **keys}]}


def expect_forms(definition, place):
    forms = {form["required"][0]: form for form in definition["anyOf"] if "required" in form}
    expect_words(forms, place({UNKNOWN: 1}))
    for head, form in forms.items():
        expect_words(form["properties"], place({head: 1, UNKNOWN: 1}))


jsonschema.Draft7Validator.check_schema(SCHEMA)
files = list(good_files())
assert len(files) > 10
for path, text in files:
    document = as_json(yaml.safe_load(text))
    error = jsonschema.exceptions.best_match(jsonschema.Draft7Validator(SCHEMA).iter_errors(document))
    assert error is None, f"{path}: {list(error.absolute_path)}: {error.message}"

expect_words(SCHEMA["properties"], {UNKNOWN: 1})
for kind in ("plan", "condition", "tactic", "group"):
    expect_words(DEFINITIONS[kind]["properties"], {f"{kind}s": [{"name": "probe", UNKNOWN: 1}]})
expect_words(DEFINITIONS["example"]["properties"], tactic(examples=[{UNKNOWN: 1}]))
expect_forms(DEFINITIONS["test"], lambda form: tactic(when=form))
expect_forms(DEFINITIONS["time"], lambda form: tactic(ready_by=form))
expect_forms(DEFINITIONS["amount"], lambda form: tactic(when={"value": "x", "exactly": form}))
expect_words(DEFINITIONS["place"]["enum"], tactic(when={"seen": "Probe", "in": UNKNOWN}))
expect_words(DEFINITIONS["state"]["enum"], tactic(when={"has": "Probe", "state": UNKNOWN}))
expect_words(DEFINITIONS["measure"]["enum"], tactic(when={"enemy": UNKNOWN}))
expect_words(DEFINITIONS["trait"]["enum"], {"groups": [{"name": "probe", "with": UNKNOWN}]})

for bad in (
    {"version": 2},
    {"plans": [{"name": "probe"}]},
    tactic(priority=101),
    tactic(hold="5:75"),
    tactic(when={"any": []}),
    tactic(when={"time": "now"}),
    tactic(when={"seen": "Probe", "done": "Probe"}),
    tactic(when={"seen": "Probe", "count": 0}),
    tactic(when={"usually": "Probe"}),
    tactic(examples=[{"seen": "Probe"}]),
):
    assert not is_valid(bad), f"the schema takes {bad}"
    complaint_of_tool(bad)

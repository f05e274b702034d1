"""Runs every fenced block of one page of the manual, in the current folder, and checks its links.

sh is run; sql is run on bot.db; yaml passes `bwkb rules check`; json parses; c is run as the body of
a function with `kb` and `game`; cpp is compiled against the stand-in for BWAPI, and without an
#include as the body of a function with `memory` and `unit`.
A text block is what the block before it prints, where a line of `...` stands for any lines.
A block with no language is a drawing or a layout, and is not checked.
java and python are run with the jar and the wheel.
A block with `file=NAME` is only written to that file, for later blocks to use.
"""

import json
import os
import re
import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path

SOURCE = Path(os.environ["BWKB_SOURCE"])
BLOCK = re.compile(r"^( *)```(\S*)(?: +file=(\S+))? *\n(.*?)^\1```$", re.MULTILINE | re.DOTALL)
C_FLAGS = "-std=c11 -Wall -Werror -Wno-unused-variable -Wno-unused-but-set-variable"
CPP_START = "#include <bwkb/bwapi.hpp>\nusing namespace BWAPI;\nvoid block(BWKB::Adapter &memory, Unit unit) {"


def run(command, code=""):
    done = subprocess.run(command, input=code, text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    print(done.stdout, end="")
    done.check_returncode()
    return done.stdout


def shell(script):
    return run(["bash", "-euo", "pipefail", "-c", script])


def run_sh(code):
    # The continuous integration runs the project's own jobs, which include these tests.
    jobs = (SOURCE / ".ci/run").read_text()
    for job in re.findall(r"^\./dev (\w+)", code, re.MULTILINE):
        assert f"./dev {job}" in jobs, f".ci/run does not run ./dev {job}"
    return shell(re.sub(r"^\./dev .*$", "", code, flags=re.MULTILINE))


def run_sql(code):
    return run(["sqlite3", "-bail", "-column", "-header", "bot.db"], code)


def run_yaml(code):
    Path("block.yaml").write_text(code)
    return shell("bwkb rules check block.yaml")


def run_c(code):
    Path("block.inc").write_text(code)
    shutil.copy(SOURCE / "tests/docs/block.c.in", "block.c")
    return shell(f"cc {C_FLAGS} block.c -o block $(pkg-config --cflags --libs bwkb) -lm && ./block")


def run_cpp(code):
    if "#include" not in code:
        code = f"{CPP_START}\n{code}}}\n"
    Path("block.cpp").write_text(code)
    shell(f"c++ -std=c++11 -fsyntax-only -I'{SOURCE}/tests/bwapi/standin' $(pkg-config --cflags bwkb) block.cpp")


def run_binding(language, code):
    Path("block.txt").write_text(code)
    return run(["bash", SOURCE / "tests/bindings/run_block.sh", language, "block.txt"])


RUNNERS = {"sh": run_sh, "sql": run_sql, "yaml": run_yaml, "json": json.loads, "c": run_c, "cpp": run_cpp}
RUNNERS.update(java=partial(run_binding, "java"), python=partial(run_binding, "python"))


def check_output(shown, printed):
    def lines(text):
        return [line.rstrip() for line in text.strip("\n").splitlines()]

    pattern = "".join("(?:.*\n)*?" if line.strip() == "..." else re.escape(line) + "\n" for line in lines(shown))
    assert isinstance(printed, str), "the block before this output prints nothing"
    assert re.fullmatch(pattern, "\n".join(lines(printed)) + "\n"), "the page shows another output"


def check_links(page, prose):
    for target in re.findall(r"\]\((?!https?:)([^)]+)\)", prose):
        path, _, anchor = target.partition("#")
        linked = page.parent / path if path else page
        assert linked.exists(), f"{page}: nothing is at {target}"
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text(), re.MULTILINE)
            anchors = [re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings]
            assert anchor in anchors, f"{page}: no heading is at {target}"


def main(page):
    text = page.read_text()
    check_links(page, BLOCK.sub("", text))
    printed = None
    for block in BLOCK.finditer(text):
        indent, language, name, code = block.groups()
        code = re.sub(f"^{indent}", "", code, flags=re.MULTILINE)
        line = text.count("\n", 0, block.start()) + 1
        print(f"{page}:{line}: {language}", flush=True)
        if name:
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_text(code)
        elif language == "text":
            check_output(code, printed)
        elif language:
            printed = RUNNERS[language](code)


main(Path(sys.argv[1]))

"""Importing. The readers of other programs' files are part of the tool, not of the library."""

from __future__ import annotations

import json
import os
import subprocess
import sys
from typing import Any

from ._api import EINVAL
from ._native import FOLDER, Error, Path

TOOL = os.path.join(FOLDER, "bwkb.exe" if sys.platform == "win32" else "bwkb")


def import_files(
    database: Path, *paths: Path, **options: Path | bool | list[Path] | tuple[Path, ...] | None
) -> dict[str, Any]:
    """Adds files and folders to a database, and returns the summary of `bwkb import --json`.

    The options are those of the command: `self="MyBot"` stands for `--self=MyBot`, and
    `dry_run=True` for `--dry-run`. A list repeats its option. If a file cannot be read, Error
    names it.
    """
    command = [TOOL, "import", "--json", f"--db={os.fspath(database)}"]
    for name, value in options.items():
        option = "--" + name.replace("_", "-")
        items: list[object] = [value]
        if isinstance(value, (list, tuple)):
            items = [*value]
        for item in items:
            if item is not False and item is not None:
                command.append(option if item is True else f"{option}={item}")
    command += ["--", *(os.fspath(path) for path in paths)]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode != 0:
        raise Error(done.stderr.strip(), EINVAL)
    summary: dict[str, Any] = json.loads(done.stdout)
    return summary

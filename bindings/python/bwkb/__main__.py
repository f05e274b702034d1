"""The `bwkb` command."""

import subprocess
import sys

from ._tool import TOOL


def main() -> int:
    return subprocess.call([TOOL, *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())

"""Usage: python3 -m generator FOLDER. Writes the Java classes there, and prints the version."""

import sys
from pathlib import Path

from .api import read_api
from .headers import HeaderError
from .java import Writer

try:
    api = read_api()
except HeaderError as error:
    sys.exit(str(error))
for name, source in Writer(api).classes().items():
    Path(sys.argv[1], f"{name}.java").write_text(source, encoding="utf-8")
print(api.version)

#!/usr/bin/env bash
# Usage: build.sh NATIVE OUT
# Writes a wheel to OUT for each of NATIVE's folders win32-x86, win32-x86-64 and linux-x86-64.
set -euo pipefail
here=$(dirname "$0")
PYTHONPATH=$here/.. python3 -B "$here/wheels.py" "$1" "$2"

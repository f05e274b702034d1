#!/usr/bin/env bash
# Lints both bindings. The generated code is checked too, by mypy and by javac's own lint.
set -euo pipefail
cd "$(dirname "$0")/.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p "$work/native/linux-x86-64"

ruff check --quiet --no-cache bindings
ruff format --quiet --no-cache --diff bindings
bindings/python/build.sh "$work/native" "$work"
python3 -m zipfile --extract "$work"/*.whl "$work"
mypy --no-error-summary --cache-dir=/dev/null "$work/bwkb" bindings/generator/*.py bindings/python/wheels.py

checkstyle -c bindings/java/checkstyle.xml bindings/java
bindings/java/build.sh "$work/native" "$work"

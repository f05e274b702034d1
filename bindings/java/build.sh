#!/usr/bin/env bash
# Usage: build.sh NATIVE OUT
# Writes the jar and its sources to OUT, with the library from each of NATIVE's folders win32-x86,
# win32-x86-64 and linux-x86-64.
set -euo pipefail
shopt -s nullglob globstar
here=$(realpath "$(dirname "$0")")
native=$1
out=$2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p "$out" "$work"/{sources,classes/META-INF}

cp -r "$here/src/bwkb" "$work/sources"
version=$(PYTHONPATH=$here/.. python3 -B -m generator "$work/sources/bwkb")
# The adapter is compiled against the stand-in for JBWAPI, which stays out of the jar.
javac --release 8 -encoding UTF-8 -g -parameters -Xlint:all,-options -Werror -implicit:none \
    -sourcepath "$here/standin" -cp "${JNA_JAR:-/usr/share/java/jna.jar}" -d "$work/classes" \
    "$work"/sources/**/*.java

# JNA finds a library in the folder that is named after the platform. See Loader for the name.
for library in "$native"/*/*bwkb.{dll,so}; do
    name=${library#"$native"/}
    install -D "$library" "$work/classes/${name/bwkb./bwkb-jvm.}"
done
cp -r "$here/../../LICENSE" "$native"/license[s] "$work/classes/META-INF"
jar --create --file "$out/bwkb-$version.jar" -C "$work/classes" .
jar --create --file "$out/bwkb-$version-sources.jar" -C "$work/sources" .

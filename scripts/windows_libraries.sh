#!/usr/bin/env bash
# Builds sqlite3, libyaml, xxhash and cmocka for 32-bit Windows from Debian's source packages, which
# has no binaries of them. Usage: windows_libraries.sh PREFIX
set -euo pipefail
prefix=$1
[ ! -e "$prefix/complete" ] || exit 0
echo "Building the libraries for Windows in $prefix" >&2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# The machine's own archives, as sources, with lists that leave its state alone.
download() {
    mkdir -p sources lists/partial cache
    local list
    for list in /etc/apt/sources.list /etc/apt/sources.list.d/*.{list,sources}; do
        [ ! -e "$list" ] ||
            sed -E 's/^Types:.*/Types: deb-src/; s/^deb /deb-src /' "$list" >"sources/${list##*/}"
    done
    local options=(-qq -o Dir::Etc::SourceList=/dev/null -o Dir::Etc::SourceParts="$work/sources"
        -o Dir::State::Lists="$work/lists" -o Dir::Cache="$work/cache" -o APT::Sandbox::User="$(id -un)")
    apt-get "${options[@]}" update
    apt-get "${options[@]}" source "$@"
}

# library NAME COMPILER_ARGUMENT...
library() (
    mkdir "objects-$1" && cd "objects-$1"
    i686-w64-mingw32-gcc -O1 -w -c "${@:2}"
    i686-w64-mingw32-ar rcs "$prefix/lib/lib$1.a" ./*.o
)

download sqlite3 libyaml xxhash cmocka >/dev/null
mkdir -p "$prefix/lib" "$prefix/include"
sqlite=$(echo "$work"/sqlite3-*/) yaml=$(echo "$work"/libyaml-*/)
xxhash=$(echo "$work"/xxhash-*/) cmocka=$(echo "$work"/cmocka-*/)

(cd "$sqlite" && ./configure --disable-tcl && make sqlite3.c) >/dev/null 2>&1
library sqlite3 "$sqlite/sqlite3.c"
library yaml -I"$yaml/include" -DYAML_DECLARE_STATIC -DYAML_VERSION_STRING='"0.2"' \
    -DYAML_VERSION_MAJOR=0 -DYAML_VERSION_MINOR=2 -DYAML_VERSION_PATCH=0 "$yaml"/src/*.c
library xxhash "$xxhash/xxhash.c"
library cmocka -I"$cmocka/include" -DHAVE_{SIGNAL,INTTYPES,MALLOC,STRINGS}_H "$cmocka/src/cmocka.c"
cp "$sqlite/sqlite3.h" "$yaml/include/yaml.h" "$xxhash/xxhash.h" "$cmocka/include/cmocka.h" \
    "$prefix/include"
touch "$prefix/complete"

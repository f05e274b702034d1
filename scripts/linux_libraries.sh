#!/usr/bin/env bash
# Gathers static libraries for the Linux download, so that it needs only the C library. Most are
# Debian's own. Its libxml2 and libarchive would bring 30 MB of others, so they are built here.
# Usage: linux_libraries.sh SOURCES PREFIX
set -euo pipefail
sources=$1 prefix=$2 compiler=(gcc)
# shellcheck source=scripts/libraries.sh
source "$(dirname "$0")/libraries.sh"

build_archive() {
    archive_reader linux "$sources/libarchive/libarchive/archive_string.c"
}

build_libraries xml2 zstd
build_libraries archive
for name in sqlite3 yaml xxhash jansson csv dynamite popt z bz2 lzma; do
    cp --update "$(gcc -print-file-name="lib$name.a")" "$prefix/lib"
done
describe jansson -ljansson
describe libdynamite -ldynamite
describe libxxhash -lxxhash
describe popt -lpopt
describe zlib -lz

#!/usr/bin/env bash
# Packs the downloads from the builds that `./dev dist` has made in build/.
# Usage: dist.sh CACHE
set -euo pipefail
cd "$(dirname "$0")/.."
sources=$1/sources linux_libraries=$1/linux/lib
out=$PWD/build/dist
version=$(sed -n 's/^#define BWKB_VERSION "\(.*\)"/\1/p' kb/include/bwkb/base.h)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
windows=$work/bwkb-$version-windows linux=$work/bwkb-$version-linux-$(uname -m)

# The licences of all that is linked in. libcsv's asks for its source too.
gather_licences() {
    mkdir -p "$1"
    cp LICENSE "$1/bwkb.txt"
    local file
    for file in sqlite3/LICENSE.md libyaml/License xxhash/LICENSE jansson/LICENSE popt/COPYING \
        libxml2/Copyright libarchive/COPYING bzip2/LICENSE xz-utils/COPYING libzstd/LICENSE \
        dynamite/LICENSE; do
        cp "$sources/$file" "$1/${file%/*}.txt"
    done
    cp /usr/share/doc/zlib1g/copyright "$1/zlib.txt"
    cp /usr/share/doc/mingw-w64-common/copyright "$1/mingw-w64.txt"
    cp /usr/share/doc/gcc-mingw-w64-base/copyright "$1/libgcc.txt"
    cp "$sources/libcsv/COPYING.LESSER" "$1/libcsv.txt"
    tar -czf "$1/libcsv-source.tar.gz" -C "$sources" libcsv/{libcsv.c,csv.h,COPYING.LESSER}
}

# Four C files and their headers, which compile with no option but their folder's -I.
gather_amalgamation() {
    local yaml=$sources/libyaml
    mkdir -p "$1"
    cp -r build/windows/amalgamation/bwkb.[ch] kb/include/bwkb/bwapi{,.hpp} "$1"
    cp "$sources"/sqlite3/sqlite3.[ch] "$sources"/xxhash/xxhash.[ch] "$1"
    printf '#ifndef YAML_DECLARE_STATIC\n#define YAML_DECLARE_STATIC\n#endif\n' |
        cat - "$yaml/include/yaml.h" >"$1/yaml.h"
    {
        printf '#ifndef _CRT_SECURE_NO_WARNINGS\n#define _CRT_SECURE_NO_WARNINGS\n#endif\n'
        printf '#ifdef _MSC_VER\n#pragma warning(disable : 4996)\n#endif\n'
        printf '#define YAML_VERSION_%s\n' 'STRING "0.2"' 'MAJOR 0' 'MINOR 2' 'PATCH 0'
        sed '/#include "yaml_private.h"/d; /#include "config.h"/d' "$yaml/src/yaml_private.h" \
            "$yaml"/src/{api,reader,scanner,parser,loader}.c
    } >"$1/yaml.c"
}

pack_windows() {
    mkdir -p "$windows"/{bin,lib,examples}
    i686-w64-mingw32-strip -o "$windows/bin/bwkb.exe" build/windows/bwkb.exe
    i686-w64-mingw32-strip -o "$windows/bin/bwkb.dll" build/windows/kb/bwkb.dll
    # MinGW's import library is for its own linker. This one has Microsoft's format.
    llvm-dlltool -m i386 -d build/windows/kb/bwkb.def -l "$windows/lib/bwkb.lib"
    cp build/windows/kb/libbwkb.dll.a packaging/bwkb_loader.cpp "$windows/lib"
    cp -r packaging/bwkb.props kb/include rules docs README.md CHANGELOG.md LICENSE "$windows"
    cp -r examples/{bwapi_bot,client.c,post_tournament.cmd} "$windows/examples"
    gather_amalgamation "$windows/amalgamation"
    gather_licences "$windows/licences"
    (cd "$work" && cmake -E tar cf "$out/${windows##*/}.zip" --format=zip "${windows##*/}")
}

pack_linux() {
    cmake --install build/linux --prefix "$linux" --strip >/dev/null
    gather_amalgamation "$linux/share/bwkb/amalgamation"
    gather_licences "$linux/share/doc/bwkb/licences"
    # The static library's dependencies, so that a bot links without the system's packages.
    mkdir "$linux/lib/bwkb"
    cp "$linux_libraries"/lib{sqlite3,yaml,xxhash}.a "$linux/lib/bwkb"
    cp packaging/bundled.cmake "$linux/lib/cmake/bwkb/dependencies.cmake"
    # shellcheck disable=SC2016 # pkg-config expands it.
    sed -i '/^Requires.private/d; s|^Libs.private:|& -L${libdir}/bwkb -lsqlite3 -lyaml -lxxhash|' \
        "$linux/lib/pkgconfig/bwkb.pc"
    tar -czf "$out/${linux##*/}.tar.gz" -C "$work" --owner=0 --group=0 "${linux##*/}"
}

pack_bindings() {
    local native=$work/native
    mkdir -p "$native"/{win32-x86,win32-x86-64,linux-x86-64}
    cp "$windows"/bin/bwkb.{dll,exe} "$native/win32-x86"
    cp "$windows/bin/bwkb.exe" "$native/win32-x86-64"
    x86_64-w64-mingw32-strip -o "$native/win32-x86-64/bwkb.dll" build/windows64/kb/bwkb.dll
    cp "$linux/bin/bwkb" "$linux/lib/libbwkb.so" "$native/linux-x86-64"
    gather_licences "$native/licenses"
    bindings/java/build.sh "$native" "$out"
    # Python's sqlite3 opens the same files in the same process. A second copy of SQLite there would
    # release the first one's locks, so this library takes the system's.
    gcc -shared -s -o "$native/linux-x86-64/libbwkb.so" -Wl,--exclude-libs,libyaml.a:libxxhash.a \
        -Wl,--whole-archive build/linux/kb/libbwkb.a -Wl,--no-whole-archive \
        "$linux_libraries"/lib{yaml,xxhash}.a -lsqlite3 -lm
    bindings/python/build.sh "$native" "$out"
}

rm -rf "$out"
mkdir -p "$out"
pack_windows
pack_linux
pack_bindings
ls -lh "$out"

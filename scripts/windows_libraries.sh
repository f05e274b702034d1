#!/usr/bin/env bash
# Builds the libraries for Windows, of which Debian has no binaries. For 32 bits these are all that
# the library, the tool and the tests need, and for 64 bits only the library's three.
# Usage: windows_libraries.sh SOURCES PREFIX 32|64
set -euo pipefail
sources=$1 prefix=$2
# shellcheck source=scripts/libraries.sh
source "$(dirname "$0")/libraries.sh"

build_sqlite3() {
    cp "$sources/sqlite3/sqlite3.h" "$prefix/include"
    library sqlite3 -DSQLITE_ENABLE_MATH_FUNCTIONS -DSQLITE_OMIT_LOAD_EXTENSION "$sources/sqlite3/sqlite3.c"
}

build_yaml() {
    cp "$sources/libyaml/include/yaml.h" "$prefix/include"
    library yaml -DYAML_DECLARE_STATIC -DYAML_VERSION_STRING='"0.2"' -DYAML_VERSION_MAJOR=0 \
        -DYAML_VERSION_MINOR=2 -DYAML_VERSION_PATCH=0 "$sources"/libyaml/src/*.c
}

build_xxhash() {
    cp "$sources/xxhash/xxhash.h" "$prefix/include"
    library xxhash "$sources/xxhash/xxhash.c"
    describe libxxhash -lxxhash
}

build_cmocka() {
    cp "$sources/cmocka/include/cmocka.h" "$prefix/include"
    library cmocka -I"$sources/cmocka/include" -DHAVE_{SIGNAL,INTTYPES,MALLOC,STRINGS}_H \
        "$sources/cmocka/src/cmocka.c"
}

build_jansson() {
    cp "$sources/jansson/android/jansson_config.h" "$prefix/include"
    sed 's/"I64d"/"lld"/' "$sources/jansson/src/jansson.h" >"$prefix/include/jansson.h"
    printf '#define JSON_HAVE_%s_BUILTINS %s\n' ATOMIC 1 SYNC 1 >>"$prefix/include/jansson_config.h"
    touch jansson_private_config.h
    library jansson -D__USE_MINGW_ANSI_STDIO -DHAVE_{STDINT,UNISTD}_H -DUSE_WINDOWS_CRYPTOAPI \
        "$sources"/jansson/src/*.c
    describe jansson -ljansson
}

build_csv() {
    cp "$sources/libcsv/csv.h" "$prefix/include"
    library csv "$sources/libcsv/libcsv.c"
}

build_dynamite() {
    cp "$sources/dynamite/lib/libdynamite.h" "$prefix/include"
    library dynamite "$sources/dynamite/lib/libdynamite.c"
    describe libdynamite -ldynamite
}

# Windows has no user ids, and popt cannot ask it for the console's width.
build_popt() {
    cp "$sources/popt/src/popt.h" "$prefix/include"
    sed '/define *POPT_USE_TIOCGWINSZ/d' "$sources/popt/src/popthelp.c" >popthelp.c
    library popt -I"$sources/popt/src" -D_GNU_SOURCE -DHAVE_{STRERROR,VASPRINTF,STDALIGN_H} \
        -DPACKAGE='"popt"' -DPOPT_SYSCONFDIR='""' -D'get'{,e}{u,g}'id()=0' \
        popthelp.c "$sources"/popt/src/popt{,config,int,parse}.c
    describe popt -lpopt
}

build_zlib() {
    cp "/usr/$target/include"/z{lib,conf}.h "$prefix/include"
    cp "/usr/$target/lib/libz.a" "$prefix/lib"
    describe zlib -lz
}

build_bz2() {
    cp "$sources/bzip2/bzlib.h" "$prefix/include"
    library bz2 "$sources"/bzip2/{blocksort,bzlib,compress,crctable,decompress,huffman,randtable}.c
}

build_lzma() {
    local xz=$sources/xz-utils/src files
    cp -r "$xz"/liblzma/api/lzma{,.h} "$prefix/include"
    sed -E '/HAVE_ENCODER|HAVE_MF_|MYTHREAD|HAVE_FUNC_ATTRIBUTE|HAVE__MM_/d' \
        "$sources/xz-utils/windows/vs2019/config.h" >config.h
    mapfile -t files < <(printf '%s\n' "$xz"/liblzma/{common,check,lz,lzma,delta,simple}/*.c |
        grep -vE 'encoder|_mt\.c|tablegen|_small|hardware|outqueue|easy_|fastpos')
    library lzma -DHAVE_CONFIG_H -DLZMA_API_STATIC -I"$xz/common" \
        -I"$xz"/liblzma/{common,check,lz,lzma,rangecoder,delta,simple} "${files[@]}"
}

# The names in an archive stay UTF-8, as the tool's paths are, whatever the machine's code page.
build_archive() {
    sed 's/locale = setlocale(LC_CTYPE, NULL);/return CP_UTF8;/' \
        "$sources/libarchive/libarchive/archive_string.c" >archive_string.c
    archive_reader windows -DLZMA_API_STATIC archive_string.c \
        "$sources/libarchive/libarchive/archive_windows.c"
}

if [ "$3" = 64 ]; then
    target=x86_64-w64-mingw32
    compiler=("$target-gcc")
    build_libraries sqlite3 yaml xxhash
else
    target=i686-w64-mingw32
    compiler=("$target-gcc" -msse2 -mfpmath=sse)
    build_libraries sqlite3 yaml xxhash cmocka jansson csv dynamite popt xml2 zlib bz2 lzma zstd
    build_libraries archive
fi

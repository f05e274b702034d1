# shellcheck shell=bash disable=SC2154 # The caller sets sources, prefix and compiler.
# Builds static libraries from the folders that sources.sh unpacks, with only the features that bwkb
# uses. Their own build systems would take longer to probe the compiler than this takes to compile.

# build_libraries NAME...: runs build_NAME for each library that is missing or older than its recipe.
build_libraries() {
    mkdir -p "$prefix"/{lib/pkgconfig,include,built}
    local name recipe jobs=()
    for name; do
        recipe=$(declare -f "build_$name" library)
        [[ $recipe != *archive_reader* ]] || recipe+=$(declare -f archive_reader)
        [ "$recipe" != "$(cat "$prefix/built/$name" 2>/dev/null)" ] || continue
        echo "Building $name in $prefix" >&2
        (
            work=$(mktemp -d)
            trap 'rm -rf "$work"' EXIT
            cd "$work" || exit
            "build_$name"
            echo "$recipe" >"$prefix/built/$name"
        ) &
        jobs+=($!)
    done
    for name in "${jobs[@]}"; do wait "$name"; done
}

# library NAME COMPILER_ARGUMENT...
library() {
    "${compiler[@]}" -O1 -w -ffunction-sections -fdata-sections -I. -I"$prefix/include" -c "${@:2}"
    rm -f "$prefix/lib/lib$1.a"
    "${compiler[0]}-ar" rcs "$prefix/lib/lib$1.a" ./*.o
}

# describe PACKAGE LINKER_OPTIONS [COMPILER_OPTIONS]: for pkg-config.
describe() {
    printf '%s\n' "Name: $1" "Description: $1" "Version: 1" "Libs: -L$prefix/lib $2" \
        "Cflags: -I$prefix/include ${3:-}" >"$prefix/lib/pkgconfig/$1.pc"
}

build_zstd() {
    cp "$sources"/libzstd/lib/zstd{,_errors}.h "$prefix/include"
    library zstd -DZSTD_DISABLE_ASM -DZSTD_TRACE=0 "$sources"/libzstd/lib/{common,decompress}/*.c
}

# Only the HTML parser.
build_xml2() {
    local xml=$sources/libxml2
    mkdir -p "$prefix/include/libxml"
    cp "$xml"/include/libxml/*.h "$prefix/include/libxml"
    sed -E 's/@WITH_(HTML|TREE|SAX1|OUTPUT|PUSH)@/1/; s/@[A-Z0-9_]+@/0/' \
        "$xml/include/libxml/xmlversion.h.in" >"$prefix/include/libxml/xmlversion.h"
    printf '#define HAVE_%s\n' {CTYPE,ERRNO,FCNTL,LIMITS,MATH,STDARG,STDINT,STDLIB,STRING}_H \
        {SYS_STAT,SYS_TYPES,TIME,UNISTD}_H RAND SRAND TIME STAT >config.h
    echo '#define VA_COPY va_copy' >>config.h
    library xml2 -DLIBXML_STATIC "$xml"/{HTMLparser,HTMLtree,SAX2,buf,chvalid,dict,encoding}.c \
        "$xml"/{entities,error,globals,hash,list,parser,parserInternals,threads,tree,uri,valid}.c \
        "$xml"/{xmlIO,xmlmemory,xmlsave,xmlstring}.c
    describe libxml-2.0 -lxml2 -DLIBXML_STATIC
}

# archive_reader SYSTEM [SOURCE...]: the formats and filters that importers/unpack.c asks for.
archive_reader() {
    local archive=$sources/libarchive
    cp "$archive"/libarchive/archive{,_entry}.h "$prefix/include"
    sed -E '/ARCHIVE_CRYPTO_|HAVE_(BCRYPT_H|PTHREAD_H)|WINVER|_WIN32_WINNT/d' \
        "$archive/contrib/android/config/$1_host.h" >config.h
    printf '#define HAVE_%s 1\n' ZLIB_H LIBZ BZLIB_H LIBBZ2 LZMA_H LIBLZMA ZSTD_H LIBZSTD >>config.h
    # Its own function clashes with one that newer C libraries have and older ones lack.
    sed 's/arc4random_buf/own_&/' "$archive/libarchive/archive_random.c" >archive_random.c
    library archive -D{HAVE_CONFIG_H,__LIBARCHIVE_CONFIG_H_INCLUDED,LIBARCHIVE_STATIC} \
        -I"$archive/libarchive" archive_random.c "${@:2}" \
        "$archive"/libarchive/archive_{acl,check_magic,cryptor,entry,entry_sparse,entry_xattr,hmac}.c \
        "$archive"/libarchive/archive_{ppmd7,ppmd8,rb,string_sprintf,util,virtual}.c \
        "$archive"/libarchive/archive_read{,_add_passphrase,_open_fd,_open_memory}.c \
        "$archive"/libarchive/archive_read_support_filter_{bzip2,gzip,xz,zstd}.c \
        "$archive"/libarchive/archive_read_support_format_{7zip,empty,raw,tar,zip}.c
    describe libarchive "-larchive -lbz2 -llzma -lzstd -lz" -DLIBARCHIVE_STATIC
}

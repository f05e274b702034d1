# shellcheck shell=bash disable=SC2034 # ./dev uses the lists.
# The packages that the project needs, and how they get installed.
build_packages=(gcc g++ libc6-dev cmake ninja-build pkg-config libsqlite3-dev libyaml-dev
    libxxhash-dev libcmocka-dev libjansson-dev libcsv-dev libarchive-dev libxml2-dev libpopt-dev
    libdynamite-dev zlib1g-dev)
browser_packages=(chromium chromium-driver python3-selenium nodejs)
slow_test_packages=(firefox-esr)
binding_packages=(python3 default-jdk-headless libjna-java)
test_packages=(sqlite3 jq git make python3-jsonschema python3-yaml python3-venv python3-pandas
    "${binding_packages[@]}" "${browser_packages[@]}" groff-base bsdutils bzip2 xz-utils)
i386_packages=(gcc-multilib libsqlite3-0:i386 libyaml-0-2:i386 libxxhash0:i386)
mingw_packages=(gcc-mingw-w64-i686-win32 g++-mingw-w64-i686-win32 libz-mingw-w64-dev cmake
    ninja-build pkg-config gcc libc6-dev dpkg-dev make tcl xz-utils)
wine_packages=(wine wine32:i386 sqlite3 jq)
dist_packages=(gcc-mingw-w64-x86-64-win32 llvm libbz2-dev liblzma-dev "${binding_packages[@]}")
msvc_packages=(clang clang-tools lld)
lint_packages=(clang-format clang-tidy shellcheck mypy checkstyle python3-numpy
    "${binding_packages[@]}")

# What is downloaded or built once, for all checkouts.
cache=${XDG_CACHE_HOME:-$HOME/.cache}/bwkb

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

need_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "There is no apt here. If the build fails, install your system's form of: $*" >&2
        return
    fi
    local package missing=()
    for package; do
        [[ $(dpkg-query -W -f '${db:Status-Status} ' "$package" 2>/dev/null) =~ (^| )installed ]] ||
            missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    echo "Installing ${missing[*]}" >&2
    as_root apt-get update -qq >&2
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

need_i386() {
    if command -v apt-get >/dev/null && [[ $(dpkg --print-foreign-architectures) != *i386* ]]; then
        as_root dpkg --add-architecture i386
    fi
}

# Puts programs that Debian lacks on the PATH, from conda-forge.
need_programs() {
    local program
    for program; do
        PATH=$PATH:$cache/programs/$program/bin
        ! command -v "$program" >/dev/null || continue
        if ! command -v micromamba >/dev/null; then
            echo "This needs $program. Install it, or install micromamba, which will fetch it." >&2
            return 1
        fi
        echo "Installing $program" >&2
        micromamba create --quiet --yes --prefix "$cache/programs/$program" \
            --override-channels --channel conda-forge "$program" >&2
    done
}

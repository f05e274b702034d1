# The Debian packages that the project needs, and how they get installed.
build_packages=(gcc g++ libc6-dev cmake ninja-build pkg-config libsqlite3-dev libyaml-dev
    libxxhash-dev libcmocka-dev libjansson-dev libcsv-dev libarchive-dev libxml2-dev libpopt-dev
    libdynamite-dev zlib1g-dev)
browser_packages=(chromium chromium-driver python3-selenium)
test_packages=(sqlite3 jq git make python3 python3-jsonschema python3-yaml
    default-jdk-headless libjna-java "${browser_packages[@]}" groff-base bsdutils bzip2)
i386_packages=(gcc-multilib libsqlite3-0:i386 libyaml-0-2:i386 libxxhash0:i386)
windows_packages=(gcc-mingw-w64-i686-win32 g++-mingw-w64-i686-win32 wine wine32:i386 gcc libc6-dev
    dpkg-dev make tcl)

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

#!/usr/bin/env bash
# Unpacks Debian's source package of each library that the downloads carry, as FOLDER/PACKAGE.
# Usage: sources.sh FOLDER
set -euo pipefail
folder=$1
[ ! -e "$folder/complete" ] || exit 0
echo "Downloading the sources of the libraries to $folder" >&2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
rm -rf "$folder"
mkdir -p "$folder" "$work"/{sources,lists/partial,cache}
cd "$work"

# The machine's own archives, as sources, with lists that leave its state alone.
for list in /etc/apt/sources.list /etc/apt/sources.list.d/*.{list,sources}; do
    [ ! -e "$list" ] ||
        sed -E 's/^Types:.*/Types: deb-src/; s/^deb /deb-src /' "$list" >"sources/${list##*/}"
done
apt() {
    apt-get -qq -o Dir::Etc::SourceList=/dev/null -o Dir::Etc::SourceParts="$work/sources" \
        -o Dir::State::Lists="$work/lists" -o Dir::Cache="$work/cache" \
        -o APT::Sandbox::User="$(id -un)" "$@" >/dev/null
}
apt update

for package in sqlite3 libyaml xxhash cmocka jansson libcsv popt libxml2 libarchive bzip2 xz-utils; do
    apt source "$package"
    mv "$package"-*/ "$folder/$package"
done
# Not every mirror has Debian's patches for these two, so they are built as their authors released them.
apt source --tar-only dynamite "libzstd/$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)"
for package in dynamite libzstd; do
    mkdir "$folder/$package"
    tar -xf "$package"_*.orig.tar.?z -C "$folder/$package" --strip-components=1
done

(cd "$folder/sqlite3" && ./configure --disable-tcl && make sqlite3.c) >/dev/null 2>&1
touch "$folder/complete"

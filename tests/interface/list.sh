#!/usr/bin/env bash
# Prints all that programs can rely on, one fact a line. Usage: list.sh BUILD_FOLDER
set -euo pipefail
build=$(realpath "$1")
include=$(realpath "$(dirname "$0")/../../kb/include")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# GCC describes each declaration on one line, for Go's bindings. A struct's layout follows, on every
# platform, from the order and types of its fields.
list_header() {
    gcc -I "$include" -S -x c "$include/bwkb/bwkb.h" -fdump-go-spec=spec -o assembly
    sed -nE '/_BWKB_VERSION /d; s/^const _(BWKB_\w+) = (.*)/constant \1 \2/p' spec | sed 's/\b_BWKB/BWKB/g'
    sed -nE 's/^(\/\/ )?func _(bwkb\w+) (.*) __asm__.*/function \2 \3/p' spec | sed 's/\b_bwkb/bwkb/g'
    sed -nE 's/^type _(bwkb_\w+) struct \{ (.+); \}$/\1; \2/p' spec | sed -E 's/\b_//g; s/; Godump[^;]*//g' |
        awk -F '; ' '{ for (i = 2; i <= NF; i++) printf "field %s %02d %s\n", $1, i - 1, $i }'
}

list_symbols() {
    nm --dynamic --defined-only "$build/kb/libbwkb.so" | awk '{ print "symbol", $3 }'
    nm --extern-only --defined-only "$build/kb/libbwkb.a" | awk 'NF == 3 { print "symbol", $3 }'
}

list_views() {
    echo '{"frame":0,"event":"start","self":"a","self_race":"Z","enemy":"b","enemy_race":"Z"}' >a.jsonl
    "$build/bwkb" import --db a.db a.jsonl >/dev/null 2>&1
    sqlite3 a.db "SELECT format('column %s %02d %s', view.name, cid + 1, info.name)
        FROM sqlite_schema AS view, pragma_table_info(view.name) AS info WHERE view.type = 'view'"
}

list_options() {
    local command
    for command in $("$build/bwkb" --help | sed -nE '/^Commands:/,/^$/s/^  (\S+).*/\1/p'); do
        "$build/bwkb" "$command" --help | sed -nE "s/^ +(-., )?(--[a-z-]+).*/option $command \2/p"
    done
}

{ list_header && list_symbols && list_views && list_options; } | LC_ALL=C sort -u

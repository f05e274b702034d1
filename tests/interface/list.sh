#!/usr/bin/env bash
# Prints all that programs can rely on, one fact a line. Usage: list.sh BUILD_FOLDER
set -euo pipefail
BWKB_BUILD=$(realpath "$1")
BWKB_SOURCE=$(realpath "$(dirname "$0")/../..")
PATH=$BWKB_BUILD:$BWKB_BUILD/tests:$PATH
source "$BWKB_SOURCE/tests/support/help_examples.sh"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# GCC describes each declaration on one line, for Go's bindings. A struct's layout follows, on every
# platform, from the order and types of its fields.
list_header() {
    local include=$BWKB_SOURCE/kb/include
    gcc -I "$include" -S -x c "$include/bwkb/bwkb.h" -fdump-go-spec=spec -o assembly
    sed -nE '/_BWKB_VERSION /d; s/^const _(BWKB_\w+) = (.*)/constant \1 \2/p' spec | sed 's/\b_BWKB/BWKB/g'
    sed -nE 's/^(\/\/ )?func _(bwkb\w+) (.*) __asm__.*/function \2 \3/p' spec | sed 's/\b_bwkb/bwkb/g'
    sed -nE 's/^type _(bwkb_\w+) struct \{ (.+); \}$/\1; \2/p' spec | sed -E 's/\b_//g; s/; Godump[^;]*//g' |
        awk -F '; ' '{ for (i = 2; i <= NF; i++) printf "field %s %02d %s\n", $1, i - 1, $i }'
}

list_symbols() {
    nm --dynamic --defined-only "$BWKB_BUILD/kb/libbwkb.so" | awk '{ print "symbol", $3 }'
    nm --extern-only --defined-only "$BWKB_BUILD/kb/libbwkb.a" | awk 'NF == 3 { print "symbol", $3 }'
}

list_views() {
    sqlite3 start/bot.db "SELECT format('column %s %02d %s', view.name, cid + 1, info.name)
        FROM sqlite_schema AS view, pragma_table_info(view.name) AS info WHERE view.type = 'view'"
}

# fields_of COMMAND_LINE, which may be one that fails
fields_of() {
    { afresh "$1 --json" 2>/dev/null || true; } | jq -r --arg command "$(cut -d ' ' -f 2 <<<"$1")" \
        'paths | select(last | strings) | map(strings // "[]") | "json \($command) \(join("."))"'
}

list_commands() {
    local command
    for command in $(command_names); do
        bwkb "$command" --help | sed -nE "s/^ +(-., )?(--[a-z-]+).*/option $command \2/p"
        fields_of "$(first_example "$command")"
    done
    # Lists that the first examples leave empty.
    head -c 5000 start/bot.db >start/cut.db
    echo 'plans: [{name: a, when: {seen: Zealot}, examples: [{at: 1, expect: yes}]}]' >start/wrong.yaml
    fields_of "bwkb import --db bot.db cut.db"
    fields_of "bwkb doctor cut.db"
    fields_of "bwkb rules check wrong.yaml"
    fields_of "bwkb rules list"
    fields_of "bwkb undo --db bot.db --list"
}

list_rules() {
    jq -r '.definitions | to_entries[] | .key as $part | .value | .. | objects |
        (.properties | objects | keys[]), (.enum | arrays | .[]) | "syntax \($part) \(.)"' \
        "$BWKB_SOURCE/rules/rules.schema.json"
    bwkb rules list --json | jq -r '.[] | "rule \(.kind) \(.name)"'
}

prepare_examples
{ list_header && list_symbols && list_views && list_commands && list_rules; } | LC_ALL=C sort -u

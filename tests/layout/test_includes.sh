# The library's folders keep their order, no includes go round in a circle, and the library calls
# none of its own public functions.
source "$BWKB_SOURCE/tests/support/test.sh"
cd "$BWKB_SOURCE/kb"
order="bwkb base facts events memory map infer threat forecast learn rules rules/compile rules/eval
       store tournament ."

includes() {
    grep -rHE --include='*.[ch]' '^#include "' "$@" | sed -E 's/^(\.\/)?(include\/)?//; s/:#include "(.*)".*/ \1/'
}

expect_equal "$(includes . | awk -v order="$order" '
    function rank(path) { return ranks[sub(/\/[^\/]*$/, "", path) ? path : "."] }
    BEGIN { for (i = split(order, folders); i > 0; i--) ranks[folders[i]] = i }
    !rank($1) || rank($2) > rank($1) { print $1, "includes", $2 }')" ""

includes . | tsort >/dev/null || fail "the library's includes go round in a circle"
(cd .. && includes importers cli) | tsort >/dev/null || fail "the tool's includes go round in a circle"

expect_equal "$(grep -rnE --include='*.[ch]' --exclude-dir=include '^ +[^ *"].*\bbwkb_[a-z_]+\([^)]' . |
    grep -vE '^[^ ]+ +/\*' || true)" ""
expect_equal "$(grep -rnE --include='*.[ch]' --exclude-dir=include '^ +bwkb_[a-z_]+\(' . || true)" ""

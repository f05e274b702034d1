# Nothing that was ever released may change or go, and nothing is published by accident.
source "$BWKB_SOURCE/tests/support/test.sh"
[ -e "$BWKB_BUILD/kb/libbwkb.so" ] || exit 77
export LC_ALL=C
recorded=$BWKB_SOURCE/tests/interface/recorded.txt

"$BWKB_SOURCE/tests/interface/list.sh" "$BWKB_BUILD" >current
broken=$(comm -23 "$recorded" current)
[ -z "$broken" ] || fail "programs rely on these, which are gone or changed:"$'\n'"$broken"
added=$(comm -13 "$recorded" current)
[ -z "$added" ] || fail "these are new; if they are to stay for ever, run ./dev record:"$'\n'"$added"

expect_equal "$(sed -n 's/^symbol //p' current)" "$(sed -nE 's/^function (\w+).*/\1/p' current)"

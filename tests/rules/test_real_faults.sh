# Plans at moments from real games.
source "$BWKB_SOURCE/tests/support/test.sh"
need_shared data/faults

plans_of() {
    bwkb analyze "$BWKB_SHARED/data/faults/$1.jsonl" --json | jq -r '[.plans[] | select(.state == "yes").name] | join(" ")'
}

expect_equal "$(plans_of cancelled-pool)" ""
expect_equal "$(plans_of late-look)" ""
expect_equal "$(plans_of close-starts)" ""
expect_contains "$(plans_of two-hatch-muta)" two_hatch_muta
[[ $(plans_of cancelled-lair) != *@(lurker_rush|cloak_threat)* ]] || fail "a cancelled lair counts"

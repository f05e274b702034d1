source "$BWKB_SOURCE/tests/support/test.sh"

"$BWKB_SOURCE/scripts/catalogue.sh" bwkb | diff "$BWKB_SOURCE/docs/catalogue.md" - ||
    fail "docs/catalogue.md is stale; make it again with scripts/catalogue.sh"
expect_equal "$(bwkb rules list --json | jq -c 'map(select(.about == "" or .examples < 2).name)')" "[]"

# Each style of the generator is recognised when it is well scouted, and a plan of its opposite is not.
recognised() {
    generate --style "$1" --self-race Zerg --scouting 1 --frames 10:00 --seed "$2" | bwkb analyze - --json |
        jq -r '.plans[] | select(.state == "yes").name'
}
while read -r style plan opposite; do
    for seed in 1 2; do
        plans=$(recognised "$style" $seed)
        grep -qx "$plan" <<<"$plans" || fail "$style $seed is not $plan:" $plans
        ! grep -qx "$opposite" <<<"$plans" || fail "$style $seed is $opposite"
    done
done <<'END'
dark_templar_rush dark_templar_rush proxy_gateway
proxy_gates proxy_gateway nexus_first
two_gate_zealots two_gate one_gate_core
one_base_observer early_robo forge_expand
early_pool four_pool twelve_hatch
lurkers lurker_rush four_pool
bio bio mech
proxy_barracks proxy_rax cc_first
END

need_shared reference/plans.md
bwkb rules list --json | jq -r '.[].name' | sort -u >shipped
expect_equal "$(sed -nE 's/^\| ([a-z0-9_]+) \|.*/\1/p' "$BWKB_SHARED/reference/plans.md" | grep -vx name |
    sort | comm -23 - shipped)" ""

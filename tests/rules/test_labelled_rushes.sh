# Each labelled proxy, cannon rush and bunker rush is recognised from its replay.
source "$BWKB_SOURCE/tests/support/test.sh"
need_shared data/openings/labels.tsv
openings=$BWKB_SHARED/data/openings

# plans_in FILE RACE prints the plans of the player of that race.
plans_in() {
    rm -f game.db
    bwkb import --db game.db "$openings/$1" >/dev/null
    sqlite3 game.db "SELECT plan FROM plans JOIN viewpoints USING (viewpoint) WHERE opponent_race = '$2'"
}

rushes=0
while IFS=$'\t' read -r file race label slot wanted; do
    if [ "$slot" = plan ]; then
        plans=$(plans_in "$file" "$race")
        grep -qxE "$wanted" <<<"$plans" || fail "$file is not $wanted:" $plans
        [ "$wanted" != cannon_rush ] || ! grep -qxE 'safe_expand|turtle' <<<"$plans" || fail "$file defends its home"
        rushes=$((rushes + 1))
    elif [ "$wanted" = forge_expand ]; then
        ! plans_in "$file" "$race" | grep -E 'proxy|cannon_rush|contain' || fail "$file, a $label, is a proxy"
    fi
done <"$openings/labels.tsv"
[ $rushes -ge 5 ] || fail "only $rushes labelled rushes"

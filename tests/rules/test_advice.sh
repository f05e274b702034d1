source "$BWKB_SOURCE/tests/support/test.sh"

# game OUR_RACE THEIR_RACE FRAME [COUNT TYPE]...
game() {
    local frame=$3 id=0
    echo '{"frame":0,"event":"start","self":"a","enemy":"b","self_race":"'"$1"'","enemy_race":"'"$2"'"}'
    for ((n = 4; n < $#; n += 2)); do
        for _ in $(seq "${!n}"); do
            echo '{"frame":'"$frame"',"event":"see","id":'$((++id))',"type":"'"${*:n+1:1}"'"}'
        done
    done
}
advised() { bwkb analyze - --json "$@" | jq -r '[.advice[] | .get // .tactic] | join(" ")'; }

expect_contains "$(game Protoss Zerg 6900 1 'Hydralisk Den' 8 Hydralisk | advised)" Protoss_Photon_Cannon
expect_contains "$(game Protoss Protoss 7920 4 Gateway 10 Dragoon | advised)" Protoss_Dragoon
carriers=$(game Terran Protoss 21600 8 Carrier | advised)
expect_contains "$carriers" Terran_Goliath
expect_contains "$carriers" Charon_Boosters

# Surviving comes first, also with the shipped priors.
for attack in 'Terran 3456 2 Barracks' 'Protoss 4900 3 Gateway 5 Zealot' 'Zerg 2400 1 Spawning_Pool'; do
    read -ra words <<<"$attack"
    advice=$(game Zerg "${words[@]}" | advised)
    expect_contains "$advice" Zerg_Zergling
    [[ $advice != *Burrowing* && $advice != *Spore* ]] || fail "against $attack: $advice"
done

# Late advice says "now".
game Terran Protoss 8640 1 'Dark Templar' >late.jsonl
echo '{"frame":17592,"event":"hide","id":1}' >>late.jsonl
expect_equal "$(bwkb analyze late.jsonl --json | jq '[.advice[].start_at] | min')" 17592
[[ $(bwkb analyze late.jsonl | grep detection_before_cloak) == *" now "* ]] || fail "it does not say now"
[[ $(bwkb explain detection_before_cloak late.jsonl | grep Missile_Turret | tail -n 1) == *" now "* ]] ||
    fail "explain does not say now"

# Counters make sense also if we have not said what we own.
best_counter() { game "$@" | bwkb analyze - --json | jq -r '.counters[0].type'; }
expect_equal "$(best_counter Terran Protoss 21600 8 Carrier)" Terran_Goliath
expect_equal "$(best_counter Terran Protoss 7920 14 Dragoon)" Terran_Siege_Tank_Tank_Mode

# A rule can test our opening.
echo 'tactics: [{name: after_a_pool, when: {opening: 9 pool}}]' >opening.yaml
opened() {
    game Zerg Zerg 0
    echo '{"frame":0,"event":"choice","decision":"opening","option":"'"$1"'"}'
}
expect_contains "$(opened 9pool | advised --rules opening.yaml)" after_a_pool
[[ $(opened 12hatch | advised --rules opening.yaml) != *after_a_pool* ]] || fail "another opening matches"

source "$BWKB_SOURCE/tests/support/test.sh"

# trace NUMBER OPPONENT OPENING RESULT [EVENT...]
trace() {
    printf '%s\n' \
        '{"frame":0,"event":"start","self":"Us","self_race":"Zerg","enemy":"'"$2"'","enemy_race":"Protoss","time":"2025-01-'"$1"'T12:00:00Z"}' \
        '{"frame":0,"event":"choice","decision":"opening","option":"'"$3"'"}' "${@:5}" \
        '{"frame":14000,"event":"end","result":"'"$4"'"}'
}
effect() { echo '{"frame":12000,"event":"effect","tactic":"burrow_watch","used_at":'"$1"',"value":'"$2"'}'; }
nexus() { echo '{"frame":'"$2"',"event":"see","id":'"$1"',"type":"Protoss_Nexus","completed":'"$3"'}'; }

mkdir games
for day in {10..19}; do
    trace "$day" Slow '12 hatch' win "$(nexus 1 2500 true)" "$(nexus 2 10000 false)" "$(effect 4000 0.9)" >"games/slow$day.jsonl"
    trace "$day" Wary '9 pool' loss "$(effect 4000 0)" >"games/wary$day.jsonl"
done
bwkb import --db bot.db games >/dev/null
before=$(cksum <bot.db)

choose() { bwkb choose --db bot.db --self Us --decision opening "$@"; }
answer=$(choose --opponent Slow --options '9 pool, 12 hatch ,4 pool' --enemy-race p --map Python --seed 1 --json)
expect_equal "$(jq -c '[.choice, [.options[].wins]]' <<<"$answer")" '["12 hatch",[0,10,0]]'
expect_equal "$(jq '.options | all(.low < .win_rate and .win_rate < .high)' <<<"$answer")" true
expect_equal "$(choose --opponent Wary --options '9 pool,4 pool' --json | jq -r .choice)" '4 pool'
expect_equal "$(choose --opponent New --options a,b,c --priors ,0.9,0.2 --greedy --json | jq -r .choice)" b
expect_contains "$(choose --opponent Slow --options '9 pool,12 hatch')" 'opening against Slow: 12 hatch'
expect_contains "$(choose --opponent slow --options '9 pool,12 hatch')" 'must match exactly'
for seed in 0 7; do
    options=$(seq -s , 200)
    expect_equal "$(choose --opponent New --options "$options" --seed $seed --json)" \
        "$(choose --opponent New --options "$options" --seed $seed --json)"
done
expect_equal "$(cksum <bot.db)" "$before"

expect_failure 2 '--options' choose --opponent Slow
expect_failure 2 'given twice' choose --opponent Slow --options a,a
expect_failure 2 'option 2 is empty' choose --opponent Slow --options a,,b
expect_failure 2 '--priors' choose --opponent Slow --options a,b --priors 0.5
expect_failure 2 '--seed' choose --opponent Slow --options a,b --seed soon
expect_failure 2 'Orc' choose --opponent Slow --options a,b --enemy-race Orc
expect_failure 1 'limit of 1000' choose --opponent Slow --options "$(seq -s , 1001)"
expect_failure 1 'missing.db' bwkb choose --db missing.db --self Us --opponent Slow --options a

# Stored effects and sightings move burrow_watch, or take it away.
start_at() {
    trace 28 "$1" any win >now.jsonl
    bwkb analyze now.jsonl --db bot.db --at 100 --json |
        jq '[.advice[] | select(.tactic == "burrow_watch").start_at][0]'
}
expect_equal "$(start_at Slow | jq '. > 7000 and . <= 8800')" true
expect_equal "$(start_at Wary)" null
trace 20 Wary '9 pool' win "$(effect 4000 0.8)" >changed.jsonl
bwkb import --db bot.db changed.jsonl >/dev/null
expect_equal "$(start_at Wary | jq '. > 0')" true

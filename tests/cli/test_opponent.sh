source "$BWKB_SOURCE/tests/support/test.sh"

mkdir games
play() { generate --out games --self-race Zerg --scouting 0.8 --frames 10:00 "$@"; }
play --seed 1 --count 4 --enemy Skynet --style fast_expand --opening 12hatch --result loss --time 1700000000
play --seed 11 --count 6 --enemy Skynet --style dark_templar_rush --opening 9pool --result win --time 1710000000
play --seed 21 --count 2 --enemy Ironclad --style bio --opening 4pool --result win
bwkb import --db t.db games >/dev/null
before=$(cksum <t.db)
bwkb opponent --db t.db Skynet --json >skynet.json
field() { jq -r "$1" skynet.json; }

expect_equal "$(field '"\(.self) \(.self_race) \(.enemy_race)"')" "MyBot Zerg Protoss"
expect_equal "$(field '"\(.record.wins) \(.record.games) \(.overall.wins)"')" "6 10 4"
expect_equal "$(field '[.last_games[].opening] | join(" ")')" "9pool 9pool 9pool 9pool 9pool"
expect_equal "$(field '[.openings[] | "\(.opening) \(.wins)/\(.games)"] | join(", ")')" "9pool 6/6, 12hatch 0/4"
expect_equal "$(field '.plans[] | select(.plan == "dark_templar_rush") | "\(.played) \(.wins) \(.probability > 0.6)"')" "6 6 true"
expect_equal "$(field '.timings[] | select(.name == "Protoss_Gateway" and .nth == 1) | .median > 1200 and .median < 3000')" true
expect_equal "$(field '[.timings[].median] | . == sort')" true
expect_equal "$(field '"\(.next.choice) \(.next.options | length)"')" "9pool 2"
expect_equal "$(field '[.advice[].tactic] | index("burrow_watch") != null')" true

text=$(bwkb opponent --db t.db Skynet)
expect_contains "$text" "Against it, we won 6 of 10 (60%)"
expect_contains "$text" "Next opening: 9pool"
expect_equal "$(cksum <t.db)" "$before"

# The openings last on offer replace those that were played.
cat >offer.jsonl <<'END'
{"frame":0,"event":"start","self":"MyBot","self_race":"Zerg","enemy":"Skynet","enemy_race":"Protoss","time":"2030-01-01T00:00:00Z"}
{"frame":0,"event":"choice","decision":"opening","option":"9pool","options":["9pool","lurker","hydra, fast"]}
{"frame":9000,"event":"end","result":"win"}
END
bwkb import --db t.db offer.jsonl >/dev/null
bwkb alias --db t.db Sky Skynet >/dev/null
bwkb opponent --db t.db Sky --self MyBot --json >skynet.json
expect_equal "$(field '[.next.options[].option] | sort | join("|")')" "9pool|hydra, fast|lurker"
expect_equal "$(field .opponent)" Skynet

# Of openings that have no result, the bot's first is taken, as in the bot.
sed 's/Skynet/Unmet/; s/"options":.*]/"options":["zergling","9pool"]/; s/"win"/"none"/' offer.jsonl >unmet.jsonl
bwkb import --db unmet.db unmet.jsonl >/dev/null
expect_equal "$(bwkb opponent --db unmet.db Unmet --json | jq -r .next.choice)" zergling

# Nobody's own games are against MyBot, so there is only its record.
bwkb opponent --db t.db MyBot --json >skynet.json
expect_equal "$(field '"\(.self) \(.next) \(.overall.games) \(.opponent_openings | length)"')" "null null 13 3"
expect_contains "$(bwkb opponent --db t.db MyBot)" "Its openings"

expect_failure 1 "did you mean Skynet" bwkb opponent --db t.db SKYNET
expect_failure 1 "no game has a player" bwkb opponent --db t.db "x' OR 1=1 --"
expect_failure 1 "no game has a player" bwkb opponent --db t.db Skynet --self Nobody
expect_failure 2 "Elf" bwkb opponent --db t.db Skynet --enemy-race Elf
expect_failure 2 "NAME" bwkb opponent --db t.db

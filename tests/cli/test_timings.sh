source "$BWKB_SOURCE/tests/support/test.sh"

# game ENEMY OPENING RESULT LAST_FRAME EVENT...
count=0
game() {
    count=$((count + 1))
    {
        echo "{\"frame\":0,\"event\":\"start\",\"id\":\"g$count\",\"self\":\"Us\",\"self_race\":\"Zerg\",\"enemy\":\"$1\",\"enemy_race\":\"Protoss\",\"map\":\"Python\"}"
        echo "{\"frame\":0,\"event\":\"choice\",\"decision\":\"opening\",\"option\":\"$2\"}"
        printf '%s\n' "${@:5}"
        echo "{\"frame\":$4,\"event\":\"end\",\"result\":\"$3\"}"
    } >"$count.jsonl"
}
own() { echo "{\"frame\":$1,\"event\":\"own\",\"name\":\"$2\",\"count\":0,\"under_way\":$3}"; }
see() { echo "{\"frame\":$1,\"event\":\"see\",\"id\":$1,\"type\":\"$2\"}"; }
rows() { bwkb timings --db t.db --json "${@:2}" | jq -r "[.rows[] | \"\(.name) $1\"] | join(\", \")"; }

game Early fast win 20000 "$(own 7000 Mutalisk 1)" "$(see 8000 'Dark Templar')"
game Early fast win 20000 "$(own 7200 Mutalisk 6)" "$(see 8100 'Dark Templar')"
game Early fast loss 20000 "$(own 7600 Mutalisk 1)" "$(own 7700 Mutalisk 6)" "$(see 8200 'Dark Templar')"
game Early fast win 3000 "$(own 100 Drone 1)" "$(see 2900 Probe)"
game "O'Late" slow loss 20000 "$(own 9000 Mutalisk 1)" "$(see 15000 'Dark Templar')" \
    '{"frame":19000,"event":"upgrade","name":"Protoss_Ground_Weapons","level":2}'
game "O'Late" slow loss 20000 "$(own 100 Drone 1)" "$(see 20000 Zealot)"
bwkb import --db t.db ./*.jsonl >/dev/null

# The game that ended at 2:05 says nothing, and the long one without them counts against.
expect_equal "$(rows '\(.median) \(.low) \(.high) \(.probability) \(.played)' muta --own)" \
    "fast 7200 7000 7600 1 4, slow 9000 9000 9000 0.5 2"
expect_equal "$(rows '\(.median)' muta --own --nth 6)" "fast 7450, slow null"
expect_equal "$(rows '\(.seen) \(.probability * 10 | round) \(.win_rate)' archives)" "Early 3 10 0.75, O'Late 1 5 0"
expect_equal "$(rows '\(.played)' archives --opponent "O'Late")" "slow 2"
expect_equal "$(rows '\(.played)' archives --by MATCHUP)" "Zerg against Protoss 6"
expect_equal "$(rows '\(.played)' archives --by map --self Us --self-race z)" "Python 6"
expect_equal "$(rows '\(.played)' archives --self-race Terran)" ""
expect_equal "$(rows '\(.seen)' 'Protoss Ground Weapons' --nth 2)" "O'Late 1, Early 0"
expect_equal "$(rows '\(.seen)' 'Protoss Ground Weapons' --nth 3)" "Early 0, O'Late 0"
expect_contains "$(rows '\(.seen)' dark_templar_rush)" "Early 3"
expect_contains "$(rows '\(.seen)' archives --by plan)" "dark_templar_rush 3"
expect_contains "$(bwkb timings --db t.db mutalisk --own)" "fast       5:00  4:51  5:16"

bwkb alias --db t.db Dawn Early >/dev/null
expect_equal "$(rows '\(.played)' archives --opponent Dawn)" "fast 4"

# Orders are exact, and the starting nexus is the first.
cat >scmPvT_Protoss_Mid.arff <<'END'
@relation scmPvT_Protoss_Mid
@attribute ProtossFirstExpansion integer
@attribute midBuild {FastExpand,Unknown}
@data
3000,FastExpand
4000,FastExpand
5000,FastExpand
END
bwkb import --db t.db ./*.arff >/dev/null
expect_equal "$(rows '\(.median) \(.low) \(.high)' nexus --nth 2 --self-race Terran)" "null 4000 3000 5000"
expect_equal "$(rows '\(.median)' Expansion --self-race Terran)" "null 4000"
# The table has no column for these, which does not mean that they never come.
expect_equal "$(rows '\(.played)' forge --self-race Terran)" ""
expect_equal "$(rows '\(.played)' nexus --nth 3 --self-race Terran)" ""

expect_failure 1 "did you mean Protoss_Nexus" bwkb timings --db t.db nexsu
expect_failure 1 "did you mean expansion" bwkb timings --db t.db expansoin
expect_failure 1 "did you mean Early" bwkb timings --db t.db nexus --opponent early
expect_failure 1 "goes up to 8" bwkb timings --db t.db nexus --nth 9
expect_failure 1 "not for rules" bwkb timings --db t.db expansion --nth 2
expect_failure 2 "counts from 1" bwkb timings --db t.db nexus --nth 0
expect_failure 2 "--by takes" bwkb timings --db t.db nexus --by colour
expect_failure 1 "none.db" bwkb timings --db none.db nexus
[ ! -e none.db ] || fail "a question made a database"

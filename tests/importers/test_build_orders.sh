# Replays and timing tables, from the file to the views. The files are made up.
source "$BWKB_SOURCE/tests/support/test.sh"
seeds=$BWKB_SOURCE/tests/fuzz/seeds

# The two players' files of one game are one game, with the winner that one of them shows.
for files in "winner.rep loser.rep" "loser.rep winner.rep"; do
    rm -f t.db*
    for file in $files; do bwkb import --db t.db "$seeds/replay/$file" >/dev/null; done
    expect_equal "$(sqlite3 t.db 'SELECT count(*), map FROM games')" "1|Generated"
    expect_equal "$(sqlite3 t.db 'SELECT player FROM standings WHERE wins = 1')" Rusher
done

expect_contains "$(bwkb import --db t.db "$seeds/replay/teams.rep" 2>&1)" "a team game"

# A replay is analysed from either side, without a database.
enemy_in() { bwkb analyze "$seeds/replay/winner.rep" --json "$@" | jq -r .enemy; }
other=$(sqlite3 t.db "SELECT player FROM standings WHERE player <> 'Rusher'")
expect_equal "$(enemy_in --self Rusher) $(enemy_in --self "$other")" "$other Rusher"
expect_contains "$(enemy_in 2>&1)" "For the other side, add --self '$(enemy_in 2>/dev/null)'"
expect_equal "$(bwkb analyze "$seeds/replay/winner.rep" --self "$other" --json |
    jq -r '.known[] | select(.name == "Zerg_Spawning_Pool").status')" ordered
expect_failure 1 'not "Nobody"' bwkb analyze "$seeds/replay/winner.rep" --self Nobody
expect_failure 1 'this is a team game' bwkb analyze "$seeds/replay/teams.rep"
expect_failure 1 'this is a replay' bwkb threats "$seeds/replay/winner.rep" --out threats.svg

head -c 100 "$seeds/replay/winner.rep" >cut.rep
expect_failure 1 "cut.rep: the replay is cut short" bwkb import --db t.db cut.rep

# Of four rows, one is a copy and one is empty.
expect_contains "$(bwkb import --db tables.db "$seeds/timing_table" 2>&1)" "an empty row"
bwkb import --db tables.db "$seeds/timing_table" >/dev/null
expect_equal "$(sqlite3 tables.db 'SELECT count(*) FROM games')" 2

# Orders stay apart from sightings.
expect_equal "$(sqlite3 t.db "SELECT DISTINCT basis, status FROM inferences
                              WHERE name = 'Zerg_Spawning_Pool'")" "orders|ordered"

# A second click on an upgrade is not its second level.
{
    echo "@relation PvT"
    printf '@attribute Protoss%s numeric\n' Pylon FirstGas Gateway Core AirArmor1 AirArmor2 Stargate \
        FleetBeason
    printf '%s\n' '@attribute midBuild {Carrier}' @data \
        1000,1500,2000,3000,5000,5010,6000,8000,Carrier 1000,1500,2000,3000,5000,12000,6000,8000,Carrier
} >clicks.arff
bwkb import --db clicks.db clicks.arff >/dev/null
expect_equal "$(sqlite3 clicks.db 'SELECT started_by_frame FROM inferences WHERE level = 2')" 12000

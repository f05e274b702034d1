source "$BWKB_SOURCE/tests/support/test.sh"

expect_contains "$(bwkb rules check --facts sc2)" " 0 failed"
expect_equal "$(bwkb rules list --facts sc2 --json | grep -c four_pool)" 0

cat >sc2.jsonl <<'END'
{"frame":0,"event":"start","facts":"sc2","self":"Us","self_race":"Terran","enemy":"Them","enemy_race":"Protoss"}
{"frame":"5:00","event":"see","id":1,"type":"DarkTemplar","x":900,"y":900}
{"frame":90000,"event":"end","result":"loss"}
END
sed 's/"facts":"sc2",//; s/DarkTemplar/Zealot/' sc2.jsonl >bw.jsonl
printf 'player,opponent,result,length\nUs,Other,win,10:00\n' >results.csv
bwkb import --facts sc2 --db sc2.db sc2.jsonl results.csv >/dev/null
bwkb import --db bw.db bw.jsonl >/dev/null

# A second has 22.4 frames, in what is read and in what is shown.
expect_equal "$(sqlite3 sc2.db "SELECT frames, length FROM games WHERE opponent = 'Other'")" "13440|10:00"
expect_equal "$(sqlite3 sc2.db "SELECT frame, at FROM events WHERE event = 'see'")" "6720|5:00"
expect_equal "$(sqlite3 sc2.db "SELECT plan FROM plans")" dark_shrine

# Brood War's tournaments stop a game at frame 86,400. This game's loss there is a loss.
sed 's/90000/86400/; s/Them/Late/' sc2.jsonl >late.jsonl
bwkb import --facts sc2 --db sc2.db late.jsonl >/dev/null
expect_equal "$(sqlite3 sc2.db "SELECT won FROM results WHERE opponent = 'Late'")" 0

# Commands that read take the database's game.
expect_contains "$(bwkb opponent --db sc2.db Them)" DarkShrine
expect_contains "$(bwkb backtest --db sc2.db dark_shrine)" 5:00
expect_contains "$(bwkb derive --db sc2.db)" "up to date"
expect_contains "$(bwkb doctor --db sc2.db)" "Nothing is wrong"
bwkb export --db sc2.db --format trace --out traces >/dev/null
bwkb import --facts sc2 --db copy.db traces >/dev/null
query="SELECT item, started_by FROM inferences ORDER BY 1, 2"
expect_equal "$(sqlite3 copy.db "$query")" "$(sqlite3 sc2.db "$query")"

# Neither database takes the other's games.
before=$(sqlite3 sc2.db .dump "ATTACH 'bw.db' AS bw" "SELECT count(*) FROM bw.games")
expect_failure 1 "a database of its own" bwkb import --db sc2.db bw.jsonl
expect_failure 1 "a database of its own" bwkb import --facts sc2 --db bw.db sc2.jsonl
expect_failure 1 "a database of its own" bwkb merge --db sc2.db bw.db
expect_failure 1 "a database of its own" bwkb merge --db bw.db sc2.db
expect_failure 1 'sc2.jsonl:1: this game was played with the facts "sc2"' bwkb import --db bw.db sc2.jsonl
expect_failure 1 "a game of Brood War" bwkb import --facts sc2 --db sc2.db bw.jsonl
expect_equal "$(sqlite3 sc2.db .dump "ATTACH 'bw.db' AS bw" "SELECT count(*) FROM bw.games")" "$before"

# What rests on Brood War gives no number.
expect_equal "$(bwkb analyze --facts sc2 sc2.jsonl --json | jq -c '[.army, .economy]')" "[null,null]"
expect_equal "$(sqlite3 sc2.db "SELECT DISTINCT quote(minerals_mined), quote(gas_spent) FROM viewpoints")" "NULL|NULL"
expect_failure 1 "not for this game" bwkb threats --facts sc2 sc2.jsonl --out threats.svg
echo "4Pool 3 1" >Them.txt
expect_failure 1 "not for this game" bwkb import --facts sc2 --db sc2.db --self Us --format ualbertabot Them.txt
for amount in "threat: ground" "estimate: Zealot" "enemy: minerals_mined" "walled: enemy_main, against: Zealot"; do
    echo "tactics: [{name: mine, when: {$amount}, action: hide}]" >mine.yaml
    expect_failure 1 "not for this game" bwkb rules check --facts sc2 mine.yaml
done

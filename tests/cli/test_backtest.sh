. "$BWKB_SOURCE/tests/support/test.sh"

cat >mine.yaml <<'YAML'
plans:
  - {name: dark, label: templar, enemy_race: Protoss, when: {seen: Dark Templar}}
  - {name: lings, enemy_race: Zerg, when: {seen: Zergling}}
YAML
# game ENEMY FRAME TYPE LABEL RESULT
game() {
    cat >"games/$2.jsonl" <<TRACE
{"frame":0,"event":"start","self":"Us","self_race":"Zerg","enemy":"$1","enemy_race":"Protoss"}
{"frame":$2,"event":"see","id":1,"type":"$3"}
{"frame":$2,"event":"label","plan":"$4"}
{"frame":20000,"event":"end","result":"$5"}
TRACE
}
mkdir games
game Ann 8000 Protoss_Dark_Templar templar loss
game Ann 9000 Protoss_Dark_Templar templar loss
game Ann 9500 Protoss_Dark_Templar other win
game Bob 15000 Protoss_Dark_Templar other loss
game Bob 7000 Protoss_Zealot templar win
bwkb import --db bot.db games >/dev/null
before=$(cksum <bot.db)
backtest() { bwkb backtest --db bot.db --rules mine.yaml "$@"; }
figures() { backtest --json "${@:2}" | jq -c ".rules[0] | $1"; }

expect_equal "$(figures '[.games, .fired, .low, .high]' dark)" "[5,4,8000,15000]"
expect_equal "$(figures '[.win_rate, .win_rate_otherwise] | map(. * 100)' dark)" "[25,100]"
expect_equal "$(figures '[.precision, .recall] | map(. * 100 | round)' dark)" "[50,67]"
expect_equal "$(figures '[.fired, .median]' dark --at 7:00)" "[3,9000]"
expect_equal "$(figures '[.games, .fired]' dark --opponent Bob)" "[2,1]"
expect_equal "$(figures '[.games, .share, .precision]' lings)" "[0,null,null]"
expect_contains "$(backtest)" "5 games played"
expect_equal "$(backtest | grep -oE '^ +(lings|cloak_threat|cannon_rush) ' | sort | xargs)" "cloak_threat lings"
expect_contains "$(backtest dark)" "precision"
expect_equal "$(cksum <bot.db)" "$before"

# A guess that an exception withdrew is no plan of that game.
cat >withdrawn.jsonl <<'TRACE'
{"frame":0,"event":"start","self":"Us","self_race":"Zerg","enemy":"Cy","enemy_race":"Protoss"}
{"frame":5000,"event":"see","id":1,"type":"Nexus"}
{"frame":5000,"event":"see","id":2,"type":"Nexus"}
{"frame":6000,"event":"see","id":3,"type":"Photon Cannon"}
TRACE
bwkb import --db bot.db withdrawn.jsonl >/dev/null
expect_equal "$(figures '[.fired, .withdrawn]' naked_expand --opponent Cy)" "[0,1]"
expect_equal "$(sqlite3 bot.db "SELECT plan FROM plans WHERE plan IN ('naked_expand', 'safe_expand')")" safe_expand

expect_failure 1 "did you mean dark?" backtest drak
expect_failure 1 "missing.db" bwkb backtest --db missing.db
expect_failure 2 "--db FILE is missing" bwkb backtest

# The games in which a rule fired, and the author's own labels.
expect_equal "$(figures '.fired_in | map([.opponent, .frame]) | sort' dark)" \
    '[["Ann",8000],["Ann",9000],["Ann",9500],["Bob",15000]]'
expect_contains "$(backtest dark)" "The games in which dark fired"
id=$(sqlite3 bot.db "SELECT game FROM reports WHERE source LIKE '%9500.jsonl'")
printf 'My labels\nFile;Plan\n8000.jsonl;dark\ngames/7000.jsonl;"dark, lings"\n%s;\n' "${id:0:8}" >labels.csv
expect_equal "$(figures '[.labelled, .precision, .recall]' dark --labels labels.csv)" "[3,0.5,0.5]"
printf 'id,file,plan\n1,./games/8000.jsonl,lings|Dark\n2,games\\7000.jsonl,lings|dark\n3,9000.jsonl,drak\n' >labels.csv
expect_equal "$(figures '[.labelled, .precision, .recall]' dark --labels labels.csv 2>errors)" "[3,0.5,1]"
expect_contains "$(cat errors)" 'no rule is named "drak"'
printf 'file,plan\n8000.jsonl,dark\n000.jsonl,dark\n' >labels.csv
expect_failure 1 'labels.csv:3' backtest --labels labels.csv

# A game without bases cannot show a proxy.
expect_equal "$(figures '[.games, .share, .left_out, .lacking]' proxy_gateway)" '[0,null,6,["bases"]]'

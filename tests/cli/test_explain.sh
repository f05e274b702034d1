. "$BWKB_SOURCE/tests/support/test.sh"

cat >mine.yaml <<'YAML'
plans:
  - name: dark
    enemy_race: Protoss
    when: {any: [{started: Templar Archives, by: "5:30"}, {seen: Dark Templar, by: "7:00"}]}
tactics:
  - {name: dark, when: dark, get: Spore Colony, ready_by: "8:00"}
YAML
cat >game.jsonl <<'TRACE'
{"frame":0,"event":"start","self":"Us","self_race":"Zerg","enemy":"Them","enemy_race":"Protoss"}
{"frame":9120,"event":"see","id":1,"type":"Protoss_Dark_Templar"}
{"frame":12000,"event":"end","result":"loss"}
TRACE
explain() { bwkb explain --rules mine.yaml "$@"; }

expect_contains "$(explain dark game.jsonl)" "dark is yes at 8:20, since 6:20, and settled"
expect_contains "$(explain dark game.jsonl)" "Protoss_Dark_Templar seen at 6:20"
expect_equal "$(explain dark game.jsonl --at 4:00 --json | jq -c '[.state, .scout[0].look_for, [.tests[].depth]]')" \
    '["unknown","Protoss_Templar_Archives",[0,0,1,1]]'
expect_equal "$(explain tactic:dark game.jsonl --json | jq -c '.advice | [.get, .next, .ready_by]')" \
    '["Zerg_Spore_Colony","Zerg_Evolution_Chamber",12000]'

bwkb import --db bot.db game.jsonl >/dev/null
id=$(sqlite3 bot.db 'select game from games')
expect_equal "$(explain dark --db bot.db --game "${id:0:6}" --json)" "$(explain dark game.jsonl --json)"
expect_equal "$(bwkb analyze --db bot.db --game "${id:0:6}" --at 7:00 --json)" "$(bwkb analyze game.jsonl --at 7:00 --json)"

expect_failure 1 "did you mean dark?" explain drak game.jsonl
expect_failure 1 "no stored game" explain dark --db bot.db --game xyz
expect_failure 1 "missing.jsonl" explain dark missing.jsonl
expect_failure 2 "give a TRACE or --game" explain dark
expect_failure 2 "needs --db" explain dark --game "$id"
expect_failure 2 "--at" explain dark game.jsonl --at soon

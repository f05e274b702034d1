source "$BWKB_SOURCE/tests/report/common.sh"

"$BWKB_SOURCE/scripts/sample_games.sh" "$BWKB_BUILD" .
cat >glimpse.jsonl <<'END'
{"frame":0,"event":"start","self":"Scout","self_race":"Zerg","enemy":"Hidden","enemy_race":"Protoss"}
{"frame":0,"event":"effect","tactic":"burrow_watch","used_at":0,"value":0.5}
{"frame":6000,"event":"see","id":1,"type":"Protoss_Dragoon"}
{"frame":7200,"event":"end","result":"loss"}
END
bwkb import --db bot.db glimpse.jsonl >/dev/null
before=$(cksum <bot.db)
expect_equal "$(bwkb report --db bot.db --out bot.html --json | jq -c '[.self, .games, .timelines, .bytes]')" \
    "[\"MyBot\",25,25,$(wc -c <bot.html)]"
expect_equal "$(cksum <bot.db)" "$before"
bwkb report --db bot.db --out again.html >/dev/null
cmp bot.html again.html
bwkb report --db bot.db --out short.html --timelines 0 >/dev/null

# Strong beats us wherever we play, mostly on Often. Only Trap is bad for us in itself.
{
    echo player,opponent,result,map,time
    time=1700000000
    games() { for _ in $(seq "$4"); do echo "Us,$1,$2,$3,$((time += 3600))"; done; }
    games Strong loss Often 72 && games Strong win Often 8 && games Strong loss Plain 18 && games Strong win Plain 2
    games Weak win Often 18 && games Weak loss Often 2 && games Weak win Plain 72 && games Weak loss Plain 8
    games Weak loss Trap 20
} >maps.csv
bwkb import --db maps.db maps.csv >/dev/null
bwkb report --db maps.db --out maps.html >/dev/null

bwkb import --db empty.db glimpse.jsonl >/dev/null
bwkb undo --db empty.db >/dev/null
expect_equal "$(bwkb report --db empty.db --out empty.html)" "Wrote a report on 0 games to empty.html."

expect_failure 2 "--out FILE is missing" bwkb report --db bot.db
expect_failure 2 "would overwrite the database" bwkb report --db bot.db --out ./bot.db
expect_failure 2 "--timelines" bwkb report --db bot.db --out bot.html --timelines -1
expect_failure 1 "did you mean MyBot" bwkb report --db bot.db --out bot.html --self mybot
expect_failure 1 "absent.db" bwkb report --db absent.db --out bot.html
expect_failure 1 "nowhere/bot.html" bwkb report --db bot.db --out nowhere/bot.html
cmp bot.html again.html

in_browser generated.py

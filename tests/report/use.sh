# Writes the report that use.py reads.
"$BWKB_SOURCE/scripts/sample_games.sh" "$BWKB_BUILD" .

# Version 2.0 is better against both opponents, but meets the strong one more often. The only games
# against Lone are on the bad map, so they can be compared with nothing.
{
    echo player,opponent,result,map,version,time
    time=1700000000
    games() { for _ in $(seq "$5"); do echo "Us,$1,$2,$3,$4,$((time += 3600))"; done; }
    games Weak win Plain 1.0 128 && games Weak loss Plain 1.0 32 && games Strong win Plain 1.0 4
    games Strong loss Plain 1.0 36 && games Weak win Plain 2.0 38 && games Weak loss Plain 2.0 2
    games Strong win Plain 2.0 48 && games Strong loss Plain 2.0 112
    games Weak loss Trap 2.0 20 && games Lone loss Trap 2.0 7
} >versions.csv

for game in 1 2 3; do
    cat >"lost$game.jsonl" <<END
{"frame":0,"event":"start","id":"$game","self":"Victim","self_race":"Terran","enemy":"Sneak","enemy_race":"Protoss"}
{"frame":0,"event":"own","name":"Command Center","count":1}
{"frame":0,"event":"own","name":"SCV","count":4}
{"frame":"4:00","event":"own","name":"SCV","count":20}
{"frame":"4:30","event":"see","id":1,"type":"Templar Archives","x":3000,"y":3000}
{"frame":"6:00","event":"see","id":2,"type":"Photon Cannon"}
{"frame":"6:40","event":"see","id":3,"type":"Forge","x":3100,"y":2900}
{"frame":"7:05","event":"see","id":4,"type":"Dark Templar","x":400,"y":400,"cloaked":true,"detected":false}
{"frame":"7:10","event":"own","name":"SCV","count":16}
{"frame":"7:20","event":"own","name":"SCV","count":11}
{"frame":"7:30","event":"destroy","id":4}
{"frame":"9:00","event":"end","result":"loss"}
END
done
bwkb import --db bot.db versions.csv lost?.jsonl >/dev/null
bwkb compare --db bot.db --self Us 1.0 2.0 --json >compare.json
bwkb standings --db bot.db --json >standings.json
bwkb report --db bot.db --out bot.html >/dev/null

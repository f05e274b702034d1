source "$BWKB_SOURCE/tests/report/common.sh"
cat >game.jsonl <<'END'
{"frame":0,"event":"start","facts":"sc2","self":"Us","self_race":"Terran","enemy":"Them","enemy_race":"Protoss"}
{"frame":0,"event":"own","name":"SCV","count":12}
{"frame":6720,"event":"see","id":1,"type":"DarkTemplar"}
{"frame":13440,"event":"end","result":"loss"}
END
bwkb import --facts sc2 --db bot.db game.jsonl >/dev/null
bwkb report --db bot.db --out sc2.html >/dev/null
in_browser sc2.py

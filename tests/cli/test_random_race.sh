# A random opponent's race is kept both as picked and as played, here from a unit that has no place.
source "$BWKB_SOURCE/tests/support/test.sh"

cat >game.jsonl <<'END'
{"frame": 0, "event": "start", "self": "Us", "self_race": "Zerg", "enemy": "Dice", "enemy_race": "Random"}
{"frame": 4000, "event": "see", "id": 1, "type": "Terran_Vulture", "x": 32000, "y": 32064}
{"frame": 4001, "event": "see", "id": 2, "type": "Terran_Marine", "x": 32000, "y": 32032}
{"frame": 4002, "event": "bullet", "name": "Gauss_Rifle_Hit", "x": 32000, "y": 32000}
{"frame": 8000, "event": "end", "result": "win"}
END
bwkb import --db bot.db game.jsonl >/dev/null
expect_equal "$(sqlite3 bot.db 'SELECT count(*), count(x) FROM units')" '2|0'
bwkb export --db bot.db | bwkb import --db copy.db - >/dev/null
bwkb merge --db merged.db copy.db >/dev/null
for db in bot.db copy.db merged.db; do
    expect_equal "$(sqlite3 $db 'SELECT opponent_race, opponent_played_race, player_played_race FROM games')" \
        'Random|Terran|Zerg'
    expect_equal "$(sqlite3 $db "SELECT player_played_race FROM results WHERE player = 'Dice'")" Terran
    expect_equal "$(bwkb opponent --db $db Dice --json | jq -c '[.enemy_race, .races]')" \
        '["Random",[{"picked":"Random","played":"Terran","games":1}]]'
done

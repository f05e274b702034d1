source "$BWKB_SOURCE/tests/support/test.sh"

start='{"frame":0,"event":"start","self":"Us","self_race":"Zerg","enemy":"Them","enemy_race":"Protoss"}'
# trace LINE... writes game.jsonl; ask FILTER [OPTION...] analyzes it.
trace() { printf '%s\n' "$start" "$@" >game.jsonl; }
ask() { bwkb analyze game.jsonl --json "${@:2}" | jq -rc "$1"; }
status_of() { ask "[.known[] | select(.name == \"$1\").status][0]" "${@:2}"; }

trace '{"frame":6000,"event":"see","id":1,"type":"Protoss_Dragoon"}'
expect_equal "$(ask '[.frame, .enemy_race, (.units[] | .id, .type, .last_seen)]')" \
    '[6000,"Protoss",1,"Protoss_Dragoon",6000]'
for building in Gateway Cybernetics_Core Assimilator; do
    expect_equal "$(status_of Protoss_$building)" inferred
done
expect_equal "$(status_of Protoss_Dragoon)" seen
expect_equal "$(ask '.known[] | select(.name == "Protoss_Gateway").started_by')" 3450
expect_equal "$(status_of Protoss_Dragoon --at 5999)" null
expect_equal "$(ask .frame --at 1:00)" 1440
expect_contains "$(bwkb analyze game.jsonl)" "Protoss_Cybernetics_Core"

trace '{"frame":20000,"event":"capture","id":1,"type":"lurker","by":"enemy"}'
expect_equal "$(ask '[.known[].name | select(startswith("Zerg_"))]')" '["Zerg_Lurker"]'
expect_equal "$(status_of Protoss_Dark_Archon)" inferred

trace '{"frame":7000,"event":"see","id":1,"type":"dark templar"}' '{"frame":7100,"event":"destroy","id":1}'
expect_equal "$(ask '[.units, (.plans[] | select(.name == "dark_templar_rush").state)]')" '[[],"yes"]'

start=${start/Protoss/Random}
trace '{"frame":12000,"event":"see","id":1,"type":"Zerg_Lurker"}'
expect_equal "$(ask .enemy_race --at 100) $(ask .enemy_race)" "Unknown Zerg"
expect_equal "$(ask '[.known[] | select(.name == "Zerg_Lair" or .name == "Zerg_Hatchery").had]')" "[1,1]"

# Spellings, letter case, line endings and empty lines change nothing.
clean=$(ask .known)
printf '\xef\xbb\xbf%s\r\n\r\n%s' "$start" '{"Frame":"8:20","Event":"SEE","ID":"1","Type":"lurker"}' >game.jsonl
expect_equal "$(ask .known)" "$clean"

# Nor does the order of events within a frame.
two=('{"frame":9000,"event":"see","id":2,"type":"lurker"}' '{"frame":9000,"event":"see","id":1,"type":"ling"}')
trace "${two[@]}"
clean=$(ask .)
trace "${two[1]}" "${two[0]}"
expect_equal "$(ask .)" "$clean"

# Ids and numbers may be written either way, and a time as a program's clock gives it.
stored() { bwkb import --db "$1" game.jsonl >/dev/null 2>&1 && sqlite3 "$1" "SELECT * FROM games; SELECT * FROM tactic_uses"; }
cat >game.jsonl <<'END'
{"frame":0,"event":"start","self":"Us","self_race":"Zerg","enemy":"Them","enemy_race":"Random","time":"2025-03-14T20:43:00Z"}
{"frame":1,"event":"choice","decision":"opening","option":"9pool"}
{"frame":6000,"event":"see","id":1,"type":"dragoon"}
{"frame":7000,"event":"effect","tactic":"burrow_watch","used_at":6500,"value":0.5}
{"frame":9000,"event":"end","result":"loss"}
END
clean=$(stored clean.db)
expect_contains "$clean" 2025-03-14
sed -i.old 's/"Zerg"/0/; s/"Random"/6/; s/"2025[^"]*"/1741984980.75/; s/"9pool"/&,"options":[]/; s/"dragoon"/"66"/
    s/0\.5/"0.5"/; s/"loss"/"Defeat"/' game.jsonl
expect_equal "$(stored typed.db)" "$clean"
echo "${start%\}},\"time\":\"01/02/2025\"}" >game.jsonl
expect_failure 1 "the day or the month first; write it like 2025-03-31T20:43:00Z" bwkb analyze game.jsonl
echo "${start/\"Zerg\"/4}" >game.jsonl
expect_failure 1 'unknown race "4"' bwkb analyze game.jsonl
trace

# A broken trace names its file, line and cause, and changes no database.
bwkb import --db bot.db game.jsonl >/dev/null 2>&1
before=$(sqlite3 bot.db .dump)
refused() {
    trace '{"frame":50,"event":"see","id":1,"type":"probe"}' "$2"
    expect_failure 1 "game.jsonl:3: $1" bwkb analyze game.jsonl --db bot.db
    expect_failure 1 "game.jsonl:3: $1" bwkb import --db bot.db game.jsonl
    expect_equal "$(sqlite3 bot.db .dump)" "$before"
}
refused 'frame 40 comes after frame 50' '{"frame":40,"event":"hide","id":1}'
refused 'the key "type" is missing' '{"frame":60,"event":"see","id":1}'
refused '"hp" must be a whole number' '{"frame":60,"event":"see","id":1,"type":"probe","hp":"full"}'
refused '"event" must be one of' '{"frame":60,"event":"sea"}'
refused 'a place needs both x and y' '{"frame":60,"event":"see","id":1,"type":"probe","x":5}'
refused 'a second start' "$start"
refused '' '{"frame":60,"event":"see","id":1,"ty'
refused '' '{"frame":60,"event":"see","id":1,"type":"Dragon"}'
expect_failure 1 Protoss_Dragoon bwkb analyze game.jsonl

trace
printf 'plans:\n  - name: mine\n    about: Mine.\n    when: {seen: Dragon}\n' >mine.yaml
expect_failure 1 "mine.yaml:4:" bwkb analyze game.jsonl --rules mine.yaml --db bot.db
expect_failure 1 "absent.jsonl" bwkb analyze absent.jsonl
expect_failure 1 "absent.db" bwkb analyze game.jsonl --db absent.db
[ ! -e absent.db ] || fail "analyze made a database"
expect_failure 2 "--at" bwkb analyze game.jsonl --at soon
expect_equal "$(sqlite3 bot.db .dump)" "$before"

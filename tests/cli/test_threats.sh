source "$BWKB_SOURCE/tests/support/test.sh"

cat >game.jsonl <<'END'
{"frame":0,"event":"start","self":"Us","self_race":"Zerg","enemy":"<b>&\u0001\uffff","enemy_race":"Protoss","width":64,"height":96}
{"frame":0,"event":"base","id":3,"x":400,"y":400}
{"frame":100,"event":"see","id":1,"type":"Photon Cannon","x":1000,"y":1000}
{"frame":100,"event":"see","id":2,"type":"Corsair","x":1500,"y":2500}
{"frame":101,"event":"hide","id":2}
{"frame":1000,"event":"destroy","id":1}
END

# value_at LIST X Y OPTION...
value_at() {
    bwkb threats game.jsonl --json "${@:4}" | jq --argjson x $(($2 / 8)) --argjson y $(($3 / 8)) \
        "[.$1[] | select(.[0] == \$y and .[1] <= \$x and \$x < .[1] + .[2]) | .[3]] | add // 0"
}

# The cannon's box ends at 1021, and it reaches 224 further.
expect_equal "$(value_at damage 1244 1000 --at 0:05)" 20
expect_equal "$(value_at damage 1252 1000 --at 0:05)" 0
expect_equal "$(value_at damage 1252 1000 --at 0:05 --margin 8)" 20
expect_equal "$(value_at detection 1244 1000 --at 120)" 1
expect_equal "$(value_at damage 1500 2500 --at 120)" 0
expect_equal "$(value_at damage 1500 2500 --at 120 --layer Air-Splash)" 5
expect_equal "$(bwkb threats game.jsonl --json --layer air |
    jq -c '[.frame, .width, .height, .damage, .units[].type, .units[].confidence == 0, .bases[].owner]')" \
    '[1000,2048,3072,[],"Protoss_Corsair",true,"unknown"]'

expect_equal "$(bwkb analyze game.jsonl --at 201 --json |
    jq -c '[.units[1].reach, .places.next_expansion[].base, .places.last_buildings[0].unit]')" '[674,3,1]'

bwkb threats game.jsonl --at 120 >printed.svg
bwkb threats game.jsonl --at 120 --out written.svg --json | jq -e '.frame == 120' >/dev/null
cmp printed.svg written.svg
python3 -c 'import xml.dom.minidom as xml; xml.parse("written.svg")'
picture=$(cat written.svg)
expect_contains "$picture" 'at 0:05 from &#60;b&#62;&#38;<'
expect_contains "$picture" '<title>Protoss_Photon_Cannon 1, seen at 0:04'
expect_contains "$picture" '<title>base 3<'
expect_contains "$picture" '<path class="detection" d="M'

sed -i 's/,"width":64,"height":96//' game.jsonl
expect_equal "$(bwkb threats game.jsonl --json | jq .width)" null
bwkb threats game.jsonl | python3 -c 'import sys, xml.dom.minidom as xml; xml.parse(sys.stdin)'

# A main on high ground in the north-west, behind a cliff with one ramp, and a base below it.
python3 - >map.jsonl <<'END'
import json
def event(event, **keys):
    print(json.dumps({"frame": 0, "event": event, **keys}))
event("start", self="Us", self_race="Zerg", enemy="Them", enemy_race="Zerg", width=96, height=96)
for y in range(96):
    cliff = [max(x, y) // 2 == 14 and not 10 <= y < 13 for x in range(96)]
    event("terrain", row=y, walkable="".join("0000" if c else "ffff" for c in cliff),
          height="".join(str(int(max(x, y) < 29)) for x in range(96)),
          buildable="".join("0" if c else "1" for c in cliff))
event("base", id=0, x=320, y=304, start=True)
event("base", id=1, x=2752, y=2736, start=True)
event("base", id=2, x=1344, y=304)
END
expect_equal "$(bwkb threats map.jsonl --json | jq -c '[.ground[0:2], .areas[0], .bases[0].natural]')" \
    '[[[0,0,112,2],[0,120,264,1]],[0,0,28,1],2]'
table=$(bwkb threats map.jsonl --out map.svg)
expect_contains "$table" ' wide at ('
python3 -c 'import xml.dom.minidom as xml; xml.parse("map.svg")'
for part in '<path class="main" d="M0 0H28' '<path class="natural" d="M' '>2 natural<' \
    '<title>entrance of base 0,'; do
    expect_contains "$(cat map.svg)" "$part"
done

expect_failure 2 "--layer needs" bwkb threats game.jsonl --layer sea
expect_failure 2 "--margin needs" bwkb threats game.jsonl --margin 513
expect_failure 2 "--at" bwkb threats game.jsonl --at soon
expect_failure 2 "overwrite" bwkb threats game.jsonl --out ./game.jsonl
expect_failure 1 "absent.jsonl" bwkb threats absent.jsonl
expect_failure 1 "absent/a.svg" bwkb threats game.jsonl --out absent/a.svg

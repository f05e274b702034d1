# Places, travel and walls, on a small map with and without its terrain.
source "$BWKB_SOURCE/tests/support/test.sh"

# The map has 96 by 64 tiles. A cliff runs down columns 30 and 31 from the top to row 55, so the two starts at the top
# are 37 tiles apart by air and over 100 on foot. Their main lies above a cliff in rows 20 and 21, with a gap of 4 tiles.
terrain() {
    awk 'BEGIN {
        for (y = 0; y < 64; y++) {
            walkable = buildable = ""
            for (x = 0; x < 96; x++) {
                cliff = (x == 30 || x == 31) && y < 56 || y >= 20 && y < 22 && x > 31 && (x < 48 || x > 51) ||
                    (x == 62 || x == 63) && y < 22
                walkable = walkable (cliff ? "0000" : "ffff")
                buildable = buildable (cliff ? 0 : 1)
            }
            printf "{\"frame\":0,\"event\":\"terrain\",\"row\":%d,\"walkable\":\"%s\",\"buildable\":\"%s\"}\n", y, walkable, buildable
        }
    }'
}

# game TERRAIN prints the start of a game. TERRAIN is `terrain`, or `true` for none.
game() {
    echo '{"frame":0,"event":"start","self":"a","self_race":"Zerg","enemy":"b","enemy_race":"Protoss","width":96,"height":64}'
    "$1"
    echo '{"frame":0,"event":"base","id":0,"x":384,"y":240,"start":true,"our_main":true}'
    echo '{"frame":0,"event":"base","id":1,"x":1568,"y":240,"start":true}'
    echo '{"frame":0,"event":"base","id":2,"x":384,"y":1040}'
    echo '{"frame":0,"event":"base","id":3,"x":1600,"y":1104}'
}

see() { echo "{\"frame\":${5:-2000},\"event\":\"see\",\"id\":$1,\"type\":\"$2\",\"x\":$3,\"y\":$4${6:-}}"; }

{
    echo plans:
    for place in our_main our_natural enemy_main enemy_natural expansion near_us our_half enemy_half proxy; do
        echo "- {name: is_$place, when: {seen: Pylon, in: $place}}"
    done
    cat <<'END'
- {name: is_by_their_natural, when: {seen: Pylon, in: enemy_natural, within: 25}}
- {name: stops_zealots, latch: no, when: {walled: enemy_main, against: Zealot}}
tactics:
- {name: zealots, ready_by: {time: 0, travel: Zealot}}
- {name: scouts, ready_by: {time: 0, travel: Scout}}
- {name: this_zealot, when: {seen: Zealot}, ready_by: {arrives: Zealot}}
END
} >places.yaml
analyze() { bwkb analyze - --rules places.yaml --json | jq -r "$1"; }

# places_of TERRAIN X Y
places_of() {
    { game "$1" && see 1 Pylon "$2" "$3"; } |
        analyze '[.plans[] | select(.state == "yes").name | select(startswith("is_"))[3:]] | join(" ")'
}

# Their main, at the cliff. It is nearer to our depot than many a place in our own natural.
expect_equal "$(places_of terrain 1088 96)" "enemy_main enemy_half"
expect_equal "$(places_of true 1088 96)" "enemy_main enemy_half"
# Across the cliff from our natural, and on our side of it.
expect_equal "$(places_of terrain 1088 1024)" "enemy_half by_their_natural"
expect_contains "$(places_of terrain 896 1024)" "near_us our_half proxy"
[[ $(places_of terrain 896 1024) != *their* ]] || fail "within is measured by air"
# Without terrain no natural is guessed, and only what is far nearer to us is near us.
expect_equal "$(places_of true 1088 1024)" ""
expect_equal "$(places_of true 384 1104)" "near_us our_half proxy"
expect_equal "$(places_of true 1600 1152)" "expansion enemy_half"

# start_of TACTIC reads a game.
start_of() { analyze ".advice[] | select(.tactic == \"$1\").start_at"; }
expect_between() { (($1 >= $2 && $1 <= $3)) || fail "$1 is not from $2 to $3"; }

# A zealot covers 4 pixels a frame and a scout 5. The way is 1184 pixels by air, and at least 3350 on foot.
expect_between "$(game terrain | start_of zealots)" 838 930
expect_between "$(game true | start_of zealots)" 280 300
expect_between "$(game terrain | start_of scouts)" 225 240
expect_between "$({ game terrain && see 1 Zealot 1568 240; } | start_of this_zealot)" 2838 2950

# A gateway is 4 tiles wide, and leaves less than a zealot's width on either side in the gap.
wall_of() { analyze '.plans[] | select(.name == "stops_zealots").state'; }
expect_equal "$({ game terrain && see 1 Gateway 1600 656; } | wall_of)" yes
expect_equal "$({ game terrain && see 1 Pylon 1568 672; } | wall_of)" unknown
expect_equal "$({ game terrain && see 1 Pylon 1568 672 && see 2 Pylon 1632 672 2100; } | wall_of)" unknown
expect_equal "$({ game terrain && see 1 Gateway 1600 656 && echo '{"frame":3000,"event":"destroy","id":1}'; } | wall_of)" unknown
expect_equal "$({ game true && see 1 Gateway 1600 656; } | wall_of)" unknown

# Ratings and the comparison of versions.
source "$BWKB_SOURCE/tests/support/test.sh"

number=0
# games PLAYER OPPONENT WINS LOSSES [VERSION [MAP]]
games() {
    for ((i = 0; i < $3 + $4; i++)); do
        echo "$((1700000000 + 3600 * number++)),$1,$2,$( ((i < $3)) && echo win || echo loss),${5:-},${6:-Python}"
    done
}
header() { echo time,player,opponent,result,version,map; }
rating() { jq --arg player "$1" ".[] | select(.player == \$player) | .${2:-rating}" standings.json; }

# Three wins in four are 191 Elo. Weak has the best win rate but for Unbeaten, as it met only Weaker.
{
    header
    games Strong Weak 300 100
    games Weak Weaker 1500 500
    games Unbeaten Strong 10 0
    games Far Away 3 1
} >league.csv
bwkb import --db league.db league.csv >/dev/null
bwkb standings --db league.db --json >standings.json
expect_equal "$(jq -c 'map([.player, .group])' standings.json)" \
    '[["Unbeaten",1],["Strong",1],["Weak",1],["Weaker",1],["Far",2],["Away",2]]'
expect_equal "$((($(rating Strong) - $(rating Weak) + 5) / 10)) $((($(rating Weak) - $(rating Weaker) + 5) / 10))" "19 19"
expect_equal "$(rating Weak games) $(rating Weak wins)" "2400 1600"
(($(rating Unbeaten high) < 1500 && $(rating Far low) < 0)) || fail "$(cat standings.json)"
expect_contains "$(bwkb standings --db league.db)" "Group 2, which no game joins to the others"

# The new version is better against both opponents, but wins less as it met the strong one more.
{
    header
    games Me Weak 64 16 1.0
    games Me Strong 2 18 1.0
    games Me Weak 19 1 2.0
    games Me Strong 24 56 2.0
    games Me Weak 3 1 3.0
    games Me Weak 10 40 4.0 Hard
    games Me Weak 10 40 5.0 Hard
    games Me Weak 40 10 4.0
} >versions.csv
bwkb import --db bot.db versions.csv >/dev/null
compare() { bwkb compare --db bot.db --self Me "$1" "$2" --json | jq -c "$3"; }
expect_equal "$(compare 1.0 2.0 '[.verdict, .low > 0, .gain > 150 and .gain < 300, .more_games]')" '["better",true,true,0]'
expect_equal "$(compare 2.0 1.0 .verdict)" '"worse"'
expect_equal "$(compare 1.0 2.0 '.opponents | map([.opponent, .extra_wins])')" '[["Strong",16],["Weak",3]]'
expect_equal "$(compare 1.0 3.0 '[.verdict, .more_games > 100]')" '["unclear",true]'
expect_equal "$(compare 4.0 5.0 '[.verdict, (.gain | fabs) < 30]')" '["unclear",true]'
expect_contains "$(bwkb compare --db bot.db --self Me 1.0 2.0)" "Version 2.0 (B) is better than version 1.0 (A)"
expect_failure 1 "its versions are 1.0, 2.0, 3.0" bwkb compare --db bot.db --self Me 1.0 9
expect_failure 1 "no game of Weak has a version" bwkb compare --db bot.db --self Weak 1.0 2.0
expect_failure 2 "--self is required" bwkb compare --db bot.db 1.0 2.0

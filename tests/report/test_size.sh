source "$BWKB_SOURCE/tests/support/test.sh"

# Every game has a map and an opening of its own, with names that take the most room in the page.
awk 'BEGIN {
    long = "<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<"
    print "player,opponent,result,map,opening,time"
    for (i = 0; i < 14000; i++)
        print "Us,Bot" i % 5 "," (i % 3 ? "win" : "loss") "," long i "," i long "," 1700000000 + 3600 * i
}' >games.csv
bwkb import --db bot.db games.csv >/dev/null
expect_contains "$(bwkb report --db bot.db --out bot.html)" "on 14000 games to bot.html. To stay under 10 MB it lists"
size=$(wc -c <bot.html)
[ "$size" -gt 9000000 ] && [ "$size" -lt 10000000 ] || fail "the report has $size bytes"

# --since, --until, --version and --map.
source "$BWKB_SOURCE/tests/support/test.sh"

cat >games.csv <<'CSV'
time,player,opponent,result,map,version,opponent_version,opening
2017-06-01 10:00,Me,Foe,loss,(4)Python.scx,1.0,2.0,old
2017-12-31 23:59,Me,Foe,loss,Destination,1.0,2.0,old
2025-03-31 00:00,Me,Foe,win,Destination,2.0,2.0,new
2025-03-31 23:00,Foe,Me,loss,(4)Python.scx,1.0,2.0,
2025-04-01 00:00,Me,Other,win,(4)Python.scx,2.0,,new
CSV
bwkb import --db bot.db games.csv >/dev/null
before=$(cksum <bot.db)
record() { bwkb standings --db bot.db --json "$@" | jq -c '.[] | select(.player == "Me") | [.games, .wins]'; }

expect_equal "$(record)" "[5,3]"
expect_equal "$(record --until 2017)" "[2,0]"
expect_equal "$(record --since 2025)" "[3,3]"
expect_equal "$(record --since 2025-03-31 --until 2025-03-31)" "[2,2]"
expect_equal "$(record --since '2025-03-31 12:00')" "[2,2]"
expect_equal "$(record --map python)" "[3,2]"
expect_equal "$(record --map Python --until 2020)" "[1,0]"
expect_equal "$(record --version 2.0)" "[2,2]"

games() { bwkb choose --db bot.db --self Me --opponent Foe --options old,new --json "$@" | jq -c '.options | map(.games)'; }
expect_equal "$(games --version 2.0)" "[0,1]"
expect_equal "$(games --map Python)" "[2,1]" # Here it names the next game's map.

bwkb export --db bot.db --since 2025 --out recent.csv >/dev/null
expect_equal "$(grep -c 2025 recent.csv) $(grep -c 2017 recent.csv)" "3 0"
expect_failure 1 "no game fits" bwkb standings --db bot.db --map Andromeda
expect_failure 2 'is no year, day or time' bwkb standings --db bot.db --since yesterday
expect_equal "$(cksum <bot.db)" "$before"

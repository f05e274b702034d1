# --since, --until, --version and --map.
source "$BWKB_SOURCE/tests/support/test.sh"

cat >games.csv <<'CSV'
time,player,opponent,result,map,version,opponent_version,opening
2017-06-01 10:00,Me,Foe,loss,(4)Python.scx,1.0,2.0,old
2017-12-31 23:59,Me,Foe,loss,Destination,1.0,2.0,old
2025-03-31 00:00,Me,Foe,win,Destination,2.0,2.0,new
2025-03-31 23:00,Foe,Me,loss,(4)Python.scx,1.0,2.0,
2025-04-01 00:00:30,Me,Other,win,| iCCup | Python 1.3,2.0,,new
CSV
bwkb import --db bot.db games.csv >/dev/null
before=$(cksum <bot.db)
record() { bwkb standings --db bot.db --json "$@" | jq -c '.[] | select(.player == "Me") | [.games, .wins]'; }

expect_equal "$(record)" "[5,3]"
expect_equal "$(record --until 2017)" "[2,0]"
expect_equal "$(record --since 2025)" "[3,3]"
expect_equal "$(record --since 2025-03-31 --until 2025-03-31)" "[2,2]"
expect_equal "$(record --since '2025-03-31 12:00')" "[2,2]"
expect_equal "$(record --until '2025-04-01 00:00')" "[5,3]"
expect_equal "$(record --map python)" "[3,2]"
expect_equal "$(record --map Python --until 2020)" "[1,0]"
expect_equal "$(record --version 2.0)" "[2,2]"
expect_equal "$(record --self Foe --version 2.0)" "[3,1]"

games() { bwkb choose --db bot.db --self Me --opponent Foe --options old,new --json "$@" | jq -c '.options | map(.games)'; }
expect_equal "$(games --version 2.0)" "[0,1]"
expect_equal "$(games --version 3.0)" "[0,0]"
expect_equal "$(games --map Python)" "[2,1]" # Here it names the next game's map.

bwkb export --db bot.db --since 2025 --out recent.csv >/dev/null
expect_equal "$(grep -c 2025 recent.csv) $(grep -c 2017 recent.csv)" "3 0"
expect_failure 1 "no game fits" bwkb standings --db bot.db --map Andromeda
expect_failure 1 '--since "2017" --map "Andromeda"' bwkb standings --db bot.db --map Andromeda --since 2017
bwkb report --db bot.db --map Python --out python.html >/dev/null
expect_contains "$(grep -o '"made_with":[^,]*' python.html)" Python
expect_failure 2 'is no year, day or time' bwkb standings --db bot.db --since yesterday
expect_failure 2 'later than' bwkb standings --db bot.db --since 2026 --until 2017
expect_failure 2 'needs --self' bwkb opponent --db bot.db Foe --version 1.0
expect_failure 1 'fit --until "2017" were' bwkb opponent --db bot.db Other --until 2017
expect_equal "$(cksum <bot.db)" "$before"

# Both bots recorded one game, each with its own version.
for side in "Me Foe 1.0 win" "Foe Me 7 loss"; do
    read -r self enemy version result <<<"$side"
    printf '{"frame":0,"event":"start","time":1700000000,"self":"%s","self_race":"Zerg","enemy":"%s","enemy_race":"Zerg","version":"%s"}\n' \
        "$self" "$enemy" "$version" >"$self.jsonl"
    echo '{"frame":9000,"event":"end","result":"'"$result"'"}' >>"$self.jsonl"
done
rm bot.db
bwkb import --db bot.db Me.jsonl Foe.jsonl >/dev/null
expect_equal "$(record) $(record --version 1.0) $(record --version 7)" "[1,1] [1,1] [1,1]"

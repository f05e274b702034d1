source "$BWKB_SOURCE/tests/importers/results.sh"
columns='game, player, opponent, map, time, frames, result, ending, culprit, player_race, opponent_race, opening'

cat >odd.csv <<'END'
player,opponent,result,map,opening
"=cmd|' /C calc'!A0",@Beta,win,"+1,""2""",-3
'=Alpha,../Beta,loss," two
lines ",'plain
END
fresh --self Alpha "$samples" odd.csv
expected=$(games "$columns")
totals=$(contents t.db standings matchups opening_results map_results)
cp t.db bot.db

# No cell starts a formula.
bwkb export --db bot.db >games.csv
expect_contains "$(cat games.csv)" "\"'=cmd|"
! grep -E '(^|,)"?[-=+@]' games.csv || fail 'a spreadsheet would run this'

# An export gives the same games in a new database, and nothing new in the old one.
expect_equal "$(bwkb export --db bot.db --reports --out reports.csv --json | jq -r .out)" reports.csv
for file in games.csv reports.csv; do
    fresh $file
    expect_equal "$(games "$columns")" "$expected"
    expect_equal "$(contents t.db standings matchups opening_results map_results)" "$totals"
    cp bot.db t.db
    expect_contains "+$(import $file)" '+0 '
    expect_equal "$(games "$columns")" "$expected"
done

head -c -4 games.csv >cut.csv
refused 'a quote is not closed' cut.csv

expect_equal "$(bwkb export --db bot.db --self Gamma --opponent Beta | cut -d, -f2-4)" \
    'player,opponent,result
"Gamma","Beta",loss'

# Traces: the games that have events, with the official result.
expect_equal "$(bwkb export --db bot.db --format trace --out traces)" 'Wrote 2 traces to traces.'
fresh traces
expect_equal "$(games 'player, opponent, frames, result, opening')" 'Alpha|Beta|9600|loss|
Alpha|Beta|12000|win|Two gate'
cp bot.db t.db
expect_contains "+$(import traces)" '+0 '

# A data set's build order has no names to be matched by, and is known by its id alone.
fresh "$BWKB_SOURCE/tests/fuzz/seeds/timing_table"
bwkb export --db t.db --format trace --out orders >/dev/null
expect_equal "$(import orders)" "0 $(query 'SELECT count(*) FROM games') 0"

expect_failure 1 '2 traces match' bwkb export --db bot.db --format trace
expect_failure 1 'none.db' bwkb export --db none.db
expect_failure 1 'no/games.csv: No such file' bwkb export --db bot.db --out no/games.csv
expect_failure 2 'would overwrite the database' bwkb export --db bot.db --out ./bot.db
expect_failure 2 '--json needs --out' bwkb export --db bot.db --json
expect_failure 2 '--format needs csv or trace' bwkb export --db bot.db --format xml

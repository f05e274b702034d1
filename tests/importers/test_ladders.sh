source "$BWKB_SOURCE/tests/importers/results.sh"

# BASIL: the same two games in each of its files.
expected='Alpha|Beta|Alpha|Circuit Breaker|11904|Protoss|Terran
Alpha|Gamma|Gamma|Python|6216|Protoss|Zerg'
ladder() { games 'player, opponent, winner, map, frames, player_race, opponent_race'; }
for file in "$samples"/basil-*; do
    fresh --self Alpha "$file"
    expect_equal "$file $(ladder)" "$file $expected"
done
fresh --self Alpha "$samples"/basil-*
expect_equal "$(ladder)" "$expected"
expect_equal "$(games 'time, ending, culprit')" '2025-03-31 20:43:00|normal|
2025-03-31 22:43:00|crash|Alpha'

sed -E 's/("(frameCount|botIndex|mapIndex|endedAt)":)([0-9]+)/\1"\3"/g' "$samples/basil-games-3.json" >quoted.json
fresh quoted.json
expect_equal "$(ladder)" "$expected"

# A bot's history does not name it, but the ladder's folder does.
refused 'use --self NAME' "$samples/basil-history.json"
mkdir -p stats/Alpha
cp "$samples/basil-history.json" stats/Alpha/allGameResults.json
fresh stats
expect_equal "$(ladder)" "$expected"

sed '2s/"invalidGame":false/"invalidGame":true/' "$samples/basil-games-3.json" >invalid.json
fresh invalid.json
expect_equal "$(games winner | xargs)" Gamma
sed 's/"botIndex":2/"botIndex":3/' "$samples/basil-games-3.json" >bad.json
refused 'bad.json: game 2: a bot is missing' bad.json
sed '3s/Loss/Win/' "$samples/basil-csv.csv" >bad.csv
refused 'bad.csv:3: bot2_result "Win" makes both bots the winner' bad.csv

# SSCAIT
expected='Alpha Bot|Beta|Alpha Bot|2018-01-16 10:30:38
Alpha Bot|Gamma|Gamma|2018-01-16 11:30:38'
for file in "$samples"/sscait-*; do
    fresh "$file"
    expect_equal "$file $(games 'player, opponent, winner, time')" "$file $expected"
done
fresh --zone UTC "$samples"/sscait-*
expect_equal "$(games 'map, ending, culprit, opponent_race')" '(2)Benzene.scx|time limit||Terran
(4)Python.scx|crash|Alpha Bot|Random'
# The bot's own report of a game that began ten minutes before the end that the ladder gives.
sed 's/"Alpha"/"Alpha Bot"/; s/2019-03-01T12:00/2018-01-16T10:20/' "$samples/trace.jsonl" >own.jsonl
fresh own.jsonl
expect_equal "$(import "$samples/sscait-api.json")" '1 0 1'
expect_equal "$(skipped "$samples/sscait-api.json")" '1 the game has not been played'
sed '6s/<td>1</<td>7</' "$samples/sscait-table-2017.html" >bad.html
refused 'bad.html:6: the result "7" is not 1, 2 or draw' bad.html

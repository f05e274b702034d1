source "$BWKB_SOURCE/tests/importers/results.sh"
outcomes() { games 'player, opponent, time, winner, ending, culprit'; }

# One tournament in each of the manager's six layouts.
expected='Alpha|Beta|2019-03-01 12:00:00|Alpha|normal|
Beta|Gamma|2019-03-01 12:01:00|Beta|crash|Gamma
Alpha|Gamma|2019-03-01 12:10:00|Alpha|slow frames|Gamma
Alpha|Gamma|2019-03-01 12:20:00|Gamma|time limit|
Alpha|Beta|2019-03-01 12:30:00||never started|'
for file in "$samples"/tm-*; do
    fresh "$file"
    expect_equal "$file $(outcomes)" "$file $expected"
    expect_equal "$(games frames | xargs)" '12000 7200 9600 86400'
done
fresh "$samples"/tm-*
expect_equal "$(outcomes)" "$expected"
expect_equal "$(query 'SELECT player, games, wins FROM standings' | xargs)" 'Alpha|3|2 Beta|2|1 Gamma|3|1'

# Raw results do not state the server's limits.
for file in "$samples"/tm-raw-*; do
    fresh --slow-frames 321,10,1 "$file"
    expect_equal "$(games winner | xargs)" 'Alpha Beta Gamma Gamma'
    fresh --frame-limit 7200 "$file"
    expect_equal "$(games winner | xargs)" 'Alpha Gamma Gamma Gamma'
    refused 'timers, not 2' --slow-frames 320,10 "$file"
done

# A file that is imported while the tournament runs, and again later.
for file in "$samples"/tm-raw-*; do
    for lines in 1 2 3 4 5 6 7 8 9; do
        head -n $lines "$file" >results.txt
        fresh results.txt
        import "$file" >/dev/null
        expect_equal "$lines $(outcomes)" "$lines $expected"
    done
done

# A game with one report counts in the old layouts only.
head -n 1 "$samples/tm-raw-text.txt" >one.txt
fresh one.txt
expect_equal "$(games winner)" Alpha
head -n 1 "$samples/tm-raw-json.txt" >one.txt
expect_contains "$(skipped one.txt)" '1 only one client reported'
sed '2s/ 4000 /   -1 /' "$samples/tm-detailed-2.txt" >one.txt
expect_contains "$(skipped one.txt)" '1 only one client reported'
sed '4s/NORMAL/NO_REPORT/' "$samples/tm-js-2.js" >one.js
expect_contains "$(skipped one.js)" '1 only one client reported'

# The script rounds the length down, but a game that ends in its first second counts.
sed '4s/"duration":"[^"]*"/"duration":"00:00:00"/' "$samples/tm-js-2.js" >short.js
fresh short.js
expect_equal "$(outcomes)" "$expected"

{ cat "$samples/tm-raw-text.txt" && printf '  '; } >blanks.txt
fresh blanks.txt
expect_equal "$(outcomes)" "$expected"

# When both bots freeze, nobody wins.
sed '/"gameID":0/s/NORMAL/GAME_STATE_NOT_UPDATED_60S/' "$samples/tm-raw-json.txt" >frozen.txt
fresh frozen.txt
expect_equal "$(games winner | xargs)" 'Beta Alpha Gamma'

# Ids start again in the next tournament, even within one file.
for file in "$samples"/tm-{raw-*,detailed-1.txt}; do
    { cat "$file" && sed s/20190301/20200301/g "$file"; } >joined.txt
    fresh joined.txt
    expect_equal "$(query 'SELECT count(*) FROM games')" 10
done

sed 's/(4)Python.scx/(4)Clay Fields 2.scm/' "$samples/tm-detailed-2.txt" >spaces.txt
fresh spaces.txt
expect_equal "$(games map | tail -n 1)" '(4)Clay Fields 2.scm'

fresh --exclude Gamma "$samples/tm-detailed-1.txt"
expect_equal "$(games opponent | xargs)" 'Beta Beta'
fresh --zone +02:00 "$samples/tm-detailed-1.txt"
expect_equal "$(games time | sed -n 1p)" '2019-03-01 10:00:00'
expect_equal "$(import "$samples/tm-detailed-1.txt")" '0 5 0'

# Like games are linked across time zones, and stay so when the zone is given later.
for minute in 00 10 20 30 40 50; do
    echo "$minute 0 Alpha Beta - - Python.scx 9000 1 1 0 0 0 0 0 0 a b 20190301_12${minute}00 20190301_12${minute}30"
    echo "2019-03-01T12:$minute:00+02:00,Alpha,Beta,loss,Python,9000" >>own.csv
done >local.txt
sed -i '1i time,player,opponent,result,map,frames' own.csv
fresh own.csv local.txt
expect_equal "$(query 'SELECT count(*) FROM games')" 6
import --zone +02:00 local.txt >/dev/null
expect_equal "$(query 'SELECT count(*), sum(reports) >= 12, min(winner) FROM games')" '6|1|Alpha'

sed '3s/9600/96x0/' "$samples/tm-detailed-1.txt" >bad.txt
refused 'bad.txt:3: field 8 is "96x0", not a number' bad.txt
sed '4s/"won":[a-z]*,//' "$samples/tm-raw-json.txt" >bad.txt
refused 'bad.txt:4: the report: Object item not found: won' bad.txt

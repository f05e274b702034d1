source "$BWKB_SOURCE/tests/importers/results.sh"
plain=$samples/plain.csv
all() { games 'time, player, opponent, result, map, frames, player_race, opponent_race, opening'; }

fresh "$plain"
expected=$(tail -n +2 "$plain" | tr , '|')
expect_equal "$(all)" "$expected"

# same_after COMMAND...: a file that was changed like this holds the same games, with the same ids.
same_after() {
    "$@" <"$plain" >changed.csv
    fresh changed.csv
    expect_equal "$* $(all)" "$* $expected"
    expect_equal "$(import "$plain")" '0 3 0'
}
same_after tr , ';'
same_after tr , '\t'
same_after tr '\n' '\r'
same_after iconv -f UTF-8 -t UTF-16
same_after sed 's/$/\r/; 1s/^/\xEF\xBB\xBF/'
same_after sed '1s/^/My games\n\n/; 2s/$/\n,,,\n/'
same_after sed '1s/.*/\U&/; 1s/_/ /g; s/,win,/,Won,/; s/Protoss/p/'
same_after sed 's/[^,]*/"&"/g'
same_after sed 's/,/ , /g'
same_after sed -E 's/^(....)-(..)-(..)/\3.\2.\1/'
same_after sed -E 's|^(....)-(..)-(..)|\2/\3/\1|'
same_after sed 's/11904/1.1904E+04/; s/6216/6216.0/; s/86400/"86,400"/'
same_after sed 's/11904/11.904/; s/6216/6\xC2\xA0216/'
same_after head -c -1
same_after sed '1s/player,opponent,result/Bot name,Enemy name,W\/L/; 1s/player_race/race/'
same_after sed '1s/opponent_race/race/'
same_after sed -E '1s/^/date,/; 2,$s/^(.{10})/\1,\1/'

printf 'Date,Enemy,Result,Length\n01/02/2025,Beta,W,8:16\n' >own.csv
refused 'no column names the player; use --self NAME' own.csv
refused 'own.csv:2: the time "01/02/2025" may have the day or the month first' --self Alpha own.csv
fresh --self Alpha --dates dmy own.csv
expect_equal "$(games 'date(time), winner, frames')" '2025-02-01|Alpha|11904'
fresh --self Alpha --dates mdy own.csv
expect_equal "$(games 'date(time)')" 2025-01-02

# Rows that look alike are games of their own, and a file that has grown adds only the new ones.
printf 'winner,loser\nAlpha,Beta\nAlpha,Beta\n' >bare.csv
fresh bare.csv
echo Alpha,Beta >>bare.csv
expect_equal "$(import bare.csv)" '1 2 0'

expect_equal "$(bwkb import --db absent.db --dry-run --json bare.csv | jq .added)" 3

# Such rows in another file may be other games, and the summary says so.
cp bare.csv more.csv
expect_contains "$(bwkb import --db t.db more.csv)" 'give the table a time or id column'

# An edited row does not count twice, whether its result, its time or a name has changed.
for edit in 's/,loss,/,win,/' 's/03-15/03-16/' 's/Gamma/Delta/' '2d; s/,loss,/,win,/'; do
    cp "$plain" edited.csv
    fresh edited.csv
    sed -i "$edit" edited.csv
    expect_failure 1 "run 'bwkb undo 1' first" bwkb import --db t.db edited.csv
    expect_equal "$(all)" "$expected"
done
bwkb undo --db t.db 1 >/dev/null
expect_equal "$(import edited.csv) $(games result | xargs)" '2 0 0 win draw'

# A log that drops its oldest rows, or starts anew, has not been edited.
log() { (echo time,winner,loser && printf '2025-01-0%d 10:00,Alpha,Beta\n' "$@") >log.csv; }
log 1 2 3 && fresh log.csv
log 3 4 5 && expect_equal "$(import log.csv)" '2 1 0'
log 6 7 && expect_equal "$(import log.csv)" '2 0 0'

# The view of games, as the sqlite3 shell writes it, has both a result and a winner.
fresh "$plain" "$samples/tm-detailed-1.txt"
columns='time, player, opponent, result, frames, ending, culprit'
stored=$(games "$columns")
sqlite3 -csv -header t.db 'SELECT * FROM games' >view.csv
fresh view.csv
expect_equal "$(games "$columns")" "$stored"

# refused_table TEXT MESSAGE
refused_table() {
    printf "$1" >bad.csv
    refused "$2" --self Alpha bad.csv
}
refused_table 'opponent,race,result\nBeta,Z,win\n' 'bad.csv:1: the column "race" may be either side'
refused_table 'opponent,result,length\nBeta,win,25:30:00\n' 'has taken minutes for hours'
refused_table 'opponent,result\nRen\xE9,win\n' 'is not UTF-8; save the file as CSV UTF-8'
refused_table 'opponent,result\nBeta,+\n' 'result "+" is not win, loss or draw'
refused_table 'winner,loser\ndraw,Beta\n' 'winner "draw" needs the columns player and opponent'
refused_table 'foe,verdict\nBeta,win\n' 'a table of games needs a header with player'

# bad_after SCRIPT MESSAGE
bad_after() {
    sed "$1" "$plain" >bad.csv
    refused "$2" bad.csv
}
bad_after 's/,loss,/,maybe,/' 'bad.csv:3: result "maybe" is not win, loss or draw'
bad_after 's/,loss,/,-1,/' 'bad.csv:3: result "-1" is not win, loss or draw'
bad_after 's/6216/62.16/' 'bad.csv:3: frames "62.16" is not a whole number'
bad_after 's/6216/6.000/' 'bad.csv:3: frames "6.000" is not a whole number'
bad_after 's/03-15/02-30/' 'bad.csv:3: the time "2025-02-30 09:05:00" is not a date'
bad_after 's/Gamma/Gam,ma/' 'bad.csv:3: the row has 10 cells and the header 9'
bad_after 's/Gamma/"Gamma/' 'bad.csv:3: a quote is not closed'
bad_after 's/Gamma//' 'bad.csv:3: opponent "" is empty'
bad_after '1s/opening/enemy/' 'bad.csv:1: the columns "opponent" and "enemy" mean the same'

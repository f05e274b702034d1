source "$BWKB_SOURCE/tests/importers/results.sh"
official=$samples/tm-detailed-1.txt

expect_failure 2 '--db FILE is missing' bwkb import "$official"
expect_failure 2 'expected PATH' bwkb import --db t.db
for option in --format=xml --frame-limit=0 --slow-frames=1,,2 --dates=ymd --zone=Mars --self=; do
    expect_failure 2 "${option%=*} needs" bwkb import --db t.db "$option" "$official"
done
expect_contains "$(bwkb import --list-formats)" tm-detailed

expect_equal "$(import --dry-run "$official")" '5 0 0'
[ ! -e t.db ] || fail 'a dry run made the database'

# The official result overrules the bot's own and adds the games that it missed. Both stay on record.
expect_equal "$(import "$samples/trace.jsonl")" '1 0 0'
expect_equal "$(import "$samples/trace.jsonl")" '0 1 0'
expect_equal "$(import --dry-run "$official")" '4 0 1'
expect_equal "$(games winner)" Beta
expect_equal "$(import "$official")" '4 0 1'
expect_equal "$(query 'SELECT player, opening, games, wins FROM opening_results')" 'Alpha|Two gate|1|1'
expect_equal "$(query 'SELECT origin, result FROM reports WHERE frames = 12000 ORDER BY 1' | xargs)" \
    'bot|loss tournament|win'
bwkb undo --db t.db >/dev/null
expect_equal "$(games winner)" Beta

# A bad file is named and left out whole; the others go in, and unrelated ones are counted.
mkdir -p downloads/more
cp "$official" downloads/more
sed '$s/draw/drew/' "$samples/plain.csv" >downloads/bad.csv
echo 'gg' >downloads/notes.txt
: >downloads/empty
status=0
bwkb import --db downloads/bot.db --json downloads >summary.json 2>errors || status=$?
expect_equal $status 1
expect_equal "$(cat errors)" 'bwkb: downloads/bad.csv:4: result "drew" is not win, loss or draw'
expect_equal "$(jq -c '[.import, .added, .files, .unrelated_files, [.failed[].path]]' summary.json)" \
    '[1,5,[{"format":"tm-detailed","count":1}],2,["downloads/bad.csv"]]'
expect_equal "$(sqlite3 downloads/bot.db 'SELECT DISTINCT source FROM games')" \
    downloads/more/tm-detailed-1.txt

# In a folder, --format picks its own files.
summary=$(bwkb import --db other.db --format tm-detailed downloads)
expect_contains "$summary" '1 read as tm-detailed'
expect_contains "$summary" '5 added'
expect_contains "$summary" "1 skipped: a database that was not read as bwkb's"

refused 'missing.txt: No such file' missing.txt
refused 'the format is not recognised' downloads/notes.txt
refused 'the file is empty' downloads/empty
refused 'there is no header with the columns' --format csv downloads/notes.txt
refused 'this is the database itself' t.db
sed 's/Vulture/Vultur/' "$samples/trace.jsonl" >typo.jsonl
refused 'typo.jsonl:3: ' typo.jsonl

# Only a terminal gets the bar.
expect_contains "$(TERM=xterm script -qec "bwkb import --db t.db '$official'" /dev/null </dev/null)" '-] '

source "$BWKB_SOURCE/tests/importers/results.sh"
job() { "$BWKB_SOURCE/examples/post_tournament.sh" Alpha 'my bot.db' downloads upload; }
shipped() {
    sqlite3 upload/AI/bwkb.db "SELECT games, wins FROM standings WHERE player = 'Alpha';
        SELECT opening, wins FROM opening_results"
}

# The bot recorded one game, as lost. The tournament gave it that game, and lists two more.
mkdir -p downloads/write
bwkb import --db downloads/write/Beta.db "$samples/trace.jsonl" >/dev/null
gzip <"$samples/tm-detailed-2.txt" >downloads/detailed_results.txt.gz

expect_contains "$(job)" 'Ship upload/AI/bwkb.db'
expect_equal "$(ls upload/AI)" bwkb.db
expect_equal "$(shipped)" '3|2
Two gate|1'

# A second run changes nothing, and a bad file stops nothing.
head -c -20 "$samples/sscait-api.json" >downloads/games.json
rm -r upload
expect_failure 1 'games.json:4: the JSON is cut short' job
expect_equal "$(shipped)" '3|2
Two gate|1'

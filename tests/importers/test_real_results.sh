# The real results give the standings that their organisers published.
source "$BWKB_SOURCE/tests/importers/results.sh"
need_shared data/results/SOURCES.tsv
folder=$BWKB_SHARED/data/results

for expected in "$folder"/*/expected-*.tsv; do
    stem=${expected%.tsv}
    fresh "${stem/expected-/}".*
    sqlite3 -tabs t.db 'SELECT player, games, wins FROM standings' >standings.tsv
    expect_equal "$(tail -n +2 "$expected" | grep -vxFf standings.tsv)" ''
done

# Every other file has as many games as its source says.
while IFS=$'\t' read -r file _ _ _ _ _ count; do
    [[ $file != *expected-* && $count -lt 20000 ]] || continue
    fresh "$folder/$file"
    expect_equal "$file $(query 'SELECT count(*) FROM games')" "$file $count"
done < <(tail -n +2 "$folder/SOURCES.tsv")

fresh "$folder/basil-scraper/games-2025-03-31.csv"
expect_equal "$(import "$folder/basil-scraper/games-2025-04-03.csv")" '3921 1331 0'

# Each real learning file gives the games and wins that SOURCES.tsv lists for it.
source "$BWKB_SOURCE/tests/support/test.sh"
need_shared data/learning/SOURCES.tsv
folder=$BWKB_SHARED/data/learning

tail -n +2 "$folder/SOURCES.tsv" | while IFS=$'\t' read -r file _ _ _ _ games wins; do
    rm -f t.db*
    bwkb import --db t.db --self Us "$folder/$file" >/dev/null
    expect_equal "$file $(sqlite3 t.db "SELECT games, wins FROM standings WHERE player = 'Us'")" \
        "$file $games|$wins"
done

# The tournament folder of every released format opens whole, and play goes on from it.
source "$BWKB_SOURCE/tests/support/test.sh"

for kept in "$BWKB_SOURCE"/tests/store/formats/*-read; do
    rm -rf data all.db
    mkdir data
    cp -r "$kept" data/read
    expect_equal "$(play_games data Skynet 1 2>&1)" ''
    cp data/write/* data/read
    # The new game has found its bucket, and has merged the kept files into the archive.
    expect_equal "$(find data/read -type f -size +0 | wc -l)" 2
    bwkb merge --db all.db data/read >/dev/null
    expect_equal "$(sqlite3 all.db "SELECT games, wins FROM matchups WHERE player = 'Us';
        SELECT count(*) FROM units" | xargs)" '4|3 4'
done

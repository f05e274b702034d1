# The tournament folder of every released format opens whole, and play goes on from it.
source "$BWKB_SOURCE/tests/support/test.sh"
formats=$BWKB_SOURCE/tests/store/formats

play() {
    for _ in $(seq "$1"); do
        expect_equal "$(play_games data Skynet 1 2>&1)" ''
        mv data/write/* data/read
    done
}

# Games, wins, and the games that still have their unit.
record() {
    rm -f all.db
    bwkb merge --db all.db data/read >/dev/null
    sqlite3 all.db "SELECT games, wins FROM matchups WHERE player = 'Us';
        SELECT count(*) FROM units" | xargs
}

for kept in "$formats"/*-read; do
    rm -rf data
    mkdir data
    cp -r "$kept" data/read
    IFS='| ' read -r games wins _ <<<"$(record)"
    play 10
    expect_equal "$(record)" "$((games + 10))|$((wins + 10)) $((games + 10))"
done

# A game of format 1 arrives late, under a name that was used before. Then come an archive of that
# format again, and the upload that had emptied it.
rm -rf data
mkdir data
cp -r "$formats/1-read" data/read
play 2
expect_equal "$(find data/read -name 'games-*' -size +0 | wc -l)" 0
cp "$formats"/1-late/* data/read
play 2
cp "$formats"/1-read/games-* data/read
play 1
: >data/read/games-06-1.bwkb
expect_equal "$(record)" '9|8 9'

# Format 1 has stored the losses that BWAPI reports at the frame limit.
cp "$formats/1.db" limit.db
sqlite3 limit.db "UPDATE report SET frames = 86401, winner = 1 - first_side WHERE key = 'tactic';
    UPDATE total SET draws = 0, wins = wins + (player = 'Ironclad') WHERE 'Ironclad' IN (player, opponent)"
bwkb derive --db limit.db --drop >/dev/null
expect_equal "$(sqlite3 limit.db "SELECT result, ending FROM games WHERE frames = 86401;
    SELECT player, games, wins FROM matchups WHERE 'Ironclad' IN (player, opponent)" | xargs)" \
    '|time limit Ironclad|1|0 MyBot|1|1'

# A game that went on after the limit had none.
cp "$formats/1.db" long.db
sqlite3 long.db "UPDATE report SET frames = 100000, winner = 1 - first_side WHERE key = 'tactic'"
bwkb derive --db long.db --drop >/dev/null
expect_equal "$(sqlite3 long.db 'SELECT result, ending FROM games WHERE frames = 100000')" 'loss|normal'

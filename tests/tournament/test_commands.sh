# doctor, merge and import on a tournament's folder, which several processes wrote at once.
source "$BWKB_SOURCE/tests/support/test.sh"
record() { sqlite3 "$1" "SELECT opponent, games, wins FROM matchups WHERE player = 'Us'" | xargs; }
checked() { bwkb doctor --json "$@" | jq -c '[.ok, .games, (.problems | length)]'; }

mkdir -p data/{AI,read,write}
play_games data/AI/bwkb.db Them 2
play_games data Rival 2
mv data/write/* data/read
writers=()
for opponent in Them Them Rival; do
    play_games data $opponent 6 &
    writers+=($!)
done
for writer in "${writers[@]}"; do wait "$writer"; done
head -c 3000 data/AI/bwkb.db >data/write/partial-0000000000000000.tmp
tar czf data.tar.gz data
before=$(find data -type f -exec cksum {} +)

expect_equal "$(checked data)" '[true,22,0]'
expect_contains "$(bwkb doctor data)" '22 games, 0 without a result'
bwkb merge --db folder.db data >/dev/null
bwkb merge --db files.db data/write/*.bwkb data/read/* data/AI/* >/dev/null
bwkb import --db imported.db data >/dev/null
bwkb import --db named.db data/*/*.bwkb data/AI/bwkb.db >/dev/null
bwkb import --db packed.db data.tar.gz >/dev/null
for database in folder files imported named packed; do
    expect_equal "$(record $database.db)" 'Rival|8|4 Them|14|7'
    expect_equal "$(checked --db $database.db)" '[true,22,0]'
done
expect_equal "$(sqlite3 packed.db 'SELECT count(*), min(minerals_spent) > 0 FROM viewpoints')" '22|1'
expect_equal "$(bwkb import --db packed.db --json data | jq .added)" 0
expect_contains "$(bwkb import --db none.db --exclude Them data)" '--exclude cannot apply'
expect_equal "$(find data -type f -exec cksum {} +)" "$before"

# One wrong byte in a file's free space, which only the checksum shows.
archive=$(echo data/read/game-* | cut -d" " -f1)
printf x | dd of="$archive" bs=1 seek=500 conv=notrunc status=none
for command in doctor 'merge --db bad.db' 'import --db bad.db'; do
    expect_failure 1 "$archive: damaged" bwkb $command data
done
expect_failure 1 "$archive: damaged" bwkb doctor "$archive"

# Near the limit, old games lose their events.
mkdir -p full/read
truncate -s 80000000 full/read/replays.bin
expect_contains "$(play_games full Them 10 2>&1)" 'near the 100 MB that tournaments allow'
play_games full Them 1 2>/dev/null
expect_contains "$(bwkb doctor full)" '8 of the oldest games have lost their events'

echo stray >data/AI/bwkb.db-wal
truncate -s 101000000 data/read/replays.bin
expect_equal "$(checked data || true)" '[false,22,3]'
expect_failure 1 'bwkb.db-wal: a log' bwkb doctor data
expect_failure 1 'read: over the 100 MB' bwkb doctor data

expect_failure 1 'absent.db: No such file' bwkb doctor absent.db
expect_failure 1 'not a database' bwkb doctor data.tar.gz
expect_failure 2 'expected one PATH' bwkb doctor
sqlite3 files.db 'DELETE FROM viewpoint WHERE id = 1'
expect_failure 1 'refers to no row of viewpoint' bwkb doctor files.db
head -c 40000 /dev/zero | dd of=folder.db bs=4096 seek=12 conv=notrunc status=none
expect_failure 1 folder.db: bwkb doctor folder.db

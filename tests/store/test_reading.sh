# Every reading command takes a database in a read-only folder, a tournament's file, and its folder.
source "$BWKB_SOURCE/tests/support/test.sh"

# The administrator may write anywhere, unless that right is given up.
reader=(bwkb)
[ "$(id -u)" != 0 ] || reader=(setpriv '--bounding-set=-dac_override,-dac_read_search' bwkb)
"${reader[@]}" --help >/dev/null || exit 77

# expect_readable PATH SELF OPPONENT GAMES
expect_readable() {
    local before
    before=$(find "$1" -type f -exec cksum {} +)
    run() { "${reader[@]}" "$2" --db "$1" "${@:3}"; }
    expect_equal "$(run "$1" opponent "$3" --self "$2" --json | jq .record.games)" "$4"
    expect_equal "$(run "$1" export --self "$2" --opponent "$3" | tail -n +2 | wc -l)" "$4"
    expect_equal "$(run "$1" doctor --json | jq .ok)" true
    run "$1" report --out report.html >/dev/null
    expect_contains "$(<report.html)" "$3"
    run "$1" timings Dragoon >/dev/null
    run "$1" choose --self "$2" --opponent "$3" --decision opening --options pool,hatch >/dev/null
    run "$1" alias >/dev/null
    run "$1" undo --list >/dev/null
    expect_equal "$(find "$1" -type f -exec cksum {} +)" "$before"
}

mkdir locked data one old
play_games locked/bot.db Them 2
cp "$BWKB_SOURCE/tests/store/formats/1.db" locked/old.db
sqlite3 locked/old.db 'PRAGMA journal_mode = WAL' >/dev/null
chmod a-w locked
trap 'chmod u+w locked; rm -rf "$scratch"' EXIT
expect_readable locked/bot.db Us Them 2
expect_readable locked/old.db MyBot Skynet 2

play_games data Them 3
expect_readable data Us Them 3
cp -r "$BWKB_SOURCE/tests/store/formats/1-read" old/read
expect_readable old Us Skynet 3
expect_readable old/read/games-*.bwkb Us Skynet 2
expect_failure 1 'holds none of the folders' bwkb export --db one
play_games one Them 1
file=$(echo one/write/*.bwkb)
expect_readable "$file" Us Them 1

# Any number of edits with SQLite leaves a sound file.
seq 256 | sed "s/.*/REPLACE INTO setting VALUES ('edit', &);/" |
    sqlite3 -cmd 'PRAGMA synchronous = OFF' "$file"
expect_equal "$(bwkb doctor --json "$file" | jq -c '[.ok, .games]')" '[true,1]'

# A damaged file of a folder is named, in every format.
play_games data Them 6
for archive in data/write/archive-* old/read/games-*; do
    printf x | dd of="$archive" bs=1 seek=500 conv=notrunc status=none
    expect_failure 0 "$archive: damaged" bwkb export --db "${archive%%/*}"
    expect_failure 1 "$archive: damaged" bwkb export --db "$archive"
done

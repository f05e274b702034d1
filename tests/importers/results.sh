# What the tests of the importers share. All samples tell of the bots Alpha, Beta and Gamma.
source "$BWKB_SOURCE/tests/support/test.sh"
export samples=$BWKB_SOURCE/tests/importers/results

# Imports into t.db, and prints how many games were added, known and corrected.
import() { bwkb import --db t.db --json "$@" | jq -r '"\(.added) \(.known) \(.corrected)"'; }

# Imports into a new t.db.
fresh() {
    rm -f t.db*
    import "$@" >/dev/null
}

query() { sqlite3 t.db "$1"; }

# Each game on a line, with these columns of the view.
games() { query "SELECT $1 FROM games ORDER BY time, player, opponent, game"; }

# The reasons for which an import into a new database would skip something.
skipped() {
    bwkb import --db none.db --dry-run --json "$@" | jq -r '.skipped[] | "\(.count) \(.reason)"'
}

# refused MESSAGE ARGUMENT...: the import fails, and adds no game.
refused() {
    rm -f t.db*
    expect_failure 1 "$1" bwkb import --db t.db "${@:2}"
    expect_equal "$(query 'SELECT count(*) FROM games')" 0
}

# A checksum for each view of a database, whatever the order of its rows.
contents() {
    local view
    for view in "${@:2}"; do
        echo "$view $(sqlite3 "$1" "SELECT * FROM $view" | LC_ALL=C sort | cksum)"
    done
}

# The views in the stock shell: their comments, and how they find one opponent or one game.
source "$BWKB_SOURCE/tests/support/test.sh"
play_games t.db Them 1

expect_equal "$(sqlite3 t.db "SELECT name FROM sqlite_schema WHERE type IN ('table', 'view')
    AND name NOT LIKE 'sqlite%' AND sql NOT LIKE '%' || char(10) || '%-- %'")" ''
expect_contains "$(sqlite3 t.db '.schema games')" '-- One row a game'

views_with() {
    sqlite3 t.db "SELECT v.name FROM sqlite_schema v, pragma_table_info(v.name) c
        WHERE v.type = 'view' AND c.name = '$1'"
}

# Scans of a view's own intermediate rows are fine; those of a table grow with the database.
expect_no_scan() {
    local plan
    plan=$(sqlite3 t.db "EXPLAIN QUERY PLAN SELECT * FROM $1 WHERE $2")
    expect_contains "$plan" SEARCH
    ! grep -E 'SCAN ([a-z]|total|report|pair_side|viewpoint)( |$)|AUTOMATIC' <<<"$plan" ||
        fail "$1 WHERE $2 reads a whole table"
}

for view in $(views_with opponent); do
    [ "$view" = doubtful_matches ] || expect_no_scan "$view" "opponent = 'Them'"
done
for view in timeline $(views_with viewpoint); do
    expect_no_scan "$view" "game = '0123456789abcdef'"
done

# The database of every released format opens whole: its views show what they showed.
source "$BWKB_SOURCE/tests/support/test.sh"

# A query for each view of a database, with the columns that it has there.
queries_of() {
    sqlite3 "$1" "SELECT printf('SELECT %Q, %s FROM %s ORDER BY %s;', name, columns, name, columns)
        FROM (SELECT v.name, group_concat('\"' || c.name || '\"') AS columns
              FROM sqlite_schema v, pragma_table_info(v.name) c WHERE v.type = 'view'
              AND v.name NOT IN ('items', 'weapons', 'tech_tree', $2) AND c.name NOT IN ($2)
              GROUP BY v.name)"
}

same_rows() {
    queries_of old.db "$2" >queries.sql
    diff <(sqlite3 old.db <queries.sql) <(sqlite3 "$1" <queries.sql) || fail "$1 differs from $kept"
}

for kept in "$BWKB_SOURCE"/tests/store/formats/*.db; do
    rm -f ./*.db
    cp "$kept" old.db
    cp "$kept" opened.db
    bwkb merge --db merged.db old.db >/dev/null
    cmp "$kept" old.db || fail "the merge changed the file that it read"
    same_rows merged.db "'imports', 'sources', 'source'"

    expect_equal "$(bwkb merge --db opened.db --dry-run --json merged.db | jq .added)" 0
    same_rows opened.db "''"
    expect_equal "$(sqlite3 opened.db "SELECT opponent, games, wins FROM matchups
        WHERE player = 'MyBot'" | xargs)" 'Ironclad|2|1 Skynet|2|1 Swarm|4|3'
    expect_equal "$(bwkb derive --db opened.db --drop --all --json | jq .derived)" 3
    play_games opened.db Them 1
    expect_equal "$(sqlite3 opened.db 'PRAGMA integrity_check; PRAGMA foreign_key_check')" ok
done

# Nobody's database would get a change that came without a migration.
current=$BWKB_SOURCE/tests/store/formats/$(sqlite3 merged.db 'PRAGMA user_version').db
schema_of() { sqlite3 -readonly "$1" 'SELECT sql FROM sqlite_schema ORDER BY name; SELECT * FROM term'; }
diff <(schema_of "$current") <(schema_of merged.db) ||
    fail "the schema has changed: add a migration, and run tests/store/formats/make.sh"

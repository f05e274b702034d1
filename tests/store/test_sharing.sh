# Several bots create and write one database at once, while the shell reads it.
source "$BWKB_SOURCE/tests/support/test.sh"
read_shared() { sqlite3 -cmd '.timeout 30000' shared.db "$1"; }

play_games other.db Other 2
writers=()
for opponent in Them Them Rival Rival; do
    play_games shared.db $opponent 8 &
    writers+=($!)
done
bwkb merge --db shared.db other.db >/dev/null

for _ in 1 2 3 4 5 6 7 8; do
    expect_equal "$(read_shared 'SELECT (SELECT count(*) FROM games) = (SELECT count(*) FROM units)
        AND (SELECT count(*) FROM games) = (SELECT sum(wins) FROM standings)')" 1
done
for writer in "${writers[@]}"; do wait "$writer"; done
expect_equal "$(read_shared "SELECT opponent, games, wins FROM matchups WHERE player = 'Us'" | xargs)" \
    'Other|2|1 Rival|16|8 Them|16|8'

# A reader in the middle of a transaction holds no bot up, and keeps its own view.
expect_equal "$(sqlite3 shared.db 'BEGIN; SELECT count(*) FROM games' \
    '.system play_games shared.db Them 1' 'SELECT count(*) FROM games; COMMIT' \
    'SELECT count(*) FROM games' | xargs)" '34 34 35'
expect_equal "$(read_shared 'PRAGMA integrity_check; PRAGMA foreign_key_check')" ok
expect_equal "$(echo shared.db*)" shared.db

# A bot does not wait for a job that holds the database, and loses no game to it.
source "$BWKB_SOURCE/tests/support/test.sh"
set -m # Otherwise a job in the background ignores Ctrl-C.
games() { sqlite3 bot.db 'SELECT count(*) FROM games'; }

# The import holds the lock for as long as its input stays open.
start_import() {
    rm -f rows
    mkfifo rows
    bwkb import --db bot.db "$@" - <rows >/dev/null &
    job=$!
    exec 3>rows
    printf 'winner,loser\nAnn,Bob\n' >&3
    while sqlite3 bot.db 'BEGIN IMMEDIATE' 2>/dev/null; do sleep 0.05; done
    play_games bot.db Them 2 3>&-
    expect_equal "$(find bot.db-waiting -name '*.bwkb' | wc -l)" 2
}

play_games bot.db Them 1
start_import
exec 3>&-
wait $job
expect_equal "$(echo bot.db*) $(games)" 'bot.db 4'
bwkb undo --db bot.db >/dev/null
expect_equal "$(games)" 3

start_import --dry-run
exec 3>&-
wait $job
expect_equal "$(echo bot.db*) $(games)" 'bot.db 5'

start_import
kill -INT $job
wait $job || expect_equal $? 130
expect_equal "$(echo bot.db*) $(games)" 'bot.db 7'

start_import
kill -KILL $job
wait $job || true
expect_equal "$(bwkb export --db bot.db | grep -c Them)" 9
expect_equal "$(echo bot.db*) $(sqlite3 bot.db 'PRAGMA integrity_check; SELECT count(*) FROM imports' | xargs)" 'bot.db ok 0'

# Nor does derive cost a bot its game. Stopped with Ctrl-C, it leaves no log to spoil a backup.
play_games bot.db Old 200
bwkb derive --db bot.db --all >/dev/null &
job=$!
play_games bot.db Them 2
wait $job
expect_equal "$(bwkb export --db bot.db | grep -c Them)" 11

status=0
until [ $status = 130 ]; do # It may finish before the signal comes.
    bwkb derive --db bot.db --all >/dev/null &
    job=$!
    until [ -s bot.db-wal ] || ! kill -0 $job 2>/dev/null; do :; done
    kill -INT $job 2>/dev/null || true
    wait $job || status=$?
    expect_equal "$(echo bot.db*) $((status % 130))" 'bot.db 0'
done
expect_equal "$(games) $(sqlite3 bot.db 'PRAGMA integrity_check')" '211 ok'

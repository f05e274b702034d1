#!/usr/bin/env bash
# A short series of generated games against one opponent. Usage: demo.sh BUILD_FOLDER FOLDER
set -euo pipefail
PATH=$(realpath "$1"):$(realpath "$1")/tests:$PATH
db=$2/bot.db
mkdir -p "$2"
rm -f "$db" "$db"-{wal,shm}
openings=12hatch,2hatch_muta,9pool

say() { printf '\n== %s\n\n' "$*"; }
show() { echo "\$ $*" && "$@"; }
answers() { sed -E '/^(What they have had|Plans recognised|Worth scouting)/,/^$/d'; }

# generate_game NUMBER [OPTION...]
generate_game() {
    generate --self MyBot --self-race Zerg --enemy Skynet --style dark_templar_rush --map Python \
        --frames 7:00 --scouting 0.1 --seed "$1" --time $((1767225600 + $1 * 3600)) "${@:2}"
}

# In this made-up series only the early pool beats the rush.
play_game() {
    local opening result=loss
    opening=$(bwkb choose --db "$db" --self MyBot --opponent Skynet --enemy-race Protoss \
        --decision opening --options $openings --seed "$1" --json | jq -r .choice)
    [ "$opening" != 9pool ] || result=win
    generate_game "$1" --opening "$opening" --result $result >"$2"
    bwkb import --db "$db" "$2" >/dev/null 2>&1
    printf 'game %d: bwkb chose %-12s %s\n' "$1" "$opening" $result
}

say "A generated game: MyBot (Terran) meets Skynet (Protoss), a stranger."
generate --self MyBot --self-race Terran --enemy Skynet --style dark_templar_rush --map Python \
    --frames 9:00 --scouting 0.6 --seed 1 >"$2/stranger.jsonl"
for time in 2:30 4:30 7:00; do
    say "At $time: what they play, what they have, and what beats it."
    show bwkb analyze "$2/stranger.jsonl" --at $time | answers | sed '/^Plans that are likely/,/^$/d'
done

say "MyBot plays Zerg in a series. After game 1: what the scouts saw, and what follows from it."
generate_game 1 --opening 12hatch --result loss >"$2/game1.jsonl"
show bwkb analyze "$2/game1.jsonl"

say "The series goes on, and bwkb picks the openings."
bwkb import --db "$db" "$2/game1.jsonl" >/dev/null 2>&1
for game in 2 3 4 5 6 7 8; do
    play_game $game "$2/game$game.jsonl"
done

say "Game 9 at 0:30. History has changed what it expects and advises."
generate_game 9 >"$2/game9.jsonl"
show bwkb analyze "$2/game9.jsonl" --at 0:30 --db "$db" | answers

say "It is all in one SQLite file. Try:"
query="SELECT opening, games, wins FROM opening_results WHERE opponent = 'Skynet'"
echo "sqlite3 -box $db \"$query\""
sqlite3 -box "$db" "$query"

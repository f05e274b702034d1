#!/usr/bin/env bash
# Writes N.db and a tournament's N-read/ for the current format N, from generated games. Run it once,
# before that format is released. Usage: make.sh BUILD_FOLDER
set -euo pipefail
PATH=$(realpath "$1"):$(realpath "$1")/tests:$PATH
here=$(dirname "$(realpath "$0")")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

mkdir games
generate --out games --self MyBot --self-race Zerg --enemy Skynet --style dark_templar_rush \
    --map Python --opening 9pool --result win --time 1767225600 --frames 9000 --count 2
cat >games/tactic.jsonl <<'END'
{"frame": 0, "event": "start", "self": "MyBot", "self_race": "Zerg", "enemy": "Ironclad", "enemy_race": "Random", "id": "tactic", "version": "1.0"}
{"frame": 4000, "event": "see", "id": 1, "type": "Terran_Vulture"}
{"frame": 7000, "event": "effect", "tactic": "burrow_watch", "used_at": 5000, "value": 0.5}
{"frame": 8000, "event": "end", "result": "draw"}
END
cat >results.csv <<'END'
time,winner,loser,map
2026-01-01T00:00:10Z,Skynet2,MyBot,Snake
2026-01-02T00:00:00Z,MyBot,Ironclad,Python
END
echo '9pool 3 1' >Swarm.txt
bwkb import --db kept.db games
bwkb import --db kept.db --self MyBot results.csv Swarm.txt
bwkb alias --db kept.db Skynet2 Skynet
bwkb alias --db kept.db --map Snake Python
sqlite3 kept.db 'PRAGMA journal_mode = DELETE; PRAGMA page_size = 1024; VACUUM' >/dev/null
format=$(sqlite3 kept.db 'PRAGMA user_version')
cp kept.db "$here/$format.db"

mkdir tournament
play_games tournament Skynet 9
rm -rf "$here/$format-read"
cp -r tournament/write "$here/$format-read"

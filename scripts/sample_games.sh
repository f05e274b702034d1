#!/usr/bin/env bash
# Makes the generated games that the manual's examples use: games/, bot.db and game.jsonl.
# Usage: sample_games.sh BUILD_FOLDER FOLDER
set -euo pipefail
PATH=$(realpath "$1"):$(realpath "$1")/tests:$PATH
mkdir -p "$2/games"
cd "$2"

seed=1
# series OPPONENT STYLE MAP OPENING RESULT GAMES
series() {
    generate --out games --self MyBot --self-race Zerg --scouting 0.6 --seed $seed --enemy "$1" \
        --style "$2" --map "$3" --opening "$4" --result "$5" --count "$6" \
        --version $((seed > 12 ? 2 : 1)).0 --time $((1767225600 + seed * 3600))
    seed=$((seed + $6))
}

series Skynet dark_templar_rush Python 12hatch loss 4
series Ironclad bio Python 2hatch_muta win 3
series Skynet fast_expand Destination 12hatch win 2
series Swarm early_pool Destination 12hatch loss 3
series Skynet dark_templar_rush Destination 9pool win 3
series Ironclad mech Destination 2hatch_muta loss 2
series Swarm mutalisks Python 9pool win 3
series Skynet dark_templar_rush Python 2hatch_muta loss 2
series Ironclad bio Python 12hatch win 2
bwkb import --db bot.db games >/dev/null
generate --self MyBot --self-race Zerg --scouting 0.6 --seed $seed --enemy Skynet \
    --style dark_templar_rush --map Python >game.jsonl

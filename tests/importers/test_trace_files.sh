# Which files are traces, and which game each belongs to. An exported game keeps its id and sides.
source "$BWKB_SOURCE/tests/importers/results.sh"
columns='game, player, opponent, player_race, opponent_race, map, time, frames, result'
known() { query 'SELECT game, player, name, level, started_by_frame FROM inferences ORDER BY 1, 2, 3, 4'; }

# expect_round_trip PATH...
expect_round_trip() {
    fresh "$@"
    local expected inferences trace
    expected=$(games "$columns") inferences=$(known)
    rm -rf traces && bwkb export --db t.db --format trace --out traces >/dev/null
    expect_contains "+$(import traces)" '+0 '
    expect_equal "$(games "$columns") $(known)" "$expected $inferences"
    rm t.db*
    for trace in $(find traces -type f | sort -r); do import "$trace" >/dev/null; done
    expect_equal "$(games "$columns") $(known)" "$expected $inferences"
}
replay=$BWKB_SOURCE/tests/fuzz/seeds/replay/winner.rep
expect_round_trip "$replay"
expect_round_trip "$samples/GAME_1A2B3C4D"

# Its traces have the players' main names, and are still known to be of that game.
fresh "$replay"
bwkb alias --db t.db "$(query 'SELECT player FROM games')" Renamed >/dev/null
expected=$(games "$columns")
bwkb export --db t.db --format trace --out renamed >/dev/null
import renamed >/dev/null
expect_equal "$(games "$columns")" "$expected"

# A game with an official result goes by that report's id and sides.
fresh "$replay"
{ echo winner,loser,map,time,frames &&
    query "SELECT printf('%s,%s,%s,%sZ,%d', opponent, player, map, time, frames) FROM games"; } >official.csv
expect_round_trip "$replay" official.csv
expect_equal "$(query 'SELECT count(*) FROM games')" 1

# An empty id is none, so these are two games.
for frame in 100 200; do
    printf '%s\n' '{"frame":0,"event":"start","self":"A","self_race":"Z","enemy":"B","enemy_race":"P","id":""}' \
        "{\"frame\":$frame,\"event\":\"end\",\"result\":\"win\"}" >"$frame.jsonl"
done
fresh 100.jsonl 200.jsonl
expect_equal "$(query 'SELECT count(*) FROM games')" 2

# Beside traces, other logs of frames and events are unrelated, but a trace without its start is bad.
mkdir logs
echo '{"frame":0,"event":"start","id":51,"type":"Zerg_Larva"}' >logs/truth.jsonl
sed 's/"frame"/"Frame"/; s/"event"/"Event"/' 100.jsonl >logs/capitals.jsonl
expect_equal "$(bwkb import --db logs.db --json logs | jq -c '[.added, .unrelated_files]')" '[1,1]'
tail -n 1 100.jsonl >logs/headless.jsonl
expect_failure 1 'a trace begins with a start event' bwkb import --db logs.db logs

need_shared data/replays
expect_round_trip "$BWKB_SHARED"/data/replays/{torchcraftai-cherrypi_vs_skynet_1,screpdb-bo_4_pool,screpdb-rush_zergling_asdas}.rep

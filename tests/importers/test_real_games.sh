# A folder of real games, each from both sides, with other files beside them.
source "$BWKB_SOURCE/tests/importers/results.sh"
need_shared data/games
count=$(($(wc -l <"$BWKB_SHARED/data/games/SOURCES.tsv") - 1))

expect_equal "$(import "$BWKB_SHARED/data/games")" "$count $count 0"
expect_equal "$(query 'SELECT count(*), count(DISTINCT game) FROM reports')" "$((2 * count))|$count"
expect_equal "$(query 'SELECT count(*) FROM doubtful_matches')" 0

# Maps are traces without a result, and leave the standings as they were.
standings=$(query 'SELECT player, games, wins FROM standings')
import "$BWKB_SHARED/data/maps" >/dev/null
expect_equal "$(query 'SELECT player, games, wins FROM standings')" "$standings"

# A replay gets the terrain, and so the naturals, from the game that a bot played on its map.
naturals() {
    bwkb analyze "$BWKB_SHARED/data/replays/torchcraftai-cherrypi_vs_skynet_1.rep" --self Skynet "$@" \
        --json | jq -c '[.bases[].roles[] | select(endswith("natural"))] | sort'
}
need_shared data/replays
expect_equal "$(naturals) $(naturals --db t.db)" '[] ["enemy_natural","our_natural"]'

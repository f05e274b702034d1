source "$BWKB_SOURCE/tests/importers/results.sh"
outcome() { games 'winner, ending, culprit'; }

fresh "$samples/GAME_1A2B3C4D"
expect_equal "$(games 'player, opponent, winner, map, frames, player_race, opponent_race')" \
    'Alpha|Beta|Beta|(2)Benzene.scx|9600|Protoss|Zerg'
# The unit events become sightings.
bwkb export --db t.db --format trace >game.jsonl
expect_equal "$(jq -c 'select(.type == "Zerg_Lurker") | [.frame, .x]' game.jsonl | sed -n 1p)" '[8000,500]'

# An archive may list a game's files in any order.
(cd "$samples" && find GAME_1A2B3C4D -type f | sort -r | tar cf "$scratch/game.tar" -T -)
expect_equal "$(import game.tar)" '0 1 0'
expect_equal "$(games reports)" 1

# Each write folder is its own bot's, whatever --self says.
cp -r "$samples/GAME_1A2B3C4D" both
mkdir both/write_0 both/write_1
echo 'Protoss_DTRush 7 3' >both/write_0/Beta.txt
echo 'Zerg_ZerglingRush 2 5' >both/write_1/Alpha.txt
fresh --self Alpha both
tallies() { query 'SELECT player, opponent, wins FROM tallies ORDER BY 1' | xargs; }
expect_equal "$(tallies)" 'Alpha|Beta|7 Beta|Alpha|2'
# So it is where an archive has it before the result, or after another game's.
cp -r "$samples/GAME_1A2B3C4D" other
tar cf both.tar both/write_0 both/result.json other both/write_1
fresh both.tar
expect_equal "$(tallies)" 'Alpha|Beta|7 Beta|Alpha|2'
tar cf alone.tar both/write_0
fresh --self Gamma alone.tar
expect_equal "$(tallies)" 'Gamma|Beta|7'

# undecided FLAG: a copy of the game for which sc-docker names no winner.
undecided() {
    rm -rf game
    cp -r "$samples/GAME_1A2B3C4D" game
    jq ".winner = null | .loser = null | .$1 = true" "$samples/GAME_1A2B3C4D/result.json" >game/result.json
}

undecided is_gametime_outed
fresh game
expect_equal "$(outcome)" 'Beta|time limit|'

undecided is_realtime_outed
fresh game
expect_equal "$(outcome)" '|time limit|'

undecided is_crashed
rm game/logs_1/scores.json
fresh game
expect_equal "$(outcome)" 'Alpha|crash|Beta'
sed -i 's/"is_crashed": false/"is_crashed": true/' game/logs_0/scores.json
fresh game
expect_equal "$(outcome)" '|crash|'

# A game goes in with all of its files or not at all.
sed -i 's/Zerg_Lurker/Zerg_Lurcher/' game/logs_0/unit_events.csv
refused 'unit_events.csv:6: unit_type "Zerg_Lurcher" is not a unit type' game

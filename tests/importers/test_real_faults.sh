# Files that a released version refused or misread.
source "$BWKB_SOURCE/tests/importers/results.sh"
need_shared data/faults
faults=$BWKB_SHARED/data/faults

fresh "$faults"/old-header-{1,2}.rep
expect_equal "$(query 'SELECT frames FROM games ORDER BY frames' | xargs)" '26420 62010'

fresh "$faults/Foe_Unknown.json"
expect_equal "$(query "SELECT opening, games, wins FROM opening_results")" '12Pool|5|2'
expect_equal "$(query "SELECT games, wins FROM standings WHERE player = 'Foe'")" '5|3'

fresh "$faults/results-page.html"
expect_equal "$(query "SELECT games, wins FROM standings WHERE player = 'Alpha bot'")" '2|2'

# No cut within the first block of a real AIUR file passes for another bot's totals.
for lines in {1..14}; do
    head -n "$lines" "$BWKB_SHARED/data/learning/aiur/skynet.txt" >skynet.txt
    refused 'cut short' skynet.txt
done

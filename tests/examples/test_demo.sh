source "$BWKB_SOURCE/tests/support/test.sh"

"$BWKB_SOURCE/scripts/demo.sh" "$BWKB_BUILD" demo >output
unfolding=$(sed -n '/^== At 7:00/,/^== MyBot plays/p' output)
last=$(sed -n '/^== Game 9/,$p' output)
expect_contains "$(cat output)" inferred
for answer in dark_templar_rush Protoss_Dark_Templar "What beats that army" detection_before_cloak; do
    expect_contains "$unfolding" "$answer"
done
[[ $last == *dark_templar_rush*%* ]] || fail "history does not forecast the rush"
expect_equal "$(sqlite3 demo/bot.db "SELECT opening FROM opening_results ORDER BY games DESC LIMIT 1")" 9pool

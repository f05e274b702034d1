source "$BWKB_SOURCE/tests/support/test.sh"

"$BWKB_SOURCE/scripts/demo.sh" "$BWKB_BUILD" demo >output
first=$(sed '/^== At the end/,$d' output)
last=$(sed -n '/^== Game 9/,$p' output)
expect_contains "$(cat output)" inferred
expect_contains "$first" burrow_watch
[[ $first != *dark_templar_rush*%* ]] || fail "a stranger's plan is forecast"
[[ $last == *dark_templar_rush*%* ]] || fail "history does not forecast the rush"
expect_equal "$(sqlite3 demo/bot.db "SELECT opening FROM opening_results ORDER BY games DESC LIMIT 1")" 9pool

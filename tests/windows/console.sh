# In a console, bwkb.exe shows colours and any script, and fits its tables to the window.
source "$BWKB_SOURCE/tests/support/test.sh"
printf '%s\n' player,opponent,result '나의봇,상대,win' >games.csv
bwkb import --db t.db games.csv >/dev/null

in_console() { script -qec "stty cols $1 rows 200; ${*:2}" /dev/null </dev/null; }
shown=$(in_console 60 bwkb opponent --db t.db --self 나의봇 상대)
expect_contains "$shown" 상대
expect_contains "$shown" '[1m'
expect_contains "$(in_console 200 bwkb import --db t.db 없음.txt)" 없음.txt
[[ $(bwkb opponent --db t.db --self 나의봇 상대) != *'[1m'* ]] || fail "a pipe got colours"

source "$BWKB_SOURCE/tests/support/test.sh"
[ -e "$BWKB_BUILD/CPackConfig.cmake" ] || exit 77
mkdir project
cp "$BWKB_SOURCE"/tests/package/{CMakeLists.txt,bot.c,play.cpp} project

# play BOT TOOL: the bot plays and stores a game, and the tool recognises its plan.
play() {
    rm -rf game.jsonl bwapi-data
    mkdir -p bwapi-data/{AI,read,write}
    "$1"
    [ -n "$(ls bwapi-data/write)" ] || fail "$1 stored nothing"
    expect_equal "$("$2" analyze game.jsonl --json |
        jq -r '.plans[] | select(.name == "dark_templar_rush").state')" yes
}

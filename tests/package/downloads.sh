#!/usr/bin/env bash
# Tries the downloads as a user would, away from the checkout. BWKB_BUILD is the
# folder of the downloads. With --all, bwkb.exe imports all the real files and not just some.
# shellcheck source=tests/support/test.sh
source "$BWKB_SOURCE/tests/support/test.sh"
tests=$BWKB_SOURCE/tests
cmake -E tar xf "$BWKB_BUILD"/bwkb-*-windows.zip
tar -xzf "$BWKB_BUILD"/bwkb-*-linux-*.tar.gz
mv bwkb-*-windows windows
mv bwkb-*-linux-* linux
PATH=$PWD/linux/bin:$PATH

needs_only_the_system() {
    expect_equal "$(i686-w64-mingw32-objdump -p windows/bin/bwkb.{exe,dll} |
        sed -n 's/^\s*DLL Name: //p' | grep -viE '^(kernel32|msvcrt|advapi32).dll')" ""
    expect_equal "$(readelf -d linux/bin/bwkb linux/lib/libbwkb.so | grep NEEDED |
        grep -vE 'lib[cm].so|ld-linux')" ""
    expect_equal "$(readelf -V linux/bin/bwkb linux/lib/libbwkb.so | grep -oE 'GLIBC_[0-9.]+' |
        sort -V | tail -n 1)" GLIBC_2.34
    expect_equal "$(nm -D --defined-only linux/lib/libbwkb.so | grep -v ' bwkb_')" ""
    [ -x linux/share/bwkb/examples/post_tournament.sh ] || fail "the job is not executable"
}

# expect_answers_of_analyze GAME PROGRAM...
expect_answers_of_analyze() {
    bwkb analyze "$1" --json | jq -r '(.known[] | "known \(.name) \(.started_by // -1)"),
        (.units[] | "unit \(.id) \(.last_seen)"), (.advice[] | "advice \(.tactic) \(.start_at)"),
        (.plans[] | select(.state == "yes") | "plan \(.name)")' | sort >expected
    grep -q ^plan expected || fail "$1 shows no plan"
    xzcat "$1" | jq -r '[to_entries[] | .key, (.value | tostring)] | @tsv' | "${@:2}" |
        tr -d '\r' | sort | diff expected - || fail "${*:2} has other answers"
}

programs_play_a_real_game() {
    mkdir project
    cp "$tests"/package/{CMakeLists.txt,bot.c,play.cpp} project
    cmake -S project -B project/build -G Ninja -DCMAKE_PREFIX_PATH="$PWD/linux" >/dev/null
    cmake --build project/build --target play >/dev/null
    i686-w64-mingw32-g++ -static -DBWKB_DLL -Iwindows/include project/play.cpp -Lwindows/lib \
        windows/lib/libbwkb.dll.a -o windows/bin/play.exe
    local game=$BWKB_SHARED/data/games/bot-pvz-01b.jsonl.xz
    [ -e "$game" ] || { echo "Skipped: there is no $game" && return; }
    expect_answers_of_analyze "$game" project/build/play
    expect_answers_of_analyze "$game" wine windows/bin/play.exe
}

jar_and_wheel_play_real_games() {
    BWKB_DOWNLOADS=$BWKB_BUILD bash "$tests/bindings/test_real_games.sh" || [ $? = 77 ]
}

amalgamation_needs_nothing_else() {
    i686-w64-mingw32-gcc -Iwindows/amalgamation -DFROM_TWO_FILES "$tests/package/bot.c" \
        windows/amalgamation/*.c -o amalgamated.exe
    mkdir -p bwapi-data/{AI,read,write}
    wine amalgamated.exe
    expect_equal "$(bwkb import --db played.db --json bwapi-data | jq .added)" 1
}

# Every row of every view, but for the one that says when each import was made.
views() {
    local view
    for view in $(sqlite3 "$1" "SELECT name FROM sqlite_schema
                                WHERE type = 'view' AND name <> 'imports' ORDER BY 1"); do
        sqlite3 "$1" "SELECT '$view', * FROM $view" | LC_ALL=C sort
    done
}

tool_agrees_with_linux() {
    local files=(samples) status=0 windows_status=0
    cp -r "$tests/importers/results" samples
    cp -r "$tests/importers/learning" "$tests"/fuzz/seeds/replay/*.rep samples
    if [ -e "$BWKB_SHARED/data" ]; then
        ln -s "$(realpath "$BWKB_SHARED/data")" data
        files+=(data/{learning,replays} data/games/bot-pvz-01[ab].jsonl.xz)
        [ "${1:-}" != --all ] || files=(data)
    fi
    bwkb import --db linux.db --self MyBot --json "${files[@]}" >linux.json 2>/dev/null || status=$?
    wine windows/bin/bwkb.exe import --db windows.db --self MyBot --json "${files[@]}" \
        >windows.json 2>/dev/null || windows_status=$?
    expect_equal "$windows_status" "$status"
    diff linux.json windows.json || fail "the imports differ"
    diff <(views linux.db) <(views windows.db) | head -20 || fail "the views differ"
    wine windows/bin/bwkb.exe report --db windows.db --out report.html
    expect_contains "$(tail -n 1 report.html)" "</html>"
}

job_runs_on_windows() {
    mkdir -p 'new games/write'
    bwkb import --db 'new games/write/Beta.db' "$tests/importers/results/trace.jsonl" >/dev/null
    gzip <"$tests/importers/results/tm-detailed-2.txt" >'new games/detailed_results.txt.gz'
    local job=(wine cmd /c 'windows\examples\post_tournament.cmd')
    for _ in first again; do
        expect_contains "$("${job[@]}" Alpha 'my bot.db' 'new games' upload)" 'AI\bwkb.db'
        expect_equal "$(ls upload/AI)" bwkb.db
        expect_equal "$(sqlite3 upload/AI/bwkb.db \
            "SELECT games, wins FROM standings WHERE player = 'Alpha'")" '3|2'
    done
    expect_failure 2 Usage "${job[@]}" Alpha
}

msvc_dialect() {
    bash "$tests/package/msvc.sh" "$PWD/windows"
}

checks=(needs_only_the_system programs_play_a_real_game jar_and_wheel_play_real_games
    amalgamation_needs_nothing_else tool_agrees_with_linux job_runs_on_windows msvc_dialect)
for check in ${BWKB_CHECKS:-${checks[@]}}; do
    echo "$check"
    "$check" "$@"
done

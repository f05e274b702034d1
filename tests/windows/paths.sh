# bwkb.exe takes paths as people on Windows write them.
source "$BWKB_SOURCE/tests/importers/results.sh"
added() { bwkb import --db "$@" --json | jq .added; }

# Any script, backslashes, and a drive.
mkdir -p '경기 🎮/игры' '結果'
cp "$samples/trace.jsonl" '경기 🎮/игры/一.jsonl'
cp "$samples/tm-detailed-2.txt" '경기 🎮/игры/δύο.txt'
expect_equal "$(added '結果\기록.db' '경기 🎮\')" 5
expect_equal "$(added '結果/기록.db' "Z:${PWD//\//\\}\\경기 🎮")" 0
bwkb report --db '結果\기록.db' --out '結果\보고서.html' >/dev/null
expect_equal "$(tail -n 1 '結果/보고서.html')" '</html>'
expect_failure 1 '없음.txt: No such file' bwkb import --db t.db 없음.txt

# Wildcards, which no shell has expanded.
cp '경기 🎮'/игры/* 結果
expect_equal "$(added wild.db '結果\*.jsonl')" 1
expect_equal "$(added wild.db '結果\δ?ο.*')" 4

# The database is known under any of its names, and is passed over in a folder.
expect_failure 1 'this is the database itself' bwkb import --db wild.db .\\WILD.DB
expect_equal "$(added '結果/other.db' 結果)" 5

# A path past 260 characters, and a link that leads in a circle.
long=$(printf 'a-folder-with-a-long-name/%.0s' {1..12})
mkdir -p "$long"
cp "$samples/trace.jsonl" "$long"
ln -s .. "$long/circle"
expect_equal "$(added long.db "${long%%/*}")" 1

# Each kind of archive, with names in any script.
for archive in a.tar.gz:z a.tar.bz2:j a.tar.xz:J 'a.tar.zst: --zstd' 'a.zip: --format=zip' \
    'a.7z: --format=7zip'; do
    read -r letter option <<<"cf${archive#*:}"
    cmake -E tar "$letter" "${archive%:*}" $option '경기 🎮'
    expect_equal "$(added "${archive%:*}.db" "${archive%:*}")" 5
done
head -c -20 "$samples/sscait-api.json" >깨진.json
cmake -E tar cf bad.zip --format=zip 깨진.json
expect_failure 1 'bad.zip/깨진.json:4:' bwkb import --db t.db bad.zip

# The standard streams and written files are binary.
expect_equal "$(cat a.tar.xz | added piped.db -)" 5
bwkb analyze "$samples/trace.jsonl" --json >answer.json
if grep -l $'\r' answer.json '結果/보고서.html'; then fail "a line ends with CR"; fi

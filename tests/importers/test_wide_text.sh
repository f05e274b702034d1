# Text in UTF-16 with a byte-order mark, as PowerShell's > writes it, equals the same text in UTF-8.
source "$BWKB_SOURCE/tests/importers/results.sh"
columns='game, player, opponent, map, time, frames, result, opening'
widen() { { printf '\xef\xbb\xbf' && sed 's/$/\r/' "$2"; } | iconv -f UTF-8 -t "UTF-16$1"; }

# Long enough for a character of two units to straddle the end of every buffer.
cp -r "$samples" plain
{ echo player,opponent,result,map && seq -f 'Alpha,Bot %g,win,투혼 🌋🌋🌋🌋🌋🌋🌋🌋' 4000; } >plain/long.csv
fresh --self Alpha plain
expected=$(games "$columns")
for order in LE BE; do
    cp -r plain $order
    (cd plain && find . -type f) | while read -r file; do widen $order "plain/$file" >"$order/$file"; done
    gzip $order/long.csv
    fresh --self Alpha $order
    expect_equal "$(games "$columns")" "$expected"
done
expect_equal "$(bwkb analyze LE/trace.jsonl --json)" "$(bwkb analyze plain/trace.jsonl --json)"

head -c -3 LE/plain.csv >cut.csv
refused 'the file is damaged' cut.csv

# Facts and rules are text too.
facts=$BWKB_SOURCE/tests/fuzz/seeds/facts/made_up_game.yaml
widen LE "$facts" >facts.yaml
expect_equal "$(bwkb import --db f.db --facts facts.yaml --json plain/plain.csv | jq .added)" 3

cat >mine.yaml <<'END'
plans:
  - name: wide_plan
    about: 투혼
    when: {seen: Zergling}
END
widen LE mine.yaml >wide.yaml
expect_contains "$(bwkb analyze plain/trace.jsonl --rules wide.yaml --json)" wide_plan

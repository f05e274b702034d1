# A Java program and a Python script play real games, and must say what `bwkb analyze` says.
source "$BWKB_SOURCE/tests/bindings/common.sh"
need_shared data/games
use_jar
use_wheel
compile_java "$bindings/java/tests/Play.java"

games=("$BWKB_SHARED"/data/games/*[ab].jsonl.xz)
for game in "${games[0]}" "${games[-1]}"; do
    xz --decompress --stdout "$game" >game.jsonl
    # Java has no JSON reader of its own.
    jq --raw-output '[to_entries[] | .key, .value] | map(tostring) | join("\t")' game.jsonl >game.tsv
    for frame in 7200 10000000; do
        jq --compact-output "select(.frame <= $frame)" game.jsonl >part.jsonl
        bwkb analyze part.jsonl --json | jq --raw-output '
            "\(.frame) \(.enemy_race)",
            (.known[] | "\(.name) \(.level) \(.status) \(.started_by) \(.reason)"),
            (.units[] | "\(.id) \(.type) \(.last_seen) \(.x // -1) \(.hp_now // -1)"),
            (.plans[] | "\(.name) \(.state)"),
            (.army.types[:2][] | "\(.type) \(.low) \(.high)"),
            (.advice[] | "\(.tactic) \(.start_at)"),
            (.bases[] | "\(.x) \(.y) \(.entrances | length)"),
            (.places.next_expansion[:3][] | "\(.x) \(.y)")' >expected.txt
        [ "$(wc -l <expected.txt)" -gt 30 ] || fail "analyze knows too little of $game"
        head -n "$(wc -l <part.jsonl)" game.tsv | java Play | diff expected.txt -
        /usr/bin/python3 "$bindings/python/tests/play.py" <part.jsonl | diff expected.txt -
    done
done

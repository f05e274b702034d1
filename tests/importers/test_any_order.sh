# Importing twice, or in another order, gives the same rows in every view. Real files take part
# where they exist; the largest only with BWKB_ALL_FILES=1.
source "$BWKB_SOURCE/tests/importers/results.sh"

files=("$samples"/*)
if [ -d "$BWKB_SHARED/data/results" ]; then
    [ -n "${BWKB_ALL_FILES:-}" ] && small=() || small=(-size -70k)
    mapfile -t -O ${#files[@]} files < <(
        find "$BWKB_SHARED"/data/{results,learning,replays,timings} -type f "${small[@]}" ! -name '*.tsv' | sort)
fi

bwkb import --db once.db --self Alpha "${files[@]}" >/dev/null
mapfile -t views < <(sqlite3 once.db "SELECT name FROM sqlite_schema WHERE type = 'view'
    AND name NOT IN ('imports', 'sources')")
expected=$(contents once.db "${views[@]}")

cp once.db t.db
expect_contains "+$(import --self Alpha "${files[@]}")" '+0 '
expect_equal "$(contents t.db "${views[@]}")" "$expected"

# Shuffled, and split over several imports.
printf '%s\0' "${files[@]}" | shuf -z --random-source=<(yes 'a fixed order') |
    xargs -0 -n $((${#files[@]} / 6)) bwkb import --db shuffled.db --self Alpha >/dev/null
expect_equal "$(contents shuffled.db "${views[@]}")" "$expected"

# A real timing table gives one game for each different row that holds an order.
source "$BWKB_SOURCE/tests/support/test.sh"
need_shared data/timings/scmPvP_Protoss_Mid.arff
table=$BWKB_SHARED/data/timings/scmPvP_Protoss_Mid.arff
rows=$(grep -v '^[@%]' "$table" | grep -E '(^|,)[1-9]' | sort -u | wc -l)

for _ in first again; do
    bwkb import --db t.db "$table" >/dev/null
    expect_equal "$(sqlite3 t.db 'SELECT count(*) FROM games')" "$rows"
done
expect_equal "$(sqlite3 t.db 'SELECT count(*) FROM labels')" "$rows"
expect_equal "$(sqlite3 t.db 'SELECT DISTINCT basis FROM plans')" orders
expect_equal "$(sqlite3 t.db "SELECT count(*) FROM inferences
                              WHERE name = 'Protoss_Nexus' AND status <> 'seen'")" "$rows"

# Each row of a real timing table is in the class of its label, and in no other. One table a race.
source "$BWKB_SOURCE/tests/support/test.sh"
need_shared data/timings

bwkb import --db t.db "$BWKB_SHARED"/data/timings/scm{PvP_Protoss,TvT_Terran,TvZ_Zerg}_Mid.arff >/dev/null
labelled=$(sqlite3 t.db "SELECT viewpoint, label FROM labels WHERE label NOT LIKE '%unknown' ORDER BY 1, 2")
classed=$(sqlite3 t.db "SELECT viewpoint, plan FROM plans WHERE plan GLOB '*_opening_*' ORDER BY 1, 2")
[ "$(wc -l <<<"$labelled")" -gt 1000 ] || fail "too few labels"
diff <(echo "$labelled") <(echo "$classed") || fail "classes differ from labels"

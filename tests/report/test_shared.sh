source "$BWKB_SOURCE/tests/report/common.sh"
need_shared data

bwkb import --db all.db --self MyBot "$BWKB_SHARED/data" >/dev/null
bwkb report --db all.db --out all.html --timelines 60
[ "$(wc -c <all.html)" -lt 10000000 ] || fail "the report has 10 MB or more"
in_browser shared.py

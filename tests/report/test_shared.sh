source "$BWKB_SOURCE/tests/report/common.sh"
need_shared data

bwkb import --db all.db --self MyBot "$BWKB_SHARED/data" >/dev/null
bwkb report --db all.db --out all.html
in_browser shared.py

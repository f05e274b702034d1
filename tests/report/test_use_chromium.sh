source "$BWKB_SOURCE/tests/report/common.sh"
source "$BWKB_SOURCE/tests/report/use.sh"
in_browser use.py chromium

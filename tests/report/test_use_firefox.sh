source "$BWKB_SOURCE/tests/report/common.sh"
command -v firefox-esr >/dev/null && command -v geckodriver >/dev/null || exit 77
source "$BWKB_SOURCE/tests/report/use.sh"
in_browser use.py firefox

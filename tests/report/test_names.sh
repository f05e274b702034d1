source "$BWKB_SOURCE/tests/report/common.sh"
in_browser names.py

source "$BWKB_SOURCE/tests/support/test.sh"
# Debian's Selenium is for Debian's Python, which need not be the first on the path.
python=/usr/bin/python3
command -v chromedriver >/dev/null && $python -c 'import selenium' 2>/dev/null || exit 77
in_browser() { $python -B "$BWKB_SOURCE/tests/report/$1" "${@:2}"; }

source "$BWKB_SOURCE/tests/support/test.sh"
command -v node >/dev/null || exit 77
cat "$BWKB_SOURCE"/cli/report/page/*.js "$BWKB_SOURCE/tests/report/statistics.js" | node - 200

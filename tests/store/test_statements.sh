# The library names each file of schema/statements, and no other.
source "$BWKB_SOURCE/tests/support/test.sh"

files=$(find "$BWKB_SOURCE/schema/statements" -name '*.sql' -not -path '*/parts/*' -printf '%P\n' |
    sed 's/\.sql$//' | sort)
named=$(grep -rhoE '"[a-z]+/[a-z_]+"' "$BWKB_SOURCE"/kb/{store,tournament} | tr -d '"' | grep -v ^schema/ | sort -u)
expect_equal "$named" "$files"

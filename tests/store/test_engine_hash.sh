# Any change to the engine's sources changes the hash that derived rows are stamped with.
source "$BWKB_SOURCE/tests/support/test.sh"
hash() { cmake -DROOT="$PWD" -DOUTPUT=hash.c -P "$BWKB_SOURCE/cmake/engine_hash.cmake" && cat hash.c; }

mkdir -p kb/infer
printf 'int one;\n' >kb/infer/bounds.c
before=$(hash)
printf 'int one;\r\n' >kb/infer/bounds.c
expect_equal "$(hash)" "$before"
printf 'int two;\n' >kb/infer/bounds.c
[ "$(hash)" != "$before" ] || fail "the hash did not change"

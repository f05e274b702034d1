source "$BWKB_SOURCE/tests/bindings/common.sh"
use_jar
compile_java "$bindings"/java/tests/{Checks,ApiTest,bwapi/AdapterTest}.java
LC_ALL=C java ApiTest
java bwapi.AdapterTest
expect_equal "$(jar --list --file dist/bwkb-*[0-9].jar | grep -c '^bwapi/')" 0
expect_equal "$(javap -v bwkb.Bwkb | grep 'major version')" "  major version: 52"

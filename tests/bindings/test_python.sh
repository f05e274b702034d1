source "$BWKB_SOURCE/tests/bindings/common.sh"
use_wheel
/usr/bin/python3 "$bindings/python/tests/test_api.py"
expect_equal "$(site/bin/bwkb --version)" "$(bwkb --version)"

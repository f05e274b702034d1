source "$BWKB_SOURCE/tests/bindings/common.sh"
use_wheel
/usr/bin/python3 "$bindings/python/tests/test_api.py"
PYTHONPATH=$PYTHONPATH:$bindings/python/tests/standin /usr/bin/python3 "$bindings/python/tests/test_sc2.py"
expect_equal "$(site/bin/bwkb --version)" "$(bwkb --version)"

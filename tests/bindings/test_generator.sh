source "$BWKB_SOURCE/tests/support/test.sh"
PYTHONPATH=$BWKB_SOURCE/bindings python3 -B "$BWKB_SOURCE/bindings/generator/tests/test_generator.py"

. "$BWKB_SOURCE/tests/support/test.sh"

# Debian's modules are for Debian's interpreter, which need not be the first on the path.
for python in python3 /usr/bin/python3; do
    if "$python" -c 'import jsonschema, yaml' 2>/dev/null; then
        "$python" "$BWKB_SOURCE/tests/rules/check_schema.py" "$BWKB_SOURCE"
        "$python" "$BWKB_SOURCE/tests/rules/check_answers.py" "$BWKB_SOURCE"
        exit
    fi
done
exit 77
